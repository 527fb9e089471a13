"""Rule-based opponents, on one of several lines and at one of many paces."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from torcs_rl.driver.briefing import HUMP_CELL_M, Briefing
from torcs_rl.driver.gearbox import shift
from torcs_rl.driver.racing_line import curvatures_of, fastest_speeds, straightest
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.envs import centre_line
from torcs_rl.envs.centre_line import CentreLine, pose_at
from torcs_rl.envs.opponents import Opponent
from torcs_rl.sim.embedded import maths
from torcs_rl.sim.embedded.body import AIR_DENSITY, WING_LIFT_TO_DRAG
from torcs_rl.sim.embedded.maths import atan2, cos, sin, tanh
from torcs_rl.utils.compiling import compiled_from, inlined
from torcs_rl.world.car import GRAVITY, Car

# The `trackPos` within which each line is as straight as it can be.
_LINES: Sequence[tuple[float, float]] = (
    (-0.75, 0.75),
    (-0.75, 0.75),
    (-0.5, 0.5),
    (0.0, 0.7),
    (-0.7, 0.0),
    (-0.15, 0.15),
)
_WIDEST = _LINES[0][1]
_BRAKING_SHARE = 0.85  # of the grip that it uses in a turn
_SUCTION = 2.0  # of the floor, at its lowest
_SPANS = (8, 6, 4, 3, 2, 1)  # cells
_CREEPING = 0.01  # m/s. At 0, a start would be a launch from the grid
_CRAWLING_KMH = 10.0
_SPINNERS, _SPIN_S = 0.4, 0.8  # this share of the novices begins a stop with full lock and throttle, for so long
_NO_HABITS = np.array([(0.0, 1.0, 0.0, 0.0, 1.0, 0.0)])


class _Figures(NamedTuple):
    """Of a pacer's track and car."""

    cell_m: float
    half_width: float
    wheelbase: float
    steer_lock: float
    wheel_radii: np.ndarray
    throttle_gain: float


class Pacer(Opponent):
    """Drives any number of `cars`. Each draws a line and a pace at its start, and lifts for a car just ahead."""

    _lines = _LINES
    _paces = np.linspace(0.5, 0.8, 4)  # the share of the tyres' grip that it uses
    _throttle_gain = 0.3  # for each m/s that it lacks

    def __init__(self, car: Car, briefing: Briefing, ticks: int, cars: int) -> None:
        super().__init__(cars)
        self._line, self.ticks = CentreLine.of(briefing), ticks
        count = round(briefing.length / HUMP_CELL_M)
        cell_m, half = briefing.length / count, briefing.width / 2
        self._figures = _Figures(cell_m, half, car.wheelbase, car.steer_lock, briefing.wheel_radii, self._throttle_gain)
        places = np.arange(count) * cell_m
        offsets = [straightest(briefing, places, right * half, left * half, _SPANS) for right, left in self._lines]
        self._offsets = np.repeat(offsets, len(self._paces), axis=0)  # (style, cell), like the speeds
        self._speeds = np.concatenate([_speeds(car, briefing, places, each, self._paces) for each in offsets])
        self.memory = {"style": np.zeros(cars, int)}

    def start(self, cars: np.ndarray, rngs: Sequence[np.random.Generator]) -> None:
        self.memory["style"][cars] = [rng.integers(len(self._speeds)) for rng in rngs]

    def drive(self, now: Sensors, before: Sensors, on_track: np.ndarray) -> Controls:
        controls, styles, habits = Controls(len(now)), self.memory["style"], self.memory.get("habits", _NO_HABITS)
        _drive(now.records, styles, habits, self._offsets, self._speeds, self._line, self._figures, controls.records)
        return controls


class Swerver(Pacer):
    """A pacer that changes lanes and brakes for no visible reason, as TORCS's robots do in a pack."""

    # The ranges of its reach in m, its period in s and its phase; then when it first brakes, how often, and for how
    # long, in s. One in three never brakes.
    _habits = np.array([(0.0, 3.5), (4.0, 14.0), (0.0, 1.0), (0.0, 4.0), (10.0, 40.0), (-0.5, 1.0)])

    def __init__(self, car: Car, briefing: Briefing, ticks: int, cars: int) -> None:
        super().__init__(car, briefing, ticks, cars)
        self.memory["habits"] = np.tile(self._habits[:, 1], (cars, 1))

    def start(self, cars: np.ndarray, rngs: Sequence[np.random.Generator]) -> None:
        super().start(cars, rngs)
        self.memory["habits"][cars] = [rng.uniform(*self._habits.T) for rng in rngs]


