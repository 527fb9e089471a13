"""Points on a track's surface, without its bumps and kerbs."""

import numpy as np
from numpy.typing import ArrayLike

from torcs_rl.world.track import LEFT, RIGHT, Track


def points_in(track: Track, segments: np.ndarray, shares: ArrayLike, offsets: ArrayLike) -> np.ndarray:
    """x, y and z, at those shares of the segments' lengths, and so many m left of the centre line."""
    x, y, _ = track.pose_in(segments, track.lengths[segments] * shares, offsets)
    starts, ends = np.moveaxis(track.edge_heights[segments], -1, 0)
    edges, across = starts + (ends - starts) * np.expand_dims(shares, -1), np.divide(offsets, track.width)
    right, left = track.verges[0]  # a whole side is either banked or level
    across = np.clip(across, -np.inf if right.banked else -0.5, np.inf if left.banked else 0.5)
    z = edges.mean(axis=-1) + across * (edges[..., LEFT] - edges[..., RIGHT])
    return np.stack([x, y, z], axis=-1)


def points_at(track: Track, places: ArrayLike, offsets: ArrayLike = 0.0) -> np.ndarray:
    places = np.mod(places, track.length)
    segments = track.segment_at(places)
    return points_in(track, segments, (places - track.starts[segments]) / track.lengths[segments], offsets)
