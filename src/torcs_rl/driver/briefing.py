"""What a driver knows of track and car before the start."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np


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

    @cached_property
    def length(self) -> float:
        return float(self.segment_lengths.sum())

    def direction_at(self, distance: np.ndarray) -> np.ndarray:
        """The centre line's direction in rad. It keeps counting through the laps."""
        return _read(self._directions, distance + self.length)

    def point_at(self, distance: np.ndarray) -> np.ndarray:
        """The centre line's place in m, as a complex number."""
        return _read(self._points, distance + self.length)

    @cached_property
    def _directions(self) -> np.ndarray:
        """At every metre, from a lap before the line to three laps after it."""
        lengths = np.tile(self.segment_lengths, 4)
        turns = lengths * np.tile(self.segment_curvatures, 4)
        return np.interp(np.arange(4 * self.length), np.cumsum([0, *lengths]), np.cumsum([0, *turns]))

    @cached_property
    def _points(self) -> np.ndarray:
        return np.cumsum([0, *np.exp(0.5j * (self._directions[1:] + self._directions[:-1]))])


def _read(table: np.ndarray, position: np.ndarray) -> np.ndarray:
    index = np.minimum(np.maximum(position.astype(np.intp), 0), len(table) - 2)
    below = table[index]
    return below + (table[index + 1] - below) * (position - index)
