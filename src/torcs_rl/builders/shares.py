"""Divides an env's cars among its tracks and car models, and builds what it is made of."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import NamedTuple, TypeVar

import numpy as np

from torcs_rl.builders.cameras import build_view
from torcs_rl.builders.cockpits import build_cockpit, build_course, cockpit_of_an_env, task_over
from torcs_rl.builders.rivals import Opponents, build_traffic
from torcs_rl.builders.simulators import build_simulator
from torcs_rl.builders.worlds import World, build_world
from torcs_rl.config.checks import check_num_envs
from torcs_rl.config.schema import TrainConfig
from torcs_rl.envs.core import Disturbances, Lineup
from torcs_rl.envs.critic_view import CriticView
from torcs_rl.envs.fleets import Fleet, RaceFleet
from torcs_rl.envs.parts import Part
from torcs_rl.sim.embedded.simulator import EmbeddedSimulator, Outing
from torcs_rl.world.variants import variant, variants
from torcs_rl.world.world_files import WorldFiles

_Config = TypeVar("_Config", bound=TrainConfig)


class _Place(NamedTuple):
    config: TrainConfig  # as if it were the only one
    world: World
    part: Part


def build_lineup(
    config: TrainConfig, files: WorldFiles, opponents: Opponents, renders: bool = False, cores: int = 1
) -> Lineup:
    """In training, opponents and learners rejoin their races. In a user's own env they do not."""
    check_num_envs(config)
    count, races = len(config.track_names) * len(config.all_cars), config.num_envs // config.learners
    places: list[_Place] = []
    for index, (place, world) in enumerate(places_of(config, files)):
        first, cars = places[-1].part.cars.stop if places else 0, len(range(index, races, count)) * config.learners
        share = replace(place, num_envs=cars, total_steps=max(config.total_steps * cars // config.num_envs, 1))
        camera = config.camera
        view = build_view(share, world, camera, camera.size, camera.view) if renders and camera.view else None
        part = Part(build_cockpit(share, world), build_course(share, world, slice(first, first + cars)), view)
        places.append(_Place(share, world, part))
    task = task_over(config, [each.part.course for each in places], config.learners if config.is_for_training else 1)
    cockpit = cockpit_of_an_env(config, places[0].part.cockpit, [each.part.cockpit.briefing for each in places[1:]])
    critic_view = CriticView(config.critic, cockpit)
    with ExitStack() as after_an_error:
        groups = [places] if _can_share_a_simulator(config, places) else [[each] for each in places]
        fleets = [_build_fleet(group, opponents, after_an_error) for group in groups]
        after_an_error.pop_all()
    for fleet in fleets:
        if isinstance(physics := getattr(fleet.simulator, "races", fleet.simulator), EmbeddedSimulator):
            physics.cores = cores
    return Lineup(fleets, cockpit, task, critic_view)


def disturbances_of(config: TrainConfig) -> Disturbances:
    return Disturbances(config.noisy * config.noisy_share, config.randomise, config.action.warmup_brake)


def places_of(config: _Config, files: WorldFiles) -> Iterator[tuple[_Config, World]]:
    """Each of `track_names` in each car: a config that names only that track and car, and its world."""
    rng, count = np.random.default_rng(config.seed), config.track_variants
    for track in config.all_tracks:
        places = [replace(config, track=track, car=car) for car in config.all_cars]
        worlds = [build_world(place, files) for place in places]
        if config.variants_follow_seed and config.is_for_training:
            copies = variants(worlds[0].track, count, rng)
        else:
            copies = [variant(worlds[0].track, number + 1) for number in range(count)]
        for each in (worlds[0].track, *copies):
            yield from ((place, replace(world, track=each)) for place, world in zip(places, worlds, strict=True))


def _can_share_a_simulator(config: TrainConfig, places: Sequence[_Place]) -> bool:
    """A camera and the opponents belong to one track, and a lone car that draws its version of TORCS to one block."""
    is_lone = any(part.num_envs < len(world.cars) for _, world, part in places)
    return config.sim.name == "embedded" and config.field == 1 and not places[0].world.camera and not is_lone


def _build_fleet(places: Sequence[_Place], opponents: Opponents, cleanup: ExitStack) -> Fleet:
    (config, world, part), parts = places[0], [each.part for each in places]
    if config.field > 1:
        races = part.num_envs // config.learners
        traffic = build_traffic(config, world, part.cockpit, opponents, races, recycles=config.is_for_training)
        cleanup.callback(traffic.close)
        return RaceFleet(traffic, parts)
    more = [Outing(each.world.track, each.world.cars, each.part.num_envs) for each in places[1:]]
    simulator = build_simulator(config, world, part.num_envs, part.cockpit.ray_angles, racing=False, more=more)
    cleanup.callback(simulator.close)
    return Fleet(simulator, parts)
