"""Features for a track that the policy has never seen: a racing line, its speeds, and the road along it."""

from collections.abc import Sequence

import numpy as np

from torcs_rl.driver.briefing import Briefing
from torcs_rl.driver.features import View, feature, marks_ahead
from torcs_rl.driver.racing_line import curvatures_of, fastest_speeds, neighbours, straightest

_CELL_M = 2.5
_SPANS = (28, 20, 14, 10, 7, 5, 4, 3, 2, 2, 1)  # cells
_FROM_THE_EDGE_M, _FROM_A_BARRIER_M = 0.7, 2.0
_FRICTIONS = (0.7, 2.1)  # those of generated tracks. Beyond them a policy would see what it never has
# Rough cars, among which a policy finds its own. Each has its tyres' friction, its wings' load in m/s² for each
# (m/s)², how far it feels humps and banking, and the m/s² that it allows in a dip and on a crest.
_ROUGH_CARS = np.array(
    [
        (1.7, 0.0042, 1.0, np.inf, np.inf),
        (1.6, 0.0025, 0.0, np.inf, np.inf),
        (1.7, 0.0042, 0.0, 8.0, np.inf),
        (1.7, 0.0042, 0.0, 18.0, np.inf),
        (1.7, 0.0042, 0.0, np.inf, 16.0),
    ]
)
_SPEEDS = [f"speed {index}" for index in range(len(_ROUGH_CARS))]


class RacingLine:
    """Tables over one lap. Each has an entry for each of `places`, whose last is the lap's end."""

    def __init__(self, briefing: Briefing) -> None:
        self.places = np.linspace(0, briefing.length, round(briefing.length / _CELL_M) + 1)
        places, half = self.places[:-1], briefing.width / 2

        def along(values: np.ndarray | float) -> np.ndarray:
            return briefing.of_segment_at(values, places)

        def near(values: np.ndarray, cells: int) -> np.ndarray:
            return np.array([np.roll(values, step) for step in range(-cells, cells + 1)])

        def rate(values: np.ndarray, cells: int) -> np.ndarray:
            return (np.roll(values, -cells) - np.roll(values, cells)) / (2 * cells * places[1])

        rooms = [near(along(each), 3).min(axis=0) for each in (briefing.segment_right_room, briefing.segment_left_room)]
        right, left = (np.maximum(half + np.minimum(room - _FROM_A_BARRIER_M, -_FROM_THE_EDGE_M), 0) for room in rooms)
        offset = straightest(briefing, places, -right, left, _SPANS)
        curvature, banking = curvatures_of(briefing, places, offset), along(briefing.segment_bankings)
        behind, ahead = neighbours(briefing, places, offset, (-1, 1))
        banking = near(banking, 2).mean(axis=0)
        slope = along(briefing.segment_slopes) + rate(banking * offset, 1)
        humps, friction = rate(slope, 2), np.clip(along(briefing.segment_frictions), *_FRICTIONS)

        tyres, wings, feels, dip, crest = _ROUGH_CARS.T[:, :, None]
        inwards = -banking * np.sign(curvature) * feels  # about as good as so much more friction
        most = np.minimum(dip / np.maximum(humps, 1e-6), crest / np.maximum(-humps, 1e-6))
        load = wings + feels * (near(humps, 2).mean(axis=0) - banking * curvature)
        speeds = fastest_speeds(curvature, np.maximum(tyres * friction + inwards, 0.3), load, most, 1.1 * places[1])
        tables = {
            "offset": offset,
            "heading": np.angle((ahead - behind) * np.exp(-1j * briefing.direction_at(places))),
            "curvature": curvature,
            "right_room": np.minimum(rooms[0], 3),
            "left_room": np.minimum(rooms[1], 3),
            "friction": friction,
            "banking": banking,
            "slope": slope,
            "dip": near(humps, 3).max(axis=0),
            "crest": near(humps, 3).min(axis=0),
            "bumps": near(along(briefing.segment_bumps), 3).max(axis=0),
            **dict(zip(_SPEEDS, speeds, strict=True)),
        }
        self.tables = {name: np.append(table, table[0]) for name, table in tables.items()}

    def at(self, table: str, distance: np.ndarray) -> np.ndarray:
        return self.all_at([table], distance)[0]

    def all_at(self, tables: Sequence[str], distance: np.ndarray) -> list[np.ndarray]:
        place = distance % self.places[-1]
        return [np.interp(place, self.places, self.tables[table]) for table in tables]


