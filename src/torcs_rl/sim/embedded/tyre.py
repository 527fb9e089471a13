"""Steering, and the forces between tyre and ground."""

from torcs_rl.sim.embedded.lanes import Lanes, inlined, sqrt, where
from torcs_rl.sim.embedded.maths import atan2, clamp, cos, decay, maximum, minimum, rotate, sin
from torcs_rl.sim.embedded.state import DT, CarState
from torcs_rl.world.car import Car, Tyre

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


@inlined
def _friction(tyre: Tyre, slip: Lanes, load: Lanes) -> Lanes:
    x = tyre.stiffness * slip
    magic = sin(tyre.shape * atan2(x + tyre.curvature * (atan2(x, 1.0) - x), 1.0))
    load_factor = tyre.load_factor_min + (tyre.load_factor_max - tyre.load_factor_min) * decay(tyre.load_decay * load)
    return tyre.friction * magic * load_factor * (1.0 + SLIDING_BONUS * slip)


@inlined
def grip_road(cars: CarState, spec: Car) -> None:
    """One friction curve over the combined slip gives a force against the direction of that slip."""
    for index in range(4):
        wheel, wheel_spec = cars.wheels[index], spec.wheels[index]
        angle = wheel.steer + wheel_spec.toe
        cosine, sine = cos(angle), sin(angle)
        rolling, sideways = rotate(
            cars.forward_speed - cars.turn_rate * wheel_spec.y,
            cars.side_speed + cars.turn_rate * wheel_spec.x,
            cosine,
            -sine,
        )
        speed = sqrt(rolling * rolling + sideways * sideways)
        tread_speed = wheel.spin * wheel_spec.radius
        standing = speed < _STANDSTILL
        slip_x = where(standing, tread_speed, (rolling - tread_speed) / maximum(abs(rolling), 1e-12))
        slip_y = where(standing, 0.0, sideways / speed)
        slip = sqrt(slip_x * slip_x + slip_y * slip_y)

        load = maximum(wheel.fz, 0.0)
        surface = wheel.patch.friction * (1.0 + cars.extra_grip)
        force = load * surface * _friction(wheel_spec.tyre, minimum(slip, MAX_SLIP), load)
        per_slip = where(slip > _STANDSTILL, -force / slip, 0.0)
        traction = 0.5 * (per_slip * slip_x + wheel.raw_traction)
        cornering = 0.5 * (per_slip * slip_y + wheel.raw_cornering)
        wheel.raw_traction, wheel.raw_cornering = per_slip * slip_x, per_slip * slip_y

        wheel.fx, wheel.fy = rotate(traction, cornering, cosine, sine)
        wheel.road_torque = traction * wheel_spec.radius
        wheel.rolling_resistance = load * wheel.patch.rolling_resistance
