"""Turns a scene into pictures. It finds each pixel's nearest triangle first, and then shades each pixel once.

Indices in the inner loops are unsigned, or numba would test each for a minus sign.
"""

import math
from pathlib import Path
from typing import Any

import numpy as np
from numba import uint64

from torcs_rl.sim.embedded import maths
from torcs_rl.sim.embedded.maths import maximum, minimum
from torcs_rl.sim.rendering.pixel_lanes import lowest_bit
from torcs_rl.sim.rendering.sampling import is_a_hole
from torcs_rl.sim.rendering.shading import shade
from torcs_rl.sim.rendering.triangles import ABSENT, CUT_OUT, FLAGS, GHOST, ONE_SIDED, PRESENCE, dot, weights_at
from torcs_rl.utils import lanes
from torcs_rl.utils.compiling import compiled_from, inlined
from torcs_rl.utils.lanes import LANES, Lanes, Mask, bits, load, nearest_integer

NEAR_M = 0.3  # as in TORCS's road view
_ROUNDING = 0.02  # of a pixel, that single precision may lose


@compiled_from(*Path(__file__).parent.glob("*.py"), lanes.__file__, maths.__file__)
def draw(
    scene: Any, cameras: np.ndarray, focal: float, cars: np.ndarray, tones: np.ndarray, pictures: np.ndarray, work: Any
) -> None:
    """A camera is a 3 x 4 matrix from the world to right, down and ahead. `focal` is in pixels.

    `cars` is (picture, car, column). `work` has room for each pixel's 1 / depth and row of weights, for those rows,
    and for the shading of a line.
    """
    nearness, owners = work[0], work[1]
    height, width = owners.shape
    across, down = width / 2 / focal, height / 2 / focal
    reach_across, reach_down = math.hypot(1, across), math.hypot(1, down)
    for index in range(len(cameras)):
        camera, drawn = cameras[index], 0
        nearness[:], owners[:] = 1 / scene.far, -1
        right, below, ahead = _row(camera, 0), _row(camera, 1), _row(camera, 2)
        lens = _plus(right, focal, ahead, (width - 1) / 2), _plus(below, focal, ahead, (height - 1) / 2), ahead
        for car in range(cars.shape[1]):
            place = cars[index, car]
            if place[PRESENCE] != ABSENT and -5 < _apply(ahead, (place[3], place[7], place[11])) < scene.far / 2:
                moved = _through(lens[0], place), _through(lens[1], place), _through(lens[2], place)
                is_ghost = place[PRESENCE] == GHOST
                drawn = _scan(scene, scene.ends[-1], len(scene.corners), moved, car, is_ghost, work, drawn)
        for cell in range(len(scene.ends)):
            centre = scene.spheres[cell, 0], scene.spheres[cell, 1], scene.spheres[cell, 2]
            depth, radius = _apply(ahead, centre), scene.spheres[cell, 3]
            if (
                -radius < depth < scene.far + radius
                and abs(_apply(right, centre)) - across * depth < reach_across * radius
                and abs(_apply(below, centre)) - down * depth < reach_down * radius
            ):
                first = scene.ends[cell - 1] if cell else 0
                drawn = _scan(scene, first, scene.ends[cell], lens, -1, False, work, drawn)
        shade(scene, camera, focal, cars[index], tones[index], pictures[index], work)


@inlined
def _row(matrix: np.ndarray, row: int) -> Any:
    return matrix[row, 0], matrix[row, 1], matrix[row, 2], matrix[row, 3]


@inlined
def _plus(a: Any, of_a: float, b: Any, of_b: float) -> Any:
    return a[0] * of_a + b[0] * of_b, a[1] * of_a + b[1] * of_b, a[2] * of_a + b[2] * of_b, a[3] * of_a + b[3] * of_b


@inlined
def _apply(row: Any, point: Any) -> float:
    return dot(row, point) + row[3]


@inlined
def _through(row: Any, place: np.ndarray) -> Any:
    """That row, for points in a car's own frame."""
    x, y = dot(row, (place[0], place[4], place[8])), dot(row, (place[1], place[5], place[9]))
    return x, y, dot(row, (place[2], place[6], place[10])), _apply(row, (place[3], place[7], place[11]))


@inlined
def _of_corners(row: Any, points: Any) -> Any:
    return _apply(row, points[0]), _apply(row, points[1]), _apply(row, points[2])


@inlined
def _corner(table: np.ndarray, row: int, triangle: Any) -> Any:
    return table[row, triangle], table[row + 1, triangle], table[row + 2, triangle]


@inlined
def _corner_in_lanes(table: np.ndarray, row: int, first: int) -> Any:
    return load(table, row, first), load(table, row + 1, first), load(table, row + 2, first)


