"""A track's map for TensorBoard. It needs no matplotlib, which would cost every run two seconds and 30 MB."""

import colorsys
from collections.abc import Mapping
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from torcs_rl.world.track import Track

_SIDE, _MARGIN = 1260, 110  # pixels. It is drawn twice as large as it is shown, for smooth lines
_SLOWEST_HUE = 0.7  # blue. The fastest is red
_MARKS_M = 500


def track_map(track: Track, lap: Mapping[str, np.ndarray], crash_sites: np.ndarray) -> np.ndarray:
    """(height, width, RGB): a lap's line coloured by speed, with a cross at each crash."""
    centre = np.column_stack(track.pose(np.linspace(0, track.length, 2000))[:2])
    middle, scale = (centre.min(axis=0) + centre.max(axis=0)) / 2, (_SIDE - 2 * _MARGIN) / np.ptp(centre, axis=0).max()
    picture, font = Image.new("RGB", (_SIDE, _SIDE), "white"), ImageFont.load_default(22)
    pen = ImageDraw.Draw(picture)

    def points(x: np.ndarray, y: np.ndarray, *_direction: np.ndarray) -> list[tuple[float, float]]:
        return [(u, v) for u, v in ((np.column_stack([x, y]) - middle) * (scale, -scale) + _SIDE / 2).tolist()]

    pen.line(points(*centre.T), "#d5d8dc", round(track.width * scale) + 2, joint="curve")
    pen.line(points(*track.pose(np.zeros(2), np.array([-1, 1]) * track.width)), "black", 4)
    marks = np.arange(0, track.length, _MARKS_M * np.ceil(track.length / (20 * _MARKS_M)))
    for mark, point in zip(marks, points(*track.pose(marks, -track.width / 2 - 45 / scale)), strict=True):
        pen.text(point, f"{mark:.0f} m", "#555", font, anchor="mm")
    speeds = lap["speedX"][::4]
    shares = (speeds - speeds.min()) / max(np.ptp(speeds), 1)
    for piece, share in zip(pairwise(points(lap["x"][::4], lap["y"][::4])), shares[1:].tolist(), strict=True):
        pen.line(piece, _colour(share), 6)
    for step, share in enumerate(np.linspace(0, 1, 5).tolist()):
        label = f"{round(speeds.min() + share * np.ptp(speeds))} km/h"
        pen.text((_MARGIN + 140 * step, _SIDE - 25), label, _colour(share), font, anchor="lm")
    for x, y in points(*track.pose(crash_sites)):
        for way in (-8, 8):
            pen.line([(x - 8, y - way), (x + 8, y + way)], "black", 3)
    return np.asarray(picture.reduce(2))


def _colour(share: float) -> tuple[int, ...]:
    return tuple(round(255 * each) for each in colorsys.hsv_to_rgb(_SLOWEST_HUE * (1 - share), 0.9, 0.8))
