"""A track as arrays over its segments. Each segment is a straight or an arc of one radius."""

from dataclasses import dataclass, field, fields, replace
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

RIGHT, LEFT = 0, 1
SIDE_SIGN = np.array([-1.0, 1.0])  # offsets from the centre line are positive to the left


class BorderStyle(IntEnum):
    FLAT = 0
    KERB = 1
    WALL = 2


class Surface(NamedTuple):
    friction: float
    rolling_resistance: float
    bump_height: float  # m, amplitude
    bump_wavenumber: float  # rad/m
    damage: float
    rebound: float


class Verge(NamedTuple):
    """What lies beside one segment, from the road outwards: border, run-off, barrier. Lengths in m."""

    border_width: float
    border_height: float
    border_style: BorderStyle
    border_surface: Surface
    runoff_start_width: float
    runoff_end_width: float
    runoff_surface: Surface
    barrier_surface: Surface
    banked: bool  # continues the road's banking, rather than lying level

    @property
    def has_runoff(self) -> bool:
        return self.runoff_start_width > 0 or self.runoff_end_width > 0

    @property
    def has_wall(self) -> bool:
        """A wall with nothing behind it is only scenery in TORCS: the barrier does the stopping."""
        return self.border_style == BorderStyle.WALL and self.border_width > 0 and self.has_runoff


@dataclass(frozen=True)
class Grid:
    """Where the car on pole position stands, and the others behind it."""

    distance_to_start: float  # m before the line
    track_pos: float  # +1 at the left edge
    drop_height: float  # m
    # A track is the same to a lone car whatever these are.
    abreast: int = field(default=2, compare=False)
    row_gap: float = field(default=20.0, compare=False)  # m
    stagger: float = field(default=10.0, compare=False)  # m, from one car to the next within a row

    def places(self, cars: int) -> tuple[np.ndarray, np.ndarray]:
        """The metres behind the pole, and `trackPos`."""
        row, column = np.divmod(np.arange(cars), self.abreast)
        side = 1 if self.track_pos > 0 else -1
        return row * self.row_gap + column * self.stagger, side * (1 - 2 * (column + 1) / (self.abreast + 1))


@dataclass(frozen=True, eq=False)
class Track:
    name: str
    width: float  # m
    grid: Grid
    lengths: np.ndarray  # (segments,) m along the centre line
    curvatures: np.ndarray  # (segments,) 1/m, positive to the left
    edge_heights: np.ndarray  # (segments, right|left, start|end) m
    surfaces: list[Surface]
    verges: list[tuple[Verge, Verge]]  # right, left
    pit_side: np.ndarray  # (segments,) +1 or -1 between pit entry and exit, else 0

    @cached_property
    def length(self) -> float:
        return float(self.lengths.sum())

    @cached_property
    def starts(self) -> np.ndarray:
        """Each segment's `distFromStart`."""
        return np.cumsum(self.lengths) - self.lengths

    @cached_property
    def headings(self) -> np.ndarray:
        """Direction at the start of each segment, rad."""
        turns = self.lengths * self.curvatures
        return np.cumsum(turns) - turns

    @cached_property
    def barrier_offsets(self) -> np.ndarray:
        """(segments, right|left, start|end) distance from the centre line to the barrier, m."""
        widths = [
            [(v.border_width + v.runoff_start_width, v.border_width + v.runoff_end_width) for v in pair]
            for pair in self.verges
        ]
        return self.width / 2 + np.array(widths)

    @cached_property
    def table(self) -> np.ndarray:
        """For compiled code: start, length, curvature, heading, x, y, pit side, the nearest barriers, the barriers."""
        return self._table_with(self.barrier_offsets)

    @cached_property
    def walled_table(self) -> np.ndarray:
        """As `table`, where a wall at the road's edge counts as the barrier."""
        has_wall = np.array([[verge.has_wall for verge in pair] for pair in self.verges])
        return self._table_with(np.where(has_wall[:, :, None], self.width / 2, self.barrier_offsets))

    def _table_with(self, offsets: np.ndarray) -> np.ndarray:
        """The nearest of the `offsets`, on each side, are those within 10 m of a segment."""
        laps = np.concatenate([self.starts - self.length, self.starts, self.starts + self.length])
        firsts = np.maximum(np.searchsorted(laps, self.starts - 10, side="right") - 1, 0)
        lasts = np.searchsorted(laps, self.starts + self.lengths + 10, side="right")
        own = np.tile(offsets.min(axis=2), (3, 1))
        nearest = [own[first:last].min(axis=0) for first, last in zip(firsts, lasts, strict=True)]
        shape = (self.starts, self.lengths, self.curvatures, self.headings)
        place = self._start_points.real, self._start_points.imag
        return np.column_stack([*shape, *place, self.pit_side, nearest, offsets.reshape(-1, 4)])

    def same_as(self, other: "Track") -> bool:
        """In all but the name."""
        mine, theirs = ([getattr(track, each.name) for each in fields(track)[1:]] for track in (self, other))
        return all(
            np.array_equal(a, b) if isinstance(a, np.ndarray) else a == b for a, b in zip(mine, theirs, strict=True)
        )

    def has_the_road_of(self, other: "Track") -> bool:
        """Their grids and their names may differ."""
        return replace(self, grid=other.grid).same_as(other)

    def ahead_of(self, own: ArrayLike, other: ArrayLike) -> np.ndarray:
        """The metres by which one place is ahead of our own, the shorter way round."""
        gap = np.subtract(other, own)
        return gap - self.length * np.rint(gap / self.length)

    def segment_at(self, distance: ArrayLike) -> np.ndarray:
        return np.maximum(np.searchsorted(self.starts, distance, side="right") - 1, 0)

    def pose(self, distance: ArrayLike, offset: ArrayLike = 0.0) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """x, y and track direction in TORCS's world frame, `offset` m left of the centre line."""
        segment = self.segment_at(distance)
        return self.pose_in(segment, np.asarray(distance) - self.starts[segment], offset)

    def pose_in(
        self, segment: np.ndarray, along: ArrayLike, offset: ArrayLike = 0.0
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """As `pose`, for a point `along` m into a given segment."""
        point, heading = self._from_segment_start(segment, along, offset)
        point = point + self._start_points[segment]
        return point.real, point.imag, heading

    def _from_segment_start(
        self, segment: np.ndarray, along: ArrayLike, offset: ArrayLike
    ) -> tuple[np.ndarray, np.ndarray]:
        turn = self.curvatures[segment] * along
        heading = self.headings[segment] + turn
        chord = np.sinc(turn / (2 * np.pi)) * along * np.exp(1j * (heading - turn / 2))
        return chord + 1j * np.exp(1j * heading) * offset, heading

    @cached_property
    def _start_points(self) -> np.ndarray:
        """As complex numbers. TORCS puts the origin at the corner of the box around road and verges."""
        segments = np.arange(len(self.lengths))
        chords, _ = self._from_segment_start(segments, self.lengths, 0.0)
        points = np.cumsum(chords) - chords
        is_turn = (self.curvatures != 0)[:, None]
        along = self.lengths[:, None] * np.where(is_turn, np.linspace(0, 1, 37)[1:], 1.0)
        reach = np.where(is_turn, self.barrier_offsets.max(axis=2), self.barrier_offsets[:, :, 1]) * SIDE_SIGN
        outline = [
            points[:, None] + self._from_segment_start(segments[:, None], along, reach[:, [side]])[0]
            for side in (RIGHT, LEFT)
        ]
        return points - complex(np.real(outline).min(), np.imag(outline).min())
