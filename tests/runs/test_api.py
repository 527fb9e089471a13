import runpy
from pathlib import Path
from unittest.mock import Mock

import optuna
import pytest
from helpers import ROOT, STARTER

from torcs_rl import api
from torcs_rl.checkpoints.storage import load_checkpoint

TINY = {"num_envs": 8, "rollout_steps": 64, "total_steps": 1600, "eval_every": 400, "eval_laps": 0, "physics": "1.3.7"}


def test_a_callback_sees_every_logged_figure_and_can_stop_with_a_save():
    events = []

    def stop_half_way(event):
        if event.kind == "evaluation" and event.step == 800:
            event.stop()

    result = api.train([events.append, stop_half_way], run_dir=Path("a run, é"), agent={"hidden": [8]}, **TINY)
    assert (result.stopped, result.config["agent"]["hidden"]) == (True, [8])
    assert 800 <= result.step == load_checkpoint(result.run_dir / "last.pt")["step"] < 900
    logged = {(name, step) for name, (steps, _) in result.metrics.items() for step in steps}
    assert {(name, each.step) for each in events for name in each.figures} == logged
    assert not api.train(resume=result.run_dir).stopped


def test_a_callbacks_error_comes_after_the_save():
    def prune(event):
        if event.step >= 400:
            raise optuna.TrialPruned

    with pytest.raises(optuna.TrialPruned):
        api.train(prune, run_dir="run", **TINY)
    assert 400 <= load_checkpoint(Path("run/last.pt"))["step"] < 500


def test_evaluate_returns_what_it_would_write():
    laps = api.evaluate(driver=STARTER, physics="1.3.7")
    (run,) = laps["runs"]
    assert laps["best_clean_lap"] == run["lap_time"] == pytest.approx(run["telemetry"]["time"][-1], abs=0.03)


@pytest.mark.slow
def test_the_examples_log_and_prune():
    tracker = Mock()
    result = runpy.run_path(str(ROOT / "examples/mlflow_logger.py"))["train_and_log"](tracker, **TINY)
    assert tracker.log_metrics.call_args.kwargs == {"step": result.step}
    objective = runpy.run_path(str(ROOT / "examples/optuna_search.py"))["objective"]
    study = optuna.create_study(pruner=optuna.pruners.ThresholdPruner(upper=100))
    study.optimize(lambda trial: objective(trial, 5120), n_trials=1)
    assert study.trials[0].state == optuna.trial.TrialState.PRUNED
