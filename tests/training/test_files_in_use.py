"""On Windows, a file that another program has open is locked."""

from pathlib import Path

import pytest
from helpers import ONE_LAP, read_rows

from torcs_rl import report, train
from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.utils import files

SMALL = ["num_envs=32", "agent.hidden=[16]", "agent.batch_size=64", "eval_every=1000000"]
SMALL += ["agent.final_lr_share=1", *ONE_LAP]
TINY = [*SMALL, "total_steps=640", "run_dir=run"]


@pytest.mark.slow
def test_files_that_another_program_holds_do_not_end_a_run_and_are_written_once_free(monkeypatch, capsys):
    replace, refused = Path.replace, []

    def locked_at_first(path, target):
        if target.name in ("best.pt", "best_lap.csv", "traces.npz") and refused.count(target.name) < 2:
            refused.append(target.name)
            raise PermissionError
        return replace(path, target)

    monkeypatch.setattr(files, "_WAITS_FOR_OTHERS", 0)
    monkeypatch.setattr(Path, "replace", locked_at_first)
    assert train.main(TINY) == 0
    assert "Close the program that has it open" in capsys.readouterr().out
    assert load_checkpoint(Path("run/best.pt"))["evaluation"]
    assert read_rows("run/best_lap.csv")


@pytest.mark.slow
def test_a_report_waits_for_a_file_that_is_being_replaced(monkeypatch):
    train.main(TINY)
    read, refused = Path.read_bytes, set()

    def in_mid_swap(path):
        if path.parent.name == "run" and path not in refused:
            refused.add(path)
            raise PermissionError
        return read(path)

    monkeypatch.setattr(Path, "read_bytes", in_mid_swap)
    assert report.main(["run_dir=run"]) == 0
    assert {"best.pt", "best_lap.csv", "config.yaml", "traces.npz"} <= {path.name for path in refused}
