"""A track laid out for the kernels: a table of segments, and one of their patches of ground."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

import numpy as np

from torcs_rl.sim.embedded.views import accessor, columns
from torcs_rl.utils.compiling import inlined
from torcs_rl.utils.lanes import LANES, Lanes, prefetch
from torcs_rl.world.track import LEFT, RIGHT, SIDE_SIGN, BorderStyle, Surface, Track

# Across a segment from the right: run-off, border, road, border, run-off.
STRIPS, ROAD_STRIP = 5, 2
CAR_REACH_M = 8.0  # how far along the centre line a corner can be from the car's centre, in a hairpin
_ENDLESS = 1e9
_WIDEST_STRETCH = 1.0  # rad, and one segment more. Past half a turn, its end would no longer lie ahead of a ray
_STRAIGHT = 1e-12  # a straight is treated as a very wide turn, so that one formula serves both


@dataclass
class Patch:
    """One strip of one segment. `along` counts from the segment's middle, and `offset` to the left."""

    segment: Lanes
    x: Lanes  # the middle of the centre line, and its direction there
    y: Lanes
    heading: Lanes
    cos: Lanes
    sin: Lanes
    curvature: Lanes
    half_length: Lanes
    min_offset: Lanes  # the outermost strips go on for ever
    max_offset: Lanes
    width: Lanes
    edge: Lanes  # offset of the right edge, from which TORCS measures heights
    edge_slope: Lanes
    z: Lanes
    z_slope: Lanes
    banking: Lanes
    banking_slope: Lanes
    kerb_ramp: Lanes  # 0 by the road and 1 outside, as a line from the right edge
    kerb_ramp_slope: Lanes
    kerb_rise: Lanes
    bump_height: Lanes
    bump_wavenumber: Lanes
    bump_wavenumber_along: Lanes  # for each metre of centre line
    friction: Lanes
    rolling_resistance: Lanes
    damage: Lanes
    rebound: Lanes


@dataclass
class Limit:
    """What stops a car on one side of a segment."""

    room: float
    barrier_offset: float  # unsigned, at the segment's middle
    barrier_slope: float
    normal_x: float  # towards the road
    normal_y: float
    friction: float
    damage: float
    rebound: float
    wall_thickness: float  # 0 without a wall
    wall_start_x: float  # the face by the road
    wall_start_y: float
    wall_end_x: float
    wall_end_y: float


@dataclass
class Stretch:
    """Neighbouring segments of one curvature, which a ray crosses in one go."""

    first: float  # segment
    last: float
    length: float
    end_x: float  # the end's place and direction, seen from the start
    end_y: float
    end_cos: float
    end_sin: float


@dataclass
class Segment:
    start: float
    length: float
    curvature: float
    half_width: float
    stretch: Stretch
    into_stretch: float  # m, at the segment's middle
    limits: Annotated[tuple[Limit, ...], 2]  # right, left


patch_at, segment_at = accessor(Patch), accessor(Segment)


class Roads(NamedTuple):
    """The tables of several tracks, end to end. An index in a car's state counts from the start of its own track."""

    segments: np.ndarray
    patches: np.ndarray
    tracks: np.ndarray  # for each lane: its track's first segment, the end of its segments, and its number

    @classmethod
    def of(cls, tracks: Sequence[Track]) -> "Roads":
        """With one lane for each."""
        counts = np.array([len(track.lengths) for track in tracks], np.int64)
        spans = np.column_stack([counts.cumsum() - counts, counts.cumsum(), np.arange(len(tracks))])
        segments, patches = (np.concatenate(list(map(table, tracks))) for table in (segment_table, patch_table))
        return cls(segments, patches, spans)

    def for_lanes(self, numbers: Any) -> "Roads":
        """Of the roads that `of` gives: with a lane for each of those tracks' numbers."""
        return Roads(self.segments, self.patches, self.tracks[numbers])


