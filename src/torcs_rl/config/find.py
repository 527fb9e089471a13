"""Finds the checkpoint that `checkpoint=`, `init=` or `opponents=` names."""

from pathlib import Path
from typing import Any

from torcs_rl.config.overrides import split_list
from torcs_rl.config.reader import read
from torcs_rl.config.schema import TrainConfig
from torcs_rl.snakeoil.script import is_script
from torcs_rl.world.library import BUNDLED, name_of

# Among equals the first drives, so the policies for a lap alone come before the racers.
POLICY_SETS = {
    "league": (
        *("corkscrew-car1-ow1", "qualifier-car1-ow1", "stock-racer-car1-ow1"),
        *("qualifier-car1-trb1", "any-track-racer-car1-trb1"),
    ),
    "no-map": ("no-map-car1-ow1", "no-map-car1-trb1"),
}
NEXT_STAGE = "next_stage"  # the folder of a run's next stage, inside its own


def policy_names(text: str | None, car: str | None = None) -> list[str]:
    """Of a list with commas. A set stands for its policies, of that `car` if one is given. They come last.

    The folder of a run in stages stands for the last stage's policy, after any qualifier.
    """
    names = list(dict.fromkeys(each for name in split_list(text or "") for each in _stages_in(name))) or [""]
    own, members = [name for name in names if not _is_set(name)], list[str]()
    for name in filter(_is_set, names):
        members += [each for each in POLICY_SETS[name] if not car or each.endswith(f"-{name_of(car)}")]
    if not own + members:
        raise ValueError(f"{text} has no policy for {name_of(car or '')}. To train one: train car={car}")
    return list(dict.fromkeys(own + members))


def _best_of_each_stage(folder: Path) -> list[Path]:
    files = [folder / "best.pt"]
    while (following := files[-1].parent / NEXT_STAGE / "best.pt").is_file():
        files.append(following)
    return files


def _stages_in(name: str) -> list[str]:
    if len(files := _best_of_each_stage(Path(name).expanduser())) == 1:
        return [name]
    first, last = (read(TrainConfig, find_checkpoint(str(file))["config"]) for file in (files[0], files[-1]))
    # An anchor says that the first stage is still the better one alone. Otherwise the later stages have replaced it.
    is_qualifier = bool(last.anchor) and first.field == 1
    return [str(files[0])] * is_qualifier + [str(files[-1])]


def _is_set(name: str) -> bool:
    return name in POLICY_SETS and not Path(name).is_file() and not Path(name, "best.pt").exists()


def is_bundled(name: str) -> bool:
    return not Path(name).exists() and name in _bundled_policies()


def title_of(name: str) -> str:
    return Path(name).resolve().name


def _bundled_policies() -> dict[str, Path]:
    return {file.stem: file for file in sorted((BUNDLED / "policies").glob("*.pt"))}


def find_checkpoint(name: str | None) -> dict[str, Any]:
    """A file, a run's folder (for its last stage's best.pt), or the name of a bundled policy."""
    from torcs_rl.checkpoints.storage import load_checkpoint  # an env and a script need no torch

    bundled = _bundled_policies()
    choices = "a .pt file, a run's folder" + "".join(f", or {each}" for each in bundled)
    if not name:
        raise ValueError(f"Give checkpoint=: {choices}. For a script of your own, evaluate takes driver=FILE.py.")
    refuse_script(name)
    if _is_set(name):
        raise ValueError(
            f"{name} is a set, and one policy is needed here. Name one of: {', '.join(POLICY_SETS[name])}."
        )
    path = Path(name).expanduser()
    if not path.exists() and name not in bundled:
        path = Path(f"{path}.zip")  # Stable-Baselines3 adds that by itself
        if not path.exists():
            raise FileNotFoundError(f"There is no checkpoint {name}. Name {choices}.")
    return load_checkpoint(_best_of_each_stage(path)[-1] if path.is_dir() else path if path.exists() else bundled[name])


def refuse_script(name: str | None) -> None:
    if name and is_script(name):
        raise ValueError(f"{name} is a script, not a checkpoint. evaluate and tune take it as driver={name}.")
