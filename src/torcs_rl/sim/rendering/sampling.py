"""Reads textures: chooses a mipmap, and blends its four nearest texels. A texture repeats."""

from typing import Any

import numpy as np
from numba import uint64

from torcs_rl.sim.embedded.maths import maximum, minimum
from torcs_rl.sim.rendering.pixel_lanes import rgb_of_texels
from torcs_rl.sim.rendering.triangles import LEVELS, NO_TEXTURE, TEXTURE, UV, dot, of_each_corner
from torcs_rl.utils.compiling import inlined
from torcs_rl.utils.lanes import Lanes, nearest_integer, where

_OPAQUE_FROM = 166  # of alpha. TORCS cuts at 0.65


@inlined
def mipmap_of(scene: Any, texture: int, level: int) -> Any:
    """Where it starts, and log2 of its width and of its height. Texel 0 is white."""
    if texture == NO_TEXTURE:
        return 0, 0, 0
    table = scene.textures
    return table[texture, LEVELS + level], max(table[texture, 0] - level, 0), max(table[texture, 1] - level, 0)


@inlined
def base_mipmap(scene: Any, triangle: Any, a: Any, b: Any, weights: Any, blur: float) -> Any:
    """The one whose texels are as large as the longer side of the pixel with these weights."""
    texture = scene.materials[triangle, TEXTURE]
    if texture == NO_TEXTURE or not scene.textures[texture, 2]:
        return mipmap_of(scene, texture, 0)
    across = down = 0.0
    depth = 1 / (weights[0] + weights[1] + weights[2])
    for axis in range(2):
        values, texels = of_each_corner(scene, triangle, UV + axis), depth * (1 << scene.textures[texture, axis])
        here = dot(values, weights) * depth
        apart = values[0] - here, values[1] - here, values[2] - here
        across, down = across + (dot(apart, a) * texels) ** 2, down + (dot(apart, b) * texels) ** 2
    exponent: Any = (np.float64(max(across, down) * blur).view(np.int64) >> 52) - 1023  # log2, rounded down
    return mipmap_of(scene, texture, min(max((exponent + 1) >> 1, 0), scene.textures[texture, 2]))


@inlined
def is_a_hole(scene: Any, triangle: Any, a: Any, b: Any, weights: Any) -> bool:
    depth, (start, across, down) = 1 / sum(weights), base_mipmap(scene, triangle, a, b, weights, 1.0)
    left, right, rightwards = _neighbours(dot(of_each_corner(scene, triangle, UV), weights) * depth, 1 << across)
    low, high, upwards = _neighbours(dot(of_each_corner(scene, triangle, UV + 1), weights) * depth, 1 << down)
    first, second = start + (int(low) << across), start + (int(high) << across)
    below = _between(_alpha(scene, first + int(left)), _alpha(scene, first + int(right)), rightwards)
    above = _between(_alpha(scene, second + int(left)), _alpha(scene, second + int(right)), rightwards)
    return _between(below, above, upwards) < _OPAQUE_FROM


@inlined
def colours(texels: np.ndarray, page: Lanes, offset: Lanes, width: Lanes, height: Lanes, u: Lanes, v: Lanes) -> Any:
    """RGB from 0 to 255. Each lane has a mipmap of its own, which starts at that page and offset."""
    (left, right, rightwards), (low, high, upwards) = _neighbours(u, width), _neighbours(v, height)
    first, second = offset + low * width, offset + high * width
    below = _mix(rgb_of_texels(texels, page, first + left), rgb_of_texels(texels, page, first + right), rightwards)
    above = _mix(rgb_of_texels(texels, page, second + left), rgb_of_texels(texels, page, second + right), rightwards)
    return _mix(below, above, upwards)


@inlined
def _neighbours(coordinate: Lanes, size: Lanes) -> tuple[Lanes, Lanes, Lanes]:
    """The texels on either side, and the share of the second."""
    place = minimum(maximum(coordinate - nearest_integer(coordinate - 0.5), 0.0), 1.0) * size
    second = nearest_integer(place)
    return where(second > 0, second, size) - 1, where(second < size, second, 0.0), place - second + 0.5


@inlined
def _alpha(scene: Any, texel: int) -> Any:
    return np.int64(scene.texels[uint64(texel)]) >> 24


@inlined
def _between(first: Lanes, second: Lanes, share: Lanes) -> Lanes:
    return first + (second - first) * share


@inlined
def _mix(p: Any, q: Any, share: Lanes) -> Any:
    return _between(p[0], q[0], share), _between(p[1], q[1], share), _between(p[2], q[2], share)
