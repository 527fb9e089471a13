"""Builds cockpits, tasks and envs from a config."""

import dataclasses
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode

from torcs_rl.config.build_cameras import build_view
from torcs_rl.config.build_simulators import build_simulator
from torcs_rl.config.build_worlds import World
from torcs_rl.config.own_terms import own_terms_in
from torcs_rl.config.reader import plain
from torcs_rl.config.schema import EnvConfig, TrainConfig, Trained
from torcs_rl.driver.actions import action_mapping
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.scr import TICK_S
from torcs_rl.envs.fused.fused_cockpit import FusedCockpit
from torcs_rl.envs.fused.fused_terms import FusedTerms
from torcs_rl.envs.revisited import BrakingEnv
from torcs_rl.envs.vector import TorcsVectorEnv
from torcs_rl.task.brief import brief
from torcs_rl.task.task import Task, TaskSettings
from torcs_rl.world.world_files import WorldFiles


def build_cockpit(config: Trained, world: World, kind: type[Cockpit] = Cockpit) -> Cockpit:
    briefing = brief(world.track, world.car, world.car_name, config.action.highest_shift)
    return kind(config.observation, config.action, briefing, config.picture_size)


def build_batch_cockpit(config: Trained, world: World) -> Cockpit:
    """For many cars. A lone car gets the plain one, which rounds as the exported file does."""
    return build_cockpit(config, world, FusedCockpit)


def check_actions(config: Trained) -> None:
    """For a new run or env. A released checkpoint may have such an action, and must still open."""
    action, mapping = config.action, action_mapping.functions.get(config.action.mapping)
    if action.grid and action.warmup_brake:
        raise ValueError("action.warmup_brake needs continuous actions. Set it to null.")
    if mapping and not action_mapping.is_own(action.mapping):
        with suppress(IndexError):  # it reads the last one
            mapping(np.zeros((1, len(action.initial) - action.shifts))[:, :-1])
            raise ValueError(f"action.initial has more numbers than the mapping {action.mapping} reads.")
        try:
            mapping(np.zeros((1, len(action.initial) - action.shifts)))
        except IndexError:
            raise ValueError(
                f"action.initial has too few numbers for the mapping {action.mapping}{' and a gear' * action.shifts}."
            ) from None


def build_task(config: TrainConfig, world: World, num_cars: int, together: int = 1) -> Task:
    settings = TaskSettings(**{field.name: getattr(config, field.name) for field in dataclasses.fields(TaskSettings)})
    dt = config.action.ticks * TICK_S
    return Task(settings, world.track, world.car, num_cars, dt, config.field, together, FusedTerms)


def build_env(
    config: TrainConfig,
    world: World,
    render_mode: str | None = None,
    autoreset_mode: AutoresetMode = AutoresetMode.SAME_STEP,
) -> TorcsVectorEnv:
    if config.field > 1:
        raise ValueError("build_env is for lone cars. With opponents, use build_race_env, or gymnasium.make.")
    if config.randomise.ranges and config.sim.name != "embedded":
        raise ValueError(f"randomise needs sim=embedded. With sim={config.sim.name} the car is as its file says.")
    cockpit = (build_batch_cockpit if config.num_envs > 1 else build_cockpit)(config, world)
    task = build_task(config, world, config.num_envs)
    simulator = build_simulator(config, world, config.num_envs, cockpit.ray_angles, racing=False)
    kind = partial(BrakingEnv, brake=config.action.warmup_brake) if config.action.warmup_brake else TorcsVectorEnv
    try:
        return kind(simulator, cockpit, task, **env_options(config, world, render_mode, autoreset_mode))
    except ValueError:
        simulator.close()
        raise


def env_options(
    config: TrainConfig, world: World, render_mode: str | None, autoreset_mode: AutoresetMode
) -> dict[str, Any]:
    """The keywords of every kind of `TorcsVectorEnv`."""
    modes = {"render_mode": render_mode, "autoreset_mode": autoreset_mode, "gives_pose": getattr(config, "pose", False)}
    camera, has_view = config.camera, render_mode and config.camera.view
    modes["view"] = build_view(config, world, camera, camera.size, camera.view or "") if has_view else None
    modes["gives_dicts"] = isinstance(config, EnvConfig) and config.observation.camera
    return modes | {"noisy": config.noisy, "randomisation": config.randomise, "critic": config.critic}


def origin_of(config: TrainConfig, files: WorldFiles | None, opponents: dict[str, Any] | None = None) -> dict[str, Any]:
    """What a checkpoint needs beside its policy, to stand alone."""
    keys = plain(config)
    origin = {"config": keys, "own_terms": own_terms_in(keys)} | ({"world": files.as_text()} if files else {})
    return origin | ({"opponents": opponents} if opponents else {})
