"""Where along the lap one car loses time to another, and what each does in every turn."""

from typing import NamedTuple

import numpy as np

from torcs_rl.utils.tables import Table
from torcs_rl.world.track import Track

_GENTLEST_TURN = 1 / 400  # 1/m
_LEAST_TURN = np.radians(12)
_LONGEST_GAP_M = 25.0  # within one turn
_BRAKING_ZONE_M = 150.0  # before a turn, and counted with it
_BRAKING = 0.05  # of the pedal
_GRID_REACH_M = 400.0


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


def progress(lap: Table, track: Track) -> np.ndarray:
    """At each tick, the furthest place so far. It counts on through the laps, and is negative on a grid."""
    places = np.unwrap(lap["distFromStart"], period=track.length)
    return np.maximum.accumulate(places - track.length * (places[0] > track.length - _GRID_REACH_M))


def time_at(places: np.ndarray, lap: Table, track: Track) -> np.ndarray:
    """When the car first got to each. NaN for where it never did, give or take its last tick."""
    own, firsts = np.unique(progress(lap, track), return_index=True)
    reached = (places >= own[0] - 2) & (places <= own[-1] + 2)
    return np.where(reached, np.interp(places, own, lap["time"][firsts]), np.nan)


def time_lost(lap: Table, reference: Table, track: Track) -> np.ndarray:
    """At each tick. In the first metre, where a centimetre is a tenth of a second, it is 0."""
    places = progress(lap, track)
    lost = lap["time"] - time_at(places, reference, track)
    return np.where(places < places[0] + 1, 0.0, lost)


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
