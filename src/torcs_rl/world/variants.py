"""Distorted copies of a track, so that a policy cannot learn its corners by heart. Each still closes."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from torcs_rl.world.stable_random import StableRandom
from torcs_rl.world.track import Track

# Each is a range of factors.
_SIZE = (0.8, 1.25)
_SIZE_OF_A_PIECE = (0.65, 1.5)  # of one turn or one straight, on top of the whole track's
_WIDTH = (0.8, 1.15)
_STEEPNESS = (0.7, 1.5)
_FRICTION = (0.9, 1.05)

_NEWTON_STEPS = 5


_Uniform = Callable[[float, float], float]


def variant(track: Track, number: int) -> Track:
    """NAME~number, whose name is its seed. The odd ones are mirror images. None has pits."""
    pitless = replace(track, pit_side=np.zeros_like(track.pit_side))
    return _variant(pitless, number, StableRandom(f"{track.name}~{number}").uniform)


def variants(track: Track, count: int, rng: np.random.Generator) -> list[Track]:
    """The first so many, but drawn from `rng`, as runs with `variants_follow_seed` have them."""
    return [_variant(track, number, rng.uniform) for number in range(1, count + 1)]


def _variant(track: Track, number: int, uniform: _Uniform) -> Track:
    return replace(_distorted(_mirrored(track) if number % 2 else track, uniform), name=f"{track.name}~{number}")


def _mirrored(track: Track) -> Track:
    return replace(
        track,
        grid=replace(track.grid, track_pos=-track.grid.track_pos),
        curvatures=-track.curvatures,
        edge_heights=track.edge_heights[:, ::-1],
        verges=[(left, right) for right, left in track.verges],
        pit_side=-track.pit_side,
    )


def _distorted(track: Track, uniform: _Uniform) -> Track:
    size, width, steepness, friction = (uniform(*each) for each in (_SIZE, _WIDTH, _STEEPNESS, _FRICTION))
    scales = size * _piece_scales(track, uniform)
    middle = track.edge_heights.mean(axis=1, keepdims=True)
    return replace(
        track,
        width=track.width * width,
        grid=replace(track.grid, distance_to_start=track.grid.distance_to_start * size),
        lengths=track.lengths * scales,
        curvatures=track.curvatures / scales,
        edge_heights=middle * size * steepness + (track.edge_heights - middle) * width,  # the banking stays
        surfaces=[surface._replace(friction=surface.friction * friction) for surface in track.surfaces],
    )


def _piece_scales(track: Track, uniform: _Uniform) -> np.ndarray:
    """A factor for each segment, alike within a turn or a straight, and adjusted so that the lap still closes."""
    pieces = np.cumsum(np.diff(np.sign(track.curvatures), prepend=0) != 0)
    x, y, _ = track.pose([*track.starts, track.length])
    chords = np.array([np.bincount(pieces, np.diff(each)) for each in (x, y)])  # scaling turns none of them
    lowest, highest = np.log(_SIZE_OF_A_PIECE)
    logs = np.array([uniform(lowest, highest) for _ in chords.T])
    for _ in range(_NEWTON_STEPS):  # on logarithms, so that no factor turns negative
        logs -= np.linalg.lstsq(chords * np.exp(logs), chords @ np.expm1(logs))[0]
    return np.exp(logs)[pieces]
