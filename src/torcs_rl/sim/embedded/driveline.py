"""From the gearbox through differentials and brakes to the spin of each wheel."""

from typing import NamedTuple

from torcs_rl.sim.embedded.engine import turn_engine
from torcs_rl.sim.embedded.maths import clamp, decay, maximum, minimum
from torcs_rl.sim.embedded.state import DT, CarState, WheelState
from torcs_rl.utils.compiling import inlined
from torcs_rl.utils.lanes import Lanes, where
from torcs_rl.world.car import Car, Coupling, Differential, Drive
from torcs_rl.world.physics import Physics


class Shaft(NamedTuple):
    """One output of a differential: a wheel, or a whole axle."""

    spin: Lanes
    inertia: Lanes
    road_torque: Lanes
    brake_torque: Lanes


@inlined
def _spun(spin: Lanes, torque: Lanes, brake_torque: Lanes, inertia: Lanes) -> Lanes:
    """The spin one step on. A brake can stop a wheel, but not turn it back."""
    step = DT / inertia
    spin = spin + torque * step
    return spin - clamp(spin, brake_torque * step)


@inlined
def _viscous_bias(gear: Differential, physics: Physics, a: Shaft, b: Shaft) -> Lanes:
    """The share of the torque that goes to a."""
    if physics.lopsided_viscosity:
        curve = (1.0 - decay(abs(gear.viscosity * a.spin - b.spin))) / (1.0 - decay(gear.viscosity))
    else:
        curve = 1.0 - decay(gear.viscosity * maximum(b.spin - a.spin, 0.0))
    return gear.min_bias + gear.bias_range * where(b.spin > a.spin, curve, 0.0)


@inlined
def _share(gear: Differential, physics: Physics, torque: Lanes, a: Shaft, b: Shaft) -> tuple[Lanes, Lanes]:
    """The spins of a differential's two outputs, one step on."""
    together = _spun(
        a.spin, torque - a.road_torque - b.road_torque, a.brake_torque + b.brake_torque, a.inertia + b.inertia
    )
    if gear.coupling == Coupling.SPOOL.value:
        return together, together
    total_spin = abs(a.spin + b.spin) if physics.slip_over_signed_sum else abs(a.spin) + abs(b.spin)
    spider = physics.spider_share * (b.road_torque - a.road_torque)
    locked = total_spin < 0.0
    evened = 0.0 * torque  # spin handed from a to b
    to_a, to_b = 0.5 * torque + spider, 0.5 * torque - spider
    if gear.coupling == Coupling.LIMITED_SLIP.value:
        # The slip that it allows shrinks with the torque, until it locks.
        load = torque / gear.lock_torque
        if physics.locks_under_braking:
            load = where(torque >= 0.0, load, -torque / gear.lock_torque_braking)
        locked = (load > 1.0) & (total_spin > 0.0)
        excess = maximum(abs(a.spin - b.spin) / maximum(total_spin, 1e-30) - gear.max_slip * (1.0 - load), 0.0)
        excess = where(a.spin > b.spin, excess, -excess)
        evened = 0.5 * excess * total_spin
        if physics.fixed_bias:
            lean = where(a.spin > b.spin, gear.bias, -gear.bias)
            to_a, to_b = torque * (0.5 - lean), torque * (0.5 + lean)
        else:
            to_a, to_b = to_a - 0.5 * abs(torque) * excess, to_b + 0.5 * abs(torque) * excess
    elif gear.coupling == Coupling.VISCOUS_COUPLER.value:
        bias = _viscous_bias(gear, physics, a, b)
        to_a, to_b = torque * bias, torque * (1.0 - bias)
    elif gear.coupling == Coupling.NONE.value:
        to_a = to_b = 0.0 * torque
    to_a, to_b = where(total_spin > 0.0, to_a, 0.5 * torque), where(total_spin > 0.0, to_b, 0.5 * torque)
    return (
        where(locked, together, _spun(a.spin - evened, to_a - a.road_torque, a.brake_torque, a.inertia)),
        where(locked, together, _spun(b.spin + evened, to_b - b.road_torque, b.brake_torque, b.inertia)),
    )


@inlined
def _wheel_shaft(cars: CarState, spec: Car, index: int, gearbox_share: float) -> Shaft:
    # In TORCS a gear's losses make the wheels heavier, rather than the torque smaller.
    wheel, wheel_spec = cars.wheels[index], spec.wheels[index]
    inertia = cars.gear_inertia * gearbox_share + wheel_spec.inertia / cars.gear_efficiency
    return Shaft(wheel.spin, inertia, wheel.road_torque, cars.controls.brake * wheel_spec.brake_torque)


@inlined
def _axle_shaft(cars: CarState, spec: Car, end: int) -> Shaft:
    right, left = _wheel_shaft(cars, spec, 2 * end, 0.25), _wheel_shaft(cars, spec, 2 * end + 1, 0.25)
    ratio = spec.differentials[2].ratio
    return Shaft(
        0.5 * (right.spin + left.spin),
        0.5 * cars.gear_inertia + spec.differentials[end].inertia / cars.gear_efficiency,
        (right.road_torque + left.road_torque) / ratio,
        (right.brake_torque + left.brake_torque) / ratio,
    )


@inlined
def _set_spin(wheel: WheelState, spin: Lanes) -> None:
    wheel.spin = 0.5 * (spin + wheel.raw_spin)
    wheel.raw_spin = spin


@inlined
def turn_wheels(cars: CarState, spec: Car, crank_torque: Lanes, engaged: Lanes) -> None:
    torque = crank_torque * cars.gear_ratio * minimum(3.0 * engaged, 1.0)
    all_wheels = spec.drive == Drive.AWD.value
    axle_torques = (torque, torque)
    if all_wheels:
        front, rear = _axle_shaft(cars, spec, 0), _axle_shaft(cars, spec, 1)
        front_spin, rear_spin = _share(spec.differentials[2], spec.physics, torque, front, rear)
        held = turn_engine(cars, spec.engine, crank_torque, engaged, 0.5 * (front_spin + rear_spin))
        axle_torques = (
            (front_spin * held - front.spin) * front.inertia * (1 / DT),
            (rear_spin * held - rear.spin) * rear.inertia * (1 / DT),
        )
    for end in range(2):
        if all_wheels or (spec.drive == Drive.FWD.value) == (end == 0):
            share = 0.25 if all_wheels else 0.5
            right, left = (_wheel_shaft(cars, spec, 2 * end, share), _wheel_shaft(cars, spec, 2 * end + 1, share))
            right_spin, left_spin = _share(spec.differentials[end], spec.physics, axle_torques[end], right, left)
            if not all_wheels:
                held = turn_engine(cars, spec.engine, crank_torque, engaged, 0.5 * (right_spin + left_spin))
                right_spin, left_spin = right_spin * held, left_spin * held
            _set_spin(cars.wheels[2 * end], right_spin)
            _set_spin(cars.wheels[2 * end + 1], left_spin)
        else:
            for index in range(2 * end, 2 * end + 2):
                wheel, wheel_spec = cars.wheels[index], spec.wheels[index]
                brake_torque = cars.controls.brake * wheel_spec.brake_torque
                _set_spin(wheel, _spun(wheel.spin, -wheel.road_torque, brake_torque, wheel_spec.inertia))
