"""A spawn strategy says where some cars start."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from torcs_rl.driver.guard import are_columns
from torcs_rl.driver.registry import Registry
from torcs_rl.world.track import Track

__all__ = ["Request", "Starts"]

_TRIED_PLACES, _STRAIGHT_M = 6, 150.0  # a tow starts at the straightest of so many, over such a stretch


class Request(NamedTuple):
    """A spawn strategy gets this."""

    cars: int  # So many cars need a start. In a race, they start together.
    track: Track
    distance_to_start: float  # This is the grid's, unless the config gives another.
    crash_sites: np.ndarray  # These are the `distFromStart` of the latest terminations.
    rng: np.random.Generator
    #: When a car rejoins a race, each other car has a column here: its distance, `trackPos` and speed.
    others: np.ndarray = np.empty((3, 0))


class Starts(NamedTuple):
    """A spawn strategy returns this. Each field is a number for all cars, or one for each."""

    distance: np.ndarray | float  # It is in m along the lap.
    track_pos: np.ndarray | float
    speed: np.ndarray | float  # It is in m/s, and 0 is a standing start.


def _fault_in_starts(request: Request, result: Starts) -> str:
    fits = are_columns(result, 3, request.cars) and all(np.isfinite(each).all() for each in result)
    return "" if fits else "distance, track_pos and speed, each a finite number or one for each of request.cars"


spawn_strategy = Registry("spawn strategy", "spawn", _fault_in_starts)


@spawn_strategy
def grid(request: Request) -> Starts:
    return Starts(request.track.length - request.distance_to_start, request.track.grid.track_pos, 0.0)


def _scattered(request: Request, distance: np.ndarray, min_speed: float, max_speed: float, spread: float) -> Starts:
    if not (0 <= min_speed <= max_speed <= 150 and 0 <= spread <= 1):
        raise ValueError("A spawn needs 0 <= min_speed <= max_speed <= 150 (m/s), and a spread from 0 to 1.")
    uniform = request.rng.uniform
    return Starts(
        distance % request.track.length,
        uniform(-spread, spread, request.cars),
        uniform(min_speed, max_speed, request.cars),
    )


@spawn_strategy
def anywhere(request: Request, *, min_speed: float = 5.0, max_speed: float = 30.0, spread: float = 0.5) -> Starts:
    return _scattered(request, request.rng.uniform(0, request.track.length, request.cars), min_speed, max_speed, spread)


@spawn_strategy
def fixed(
    request: Request, *, places: Sequence[float], min_speed: float = 0.0, max_speed: float = 0.0, spread: float = 0.0
) -> Starts:
    """One of some places, in metres along the lap."""
    if not places or not all(0 <= place <= request.track.length for place in places):
        raise ValueError(f"Fixed spawns need places between 0 and {request.track.length:.0f} m, not {places}.")
    return _scattered(request, request.rng.choice(places, request.cars), min_speed, max_speed, spread)


@spawn_strategy
def adaptive(
    request: Request,
    *,
    min_lead: float = 100.0,
    max_lead: float = 200.0,
    min_speed: float = 5.0,
    max_speed: float = 30.0,
    spread: float = 0.5,
) -> Starts:
    """Some metres before a recent crash, since that is where the mistake was made. Until one, anywhere."""
    if not len(request.crash_sites):
        return anywhere(request, min_speed=min_speed, max_speed=max_speed, spread=spread)
    sites = request.rng.choice(request.crash_sites, request.cars)
    return _scattered(
        request, sites - request.rng.uniform(min_lead, max_lead, request.cars), min_speed, max_speed, spread
    )


@spawn_strategy
def in_traffic(
    request: Request,
    *,
    min_gap: float = 7.0,
    max_gap: float = 45.0,
    min_speed: float = 15.0,
    max_speed: float = 30.0,
    spread: float = 0.6,
) -> Starts:
    """A pack, anywhere on the lap, with such gaps in metres. A car that rejoins does so behind another."""
    rng, places = request.rng, request.others[0]
    front = rng.choice(places) if len(places) else rng.uniform(0, request.track.length)
    pack = _scattered(
        request, front - rng.uniform(min_gap, max_gap, request.cars).cumsum(), min_speed, max_speed, spread
    )
    return pack._replace(speed=np.ravel(pack.speed)[0])


@spawn_strategy
def in_slipstream(
    request: Request, *, min_gap: float = 8.0, max_gap: float = 25.0, min_speed: float = 30.0, max_speed: float = 45.0
) -> Starts:
    """In line astern, before the lap's straighter stretches. A car that rejoins does so in the fastest one's tow."""
    track, rng = request.track, request.rng
    behind = rng.uniform(min_gap, max_gap, request.cars).cumsum()
    if request.others.size:
        place, track_pos, speed = request.others[:, request.others[2].argmax()]
        return Starts((place - behind) % track.length, np.clip(track_pos, -0.7, 0.7), np.clip(speed, 1, max_speed))
    places = rng.uniform(0, track.length, _TRIED_PLACES)
    stretches = (places[:, None] + np.linspace(-behind[-1], _STRAIGHT_M, 40)) % track.length
    front = places[np.abs(track.curvatures[track.segment_at(stretches)]).max(axis=1).argmin()]
    line = _scattered(request, front - behind, min_speed, max_speed, 0.5)
    return Starts(line.distance, np.ravel(line.track_pos)[0], np.ravel(line.speed)[0])
