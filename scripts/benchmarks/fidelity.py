"""The embedded simulator against real TORCS, where the recordings of the tests do not reach."""

from collections.abc import Callable
from contextlib import closing

import numpy as np

from torcs_rl.builders.simulators import build_simulator
from torcs_rl.builders.worlds import build_world
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import ServeConfig
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.venue import Venue
from torcs_rl.sim.server import DEFAULT_RAY_ANGLES
from torcs_rl.sim.torcs.program import find_program
from torcs_rl.task.brief import shift_points

_TRACKS = ("aalborg", "alpine-1", "e-track-3", "forza", "g-track-2", "wheel-1")
_CARS = ("car1-ow1", "car1-trb1", "car5-trb1", "car1-stock1", "p406")
_HALF_A_SECOND = 24  # ticks


def _both(overrides: list[str], home: str, steer_at: Callable[[int], float], ticks: int) -> list[Sensors]:
    """The ticks of a launch at full throttle, on the embedded simulator and on TORCS."""
    records = []
    for sim in ("embedded", "torcs"):
        config = read_config(
            ServeConfig, [*overrides, f"sim={sim}", f"torcs_home={find_program(home or None).install.home}"]
        )
        world = build_world(config)
        rule, controls = shift_points(world.car), Controls(1)
        with closing(build_simulator(config, world, 1, DEFAULT_RAY_ANGLES, racing=True)) as simulator:
            start = config.distance_to_start or world.track.grid.distance_to_start
            rows = [simulator.reset(np.arange(1), Venue(simulator, world.track, world.car, start).spawn, rule).rows]
            for tick in range(ticks):
                controls.accel[:], controls.steer[:] = 1, steer_at(tick)
                rows.append(simulator.advance(controls, 1, rule).rows)
        records.append(Sensors(np.concatenate(rows)))
    return records


def _spread(label: str, errors: list[float]) -> None:
    median, p90, worst = np.percentile(errors, [50, 90, 100])
    print(f"{label}: median {median:.2f}, 90th percentile {p90:.2f}, worst {worst:.2f}, of {len(errors)}")


def standstill(torcs_home: str = "") -> None:
    """The first 2 s of a launch, from grids and in cars to which the standstill rule was not fitted."""
    places = [f"track={track}" for track in _TRACKS] + [f"distance_to_start={metres}" for metres in (150, 1000, 2800)]
    everywhere = []
    for car in _CARS:
        launches = (_both([place, f"car={car}"], torcs_home, lambda _tick: 0.0, 96) for place in places)
        errors = [np.abs(ours.speedX - theirs.speedX).max() for ours, theirs in launches]
        _spread(f"{car}, largest error in km/h", errors)
        everywhere += errors
    _spread("all", everywhere)
    print(f"within 1 km/h: {np.mean(np.array(everywhere) <= 1):.0%}")


def contacts(torcs_home: str = "") -> None:
    """The half second after the first contact, in launches that turn into a barrier or a wall."""
    speeds, damages = [], []
    for track in ("corkscrew", *_TRACKS):
        for car, steer in (("car1-trb1", 0.1), ("car1-trb1", -0.2), ("car1-ow1", -0.1), ("p406", 0.2)):
            ours, theirs = _both(
                [f"track={track}", f"car={car}"], torcs_home, lambda tick, to=steer: to * (tick > 90), 450
            )
            first = np.argmax(theirs.damage > 0)
            if first and abs(ours.speedX - theirs.speedX)[: first - 2].max() <= 1:  # or the launch would be judged
                after = slice(first + 2, first + _HALF_A_SECOND)  # an impact may fall just either side of a tick
                speeds.append(np.abs(ours.speedX - theirs.speedX)[after].max())
                damages.append(100 * abs(ours.damage[after][-1] / theirs.damage[after][-1] - 1))
    _spread("largest error in km/h", speeds)
    _spread("error in damage, %", damages)
