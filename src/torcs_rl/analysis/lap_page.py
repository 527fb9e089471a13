"""The part of a report that shows laps: time lost by turn, and the data that replay.js animates."""

import json
from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

import matplotlib as mpl
import numpy as np

from torcs_rl.analysis.page import page, table
from torcs_rl.analysis.turns import Passage, passage, sections, turns_of
from torcs_rl.evaluation.gaps import progress, time_lost
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.world.drawing import road_outline
from torcs_rl.world.track import Track

_REFERENCE_COLOUR = "#5f6b76"
_TICKS_A_SAMPLE = 2
_MOST_SAMPLES = 6000  # of a car, so that a long race still makes a small page
_POSE = ("time", "x", "y", "yaw", "speedX", "gear", "accel", "brake", "steer", "trackPos")


def laps_page(laps: Sequence[NamedLap], reference: NamedLap | None, track: Track) -> str:
    return page(", ".join(lap.name for lap in laps), lap_sections(laps, reference, track))


def lap_sections(laps: Sequence[NamedLap], reference: NamedLap | None, track: Track) -> Iterator[str]:
    rows = [[lap.name, lap.verdict, lap.source] for lap in laps]
    rows += [[f"{reference.name} (the reference)", reference.verdict, reference.source]] if reference else []
    yield f"<h2>Laps of {escape(track.name)}</h2>"
    yield table(["lap", "result", "driven on"], rows)
    if not reference:
        yield "<p>There is no reference to lose time to. reference= names one.</p>"
    yield replay(laps, reference, track)
    for lap in laps:
        yield f"<h2>{escape(f'By turn: {lap.name}')}</h2>"
        yield (
            "<p>A turn counts from its braking zone to the next one's, so a slow exit shows in its own row. "
            f"{'The reference is in brackets. ' * bool(reference)}A click on a row goes there.</p>"
        )
        yield _turn_table(lap, reference, track)


def _turn_table(lap: NamedLap, reference: NamedLap | None, track: Track) -> str:
    rows, parts = [], sections(lap.telemetry, track)
    for turn, until in parts:
        is_last = turn is parts[-1][0]
        own = passage(lap.telemetry, track, turn, until, is_last)
        other = passage(reference.telemetry, track, turn, until, is_last) if reference else None
        rows.append((own.seconds - (other.seconds if other else 0), turn, until, _figures(own, other)))
    if reference:
        rows.sort(key=lambda row: -np.nan_to_num(row[0], nan=-np.inf))
    header = ["turn", "metres", "time lost, s" if reference else "time, s", "braking point, m"]
    lines = [
        [
            turn.name,
            f"{max(turn.approach, 0):.0f} to {max(until, 0):.0f}",
            "-" if np.isnan(seconds) else f"{seconds:{'+' if reference else ''}.2f}",
            *figures,
        ]
        for seconds, turn, until, figures in rows
    ]
    places = [f' data-place="{turn.approach:.1f}" tabindex="0"' for _, turn, _, _ in rows]
    return table([*header, "lowest speed, km/h", "exit speed, km/h"], lines, places)


def _figures(own: Passage, other: Passage | None) -> list[str]:
    mine, theirs = (
        [f"{value:.0f}" if value is not None else "-" for value in each[1:]] for each in (own, other or own)
    )
    return [f"{a} ({b})" if other else a for a, b in zip(mine, theirs, strict=True)]


def replay(laps: Sequence[NamedLap], reference: NamedLap | None, track: Track, all_sensors: bool = True) -> str:
    cars = [_car(lap, mpl.colors.to_hex(f"C{index}"), track, all_sensors) for index, lap in enumerate(laps)]
    if reference:
        for car, lap in zip(cars, laps, strict=True):
            car["lost"] = _samples(time_lost(lap.telemetry, reference.telemetry, track), 3)
        cars.append(_car(reference, _REFERENCE_COLOUR, track, all_sensors) | {"ghost": True})
    turns = []
    for number, turn in enumerate(turns_of(track), 1):
        middle = (turn.start + turn.end) / 2
        side = -np.sign(track.curvatures[track.segment_at(middle)]) or 1
        x, y, _ = track.pose(middle, side * track.length / 130)
        turns.append({"number": number, "start": turn.start, "end": turn.end, "x": float(x), "y": float(y)})
    road = road_outline(track).round(1).tolist()
    data = json.dumps({"road": road, "length": track.length, "turns": turns, "cars": cars}, separators=(",", ":"))
    return (
        f'<div id="replay" data-replay="{escape(data)}"><canvas class="views" width="1100" height="440"></canvas>'
        '<p><button>Pause</button><input type="range" step="0.02" aria-label="time"><output></output>'
        '<label>Follow <select class="follow"></select></label>'
        '<label>Last trace <select class="extra"></select></label></p>'
        '<canvas class="traces" width="1100"></canvas>'
        "<p>Click or drag on the map or on a trace to move the cursor.</p></div>"
    )


def _car(lap: NamedLap, colour: str, track: Track, all_sensors: bool) -> dict[str, Any]:
    """A sensor that never changes, as `opponents` on an empty track, is left out."""
    columns = lap.telemetry | {"yaw": np.unwrap(lap.telemetry["yaw"])}
    others = [name for name, values in columns.items() if name not in _POSE and all_sensors and np.ptp(values) > 0]
    return {
        "name": lap.name,
        "colour": colour,
        "rays": list(lap.ray_angles),
        "place": _samples(progress(lap.telemetry, track), 2),
        **{name: _samples(columns[name], 2) for name in _POSE},
        "sensors": {name: _samples(columns[name], 2 if np.abs(columns[name]).max() < 20 else 1) for name in others},
    }


def _samples(values: np.ndarray, decimals: int) -> list[float | None]:
    step = max(_TICKS_A_SAMPLE, len(values) // _MOST_SAMPLES + 1)
    kept = np.append(values[:-1:step], values[-1]).astype(float).round(decimals)
    return [value if np.isfinite(value) else None for value in kept.tolist()]
