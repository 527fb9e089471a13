"""Notices when a server's track or car is not the one in the briefing."""

import warnings

from torcs_rl.driver.briefing import Briefing
from torcs_rl.driver.car_check import is_car
from torcs_rl.driver.signals import Sensors
from torcs_rl.driver.track_finder import TrackFinder


class ServerCheck:
    """Warns once of each."""

    def __init__(self, briefing: Briefing, ray_angles: list[float]) -> None:
        self._briefing, self._finder = briefing, TrackFinder([briefing], ray_angles, [()])
        self._doubted: set[str] = set()

    def check_start(self, sensors: Sensors) -> None:
        if not is_car(sensors.records[0], self._briefing.fuel, self._briefing.idle_rpm):
            self._doubt("car", self._briefing.car_name)
        self._finder.reset()
        self.check(sensors)

    def check(self, sensors: Sensors) -> None:
        self._finder.watch(sensors)
        if self._finder.best is None:
            self._doubt("track", self._briefing.track_name)

    def _doubt(self, what: str, name: str) -> None:
        if what not in self._doubted:
            self._doubted.add(what)
            warnings.warn(f"the server's {what} does not seem to be {name}, which the policy expects.", stacklevel=2)
