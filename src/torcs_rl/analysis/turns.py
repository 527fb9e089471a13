"""The turns of a track, and what a car does in each."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from torcs_rl.utils.tables import Table
from torcs_rl.world.track import Track

_GENTLEST_TURN = 1 / 400  # 1/m
_LEAST_TURN = np.radians(12)
_LONGEST_GAP_M = 25.0  # within one turn
_BRAKING_ZONE_M = 150.0  # before a turn, and counted with it
_BRAKING, _BRIEF_RELEASE_S = 0.05, 0.5  # of the pedal
_EXIT_M, _RUNNING_WIDE_M = 40.0, 150.0  # after a turn: on either side of the road, and on its outside
_SHORTEST_STRAIGHT_M = 30.0  # after the line, to count by itself


class Turn(NamedTuple):
    """The places are metres from the line. A turn's section lasts from `approach` to the next turn's."""

    name: str
    approach: float
    start: float
    end: float


def turns_of(track: Track) -> list[Turn]:
    bends: list[list[float]] = []  # start, end and angle
    for start, length, curvature in zip(track.starts, track.lengths, track.curvatures, strict=True):
        if abs(curvature) < _GENTLEST_TURN:
            continue
        if not bends or bends[-1][2] * curvature < 0 or start - bends[-1][1] > _LONGEST_GAP_M:
            bends.append([start, start, 0.0])
        bends[-1][1:] = start + length, bends[-1][2] + length * curvature
    turns: list[Turn] = []
    for start, end, angle in (each for each in bends if abs(each[2]) >= _LEAST_TURN):
        approach = max(start - _BRAKING_ZONE_M, turns[-1].end if turns else 0.0)
        turns.append(Turn(f"Turn {len(turns) + 1}, {'left' if angle > 0 else 'right'}", approach, start, end))
    return turns


@lru_cache(maxsize=8)
def _sections(track: Track) -> list[Turn]:
    """They cover the lap, from the line."""
    turns = turns_of(track)
    if turns and turns[0].approach < _SHORTEST_STRAIGHT_M:
        return [turns[0]._replace(approach=0.0), *turns[1:]]
    end = turns[0].approach if turns else track.length
    return [Turn("Start straight", 0.0, end, end), *turns]


def name_at(track: Track, place: float) -> str:
    """Of the section in which a place lies."""
    return [turn.name for turn in _sections(track) if turn.approach <= place % track.length][-1]


def name_of_event(track: Track, place: float, track_pos: float) -> str:
    """Of the turn in which something began. A car that runs wide out of a turn is in the next one's section."""
    turns = [turn for turn in _sections(track) if turn.end > turn.start]
    if not turns or any(turn.start <= place % track.length <= turn.end for turn in turns):
        return name_at(track, place)
    after_m, last = min(((place - turn.end) % track.length, turn.name) for turn in turns)
    is_on_its_outside = (track_pos < 0) == last.endswith("left")
    return last if after_m < (_RUNNING_WIDE_M if is_on_its_outside else _EXIT_M) else name_at(track, place)


def stretches_of(track: Track, start: float) -> Iterator[tuple[Turn, float, float]]:
    """One lap from `start`, as each section with the places at which the lap enters and leaves it."""
    turns = [
        Turn(each.name, *np.add(each[1:], lap * track.length).tolist())
        for lap in (-1, 0, 1, 2)
        for each in _sections(track)
    ]
    for turn, following in pairwise(turns):
        low, high = max(turn.approach, start), min(following.approach, start + track.length)
        if high - low > 1e-6:
            yield turn, low, high


def corner_figures(lap: Table, places: np.ndarray, turn: Turn) -> tuple[float | None, float | None, float | None]:
    """The braking point in m, and the lowest and the exit speed in km/h. None is for what the car did not do.

    Of the brakings before the slowest point, the one that takes off the most speed counts, and not a last dab.
    """
    speeds = lap["speedX"]
    exit_kmh = float(speeds[np.searchsorted(places, turn.end)]) if places[0] <= turn.end <= places[-1] else None
    earliest, first, last = np.searchsorted(places, [turn.approach - _BRAKING_ZONE_M, turn.start, turn.end], "right")
    if first >= last:
        return None, None, exit_kmh
    slowest = first + int(speeds[first:last].argmin())
    ticks = earliest + np.flatnonzero(lap["brake"][earliest : slowest + 1] > _BRAKING)
    brakings = np.split(ticks, np.flatnonzero(np.diff(lap["time"][ticks]) > _BRIEF_RELEASE_S) + 1)
    brakings = [each for each in brakings if len(each) and places[each[-1]] > turn.approach]
    main = max(brakings, key=lambda each: speeds[each[0]] - speeds[each[-1]], default=None)
    return None if main is None else float(places[main[0]]), max(float(speeds[slowest]), 0.0), exit_kmh