class Sprinter(Swerver):
    """A swerver as fast as TORCS's robots. They carry little fuel, so they are hard to pass on a straight."""

    factors: Mapping[str, float] = {"mass": 0.87, "grip": 1.25}  # its plain rules need that grip for their pace
    _paces = np.linspace(0.62, 0.86, 4)
    _habits = np.array([(0.0, 2.5), (5.0, 14.0), (0.0, 1.0), (0.0, 8.0), (15.0, 40.0), (-0.6, 0.6)])


class Ace(Pacer):
    """A pacer that keeps to the racing line, and is faster than TORCS's robots. It stands for a rival policy."""

    factors: Mapping[str, float] = {"grip": 1.4}
    _lines, _paces, _throttle_gain = _LINES[:1], np.linspace(0.72, 0.87, 4), 0.6


class Novice(Swerver):
    """As a student's first script: it is slow, weaves, stops in the road, and now and then spins."""

    top_speed, may_stand = 14.0, True
    _paces, _top_speeds = np.linspace(0.25, 0.55, 4), np.array([14.0, 24.0, 36.0, 55.0])  # m/s, for each pace
    _habits = np.array([(0.0, 5.0), (2.0, 12.0), (0.0, 1.0), (0.0, 15.0), (15.0, 40.0), (-14.0, 14.0)])

    def __init__(self, car: Car, briefing: Briefing, ticks: int, cars: int) -> None:
        super().__init__(car, briefing, ticks, cars)
        self._speeds = np.minimum(self._speeds, np.tile(self._top_speeds, len(self._lines))[:, None])

    def drive(self, now: Sensors, before: Sensors, on_track: np.ndarray) -> Controls:
        controls, (_, _, phase, first_s, every_s, for_s) = super().drive(now, before, on_track), self.memory["habits"].T
        is_spinning = ((now.curLapTime - first_s) % every_s < np.minimum(for_s, _SPIN_S)) & (phase < _SPINNERS)
        if len(cars := is_spinning.nonzero()[0]):
            controls.accel[cars], controls.brake[cars] = 1, 0
            controls.steer[cars] = np.sign(phase[cars] - _SPINNERS / 2)
        return controls


class Cruiser(Pacer):
    """Holds a set speed near the middle of the road, and is slower only where a turn demands it. At 0 it is parked."""

    _lines, _paces, _throttle_gain = _LINES[-1:], Pacer._paces[-1:], 0.6

    def __init__(self, speed_kmh: float, car: Car, briefing: Briefing, ticks: int, cars: int) -> None:
        super().__init__(car, briefing, ticks, cars)
        self._speeds, self.top_speed = np.minimum(self._speeds, speed_kmh / 3.6), max(speed_kmh / 3.6, _CREEPING)
        self._is_parked, self.may_stand = not speed_kmh, speed_kmh < _CRAWLING_KMH

    def drive(self, now: Sensors, before: Sensors, on_track: np.ndarray) -> Controls:
        if not self._is_parked:
            return super().drive(now, before, on_track)
        controls = Controls(len(now))
        controls.brake[:] = 1
        return controls


class CruiserDriver:
    """One such car as a `Driver`, for the commands."""

    def __init__(self, speed_kmh: float, car: Car, briefing: Briefing) -> None:
        self._cruiser, self._shift_points = Cruiser(speed_kmh, car, briefing, 1, 1), briefing.shift_points

    def reset(self) -> None:
        """It remembers nothing."""

    def answer(self, sensors: Sensors, missed_ticks: int = 0) -> Controls:
        controls = self._cruiser.drive(sensors, sensors, np.ones(1, bool))
        controls.gear[0], controls.clutch[0] = shift(
            self._shift_points, sensors.gear[0], sensors.rpm[0], sensors.speedX[0]
        )
        return controls


