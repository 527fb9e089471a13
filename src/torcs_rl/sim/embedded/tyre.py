"""Steering, and the forces between tyre and ground."""

from collections.abc import Callable
from typing import Any

from torcs_rl.sim.embedded.maths import atan2, clamp, cos, decay, maximum, minimum, rotate, sin
from torcs_rl.sim.embedded.state import DT, CarState
from torcs_rl.utils.compiling import inlined
from torcs_rl.utils.lanes import Lanes, sqrt, where
from torcs_rl.world.car import Car

SLIDING_BONUS = 0.3  # the grip that TORCS adds in a slide at its default skill level, semi-pro
MAX_SLIP = 1.5
_STANDSTILL = 1e-6


@inlined
def steer_wheels(cars: CarState, spec: Car) -> None:
    """The inner wheel takes the commanded angle, and the outer one follows Ackermann's geometry."""
    inner = cars.steer + clamp(cars.controls.steer * spec.steer_lock - cars.steer, spec.steer_rate * DT)
    sine = sin(inner)
    outer = atan2(spec.wheelbase * sine, spec.wheelbase * cos(inner) + spec.wheel_track * abs(sine))
    cars.steer = inner
    cars.wheels[0].steer = where(inner > 0.0, outer, inner)
    cars.wheels[1].steer = where(inner > 0.0, inner, outer)


def _for_each_wheel(stage: Callable[..., Any]) -> Callable[..., Any]:
    """A tyre's force is a long chain of operations. In short stages, the CPU works on all four wheels at once."""
    one = inlined(stage)

    @inlined
    def four(cars: CarState, car: Car, given: Any) -> Any:
        return one(cars, car, given, 0), one(cars, car, given, 1), one(cars, car, given, 2), one(cars, car, given, 3)

    return four


@_for_each_wheel
def _headings(cars: CarState, spec: Car, _nothing: None, index: int) -> tuple[Lanes, Lanes]:
    angle = cars.wheels[index].steer + spec.wheels[index].toe
    return cos(angle), sin(angle)


@_for_each_wheel
def _slips(cars: CarState, spec: Car, headings: Any, index: int) -> tuple[Lanes, Lanes, Lanes]:
    """Along the wheel, across it, and combined."""
    at, (cosine, sine) = spec.wheels[index], headings[index]
    forward, side = cars.forward_speed - cars.turn_rate * at.y, cars.side_speed + cars.turn_rate * at.x
    rolling, sideways = rotate(forward, side, cosine, -sine)
    speed = sqrt(rolling * rolling + sideways * sideways)
    tread_speed = cars.wheels[index].spin * at.radius
    standing = speed < _STANDSTILL
    slip_x = where(standing, tread_speed, (rolling - tread_speed) / maximum(abs(rolling), 1e-12))
    slip_y = where(standing, 0.0, sideways / speed)
    return slip_x, slip_y, sqrt(slip_x * slip_x + slip_y * slip_y)


@_for_each_wheel
def _curved(_cars: CarState, spec: Car, slips: Any, index: int) -> Lanes:
    """The inner term of Pacejka's magic formula."""
    tyre = spec.wheels[index].tyre
    x = tyre.stiffness * minimum(slips[index][2], MAX_SLIP)
    return x + tyre.curvature * (atan2(x, 1.0) - x)


@_for_each_wheel
def _phases(_cars: CarState, _spec: Car, curved: Any, index: int) -> Lanes:
    return atan2(curved[index], 1.0)


@_for_each_wheel
def _frictions(cars: CarState, spec: Car, phases: Any, index: int) -> Lanes:
    tyre, load = spec.wheels[index].tyre, maximum(cars.wheels[index].fz, 0.0)
    load_factor = tyre.load_factor_min + (tyre.load_factor_max - tyre.load_factor_min) * decay(tyre.load_decay * load)
    return tyre.friction * sin(tyre.shape * phases[index]) * load_factor


@inlined
def grip_road(cars: CarState, spec: Car) -> None:
    """One friction curve over the combined slip gives a force against the direction of that slip."""
    headings = _headings(cars, spec, None)
    slips = _slips(cars, spec, headings)
    frictions = _frictions(cars, spec, _phases(cars, spec, _curved(cars, spec, slips)))
    for index in range(4):
        wheel, (slip_x, slip_y, slip), (cosine, sine) = cars.wheels[index], slips[index], headings[index]
        load = maximum(wheel.fz, 0.0)
        surface = wheel.patch.friction * (1.0 + cars.extra_grip)
        force = load * surface * (frictions[index] * (1.0 + SLIDING_BONUS * minimum(slip, MAX_SLIP)))
        per_slip = where(slip > _STANDSTILL, -force / slip, 0.0)
        traction = 0.5 * (per_slip * slip_x + wheel.raw_traction)
        cornering = 0.5 * (per_slip * slip_y + wheel.raw_cornering)
        wheel.raw_traction, wheel.raw_cornering = per_slip * slip_x, per_slip * slip_y

        wheel.fx, wheel.fy = rotate(traction, cornering, cosine, sine)
        wheel.road_torque = traction * spec.wheels[index].radius
        wheel.rolling_resistance = load * wheel.patch.rolling_resistance