@inlined
def tables_of(roads: Roads, lane: int) -> tuple[np.ndarray, np.ndarray]:
    """The segments and the patches of that lane's track."""
    first, end = roads.tracks[lane, 0], roads.tracks[lane, 1]
    return roads.segments[first:end], roads.patches[first * STRIPS : end * STRIPS]


@inlined
def prefetch_rows(table: np.ndarray, first: int, count: int) -> None:
    """The tables of many tracks fit into no cache."""
    for index in range(first * table.shape[1], (first + count) * table.shape[1] + LANES - 1, LANES):
        prefetch(table, index)


@lru_cache(maxsize=4)  # a run builds several simulators of one track
def segment_table(track: Track) -> np.ndarray:
    shape: Any = track.starts, track.lengths, track.curvatures, track.width / 2
    return columns(Segment(*shape, *_stretches(track), (_limits(track, RIGHT), _limits(track, LEFT))))  # type: ignore[call-arg]


@lru_cache(maxsize=4)
def patch_table(track: Track) -> np.ndarray:
    strips = [columns(each) for each in _patches(track)]
    return np.stack(strips, axis=1).reshape(-1, strips[0].shape[1])


# In the rest, each field of a layout is an array over the segments, or one number for them all.


def _stretches(track: Track) -> tuple[Stretch, Any]:
    """And how far into its stretch each segment lies."""
    sector = np.floor(track.headings / _WIDEST_STRETCH)
    breaks = np.flatnonzero((np.diff(track.curvatures) != 0) | (np.diff(sector) != 0)) + 1
    members = np.split(track.lengths, breaks)
    counts, firsts = np.array([len(each) for each in members]), np.append(0, breaks)
    length = np.array([each.sum() for each in members])
    turn = length * track.curvatures[firsts]
    chord = length * np.sinc(turn / (2 * np.pi)) * np.exp(0.5j * turn)
    fields = firsts, firsts + counts - 1, length, chord.real, chord.imag, np.cos(turn), np.sin(turn)
    into = np.concatenate([each.cumsum() for each in members]) - track.lengths / 2
    return Stretch(*np.repeat(fields, counts, axis=1)), into


def _limits(track: Track, side: int) -> Limit:
    segments, sign = np.arange(len(track.lengths)), SIDE_SIGN[side]
    verges = [pair[side] for pair in track.verges]
    barrier, surface = track.barrier_offsets[:, side], _surfaces([verge.barrier_surface for verge in verges])

    def points(offsets: np.ndarray) -> np.ndarray:
        x, y, _ = track.pose_in(segments[:, None], np.outer(track.lengths, [0, 1]), sign * offsets)
        return x + 1j * y

    chords = np.diff(points(barrier))[:, 0]
    normals = -1j * sign * chords / np.maximum(abs(chords), 1e-9)
    start, end = points(np.full_like(barrier, track.width / 2)).T
    sagitta = track.lengths**2 * abs(track.curvatures) / 8  # a wall runs straight from vertex to vertex
    has_wall, border_width = np.array([(verge.has_wall, verge.border_width) for verge in verges]).T
    return Limit(
        room=_least_within_reach(track, np.where(has_wall, track.width / 2 - sagitta, barrier.min(axis=1))),
        barrier_offset=barrier.mean(axis=1),
        barrier_slope=(barrier[:, 1] - barrier[:, 0]) / track.lengths,
        normal_x=normals.real,
        normal_y=normals.imag,
        friction=surface.friction,
        damage=surface.damage,
        rebound=surface.rebound,
        wall_thickness=border_width * has_wall,
        wall_start_x=start.real,
        wall_start_y=start.imag,
        wall_end_x=end.real,
        wall_end_y=end.imag,
    )


def _least_within_reach(track: Track, values: np.ndarray) -> Any:
    """Over each segment and those that a car on it can touch."""
    middles, least = track.starts + track.lengths / 2, values
    for way in (1, -1):
        for step in range(way, way * len(values), way):
            apart = abs((np.roll(middles, step) - middles + track.length / 2) % track.length - track.length / 2)
            is_near = apart < (np.roll(track.lengths, step) + track.lengths) / 2 + CAR_REACH_M
            if not is_near.any():
                break
            least = np.where(is_near, np.minimum(least, np.roll(values, step)), least)
    return least


