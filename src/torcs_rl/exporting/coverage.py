"""Says in words where each policy of a roster will drive."""

import itertools
from collections import defaultdict

from torcs_rl.driver.roster import Roster

_NAMED_TRACKS = 3
_NO_MAP = "a track with no map"


def coverage(roster: Roster) -> list[str]:
    """For each member, such as "forza, alone". It is empty for one that is never the best."""
    no_map = _NO_MAP if roster.maps else "any track"
    tracks: list[dict[bool, list[str]]] = [defaultdict(list) for _ in roster.members]  # alone, and in traffic
    cars = dict.fromkeys(each.scope.car for each in roster.members)
    for car, place, in_traffic in itertools.product(cars, [*range(len(roster.maps)), None], (False, True)):
        if (chosen := roster.choose(place, [car], in_traffic)) is not None:
            tracks[chosen][in_traffic].append(no_map if place is None else roster.maps[place]["track_name"])
    return [_in_words(each[False], each[True]) for each in tracks]


def track_count(roster: Roster) -> int:
    return len({each["track_name"] for each in roster.maps})


def _in_words(alone: list[str], in_traffic: list[str]) -> str:
    if alone == in_traffic:
        return _listed(alone)
    return "; ".join(
        f"{_listed(names)} {how}" for names, how in ((alone, "alone"), (in_traffic, "in traffic")) if names
    )


def _listed(tracks: list[str]) -> str:
    names = list(dict.fromkeys(tracks))
    if len(names) <= _NAMED_TRACKS:
        return ", ".join(names)
    return f"{len(names) - 1} tracks and {_NO_MAP}" if _NO_MAP in names else f"{len(names)} tracks"
