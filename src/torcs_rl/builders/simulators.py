"""The one place that builds a simulator."""

import dataclasses
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from torcs_rl.builders.cameras import build_camera, check_torcs_camera
from torcs_rl.builders.worlds import World
from torcs_rl.config.schema import Shared
from torcs_rl.driver.server_check import ServerCheck
from torcs_rl.sim.base import Simulator
from torcs_rl.sim.embedded.mixed_race import MixedRaceSimulator
from torcs_rl.sim.embedded.races import RaceSimulator
from torcs_rl.sim.embedded.simulator import EmbeddedSimulator, Outing
from torcs_rl.sim.scr import ScrSimulator
from torcs_rl.sim.settings import ScrSettings, TorcsSettings
from torcs_rl.sim.torcs.camera import Picture
from torcs_rl.sim.torcs.program import Program, find_program
from torcs_rl.sim.torcs.simulator import TorcsSimulator
from torcs_rl.task.brief import brief
from torcs_rl.world.car import Car, read_car
from torcs_rl.world.library import car_params, load_track
from torcs_rl.world.params import Section

_CAMERA_RATE = 50  # TORCS's pictures in a second, for a policy


def build_simulator(
    config: Shared,
    world: World,
    num_cars: int,
    ray_angles: Sequence[Any],
    racing: bool,
    field: int = 0,
    picture: Picture | None = None,
    seat_cars: Sequence[Car] = (),
    more: Sequence[Outing] = (),
) -> Simulator:
    """`racing` asks for TORCS's own clock, where there is a choice. A `picture` is for `sim=torcs`.

    With a `field`, so many cars share each race. That is always embedded, and each car may have rays of its own.
    With `seat_cars` there is one race, in which each seat has its own model.
    Only embedded cars that are each alone can have `more` tracks.
    """
    if isinstance(config.sim, TorcsSettings) and not field:
        program = find_program(config.torcs_home)
        names = as_torcs_finds_them(config, world, program)
        if world.camera:
            check_torcs_camera(config.sim, program, names)
            picture = Picture(world.camera.size[0], world.camera.size[1], _CAMERA_RATE, "road")
        return TorcsSimulator(
            config.sim, program, names, world.track, num_cars, ray_angles, picture, bool(world.camera)
        )
    if isinstance(config.sim, ScrSettings) and not field:
        if num_cars != 1:
            raise ValueError(f"An SCR server has one car for each port, so sim=scr needs num_envs=1, not {num_cars}.")
        server_check = ServerCheck(brief(*world), list(ray_angles))
        return ScrSimulator(config.sim, world.track, list(ray_angles), server_check, config.distance_to_start)
    simulator: EmbeddedSimulator
    if seat_cars:
        simulator = MixedRaceSimulator(world.track, seat_cars, ray_angles)
    elif field:
        simulator = RaceSimulator(world.track, world.cars, num_cars // field, field, ray_angles, torcs_clock=racing)
    else:
        simulator = EmbeddedSimulator(world.track, world.cars, num_cars, ray_angles, racing, more)
    if world.camera:
        simulator.camera = build_camera(
            config, world, dataclasses.replace(world.camera, jitter=0) if racing else world.camera
        )
    return simulator


def as_torcs_finds_them(config: Shared, world: World, program: Program) -> tuple[str | Section, str | Section]:
    """The track and the car by name where that gives the same, since only then has the window their models."""
    track, car, home = config.track or "", config.car or "", str(program.install.home)
    if world.files is None:
        return track, car
    own_track: str | Section = world.files.track_params(world.track.name)
    own_car: str | Section = world.files.cars[world.version]
    with suppress(OSError, ValueError):
        if dataclasses.replace(load_track(track, home), grid=world.track.grid).same_as(world.track):
            own_track = track
    with suppress(OSError, ValueError):
        if read_car(car_params(car, home), world.car.physics) == world.car:
            own_car = car
    return own_track, own_car
