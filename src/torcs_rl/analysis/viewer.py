"""What web/viewer.js needs of a track and of a car, and its controls."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from torcs_rl.analysis.page import numbers
from torcs_rl.analysis.turns import turns_of
from torcs_rl.driver.scr import TICK_S
from torcs_rl.evaluation.gaps import progress
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.world.track import SIDE_SIGN, Track

_OUTLINE_M = 4.0
_LEAST_STRIDE, _MOST_SAMPLES = 2, 60_000  # ticks; and of all cars, so that many laps still make a small page
_MOST_IN_A_CHAMPIONSHIP = 150_000

CONTROLS = (
    '<div class="controls"><button class="play">Play</button>'
    '<input type="range" step="any" value="0" autocomplete="off" aria-label="time"><output></output>'
    '<button class="closer">Zoom in</button><button class="further">Zoom out</button>'
    '<button class="whole">All</button></div>'
)
MAP = '<div class="map"><div class="plot"></div><div class="overlay"></div></div>'
TRACES = '<div class="traces"><div class="plot"></div><div class="overlay"><div class="cursor"></div></div></div>'
HOW_TO = (
    "Click or tap on the map or a trace to move the cursor. Drag over one with the mouse, or pinch it, to zoom both. "
    "On the slider, an arrow key moves 1 s, or 0.1 s with Shift, and Space plays."
)


def track_data(track: Track) -> dict[str, Any]:
    places = np.linspace(0, track.length, int(track.length / _OUTLINE_M) + 2)
    right, left = (np.array(track.pose(places, side * track.width / 2)[:2]) for side in SIDE_SIGN)
    segment = track.segment_at(places)
    share = (places - track.starts[segment]) / track.lengths[segment]
    walls = []
    for side, sign in enumerate(SIDE_SIGN):
        start, end = track.barrier_offsets[segment, side].T
        # A wall at the road's border stands before the barrier.
        has_wall = np.array([pair[side].has_wall for pair in track.verges])[segment]
        offsets = np.where(has_wall, track.width / 2, start + share * (end - start))
        walls += [np.array(track.pose(places, sign * offsets)[:2]), np.full((2, 1), np.nan)]
    turns = []
    for number, turn in enumerate(turns_of(track), 1):
        middle = (turn.start + turn.end) / 2
        outwards = -np.sign(track.curvatures[track.segment_at(middle)]) or 1
        x, y, _ = track.pose(middle, outwards * (track.width / 2 + track.length / 130))
        turns.append({"number": str(number), "start": turn.start, "end": turn.end, "x": float(x), "y": float(y)})
    outlines = {"road": np.hstack([left, right[:, ::-1]]), "walls": np.hstack(walls)}
    points = {name: {"x": numbers(xs, 1), "y": numbers(ys, 1)} for name, (xs, ys) in outlines.items()}
    return points | {"turns": turns, "length": track.length}


def stride_for(cars: list[NamedLap]) -> int:
    return max(_LEAST_STRIDE, sum(len(car.telemetry["time"]) for car in cars) // _MOST_SAMPLES + 1)


def stride_of_a_championship(runs: Sequence[Mapping[str, Any]], with_references: bool = False) -> int:
    """From the runs as their file has them, so that only one track's telemetry is in memory at a time."""
    ticks = sum(sum(run["sector_times"]) for run in runs) / TICK_S * (1 + with_references)
    return max(_LEAST_STRIDE, int(ticks / _MOST_IN_A_CHAMPIONSHIP) + 1)


def sampled(values: np.ndarray, stride: int, decimals: int = 2) -> list[float | None]:
    return numbers(np.append(values[:-1:stride], values[-1]), decimals)


def car_data(car: NamedLap, track: Track, channels: tuple[str, ...], stride: int) -> dict[str, Any]:
    columns = {name: sampled(car.telemetry[name], stride) for name in ("x", "y", "speedX", *channels)}
    where = {
        "time": sampled(car.telemetry["time"], stride, 3),
        "place": sampled(progress(car.telemetry, track), stride),
    }
    return {"name": car.name} | where | columns
