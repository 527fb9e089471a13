"""The briefing for many cars. Its look-ups along the lap are compiled, and give the same numbers as NumPy's."""

from functools import cached_property

import numpy as np

from torcs_rl.driver.briefing import Briefing
from torcs_rl.sim.embedded.lanes import kernel


class CompiledBriefing(Briefing):
    def direction_at(self, distance: np.ndarray) -> np.ndarray:
        directions = np.array(distance, float)
        _interpolate(directions.ravel("K"), *self._pieces)
        return directions

    def point_at(self, distance: np.ndarray) -> np.ndarray:
        points = np.array(distance, complex)
        _step_along(points.ravel("K"), self.length, *self._points)
        return points

    @cached_property
    def _pieces(self) -> tuple[np.ndarray, ...]:
        """The knots, the directions there, the slopes after them, and the last knot before each metre."""
        knots, directions = self._directions
        slopes = np.append(np.diff(directions) / np.diff(knots), 0.0)
        firsts = np.searchsorted(knots, knots[0] + np.arange(knots[-1] - knots[0] + 1)) - 1
        return knots, directions, slopes, np.maximum(firsts, 0).astype(np.int32)


@kernel
def _interpolate(
    places: np.ndarray, knots: np.ndarray, values: np.ndarray, slopes: np.ndarray, firsts: np.ndarray
) -> None:
    """In place, like the next."""
    for index in range(len(places)):
        place = min(max(places[index], knots[0]), knots[-1])
        piece = firsts[int(place - knots[0])] if place == place else 0
        while piece + 1 < len(knots) and knots[piece + 1] <= place:
            piece += 1
        places[index] = slopes[piece] * (place - knots[piece]) + values[piece]


@kernel
def _step_along(places: np.ndarray, length: float, starts: np.ndarray, steps: np.ndarray) -> None:
    for index in range(len(places)):
        metres = places[index].real + length
        cell = min(max(int(metres), 0), len(starts) - 1)
        places[index] = starts[cell] + steps[cell] * (metres - int(metres))
