"""Tells which of several maps is the track, from the sensors alone. SCR does not name the track."""

import math
from collections import deque
from collections.abc import Sequence

import numpy as np

from torcs_rl.driver.briefing import Briefing
from torcs_rl.driver.map_readings import RoadEdges, RoadSurface, ranges_to
from torcs_rl.driver.signals import Sensors

# Evidence is in nats: a doubt of 1 makes a map e times less likely than the best.
_SURE, _MOST_DOUBT, _CHANGE_OF_MIND = 5.0, 40.0, 3.0
_ON_A_GRID_M, _ROUND_GRID_M = 0.15, 0.06  # from a usual place; and from whole metres, where a moved grid stands
_RAY_SPREAD, _NOISY_RAY_SPREAD, _RAY_SLACK_M = 0.02, 0.1, 2.0  # two shares of a range, and what is added to each
_WRONG_RAY = 4.5  # the most that one ray counts. One that grazes an edge is often wrong on the right map too
_EXCUSED, _REFUTED = 3 * _WRONG_RAY + 0.5, 60.0  # misfit in one look, and the sum of what is beyond that
_LOOK_EVERY_S, _WIDEST_RAY = 0.07, math.radians(88)
_LENGTH_SLACK_M = 4.0  # `distRaced` can lose a tick's travel at the line
_SMOOTH_JERK, _RIDE_WEIGHT, _RIDE_KMH = 10.0, 0.25, 20.0  # m/s³; for one tick; the least speed that tells anything


