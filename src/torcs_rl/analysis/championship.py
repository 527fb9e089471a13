"""The figures of laps or races on many tracks: each driver's results, and the tracks where it is weakest."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from torcs_rl.analysis.lap_files import verdict_of
from torcs_rl.analysis.splits import laps_of, why_not_comparable
from torcs_rl.analysis.turns import name_of_event
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.evaluation.ranking import rank_of
from torcs_rl.evaluation.standings import Row
from torcs_rl.world.track import Track

Cells = tuple[list[str], list[list[str]]]  # a header, and rows

_NOTICED_S = 0.05


class Form(NamedTuple):
    """How one driver has done on one track."""

    track: str
    result: str
    reference: str
    gap: float  # as a share of the reference's time. It is infinite with no finish, and NaN with no reference
    trouble: str


def weakest_first(forms: Sequence[Form]) -> list[Form]:
    return sorted(forms, key=lambda each: (-np.nan_to_num(each.gap, nan=-1.0, posinf=np.inf), not each.trouble))


def form_in_laps(lap: NamedLap, reference: NamedLap | None, track: Track) -> Form:
    """The gap is over the laps that both have finished."""
    own, gap, loss = laps_of(lap, track), np.nan, ""
    common = min(len(lap.lap_times), len(reference.lap_times)) if reference else 0
    if reference and (reason := why_not_comparable(lap, reference, track)):
        loss = f"no gap, because {reason}"
    elif reference and common:
        gap = sum(lap.lap_times[:common]) / sum(reference.lap_times[:common]) - 1
        lost: dict[str, float] = {}
        for sign, laps in ((1, own), (-1, laps_of(reference, track))):
            for turn in (turn for each in laps[:common] for turn in each["turns"]):
                lost[turn["name"]] = lost.get(turn["name"], 0.0) + sign * turn["seconds"]
        worst = max(lost, key=lost.__getitem__)
        loss = f"loses {lost[worst]:.2f} s in {worst}" if lost[worst] > _NOTICED_S else ""
    events = [event for each in own for event in each["events"]]
    hardest_first = sorted((each for each in events if each["kind"] == "damage"), key=lambda each: -each["damage"])
    faults = [*hardest_first, *(each for each in events if each["kind"] == "void")][:1]
    ending = f"ends {own[-1]['ends']}" if lap.end != "lap" else ""
    trouble = [ending, *(f"{each['text']} in {each['turn']}" for each in faults), loss]
    theirs = f"{reference.name}: {reference.verdict}" if reference else "-"
    return Form(track.name, lap.verdict, theirs, gap if lap.end == "lap" else np.inf, "; ".join(filter(None, trouble)))


def form_in_races(name: str, races: Sequence[Row], track: Track) -> Form:
    """The reference is the fastest other car of each race. The gap is the mean over the races, in time for a lap."""
    own, gaps, rivals = [], [], Counter[str]()
    for race in races:
        own.append(row := next(each for each in race["results"] if each["name"] == name))
        others = [each for each in race["results"] if each["name"] != name and each["time"]]
        if not row["time"]:
            gaps.append(np.inf)
        elif best := min(others, key=_pace, default=None):
            gaps.append(_pace(row) / _pace(best) - 1)
            rivals[best["name"]] += 1
    incidents = [each for race in races for each in race["incidents"] if name in each["cars"]]

    def where(incident: Row) -> str:
        return name_of_event(track, incident["place"], incident["track_pos"])

    trouble = [f"retires in {where(each)}" for each in incidents if each["kind"] == "retirement"][:1]
    hits = [(each["damage"][each["cars"].index(name)], each) for each in incidents if each["damage"]]
    for points, hardest in sorted((hit for hit in hits if hit[0]), key=lambda hit: hit[0])[-1:]:
        trouble.append(f"a {hardest['kind']} in {where(hardest)}, with damage {points}")
    penalty_s = sum(row["penalty"] or 0 for row in own)
    trouble += [f"{penalty_s:.1f} s of penalties"] if penalty_s > _NOTICED_S else []
    result, gap = f"place {', '.join(map(_place, own))}", float(np.mean(gaps)) if gaps else np.nan
    return Form(track.name, result, ", ".join(rivals) or "-", gap, "; ".join(trouble))


def _pace(row: Row) -> float:
    return row["time"] / row["laps"]


def _place(row: Row) -> str:
    return str(row["position"]) if row["finished"] else "out"


def lap_cells(runs: Mapping[str, Sequence[Row]]) -> Cells:
    """From each driver's runs, as `out=` has them: a row for each track, and a column for each driver and version."""
    columns: dict[str, list[Row]] = {}
    for name, own in runs.items():
        for run in own:
            columns.setdefault(", ".join(filter(None, [name, run["physics"]])), []).append(run)
    tracks = dict.fromkeys(run["track"] for own in runs.values() for run in own)
    rows = [
        [track, *(_best_of([run for run in own if run["track"] == track]) for own in columns.values())]
        for track in tracks
    ]
    clean = (f"{sum(run['clean'] for run in own)} of {len(own)}" for own in columns.values())
    return ["track", *columns], [*rows, ["clean runs", *clean]]


def _best_of(runs: Sequence[Row]) -> str:
    if not runs:
        return "-"
    share = f" ({sum(run['clean'] for run in runs)} of {len(runs)} clean)" * (len(runs) > 1)
    return verdict_of(max(runs, key=rank_of)) + share


def race_cells(races: Sequence[Row], standings: Sequence[Row]) -> Cells:
    """A row for each driver, with its place in each race of each track."""

    def places(name: str, track: str) -> str:
        own = (row for race in races if race["track"] == track for row in race["results"] if row["name"] == name)
        return ", ".join(map(_place, own))

    tracks = dict.fromkeys(race["track"] for race in races)
    rows = [
        [
            *(str(row[key]) for key in ("position", "name", "points", "won")),
            f"{row['median_damage']:g}",
            *(places(row["name"], track) for track in tracks),
        ]
        for row in standings
    ]
    return ["pos", "driver", "points", "won", "median damage", *tracks], rows
