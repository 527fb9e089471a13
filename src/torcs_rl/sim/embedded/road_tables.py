"""A track laid out for the kernels: a table of segments, and one of their patches of ground."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

import numpy as np

from torcs_rl.sim.embedded.lanes import Lanes
from torcs_rl.sim.embedded.views import accessor, table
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


@lru_cache(maxsize=16)  # a run builds several simulators of one track
def segment_table(track: Track) -> np.ndarray:
    limits = zip(_limits(track, RIGHT), _limits(track, LEFT), strict=True)
    return table(
        [
            Segment(start, length, curvature, track.width / 2, *stretch, pair)
            for start, length, curvature, stretch, pair in zip(
                track.starts, track.lengths, track.curvatures, _stretches(track), limits, strict=True
            )
        ]
    )


@lru_cache(maxsize=16)
def patch_table(track: Track) -> np.ndarray:
    x, y, heading = track.pose_in(np.arange(len(track.lengths)), track.lengths / 2)
    return table([patch for i in range(len(x)) for patch in _patches(track, i, x[i], y[i], heading[i])])


def _stretches(track: Track) -> Iterator[tuple[Stretch, float]]:
    """For each segment, its stretch and how far into that it lies."""
    sector = np.floor(track.headings / _WIDEST_STRETCH)
    breaks = np.flatnonzero((np.diff(track.curvatures) != 0) | (np.diff(sector) != 0)) + 1
    for members in np.split(np.arange(len(track.lengths)), breaks):
        first, lengths = members[0], track.lengths[members]
        length, turn = lengths.sum(), lengths.sum() * track.curvatures[first]
        chord = length * np.sinc(turn / (2 * np.pi)) * np.exp(0.5j * turn)
        stretch = Stretch(first, members[-1], length, chord.real, chord.imag, np.cos(turn), np.sin(turn))
        yield from ((stretch, into) for into in np.cumsum(lengths) - lengths / 2)


def _limits(track: Track, side: int) -> Iterator[Limit]:
    segments, sign = np.arange(len(track.lengths)), SIDE_SIGN[side]
    verges = [pair[side] for pair in track.verges]
    barrier = track.barrier_offsets[:, side]

    def points(offsets: np.ndarray) -> np.ndarray:
        x, y, _ = track.pose_in(segments[:, None], np.outer(track.lengths, [0, 1]), sign * offsets)
        return x + 1j * y

    chords = np.diff(points(barrier))[:, 0]
    normals = -1j * sign * chords / np.maximum(abs(chords), 1e-9)
    edges = points(np.full_like(barrier, track.width / 2))
    sagitta = track.lengths**2 * abs(track.curvatures) / 8  # a wall runs straight from vertex to vertex
    room = np.where([verge.has_wall for verge in verges], track.width / 2 - sagitta, barrier.min(axis=1))
    middles = track.starts + track.lengths / 2
    for i, verge in enumerate(verges):
        apart = abs((middles - middles[i] + track.length / 2) % track.length - track.length / 2)
        nearby = apart < (track.lengths + track.lengths[i]) / 2 + CAR_REACH_M
        yield Limit(
            room=room[nearby].min(),
            barrier_offset=barrier[i].mean(),
            barrier_slope=(barrier[i, 1] - barrier[i, 0]) / track.lengths[i],
            normal_x=normals[i].real,
            normal_y=normals[i].imag,
            friction=verge.barrier_surface.friction,
            damage=verge.barrier_surface.damage,
            rebound=verge.barrier_surface.rebound,
            wall_thickness=verge.border_width * verge.has_wall,
            wall_start_x=edges[i, 0].real,
            wall_start_y=edges[i, 0].imag,
            wall_end_x=edges[i, 1].real,
            wall_end_y=edges[i, 1].imag,
        )


def _patches(track: Track, index: int, x: float, y: float, heading: float) -> list[Patch]:
    length, curvature, half = float(track.lengths[index]), float(track.curvatures[index]), track.width / 2
    heights = track.edge_heights[index]
    road_banking = np.arctan2(heights[LEFT] - heights[RIGHT], track.width)

    def patch(right: np.ndarray, left: np.ndarray, z: np.ndarray, banking: np.ndarray, surface: Surface) -> Patch:
        """Each array holds the values at the segment's start and end; `z` is that of the right edge."""
        return Patch(
            segment=index,
            x=x,
            y=y,
            heading=heading,
            cos=math.cos(heading),
            sin=math.sin(heading),
            curvature=curvature or _STRAIGHT,
            half_length=length / 2,
            min_offset=right[0],
            max_offset=left[0],
            width=min(left - right),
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

    def beside(side: int) -> list[Patch]:
        """Border and run-off."""
        verge, sign = track.verges[index][side], SIDE_SIGN[side]
        banking = road_banking * verge.banked
        foot = np.full(2, half + verge.border_width)
        strips = []
        for inner, outer, surface in (
            (np.full(2, half), foot, verge.border_surface),
            (foot, track.barrier_offsets[index, side], verge.runoff_surface),
        ):
            right, left = (inner, outer) if side == LEFT else (-outer, -inner)
            strips.append(patch(right, left, heights[side] + (right - sign * half) * np.tan(banking), banking, surface))
        if verge.border_style == BorderStyle.KERB and verge.border_width > 0:
            strips[0].kerb_ramp = float(side == RIGHT)
            strips[0].kerb_ramp_slope = sign / verge.border_width
            strips[0].kerb_rise = math.atan2(verge.border_height, verge.border_width) * verge.border_width
        return strips

    road = patch(np.full(2, -half), np.full(2, half), heights[RIGHT], road_banking, track.surfaces[index])
    strips = [*reversed(beside(RIGHT)), road, *beside(LEFT)]
    right_verge, left_verge = track.verges[index]
    first = 0 if right_verge.has_runoff else 1 if right_verge.border_width else 2
    last = 4 if left_verge.has_runoff else 3 if left_verge.border_width else 2
    strips[first].min_offset, strips[last].max_offset = -_ENDLESS, _ENDLESS
    return strips
