"""Builds envs in which cars race each other, and their opponents."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, cast

import numpy as np
from gymnasium.vector import AutoresetMode

from torcs_rl.config.build_envs import build_batch_cockpit, build_task, env_options
from torcs_rl.config.build_simulators import build_simulator
from torcs_rl.config.build_worlds import World
from torcs_rl.config.find import find_checkpoint
from torcs_rl.config.reader import read
from torcs_rl.config.schema import TrainConfig, Trained
from torcs_rl.driver.policy_data import read_policy
from torcs_rl.envs.opponents import BUILT_IN, PACER, PAST_SELF, SPRINTER, SWERVER, Opponent, PastSelves, PolicyOpponent
from torcs_rl.envs.pacer import Pacer, Sprinter, Swerver
from torcs_rl.envs.race_vector import RaceVectorEnv
from torcs_rl.envs.traffic import Traffic
from torcs_rl.sim.embedded.races import MOST_CARS, RaceSimulator

Makers = Mapping[str, Callable[[int], Opponent]]  # by name, each for so many cars


def build_traffic(config: TrainConfig, world: World, races: int, makers: Makers, recycles: bool = False) -> Traffic:
    """`makers` are for the opponents that are checkpoints."""
    if config.sim.name != "embedded":
        raise ValueError("opponents= and learners= need sim=embedded. On real TORCS, the command race has other cars.")
    if config.field > MOST_CARS:
        raise ValueError(f"A race has {MOST_CARS} cars at most, and the learners and opponents= make {config.field}.")
    cockpit = build_batch_cockpit(config, world)
    built_in: Makers = {
        PACER: partial(Pacer, world.car, cockpit.briefing),
        SWERVER: partial(Swerver, world.car, cockpit.briefing),
        SPRINTER: partial(Sprinter, world.car, cockpit.briefing),
        PAST_SELF: partial(PastSelves, cockpit),
    }
    simulator = build_simulator(config, world, races * config.field, cockpit.ray_angles, False, config.field)
    return Traffic(cast(RaceSimulator, simulator), world.track, config.seats, {**built_in, **makers}, recycles)


def check_learners(config: TrainConfig) -> None:
    if config.num_envs % config.learners:
        raise ValueError(f"num_envs counts the learners, so it must be a multiple of learners={config.learners}.")


def build_race_env(
    config: TrainConfig,
    world: World,
    makers: Makers,
    render_mode: str | None = None,
    autoreset_mode: AutoresetMode = AutoresetMode.SAME_STEP,
    for_training: bool = False,
) -> RaceVectorEnv:
    """For training, opponents and learners rejoin their races."""
    check_learners(config)
    if config.action.warmup_brake:
        raise ValueError("action.warmup_brake is for a car alone. Set it to null.")
    if config.action.shifts or config.action.grid:
        raise ValueError("action=gears and action=discrete are for a car alone. Leave the opponents out.")
    if PAST_SELF in config.seats and not (for_training and config.agent.network == "perceptron" and not world.camera):
        raise ValueError(f"The opponent {PAST_SELF} is for train, with agent.network=perceptron and no camera.")
    traffic = build_traffic(config, world, config.num_envs // config.learners, makers, for_training)
    task = build_task(config, world, config.num_envs, config.learners if for_training else 1)
    cockpit = build_batch_cockpit(config, world)
    return RaceVectorEnv(traffic, cockpit, task, **env_options(config, world, render_mode, autoreset_mode))


def read_opponents(config: TrainConfig) -> dict[str, dict[str, Any]]:
    """Those of `opponents=` that are checkpoints, as plain data. A run keeps them, so that it stands alone."""
    names = [name for name in dict.fromkeys(config.seats) if name not in BUILT_IN]
    try:
        checkpoints = {name: find_checkpoint(name) for name in names}
    except (ValueError, FileNotFoundError) as error:
        raise ValueError(f"opponents= takes {', '.join(BUILT_IN)} and checkpoints. {error}") from None
    return {name: {key: each[key] for key in ("config", "policy")} for name, each in checkpoints.items()}


def opponent_makers(held: Mapping[str, Mapping[str, Any]], config: TrainConfig, world: World) -> Makers:
    makers: dict[str, Callable[[int], Opponent]] = {}
    for name, checkpoint in held.items():
        trained, policy = read(Trained, checkpoint["config"]), read_policy(checkpoint["policy"])
        if trained.env_id or trained.action.ticks != config.action.ticks:
            raise ValueError(f"The opponent {name} must be a racing policy with action.ticks={config.action.ticks}.")
        cockpit = build_batch_cockpit(trained, world)
        if cockpit.ray_angles != list(config.observation.ray_angles):
            raise ValueError(f"The opponent {name} needs its own observation.ray_angles, and all cars share those.")
        if trained.observation.camera:
            raise ValueError(f"The opponent {name} needs a camera, so it can only drive in `race`.")
        if trained.action.shifts:
            raise ValueError(f"The opponent {name} works its own gears, so it can only drive in `race`.")
        if policy.step(np.zeros((1, cockpit.observation_size), np.float32), None)[1] is not None:
            raise ValueError(f"The opponent {name} has a memory or stacks frames, so it can only drive in `race`.")
        makers[name] = partial(PolicyOpponent, cockpit, policy)
    return makers
