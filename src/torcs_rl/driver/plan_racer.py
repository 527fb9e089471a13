"""The last section of an exported plan, which races it with no other file. It needs only Python."""

import math
import statistics
from collections.abc import Callable, Mapping, Sequence
from types import SimpleNamespace
from typing import Any

from torcs_rl.driver.car_check import is_car
from torcs_rl.driver.careful import CarefulDriver
from torcs_rl.driver.scr import read_values

_CONTROL_NAMES = ("accel", "brake", "clutch", "gear", "steer", "focus")
_WIDTH_SHARE, _LENGTH_SLACK_M, _LOOKS = 0.04, 4.0, 40


class PlanRacer:
    """Follows the plan, unless the server has another track or car. `facts` are the plan's `CAR`."""

    ray_angles: Sequence[float] = range(-90, 91, 10)

    def __init__(self, follow: Callable[[Any], None], facts: Mapping[str, Any]) -> None:
        self._follow, self._facts = follow, facts
        self.reset()

    def reset(self, track: str = "", is_a_race: bool = False) -> None:
        self.news = [f"this plan is for {self._facts['track']}, not {track}"] * (
            track not in ("", self._facts["track"])
        )
        self.lap_m = self._facts["lap_m"]
        self._client = SimpleNamespace(S=SimpleNamespace(d={}), R=SimpleNamespace(d={}))
        self._careful, self._fits, self._widths = CarefulDriver(self.ray_angles), True, list[float]()

    def respond(self, state: bytes, missed_ticks: int) -> Sequence[float]:
        before, now = self._client.S.d, read_values(state)
        self._client.S.d = now
        self._careful.listen_to_the_engine(now["rpm"])
        if self._fits and (misfit := self._misfit(before, now)):
            self._fits, self.lap_m = False, 0.0
            self.news.append(f"the {misfit} is not {self._facts[misfit]}, so it drives carefully by its rays")
        if not self._fits:
            return self._careful.controls(now)
        self._follow(self._client)
        return [round(self._client.R.d.get(name, 0), 3) for name in _CONTROL_NAMES]  # as snakeoil rounds

    def _misfit(self, before: Mapping[str, Any], now: Mapping[str, Any]) -> str:
        """Track, car, or empty. It knows a track by its width and its length."""
        if not before:
            return "" if is_car(now, self._facts["fuel_l"], self._facts["idle_rpm"]) else "car"
        if now["curLapTime"] < 0:
            self._widths.append((now["track"][0] + now["track"][-1]) * math.cos(now["angle"]))
        is_other = now["distFromStart"] > self.lap_m + 1
        if len(self._widths) == _LOOKS:  # their mean holds under -noisy
            slack = max(_WIDTH_SHARE * self._facts["road_width_m"], 0.7 * statistics.stdev(self._widths))
            is_other |= abs(statistics.mean(self._widths) - self._facts["road_width_m"]) > slack
        if now["distFromStart"] < before["distFromStart"] / 2 and min(before["speedX"], now["speedX"]) > 0:
            length = before["distFromStart"] - now["distFromStart"] + now["distRaced"] - before["distRaced"]
            is_other |= abs(length - self.lap_m) > _LENGTH_SLACK_M
        return "track" if is_other else ""
