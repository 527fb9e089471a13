"""A briefing's centre line, for compiled code."""

from typing import NamedTuple

import numpy as np

from torcs_rl.driver.briefing import Briefing
from torcs_rl.sim.embedded.maths import cos, sin
from torcs_rl.utils.compiling import inlined, routine


class CentreLine(NamedTuple):
    turn_places: np.ndarray  # m, where the curvature changes
    directions: np.ndarray
    first_m: float  # of the `points`, which are a metre apart
    points: np.ndarray

    @classmethod
    def of(cls, briefing: Briefing) -> "CentreLine":
        (places, directions), (metres, points) = briefing._directions, briefing._points
        return cls(places, directions, metres.item(0), points)


@inlined
def between(values: np.ndarray, place: float) -> float:
    """Linear in the index, and level beyond the ends."""
    cell = min(max(int(place), 0), len(values) - 2)
    return values[cell] + min(max(place - cell, 0.0), 1.0) * (values[cell + 1] - values[cell])


@routine
def pose_at(line: CentreLine, distance: float) -> tuple[complex, complex]:
    """As `Briefing.point_at`, and `direction_at` as a complex number of length 1."""
    first, count, places = 0, len(line.turn_places) - 1, line.turn_places
    while count > 1:
        first += count // 2 * (places[first + count // 2] <= distance)
        count -= count // 2
    direction = between(line.directions, first + (distance - places[first]) / (places[first + 1] - places[first]))
    return complex(between(line.points, distance - line.first_m)), complex(cos(direction), sin(direction))
