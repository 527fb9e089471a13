"""`camera.scenery=plain`: road, kerbs, verges and barriers from the track file alone, with trees and hills as marks."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from torcs_rl.sim.rendering.car_models import box_car
from torcs_rl.sim.rendering.ground import points_at, points_in
from torcs_rl.sim.rendering.scene import Mesh, Scene, build_scene, coloured, coloured_quads, joined, with_car
from torcs_rl.world.car import Car
from torcs_rl.world.stable_random import StableRandom
from torcs_rl.world.track import LEFT, RIGHT, SIDE_SIGN, BorderStyle, Track, Verge

_SLICE_M, _BARRIER_M, _LINE_M, _TREE_EVERY_M = 5.0, 0.9, 0.2, 22.0
_SKY, _HORIZON, _HILLS, _LAND = (96, 150, 225), (196, 218, 240), (104, 128, 146), (96, 134, 84)
# Each has two shades, for alternate slices.
_ASPHALT, _KERB = ((82, 85, 91), (86, 89, 95)), ((205, 50, 45), (238, 238, 238))
_PAVED, _GRASS = ((128, 130, 133), (132, 134, 137)), ((108, 152, 88), (113, 158, 92))
_SAND, _BARRIER = ((196, 178, 132), (201, 183, 137)), ((188, 192, 198), (168, 172, 180))
_LINE = (235, 235, 235)
_LEAVES = ((30, 84, 44), (58, 116, 50), (120, 148, 48), (200, 150, 44), (176, 78, 36), (36, 92, 96))


def plain_scene(track: Track, car: Car) -> Scene:
    land = joined([*_road(track), _trees(track)])
    return with_car(build_scene(land, [], _panorama(), _HILLS), box_car(car))


def _road(track: Track) -> Iterator[Mesh]:
    counts = np.ceil(track.lengths / _SLICE_M).astype(int)
    segments = np.repeat(np.arange(len(counts)), counts)
    within = np.arange(len(segments)) - (np.cumsum(counts) - counts)[segments]
    shares, shades = np.column_stack([within, within + 1]) / counts[segments, None], np.arange(len(segments)) % 2

    def strip(inner: ArrayLike, outer: ArrayLike, colours: ArrayLike, height: ArrayLike = 0.0) -> Mesh:
        """Each offset is for the start and the end of every slice."""
        first, second = (points_in(track, segments[:, None], shares, each) for each in (inner, outer))
        second[..., 2] += height
        mesh = coloured_quads(np.concatenate([first, second[:, ::-1]], axis=1), colours)
        return mesh.of(np.tile((first != second).any(axis=(1, 2)), 2))

    half, asphalt = track.width / 2, np.array(_ASPHALT)[shades]
    asphalt[0] = _LINE
    yield strip(_LINE_M - half, half - _LINE_M, asphalt)
    for side in (RIGHT, LEFT):
        sign, verges = SIDE_SIGN[side], [pair[side] for pair in track.verges]
        border = half + np.array([verge.border_width for verge in verges])[segments, None]
        starts, ends = track.barrier_offsets[segments, side].T[..., None]
        barrier, concrete = starts + (ends - starts) * shares, np.array(_BARRIER)[shades]
        borders, runoffs = np.array([_colours_of(verge) for verge in verges])[segments, :, shades].swapaxes(0, 1)
        walls = np.array([verge.border_height * verge.has_wall for verge in verges])[segments, None]
        yield strip(sign * (half - _LINE_M), sign * half, _LINE)
        yield strip(sign * half, sign * border, borders)
        yield strip(sign * border, sign * barrier, runoffs)
        yield strip(sign * barrier, sign * barrier, concrete, _BARRIER_M)
        yield strip(sign * half, sign * half, concrete, walls)


def _colours_of(verge: Verge) -> tuple[ArrayLike, ArrayLike]:
    """Of its border, and of its run-off."""
    friction, drag = verge.runoff_surface[:2]
    border = _KERB if verge.border_style == BorderStyle.KERB else _PAVED
    return border, _PAVED if friction >= 0.95 else _SAND if drag > 0.04 else _GRASS


def _trees(track: Track) -> Mesh:
    """Without them, a camera could not tell how much of a straight is left. A track always gets the same ones."""
    random, places = StableRandom("trees"), np.arange(0, track.length, _TREE_EVERY_M).repeat(2)
    along, behind, heights, kinds = random.uniforms(0, 1, 4 * len(places)).reshape(-1, 4).T
    places, sides = (places + _TREE_EVERY_M * along) % track.length, np.arange(len(places)) % 2
    heights = 3 + 9 * heights**2
    barriers = track.barrier_offsets.max(axis=2)
    feet = points_at(track, places, SIDE_SIGN[sides] * (barriers[track.segment_at(places), sides] + 4 + 5 * behind))
    road = np.arange(0, track.length, _SLICE_M)
    reaches, centres = barriers.max(axis=1)[track.segment_at(road)], points_at(track, road)[:, :2] @ (1, 1j)
    gaps = np.abs((feet[:, :2] @ (1, 1j))[:, None] - centres)
    is_far_along = np.abs(track.ahead_of(places[:, None], road)) > 1.5 * gaps  # another part of the lap
    is_clear = ~(is_far_along & (gaps < reaches + 3)).any(axis=1) & (gaps.min(axis=1) > track.width / 2 + 3)
    crown = np.array([[[-0.25, 0, -0.1], [0.25, 0, -0.1], [0, 0, 1]], [[0, -0.25, -0.1], [0, 0.25, -0.1], [0, 0, 1]]])
    triangles = (feet[:, None, None] + heights[:, None, None, None] * crown)[is_clear].reshape(-1, 3, 3)
    colours = np.array(_LEAVES)[(kinds[is_clear] * len(_LEAVES)).astype(int), None] * np.array([[1.0], [0.8]])
    return coloured(triangles, colours)


def _panorama() -> np.ndarray:
    slopes, bearings = np.linspace(-1, 1, 512)[:, None, None], np.linspace(0, 2 * np.pi, 1024, endpoint=False)[:, None]
    ridge = 0.09 + sum(0.05 / waves**0.6 * np.sin(waves * bearings + waves**2) for waves in (1, 2, 3, 7, 12))
    sky = _HORIZON + np.subtract(_SKY, _HORIZON) * np.sqrt(np.abs(slopes))
    backdrop = _HILLS + (sky - _HILLS) * np.clip((slopes - ridge) * 150, 0, 1)  # a soft edge hides the texels
    return np.where(slopes < 0, _LAND, backdrop).astype(np.uint8)
