"""A racing line and its speeds, worked out from the track file by a rough model of a car."""

from collections.abc import Sequence

import numpy as np

from torcs_rl.driver.briefing import Briefing

_GRAVITY = 9.80665  # m/s²
_TOP_SPEED = 100.0  # m/s
_CUBIC = np.array([-1, 4, -6, 4, -1])[:, None] / 6  # from the middle one of five points to the cubic through the others


def neighbours(briefing: Briefing, places: np.ndarray, offsets: np.ndarray, steps: Sequence[int]) -> np.ndarray:
    """The line's points so many cells on from each. `places` are evenly spread over the lap, from 0."""
    marks = places + np.array(steps)[:, None] * places[1]
    moved = np.array([np.roll(offsets, -step) for step in steps])
    return briefing.point_at(marks) + 1j * moved * np.exp(1j * briefing.direction_at(marks))


def straightest(
    briefing: Briefing, places: np.ndarray, right: np.ndarray | float, left: np.ndarray | float, spans: Sequence[int]
) -> np.ndarray:
    """Offsets in m, within those bounds. Each point moves towards the cubic through four others, a span apart."""
    offsets, across = np.zeros(len(places)) + (right + left) / 2, -1j * np.exp(-1j * briefing.direction_at(places))
    for span in spans:
        steps = range(-2 * span, 3 * span, span)
        centres, beside = (neighbours(briefing, places, np.full(len(places), each), steps) for each in (0.0, 1.0))
        of_the_road, of_a_metre = ((_CUBIC * each * across).real for each in (centres, beside - centres))
        cells = np.add.outer(steps, np.arange(len(places))) % len(places)
        for _ in range(25):
            offsets = np.clip(offsets + 0.3 * (of_the_road + offsets[cells] * of_a_metre).sum(axis=0), right, left)
    return offsets


def curvatures_of(briefing: Briefing, places: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """In 1/m, positive to the left."""
    behind, here, ahead = neighbours(briefing, places, offsets, (-2, 0, 2))
    return np.angle((ahead - here) / (here - behind)) / (np.abs(ahead - behind) / 2)


def fastest_speeds(
    curvature: np.ndarray, grip: np.ndarray, load: np.ndarray, most: np.ndarray, braking_m: float
) -> np.ndarray:
    """(row, cell), in m/s, from which a car can just brake for all that follows. Each argument broadcasts to that.

    `load` is what wings and the road's humps add to gravity, in m/s² for each (m/s)². `most` bounds the speeds'
    squares. `braking_m` is a cell's length, times the braking as a share of the grip.
    """
    curvature, grip, load, most = np.broadcast_arrays(np.abs(curvature), grip, load, most)
    squares = np.minimum(grip * _GRAVITY / np.maximum(curvature - grip * load, 1e-6), np.minimum(most, _TOP_SPEED**2))
    for cell in reversed(range(-squares.shape[1], squares.shape[1] - 1)):  # twice round, to brake across the line too
        following = squares[:, cell + 1]
        total = grip[:, cell] * np.maximum(_GRAVITY + load[:, cell] * following, 0)
        spare = np.sqrt(np.maximum(total**2 - (curvature[:, cell] * following) ** 2, 0))
        squares[:, cell] = np.minimum(squares[:, cell], following + 2 * spare * braking_m)
    return np.sqrt(squares)
