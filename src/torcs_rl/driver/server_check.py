"""Notices when a server's track or car is not the one in the briefing. SCR names neither."""

import warnings

import numpy as np

from torcs_rl.driver.briefing import Briefing
from torcs_rl.driver.signals import RAY_RANGE_M, Sensors

_CHECK_EVERY_M = 300.0
_EDGE_TOLERANCE_M = 0.8
_NOISE_FACTORS = np.array([[0.93], [1.0], [1.07]])  # on a range
_MISFITS_IN_A_ROW = 10  # SCR's -noisy spoils single states, and another track all of them


class ServerCheck:
    """Warns once of each."""

    def __init__(self, briefing: Briefing, ray_angles: list[float]) -> None:
        self._briefing, self._ray_angles = briefing, np.radians(ray_angles)
        self._doubted: set[str] = set()
        self._checked_at, self._misfits = np.inf, 0

    def check_start(self, sensors: Sensors) -> None:
        """The first state of a race has the engine idling and the tank as the car's file fills it."""
        briefing = self._briefing
        idles_otherwise = abs(sensors.rpm[0] / briefing.idle_rpm - 1) > 0.02
        if sensors.curLapTime[0] < -0.97 and (idles_otherwise or abs(sensors.fuel[0] - briefing.fuel) > 0.5):
            self._doubt("car", briefing.car_name)
        self._checked_at = np.inf
        self.check(sensors)

    def check(self, sensors: Sensors) -> None:
        if self._misfits or abs(sensors.distRaced[0] - self._checked_at) > _CHECK_EVERY_M:
            self._checked_at = float(sensors.distRaced[0])
            self._misfits = 0 if self.track_fits(sensors) else self._misfits + 1
            if self._misfits == _MISFITS_IN_A_ROW:
                self._misfits = 0
                self._doubt("track", self._briefing.track_name)

    def track_fits(self, sensors: Sensors) -> bool:
        """Whether most rays end on an edge of the briefing's track."""
        briefing, ranges, here = self._briefing, sensors.track[0], sensors.distFromStart
        hits = (ranges > 0) & (ranges < 0.7 * RAY_RANGE_M)
        if here[0] > briefing.length + 1 or hits.sum() < 2:
            return bool(here[0] <= briefing.length + 1)
        direction = briefing.direction_at(here)
        car = briefing.point_at(here) + 1j * np.exp(1j * direction) * sensors.trackPos * briefing.width / 2
        ends = car + _NOISE_FACTORS * ranges[hits] * np.exp(1j * (direction - sensors.angle - self._ray_angles[hits]))
        centre_line = briefing.point_at(here + np.arange(-20, RAY_RANGE_M, 2))
        errors = np.abs(np.abs(ends[..., None] - centre_line).min(axis=2) - briefing.width / 2).min(axis=0)
        return bool((errors < _EDGE_TOLERANCE_M).mean() >= 0.5)

    def _doubt(self, what: str, name: str) -> None:
        if what not in self._doubted:
            self._doubted.add(what)
            warnings.warn(f"the server's {what} does not seem to be {name}, which the policy expects.", stacklevel=2)
