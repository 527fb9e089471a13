"""When a lap is complete and when it is valid, worked out from SCR's sensors alone."""

import math
from collections.abc import Mapping

import numpy as np

from torcs_rl.driver.signals import Sensors
from torcs_rl.world.car import Car
from torcs_rl.world.track import LEFT, RIGHT, SIDE_SIGN, Track

PATIENCE_S, LEAST_GAIN_M = 5.0, 5.0  # a car that gains less in that time is stuck
PATIENCE_FOR_OTHERS_S = 20.0  # for a script or a client, which may know how to back out
_CUT_LIMIT_CAR_WIDTHS = 0.7
_ON_THE_WAY = np.linspace(0, 1, 23)[:, None]  # shares of the way between two states: 1 ms apart, within a tick
_CUT_DOUBT_M = 0.02  # that way is not quite straight
_GRAZE_M, _BOUNCE_M = 0.06, 0.75  # by which a car can have left a barrier within a tick: with no damage, and with
_AROUND_M = np.array([-1.0, 0.0, 0.3])[:, None, None]
_DISTANCE_SLACK_M = 10.0  # scr_server's distRaced can lose a tick's travel at the line
GRID_REACH_M = 100.0  # a grid further back than this is a spawn like any other


def time_limit(track: Track) -> float:
    """Seconds. TORCS takes a car out of the race one second later."""
    return 83.5 + track.length / 10


def cuts_corner(track: Track, car: Car, sensors: Sensors, before: Sensors | None = None) -> np.ndarray:
    """The car's centre is too far off the inside of a turn, and not on its way through the pits.

    TORCS looks every 2 ms, and a cut is often deepest at its turn's end. Given `before`, the way from there counts.
    """
    start = sensors if before is None else before
    nearest_cut = 1 + (_CUT_LIMIT_CAR_WIDTHS * car.width - 2 * _CUT_DOUBT_M) / (track.width / 2)
    cuts = np.maximum(np.abs(sensors.trackPos), np.abs(start.trackPos)) > nearest_cut
    if not np.count_nonzero(cuts):
        return cuts
    travel = (sensors.distFromStart - start.distFromStart + track.length / 2) % track.length - track.length / 2
    segment = track.segment_at((start.distFromStart[cuts] + _ON_THE_WAY * travel[cuts]) % track.length)
    track_pos = start.trackPos[cuts] + _ON_THE_WAY * (sensors.trackPos - start.trackPos)[cuts]
    inside = np.sign(track.curvatures[segment])
    beyond_edge = (inside * track_pos - 1) * track.width / 2 + (0 if before is None else _CUT_DOUBT_M)
    cuts[cuts] = ((beyond_edge > _CUT_LIMIT_CAR_WIDTHS * car.width) & (inside != track.pit_side[segment])).any(axis=0)
    return cuts


def cutting_penalty(track: Track, car: Car, ticks: Mapping[str, np.ndarray]) -> float:
    """The seconds that a race adds for cut corners: about the way saved, at a second for each metre of it."""
    if not car.physics.cuts_cost_time:
        return 0.0
    segment, allowance = track.segment_at(ticks["distFromStart"]), _CUT_LIMIT_CAR_WIDTHS * car.width
    inside, curvature = np.sign(track.curvatures[segment]), np.abs(track.curvatures[segment])
    excess = np.maximum((inside * ticks["trackPos"] - 1) * track.width / 2 - allowance, 0)
    radius = 1 / np.maximum(curvature, 1e-9) - track.width / 2 - allowance
    way = np.hypot(ticks["speedX"], ticks["speedY"]) / 3.6 * np.diff(ticks["time"], prepend=0)
    counts = (inside != track.pit_side[segment]) & (radius > 1)
    return float(np.sum(way * excess / np.maximum(radius, 1), where=counts))


