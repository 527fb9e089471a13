"""Holds a race between drivers, on the simulator that a config names."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import cast

from torcs_rl.builders.simulators import as_torcs_finds_them, build_simulator
from torcs_rl.builders.worlds import World
from torcs_rl.config.schema import Shared
from torcs_rl.driver.pilot import Driver
from torcs_rl.evaluation.loop import dismiss
from torcs_rl.evaluation.referee import RaceResult, Referee
from torcs_rl.evaluation.venue import Venue
from torcs_rl.sim.embedded.races import MOST_CARS, RaceSimulator
from torcs_rl.sim.server import DEFAULT_RAY_ANGLES
from torcs_rl.sim.settings import TorcsSettings
from torcs_rl.sim.torcs.multi_car import Starter, race_in_torcs
from torcs_rl.sim.torcs.program import find_program
from torcs_rl.sim.torcs.robots import check_robots
from torcs_rl.task.grids import distance_to_start
from torcs_rl.task.rules import GRID_REACH_M, PATIENCE_FOR_OTHERS_S


def check_race(config: Shared, cars: int, robots: Sequence[str] = (), has_cameras: bool = False) -> None:
    if cars > MOST_CARS:
        raise ValueError(f"A race has {MOST_CARS} cars at most, not {cars}.")
    if config.sim.name == "scr":
        raise ValueError("A race needs sim=embedded or sim=torcs. On a server of your own, run exported drivers.")
    if isinstance(config.sim, TorcsSettings):
        if config.sim.window:
            raise ValueError(
                "A race runs headless, so leave sim.window out. To watch it, use race's video=, or report."
            )
        if has_cameras:
            raise ValueError(
                "TORCS gives a picture only to a car that is alone. A race with a camera needs sim=embedded."
            )
        check_robots(find_program(config.torcs_home), robots)
    elif robots:
        raise ValueError(f"robot:{robots[0]} is TORCS's own, so it needs sim=torcs.")


def hold_race(
    config: Shared,
    world: World,
    grid: Sequence[Starter],
    drivers: Sequence[Driver | None],
    laps: int,
    seed: int,
    seats: Sequence[tuple[Shared, World]] = (),
) -> list[RaceResult]:
    """All are in the grid's order. A robot has no driver. `seats` give each its own car, in place of the `world`'s."""
    start = distance_to_start(world.track, config.distance_to_start)
    if not 0 < start <= GRID_REACH_M:
        raise ValueError(
            f"A race starts up to {GRID_REACH_M:g} m before the line, not {start:g}: see distance_to_start=."
        )
    track = replace(world.track, grid=replace(world.track.grid, distance_to_start=start))
    angles = [each.ray_angles or DEFAULT_RAY_ANGLES for each in grid]
    cars = tuple(own.car for _, own in seats) if any(own.car != world.car for _, own in seats) else ()
    on_the_grid = replace(world, track=track, other_cars=())
    simulator = build_simulator(config, on_the_grid, len(grid), angles, True, len(grid), seat_cars=cars)
    venue = Venue(simulator, track, world.car, start, config.noisy, laps, PATIENCE_FOR_OTHERS_S, seat_cars=cars)
    with ExitStack() as leaving:
        for driver in drivers:
            leaving.callback(dismiss, driver)
        referee = Referee(venue, drivers, seed)
        if not isinstance(config.sim, TorcsSettings):
            return referee.run(cast(RaceSimulator, simulator))
        program = find_program(config.torcs_home)
        names = as_torcs_finds_them(config, world, program)
        if cars:
            own_cars = {config.car: as_torcs_finds_them(config, own, program)[1] for config, own in seats}
            grid = [each._replace(car=own_cars[own.car]) for each, (own, _) in zip(grid, seats, strict=True)]
        return referee.adopt(race_in_torcs(program, names, track, grid, laps, referee.answer, config.sim.timeout_s))
