"""What a car's sensors would read on each of several maps."""

import bisect
import math
from collections.abc import Sequence

import numpy as np

from torcs_rl.driver.briefing import Briefing
from torcs_rl.driver.signals import RAY_RANGE_M

_EDGE_STEP_M = 2.0
_EDGE_POINTS = 130  # ahead of the car. The centre line is longer than a ray that cuts its bends
_LEFT_AND_RIGHT = np.array([1, -1], np.float32)


class RoadEdges:
    """Both edges of one map, as complex numbers, from the line to beyond the lap's end."""

    def __init__(self, briefing: Briefing) -> None:
        self._briefing = briefing
        marks = np.arange(0, briefing.length + (_EDGE_POINTS + 5) * _EDGE_STEP_M, _EDGE_STEP_M)
        across = 1j * np.exp(1j * briefing.direction_at(marks)) * briefing.width / 2
        self._points = briefing.point_at(marks) + _LEFT_AND_RIGHT[:, None] * across

    def ahead_of(self, place: float, track_pos: float) -> np.ndarray:
        """(left|right, point), seen from the car along the road's direction. The first points are beside the car."""
        briefing, first = self._briefing, int(place / _EDGE_STEP_M)
        mark, half = np.array(place), briefing.width / 2
        seen = self._points[:, first : first + _EDGE_POINTS] - briefing.point_at(mark)
        seen *= np.exp(-1j * briefing.direction_at(mark))
        seen[:, 0] = 1j * half * _LEFT_AND_RIGHT
        return seen - 1j * half * track_pos


def ranges_to(edges: Sequence[np.ndarray], bearings: np.ndarray) -> np.ndarray:
    """(map, ray) in m, for each map's `ahead_of`. `bearings` are in rad to the left, and within a right angle."""
    points, rays = np.array(edges, np.complex64), np.exp(-1j * bearings).astype(np.complex64)
    points = points[:, None] * rays[:, None, None]  # (map, ray, edge, point), with the ray along the real axis
    is_crossed = points.imag * _LEFT_AND_RIGHT[:, None] < 0
    firsts = is_crossed.argmax(axis=3)[..., None]  # 0 for an edge that the ray never meets
    near, far = (np.take_along_axis(points, firsts - back, axis=3)[..., 0] for back in (1, 0))
    firsts = np.where(firsts[..., 0] > 0, firsts[..., 0], _EDGE_POINTS)
    is_met_first = (firsts < _EDGE_POINTS) & (firsts == firsts.min(axis=2, keepdims=True))
    share = near.imag / np.where(is_met_first, near.imag - far.imag, 1)
    ranges = np.where(is_met_first, near.real + share * (far.real - near.real), RAY_RANGE_M)
    return ranges.min(axis=2).clip(0, RAY_RANGE_M)


class RoadSurface:
    """The ground of one map, over which SCR measures `z`."""

    def __init__(self, briefing: Briefing) -> None:
        lengths, self._half = briefing.segment_lengths, briefing.width / 2
        rises, self._starts = lengths * briefing.segment_slopes, (np.cumsum(lengths) - lengths).tolist()
        # Banking changes along a segment, and the map has only its mean.
        banking = np.broadcast_to(briefing.segment_bankings, lengths.shape)
        first_banking, last_banking = ((banking + np.roll(banking, way)) / 2 for way in (1, -1))
        shape = np.cumsum(rises) - rises, rises / lengths, first_banking, (last_banking - first_banking) / lengths
        self._segments = np.column_stack(
            np.broadcast_arrays(*shape, briefing.segment_bumps, briefing.segment_bump_wavenumbers)
        )

    def height(self, place: float, track_pos: float) -> float:
        """In m. TORCS's bumps are waves along and across the road, which start anew in each segment."""
        index = max(bisect.bisect(self._starts, place) - 1, 0)
        start, slope, banking, twist, bump, wavenumber = self._segments[index].tolist()
        along, offset = place - self._starts[index], track_pos * self._half
        waves = math.sin(wavenumber * along) * math.sin(wavenumber * (offset + self._half))
        return start + slope * along + (banking + twist * along) * offset + bump * waves
