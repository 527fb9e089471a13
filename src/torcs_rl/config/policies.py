"""Finds the checkpoint that `checkpoint=` or `init=` names, and the policy in it."""

import warnings
from pathlib import Path
from typing import Any, NamedTuple

from torcs_rl.config.build import World, build_cockpit, build_world, load_own_terms
from torcs_rl.config.compose import Config
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.policy import Policy
from torcs_rl.training.checkpoint import load_checkpoint
from torcs_rl.world.library import BUNDLED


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
    """Fills in the config's track and car with the policy's own, unless the user has named others."""
    checkpoint = find_checkpoint(config["checkpoint"])
    trained = checkpoint["config"]
    if trained.get("env_id"):
        raise ValueError(f"{config['checkpoint']} was trained on {trained['env_id']}, so it cannot drive a car.")
    for key in ("track", "car"):
        config[key] = config[key] or trained[key]
        own = trained.get(f"{key}s") or [trained[key]]
        if Path(config[key]).stem not in [Path(each).stem for each in own]:
            known = f"{key}={own[0]}" if len(own) == 1 else f"{len(own)} other {key}s"
            warnings.warn(f"this policy was trained with {known}, not {config[key]}.", stacklevel=2)
    load_own_terms(config)
    world = build_world(config)
    return Entrant(world, build_cockpit(trained, world), Policy(**checkpoint["policy"]))
