import os
import signal
from pathlib import Path

import numpy as np
import pytest
from helpers import ONE_LAP, command, logged_step, running, training_of, wait_until

from torcs_rl import report, train
from torcs_rl.agents.sac import Sac
from torcs_rl.checkpoints.storage import load_checkpoint

SMALL = ["num_envs=32", "agent.hidden=[16]", "agent.batch_size=64", "rollout_steps=1024"]
SMALL += ["eval_every=1000000", *ONE_LAP]
TINY = [*SMALL, "total_steps=640", "run_dir=run"]


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these signals to one process")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_saves_the_run_and_a_live_run_is_locked(number):
    with running(command("train", *SMALL, "eval_every=5000", "run_dir=run")) as process:
        wait_until(lambda: logged_step("run") > 0)
        with pytest.raises(OSError, match="A live run is using"):
            train.main(["resume=run"])
        report.main(["run_dir=run"])
        process.send_signal(number)
        assert "resume=run" in process.communicate(timeout=60)[0]
    assert load_checkpoint(Path("run/last.pt"))["step"] >= logged_step("run") > 0


def test_a_loss_that_is_not_finite_stops_the_run_before_it_saves(monkeypatch):
    monkeypatch.setattr(Sac, "update", lambda _self, progress: {"loss/critic": float("nan") if progress > 0.6 else 0.0})
    with pytest.raises(ValueError, match="loss/critic is nan"):
        train.main([*TINY, "agent=sac", "checkpoint_every=320"])
    assert load_checkpoint(Path("run/last.pt"))["step"] == 320


def test_many_episodes_stuck_at_one_place_bring_a_warning(capsys):
    train.main([*SMALL, "total_steps=4000", "spawn=grid", "action.initial=[0,-0.99]", "run_dir=run"])
    assert "episodes ended stuck near 359" in capsys.readouterr().out


def test_getting_stuck_early_in_a_run_brings_no_warning():
    parked = ["num_envs=64", "spawn=grid", "total_steps=25600"]
    env, _ = training_of(*ONE_LAP, *parked)
    observation, warned_at = env.reset(0), []
    for step in range(300):
        observation = env.step(observation, np.tile([0.0, -1.0], (64, 1))).observation
        warned_at += [step] * len(env.warnings())
    assert warned_at == [200]


def test_torch_gets_its_threads(monkeypatch):
    monkeypatch.setattr("torch.set_num_threads", (counts := []).append)
    train.main([*TINY, "threads=3"])
    assert counts == [3]
