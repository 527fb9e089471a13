"""Builds cockpits and tasks."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from torcs_rl.builders.worlds import World
from torcs_rl.config.schema import TrainConfig, Trained
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.scr import TICK_S
from torcs_rl.envs.fused.fused_cockpit import FusedCockpit
from torcs_rl.envs.fused.fused_terms import FusedTerms
from torcs_rl.task.brief import brief
from torcs_rl.task.grids import is_moved_in
from torcs_rl.task.task import Task, TaskSettings
from torcs_rl.world.library import name_of, split_variant
from torcs_rl.world.world_files import WorldFiles


def build_cockpit(config: Trained, world: World, kind: type[Cockpit] = Cockpit) -> Cockpit:
    briefing = brief(world.track, world.car, world.car_name, config.action.highest_shift)
    return kind(config.observation, config.action, briefing, config.picture_size)


def build_batch_cockpit(config: Trained, world: World) -> Cockpit:
    """For many cars. A lone car gets the plain one, which rounds as the exported file does."""
    return build_cockpit(config, world, FusedCockpit)


def build_task(config: TrainConfig, world: World, num_cars: int, together: int = 1) -> Task:
    keys = {field.name: getattr(config, field.name) for field in dataclasses.fields(TaskSettings)}
    settings = dataclasses.replace(TaskSettings(**keys), spawn=spawn_of(config, world.files, config.track or ""))
    dt = config.action.ticks * TICK_S
    return Task(settings, world.track, world.car, num_cars, dt, config.field, together, FusedTerms)


def spawn_of(config: TrainConfig, files: WorldFiles | None, track: str) -> Mapping[str, Any]:
    """A grid that the user has moved, in the file or by a key, is where all episodes start."""
    params = files.tracks.get(name_of(split_variant(track)[0])) if files else None
    is_moved = config.distance_to_start is not None or (params is not None and is_moved_in(params))
    return {"grid": {"weight": 1.0}} if config.spawns_on_moved_grid and is_moved else config.spawn
