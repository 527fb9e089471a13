"""The passes, contacts, crashes and retirements of a race, as its referee finds them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from torcs_rl.utils.tables import Table
from torcs_rl.world.car import Car
from torcs_rl.world.track import Track

HELD_S = 1.0  # for so long a place must be kept, to count as gained
_ONE_EVENT_S = 1.0  # ticks closer than this belong together
_TOUCHING_M = 0.3  # between two bodies at a tick, since they may have bounced apart after the last
_SENSED_M = 5.6  # between two centres: a little over a car's diagonal
_NO_CAR, _UNSEEN = -2, -1


class Incident(NamedTuple):
    """A car is its place on the grid, from 0. None is a car that the referee cannot see, such as the kit's robots."""

    time: float
    place: float  # m from the line, counting on through the laps
    track_pos: float
    kind: str  # pass, contact, crash or retirement
    cars: tuple[int | None, ...]  # the first one passes, or was the one behind at a contact
    damage: tuple[int, ...] = ()  # of each car
    from_behind: bool = False  # the first car's nose has hit the other


class Sighting(NamedTuple):
    """All that the referee has seen of one car, also after its end, since a wreck is still in the way.

    `ticks` is telemetry. Only the embedded simulator adds `touched`, which is true while it touches another car.
    """

    ticks: Table
    car: Car
    ended_s: float
    has_finished: bool
    damage: int  # as classified

    def at(self, name: str, times: np.ndarray | float) -> np.ndarray:
        return np.asarray(np.interp(times, self.ticks["time"], self.ticks[name]))


def incidents_of(field: Sequence[Sighting | None], track: Track) -> list[Incident]:
    """In the order of time. Each point of a car's damage is in exactly one of them."""
    cars = {seat: _with_places(each, track) for seat, each in enumerate(field) if each}
    stops = [_incident(car, car.ended_s, "retirement", (seat,)) for seat, car in cars.items() if not car.has_finished]
    has_unseen = len(cars) < len(field)
    unseen = [each for seat in cars for each in _passes_of_the_unseen(seat, cars)] if has_unseen else []
    return sorted([*_passes(cars), *unseen, *_hits(cars, has_unseen), *stops], key=lambda each: each.time)


def bursts(times: np.ndarray, happens: np.ndarray, apart_s: float = _ONE_EVENT_S) -> Iterator[tuple[int, int]]:
    """The first and the last tick of each."""
    ticks = np.flatnonzero(happens)
    for burst in np.split(ticks, np.flatnonzero(np.diff(times[ticks]) > apart_s) + 1) if len(ticks) else ():
        yield int(burst[0]), int(burst[-1])


def _with_places(car: Sighting, track: Track) -> Sighting:
    places = np.unwrap(car.ticks["distFromStart"].astype(float), period=track.length)
    more = {"place": places - track.length * (places[0] > track.length / 2), "yaw": np.unwrap(car.ticks["yaw"])}
    return car._replace(ticks=car.ticks | more)


def _incident(car: Sighting, time: float, kind: str, cars: tuple[int | None, ...]) -> Incident:
    place, track_pos = (round(float(car.at(name, time)), 2) for name in ("place", "trackPos"))
    return Incident(round(float(time), 3), place, track_pos, kind, cars)


def _kept_changes(times: np.ndarray, values: np.ndarray) -> Iterator[tuple[float, int]]:
    """The time and the size of each change that lasts."""
    changes = np.flatnonzero(np.diff(values, prepend=np.nan) != 0)
    is_kept = np.diff(times[changes], append=np.inf) >= HELD_S
    is_kept[:1] = True  # the grid
    for tick, step in zip(changes[is_kept][1:], np.diff(values[changes[is_kept]]), strict=True):
        if step:
            yield float(times[tick]), int(step)


def _is_ahead(car: Sighting, other: Sighting, times: np.ndarray) -> np.ndarray:
    """A car that is out keeps the place where it ended."""
    own, theirs = (each.at("place", np.minimum(times, each.ended_s)) for each in (car, other))
    return (own > theirs).astype(int)


def _passes(cars: dict[int, Sighting]) -> Iterator[Incident]:
    for pair in combinations(cars, 2):
        first, second = (cars[seat] for seat in pair)
        times = max(first, second, key=lambda each: each.ended_s).ticks["time"]
        flag_s = min((each.ended_s for each in (first, second) if each.has_finished), default=np.inf)
        times = times[times <= flag_s]
        for time, step in _kept_changes(times, _is_ahead(first, second, times)):
            yield _incident(first, time, "pass", pair[::step])


