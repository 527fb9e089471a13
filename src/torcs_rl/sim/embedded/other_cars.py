"""How the cars of one race feel and see each other. A race lies within one block, and its cars share a `race`."""

import math
from typing import Any

import numpy as np

from torcs_rl.driver.signals import RAY_RANGE_M
from torcs_rl.sim.embedded.body import AIR_DENSITY
from torcs_rl.sim.embedded.contact import meet_car
from torcs_rl.sim.embedded.maths import atan2, decay, maximum, minimum
from torcs_rl.sim.embedded.road_tables import segment_at
from torcs_rl.sim.embedded.state import CarState, spec_at
from torcs_rl.sim.embedded.touches import cars_overlap
from torcs_rl.sim.embedded.views import assign, in_lane
from torcs_rl.utils.compiling import inlined, routine
from torcs_rl.utils.lanes import LANES, Lanes, bits, has_lane, sqrt, where
from torcs_rl.world.car import Car

_LEAST_TOW_SPEED = 10.0  # m/s, of both cars
_SAME_HEADING = math.cos(math.radians(8))
_CONE_AHEAD, _CONE_BEHIND = math.cos(math.radians(10)) ** 2, math.cos(math.radians(8)) ** 2
_WAKE_FADE, _PUSH_FADE, _MOST_PUSH = 2.0, 8.0, 0.15
_FAR = 1e12
_STEP_MARGIN_M = 0.6  # more than two cars can close in one step
_SECTOR = math.radians(10)


@routine
def meet_traffic(cars: CarState, spec: Car, specs: np.ndarray | None = None, models: Any = None) -> None:
    """At the end of a step: this one's contacts, and the next one's slipstream.

    In a race of different cars, `models` has each lane's row of `specs`, and `spec` is the first row.
    """
    assign(cars.tested, cars.moved)
    cars.moved.x, cars.moved.y, cars.moved.yaw = cars.x, cars.y, cars.yaw
    cars.touching = 0.0
    diagonal = math.hypot(spec.length, spec.width)
    if specs is not None:
        for model in range(len(specs)):
            diagonal = max(diagonal, math.hypot(spec_at(specs, model).length, spec_at(specs, model).width))
    reach = (diagonal + _STEP_MARGIN_M) ** 2
    speed_squared = cars.vx * cars.vx + cars.vy * cars.vy
    wake = push = 0.0 * cars.x + _FAR  # the least squares of the time to a car ahead, and of the way to one behind
    disturbed = 0.0 * cars.x
    for lane in range(LANES):
        other = in_lane(cars, lane)
        if not other.race:
            continue
        dx, dy = other.moved.x - cars.moved.x, other.moved.y - cars.moved.y
        squared, ahead, rivals = dx * dx + dy * dy, dx * cars.vx + dy * cars.vy, cars.race == other.race
        if other.forward_speed > _LEAST_TOW_SPEED:
            in_line = rivals & (cars.cos_yaw * other.cos_yaw + cars.sin_yaw * other.sin_yaw > _SAME_HEADING)
            alignment, span = ahead * abs(ahead), squared * speed_squared
            gap = squared * ((1 + other.extra_wake_fade) / other.forward_speed**2)
            wake = where(in_line & (alignment > _CONE_AHEAD * span), minimum(wake, gap), wake)
            push = where(in_line & (-alignment > _CONE_BEHIND * span), minimum(push, squared), push)
        near = rivals & (squared < reach)
        if bits(near) >> (lane + 1):
            for later in range(lane + 1, LANES):
                first = spec if specs is None else spec_at(specs, models[lane])
                second = spec if specs is None else spec_at(specs, models[later])
                if has_lane(near, later) and cars_overlap(other.tested, in_lane(cars, later).tested, first, second):
                    meet_car(other, in_lane(cars, later), first, second)
                    disturbed = where(rivals, 1.0, disturbed)
    cars.shelter = _shelter(cars, spec, sqrt(wake), sqrt(push * (1.0 + cars.extra_wake_fade)))
    apart, tested, is_calm = cars.apart, cars.tested, disturbed == 0.0
    apart.x, apart.y = where(is_calm, tested.x, apart.x), where(is_calm, tested.y, apart.y)
    apart.yaw = where(is_calm, tested.yaw, apart.yaw)


def wake_size(spec: Car) -> float:
    """The drag of the body and the rear wing. A larger wake fades more slowly."""
    rear = spec.axles[1]
    return spec.drag + AIR_DENSITY * rear.wing_area * math.sin(rear.wing_angle)


_wake_size = inlined(wake_size)


@inlined
def _shelter(cars: CarState, spec: Car, wake_s: Lanes, push_m: Lanes) -> Lanes:
    """A car ahead takes much of the body's drag, and one close behind a little."""
    size = _wake_size(spec)
    push_s = push_m / maximum(cars.forward_speed, 1.0)
    airspeed = 1.0 - maximum(decay(wake_s * (_WAKE_FADE / size)), _MOST_PUSH * decay(push_s * (_PUSH_FADE / size)))
    return where(cars.forward_speed > _LEAST_TOW_SPEED, 1.0 - airspeed * airspeed, 0.0)


@inlined
def _progress(car: CarState, segments: np.ndarray) -> float:
    last = segment_at(segments, len(segments) - 1)
    place = segment_at(segments, int(car.road.segment)).start + car.road.half_length + car.along
    return (car.crossings + car.laps_ahead) * np.float64(last.start + last.length) + place


@routine
def sense_traffic(out: Any, cars: CarState, own_lane: int, segments: np.ndarray) -> None:
    """`opponents` and `racePos`, which hold a lone car's values."""
    car = in_lane(cars, own_lane)
    progress = _progress(car, segments)
    for lane in range(LANES):
        other = in_lane(cars, lane)
        if lane != own_lane and other.race == car.race:
            dx, dy = other.x - car.x, other.y - car.y
            distance = math.sqrt(dx * dx + dy * dy)
            if distance < RAY_RANGE_M:
                sector = math.floor((car.yaw - atan2(dy, dx) + math.pi) / _SECTOR) % 36
                out.opponents[sector] = min(out.opponents[sector], distance)
            out.racePos += (_progress(other, segments), -lane) > (progress, -own_lane)