def line_of(briefing: Briefing) -> RacingLine:
    """It is kept with the briefing, like that one's own tables."""
    if "racing_line" not in vars(briefing):
        vars(briefing)["racing_line"] = RacingLine(briefing)
    return vars(briefing)["racing_line"]


def _line_ahead(view: View, table: str, seconds: Sequence[float]) -> np.ndarray:
    return line_of(view.briefing).at(table, marks_ahead(view, seconds))


def _tables_ahead(view: View, tables: Sequence[str], seconds: Sequence[float]) -> list[np.ndarray]:
    return line_of(view.briefing).all_at(tables, marks_ahead(view, seconds))


def _speed_squared(view: View) -> np.ndarray:
    return np.square(view.now.speedX[:, None] / 3.6)


@feature
def line_offsets(view: View, *, seconds: Sequence[float]) -> np.ndarray:
    """How far the line lies to the car's left at each mark, if the car keeps its `trackPos`."""
    own = view.now.trackPos[:, None] * (view.briefing.width / 2)
    return 2 * np.tanh((_line_ahead(view, "offset", seconds) - own) / 6)


@feature
def line_headings(view: View, *, seconds: Sequence[float]) -> np.ndarray:
    """The line's direction at each mark, as an angle from the car's nose."""
    marks = marks_ahead(view, [0.0, *seconds])
    directions, headings = view.briefing.direction_at(marks), line_of(view.briefing).at("heading", marks[:, 1:])
    turns = (directions.T[1:] - directions.T[0] + view.now.angle).T + headings
    return 2 * np.tanh(turns / (0.25 + np.asarray(seconds)))


@feature
def line_cornering(view: View, *, seconds: Sequence[float]) -> np.ndarray:
    """The sideways acceleration that the line would need at each mark, at the present speed or at 10 m/s."""
    return 2 * np.tanh(_line_ahead(view, "curvature", seconds) * np.maximum(_speed_squared(view), 100) / 50)


@feature
def line_overspeed(view: View, *, seconds: Sequence[float]) -> np.ndarray:
    """The car's speed less that of each rough car at each mark."""
    limits = np.concatenate(_tables_ahead(view, _SPEEDS, seconds), axis=1)
    return 2 * np.tanh((view.now.speedX[:, None] / 3.6 - limits) / (8 + 0.25 * limits))


@feature
def line_humps(view: View, *, seconds: Sequence[float]) -> np.ndarray:
    """The upward acceleration in the sharpest dip near each mark, and then on the sharpest crest."""
    humps = np.concatenate(_tables_ahead(view, ("dip", "crest"), seconds), axis=1)
    return 2 * np.tanh(humps * _speed_squared(view) / 20)


@feature
def line_surface(view: View, *, seconds: Sequence[float]) -> np.ndarray:
    """Friction, banking, slope and bumps at each mark."""
    friction, banking, slope, bumps = _tables_ahead(view, ("friction", "banking", "slope", "bumps"), seconds)
    return np.concatenate([3 * (friction - 1.2), 8 * banking, 8 * slope, 2 * np.tanh(60 * bumps)], axis=1)


@feature
def edge_gaps(view: View, *, seconds: Sequence[float]) -> np.ndarray:
    """The car's distance from each edge of the road, and from each barrier at each mark. Far ones all look alike."""
    half, own = view.briefing.width / 2, view.now.trackPos[:, None] * (view.briefing.width / 2)
    edges = [half + own, half - own]
    rooms = _tables_ahead(view, ("right_room", "left_room"), seconds)
    barriers = [edge + room - 1.5 for edge, room in zip(edges, rooms, strict=True)]
    return 2 - 2 * np.tanh(np.concatenate([*edges, *barriers], axis=1) / 4)


@feature
def ride_height(view: View) -> np.ndarray:
    """`z`, which shows how near the floor is to the ground."""
    return 2 * np.tanh((view.now.z - 0.27) * 12)
