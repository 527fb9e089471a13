"""Finds the checkpoint that `checkpoint=` or `init=` names, and the policy in it."""

import warnings
from pathlib import Path
from typing import Any, NamedTuple

from torcs_rl.config.build import build_cockpit
from torcs_rl.config.compose import Config
from torcs_rl.config.own_terms import FOR_RACING, check_own_terms, load_own_terms
from torcs_rl.config.worlds import World, build_world, files_to_race, settle_physics
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.policy import Policy
from torcs_rl.training.checkpoint import load_checkpoint
from torcs_rl.world.library import BUNDLED
from torcs_rl.world.physics import BOTH, versions_in


class Entrant(NamedTuple):
    world: World
    cockpit: Cockpit
    policy: Policy


def find_checkpoint(name: str | None) -> dict[str, Any]:
    """A file, a run's folder (for its best.pt), or the name of a bundled policy."""
    bundled = {file.stem: file for file in sorted((BUNDLED / "policies").glob("*.pt"))}
    choices = "a .pt file, a run's folder" + "".join(f", or {each}" for each in bundled)
    if not name:
        raise ValueError(f"Give checkpoint=: {choices}.")
    path = Path(name).expanduser()
    if not path.exists() and name not in bundled:
        raise FileNotFoundError(f"There is no checkpoint {name}. Name {choices}.")
    return load_checkpoint(path / "best.pt" if path.is_dir() else path if path.exists() else bundled[name])


def load_entrant(config: Config) -> Entrant:
    """Fills in the config's track, car and physics with the policy's own, unless the user has named others."""
    checkpoint = find_checkpoint(config["checkpoint"])
    trained = checkpoint["config"]
    if trained.get("env_id"):
        raise ValueError(f"{config['checkpoint']} was trained on {trained['env_id']}, so it cannot drive a car.")
    own_physics = trained["physics"]
    settle_physics(config, own_physics or BOTH)
    if own_physics and config["physics"] and own_physics not in (BOTH, config["physics"]):
        other = next(each for each in versions_in(config["physics"]) if each != own_physics)
        warnings.warn(
            f"this policy was trained on TORCS {own_physics}, not {other}, and may crash there. "
            f"To adapt it: train init={config['checkpoint']} physics=both",
            stacklevel=2,
        )
    # An SCR server does not tell its version. The car is then briefed as in training.
    briefed = config | {"physics": config["physics"] or versions_in(own_physics or BOTH)[0]}
    if not config["physics"] and own_physics not in (BOTH, None):
        warnings.warn(f"this policy was trained on TORCS {own_physics} alone, and may crash on another.", stacklevel=2)
    files = files_to_race(briefed, checkpoint)
    config |= {key: briefed[key] for key in ("track", "car")}
    load_own_terms(config)
    check_own_terms(checkpoint, FOR_RACING)
    world = build_world(briefed, files)
    return Entrant(world, build_cockpit(trained, world), Policy(**checkpoint["policy"]))
