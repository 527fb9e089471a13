"""Builds cockpits and tasks."""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import Any

from torcs_rl.builders.worlds import World
from torcs_rl.config.schema import TrainConfig, Trained
from torcs_rl.driver.briefing import Briefing
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.scr import TICK_S
from torcs_rl.envs.fused.fused_cockpit import FusedCockpit
from torcs_rl.envs.fused.fused_terms import FusedTerms
from torcs_rl.task.brief import brief
from torcs_rl.task.course import Course, TaskSettings
from torcs_rl.task.grids import is_moved_in
from torcs_rl.task.task import Task
from torcs_rl.world.library import name_of, split_variant
from torcs_rl.world.world_files import WorldFiles


def build_cockpit(config: Trained, world: World) -> Cockpit:
    briefing = brief(world.track, world.car, world.car_name, config.action.highest_shift)
    return Cockpit(config.observation, config.action, briefing, config.picture_size)


def cockpit_of_an_env(config: TrainConfig, plain: Cockpit, more: Sequence[Briefing] = ()) -> Cockpit:
    """A lone car keeps the plain one, which rounds as the exported file does."""
    return FusedCockpit.like(plain, more) if config.num_envs > 1 or config.field > 1 else plain


def build_course(config: TrainConfig, world: World, cars: slice) -> Course:
    keys = {field.name: getattr(config, field.name) for field in dataclasses.fields(TaskSettings)}
    settings = dataclasses.replace(TaskSettings(**keys), spawn=spawn_of(config, world.files, config.track or ""))
    return Course(settings, world.track, world.car, cars)


def task_over(config: TrainConfig, courses: Sequence[Course], together: int = 1) -> Task:
    return Task(courses, config.action.ticks * TICK_S, config.laps, config.field, together, FusedTerms)


def build_task(config: TrainConfig, world: World, num_cars: int) -> Task:
    """On one track."""
    return task_over(config, [build_course(config, world, slice(0, num_cars))])


def spawn_of(config: TrainConfig, files: WorldFiles | None, track: str) -> Mapping[str, Any]:
    """A grid that the user has moved, in the file or by a key, is where all episodes start."""
    params = files.tracks.get(name_of(split_variant(track)[0])) if files else None
    is_moved = config.distance_to_start is not None or (params is not None and is_moved_in(params))
    return {"grid": {"weight": 1.0}} if config.spawns_on_moved_grid and is_moved else config.spawn
