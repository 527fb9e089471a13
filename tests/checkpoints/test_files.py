import sys
from pathlib import Path

import pytest
import torch
from helpers import ROOT, running

from torcs_rl import evaluate
from torcs_rl.checkpoints.storage import load_checkpoint, save_checkpoint


class Trap:
    def __reduce__(self):
        return Path.touch, (Path("sprung"),)


def test_a_broken_foreign_newer_or_hostile_checkpoint_is_refused():
    Path("cut.pt").write_bytes((ROOT / "policies/corkscrew-car1-ow1.pt").read_bytes()[:9000])
    torch.save({"weights": torch.zeros(3)}, "foreign.pt")
    torch.save({"format_version": 99}, "newer.pt")
    torch.save({"format_version": 1, "config": Trap(), "policy": 0}, "hostile.pt")
    for name, message in {
        "cut": "cut short",
        "foreign": "not a torcs_rl",
        "newer": "has format 99",
        "hostile": "not a torcs_rl",
    }.items():
        with pytest.raises(ValueError, match=message):
            evaluate.main([f"checkpoint={name}.pt"])
    assert not Path("sprung").exists()


def test_a_failed_save_leaves_the_old_checkpoint(monkeypatch):
    save_checkpoint(Path("last.pt"), {"config": {"old": 1}, "policy": {}})

    def fill_disk(_contents, file):
        file.write(b"half")
        raise RuntimeError("file write failed")

    monkeypatch.setattr(torch, "save", fill_disk)
    with pytest.raises(OSError, match="is the disk full"):
        save_checkpoint(Path("last.pt"), {"config": 3, "policy": 4})
    assert load_checkpoint(Path("last.pt"))["config"]["old"] == 1
    assert list(Path().iterdir()) == [Path("last.pt")]


def test_a_kill_in_the_middle_of_a_save_leaves_the_old_checkpoint():
    save_checkpoint(Path("last.pt"), {"config": {"old": 1}, "policy": {}})
    writer = (
        "import pathlib, time, torch; from torcs_rl.checkpoints.storage import save_checkpoint\n"
        "torch.save = lambda _, file: (file.write(b'half'), file.flush(), print(flush=True), time.sleep(99))\n"
        "save_checkpoint(pathlib.Path('last.pt'), {})"
    )
    with running([sys.executable, "-c", writer]) as process:
        process.stdout.readline()
    assert Path("last.pt.partial").read_bytes() == b"half"
    assert load_checkpoint(Path("last.pt"))["config"]["old"] == 1


def test_a_save_waits_for_a_reader_as_windows_demands(monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def reluctant(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", reluctant)
    save_checkpoint(Path("last.pt"), {"config": {"new": 1}, "policy": {}})
    assert load_checkpoint(Path("last.pt"))["config"]["new"] == 1
