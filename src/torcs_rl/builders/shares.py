"""Divides an env's cars among its tracks and car models, and builds a part for each pair."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from typing import TypeVar

import numpy as np

from torcs_rl.builders.cameras import build_view
from torcs_rl.builders.cockpits import build_batch_cockpit, build_cockpit, build_task
from torcs_rl.builders.rivals import Opponents, build_traffic
from torcs_rl.builders.simulators import build_simulator
from torcs_rl.builders.worlds import World, build_world
from torcs_rl.config.schema import TrainConfig
from torcs_rl.envs.core import Disturbances
from torcs_rl.envs.parts import Part, RacePart
from torcs_rl.sim.base import Simulator
from torcs_rl.world.variants import variant, variants
from torcs_rl.world.world_files import WorldFiles

_Config = TypeVar("_Config", bound=TrainConfig)


def build_parts(config: TrainConfig, files: WorldFiles, opponents: Opponents, renders: bool = False) -> list[Part]:
    """In training, opponents and learners rejoin their races. In a user's own env they do not."""
    count, races = len(config.track_names) * len(config.all_cars), config.num_envs // config.learners
    if config.num_envs % config.learners:
        raise ValueError(f"num_envs counts the learners, so it must be a multiple of learners={config.learners}.")
    if races < count:
        raise ValueError(
            f"Each of the {count} tracks{' and car models' * bool(config.car_models)} needs its own cars, "
            f"so num_envs must be {count * config.learners} or more{', on every rank' * config.is_for_training}."
        )
    parts: list[Part] = []
    with ExitStack() as after_an_error:
        for index, (place, world) in enumerate(places_of(config, files)):
            cars = len(range(index, races, count)) * config.learners
            share = replace(place, num_envs=cars, total_steps=max(config.total_steps * cars // config.num_envs, 1))
            first = parts[-1].cars.stop if parts else 0
            parts.append(_build_part(share, world, opponents, first, renders, after_an_error))
        after_an_error.pop_all()
    return parts


def disturbances_of(config: TrainConfig) -> Disturbances:
    return Disturbances(config.noisy, config.randomise, config.action.warmup_brake)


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


def _build_part(
    config: TrainConfig, world: World, opponents: Opponents, first: int, renders: bool, cleanup: ExitStack
) -> Part:
    cars, is_race, rejoins = config.num_envs, config.field > 1, config.is_for_training
    cockpit = (build_batch_cockpit if cars > 1 or is_race else build_cockpit)(config, world)
    task = build_task(config, world, cars, config.learners if rejoins else 1)
    camera = config.camera
    view = build_view(config, world, camera, camera.size, camera.view) if renders and camera.view else None
    simulator: Simulator
    if is_race:
        simulator = build_traffic(config, world, cockpit, opponents, cars // config.learners, rejoins)
    else:
        simulator = build_simulator(config, world, cars, cockpit.ray_angles, racing=False)
    cleanup.callback(simulator.close)
    return (RacePart if is_race else Part)(simulator, cockpit, task, config.critic, first, view)