@compiled_from(centre_line.__file__, maths.__file__)
def _drive(
    sensors: np.ndarray,
    styles: np.ndarray,
    habits: np.ndarray,
    offsets: np.ndarray,
    speeds: np.ndarray,
    line: CentreLine,
    figures: _Figures,
    controls: np.ndarray,
) -> None:
    """`habits` has a row for each car, or one for all."""
    for car in range(min(len(sensors), len(styles))):
        now, speed, own = sensors[car], sensors[car].speedX / 3.6, habits[car % len(habits)]
        reach_m, period_s, phase, first_s, every_s, for_s = own[0], own[1], own[2], own[3], own[4], own[5]
        mark, widest = now.distFromStart + 5 + 0.25 * abs(speed), _WIDEST * figures.half_width
        swerve = reach_m * tanh(3 * sin(2 * math.pi * (now.curLapTime / period_s + phase)))
        offset = min(max(_round_the_lap(offsets[styles[car]], mark / figures.cell_m) + swerve, -widest), widest)
        controls[car].steer = _pure_pursuit(now, line, figures, mark, offset)
        wanted = _round_the_lap(speeds[styles[car]], (now.distFromStart + 0.15 * speed) / figures.cell_m)
        _work_pedals(now, figures, 0.0 if (now.curLapTime - first_s) % every_s < for_s else wanted, controls[car])


@inlined
def _round_the_lap(table: np.ndarray, cells: float) -> float:
    cell = math.floor(cells)
    first, second = table[cell % len(table)], table[(cell + 1) % len(table)]
    return first + (second - first) * (cells - cell)


@inlined
def _pure_pursuit(now: Any, line: CentreLine, figures: _Figures, mark: float, offset: float) -> float:
    """The `steer` that leads to a point so far beside the centre line."""
    (here, direction), (there, its_direction) = pose_at(line, np.float64(now.distFromStart)), pose_at(line, mark)
    way = there + 1j * offset * its_direction - here - 1j * now.trackPos * figures.half_width * direction
    seen = way * direction.conjugate() * complex(cos(now.angle), sin(now.angle))
    wheel_angle = atan2(2 * figures.wheelbase * seen.imag, seen.real**2 + seen.imag**2)
    return min(max(wheel_angle * (1 + now.speedX / 360) / figures.steer_lock, -1), 1)


@inlined
def _work_pedals(now: Any, figures: _Figures, wanted: float, controls: Any) -> None:
    speed, least_slip, most_slip = now.speedX / 3.6, math.inf, -math.inf
    if speed > 10 and min(now.opponents[17], now.opponents[18]) < 5.5 + 0.15 * speed:  # the sectors about the nose
        wanted = min(wanted, speed - 1)
    for wheel in range(4):
        slip = now.wheelSpinVel[wheel] * figures.wheel_radii[wheel] - speed
        least_slip, most_slip = min(least_slip, slip), max(most_slip, slip)
    pedal = figures.throttle_gain * (wanted - speed)
    controls.accel = min(max(min(pedal, 3 - most_slip / (1 + speed / 20) - abs(now.speedY) / 4), 0), 1)
    controls.brake = min(max(min(-pedal, 1 + least_slip / (2 + speed / 8)), 0), 0.2 + speed / 130)


def _speeds(car: Car, briefing: Briefing, places: np.ndarray, offsets: np.ndarray, paces: np.ndarray) -> np.ndarray:
    """(pace, cell), in m/s. Wings and dips add to the load on the tyres, and crests take from it."""
    wings = sum(AIR_DENSITY * WING_LIFT_TO_DRAG * axle.wing_area * np.sin(axle.wing_angle) for axle in car.axles)
    floor = _SUCTION * sum(axle.ground_effect for axle in car.axles)
    humps = briefing.humps.take((places / HUMP_CELL_M).astype(int), mode="clip") / (2 * HUMP_CELL_M)
    load = (wings + floor) / (car.mass + car.fuel) + np.minimum(humps, 0)  # m/s² for each (m/s)²
    grip = np.outer(paces, car.wheels[0].tyre.friction * briefing.of_segment_at(briefing.segment_frictions, places))
    most = 2 * GRAVITY / np.maximum(humps, 1e-6)  # or it bottoms out
    return fastest_speeds(curvatures_of(briefing, places, offsets), grip, load, most, _BRAKING_SHARE * places[1])
