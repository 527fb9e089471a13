"""From the ground under each wheel to the vertical force on the body."""

import numpy as np

from torcs_rl.sim.embedded.maths import clamp, maximum, minimum, rotate, sin
from torcs_rl.sim.embedded.road import bump_height, find_patch, find_segment, place_on, smooth_height
from torcs_rl.sim.embedded.road_tables import Roads, tables_of
from torcs_rl.sim.embedded.state import DT, CarState, WheelState
from torcs_rl.sim.embedded.views import assign, in_lane
from torcs_rl.utils.compiling import inlined, routine
from torcs_rl.utils.lanes import LANES, Lanes, any_of, bits, where
from torcs_rl.world.car import Car, Spring, Wheel
from torcs_rl.world.physics import Physics


@routine
def find_ground(car: CarState, wheel: WheelState, spec: Wheel, patches: np.ndarray) -> None:
    """Look up the patch under one car's wheel."""
    dx, dy = rotate(spec.x, spec.y, car.cos_yaw, car.sin_yaw)
    segment, wheel.along, wheel.offset = find_segment(patches, int(car.road.segment), car.x + dx, car.y + dy)
    assign(wheel.patch, find_patch(patches, segment, wheel.offset))


@inlined
def _place(cars: CarState, spec: Car, index: int) -> int:
    """A wheel on its patch. Returns a bit for each lane in which it has left that."""
    wheel, at = cars.wheels[index], spec.wheels[index]
    patch, (dx, dy) = wheel.patch, rotate(at.x, at.y, cars.cos_yaw, cars.sin_yaw)
    wheel.along, wheel.offset = place_on(patch, cars.x + dx, cars.y + dy)
    is_beside = (wheel.offset < patch.min_offset) | (wheel.offset > patch.max_offset)
    return bits((abs(wheel.along) > patch.half_length) | is_beside)


@inlined
def follow_ground(cars: CarState, spec: Car, roads: Roads) -> None:
    """Each wheel keeps a copy of its patch, so the table is needed only about one step in fifty.

    All four are placed before any branch, so that the CPU works on them at once.
    """
    moves = _place(cars, spec, 0), _place(cars, spec, 1), _place(cars, spec, 2), _place(cars, spec, 3)
    for index in range(4 if moves[0] | moves[1] | moves[2] | moves[3] else 0):
        for lane in range(LANES if moves[index] else 0):
            if moves[index] >> lane & 1:
                car = in_lane(cars, lane)
                find_ground(car, car.wheels[index], spec.wheels[index], tables_of(roads, lane)[1])
    sin_pitch, sin_roll = sin(cars.pitch), sin(cars.roll)
    for index in range(4):
        wheel, wheel_spec = cars.wheels[index], spec.wheels[index]
        patch = wheel.patch
        wheel.ground_z = smooth_height(patch, wheel.along, wheel.offset)
        if any_of(patch.bump_height != 0.0):
            wheel.ground_z = where(
                patch.bump_height != 0.0, wheel.ground_z + bump_height(patch, wheel.along, wheel.offset), wheel.ground_z
            )
        floor_z = cars.z - spec.cg_height - wheel_spec.x * sin_pitch + wheel_spec.y * sin_roll
        wheel.ride_height = floor_z - wheel.ground_z
        _travel(wheel, wheel_spec.spring, spec.physics)


@inlined
def _travel(wheel: WheelState, spring: Spring, physics: Physics) -> None:
    """The wheel flies freely until it meets the ground or the packers."""
    free = wheel.spring_length / spring.bellcrank - wheel.hop_speed * DT
    grounded = wheel.ride_height < free
    wheel.hop_speed = where(grounded | (free < spring.packers), 0.0, wheel.hop_speed)
    height = minimum(free, wheel.ride_height)
    wheel.bottomed = where(height < spring.packers, where(grounded, 1.0, physics.bottoms_out_in_flight), 0.0)
    length = maximum(height, spring.packers) * spring.bellcrank
    wheel.drooping = where(length > spring.max_length, 1.0, 0.0)
    length = minimum(length, spring.max_length)
    wheel.spring_speed = (wheel.spring_length - length) * (1 / DT)
    wheel.spring_length = length


@inlined
def _spring_force(spring: Spring, length: Lanes, speed: Lanes, physics: Physics) -> Lanes:
    """A spring that can only push, beside a damper with a knee in each direction."""
    speed = clamp(speed, 10.0)
    slow = minimum(maximum(speed, -spring.rebound.threshold), spring.bump.threshold)
    fast = speed - slow
    damping = where(
        speed < 0.0,
        spring.rebound.slow * slow + spring.rebound.fast * fast,
        spring.bump.slow * slow + spring.bump.fast * fast,
    )
    elastic = maximum(spring.preload + spring.rate * (spring.rest_length - length), 0.0)
    force = elastic + damping
    return (force if physics.damper_can_pull else maximum(force, 0.0)) * spring.bellcrank


@inlined
def carry_body(cars: CarState, spec: Car) -> None:
    for end in range(2):
        axle, right, left = spec.axles[end], cars.wheels[2 * end], cars.wheels[2 * end + 1]
        anti_roll = axle.anti_roll_rate * (left.spring_length - right.spring_length)
        heave = (
            _heave(axle.heave_spring, right, left, spec.physics) if spec.physics.has_third_spring else 0.0 * anti_roll
        )
        _carry(right, spec.wheels[2 * end], heave + anti_roll, spec.physics)
        _carry(left, spec.wheels[2 * end + 1], heave - anti_roll, spec.physics)


@inlined
def _heave(spring: Spring, right: WheelState, left: WheelState, physics: Physics) -> Lanes:
    """The third spring's force on each wheel of its axle."""
    length = 0.5 * (left.spring_length + right.spring_length)
    force = _spring_force(spring, length, 0.5 * (left.spring_speed + right.spring_speed), physics)
    return where(length < spring.max_length, 0.5 * force, 0.0)


@inlined
def _carry(wheel: WheelState, spec: Wheel, axle_force: Lanes, physics: Physics) -> None:
    own = _spring_force(spec.spring, wheel.spring_length, wheel.spring_speed, physics)
    force = axle_force + own
    on_wheel = force if physics.hop_feels_axle else own
    drooping = wheel.drooping > 0.0
    stopped = drooping & (wheel.hop_speed <= 0.0)  # dead, at the end of its travel
    if physics.droop_tugs_body:
        wheel.fz = where(stopped, wheel.hop_speed * (spec.mass / DT), force)
        wheel.hop_speed = where(stopped, 0.0, wheel.hop_speed - on_wheel * (DT / spec.mass))
    else:
        wheel.fz = where(drooping, 0.0, maximum(force, 0.0))
        wheel.hop_speed = where(stopped, 0.0, wheel.hop_speed) - on_wheel * (DT / spec.mass)
