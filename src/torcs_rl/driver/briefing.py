"""A driver knows this much of its track and its car before the start."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

__all__ = ["Briefing"]

CAR_FIELDS = ("car_name", "wheel_radii", "fuel", "idle_rpm", "limiter_rpm", "shift_points")  # the rest is the map
HUMP_CELL_M = 5.0
_TURN_SPANS_M = (15.0, 40.0, 100.0)  # a racing line straightens a turn that is shorter than the span
_ROUGH_GRIP = 18.0  # m/s² on a road with a friction of 1, in any direction. A policy learns its car's own
_NO_LIMIT = 110.0  # m/s


@dataclass(frozen=True)
class Briefing:
    """This has the track's shape and the car's figures."""

    track_name: str
    car_name: str
    width: float  # It is in m.
    segment_lengths: np.ndarray  # They are in m.
    segment_curvatures: np.ndarray  # They are in 1/m, and positive to the left.
    wheel_radii: np.ndarray  # They are in m.
    fuel: float  # The car has so many litres at the start.
    idle_rpm: float  # It is counted as SCR counts rpm.
    limiter_rpm: float
    shift_points: np.ndarray  # Row g has the `rpm` and the `speedX` at which to leave gear g + 1.
    # A number stands for every segment.
    segment_slopes: np.ndarray | float = 0.0  # Each is a rise over a run.
    segment_bankings: np.ndarray | float = 0.0  # Each is a rise over a run, towards the left.
    segment_frictions: np.ndarray | float = 1.0
    segment_bumps: np.ndarray | float = 0.0  # Each is an amplitude, in m.
    segment_right_room: np.ndarray | float = 5.0  # These are the m from the road's edge to a wall or a barrier.
    segment_left_room: np.ndarray | float = 5.0
    segment_bump_wavenumbers: np.ndarray | float = 0.0  # They are in rad/m.

    @cached_property
    def length(self) -> float:
        return float(self.segment_lengths.sum())

    def direction_at(self, distance: np.ndarray) -> np.ndarray:
        """Gives the centre line's direction in rad. It keeps counting through the laps."""
        return np.interp(distance, *self._directions)

    def point_at(self, distance: np.ndarray) -> np.ndarray:
        """Gives the centre line's place in m, as a complex number."""
        return np.interp(distance, *self._points)

    def of_segment_at(self, values: np.ndarray | float, distance: np.ndarray) -> np.ndarray:
        """Picks from one of the `segment_` fields."""
        return np.take(values, np.searchsorted(self._segment_ends, distance % self.length), mode="clip")

    @cached_property
    def humps(self) -> np.ndarray:
        """Each 5 m of the lap has the change of slope over 10 m. It is positive in a dip."""
        middles = self._cell_middles
        before, after = (self.of_segment_at(self.segment_slopes, middles + way * HUMP_CELL_M) for way in (-1, 1))
        return (after - before).astype(np.float32)

    @cached_property
    def speed_limits(self) -> np.ndarray:
        """Each 5 m of the lap has the m/s from which a car can just brake for all that follows.

        The columns heed turns over each span, dips, crests, and turns on crests.
        """
        middles = self._cell_middles
        friction = self.of_segment_at(self.segment_frictions, middles)
        turns = [
            np.abs(self.direction_at(middles + span / 2) - self.direction_at(middles - span / 2)) / (span * friction)
            for span in _TURN_SPANS_M
        ]
        dips, crests = (np.maximum(way * self.humps, 0) / (2 * HUMP_CELL_M) for way in (1, -1))
        curvatures = np.column_stack([*turns, dips, crests, turns[1] + crests])
        squares = np.tile(_ROUGH_GRIP / np.maximum(curvatures, _ROUGH_GRIP / _NO_LIMIT**2), (2, 1))  # over two laps
        braking = np.cumsum(np.tile(2 * _ROUGH_GRIP * HUMP_CELL_M * friction, 2))[:, None]
        squares = np.minimum.accumulate((squares + braking)[::-1])[::-1] - braking
        return np.sqrt(squares[: len(middles)]).astype(np.float32)

    @cached_property
    def _cell_middles(self) -> np.ndarray:
        return np.arange(HUMP_CELL_M / 2, self.length, HUMP_CELL_M)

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
        """Every metre over the same laps, and its place."""
        metres = np.arange(-self.length, 3 * self.length)
        steps = np.exp(1j * self.direction_at(metres + 0.5))
        return metres, np.cumsum(steps) - steps
