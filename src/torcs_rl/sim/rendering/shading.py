"""Colours the pixels whose triangles are known, a line at a time.

A run of pixels with one triangle writes what they need into a table, and all of the line is then shaded in `Lanes`.
A run always writes all lanes. The next run overwrites those beyond its end.
"""

import math
from typing import Any

import numpy as np
from numba import uint64

from torcs_rl.sim.embedded.maths import maximum
from torcs_rl.sim.rendering.pixel_lanes import PAGE
from torcs_rl.sim.rendering.sampling import base_mipmap, colours, mipmap_of
from torcs_rl.sim.rendering.triangles import (
    BLUR,
    GAIN,
    GRAIN,
    IN_LIVERY,
    LIGHT,
    PRESENCE,
    SHADOW,
    SHADOW_UV,
    TINT,
    UV,
    dot,
    of_each_corner,
    weights_at,
)
from torcs_rl.utils.compiling import inlined, routine
from torcs_rl.utils.lanes import LANES, Lanes, any_of, load, store

# The rows of a line's table. It begins with a corner's columns, each over the depth. A mipmap has four rows.
_NEARNESS, _MIPMAP, _SHADOW_MIPMAP, _RGB, _COUNT = 7, 8, 12, 16, 19


def line_table(width: int) -> np.ndarray:
    table = np.zeros((_COUNT + 1, (width // LANES + 2) * LANES), np.float32)
    table[_COUNT] = np.arange(table.shape[1])
    return table


@routine
def shade(
    scene: Any, camera: np.ndarray, focal: float, cars: np.ndarray, tone: np.ndarray, picture: np.ndarray, work: Any
) -> None:
    _, owners, weights, line = work
    height, width = owners.shape
    for y in range(height):
        first, down, sky, sky_at, has_a_car = 0, (y - (height - 1) / 2) / focal, (0.0, 0.0), -1, False
        while first < width:
            owner, end = owners[y, first], first + 1
            while end < min(width, first + LANES) and owners[uint64(y), uint64(end)] == owner:
                end += 1
            if owner >= 0:
                _write_surface(scene, weights[owner], line, first, end, y, tone[BLUR])
                has_a_car |= weights[owner, 10] >= 0
            else:
                start = sky if sky_at == first else _in_panorama(camera, (first - (width - 1) / 2) / focal, down)
                sky, sky_at = _in_panorama(camera, (end - (width - 1) / 2) / focal, down), end
                _write_sky(scene, start, sky, line, first, end - first)
            first = end
        for x in range(0, width, LANES):
            _shade_lanes(scene, line, x)
        if has_a_car:
            _tint_cars(line, owners[y], weights, cars)
        _write_bytes(line, tone, picture[y], y)


@inlined
def _in_panorama(camera: np.ndarray, right: float, down: float) -> tuple[float, float]:
    """It stands on a cylinder around the eye, and reaches as far up and down as its radius."""
    east = camera[0, 0] * right + camera[1, 0] * down + camera[2, 0]
    north = camera[0, 1] * right + camera[1, 1] * down + camera[2, 1]
    slope = (camera[0, 2] * right + camera[1, 2] * down + camera[2, 2]) / math.sqrt(east**2 + north**2 + 1e-12)
    return math.atan2(north, east) / (2 * math.pi), min(max((slope + 1) / 2, 0.01), 0.99)


@inlined
def _write_sky(scene: Any, start: Any, end: Any, line: np.ndarray, first: int, count: int) -> None:
    """Straight between two places in the panorama, which is the last texture. It is 1 m away, and so has no fog."""
    steps = load(line, _COUNT, 0)
    store(line, UV, first, start[0] + steps * (((end[0] - start[0] + 0.5) % 1 - 0.5) / count))
    store(line, UV + 1, first, start[1] + steps * ((end[1] - start[1]) / count))
    for row in range(SHADOW_UV, _NEARNESS + 1):
        store(line, row, first, 1.0)
    _write_mipmap(line, _MIPMAP, first, mipmap_of(scene, len(scene.textures) - 1, 0))
    _write_mipmap(line, _SHADOW_MIPMAP, first, (0, 0, 0))


@inlined
def _write_surface(scene: Any, row: np.ndarray, line: np.ndarray, first: int, end: int, y: int, blur: float) -> None:
    """A corner's column over the depth is a straight line along the run."""
    triangle, a, b, c = uint64(row[9]), (row[0], row[1], row[2]), (row[3], row[4], row[5]), (row[6], row[7], row[8])
    steps, at_first = load(line, _COUNT, 0), weights_at(a, b, c, first, y)
    for column in range(_NEARNESS):
        values = of_each_corner(scene, triangle, column)
        store(line, column, first, dot(values, at_first) + steps * dot(values, a))
    store(line, _NEARNESS, first, sum(at_first) + steps * sum(a))
    in_the_middle = weights_at(a, b, c, (first + end - 1) / 2, y)
    _write_mipmap(line, _MIPMAP, first, base_mipmap(scene, triangle, a, b, in_the_middle, blur))
    _write_mipmap(line, _SHADOW_MIPMAP, first, mipmap_of(scene, scene.materials[triangle, SHADOW], 0))


@inlined
def _write_mipmap(line: np.ndarray, row: int, first: int, mipmap: Any) -> None:
    start, across, down = mipmap
    store(line, row, first, start // PAGE)
    store(line, row + 1, first, start % PAGE)
    store(line, row + 2, first, 1 << across)
    store(line, row + 3, first, 1 << down)


@inlined
def _sampled(scene: Any, line: np.ndarray, x: int, row: int, uv: int, depth: Lanes) -> Any:
    page, offset = load(line, row, x), load(line, row + 1, x)
    if not any_of(page + offset > 0):
        white = 0 * page + 255
        return white, white, white
    u, v = load(line, uv, x) * depth, load(line, uv + 1, x) * depth
    return colours(scene.texels, page, offset, load(line, row + 2, x), load(line, row + 3, x), u, v)


@inlined
def _shade_lanes(scene: Any, line: np.ndarray, x: int) -> None:
    """Texture, light, shadow and fog."""
    depth = 1 / load(line, _NEARNESS, x)
    colour = _sampled(scene, line, x, _MIPMAP, UV, depth)
    shadow = _sampled(scene, line, x, _SHADOW_MIPMAP, SHADOW_UV, depth)
    haze = maximum(depth * (2 / scene.far) - 1, 0.0)
    clear = (1 - haze) * depth * (1 / 255)
    for band in range(3):
        lit = colour[band] * shadow[band] * load(line, LIGHT + band, x)
        store(line, _RGB + band, x, lit * clear + haze * scene.fog[band])


@inlined
def _tint_cars(line: np.ndarray, owners: np.ndarray, weights: np.ndarray, cars: np.ndarray) -> None:
    for x in range(len(owners)):
        car = int(weights[owners[x], 10]) if owners[x] >= 0 else -1
        if car >= 0 and cars[car, PRESENCE] != IN_LIVERY:
            value = max(line[_RGB, x], line[_RGB + 1, x], line[_RGB + 2, x]) / 255
            for band in range(3):
                line[_RGB + band, x] = value * cars[car, TINT + band]


@inlined
def _write_bytes(line: np.ndarray, tone: np.ndarray, pixels: np.ndarray, y: int) -> None:
    red, green, blue = np.float32(tone[GAIN]), np.float32(tone[GAIN + 1]), np.float32(tone[GAIN + 2])
    seed, grain = int(tone[BLUR] * 2**20) + y * len(pixels), np.float32(tone[GRAIN] * 2.0**-31)
    for x in range(len(pixels)):
        count = np.int32(seed + x)
        mixed = np.int32(np.int32(count * count) * np.int32(-1640531535))  # Knuth's multiplicative hash
        noise = np.float32(mixed) * grain + np.float32(0.5)
        pixels[x, 0], pixels[x, 1] = _byte(line[_RGB, x] * red + noise), _byte(line[_RGB + 1, x] * green + noise)
        pixels[x, 2] = _byte(line[_RGB + 2, x] * blue + noise)


@inlined
def _byte(value: Any) -> Any:
    return min(max(np.int32(value), np.int32(0)), np.int32(255))