def _passes_of_the_unseen(seat: int, cars: dict[int, Sighting]) -> Iterator[Incident]:
    """By `racePos`, less the cars ahead that the referee does see."""
    car = cars[seat]
    times = car.ticks["time"][car.ticks["time"] < car.ended_s]
    seen_ahead = sum(_is_ahead(other, car, times) for number, other in cars.items() if number != seat)
    for time, step in _kept_changes(times, car.ticks["racePos"][: len(times)] - seen_ahead):
        yield from [_incident(car, time, "pass", (seat, None) if step < 0 else (None, seat))] * abs(step)


def _hits(cars: dict[int, Sighting], has_unseen: bool) -> Iterator[Incident]:
    by_pair: dict[tuple[int, int], list[tuple[float, int, int]]] = defaultdict(list)  # a time, a car and its damage
    for seat, car in cars.items():
        so_far = np.minimum(car.ticks["damage"], car.damage)
        so_far[-1] = car.damage  # TORCS's results may have one more tick
        points, times = np.diff(so_far, prepend=0).astype(int), car.ticks["time"]
        ticks = np.flatnonzero((points > 0) | (car.ticks.get("touched", False) & (times <= car.ended_s)))
        for tick, other in zip(ticks.tolist(), _touched_by(seat, ticks, cars, has_unseen).tolist(), strict=True):
            by_pair[max(seat, other), min(seat, other)].append((times[tick], seat, points[tick]))
    for pair, rows in by_pair.items():
        times, seats, points = np.array(sorted(rows)).T
        for first, last in bursts(times, np.ones(len(times), bool)):
            own = slice(first, last + 1)
            yield _hit(times[first], {seat: int(points[own][seats[own] == seat].sum()) for seat in pair}, cars)


def _touched_by(seat: int, ticks: np.ndarray, cars: dict[int, Sighting], has_unseen: bool) -> np.ndarray:
    """At each of those ticks, the other car. TORCS does not tell of a touch, so there a near car counts as one."""
    car, others = cars[seat], [number for number in cars if number != seat]
    times, found = car.ticks["time"][ticks], np.full(len(ticks), _NO_CAR)
    if has_unseen:
        found[np.min([car.ticks[f"opponents{sector}"][ticks] for sector in range(36)], axis=0) < _SENSED_M] = _UNSEEN
    if not others:
        return found
    gaps = np.array([_gap(car, cars[other], times) for other in others])
    touches = car.ticks["touched"][ticks] if "touched" in car.ticks else gaps.min(axis=0) < _TOUCHING_M
    return np.where(touches, np.take(others, gaps.argmin(axis=0)), found)


def _seen_from(car: Sighting, other: Sighting, times: np.ndarray | float) -> np.ndarray:
    """The other's centre in m, as a complex number: ahead of the car, and to its left."""
    way = other.at("x", times) - car.at("x", times) + 1j * (other.at("y", times) - car.at("y", times))
    return way * np.exp(-1j * car.at("yaw", times))


def _gap(car: Sighting, other: Sighting, times: np.ndarray) -> np.ndarray:
    """In m between two bodies, along the side that parts them most. A car that has left the track is far away."""
    turn, gaps = car.at("yaw", times) - other.at("yaw", times), []
    cosine, sine = np.abs(np.cos(turn)), np.abs(np.sin(turn))
    for own, theirs in ((car, other), (other, car)):
        seen, length, width = _seen_from(own, theirs, times), theirs.car.length, theirs.car.width
        gaps.append(np.abs(seen.real) - (own.car.length + length * cosine + width * sine) / 2)
        gaps.append(np.abs(seen.imag) - (own.car.width + width * cosine + length * sine) / 2)
    return np.where(times > other.ticks["time"][-1] + 0.1, np.inf, np.max(gaps, axis=0))


def _hit(time: float, damage: dict[int, int], cars: dict[int, Sighting]) -> Incident:
    seat, other = damage
    car = cars[seat]
    if other == _NO_CAR:
        return _incident(car, time, "crash", (seat,))._replace(damage=(damage[seat],))
    if other == _UNSEEN:
        tick = int(np.searchsorted(car.ticks["time"], time))
        sector = np.argmin([car.ticks[f"opponents{each}"][tick] for each in range(36)])
        contact = _incident(car, time, "contact", (seat, None))
        return contact._replace(damage=(damage[seat], 0), from_behind=bool(14 <= sector < 22))  # 40° about the nose
    if _seen_from(car, cars[other], time).real < _seen_from(cars[other], car, time).real:
        seat, other = other, seat
    is_ahead = _seen_from(cars[seat], cars[other], time).real > cars[seat].car.length / 2
    contact = _incident(cars[seat], time, "contact", (seat, other))
    return contact._replace(damage=(damage[seat], damage[other]), from_behind=bool(is_ahead))
