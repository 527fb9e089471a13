"""When a lap is complete and what a cut costs, worked out from SCR's sensors alone."""

from collections.abc import Mapping, Sequence

import numpy as np

from torcs_rl.driver.signals import Sensors
from torcs_rl.task.boundaries import CUT_LIMIT_CAR_WIDTHS
from torcs_rl.utils.compiling import compiled, routine
from torcs_rl.world.car import Car
from torcs_rl.world.track import Track

PATIENCE_S, LEAST_GAIN_M = 5.0, 5.0  # a car that gains less in that time is stuck
PATIENCE_FOR_OTHERS_S = 20.0  # for a script, a client or action.recovers, which may know how to back out
_DISTANCE_SLACK_M = 10.0  # scr_server's distRaced can lose a tick's travel at the line
GRID_REACH_M = 100.0  # a grid further back than this is a spawn like any other
MOST_DAMAGE = 10_000
_NEWS = ("", "lap", "wrecked", "lost", "stuck", "timeout")  # the first that applies counts


def is_wrecked(before: Sensors, now: Sensors) -> np.ndarray:
    """TORCS takes such a car out of the race. A server that sends no fuel has none to run out of."""
    return (now.damage > MOST_DAMAGE) | ((now.fuel <= 0) & (before.fuel > 0))


_is_wrecked = routine(is_wrecked)


def why_wrecked(damage: float) -> str:
    if damage > MOST_DAMAGE:
        return f"damage {damage:.0f}, and TORCS retires a car with over {MOST_DAMAGE}"
    return "out of fuel"


def time_limit(track: Track) -> float:
    """Seconds. TORCS takes a car out of the race one second later."""
    return 83.5 + track.length / 10


def cutting_penalty(track: Track, car: Car, ticks: Mapping[str, np.ndarray]) -> float:
    """The seconds that a race adds for cut corners: about the way saved, at a second for each metre of it."""
    if not car.physics.cuts_cost_time:
        return 0.0
    segment, allowance = track.segment_at(ticks["distFromStart"]), CUT_LIMIT_CAR_WIDTHS * car.width
    inside, curvature = np.sign(track.curvatures[segment]), np.abs(track.curvatures[segment])
    excess = np.maximum((inside * ticks["trackPos"] - 1) * track.width / 2 - allowance, 0)
    radius = 1 / np.maximum(curvature, 1e-9) - track.width / 2 - allowance
    way = np.hypot(ticks["speedX"], ticks["speedY"]) / 3.6 * np.diff(ticks["time"], prepend=0)
    counts = (inside != track.pit_side[segment]) & (radius > 1)
    return float(np.sum(way * excess / np.maximum(radius, 1), where=counts))


class Headway:
    """Where and when each car had last gained ground, and the time by which it must have ended its lap."""

    def __init__(self, num_cars: int, patience_s: float, limit_s: float) -> None:
        self.metres, self.seconds = np.zeros(num_cars), np.zeros(num_cars)
        self.deadlines_s, self._patience_s = np.full(num_cars, limit_s, float), float(patience_s)
        self._news = np.zeros(num_cars, np.int64)

    def update(
        self, before: Sensors, now: Sensors, time: np.ndarray, finish: np.ndarray, lost: np.ndarray, racing: np.ndarray
    ) -> list[tuple[int, str]]:
        """Each `racing` car that has ended a lap or its run, with one of `_NEWS`."""
        own = self.metres, self.seconds, self.deadlines_s, self._patience_s
        if not _find_news(before.records, now.records, time, finish, lost, racing, *own, self._news):
            return []
        return [(car, _NEWS[self._news[car]]) for car in self._news.nonzero()[0].tolist()]


@compiled
def _find_news(
    before: np.ndarray,
    now: np.ndarray,
    time: np.ndarray,
    finish: np.ndarray,
    lost: np.ndarray,
    racing: np.ndarray,
    metres: np.ndarray,
    seconds: np.ndarray,
    deadlines_s: np.ndarray,
    patience_s: float,
    news: np.ndarray,
) -> bool:
    has_news = False
    for car in range(len(news)):
        news[car] = 0
        if racing[car]:
            if now[car].distRaced > metres[car] + LEAST_GAIN_M:
                metres[car], seconds[car] = now[car].distRaced, time[car]
            is_stuck, is_late = time[car] > seconds[car] + patience_s, time[car] > deadlines_s[car]
            causes = finish[car] > 0 and not lost[car], _is_wrecked(before[car], now[car]), lost[car], is_stuck, is_late
            for index, applies in enumerate(causes):
                if applies and not news[car]:
                    news[car], has_news = index + 1, True
    return has_news


class LapTimer:
    """From the track's own grid a lap is TORCS's first lap. From anywhere else it is one track length.

    `tracks` has each car's. A race's grid has `field` places.
    """

    def __init__(self, tracks: Sequence[Track], field: int = 1) -> None:
        grids = {track: track.grid.distance_to_start + track.grid.places(field)[0] for track in set(tracks)}
        self._lengths = np.array([track.length for track in tracks])
        self._grids = [grids[track].tolist() for track in tracks]
        self.goal = np.zeros(len(tracks))  # `distRaced` at the finish
        self.earlier_laps = np.zeros(len(tracks))  # s

    def start(self, cars: np.ndarray, sensors: Sensors) -> None:
        for car in np.asarray(cars).tolist():  # few at a time, for which NumPy's calls would cost more
            length, grid = self._lengths.item(car), self._grids[car]
            to_line = length - sensors.distFromStart[car]
            on_grid = abs(sensors.speedX[car]) < 5 and any(abs(to_line - place) < 1 for place in grid)
            lead_in = float(to_line + sensors.distRaced[car]) if on_grid and grid[0] <= GRID_REACH_M else 0.0
            self.goal[car], self.earlier_laps[car] = length + lead_in, 0.0

    def update(self, before: Sensors, now: Sensors) -> tuple[np.ndarray, np.ndarray]:
        """Seconds since the start, and the lap time of each car that has finished, else NaN."""
        if not len(before) == len(now) == len(self.goal):  # the kernel checks no index
            raise ValueError(f"Expected the sensors of {len(self.goal)} cars.")
        time, lap_time = np.empty(len(now)), np.empty(len(now))
        _time_laps(before.records, now.records, self._lengths, self.goal, self.earlier_laps, time, lap_time)
        return time, lap_time


@compiled
def _time_laps(
    befores: np.ndarray,
    nows: np.ndarray,
    lengths: np.ndarray,
    goals: np.ndarray,
    earlier_laps: np.ndarray,
    time: np.ndarray,
    lap_time: np.ndarray,
) -> None:
    for car in range(len(time)):
        before, now, goal = befores[car], nows[car], goals[car]
        is_new_lap, elapsed = now.curLapTime < before.curLapTime, now.curLapTime - before.curLapTime
        if is_new_lap:
            earlier_laps[car] += now.lastLapTime
            elapsed += now.lastLapTime
        time[car], lap_time[car] = earlier_laps[car] + now.curLapTime, np.nan
        if goal - now.distRaced < _DISTANCE_SLACK_M:
            ends_at_line = abs(goal - np.rint(goal / lengths[car]) * lengths[car]) > 2e-3  # saved ones are float32
            if ends_at_line and is_new_lap:
                lap_time[car] = earlier_laps[car]
            elif not ends_at_line and now.distRaced >= goal > before.distRaced:
                lap_time[car] = time[car] - (now.distRaced - goal) / (now.distRaced - before.distRaced) * elapsed
