"""Builds simulators and envs from a config."""

import dataclasses
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeVar

from torcs_rl.config.compose import Config, compose
from torcs_rl.config.own_terms import DEFAULT_TERMS_FILE as DEFAULT_TERMS_FILE
from torcs_rl.config.own_terms import load_own_terms as load_own_terms
from torcs_rl.config.worlds import World as World
from torcs_rl.config.worlds import build_world as build_world
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.scrutineer import Scrutineer
from torcs_rl.driver.signals import TICK_S
from torcs_rl.env import TorcsEnv, TorcsVectorEnv
from torcs_rl.evaluation import Venue
from torcs_rl.sim.base import Simulator
from torcs_rl.sim.embedded.simulator import EmbeddedSimulator
from torcs_rl.sim.scr import ScrSettings, ScrSimulator
from torcs_rl.sim.torcs.program import find_program
from torcs_rl.sim.torcs.simulator import TorcsSettings, TorcsSimulator
from torcs_rl.task.briefing import brief
from torcs_rl.task.task import Task, TaskSettings, distance_to_start
from torcs_rl.world.car import read_car
from torcs_rl.world.library import car_params, load_track
from torcs_rl.world.params import Section

_Settings = TypeVar("_Settings")


def build_cockpit(config: Config, world: World) -> Cockpit:
    return Cockpit(config["observation"], config["action"], brief(*world))


def build_simulator(
    config: Config, world: World, num_cars: int, ray_angles: Sequence[float], racing: bool
) -> Simulator:
    """`racing` asks for TORCS's own clock, where there is a choice."""
    name = config["sim"]["name"]
    settings = {key: value for key, value in config["sim"].items() if key != "name"}
    if name == "embedded":
        return EmbeddedSimulator(world.track, world.cars, num_cars, ray_angles, torcs_clock=racing)
    if name == "torcs":
        program = find_program(config["torcs_home"])
        names = _as_torcs_finds_them(config, world, str(program.install.home))
        return TorcsSimulator(typed(TorcsSettings, settings, "sim"), program, names, world.track, num_cars, ray_angles)
    if num_cars != 1:
        raise ValueError(f"An SCR server has one car for each port, so sim=scr needs num_envs=1, not {num_cars}.")
    scrutineer = Scrutineer(brief(*world), list(ray_angles))
    return ScrSimulator(
        typed(ScrSettings, settings, "sim"), world.track, list(ray_angles), scrutineer, config["distance_to_start"]
    )


def _as_torcs_finds_them(config: Config, world: World, home: str) -> tuple[str | Section, str | Section]:
    """The track and the car by name where that gives the same, since only then has the window their models."""
    track, car = config["track"], config["car"]
    if world.files is None:
        return track, car
    own_track, own_car = world.files.tracks[world.track.name], world.files.cars[world.version]
    with suppress(OSError, ValueError):
        if dataclasses.replace(load_track(track, home), grid=world.track.grid).same_as(world.track):
            own_track = track
    with suppress(OSError, ValueError):
        if read_car(car_params(car, home), world.car.physics) == world.car:
            own_car = car
    return own_track, own_car


def typed(kind: type[_Settings], settings: dict[str, Any], section: str) -> _Settings:
    known = [field.name for field in dataclasses.fields(kind)]  # type: ignore[arg-type]
    for key in settings:
        if key not in known:
            raise ValueError(f"{section}.{key} does not apply here. The keys are: {', '.join(known)}.")
    return kind(**settings)


def build_venue(config: Config, world: World, ray_angles: Sequence[float], simulator: Simulator | None = None) -> Venue:
    start = distance_to_start(world.track, config["distance_to_start"])
    simulator = simulator or build_simulator(config, world, 1, ray_angles, racing=True)
    return Venue(simulator, world.track, world.car, start, config.get("noisy", False))


def build_task(config: Config, world: World, num_cars: int) -> Task:
    settings = TaskSettings(**{field.name: config[field.name] for field in dataclasses.fields(TaskSettings)})
    return Task(settings, world.track, world.car, num_cars, config["action"]["ticks"] * TICK_S)


def build_env(config: Config, world: World, render_mode: str | None = None) -> TorcsVectorEnv:
    cockpit, task = build_cockpit(config, world), build_task(config, world, config["num_envs"])
    simulator = build_simulator(config, world, config["num_envs"], cockpit.ray_angles, racing=False)
    try:
        return TorcsVectorEnv(simulator, cockpit, task, render_mode, config["noisy"])
    except ValueError:
        simulator.close()
        raise


def make_vector_env(
    num_envs: int = 1, overrides: Sequence[str] = (), render_mode: str | None = None, **keys: Any
) -> TorcsVectorEnv:
    """Gymnasium's entry point. Keywords are keys of `train`, and `overrides` are written as on its command line."""
    given = [f"{key}={value}" for key, value in keys.items() if value is not None]
    config = compose("train", [*given, *overrides, f"num_envs={num_envs}"])
    if config["tracks"]:
        raise ValueError("An env has one track, so tracks= is for train only. Make an env for each track=.")
    load_own_terms(config)
    return build_env(config, build_world(config), render_mode)


def make_env(**keys: Any) -> TorcsEnv:
    return TorcsEnv(make_vector_env(1, **keys))


# Gymnasium looks here for the render modes, before it makes an env.
make_env.metadata = TorcsEnv.metadata  # type: ignore[attr-defined]