@inlined
def _may_be_seen(table: np.ndarray, first: int, lens: Any, width: int, height: int) -> Any:
    """A bit for each of `LANES` triangles. Most lie beside the picture, or between its pixels."""
    points = _corner_in_lanes(table, 0, first), _corner_in_lanes(table, 3, first), _corner_in_lanes(table, 6, first)
    xs, ys, depths = _of_corners(lens[0], points), _of_corners(lens[1], points), _of_corners(lens[2], points)
    scales, (nearest, furthest) = (1 / depths[0], 1 / depths[1], 1 / depths[2]), _extremes(depths)
    covers = _spans_a_pixel(xs, scales, width) & _spans_a_pixel(ys, scales, height)
    return np.int64(bits((furthest > NEAR_M) & (covers | (nearest < NEAR_M))))


@inlined
def _extremes(values: Any) -> tuple[Lanes, Lanes]:
    return minimum(minimum(values[0], values[1]), values[2]), maximum(maximum(values[0], values[1]), values[2])


@inlined
def _spans_a_pixel(values: Any, scales: Any, size: int) -> Mask:
    low, high = _extremes((values[0] * scales[0], values[1] * scales[1], values[2] * scales[2]))
    return nearest_integer(maximum(low + (0.5 - _ROUNDING), 0.0)) <= minimum(high + _ROUNDING, size - 1)


@inlined
def _cross(p: Any, q: Any) -> Any:
    return p[1] * q[2] - p[2] * q[1], p[2] * q[0] - p[0] * q[2], p[0] * q[1] - p[1] * q[0]


@inlined
def _scaled(p: Any, factor: float) -> Any:
    return factor * p[0], factor * p[1], factor * p[2]


@inlined
def _span(values: Any, depths: Any, size: int) -> tuple[int, int]:
    """The first and the last pixel that a triangle can cover. One that reaches behind the eye may cover any."""
    if min(depths) <= 1e-3:
        return 0, size - 1
    pixels = values[0] / depths[0], values[1] / depths[1], values[2] / depths[2]
    return math.ceil(max(min(pixels), 0.0)), math.floor(min(max(pixels), size - 1.0))


@inlined
def _narrowed(low: float, high: float, slope: float, at_zero: float) -> tuple[float, float]:
    """To where a corner's weight is positive."""
    if slope > 0:
        return max(low, -at_zero / slope), high
    if slope < 0:
        return low, min(high, -at_zero / slope)
    return low, high if at_zero >= 0 else -1.0


@inlined
def _scan(scene: Any, first: int, end: int, lens: Any, car: int, is_ghost: bool, work: Any, drawn: int) -> int:
    """Claims the pixels where these triangles are the nearest so far. Returns how many have claimed any, in all."""
    height, width = work[1].shape
    for start in range(first, end, LANES):
        candidates = _may_be_seen(scene.coordinates, start, lens, width, height) & ((1 << min(end - start, LANES)) - 1)
        while candidates:
            drawn += _scan_one(scene, uint64(start + lowest_bit(candidates)), lens, car, is_ghost, work, drawn)
            candidates &= candidates - 1
    return drawn


@inlined
def _scan_one(scene: Any, triangle: Any, lens: Any, car: int, is_ghost: bool, work: Any, drawn: int) -> bool:
    nearness, owners, weights, table = work[0], work[1], work[2], scene.coordinates
    points = _corner(table, 0, triangle), _corner(table, 3, triangle), _corner(table, 6, triangle)
    xs, ys, depths = _of_corners(lens[0], points), _of_corners(lens[1], points), _of_corners(lens[2], points)
    flags, volume = scene.materials[triangle, FLAGS], dot(xs, _cross(ys, depths))
    if not abs(volume) > 1e-12 or (flags & ONE_SIDED and volume > 0):
        return False
    (top, bottom), (left, right) = _span(ys, depths, owners.shape[0]), _span(xs, depths, owners.shape[1])
    if top > bottom or left > right:
        return False
    a, b = _scaled(_cross(ys, depths), 1 / volume), _scaled(_cross(depths, xs), 1 / volume)
    c, slope, is_seen = _scaled(_cross(xs, ys), 1 / volume), a[0] + a[1] + a[2], False
    for y in range(uint64(top), uint64(bottom + 1)):
        at_zero = weights_at(a, b, c, 0.0, y)
        low, high = _narrowed(float(left), float(right), a[0], at_zero[0])
        low, high = _narrowed(low, high, a[1], at_zero[1])
        low, high = _narrowed(low, high, a[2], at_zero[2])
        if not low <= high:
            continue
        for x in range(uint64(math.ceil(low)), uint64(math.floor(high) + 1)):
            near = slope * x + (at_zero[0] + at_zero[1] + at_zero[2])
            if not nearness[y, x] < near < 1 / NEAR_M or (is_ghost and (x + y) % 2):
                continue
            if flags & CUT_OUT and is_a_hole(scene, triangle, a, b, weights_at(a, b, c, x, y)):
                continue
            nearness[y, x], owners[y, x], is_seen = near, drawn, True
    if is_seen:
        for column, value in enumerate((*a, *b, *c, float(triangle), float(car))):
            weights[drawn, column] = value
    return is_seen
