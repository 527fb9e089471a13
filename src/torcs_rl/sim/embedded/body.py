"""Aerodynamics, and the motion of the body under all its forces."""

from torcs_rl.sim.embedded.maths import atan2, clamp, cos, decay, maximum, minimum, rotate, sin, wrap_angle
from torcs_rl.sim.embedded.state import DT, CarState
from torcs_rl.utils.compiling import inlined
from torcs_rl.utils.lanes import Lanes, sqrt, where
from torcs_rl.world.car import GRAVITY, Car

AIR_DENSITY = 1.23  # kg/m³
WING_LIFT_TO_DRAG = 4.0
MAX_YAW_RATE = 9.0  # rad/s


@inlined
def air_loads(cars: CarState, spec: Car) -> tuple[Lanes, Lanes, Lanes]:
    """Force forwards, force upwards and pitching moment."""
    forward = cars.forward_speed
    squared = forward * forward
    dented = 1.0 + cars.damage * 1e-4
    fx = -spec.drag * forward * abs(forward) * (dented * (1.0 - cars.shelter))

    # Ground effect fades with the ride height, and when the car slides.
    climb = cars.climb_speed * spec.physics.climb_fades_ground_effect
    speed = sqrt(squared + cars.side_speed * cars.side_speed + climb * climb)
    head_on = where(speed > 1.0, maximum(forward / speed, 0.0), 1.0)
    wheels = cars.wheels
    gap = 1.5 * (wheels[0].ride_height + wheels[1].ride_height + wheels[2].ride_height + wheels[3].ride_height)
    suction = 2.0 * decay(3.0 * (gap * gap) * (gap * gap)) * squared * head_on

    airflow = atan2(cars.climb_speed, forward) + cars.pitch
    fz = pitching = 0.0 * forward
    for end in range(2):
        axle = spec.axles[end]
        wing = where(forward > 0.0, AIR_DENSITY * axle.wing_area * squared * sin(airflow + axle.wing_angle), 0.0)
        floor = axle.ground_effect * suction
        fx -= wing * dented
        fz -= WING_LIFT_TO_DRAG * wing + floor
        pitching += wing * (WING_LIFT_TO_DRAG * axle.wing_x + dented * axle.wing_z) + floor * axle.x
    return fx, fz, pitching


@inlined
def move_body(cars: CarState, spec: Car, fx: Lanes, fz: Lanes, pitching: Lanes) -> None:
    """Add the wheels and gravity to the air's loads, and take a semi-implicit Euler step."""
    mass = spec.mass * (1.0 + cars.extra_mass) + cars.fuel
    weight = mass * GRAVITY
    # TORCS never tilts the forces. Gravity pulls along the slope of the ground under the wheels instead.
    wheels = cars.wheels
    z0, z1, z2, z3 = wheels[0].ground_z, wheels[1].ground_z, wheels[2].ground_z, wheels[3].ground_z
    fx += weight * ((z2 - z0) + (z3 - z1)) * (0.5 / spec.wheelbase)
    fy = weight * ((z0 - z1) + (z2 - z3)) * (0.5 / spec.wheel_track)
    fz -= weight
    rolling = yawing = resistance = 0.0 * mass
    for index in range(4):
        wheel, at = wheels[index], spec.wheels[index]
        fx, fy, fz = fx + wheel.fx, fy + wheel.fy, fz + wheel.fz
        rolling += wheel.fz * at.y + wheel.fy * at.roll_centre
        pitching -= wheel.fz * at.x + wheel.fx * (spec.cg_height + wheel.ride_height)
        yawing += wheel.fy * at.x - wheel.fx * at.y
        resistance += wheel.rolling_resistance

    speed = sqrt(cars.vx * cars.vx + cars.vy * cars.vy)
    resistance_per_speed = where(speed > 1e-5, minimum(resistance / speed, speed * mass * (1 / DT)), 0.0)
    yawing -= clamp(cars.yaw_rate * spec.yaw_inertia, resistance * (0.5 * spec.wheelbase))

    cars.cos_yaw, cars.sin_yaw = cos(cars.yaw), sin(cars.yaw)
    world_fx, world_fy = rotate(fx, fy, cars.cos_yaw, cars.sin_yaw)
    step = DT / mass
    cars.vx += (world_fx - resistance_per_speed * cars.vx) * step
    cars.vy += (world_fy - resistance_per_speed * cars.vy) * step
    cars.vz += fz * step
    cars.roll_rate += rolling * (DT / spec.roll_inertia)
    cars.pitch_rate += pitching * (DT / spec.pitch_inertia)
    cars.yaw_rate = clamp(cars.yaw_rate + yawing * (DT / spec.yaw_inertia), MAX_YAW_RATE)
    cars.forward_speed, cars.side_speed = rotate(cars.vx, cars.vy, cars.cos_yaw, -cars.sin_yaw)
    cars.climb_speed, cars.turn_rate = cars.vz, cars.yaw_rate

    cars.x += cars.vx * DT
    cars.y += cars.vy * DT
    cars.z += cars.vz * DT
    cars.roll = clamp(cars.roll + cars.roll_rate * DT, spec.physics.max_tilt)
    cars.pitch = clamp(cars.pitch + cars.pitch_rate * DT, spec.physics.max_tilt)
    cars.yaw = wrap_angle(cars.yaw + cars.yaw_rate * DT)
