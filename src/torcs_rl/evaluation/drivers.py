"""Loads any kind of driver by its name, with the world that it races in."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from torcs_rl.config.build_envs import build_cockpit
from torcs_rl.config.build_worlds import World, build_world, files_to_race, held_files, with_physics
from torcs_rl.config.find import find_checkpoint
from torcs_rl.config.own_terms import FOR_RACING, check_own_terms, load_own_terms
from torcs_rl.config.reader import read
from torcs_rl.config.schema import Shared, Trained
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.pilot import Driver, Pilot
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.driver.policy_data import needs_onnx, read_policy
from torcs_rl.snakeoil.driver import ScriptDriver
from torcs_rl.snakeoil.habits import habits_of
from torcs_rl.snakeoil.script import is_script, read_script
from torcs_rl.task.rules import PATIENCE_FOR_OTHERS_S, PATIENCE_S
from torcs_rl.utils.extras import require
from torcs_rl.world.physics import BOTH, versions_in
from torcs_rl.world.track import Track

LEAGUES_TRACK, LEAGUES_CAR = "corkscrew", "car1-ow1"
_Config = TypeVar("_Config", bound=Shared)


class LoadedDriver(NamedTuple):
    name: str
    world: World
    ray_angles: Sequence[float]
    new_driver: Callable[[], Driver]
    patience_s: float  # without gaining ground, after which it is stuck


class LoadedPolicy(NamedTuple):
    world: World
    cockpit: Cockpit
    policy: AnyPolicy


def load_driver(config: _Config, name: str | None, track: Track | None = None) -> tuple[_Config, LoadedDriver]:
    """A script, a checkpoint, a run's folder or a bundled policy. The config returns with its world settled.

    A `track` takes the place of the one that a policy would race on.
    """
    if not (name and is_script(name)):
        config, (world, cockpit, policy) = load_pilot(config, name, track)
        title = Path(name or "").resolve().name
        return config, LoadedDriver(title, world, cockpit.ray_angles, partial(Pilot, cockpit, policy), PATIENCE_S)
    script = read_script(name)
    config = with_physics(replace(config, track=config.track or LEAGUES_TRACK, car=config.car or LEAGUES_CAR), BOTH)
    world, habits = build_world(config), habits_of(script)
    title, new_driver = f"{script.file.name}:{script.function}", partial(ScriptDriver, script, habits)
    return config, LoadedDriver(title, world, habits.ray_angles, new_driver, PATIENCE_FOR_OTHERS_S)


def load_pilot(config: _Config, name: str | None, track: Track | None = None) -> tuple[_Config, LoadedPolicy]:
    """The parts of a `Pilot`. It has its own track, car and physics, unless the user has named others."""
    checkpoint = find_checkpoint(name)
    trained: Trained = read(Trained, checkpoint["config"])
    if trained.env_id:
        raise ValueError(f"{name} was trained on {trained.env_id}, so it cannot drive a car.")
    config = with_physics(config, trained.physics or BOTH)
    _warn_of_other_versions(config, name, trained.physics or BOTH)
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
    return config, LoadedPolicy(world, cockpit, policy)


def _warn_of_other_versions(config: Shared, name: str | None, own: str) -> None:
    if config.physics and own not in (BOTH, config.physics):
        other = next(each for each in versions_in(config.physics) if each != own)
        warnings.warn(
            f"this policy was trained on TORCS {own}, not {other}, and may crash there. "
            f"To adapt it: train init={name} physics=both",
            stacklevel=3,
        )
    elif not config.physics and own != BOTH:
        warnings.warn(f"this policy was trained on TORCS {own} alone, and may crash on another.", stacklevel=3)
