"""Builds the races of an env, and their opponents."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from torcs_rl.builders.drivers import Loader, driver_loader, speed_in
from torcs_rl.builders.simulators import build_simulator
from torcs_rl.builders.worlds import World
from torcs_rl.config.find import find_checkpoint, policy_names
from torcs_rl.config.schema import TrainConfig
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.envs.fused.fused_cockpit import FusedCockpit
from torcs_rl.envs.opponents import ACE, BUILT_IN, NOVICE, PACER, PAST_SELF, SPRINTER, SWERVER, Opponent, PastSelves
from torcs_rl.envs.pacer import Ace, Novice, Pacer, Sprinter, Swerver
from torcs_rl.envs.traffic import Traffic
from torcs_rl.sim.embedded.races import RaceSimulator
from torcs_rl.sim.embedded.sensing import NO_RAYS
from torcs_rl.snakeoil.script import is_script

_HELD_KEYS = ("config", "policy", "own_terms")


class Opponents:
    """Those of `opponents=`, loaded once for all tracks.

    `checkpoints` has their policies as plain data, which a run keeps so that it stands alone. Those that are `held`
    already are not read again.
    """

    def __init__(self, seats: Sequence[str], held: Mapping[str, dict[str, Any]] | None = None) -> None:
        names = [name for name in dict.fromkeys(seats) if name not in BUILT_IN]
        policies = [name for name in names if not is_script(name) and speed_in(name) is None]
        self.checkpoints = {
            each: (held or {}).get(each) or _read(each) for name in policies for each in policy_names(name)
        }
        self.loaders: dict[str, Loader] = {
            name: driver_loader(name, find=self.checkpoints.__getitem__) for name in names
        }


def _read(name: str) -> dict[str, Any]:
    try:
        checkpoint = find_checkpoint(name)
    except (ValueError, FileNotFoundError) as error:
        kinds = f"{', '.join(BUILT_IN)}, {PACER}:KMH, scripts and checkpoints"
        raise ValueError(f"opponents= takes {kinds}. {error}") from None
    return {key: checkpoint[key] for key in _HELD_KEYS if key in checkpoint}


def build_traffic(
    config: TrainConfig,
    world: World,
    cockpit: Cockpit,
    opponents: Opponents,
    races: int,
    recycles: bool = False,
    rays: Sequence[float] = (),
) -> Traffic:
    """The `cockpit` is the learners'. They have its ray angles, unless `rays` gives others."""
    by_rule = {PACER: Pacer, SWERVER: Swerver, SPRINTER: Sprinter, ACE: Ace, NOVICE: Novice}
    makers: dict[str, Callable[[int], Opponent]] = {
        PAST_SELF: lambda cars: PastSelves(FusedCockpit.like(cockpit), cars)
    }
    makers |= {name: partial(kind, world.car, cockpit.briefing, cockpit.ticks) for name, kind in by_rule.items()}
    own_rays = {"": list(rays or cockpit.ray_angles)} | dict.fromkeys(by_rule, NO_RAYS)
    for name, load in opponents.loaders.items():
        driver = load(config, in_traffic=True, world=world)[1]
        makers[name] = driver.new_opponent
        own_rays[name] = list(driver.ray_angles)
        world = replace(world, camera=world.camera or driver.world.camera)
    by_seat = [own_rays.get(name, cockpit.ray_angles) for name in (*[""] * config.learners, *config.seats)]
    angles = by_seat * races if any(each != by_seat[0] for each in by_seat) else by_seat[:1]
    simulator = build_simulator(config, world, races * config.field, angles, False, config.field)
    return Traffic(cast(RaceSimulator, simulator), world.track, config.seats, makers, cockpit, recycles)
