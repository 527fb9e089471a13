"""A checkpoint or a script, as a `Driver` and the world that it races in."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from torcs_rl.config.build_worlds import World, build_world, with_physics
from torcs_rl.config.schema import Entry
from torcs_rl.driver.pilot import Driver, Pilot
from torcs_rl.snakeoil.driver import ScriptDriver
from torcs_rl.snakeoil.habits import habits_of
from torcs_rl.snakeoil.script import read_script
from torcs_rl.task.rules import PATIENCE_FOR_OTHERS_S, PATIENCE_S
from torcs_rl.world.physics import BOTH
from torcs_rl.world.track import Track

LEAGUES_TRACK, LEAGUES_CAR = "corkscrew", "car1-ow1"
_Entry = TypeVar("_Entry", bound=Entry)


class Contender(NamedTuple):
    name: str
    world: World
    ray_angles: Sequence[float]
    new_driver: Callable[[], Driver]
    patience_s: float


def contend(config: _Entry, script_name: str | None = None, track: Track | None = None) -> tuple[_Entry, Contender]:
    """The script, or else the config's checkpoint. The config comes back with track, car and physics settled.

    A `track` takes the place of the one that a checkpoint would race on.
    """
    if not script_name:
        from torcs_rl.training.entrants import enter  # a script needs no torch

        config, (world, cockpit, policy) = enter(config, track)
        name = Path(config.checkpoint or "").resolve().name
        return config, Contender(name, world, cockpit.ray_angles, partial(Pilot, cockpit, policy), PATIENCE_S)
    script = read_script(script_name)
    config = with_physics(replace(config, track=config.track or LEAGUES_TRACK, car=config.car or LEAGUES_CAR), BOTH)
    world, habits = build_world(config), habits_of(script)
    name, new_driver = f"{script.file.name}:{script.function}", partial(ScriptDriver, script, habits)
    return config, Contender(name, world, habits.ray_angles, new_driver, PATIENCE_FOR_OTHERS_S)
