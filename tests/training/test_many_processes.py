import subprocess
import sys
from pathlib import Path

import pytest
import torch
from helpers import ONE_LAP, command, free_port, read_rows

from torcs_rl import train
from torcs_rl.checkpoints.storage import load_checkpoint

SMALL = ["agent=ppo", "num_envs=32", "agent.hidden=[16]", "rollout_steps=512", "eval_every=1000000", *ONE_LAP]
NEEDS_SIGNALS = pytest.mark.skipif(sys.platform == "win32", reason="submitit uses signals that Windows lacks")


def on_two_ranks(*overrides):
    launcher = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1"]
    arguments = [*launcher, f"--master-port={free_port()}", "-m", "torcs_rl.train", *overrides]
    result = subprocess.run(arguments, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="torchrun's launcher crashes under Wine, whatever it is to run")
def test_two_ranks_drive_their_own_cars_share_one_policy_and_resume_exactly():
    steady = [*SMALL, "agent.final_lr_share=1", "physics=both"]
    on_two_ranks(*steady, "total_steps=4000", "run_dir=whole")
    first, second = load_checkpoint(Path("whole/last.pt"))["ranks"]
    assert first["observation"].shape == (16, 56)
    assert not (first["observation"] == second["observation"]).all(axis=1).any()
    assert first["agent"]["optimiser"][0]["layers"][0]["steps"] > 0
    torch.testing.assert_close(first["agent"]["optimiser"], second["agent"]["optimiser"], rtol=0, atol=0)

    on_two_ranks(*steady, "total_steps=1800", "run_dir=halves")
    with pytest.raises(ValueError, match="had 2 ranks, not 1"):
        train.main(["resume=halves"])
    assert on_two_ranks("resume=halves", "total_steps=4000").count("resumed at step 1824") == 1
    assert read_rows("halves/episodes.csv") == read_rows("whole/episodes.csv")


@pytest.mark.slow
@pytest.mark.parametrize("launcher", ["joblib", pytest.param("submitit_local", marks=NEEDS_SIGNALS)])
def test_a_sweep_runs_through_a_launcher_and_each_run_returns_its_best_lap(launcher):
    Path("keeper.py").write_text(
        "import pathlib, hydra.experimental.callback\n"
        "class Keep(hydra.experimental.callback.Callback):\n"
        "    def on_job_end(self, config, job_return, **_):\n"
        "        pathlib.Path(f'{job_return.hydra_cfg.hydra.job.num}.score').write_text(str(job_return.return_value))\n"
    )
    callback = "+hydra.callbacks.keep._target_=keeper.Keep"
    sweep = [
        "--multirun",
        "init=null,corkscrew-car1-ow1",
        f"hydra/launcher={launcher}",
        "hydra.sweep.dir=sweep",
        callback,
    ]
    result = subprocess.run(
        command("train", *SMALL, "total_steps=64", *sweep), capture_output=True, text=True, timeout=300
    )
    assert result.returncode == 0, result.stderr
    scores = [float(Path(f"{job}.score").read_text()) for job in (0, 1)]
    assert scores[0] > 90_000
    assert scores[1] == load_checkpoint(Path("sweep/1/best.pt"))["evaluation"]["figures"]["lap_time"] < 65
