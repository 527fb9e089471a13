"""Builds simulators and envs from a config."""

import dataclasses
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from gymnasium.vector import AutoresetMode

from torcs_rl.config.build_worlds import World
from torcs_rl.config.own_terms import own_terms_in
from torcs_rl.config.reader import plain
from torcs_rl.config.schema import Shared, TrainConfig, Trained
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.server_check import ServerCheck
from torcs_rl.driver.signals import TICK_S
from torcs_rl.envs.revisited import BrakingEnv
from torcs_rl.envs.vector import TorcsVectorEnv
from torcs_rl.evaluation.lap import Venue
from torcs_rl.sim.base import Simulator
from torcs_rl.sim.embedded.lookups import CompiledBriefing
from torcs_rl.sim.embedded.simulator import EmbeddedSimulator
from torcs_rl.sim.scr import ScrSimulator
from torcs_rl.sim.settings import ScrSettings, TorcsSettings
from torcs_rl.sim.torcs.program import Program, find_program
from torcs_rl.sim.torcs.simulator import TorcsSimulator
from torcs_rl.task.brief import brief
from torcs_rl.task.task import Task, TaskSettings, distance_to_start
from torcs_rl.world.car import read_car
from torcs_rl.world.library import car_params, load_track
from torcs_rl.world.params import Section
from torcs_rl.world.world_files import WorldFiles


def build_cockpit(config: Trained, world: World) -> Cockpit:
    return Cockpit(
        config.observation, config.action, brief(world.track, world.car, world.car_name, config.action.highest_shift)
    )


def build_batch_cockpit(config: Trained, world: World) -> Cockpit:
    """For many cars, with compiled look-ups."""
    briefing = brief(world.track, world.car, world.car_name, config.action.highest_shift)
    return Cockpit(config.observation, config.action, CompiledBriefing(**dataclasses.asdict(briefing)))


def build_simulator(
    config: Shared, world: World, num_cars: int, ray_angles: Sequence[float], racing: bool
) -> Simulator:
    """`racing` asks for TORCS's own clock, where there is a choice."""
    if isinstance(config.sim, TorcsSettings):
        program = find_program(config.torcs_home)
        names = as_torcs_finds_them(config, world, program)
        return TorcsSimulator(config.sim, program, names, world.track, num_cars, ray_angles)
    if isinstance(config.sim, ScrSettings):
        if num_cars != 1:
            raise ValueError(f"An SCR server has one car for each port, so sim=scr needs num_envs=1, not {num_cars}.")
        server_check = ServerCheck(brief(*world), list(ray_angles))
        return ScrSimulator(config.sim, world.track, list(ray_angles), server_check, config.distance_to_start)
    return EmbeddedSimulator(world.track, world.cars, num_cars, ray_angles, torcs_clock=racing)


def as_torcs_finds_them(config: Shared, world: World, program: Program) -> tuple[str | Section, str | Section]:
    """The track and the car by name where that gives the same, since only then has the window their models."""
    track, car, home = config.track or "", config.car or "", str(program.install.home)
    if world.files is None:
        return track, car
    own_track: str | Section = world.files.tracks[world.track.name]
    own_car: str | Section = world.files.cars[world.version]
    with suppress(OSError, ValueError):
        if dataclasses.replace(load_track(track, home), grid=world.track.grid).same_as(world.track):
            own_track = track
    with suppress(OSError, ValueError):
        if read_car(car_params(car, home), world.car.physics) == world.car:
            own_car = car
    return own_track, own_car


def build_venue(config: Shared, world: World, ray_angles: Sequence[float], simulator: Simulator | None = None) -> Venue:
    start = distance_to_start(world.track, config.distance_to_start)
    simulator = simulator or build_simulator(config, world, 1, ray_angles, racing=True)
    return Venue(simulator, world.track, world.car, start, config.noisy)


def build_task(config: TrainConfig, world: World, num_cars: int, together: int = 1) -> Task:
    settings = TaskSettings(**{field.name: getattr(config, field.name) for field in dataclasses.fields(TaskSettings)})
    return Task(settings, world.track, world.car, num_cars, config.action.ticks * TICK_S, config.field, together)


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
    cockpit, task = build_batch_cockpit(config, world), build_task(config, world, config.num_envs)
    simulator = build_simulator(config, world, config.num_envs, cockpit.ray_angles, racing=False)
    kind = partial(BrakingEnv, brake=config.action.warmup_brake) if config.action.warmup_brake else TorcsVectorEnv
    try:
        return kind(simulator, cockpit, task, render_mode, config.noisy, config.randomise, autoreset_mode)
    except ValueError:
        simulator.close()
        raise


def origin_of(config: TrainConfig, files: WorldFiles | None, opponents: dict[str, Any] | None = None) -> dict[str, Any]:
    """What a checkpoint needs beside its policy, to stand alone."""
    keys = plain(config)
    origin = {"config": keys, "own_terms": own_terms_in(keys)} | ({"world": files.as_text()} if files else {})
    return origin | ({"opponents": opponents} if opponents else {})
