"""A run cut into laps and turns, with what went wrong in each."""

from typing import Any

import numpy as np

from torcs_rl.analysis.stops import how_it_stopped, turn_at_tick, where_it_ended
from torcs_rl.analysis.turns import Turn, corner_figures, stretches_of
from torcs_rl.driver.signals import Sensors
from torcs_rl.evaluation.gaps import progress
from torcs_rl.evaluation.incidents import bursts
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.task.boundaries import cuts_corner, touches_barrier
from torcs_rl.utils.tables import Table
from torcs_rl.world.car import Car
from torcs_rl.world.track import Track

SAME_START_M = 2.0
_ENDS = {"stuck": "it is stuck", "timeout": "it runs out of time", "lost": "the simulator was lost"}


def why_not_comparable(one: NamedLap, other: NamedLap, track: Track) -> str:
    """Empty if a gap between them means something. Two cars or set-ups may well be compared."""
    if any(each.track and not each.track.has_the_road_of(track) for each in (one, other)):
        return f"they are of different versions of {track.name}"
    starts = [float(each.telemetry["distFromStart"][0]) for each in (one, other)]
    is_apart = abs(track.ahead_of(*starts)) > SAME_START_M
    return f"one starts at {starts[0]:.0f} m, and the other at {starts[1]:.0f} m" if is_apart else ""


def laps_of(run: NamedLap, track: Track) -> list[dict[str, Any]]:
    """A finished lap's turns add up to its time. The last lap may be unfinished, and so may its last turn."""
    ticks, places = run.telemetry, progress(run.telemetry, track)
    events, ends = events_of(run, track), np.cumsum([0.0, *run.lap_times]).tolist()
    is_unfinished = run.end != "lap" or not run.lap_times
    # From the grid a lap ends at the line. From anywhere else it ends where it began.
    start = float(np.interp(ends[1], ticks["time"], places)) - track.length if run.lap_times else max(places[0], 0)
    start = 0.0 if places[0] <= 0 and start > -5 else start
    laps = []
    for index, seconds in enumerate([*run.lap_times, *[None] * is_unfinished]):
        began, ended = ends[index], ends[index + 1] if seconds else max(float(ticks["time"][-1]), ends[index])
        own = [each for each in events if (began < each["time"] or not index) and each["time"] <= ended]
        own += (
            [each for each in events if each["time"] > ended]
            if index == len(run.lap_times) - (not is_unfinished)
            else []
        )
        turns = _turns(ticks, places, track, start, index, began, ended if seconds else None)
        lap = {"number": index + 1, "time": seconds, "began": began, "ended": ended, "events": own, "turns": turns}
        laps.append(lap | {"verdict": _verdict(run, seconds, own), "ends": where_it_ended(ticks, track)})
    return laps


def _turns(
    ticks: Table, places: np.ndarray, track: Track, start: float, index: int, began: float, ended: float | None
) -> list[dict[str, Any]]:
    offset, times, rows = index * track.length, ticks["time"], dict[str, dict[str, Any]]()
    reached, firsts = np.unique(places, return_index=True)
    stretches = list(stretches_of(track, start))
    for number, (turn, low, high) in enumerate(stretches):
        is_last = number == len(stretches) - 1
        entry = float(np.interp(low + offset, reached, times[firsts])) if number else began
        exit_ = ended if is_last else float(np.interp(high + offset, reached, times[firsts]))
        if ended is None and high + offset > places[-1]:
            exit_ = None
        within = slice(*np.searchsorted(times, [entry, np.inf if exit_ is None else exit_], side="right"))
        braking, apex, exit_kmh = corner_figures(ticks, places, Turn(turn.name, *np.add(turn[1:], offset)))
        durations = np.diff(times[within], prepend=entry)
        row = {
            "name": turn.name,
            "from": low,
            "to": high,
            "began": entry,
            "seconds": None if exit_ is None else exit_ - entry,
            "standing": not index and not number,
            "entry": float(np.interp(entry, times, ticks["speedX"])),
            "braking": None if braking is None else braking - offset,
            "apex": apex,
            "exit": exit_kmh,
            "offRoad": float(durations[np.abs(ticks["trackPos"][within]) > 1].sum()),
            "damage": int(_new_damage(ticks)[within].sum()),
        }
        if earlier := rows.get(turn.name):  # a lap that starts within a turn ends in it too
            earlier["seconds"] = None if row["seconds"] is None else earlier["seconds"] + row["seconds"]
        rows.setdefault(turn.name, row)
        if exit_ is None:
            break
    return list(rows.values())


def _verdict(run: NamedLap, seconds: float | None, events: list[dict[str, Any]]) -> str:
    damage = sum(each.get("damage", 0) for each in events)
    faults = [f"damage {damage}"] * bool(damage) + ["void"] * any(each["kind"] == "void" for each in events)
    if seconds is None:
        return ", ".join([_ENDS.get(run.end, f"no lap ({run.end})" if run.end else "no lap"), *faults])
    return " and ".join(faults) or ("clean" if run.car or "void" not in run.verdict else "perhaps void")


def events_of(run: NamedLap, track: Track) -> list[dict[str, Any]]:
    """In the order of time. Voids need the run's car."""
    ticks, events = run.telemetry, list[dict[str, Any]]()
    times, damage = ticks["time"], _new_damage(ticks)

    def add(kind: str, tick: int, text: str, **more: Any) -> None:
        turn = turn_at_tick(ticks, tick, track)
        events.append({"kind": kind, "time": float(times[tick]), "turn": turn, "text": text, **more})

    for first, last in bursts(times, damage > 0):
        points = int(damage[first : last + 1].sum())
        add("damage", first, f"damage {points}", damage=points)
    for first, last in bursts(times, np.abs(ticks["trackPos"]) > 1, apart_s=0.03):
        seconds = float(times[last] - times[max(first - 1, 0)])
        add("off", first, f"off the road for {seconds:.2f} s", seconds=seconds)
    for text, broken in _breaches(ticks, track, run.car).items() if run.car else ():
        for first, _ in bursts(times, broken):
            add("void", first, f"void: {text}")
    if run.end == "stuck" and {"clutch", "fuel"} <= ticks.keys():
        add("end", len(times) - 1, f"the run ends: stuck {how_it_stopped(ticks, track)}")
    elif run.end not in ("", "lap"):
        add("end", len(times) - 1, f"the run ends: {run.end}")
    return sorted(events, key=lambda each: each["time"])


def _breaches(ticks: Table, track: Track, car: Car) -> dict[str, np.ndarray]:
    """By the judge's own rules."""
    now = Sensors(len(ticks["time"]))
    for name in ("distFromStart", "trackPos", "angle"):
        getattr(now, name)[:] = ticks[name]
    before = Sensors(now.rows[np.maximum(np.arange(len(now)) - 1, 0)])
    return {
        "it cuts the corner": cuts_corner(track, car, now, before),
        "it touches a barrier": touches_barrier(track, car, now, _new_damage(ticks)),
    }


def _new_damage(ticks: Table) -> np.ndarray:
    return np.diff(ticks["damage"], prepend=0)
