"""A run's workers change nothing but its speed, and never outlive it."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import psutil
import pytest
import torch
from helpers import command, read_rows, running, wait_until

from torcs_rl import train
from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.runs.racing_env import RacingEnv
from torcs_rl.training import workers as in_workers
from torcs_rl.utils.worker import Worker

SMALL = ["num_envs=32", "agent.hidden=[16]", "agent.batch_size=64", "eval_laps=2", "physics=1.3.7"]
NEEDS_SIGNALS = pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these signals to one process")


@pytest.fixture
def steps_taken_here(monkeypatch):
    """They are slow, so that the stepper takes over in mid-run however long it needs to start."""
    steps, step = [], RacingEnv.step

    def slow_step(*arguments):
        steps.append(time.sleep(0.3))
        return step(*arguments)

    return steps, lambda: monkeypatch.setattr(RacingEnv, "step", slow_step)


@pytest.mark.slow
@pytest.mark.parametrize(
    "own", [["agent=sac"], ["agent=ppo", "rollout_steps=1024", "tracks=corkscrew,generated-4", "track_variants=1"]]
)
def test_a_run_is_the_same_on_any_number_of_cores(own, steps_taken_here):
    ramp = ["+curriculum.ramp={start: 1, end: 2}", "reward.crash.weight=ramp", "spawn=adaptive", "noisy=true"]
    settings = [*own, *SMALL, *ramp, "total_steps=16000", "eval_every=4000", "checkpoint_every=5000"]
    train.main([*settings, "cores=1", "run_dir=one"])
    steps, slow_down = steps_taken_here
    slow_down()
    train.main([*settings, "cores=4", "run_dir=three"])

    assert 0 < len(steps) < 400
    assert read_rows("one/episodes.csv") == read_rows("three/episodes.csv") != []
    one, three = ([row | {"seconds": 0} for row in read_rows(f"{run}/evaluations.csv")] for run in ("one", "three"))
    assert one == three
    assert len(one) == 5
    for file in ("best.pt", "last.pt"):
        one, three = (load_checkpoint(Path(run, file)) for run in ("one", "three"))
        np.testing.assert_equal(one["policy"], three["policy"])
        torch.testing.assert_close(one["networks"], three["networks"], rtol=0, atol=0)
    with np.load(next(Path("one").glob("traces*"))) as one, np.load(next(Path("three").glob("traces*"))) as three:
        np.testing.assert_equal(dict(one), dict(three))
    assert not psutil.Process().children()


@pytest.mark.slow
def test_the_users_own_reward_stays_in_the_trainers_process(monkeypatch):
    Path("my_terms.py").write_text(
        "import os\nfrom torcs_rl.terms import reward_term\n"
        "@reward_term\ndef where(step):\n    return (step.count == 1) * float(os.getpid())\n"
    )
    workers = []
    monkeypatch.setattr(in_workers, "Worker", lambda: workers.append(Worker()) or workers[-1])
    train.main([*SMALL, "+reward.where.weight=1", "total_steps=4000", "eval_every=4000", "cores=2", "run_dir=run"])
    assert {float(row["reward/where"]) for row in read_rows("run/episodes.csv")} == {os.getpid()}
    assert len(workers) == 1  # the evaluator


def in_full_swing():
    return running(command("train", *SMALL, "cores=2", "run_dir=run"))


def workers_of(process):
    wait_until(Path("run/best.pt").exists)
    workers = psutil.Process(process.pid).children(recursive=True)
    assert len(workers) >= 2
    return workers


@pytest.mark.slow
def test_no_worker_outlives_a_killed_run():
    with in_full_swing() as process:
        workers = workers_of(process)
    wait_until(lambda: not any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in workers))


@pytest.mark.slow
@NEEDS_SIGNALS
def test_ctrl_c_in_a_terminal_reaches_the_workers_too_and_the_run_still_saves():
    with in_full_swing() as process:
        for each in (*workers_of(process), process):
            each.send_signal(signal.SIGINT)
        output = process.communicate(timeout=120)[0]
    assert process.returncode == 130
    assert "Traceback" not in output
    assert f"Stopped at step {load_checkpoint(Path('run/last.pt'))['step']:,}" in output


@pytest.mark.slow
def test_a_dead_worker_ends_the_run_with_one_line_and_it_resumes():
    with in_full_swing() as process:
        for each in workers_of(process):
            each.kill()
        output = process.communicate(timeout=120)[0]
    assert process.returncode == 2
    assert "cores=1" in output.splitlines()[-1]
    assert "Traceback" not in output
    step = load_checkpoint(Path("run/last.pt"))["step"]
    assert train.main(["resume=run", "cores=1", f"total_steps={step + 64}"]) == 0


def test_a_worker_starts_without_torch():
    code = "import sys, torcs_rl.runs.build_training, torcs_rl.training.workers; sys.exit('torch' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", code]) == 0