def touches_barrier(
    track: Track, car: Car, sensors: Sensors, new_damage: np.ndarray, margin_m: float = 0
) -> np.ndarray:
    """A corner is at an outer barrier, or near one when damage shows that it has bounced off between two ticks."""
    reach = np.hypot(car.length, car.overall_width) / 2 + _BOUNCE_M + margin_m
    room = track.nearest_barriers[track.segment_at(sensors.distFromStart)]
    near = (sensors.trackPos[:, None] * SIDE_SIGN * (track.width / 2) + reach > room).any(axis=1)
    if not np.count_nonzero(near):
        return near
    distance, offset = _corners(track, car, Sensors(sensors.rows[near]))
    places = (distance + _AROUND_M) % track.length  # a barrier can step inwards where a segment ends
    segment = track.segment_at(places)
    start, end = np.moveaxis(track.barrier_offsets[segment, np.where(offset > 0, LEFT, RIGHT)], -1, 0)
    barrier = start + (end - start) * (places - track.starts[segment]) / track.lengths[segment]
    near[near] = (barrier - np.abs(offset) - margin_m).min(axis=(0, 1)) < np.where(
        new_damage[near] > 0, _BOUNCE_M, _GRAZE_M
    )
    return near


def _corners(track: Track, car: Car, sensors: Sensors) -> tuple[np.ndarray, np.ndarray]:
    """The place on the lap and the offset of each, as (corner, car), by Newton's method from the car's own."""
    x, y, direction = track.pose(sensors.distFromStart, sensors.trackPos * track.width / 2)
    body = np.array([[-1 - 1j], [-1 + 1j], [1 - 1j], [1 + 1j]]) / 2
    corners = (
        x
        + 1j * y
        + (body.real * car.length + 1j * body.imag * car.overall_width) * np.exp(1j * (direction - sensors.angle))
    )
    distance = np.tile(sensors.distFromStart.astype(float), (4, 1))
    for _ in range(3):
        x, y, direction = track.pose(distance)
        seen = (corners - x - 1j * y) * np.exp(-1j * direction)
        stretch = np.maximum(1 - track.curvatures[track.segment_at(distance)] * seen.imag, 0.2)
        distance = (distance + seen.real / stretch) % track.length
    return distance, seen.imag


def breaks_rules(
    track: Track, car: Car, sensors: Sensors, new_damage: np.ndarray, before: Sensors | None = None
) -> np.ndarray:
    return cuts_corner(track, car, sensors, before) | touches_barrier(track, car, sensors, new_damage)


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

    With several `laps`, the time at the finish is that of all. A race's grid has `field` places.
    """

    def __init__(self, track: Track, num_cars: int, laps: int = 1, field: int = 1) -> None:
        self._track, self._laps = track, laps
        self._grid = track.grid.distance_to_start + track.grid.places(field)[0]
        self.goal = np.zeros(num_cars)  # `distRaced` at the finish
        self.earlier_laps, self._no_times = np.zeros(num_cars), np.full(num_cars, np.nan)  # s

    def start(self, cars: np.ndarray, sensors: Sensors) -> None:
        to_line = self._track.length - sensors.distFromStart[cars]
        on_grid = (np.abs(to_line[:, None] - self._grid) < 1).any(axis=1) & (np.abs(sensors.speedX[cars]) < 5)
        lead_in = np.where(on_grid & (self._grid[0] <= GRID_REACH_M), to_line + sensors.distRaced[cars], 0.0)
        self.goal[cars] = self._laps * self._track.length + lead_in.astype(float)
        self.earlier_laps[cars] = 0.0

    def update(self, before: Sensors, now: Sensors) -> tuple[np.ndarray, np.ndarray]:
        """Seconds since the start, and the lap time of each car that has finished, else NaN."""
        new_lap = now.curLapTime < before.curLapTime
        if np.count_nonzero(new_lap):
            self.earlier_laps[new_lap] += now.lastLapTime[new_lap]
        time, lap_time = self.earlier_laps + now.curLapTime, self._no_times.copy()
        for car in (self.goal - now.distRaced < _DISTANCE_SLACK_M).nonzero()[0]:
            ends_at_line = abs(math.remainder(self.goal[car], self._track.length)) > 2e-3  # saved ones are float32
            if ends_at_line and new_lap[car]:
                lap_time[car] = self.earlier_laps[car]
            elif not ends_at_line and now.distRaced[car] >= self.goal[car] > before.distRaced[car]:
                overshoot = (now.distRaced[car] - self.goal[car]) / (now.distRaced[car] - before.distRaced[car])
                elapsed = now.curLapTime[car] - before.curLapTime[car] + new_lap[car] * now.lastLapTime[car]
                lap_time[car] = time[car] - overshoot * elapsed
        return time, lap_time
