"""When a lap is complete and what a cut costs, worked out from SCR's sensors alone."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from torcs_rl.driver.signals import Sensors
from torcs_rl.task.boundaries import CUT_LIMIT_CAR_WIDTHS
from torcs_rl.world.car import Car
from torcs_rl.world.track import Track

PATIENCE_S, LEAST_GAIN_M = 5.0, 5.0  # a car that gains less in that time is stuck
PATIENCE_FOR_OTHERS_S = 20.0  # for a script, a client or action.recovers, which may know how to back out
_DISTANCE_SLACK_M = 10.0  # scr_server's distRaced can lose a tick's travel at the line
GRID_REACH_M = 100.0  # a grid further back than this is a spawn like any other
MOST_DAMAGE = 10_000


def is_wrecked(before: Sensors, now: Sensors) -> np.ndarray:
    """TORCS takes such a car out of the race. A server that sends no fuel has none to run out of."""
    return (now.damage > MOST_DAMAGE) | ((now.fuel <= 0) & (before.fuel > 0))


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
    """Where and when each car had last gained ground, by which to tell that it is stuck."""

    def __init__(self, num_cars: int) -> None:
        self.metres, self.seconds = np.zeros(num_cars), np.zeros(num_cars)

    def update(self, now: Sensors, time: np.ndarray, cars: np.ndarray | bool = True) -> None:
        if np.count_nonzero(gained := now.distRaced > self.metres + LEAST_GAIN_M):
            gained &= cars
            self.metres[gained], self.seconds[gained] = now.distRaced[gained], time[gained]


class LapTimer:
    """From the track's own grid a lap is TORCS's first lap. From anywhere else it is one track length.

    `tracks` has each car's. A race's grid has `field` places.
    """

    def __init__(self, tracks: Sequence[Track], field: int = 1) -> None:
        grids = {track: track.grid.distance_to_start + track.grid.places(field)[0] for track in set(tracks)}
        self._lengths, self._grids = [track.length for track in tracks], [grids[track].tolist() for track in tracks]
        self.goal = np.zeros(len(tracks))  # `distRaced` at the finish
        self.earlier_laps, self._no_times = np.zeros(len(tracks)), np.full(len(tracks), np.nan)  # s

    def start(self, cars: np.ndarray, sensors: Sensors) -> None:
        for car in np.asarray(cars).tolist():  # few at a time, for which NumPy's calls would cost more
            length, grid = self._lengths[car], self._grids[car]
            to_line = length - sensors.distFromStart[car]
            on_grid = abs(sensors.speedX[car]) < 5 and any(abs(to_line - place) < 1 for place in grid)
            lead_in = float(to_line + sensors.distRaced[car]) if on_grid and grid[0] <= GRID_REACH_M else 0.0
            self.goal[car], self.earlier_laps[car] = length + lead_in, 0.0

    def update(self, before: Sensors, now: Sensors) -> tuple[np.ndarray, np.ndarray]:
        """Seconds since the start, and the lap time of each car that has finished, else NaN."""
        new_lap = now.curLapTime < before.curLapTime
        if np.count_nonzero(new_lap):
            self.earlier_laps[new_lap] += now.lastLapTime[new_lap]
        time, lap_time = self.earlier_laps + now.curLapTime, self._no_times.copy()
        for car in (self.goal - now.distRaced < _DISTANCE_SLACK_M).nonzero()[0]:
            ends_at_line = abs(math.remainder(self.goal[car], self._lengths[car])) > 2e-3  # saved ones are float32
            if ends_at_line and new_lap[car]:
                lap_time[car] = self.earlier_laps[car]
            elif not ends_at_line and now.distRaced[car] >= self.goal[car] > before.distRaced[car]:
                overshoot = (now.distRaced[car] - self.goal[car]) / (now.distRaced[car] - before.distRaced[car])
                elapsed = now.curLapTime[car] - before.curLapTime[car] + new_lap[car] * now.lastLapTime[car]
                lap_time[car] = time[car] - overshoot * elapsed
        return time, lap_time
