"""What a driver knows of track and car before the start."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

HUMP_CELL_M = 5.0


@dataclass(frozen=True)
class Briefing:
    track_name: str
    car_name: str
    width: float  # m
    segment_lengths: np.ndarray  # m
    segment_curvatures: np.ndarray  # 1/m, positive to the left
    wheel_radii: np.ndarray  # m
    fuel: float  # litres at the start
    idle_rpm: float  # as SCR counts rpm
    limiter_rpm: float
    shift_points: np.ndarray  # see `shift`
    # A number stands for every segment.
    segment_slopes: np.ndarray | float = 0.0  # rise over run
    segment_bankings: np.ndarray | float = 0.0  # likewise, towards the left
    segment_frictions: np.ndarray | float = 1.0

    @cached_property
    def length(self) -> float:
        return float(self.segment_lengths.sum())

    def direction_at(self, distance: np.ndarray) -> np.ndarray:
        """The centre line's direction in rad. It keeps counting through the laps."""
        return np.interp(distance, *self._directions)

    def point_at(self, distance: np.ndarray) -> np.ndarray:
        """The centre line's place in m, as a complex number."""
        starts, steps = self._points
        metres = distance + np.float64(self.length)
        whole = metres.astype(int)
        return starts.take(whole, mode="clip") + steps.take(whole, mode="clip") * (metres - whole)

    def of_segment_at(self, values: np.ndarray | float, distance: np.ndarray) -> np.ndarray:
        """Picks from one of the `segment_` fields."""
        return np.take(values, np.searchsorted(self._segment_ends, distance % self.length), mode="clip")

    @cached_property
    def humps(self) -> np.ndarray:
        """For each cell of the lap, the change of slope over two cells' length: positive in a dip."""
        middles = np.arange(HUMP_CELL_M / 2, self.length, HUMP_CELL_M)
        before, after = (self.of_segment_at(self.segment_slopes, middles + way * HUMP_CELL_M) for way in (-1, 1))
        return (after - before).astype(np.float32)

    @cached_property
    def _segment_ends(self) -> np.ndarray:
        return np.cumsum(self.segment_lengths)

    @cached_property
    def _directions(self) -> tuple[np.ndarray, np.ndarray]:
        """At each change of curvature, from a lap before the line to three laps after it."""
        lengths, curvatures = np.tile(self.segment_lengths, 4), np.tile(self.segment_curvatures, 4)
        changes = np.diff(curvatures, prepend=np.inf, append=np.inf) != 0
        return np.cumsum([-self.length, *lengths])[changes], np.cumsum([0, *(lengths * curvatures)])[changes]

    @cached_property
    def _points(self) -> tuple[np.ndarray, np.ndarray]:
        """The start of every metre over the same laps, and the step to its end."""
        steps = np.exp(1j * self.direction_at(np.arange(0.5 - self.length, 3 * self.length)))
        return np.cumsum(steps) - steps, steps