def _surfaces(surfaces: Sequence[Surface]) -> Surface:
    return Surface(*np.array(list(zip(*surfaces, strict=True)), float))


def _patches(track: Track) -> list[Patch]:
    """One for each of the `STRIPS`."""
    length, curvature, half, index = track.lengths, track.curvatures, track.width / 2, np.arange(len(track.lengths))
    x, y, heading = track.pose_in(index, length / 2)
    heights = track.edge_heights.transpose(1, 2, 0)  # (side, start|end, segment)
    road_banking, edge = np.arctan2(heights[LEFT] - heights[RIGHT], track.width), np.full((2, len(index)), half)

    def patch(right: np.ndarray, left: np.ndarray, z: np.ndarray, banking: np.ndarray, surface: Surface) -> Patch:
        """Each array holds the values at the segments' starts and ends; `z` is that of the right edge."""
        return Patch(
            segment=index,
            x=x,
            y=y,
            heading=heading,
            cos=np.cos(heading),
            sin=np.sin(heading),
            curvature=np.where(curvature == 0, _STRAIGHT, curvature),
            half_length=length / 2,
            min_offset=right[0],
            max_offset=left[0],
            width=(left - right).min(axis=0),
            edge=(right[0] + right[1]) / 2,
            edge_slope=(right[1] - right[0]) / length,
            z=(z[0] + z[1]) / 2,
            z_slope=(z[1] - z[0]) / length,
            banking=(banking[0] + banking[1]) / 2,
            banking_slope=(banking[1] - banking[0]) / length,
            kerb_ramp=0.0,
            kerb_ramp_slope=0.0,
            kerb_rise=0.0,
            bump_height=surface.bump_height,
            bump_wavenumber=surface.bump_wavenumber,
            bump_wavenumber_along=surface.bump_wavenumber * (1 - curvature * (right[0] + left[0]) / 2),
            friction=surface.friction,
            rolling_resistance=surface.rolling_resistance,
            damage=surface.damage,
            rebound=surface.rebound,
        )

    def beside(side: int) -> tuple[list[Patch], np.ndarray]:
        """Border and run-off, and how many of the two there are."""
        verges, sign = [pair[side] for pair in track.verges], SIDE_SIGN[side]
        figures = [(v.border_width, v.border_height, v.border_style, v.banked, v.has_runoff) for v in verges]
        width, height, style, is_banked, has_runoff = np.array(figures, float).T
        banking, strips = road_banking * is_banked, []
        for inner, outer, surfaces in (
            (edge, edge + width, [verge.border_surface for verge in verges]),
            (edge + width, track.barrier_offsets[:, side].T, [verge.runoff_surface for verge in verges]),
        ):
            right, left = (inner, outer) if side == LEFT else (-outer, -inner)
            z = heights[side] + (right - sign * half) * np.tan(banking)
            strips.append(patch(right, left, z, banking, _surfaces(surfaces)))
        is_kerb = (style == BorderStyle.KERB) & (width > 0)
        strips[0].kerb_ramp = is_kerb * float(side == RIGHT)
        strips[0].kerb_ramp_slope = np.divide(sign, width, out=np.zeros(len(width)), where=is_kerb)
        strips[0].kerb_rise = np.where(is_kerb, np.arctan2(height, width) * width, 0)
        return strips, np.where(has_runoff, 2, width != 0)

    (to_the_right, right_count), (to_the_left, left_count) = beside(RIGHT), beside(LEFT)
    road = patch(-edge, edge, heights[RIGHT], road_banking, _surfaces(track.surfaces))
    strips = [*reversed(to_the_right), road, *to_the_left]
    for number, strip in enumerate(strips):
        strip.min_offset = np.where(number == ROAD_STRIP - right_count, -_ENDLESS, strip.min_offset)
        strip.max_offset = np.where(number == ROAD_STRIP + left_count, _ENDLESS, strip.max_offset)
    return strips
