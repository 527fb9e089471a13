"""Engine, clutch and gearbox."""

import math

from torcs_rl.sim.embedded.maths import maximum, minimum
from torcs_rl.sim.embedded.state import DT, CarState
from torcs_rl.utils.compiling import inlined
from torcs_rl.utils.lanes import Lanes, any_of, where
from torcs_rl.world.car import Car, Engine


@inlined
def work_gearbox(cars: CarState, spec: Car) -> Lanes:
    """Start and finish shifts. Returns how far the clutch is engaged."""
    controls = cars.controls
    was_shifting = cars.shifting > 0.0
    cars.shift_time_left = where(was_shifting, cars.shift_time_left - DT, 0.0)
    mid_shift = cars.shift_time_left > 0.0
    # For a driver who shifts without the clutch, TORCS opens it and lifts the throttle until the next answer.
    helped = mid_shift & (1.0 - controls.clutch > 0.99)
    controls.accel = where(helped, minimum(controls.accel, 0.1), controls.accel)

    exists = (controls.gear >= spec.lowest_gear) & (controls.gear <= spec.top_gear)
    starts = ~was_shifting & exists & (controls.gear != cars.gear)
    cars.shifting = where(mid_shift | starts, 1.0, 0.0)
    if any_of(starts):
        cars.gear = where(starts, controls.gear, cars.gear)
        cars.shift_time_left = where(starts & (cars.gear != 0.0), spec.shift_time, cars.shift_time_left)
        for index in range(10):
            gear, chosen = spec.gears[index], starts & (cars.gear == index - 1)
            cars.gear_ratio = where(chosen, gear.ratio, cars.gear_ratio)
            cars.gear_inertia = where(chosen, gear.inertia, cars.gear_inertia)
            cars.gear_efficiency = where(chosen, gear.efficiency, cars.gear_efficiency)
    return where(helped, 0.0, 1.0 - controls.clutch)


@inlined
def _full_torque(engine: Engine, revs: Lanes) -> Lanes:
    torque = 0.0 * revs + engine.curve[0].torque
    below = revs < math.inf
    for index in range(int(engine.point_count) - 2, -1, -1):  # from the top, where a racing engine is
        low, high = engine.curve[index], engine.curve[index + 1]
        if high.revs > low.revs:
            slope = (high.torque - low.torque) / (high.revs - low.revs)
            torque = where(below & (revs >= low.revs), low.torque + slope * (revs - low.revs), torque)
            below = revs < low.revs
            if not any_of(below):
                break
    return torque


@inlined
def burn_fuel(cars: CarState, engine: Engine) -> Lanes:
    """The torque at the crank. It is negative off the throttle, and cut at the limiter."""
    drag = engine.braking * (cars.revs - engine.idle) / (engine.max_revs - engine.idle)
    torque = _full_torque(engine, cars.revs) * (1.0 + cars.extra_power) * (cars.controls.accel * (1.0 + drag) - drag)
    torque = where((cars.revs > engine.limiter) | (cars.fuel <= 0.0), 0.0, torque)
    cars.revs = minimum(cars.revs, engine.limiter)
    cars.fuel = maximum(cars.fuel - abs(torque) * cars.revs * (engine.fuel_per_joule * DT), 0.0)
    return torque


@inlined
def turn_engine(cars: CarState, engine: Engine, torque: Lanes, engaged: Lanes, shaft_spin: Lanes) -> Lanes:
    """Blend free revving with the wheels' speed. Returns the factor by which an over-revved engine slows them."""
    free = cars.revs + torque * (DT / engine.inertia)
    coupled = (engaged > 0.01) & (cars.gear != 0.0)
    blend = (engaged * engaged) * (engaged * engaged)
    geared = shaft_spin * cars.gear_ratio
    revs = geared * blend + free * (1.0 - blend)
    revs_in_range = minimum(maximum(revs, engine.idle), engine.max_revs)
    cars.revs = where(cars.fuel > 0.0, where(coupled, revs_in_range, free), 0.0)
    return where(coupled & (revs > engine.max_revs) & (geared != 0.0), engine.max_revs / geared, 1.0)
