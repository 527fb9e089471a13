"""Rule-based opponents, on one of several lines and at one of many paces."""

from collections.abc import Mapping, Sequence

import numpy as np

from torcs_rl.driver.briefing import HUMP_CELL_M, Briefing
from torcs_rl.driver.gearbox import shift
from torcs_rl.driver.racing_line import curvatures_of, fastest_speeds, straightest
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.envs.opponents import Opponent
from torcs_rl.sim.embedded.body import AIR_DENSITY, WING_LIFT_TO_DRAG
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
_BRAKING_SHARE = 0.85  # of the grip that it uses in a turn
_SUCTION = 2.0  # of the floor, at its lowest
_SPANS = (8, 6, 4, 3, 2, 1)  # cells
_CREEPING = 0.01  # m/s. At 0, a start would be a launch from the grid
_AHEAD = slice(17, 19)  # of `opponents`


class Pacer(Opponent):
    """Drives any number of `cars`. Each draws a line and a pace at its start, and lifts for a car just ahead."""

    _lines = _LINES
    _paces = np.linspace(0.5, 0.8, 4)  # the share of the tyres' grip that it uses
    _throttle_gain = 0.3  # for each m/s that it lacks

    def __init__(self, car: Car, briefing: Briefing, ticks: int, cars: int) -> None:
        super().__init__(cars)
        self._car, self._briefing, self.ticks = car, briefing, ticks
        count = round(briefing.length / HUMP_CELL_M)
        self._cell_m = briefing.length / count
        places, half = np.arange(count) * self._cell_m, briefing.width / 2
        offsets = [straightest(briefing, places, right * half, left * half, _SPANS) for right, left in self._lines]
        self._offsets = np.repeat(offsets, len(self._paces), axis=0)  # (style, cell), like the speeds
        self._speeds = np.concatenate([_speeds(car, briefing, places, each, self._paces) for each in offsets])
        self.memory = {"style": np.zeros(cars, int)}

    def start(self, cars: np.ndarray, rngs: Sequence[np.random.Generator]) -> None:
        self.memory["style"][cars] = [rng.integers(len(self._speeds)) for rng in rngs]

    def drive(self, now: Sensors, before: Sensors, on_track: np.ndarray) -> Controls:
        briefing, speed, controls = self._briefing, now.speedX / 3.6, Controls(len(now))
        marks = np.array([now.distFromStart, now.distFromStart + 5 + 0.25 * np.abs(speed)])
        headings = briefing.direction_at(marks)
        offsets = np.array([now.trackPos * (briefing.width / 2), self._offset(now, marks[1])])
        own, target = briefing.point_at(marks) + 1j * offsets * np.exp(1j * headings)
        seen = (target - own) * np.exp(-1j * (headings[0] - now.angle))
        wheel_angle = np.arctan(2 * self._car.wheelbase * seen.imag / np.abs(seen) ** 2)  # pure pursuit
        controls.steer[:] = np.clip(wheel_angle * (1 + speed / 100) / self._car.steer_lock, -1, 1)

        wanted = self._speed(now, now.distFromStart + 0.15 * speed)
        is_close = now.opponents[:, _AHEAD].min(axis=1) < 5.5 + 0.15 * speed
        pedal = self._throttle_gain * (np.where(is_close & (speed > 10), np.minimum(wanted, speed - 1), wanted) - speed)
        sliding = np.abs(now.speedY) / 4
        slips = now.wheelSpinVel * briefing.wheel_radii - speed[:, None]
        controls.accel[:] = np.clip(np.minimum(pedal, 3 - slips.max(axis=1) / (1 + speed / 20) - sliding), 0, 1)
        controls.brake[:] = np.clip(np.minimum(-pedal, 1 + slips.min(axis=1) / (2 + speed / 8)), 0, 0.2 + speed / 130)
        return controls

    def _offset(self, now: Sensors, places: np.ndarray) -> np.ndarray:
        return self._at(self._offsets, places)

    def _speed(self, now: Sensors, places: np.ndarray) -> np.ndarray:
        return self._at(self._speeds, places)

    def _at(self, table: np.ndarray, places: np.ndarray) -> np.ndarray:
        cells, share = np.divmod(places / self._cell_m, 1)
        first, second = (table[self.memory["style"], (cells.astype(int) + way) % table.shape[1]] for way in (0, 1))
        return first + (second - first) * share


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

    def _offset(self, now: Sensors, places: np.ndarray) -> np.ndarray:
        reach_m, period_s, phase = self.memory["habits"].T[:3]
        swerve = reach_m * np.tanh(3 * np.sin(2 * np.pi * (now.curLapTime / period_s + phase)))
        return np.clip(super()._offset(now, places) + swerve, *np.multiply(_LINES[0], self._briefing.width / 2))

    def _speed(self, now: Sensors, places: np.ndarray) -> np.ndarray:
        first_s, period_s, for_s = self.memory["habits"].T[3:]
        return np.where((now.curLapTime - first_s) % period_s < for_s, 0, super()._speed(now, places))


class Sprinter(Swerver):
    """A swerver as fast as TORCS's robots. They carry little fuel, so they are hard to pass on a straight."""

    factors: Mapping[str, float] = {"mass": 0.87, "grip": 1.25}  # its plain rules need that grip for their pace
    _paces = np.linspace(0.62, 0.86, 4)
    _habits = np.array([(0.0, 2.5), (5.0, 14.0), (0.0, 1.0), (0.0, 8.0), (15.0, 40.0), (-0.6, 0.6)])


class Cruiser(Pacer):
    """Holds a set speed near the middle of the road, and is slower only where a turn demands it. At 0 it is parked."""

    _lines, _paces, _throttle_gain = _LINES[-1:], Pacer._paces[-1:], 0.6

    def __init__(self, speed_kmh: float, car: Car, briefing: Briefing, ticks: int, cars: int) -> None:
        super().__init__(car, briefing, ticks, cars)
        self._speeds, self.top_speed = np.minimum(self._speeds, speed_kmh / 3.6), max(speed_kmh / 3.6, _CREEPING)
        self._is_parked = not speed_kmh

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


def _speeds(car: Car, briefing: Briefing, places: np.ndarray, offsets: np.ndarray, paces: np.ndarray) -> np.ndarray:
    """(pace, cell), in m/s. Wings and dips add to the load on the tyres, and crests take from it."""
    wings = sum(AIR_DENSITY * WING_LIFT_TO_DRAG * axle.wing_area * np.sin(axle.wing_angle) for axle in car.axles)
    floor = _SUCTION * sum(axle.ground_effect for axle in car.axles)
    humps = briefing.humps.take((places / HUMP_CELL_M).astype(int), mode="clip") / (2 * HUMP_CELL_M)
    load = (wings + floor) / (car.mass + car.fuel) + np.minimum(humps, 0)  # m/s² for each (m/s)²
    grip = np.outer(paces, car.wheels[0].tyre.friction * briefing.of_segment_at(briefing.segment_frictions, places))
    most = 2 * GRAVITY / np.maximum(humps, 1e-6)  # or it bottoms out
    return fastest_speeds(curvatures_of(briefing, places, offsets), grip, load, most, _BRAKING_SHARE * places[1])