class TrackFinder:
    """A map is out when the rays or the lap's length contradict it. Of the others, the least doubted is the `best`.

    The rays cannot tell twins, which are the same from above. But on the right map, the ground's height plus `z` gives
    the car a smooth path, and on a wrong one that path has the bumps and kinks of both.
    """

    def __init__(self, maps: Sequence[Briefing], ray_angles: Sequence[float], grids: Sequence[Sequence[float]]) -> None:
        """`grids` has each map's usual starting places, in m before the line."""
        self._maps, self._ray_angles, self._grids = maps, np.radians(ray_angles), grids
        self._lengths = np.array([each.length for each in maps])
        self._grips = np.array([np.mean(each.segment_frictions) for each in maps])
        self._edges, self._surfaces = [RoadEdges(each) for each in maps], [RoadSurface(each) for each in maps]
        self.reset()

    def reset(self, expected: str = "") -> None:
        """A race is about to start. The track is probably the `expected` one, if that names a map."""
        self.best: int | None = None
        self._doubt = np.array([2 * _SURE * (each.track_name != expected) for each in self._maps])
        self._doubt -= self._grips / 10  # between twins, asphalt is likelier than dirt
        self._misfit, self._is_in = np.zeros(len(self._maps)), np.ones(len(self._maps), bool)
        self._path: deque[tuple[float, np.ndarray]] = deque(maxlen=4)  # times, and the car's height on each map
        self._last: Sensors | None = None
        self._looked_at = -math.inf

    @property
    def rivals(self) -> list[str]:
        """The names of the tracks that it may still be, the likeliest first."""
        if self.best is None:
            return []
        near = np.flatnonzero(self._is_in & (self._doubt < _SURE))
        order = [self.best, *near[np.argsort(self._doubt[near])]]
        return list(dict.fromkeys(self._maps[index].track_name for index in order))

    def watch(self, now: Sensors) -> None:
        place, time = float(now.distFromStart[0]), float(now.curLapTime[0])
        if self._last is None:
            self._weigh_the_grid(place)
        elif place < self._last.distFromStart[0] / 2 and now.speedX[0] > 0 and self._last.speedX[0] > 0:
            self._weigh_the_length(self._last, now)
        self._last = now
        self._is_in &= (place > -1) & (place < self._lengths + 1)
        maps = np.flatnonzero(self._is_in)
        if len(maps) and abs(now.trackPos[0]) < 1:
            if abs(time - self._looked_at) > _LOOK_EVERY_S:
                self._looked_at = time
                self._weigh_the_rays(now, maps)
            twins = maps[np.abs(self._lengths[maps] - self._lengths[self.best or 0]) < _ROUND_GRID_M]
            if len(twins) > 1 and now.speedX[0] > _RIDE_KMH:
                self._weigh_the_ride(now, twins)
        self._choose()

    def _weigh_the_grid(self, place: float) -> None:
        to_line = np.maximum(self._lengths - place, 0)
        unroundness = np.square((to_line - np.rint(to_line)) / _ROUND_GRID_M) / 2
        moved = _SURE + np.minimum(unroundness, _SURE) + np.log1p(to_line / 100)
        is_usual = [
            any(abs(each - own) < _ON_A_GRID_M for each in grid)
            for own, grid in zip(to_line.tolist(), self._grids, strict=True)
        ]
        self._doubt += np.where(is_usual, 0, moved)

    def _weigh_the_length(self, before: Sensors, now: Sensors) -> None:
        """At the line. If no map is left, those of this length get another chance."""
        length = (before.distFromStart - now.distFromStart + now.distRaced - before.distRaced)[0]
        fits = np.abs(self._lengths - length) < _LENGTH_SLACK_M
        self._is_in = fits & (self._is_in | ~(fits & self._is_in).any())
        self._misfit[:] = 0

    def _weigh_the_rays(self, now: Sensors, maps: np.ndarray) -> None:
        bearings, readings = -self._ray_angles - now.angle[0], now.track[0]
        is_usable = (np.abs(bearings) < _WIDEST_RAY) & (readings > 0)
        if not is_usable.any():
            return
        edges = [self._edges[index].ahead_of(float(now.distFromStart[0]), float(now.trackPos[0])) for index in maps]
        errors = np.log((readings[is_usable] + _RAY_SLACK_M) / (ranges_to(edges, bearings[is_usable]) + _RAY_SLACK_M))
        is_noisy = np.count_nonzero(now.opponents == now.opponents.max()) < 10  # -noisy spoils empty sectors too
        misfit = np.minimum(np.square(errors / (_NOISY_RAY_SPREAD if is_noisy else _RAY_SPREAD)) / 2, _WRONG_RAY)
        self._doubt[maps] += misfit.sum(axis=1)
        excused = _EXCUSED + is_noisy * is_usable.sum() / 2
        self._misfit[maps] = np.maximum(self._misfit[maps] + misfit.sum(axis=1) - excused, 0)
        self._is_in &= self._misfit < _REFUTED

    def _weigh_the_ride(self, now: Sensors, maps: np.ndarray) -> None:
        time, heights = float(now.curLapTime[0]), np.full(len(self._maps), np.nan)
        place, track_pos = float(now.distFromStart[0]), float(now.trackPos[0])
        heights[maps] = [self._surfaces[index].height(place, track_pos) + float(now.z[0]) for index in maps]
        if self._path and not 0 < time - self._path[-1][0] < 0.05:
            self._path.clear()
        self._path.append((time, heights))
        if len(self._path) == 4:
            times, rates = np.array([each[0] for each in self._path]), np.array([each[1] for each in self._path])
            for order in (1, 2, 3):
                rates = order * np.diff(rates, axis=0) / (times[order:] - times[:-order])[:, None]
            roughness = np.nan_to_num(np.log(np.square(rates[0, maps]) + _SMOOTH_JERK**2))
            self._doubt[maps] += _RIDE_WEIGHT * (roughness - roughness.min())

    def _choose(self) -> None:
        if not self._is_in.any():
            self.best = None
            return
        self._doubt = np.clip(self._doubt - self._doubt[self._is_in].min(), 0, _MOST_DOUBT)
        is_standing = self._last is not None and self._last.curLapTime[0] <= 0
        if self.best is None or is_standing or not self._is_in[self.best] or self._doubt[self.best] > _CHANGE_OF_MIND:
            self.best = int(np.where(self._is_in, self._doubt, np.inf).argmin())
