"""What the commands print fits 80 columns. Only a command to copy may be longer."""

import importlib
import os
import shutil
import sys

import pytest
from helpers import BUNDLED_POLICY, ONE_LAP, STARTER

from torcs_rl.config.cli import run_command
from torcs_rl.config.schema import SCHEMAS

COMMANDS = [
    *(f"{name} --help" for name in SCHEMAS),
    f"train total_steps=1 num_envs=1 {' '.join(ONE_LAP)}",
    f"evaluate {BUNDLED_POLICY} physics=1.3.7 out=laps.json",
    "race drivers=corkscrew-car1-ow1,corkscrew-car1-ow1 laps=1 runs=2 out=race.json",
    f"export {BUNDLED_POLICY}",
    "tune driver=my.py trials=1 cores=1 physics=1.3.4",
    "audit physics=1.3.7",
]


def printed_by(command, capsys, monkeypatch):
    monkeypatch.setattr("warnings.showwarning", None)  # to have it restored
    name, *arguments = command.split()
    with pytest.raises(SystemExit):
        run_command(name, importlib.import_module(f"torcs_rl.{name}").main, arguments)
    return capsys.readouterr()


@pytest.mark.parametrize("command", COMMANDS)
def test_output_fits_80_columns(command, capsys, monkeypatch):
    shutil.copy(STARTER, "my.py")
    lines = printed_by(command, capsys, monkeypatch).out.splitlines()
    assert len(lines) > 3
    assert [line for line in lines if len(line) > 80 and not line.startswith("  python ")] == []


def test_in_a_terminal_an_error_breaks_between_words(capsys, monkeypatch):
    (whole,) = printed_by("evaluate", capsys, monkeypatch).err.splitlines()
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(shutil, "get_terminal_size", lambda **_: os.terminal_size((80, 24)))
    wrapped = printed_by("evaluate", capsys, monkeypatch).err
    assert max(map(len, wrapped.splitlines())) < 80 < len(whole)
    assert wrapped.split() == whole.split()
