"""TORCS's two rules on where a car may be: no cut corner, and no touch of a barrier. Compiled, one car at a time."""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from torcs_rl.driver.signals import Sensors
from torcs_rl.utils.compiling import compiled, routine
from torcs_rl.world.car import Car
from torcs_rl.world.track import LEFT, RIGHT, Track

CUT_LIMIT_CAR_WIDTHS = 0.7
_ON_THE_WAY = 22  # parts of the way between two states: 1 ms each, within a tick
_CUT_DOUBT_M = 0.02  # that way is not quite straight
_GRAZE_M, _BOUNCE_M = 0.06, 0.75  # by which a car can have left a barrier within a tick: with no damage, and with
_AROUND_M = (-1.0, 0.0, 0.3)  # a barrier can step inwards where a segment ends
_START, _LENGTH, _CURVATURE, _HEADING, _X, _Y, _PIT_SIDE, _NEAREST, _BARRIERS = 0, 1, 2, 3, 4, 5, 6, 7, 9  # in `table`
_FIRST, _END, _LAP, _HALF_ROAD, _WIDTH, _CAR_LENGTH, _OVERALL_WIDTH = range(7)  # in `figures`


class Boundaries:
    """Of a batch of cars. `numbers` has each one's index in `tracks` and `cars`."""

    def __init__(self, tracks: Sequence[Track], cars: Sequence[Car], numbers: np.ndarray) -> None:
        self._tracks, self._numbers, ends = tracks, numbers, np.cumsum([len(track.lengths) for track in tracks])
        self._figures = np.array(
            [
                (end - len(track.lengths), end, track.length, track.width / 2, car.width, car.length, car.overall_width)
                for track, car, end in zip(tracks, cars, ends.tolist(), strict=True)
            ]
        )

    @classmethod
    def of_one(cls, track: Track, car: Car, count: int) -> "Boundaries":
        return cls([track], [car], np.zeros(count, np.int64))

    def cuts_corner(self, sensors: Sensors, before: Sensors | None = None) -> np.ndarray:
        """The car's centre is too far off the inside of a turn, and not on its way through the pits.

        TORCS looks every 2 ms, and a cut is often deepest at its turn's end. Given `before`, the way from there counts.
        """
        start, cuts = sensors if before is None else before, np.zeros(len(self._numbers), bool)
        ways = np.array([start.distFromStart, start.trackPos, sensors.distFromStart, sensors.trackPos], float)
        _find_cuts(self._table[0], self._figures, self._numbers, 0.0 if before is None else _CUT_DOUBT_M, ways, cuts)
        return cuts

    def touches_barrier(
        self, sensors: Sensors, new_damage: np.ndarray, margin_m: float = 0, walls: bool = False
    ) -> np.ndarray:
        """A corner is at an outer barrier, or near one when damage shows that it has bounced off between two ticks.

        With `walls`, those at the road's edge count too. TORCS's rules leave them out.
        """
        (table, nearest), touches = self._walled_table if walls else self._table, np.zeros(len(self._numbers), bool)
        states = np.array([sensors.distFromStart, sensors.trackPos, sensors.angle, new_damage], float)
        _find_touches(table, nearest, self._figures, self._numbers, float(margin_m), states, touches)
        return touches

    @cached_property
    def _table(self) -> tuple[np.ndarray, np.ndarray]:
        return _joined([track.table for track in self._tracks])

    @cached_property
    def _walled_table(self) -> tuple[np.ndarray, np.ndarray]:
        return _joined([track.walled_table for track in self._tracks])


