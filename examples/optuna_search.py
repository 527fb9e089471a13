"""Search PPO's settings with Optuna, and prune the runs that lag.

python scripts/run.py install tune
python examples/optuna_search.py
"""

from typing import Any

import optuna

from torcs_rl import api

NO_LAP_S = 1000.0


def lap_time(figures: dict[str, Any]) -> float:
    """Without a lap, more metres are better."""
    return figures.get("lap_time") or NO_LAP_S - figures["distance"] / 10


def objective(trial: optuna.Trial, total_steps: int = 1_000_000) -> float:
    def report(event: api.TrainingEvent) -> None:
        if event.kind == "evaluation":
            trial.report(
                lap_time({name.removeprefix("evaluation/"): each for name, each in event.figures.items()}), event.step
            )
            if trial.should_prune():
                raise optuna.TrialPruned  # the run is saved first

    agent = {"lr": trial.suggest_float("lr", 3e-4, 5e-3, log=True), "gamma": trial.suggest_float("gamma", 0.95, 0.995)}
    result = api.train(callbacks=[report], agent=agent, total_steps=total_steps, eval_every=total_steps // 5)
    trial.set_user_attr("run_dir", str(result.run_dir))
    return lap_time(result.best)


if __name__ == "__main__":
    study = optuna.create_study(pruner=optuna.pruners.MedianPruner(n_startup_trials=2, n_warmup_steps=300_000))
    study.optimize(objective, n_trials=10)
    print(study.best_value, study.best_params, study.best_trial.user_attrs["run_dir"])
