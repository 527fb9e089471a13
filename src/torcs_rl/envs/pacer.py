"""A rule-based opponent, on one of several lines and at one of many paces."""

from collections.abc import Sequence

import numpy as np

from torcs_rl.driver.briefing import HUMP_CELL_M, Briefing
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.sim.embedded.body import AIR_DENSITY, WING_LIFT_TO_DRAG
from torcs_rl.world.car import GRAVITY, Car

# The `trackPos` within which each line is as straight as it can be.
_LINES = ((-0.75, 0.75), (-0.75, 0.75), (-0.5, 0.5), (0.0, 0.7), (-0.7, 0.0), (-0.15, 0.15))
_PACES = np.linspace(0.5, 0.8, 4)  # the share of the tyres' grip that it uses
_BRAKING_SHARE = 0.85  # of that
_SUCTION = 2.0  # of the floor, at its lowest
_TOP_SPEED = 100.0  # m/s
_AHEAD = slice(17, 19)  # of `opponents`


class Pacer:
    """Drives any number of `cars`. Each draws a line and a pace at its start, and lifts for a car just ahead."""

    def __init__(self, car: Car, briefing: Briefing, cars: int) -> None:
        self._car, self._briefing = car, briefing
        count = round(briefing.length / HUMP_CELL_M)
        self._cell_m = briefing.length / count
        places = np.arange(count) * self._cell_m
        offsets = [_straightest(briefing, places, *np.multiply(line, briefing.width / 2)) for line in _LINES]
        self._offsets = np.repeat(offsets, len(_PACES), axis=0)  # (style, cell), like the speeds
        self._speeds = np.concatenate([_speeds(car, briefing, places, each) for each in offsets])
        self.memory = {"style": np.zeros(cars, int)}

    def start(self, cars: np.ndarray, rngs: Sequence[np.random.Generator]) -> None:
        self.memory["style"][cars] = [rng.integers(len(self._speeds)) for rng in rngs]

    def drive(self, now: Sensors, before: Sensors) -> Controls:
        briefing, speed, controls = self._briefing, now.speedX / 3.6, Controls(len(now))
        marks = np.array([now.distFromStart, now.distFromStart + 5 + 0.25 * np.abs(speed)])
        headings = briefing.direction_at(marks)
        offsets = np.array([now.trackPos * (briefing.width / 2), self._at(self._offsets, marks[1])])
        own, target = briefing.point_at(marks) + 1j * offsets * np.exp(1j * headings)
        seen = (target - own) * np.exp(-1j * (headings[0] - now.angle))
        wheel_angle = np.arctan(2 * self._car.wheelbase * seen.imag / np.abs(seen) ** 2)  # pure pursuit
        controls.steer[:] = np.clip(wheel_angle * (1 + speed / 100) / self._car.steer_lock, -1, 1)

        wanted = self._at(self._speeds, now.distFromStart + 0.15 * speed)
        is_close = now.opponents[:, _AHEAD].min(axis=1) < 5.5 + 0.15 * speed
        pedal = 0.3 * (np.where(is_close & (speed > 10), np.minimum(wanted, speed - 1), wanted) - speed)
        sliding = np.abs(now.speedY) / 4
        slips = now.wheelSpinVel * briefing.wheel_radii - speed[:, None]
        controls.accel[:] = np.clip(np.minimum(pedal, 3 - slips.max(axis=1) / (1 + speed / 20) - sliding), 0, 1)
        controls.brake[:] = np.clip(np.minimum(-pedal, 1 + slips.min(axis=1) / (2 + speed / 8)), 0, 0.2 + speed / 130)
        return controls

    def _at(self, table: np.ndarray, places: np.ndarray) -> np.ndarray:
        cells, share = np.divmod(places / self._cell_m, 1)
        first, second = (table[self.memory["style"], (cells.astype(int) + way) % table.shape[1]] for way in (0, 1))
        return first + (second - first) * share


def _neighbours(briefing: Briefing, places: np.ndarray, offsets: np.ndarray, steps: Sequence[int]) -> np.ndarray:
    """The line's points so many cells on from each."""
    marks = places + np.array(steps)[:, None] * places[1]
    moved = np.array([np.roll(offsets, -step) for step in steps])
    return briefing.point_at(marks) + 1j * moved * np.exp(1j * briefing.direction_at(marks))


def _straightest(briefing: Briefing, places: np.ndarray, right: float, left: float) -> np.ndarray:
    """Each point moves towards the cubic through four neighbours, first distant ones and then near ones."""
    offsets, across = np.full(len(places), (right + left) / 2), -1j * np.exp(-1j * briefing.direction_at(places))
    for span in (8, 6, 4, 3, 2, 1):
        for _ in range(25):
            points = _neighbours(briefing, places, offsets, range(-2 * span, 3 * span, span))
            way = np.array([-1, 4, -6, 4, -1]) @ points / 6
            offsets = np.clip(offsets + 0.3 * (way * across).real, right, left)
    return offsets


def _speeds(car: Car, briefing: Briefing, places: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """(pace, cell), in m/s. Wings and dips add to the load on the tyres, and crests take from it."""
    behind, here, ahead = _neighbours(briefing, places, offsets, (-2, 0, 2))
    curvature = np.abs(np.angle((ahead - here) / (here - behind))) / (np.abs(ahead - behind) / 2)
    wings = sum(AIR_DENSITY * WING_LIFT_TO_DRAG * axle.wing_area * np.sin(axle.wing_angle) for axle in car.axles)
    floor = _SUCTION * sum(axle.ground_effect for axle in car.axles)
    humps = briefing.humps.take((places / HUMP_CELL_M).astype(int), mode="clip") / (2 * HUMP_CELL_M)
    load = (wings + floor) / (car.mass + car.fuel) + np.minimum(humps, 0)  # m/s² for each (m/s)²
    grip = np.outer(_PACES, car.wheels[0].tyre.friction * briefing.of_segment_at(briefing.segment_frictions, places))
    squares = np.minimum(grip * GRAVITY / np.maximum(curvature - grip * load, 1e-6), _TOP_SPEED**2)
    squares = np.minimum(squares, 2 * GRAVITY / np.maximum(humps, 1e-6))  # or it bottoms out
    for cell in reversed(range(-len(places), len(places) - 1)):  # twice round, to brake across the line too
        following = squares[:, cell + 1]
        total = grip[:, cell] * np.maximum(GRAVITY + load[cell] * following, 0)
        spare = np.sqrt(np.maximum(total**2 - (curvature[cell] * following) ** 2, 0))
        squares[:, cell] = np.minimum(squares[:, cell], following + 2 * _BRAKING_SHARE * spare * places[1])
    return np.sqrt(squares)