def _joined(tables: Sequence[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """End to end; and for each, the m from the centre line to its nearest barrier of all."""
    return np.concatenate(tables), np.array([table[:, _NEAREST:_BARRIERS].min() for table in tables])


def cuts_corner(track: Track, car: Car, sensors: Sensors, before: Sensors | None = None) -> np.ndarray:
    return Boundaries.of_one(track, car, len(sensors)).cuts_corner(sensors, before)


def touches_barrier(track: Track, car: Car, sensors: Sensors, new_damage: np.ndarray) -> np.ndarray:
    return Boundaries.of_one(track, car, len(sensors)).touches_barrier(sensors, new_damage)


def breaks_rules(
    track: Track, car: Car, sensors: Sensors, new_damage: np.ndarray, before: Sensors | None = None
) -> np.ndarray:
    return cuts_corner(track, car, sensors, before) | touches_barrier(track, car, sensors, new_damage)


@compiled
def _find_cuts(
    tables: np.ndarray, figures: np.ndarray, numbers: np.ndarray, doubt: float, ways: np.ndarray, cuts: np.ndarray
) -> None:
    for car in range(len(cuts)):
        own = figures[numbers[car]]
        limit = 1 + (CUT_LIMIT_CAR_WIDTHS * own[_WIDTH] - doubt) / own[_HALF_ROAD]  # as a `trackPos`
        start, start_pos, end, end_pos = ways[0, car], ways[1, car], ways[2, car], ways[3, car]
        if max(abs(start_pos), abs(end_pos)) > limit:
            table, lap = tables[int(own[_FIRST]) : int(own[_END])], own[_LAP]
            travel = (end - start + lap / 2) % lap - lap / 2
            for part in range(_ON_THE_WAY + 1):
                segment = _segment_at(table, (start + part / _ON_THE_WAY * travel) % lap)
                inside = np.sign(table[segment, _CURVATURE])
                track_pos = start_pos + part / _ON_THE_WAY * (end_pos - start_pos)
                cuts[car] |= inside * track_pos > limit and inside != table[segment, _PIT_SIDE]


@compiled
def _find_touches(
    tables: np.ndarray,
    nearest: np.ndarray,
    figures: np.ndarray,
    numbers: np.ndarray,
    margin: float,
    states: np.ndarray,
    touches: np.ndarray,
) -> None:
    for car in range(len(touches)):
        own = figures[numbers[car]]
        table, lap = tables[int(own[_FIRST]) : int(own[_END])], own[_LAP]
        nose, flank = own[_CAR_LENGTH] / 2, own[_OVERALL_WIDTH] / 2  # m from the car's centre
        distance, offset, angle = states[0, car], states[1, car] * own[_HALF_ROAD], states[2, car]
        least_gap = margin + (_BOUNCE_M if states[3, car] > 0 else _GRAZE_M)
        reach = math.sqrt(nose**2 + flank**2) + _BOUNCE_M + margin
        if reach + abs(offset) <= nearest[numbers[car]]:
            continue
        segment = _segment_at(table, distance)
        if reach + offset > table[segment, _NEAREST + LEFT] or reach - offset > table[segment, _NEAREST + RIGHT]:
            point, direction = _pose(table, segment, distance)
            centre, heading = point + 1j * offset * direction, direction * complex(math.cos(angle), -math.sin(angle))
            for corner in (complex(-nose, -flank), complex(-nose, flank), complex(nose, -flank), complex(nose, flank)):
                touches[car] |= _gap_to_barrier(table, lap, centre + corner * heading, distance) < least_gap


@routine
def _gap_to_barrier(table: np.ndarray, lap: float, corner: complex, distance: float) -> float:
    """The corner's place on the lap comes by Newton's method, from a `distance` nearby."""
    for _ in range(3):
        segment = _segment_at(table, distance)
        point, direction = _pose(table, segment, distance)
        seen = (corner - point) * direction.conjugate()
        distance = (distance + seen.real / max(1 - table[segment, _CURVATURE] * seen.imag, 0.2)) % lap
    column, barrier = _BARRIERS + 2 * (LEFT if seen.imag > 0 else RIGHT), math.inf
    for beside in _AROUND_M:
        place = (distance + beside) % lap
        segment = _segment_at(table, place)
        start, end = table[segment, column], table[segment, column + 1]
        barrier = min(barrier, start + (end - start) * (place - table[segment, _START]) / table[segment, _LENGTH])
    return barrier - abs(seen.imag)


@routine
def _pose(table: np.ndarray, segment: int, distance: float) -> tuple[complex, complex]:
    """The centre line's point and its direction."""
    along = distance - table[segment, _START]
    half_turn = table[segment, _CURVATURE] * along / 2
    middle = complex(math.cos(table[segment, _HEADING] + half_turn), math.sin(table[segment, _HEADING] + half_turn))
    chord = along * (math.sin(half_turn) / half_turn if half_turn else 1.0) * middle
    start = complex(table[segment, _X], table[segment, _Y])
    return start + chord, middle * complex(math.cos(half_turn), math.sin(half_turn))


@routine
def _segment_at(table: np.ndarray, distance: float) -> int:
    first, count = 0, len(table)
    while count > 1:
        first += count // 2 * (table[first + count // 2, _START] <= distance)
        count -= count // 2
    return first
