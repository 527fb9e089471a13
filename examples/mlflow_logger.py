"""Send a run to MLflow, or to anything with the same three functions.

pip install mlflow
python examples/mlflow_logger.py
"""

from typing import Any

from torcs_rl import api


def train_and_log(tracker: Any, **keys: Any) -> api.TrainingResult:
    tracker.log_params(keys)
    result = api.train(callbacks=[lambda event: tracker.log_metrics(event.figures, step=event.step)], **keys)
    tracker.log_artifact(str(result.checkpoint))
    return result


if __name__ == "__main__":
    import mlflow

    with mlflow.start_run():
        train_and_log(mlflow, total_steps=1_000_000, seed=0)
