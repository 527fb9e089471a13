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
    count, reach = len(places), 2 * max(spans)
    marks = np.arange(-reach, count + reach) * places[1]
    centres, lefts = briefing.point_at(marks), 1j * np.exp(1j * briefing.direction_at(marks))
    for span in spans:
        cells = np.add.outer(range(-2 * span, 3 * span, span), np.arange(count))
        of_the_road, of_a_metre = (0.3 * (_CUBIC * each[cells + reach] * across).real for each in (centres, lefts))
        of_the_road, cells = of_the_road.sum(axis=0), cells % count
        for _ in range(25):
            moved = offsets + of_the_road + np.einsum("sc,sc->c", offsets.take(cells), of_a_metre)
            offsets = np.minimum(np.maximum(moved, right), left)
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
    shape, (curvature, grip, load, most) = grip.shape, (each.ravel() for each in (curvature, grip, load, most))
    squares = np.minimum(grip * _GRAVITY / np.maximum(curvature - grip * load, 1e-6), np.minimum(most, _TOP_SPEED**2))
    every = np.arange(len(squares)).reshape(shape)
    next_cells = np.roll(every, -1, axis=1).ravel()
    for cells in (every[:, :-1].ravel(), every[:, -1]):  # within the lap, and then across the line
        bounds = squares.copy()
        while len(cells):  # a change passes on to the cell before
            following = squares[next_cells[cells]]
            total = grip[cells] * np.maximum(_GRAVITY + load[cells] * following, 0)
            spare = np.sqrt(np.maximum(total**2 - (curvature[cells] * following) ** 2, 0))
            earlier, squares[cells] = squares[cells], np.minimum(bounds[cells], following + 2 * spare * braking_m)
            cells = cells[(squares[cells] != earlier) & (cells % shape[1] > 0)] - 1
    return np.sqrt(squares).reshape(shape)
