"""Finds the checkpoint that `checkpoint=` or `init=` names, and the policy in it."""

import warnings
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.config.build_envs import build_cockpit
from torcs_rl.config.build_worlds import World, build_world, files_to_race, held_files, with_physics
from torcs_rl.config.own_terms import FOR_RACING, check_own_terms, load_own_terms
from torcs_rl.config.reader import read
from torcs_rl.config.schema import Entry, Trained
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.driver.policy_data import needs_onnx, read_policy
from torcs_rl.snakeoil.script import is_script
from torcs_rl.utils.extras import require
from torcs_rl.world.library import BUNDLED
from torcs_rl.world.physics import BOTH, versions_in
from torcs_rl.world.track import Track

_Entry = TypeVar("_Entry", bound=Entry)


class Entrant(NamedTuple):
    world: World
    cockpit: Cockpit
    policy: AnyPolicy


def find_checkpoint(name: str | None) -> dict[str, Any]:
    """A file, a run's folder (for its best.pt), or the name of a bundled policy."""
    bundled = {file.stem: file for file in sorted((BUNDLED / "policies").glob("*.pt"))}
    choices = "a .pt file, a run's folder" + "".join(f", or {each}" for each in bundled)
    if not name:
        raise ValueError(f"Give checkpoint=: {choices}. For a script of your own, evaluate takes driver=FILE.py.")
    if is_script(name):
        raise ValueError(f"{name} is a script, not a checkpoint. evaluate and tune take it as driver={name}.")
    path = Path(name).expanduser()
    if not path.exists() and name not in bundled:
        path = Path(f"{path}.zip")  # Stable-Baselines3 adds that by itself
        if not path.exists():
            raise FileNotFoundError(f"There is no checkpoint {name}. Name {choices}.")
    return load_checkpoint(path / "best.pt" if path.is_dir() else path if path.exists() else bundled[name])


def enter(config: _Entry, track: Track | None = None) -> tuple[_Entry, Entrant]:
    """The config comes back with the policy's own track, car and physics, unless the user has named others."""
    checkpoint = find_checkpoint(config.checkpoint)
    trained: Trained = read(Trained, checkpoint["config"])
    if trained.env_id:
        raise ValueError(f"{config.checkpoint} was trained on {trained.env_id}, so it cannot drive a car.")
    config = with_physics(config, trained.physics or BOTH)
    _warn_of_other_versions(config, trained.physics or BOTH)
    # An SCR server does not tell its version. The car is then briefed as in training.
    physics: Any = config.physics or versions_in(trained.physics or BOTH)[0]
    files = files_to_race(replace(config, physics=physics), trained, held_files(checkpoint))
    config = replace(config, track=config.track or trained.track, car=config.car or trained.car)
    load_own_terms(config.terms_file)
    check_own_terms(checkpoint, FOR_RACING)
    world = build_world(replace(config, physics=physics), files)
    world = replace(world, track=track or world.track)
    cockpit, policy = build_cockpit(trained, world), read_policy(checkpoint["policy"])
    if policy.sizes[0] != cockpit.observation_size:
        raise ValueError(
            f"The policy has {policy.sizes[0]} inputs, but its features now give {cockpit.observation_size}. "
            "Has one of your own changed since it was trained?"
        )
    if needs_onnx(policy):
        require("onnx", "A policy that is no plain perceptron", "onnxruntime")
    return config, Entrant(world, cockpit, policy)


def _warn_of_other_versions(config: Entry, own: str) -> None:
    if config.physics and own not in (BOTH, config.physics):
        other = next(each for each in versions_in(config.physics) if each != own)
        warnings.warn(
            f"this policy was trained on TORCS {own}, not {other}, and may crash there. "
            f"To adapt it: train init={config.checkpoint} physics=both",
            stacklevel=3,
        )
    elif not config.physics and own != BOTH:
        warnings.warn(f"this policy was trained on TORCS {own} alone, and may crash on another.", stacklevel=3)
