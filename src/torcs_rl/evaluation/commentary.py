"""Watches one client's race on `serve`, tick by tick, and says what a driver would want to know."""

from collections.abc import Iterator

from torcs_rl.driver.signals import Sensors
from torcs_rl.task.boundaries import cuts_corner, touches_barrier
from torcs_rl.task.rules import LEAST_GAIN_M, PATIENCE_S, is_wrecked, time_limit, why_wrecked
from torcs_rl.world.car import Car
from torcs_rl.world.track import Track


class Commentator:
    def __init__(self, track: Track, car: Car) -> None:
        self._track, self._car = track, car
        self._laps, self._void = 0, ""
        self._mark_m, self._stood_s = 0.0, 0.0
        self.retired = self.wrecked = False

    def watch(self, before: Sensors, now: Sensors) -> Iterator[str]:
        track, car, place = self._track, self._car, f"{now.distFromStart[0]:.0f} m"
        if not self._void and cuts_corner(track, car, now, before)[0]:
            self._void = f"it cut the corner at {place}"
        if not self._void and touches_barrier(track, car, now, now.damage - before.damage)[0]:
            self._void = f"it touched a barrier at {place}"
        elapsed = float(now.curLapTime[0] - before.curLapTime[0])
        if elapsed < 0:
            self._laps += 1
            verdict, self._void = self._void and f", void: {self._void}", ""
            yield f"lap {self._laps}: {now.lastLapTime[0]:.3f} s, damage {now.damage[0]:.0f}{verdict}"
        if now.distRaced[0] > self._mark_m + LEAST_GAIN_M:
            self._mark_m, self._stood_s = float(now.distRaced[0]), 0.0
        elif now.curLapTime[0] > 0 and self._stood_s <= PATIENCE_S:
            self._stood_s += max(elapsed, 0.0)
            if self._stood_s > PATIENCE_S:
                where = f"trackPos {now.trackPos[0]:.2f}, damage {now.damage[0]:.0f}"
                yield f"stuck: the car has stopped at {place} on lap {self._laps + 1} ({where})"
        if is_wrecked(before, now)[0]:
            self.wrecked = True
            yield f"wrecked at {place} on lap {self._laps + 1}: {why_wrecked(float(now.damage[0]))}"
        if not self.retired and now.curLapTime[0] > time_limit(track) + 1:
            self.retired = True
            yield f"no lap: after {now.curLapTime[0]:.0f} s the car is at {place}, and TORCS would retire it"
