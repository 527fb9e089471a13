"""Builds cockpits and tasks."""

import dataclasses

from torcs_rl.builders.worlds import World
from torcs_rl.config.schema import TrainConfig, Trained
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.scr import TICK_S
from torcs_rl.envs.fused.fused_cockpit import FusedCockpit
from torcs_rl.envs.fused.fused_terms import FusedTerms
from torcs_rl.task.brief import brief
from torcs_rl.task.task import Task, TaskSettings


def build_cockpit(config: Trained, world: World, kind: type[Cockpit] = Cockpit) -> Cockpit:
    briefing = brief(world.track, world.car, world.car_name, config.action.highest_shift)
    return kind(config.observation, config.action, briefing, config.picture_size)


def build_batch_cockpit(config: Trained, world: World) -> Cockpit:
    """For many cars. A lone car gets the plain one, which rounds as the exported file does."""
    return build_cockpit(config, world, FusedCockpit)


def build_task(config: TrainConfig, world: World, num_cars: int, together: int = 1) -> Task:
    settings = TaskSettings(**{field.name: getattr(config, field.name) for field in dataclasses.fields(TaskSettings)})
    dt = config.action.ticks * TICK_S
    return Task(settings, world.track, world.car, num_cars, dt, config.field, together, FusedTerms)
