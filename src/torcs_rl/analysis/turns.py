"""The turns of a track, and what a car does in each."""

from typing import NamedTuple

import numpy as np

from torcs_rl.evaluation.gaps import progress, time_at
from torcs_rl.utils.tables import Table
from torcs_rl.world.track import Track

_GENTLEST_TURN = 1 / 400  # 1/m
_LEAST_TURN = np.radians(12)
_LONGEST_GAP_M = 25.0  # within one turn
_BRAKING_ZONE_M = 150.0  # before a turn, and counted with it
_BRAKING = 0.05  # of the pedal


class Turn(NamedTuple):
    """The places are metres from the line. A turn's section lasts from `approach` to the next turn's."""

    name: str
    approach: float
    start: float
    end: float


class Passage(NamedTuple):
    """Of one car through one section. None is for what it did not do."""

    seconds: float
    braking_m: float | None
    lowest_kmh: float | None
    exit_kmh: float | None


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


def sections(lap: Table, track: Track) -> list[tuple[Turn, float]]:
    """Those of the first lap that the car has entered, each with where it ends. The first is the start."""
    places = progress(lap, track)
    first = float(places[0])
    last = min(float(places[-1]), max(first, 0) + track.length)
    turns = turns_of(track)
    turns += [Turn(each.name, *np.add(each[1:], track.length)) for each in turns]
    entered = [each for each in turns if first < each.start and each.approach < last]
    entered = [each._replace(approach=max(each.approach, first + 1)) for each in entered]
    launch = entered[0].approach if entered else last
    ends = [*(each.approach for each in entered), last]
    return list(zip([Turn("Start", first, launch, launch), *entered], ends, strict=True))


def passage(lap: Table, track: Track, turn: Turn, until: float, is_last: bool = False) -> Passage:
    """The braking point is where the last braking before the turn's slowest point began, brief releases aside."""
    places, speeds = progress(lap, track), lap["speedX"]
    entry, exit_ = time_at(np.array([turn.approach, until]), lap, track)
    entry = 0.0 if turn.name == "Start" else entry
    exit_ = lap["time"][-1] if is_last and until >= places[-1] - 2 else exit_  # with any time spent stuck there
    exit_kmh = float(speeds[np.searchsorted(places, turn.end)]) if places[0] <= turn.end <= places[-1] else None
    inside = np.flatnonzero((places >= turn.start) & (places <= turn.end))
    if turn.name == "Start" or not len(inside):
        return Passage(exit_ - entry, None, None, exit_kmh)
    slowest = inside[speeds[inside].argmin()]
    braking = np.flatnonzero((lap["brake"] > _BRAKING) & (places >= turn.approach - _BRAKING_ZONE_M))
    braking = braking[braking <= slowest]
    point = None
    if len(braking) and places[braking[-1]] > turn.approach:
        pauses = np.flatnonzero(np.diff(lap["time"][braking]) > 0.5)
        point = float(places[braking[pauses[-1] + 1 if len(pauses) else 0]] % track.length)
    return Passage(exit_ - entry, point, float(speeds[slowest]), exit_kmh)
