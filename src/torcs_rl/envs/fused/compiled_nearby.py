"""The feature `nearby_cars` as compiled code, since it cannot be traced. A test holds it to the NumPy one."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from torcs_rl.driver import nearby
from torcs_rl.driver.features import View
from torcs_rl.driver.line_features import line_of
from torcs_rl.driver.nearby import (
    ANOTHER_CAR,
    CLOSING_SCALE,
    FASTEST_CLOSING,
    NOSE_TO_TAIL_M,
    SECTOR_RAD,
    SIGHT_M,
    SWEEP,
    TOUCHING_M,
    ZONE_OF,
    ZONE_STARTS,
)
from torcs_rl.driver.signals import RAY_RANGE_M
from torcs_rl.envs import centre_line
from torcs_rl.envs.centre_line import CentreLine, between, pose_at
from torcs_rl.sim.embedded import maths
from torcs_rl.sim.embedded.maths import cos, decay, sin, tanh
from torcs_rl.utils.compiling import compiled_from, inlined, routine

_ZONES, _ZONE_ENDS = len(ZONE_STARTS), np.array([*ZONE_STARTS[1:], len(ZONE_OF)])


def nearby_cars_compiled(
    view: View, *, lanes: Sequence[float] = (), sight_m: float = SIGHT_M, prompt: bool = False
) -> np.ndarray:
    briefing, columns = view.briefing, np.zeros((len(view.now), 3 * _ZONES + 4 * len(lanes)), np.float32)
    earlier = np.zeros_like(columns) if view.earlier is None else np.ascontiguousarray(view.earlier, np.float32)
    if earlier.shape != columns.shape or len(view.before) != len(columns):  # the kernel checks no index
        raise ValueError(f"Expected the last sensors and observation of {len(columns)} cars.")
    offsets = line_of(briefing).tables["offset"] if len(lanes) else np.zeros(2)
    road = CentreLine.of(briefing), offsets, briefing.length, briefing.width / 2
    settings = np.array(lanes, float), float(sight_m), bool(prompt)
    _see_cars(view.now.records, view.before.records, earlier, road, *settings, columns)
    return columns


@compiled_from(nearby.__file__, centre_line.__file__, maths.__file__)
def _see_cars(
    nows: np.ndarray,
    befores: np.ndarray,
    earlier: np.ndarray,
    road: Any,
    lanes: np.ndarray,
    sight_m: float,
    prompt: bool,
    columns: np.ndarray,
) -> None:
    for car in range(len(columns)):
        now, before, row = nows[car], befores[car], columns[car]
        seconds = now.curLapTime - before.curLapTime
        seconds += now.lastLapTime if seconds < 0 else np.float32(0)
        is_exact = prompt and _furthest(now.opponents) == RAY_RANGE_M
        for zone in range(_ZONES):
            sector = ZONE_STARTS[zone]
            for other in range(sector + 1, _ZONE_ENDS[zone]):
                sector = other if now.opponents[other] < now.opponents[sector] else sector
            distance = now.opponents[sector]
            if 0 < distance < sight_m:
                closing = _closing(before, earlier[car], sector, distance, seconds, is_exact)
                row[zone] = 0.5 * math.log(sight_m / max(distance, TOUCHING_M))
                row[_ZONES + zone] = closing / CLOSING_SCALE
                row[2 * _ZONES + zone] = 2 * tanh(closing / max(distance - TOUCHING_M, 1))
                if len(lanes):
                    _fill_lanes(now, road, lanes, sector, distance, closing, row[3 * _ZONES :])


@inlined
def _furthest(readings: np.ndarray) -> float:
    furthest = readings[0]
    for sector in range(1, len(ZONE_OF)):
        furthest = max(furthest, readings[sector])
    return furthest


@inlined
def _closing(before: Any, earlier: np.ndarray, sector: int, distance: float, seconds: float, is_exact: bool) -> float:
    match, least = sector, math.inf
    for step in SWEEP:
        candidate = (sector + step) % len(ZONE_OF)
        misfit = abs(before.opponents[candidate] - distance) + 0.05 * abs(step) * distance
        if misfit < least:
            match, least = candidate, misfit
    measured, last = (before.opponents[match] - distance) / max(seconds, 0.01), earlier[_ZONES + ZONE_OF[match]]
    if not (abs(measured) < FASTEST_CLOSING and seconds > 0):
        return 0.0
    if is_exact:
        return measured if last == 0 or abs(measured - last * CLOSING_SCALE) < ANOTHER_CAR else 0.0
    return last * CLOSING_SCALE + (measured - last * CLOSING_SCALE) * max(8 / (distance + 10), 0.2)


@routine
def _fill_lanes(
    now: Any, road: Any, lanes: np.ndarray, sector: int, distance: float, closing: float, columns: np.ndarray
) -> None:
    line, offsets, length, half = road
    place, offset, bearing = now.distFromStart, now.trackPos * half, math.pi - (sector + 0.5) * SECTOR_RAD - now.angle
    seen = complex(distance * cos(bearing), distance * sin(bearing) + offset)
    centre, direction = pose_at(line, np.float64(place))
    point, gap, theirs = centre + seen * direction, seen.real, 0.0
    for _ in range(2):
        centre, direction = pose_at(line, place + gap)
        left_over = (point - centre) * direction.conjugate()
        gap, theirs = gap + left_over.real, left_over.imag
    doubt = 1.2 + 0.5 * SECTOR_RAD * distance
    if not abs(theirs) < half + 2 * doubt:
        return
    beside, cells = min(max(theirs, -half - 1), half + 1) - offset, (len(offsets) - 1) / length
    off_the_line = beside - between(offsets, (place + gap) % length * cells) + between(offsets, place % length * cells)
    alongside, near = min(max(3 - abs(gap) / 3, 0), 1.5), 2 * decay(abs(gap) / 20) * (gap > 0)
    soon = 2 * tanh(max(closing, 0) / max(gap - NOSE_TO_TAIL_M, 1)) * (gap > 0)
    for lane in range(len(lanes)):
        by_road = decay(0.5 * ((beside - lanes[lane]) / doubt) ** 2)
        by_line = decay(0.5 * ((off_the_line - lanes[lane]) / doubt) ** 2)
        for kind, value in enumerate((by_road * alongside, by_road * near, by_road * soon, by_line * soon)):
            columns[kind * len(lanes) + lane] = max(columns[kind * len(lanes) + lane], value)
