"""The passes, contacts and retirements of a race, from its cars' telemetry."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from torcs_rl.analysis.splits import bursts
from torcs_rl.evaluation.gaps import progress
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.evaluation.referee import HELD_S
from torcs_rl.world.track import Track

_TOUCHING_M = 5.6  # between two cars' centres: a little over a car's diagonal


class Incident(NamedTuple):
    time: float
    kind: str  # pass, contact, crash or retirement
    car: int  # the index of the car that passes, is hit or retires
    other: int | None = None
    damage: int = 0


def incidents_of(cars: Sequence[NamedLap], ends: Sequence[str], track: Track) -> list[Incident]:
    """`ends` are those of the race's result."""
    stops = [
        Incident(float(car.telemetry["time"][-1]), "retirement", index)
        for index, (car, end) in enumerate(zip(cars, ends, strict=True))
        if end != "finished"
    ]
    return sorted([*_passes(cars, track), *_hits(cars), *stops], key=lambda each: each.time)


def _passes(cars: Sequence[NamedLap], track: Track) -> Iterator[Incident]:
    places = [progress(car.telemetry, track) for car in cars]
    for first, second in combinations(range(len(cars)), 2):
        times, theirs = cars[first].telemetry["time"], cars[second].telemetry["time"]
        times = times[times <= theirs[-1]]
        if not len(times):
            continue
        leads = places[first][: len(times)] > np.interp(times, theirs, places[second])
        changes, led = np.flatnonzero(leads[1:] != leads[:-1]) + 1, leads[0]
        for tick, held_s in zip(changes, np.diff(times[changes], append=np.inf), strict=True):
            if held_s >= HELD_S and leads[tick] != led:
                led = leads[tick]
                yield Incident(float(times[tick]), "pass", *((first, second) if led else (second, first)))


def _hits(cars: Sequence[NamedLap]) -> Iterator[Incident]:
    """A contact comes once, with the damage of both cars."""
    contacts: list[Incident] = []
    for index, car in enumerate(cars):
        ticks = car.telemetry
        damage = np.diff(ticks["damage"], prepend=0)
        for first, last in bursts(ticks["time"], damage > 0):
            time, points = float(ticks["time"][first]), int(damage[first : last + 1].sum())
            gaps = [
                np.inf if each is car else _distance(each, time, ticks["x"][first], ticks["y"][first]) for each in cars
            ]
            other = int(np.argmin(gaps)) if min(gaps) < _TOUCHING_M else None
            sensed = min(ticks.get(f"opponents{sector}", ticks["time"] + np.inf)[first] for sector in range(36))
            twin = next((each for each in contacts if each[2:4] == (other, index) and abs(each.time - time) < 1), None)
            if twin:
                contacts[contacts.index(twin)] = twin._replace(damage=twin.damage + points)
            elif other is not None or sensed < _TOUCHING_M:  # the kit tells nothing of its robots
                contacts.append(Incident(time, "contact", index, other, points))
            else:
                yield Incident(time, "crash", index, None, points)
    yield from contacts


def _distance(car: NamedLap, time: float, x: float, y: float) -> float:
    ticks = car.telemetry
    if time > ticks["time"][-1] + 0.1:
        return np.inf
    return math.dist([np.interp(time, ticks["time"], ticks[axis]) for axis in "xy"], (x, y))
