"""Finds the checkpoint that `checkpoint=`, `init=` or `opponents=` names."""

from pathlib import Path
from typing import Any

from torcs_rl.snakeoil.script import is_script
from torcs_rl.world.library import BUNDLED


def find_checkpoint(name: str | None) -> dict[str, Any]:
    """A file, a run's folder (for its best.pt), or the name of a bundled policy."""
    from torcs_rl.checkpoints.storage import load_checkpoint  # an env and a script need no torch

    bundled = {file.stem: file for file in sorted((BUNDLED / "policies").glob("*.pt"))}
    choices = "a .pt file, a run's folder" + "".join(f", or {each}" for each in bundled)
    if not name:
        raise ValueError(f"Give checkpoint=: {choices}. For a script of your own, evaluate takes driver=FILE.py.")
    refuse_script(name)
    path = Path(name).expanduser()
    if not path.exists() and name not in bundled:
        path = Path(f"{path}.zip")  # Stable-Baselines3 adds that by itself
        if not path.exists():
            raise FileNotFoundError(f"There is no checkpoint {name}. Name {choices}.")
    return load_checkpoint(path / "best.pt" if path.is_dir() else path if path.exists() else bundled[name])


def refuse_script(name: str | None) -> None:
    if name and is_script(name):
        raise ValueError(f"{name} is a script, not a checkpoint. evaluate and tune take it as driver={name}.")
