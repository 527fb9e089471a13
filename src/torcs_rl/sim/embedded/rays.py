"""Range finders. The lanes are one car's rays here, which walk the track together."""

import math
from dataclasses import dataclass

import numpy as np

from torcs_rl.driver.signals import RAY_RANGE_M
from torcs_rl.sim.embedded.maths import cos, minimum, rotate, sin
from torcs_rl.sim.embedded.road_tables import segment_at
from torcs_rl.sim.embedded.state import CarState
from torcs_rl.sim.embedded.views import accessor
from torcs_rl.utils.compiling import inlined, routine
from torcs_rl.utils.lanes import Lanes, any_of, sqrt, where

_SEAM_M = 1e-3  # so that rounding lets no ray slip between two stretches


@dataclass
class Fan:
    angle: Lanes  # rad, positive to the right
    range: Lanes


fan_at = accessor(Fan, wide=True)


@routine
def cast(fan: Fan, car: CarState, segments: np.ndarray, turned_by: float) -> None:
    heading = car.yaw - car.road.heading - car.road.curvature * car.along - turned_by - fan.angle
    ahead, left = cos(heading), sin(heading)
    fan.range = RAY_RANGE_M
    # Looking back along the track is looking ahead along its mirror image.
    for direction in (1, -1):
        _walk(fan, car, segments, direction, direction * ahead, left)


@inlined
def _exit_distance(k: float, half_b: Lanes, c: float, sign: float) -> Lanes:
    """The root of k t² + 2 half_b t + c at which it rises (sign 1) or falls (-1). NaN if it has none."""
    root = sign * sqrt(half_b * half_b - k * c)
    nearer = sign * half_b > 0.0
    return where(nearer, -c, root - half_b) / where(nearer, half_b + root, k)


@inlined
def _walk(fan: Fan, car: CarState, segments: np.ndarray, direction: int, dx: Lanes, dy: Lanes) -> None:
    """Origin (x, y) and directions (dx, dy) are kept in the frame of the current stretch's start."""
    flying = dx >= 0.0
    if not any_of(flying):
        return
    segment = segment_at(segments, int(car.road.segment))
    x, y = 0.0, np.float64(car.offset)
    into = np.float64(segment.into_stretch) + car.along
    turn = car.road.curvature * (segment.stretch.length - into if direction > 0 else into)
    end_cos, end_sin = math.cos(turn), math.sin(turn)
    end_x, end_y = end_sin / car.road.curvature, 2 * math.sin(turn / 2) ** 2 / car.road.curvature
    entered = 0.0 * dx
    for _ in range(len(segments)):
        # The edge at offset e is the curve k (x² + y²) - 2 y + 2 e - k e² = 0, be it a circle or a line.
        k, edge = np.float64(segment.curvature), segment.half_width
        half_b = k * x * dx + (k * y - 1.0) * dy
        c = k * (x * x + y * y - edge * edge) - 2 * y
        to_left, to_right = (
            _exit_distance(k, half_b, c + 2 * edge, -1.0),
            _exit_distance(k, half_b, c - 2 * edge, 1.0),
        )
        hit = minimum(
            where(to_left > entered - _SEAM_M, to_left, math.inf),
            where(to_right > entered - _SEAM_M, to_right, math.inf),
        )
        x, y = rotate(x - end_x, y - end_y, end_cos, -end_sin)
        dx, dy = rotate(dx, dy, end_cos, -end_sin)
        entered = where(dx > 0.0, -x / dx, math.inf)
        landed = flying & (hit <= entered + _SEAM_M)
        fan.range = where(landed, minimum(abs(hit), RAY_RANGE_M), fan.range)
        flying = flying & ~landed & (entered < RAY_RANGE_M)
        if not any_of(flying):
            return

        index = int(segment.stretch.last) + 1 if direction > 0 else int(segment.stretch.first) - 1
        segment = segment_at(segments, len(segments) - 1 if index < 0 else 0 if index == len(segments) else index)
        stretch = segment.stretch
        end_x, end_y, end_cos, end_sin = stretch.end_x, stretch.end_y, stretch.end_cos, stretch.end_sin
