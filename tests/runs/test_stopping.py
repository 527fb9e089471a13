"""Stopping loses no finished work, and a damaged file costs only what it held."""

import os
import shutil
import signal
import sys
import time
from pathlib import Path

import pytest
from helpers import command, read_rows, running, serving, wait_until

from torcs_rl import report, train
from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.training.trainer import Trainer

SMALL = ["num_envs=16", "agent.hidden=[16]", "eval_laps=0", "physics=1.3.7", "eval_every=1000000"]
TINY = [*SMALL, "total_steps=640", "run_dir=run"]
NEEDS_SIGNALS = pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these signals to one process")


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole")
    train.main([*TINY, f"run_dir={folder}", "eval_every=320"])
    return folder


@pytest.mark.slow
@NEEDS_SIGNALS
def test_ctrl_c_stops_a_whole_sweep():
    with running(command("train", "--multirun", "seed=0,1,2", *SMALL, "hydra.sweep.dir=sweep")) as process:
        wait_until(Path("sweep/0/best.pt").exists)
        process.send_signal(signal.SIGINT)
        assert "resume=" in process.communicate(timeout=60)[0]
    assert process.returncode == 130
    assert [each.name for each in Path("sweep").iterdir() if each.is_dir()] == ["0"]


@pytest.mark.slow
@NEEDS_SIGNALS
def test_a_second_ctrl_c_does_not_wait_for_a_frozen_server():
    patient = ["sim.timeout_s=600", "sim.connect_timeout_s=600"]
    with (
        serving() as (port, server),
        running(command("train", "sim=scr", f"sim.port={port}", *patient, "run_dir=run")) as process,
    ):
        wait_until(Path("run/best.pt").exists)
        server.send_signal(signal.SIGSTOP)
        for _ in range(2):
            time.sleep(0.5)
            process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
    assert "ranks" in load_checkpoint(Path("run/last.pt"))


@pytest.mark.slow
def test_a_folder_that_was_stopped_before_its_first_save_can_be_used_again(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Trainer, "run", lambda *_: sys.exit())
        train.main(TINY)
    with pytest.raises(FileNotFoundError, match="start it again"):
        train.main(["resume=run"])
    assert train.main(TINY) == 0
    Path("run/last.pt").unlink()
    with pytest.raises(FileExistsError, match=r"no last\.pt to go on from"):
        train.main(TINY)


def test_a_users_own_config_yaml_is_not_overwritten():
    Path("run").mkdir()
    Path("run/config.yaml").write_text("mine")
    with pytest.raises(FileExistsError):
        train.main(TINY)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*cut short")
@pytest.mark.parametrize("share", [0, 0.4])
def test_only_last_pt_is_needed_to_resume_and_a_report_names_what_it_lacks(share, whole):
    for file in whole.glob("*.*"):
        if file.name != "last.pt" and file.name[0] != ".":
            shutil.rmtree("run", ignore_errors=True)
            shutil.copytree(whole, "run")
            Path("run", file.name).write_bytes(file.read_bytes()[: int(share * file.stat().st_size)])
            if file.name in ("best_lap.csv", "traces.npz"):
                with pytest.warns(match=f"{file.name} is damaged or cut short"):
                    report.main(["run_dir=run"])
                assert f"{file.name} is damaged" in Path("run/report.html").read_text(encoding="utf-8")
            assert train.main(["resume=run", "total_steps=960"]) == 0
            assert int(read_rows("run/evaluations.csv")[-1]["step"]) == 960
            assert load_checkpoint(Path("run/best.pt"))["evaluation"]
