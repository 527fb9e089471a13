"""What a touch does to a car. Touches are rare, so they are worked out one car at a time.

These laws are TORCS's, not the textbook's: a lever is measured along the normal, and so is a barrier's friction.
"""

import math

import numpy as np

from torcs_rl.sim.embedded.maths import minimum, sin
from torcs_rl.sim.embedded.road_tables import Roads, tables_of
from torcs_rl.sim.embedded.state import DT, CarState, WheelState
from torcs_rl.sim.embedded.touches import CORNERS, Touch, barrier_touch, car_touches, ground_touch, wall_touch
from torcs_rl.sim.embedded.views import in_lane
from torcs_rl.utils.compiling import inlined, routine
from torcs_rl.utils.lanes import LANES, Lanes, any_of, has_lane
from torcs_rl.world.car import WIDEST_FLOOR_GAP_M, Car, Spring

DAMAGE_SCALE = 0.8  # TORCS's default skill level, semi-pro
_FRONTAL_DAMAGE = 1.5
_WALL_DAMAGE, _CAR_DAMAGE = 2e-6, 0.1  # for each (N s)², and for each N s
_SQUARE_HIT_DAMAGE, _SCRAPE_DAMAGE = 0.5, 0.005  # on a barrier: for each (m/s)², and for each m/s
_BARRIER_SPIN_DIVISOR_M2, _WALL_SPIN_SHARE = 10, 0.5
_MOST_BARRIER_SPIN, _MOST_SPIN = 6.0, 3.0  # rad/s, after a barrier and after a wall or a car
_LEAST_WALL_SHOVE_M, _MOST_SHOVE_M = 0.02, 0.05
_BEND_MARGIN_M = 0.6
_NEARLY_A_POINT = 0.5  # of damage, which TORCS rounds down


@inlined
def _strike(car: CarState, touch: Touch, kick: float, spin: float, most_spin: float, damage: float) -> None:
    """Every impulse: `kick` m/s along the normal, and `spin` rad/s."""
    car.vx += touch.nx * kick
    car.vy += touch.ny * kick
    car.vz += touch.nz * kick
    car.yaw_rate = min(max(car.yaw_rate + spin, -most_spin), most_spin)
    car.damage += np.floor(damage * DAMAGE_SCALE)


@inlined
def _shove(car: CarState, touch: Touch, metres: float) -> None:
    car.x += touch.nx * metres
    car.y += touch.ny * metres
    car.z += touch.nz * metres


@inlined
def _parting_speed(touch: Touch, vx: float, vy: float, yaw_rate: float) -> float:
    """Of the touching point, along the normal."""
    return touch.nx * (vx - yaw_rate * touch.arm_y) + touch.ny * (vy + yaw_rate * touch.arm_x)


@inlined
def _compliance(car: CarState, spec: Car, touch: Touch) -> float:
    """The m/s that the touching point gains for each N s."""
    lever = touch.arm_x * touch.nx + touch.arm_y * touch.ny
    return 1 / (spec.mass * (1 + car.extra_mass)) + lever**2 / spec.yaw_inertia


@inlined
def _bounce(car: CarState, spec: Car, touch: Touch, impulse: float, spin_share: float, damage: float) -> None:
    """Off a wall or a car."""
    lever = touch.arm_x * touch.nx + touch.arm_y * touch.ny
    spin = spin_share * impulse * lever * (touch.nx * touch.arm_y - touch.ny * touch.arm_x) / spec.yaw_inertia
    kick = impulse / (spec.mass * (1 + car.extra_mass))
    _strike(car, touch, kick, spin, _MOST_SPIN, damage * (_FRONTAL_DAMAGE if touch.is_frontal else 1.0))


@inlined
def resolve_contacts(cars: CarState, spec: Car, roads: Roads) -> None:
    """With the track."""
    gap = _travel_left(cars.wheels[0], spec.wheels[0].spring)
    for index in range(1, 4):
        gap = minimum(gap, _travel_left(cars.wheels[index], spec.wheels[index].spring))
    low = gap < WIDEST_FLOOR_GAP_M
    skew = abs(sin(cars.road.heading + cars.road.curvature * cars.along - cars.yaw))
    reach = 0.5 * (max(spec.overall_width, spec.width) + spec.length * skew) + _BEND_MARGIN_M
    close = (cars.offset + reach > cars.room_left) | (reach - cars.offset > cars.room_right)
    if not any_of(low | close):
        return
    for lane in range(LANES):
        car = in_lane(cars, lane)
        if has_lane(low, lane):
            for index in range(4):
                _meet_ground(car, car.wheels[index], spec.wheels[index].spring)
        if has_lane(close, lane):
            segments, patches = tables_of(roads, lane)
            _meet_wall(car, spec, segments, _meet_barriers(car, spec, segments, patches))


@inlined
def _travel_left(wheel: WheelState, spring: Spring) -> Lanes:
    """The m by which the body can still sink there."""
    return wheel.spring_length / spring.bellcrank - spring.packers


@routine
def _meet_ground(car: CarState, wheel: WheelState, spring: Spring) -> None:
    """Or only note how near it has come."""
    gap = _travel_left(wheel, spring)
    if gap >= car.floor_gap and not wheel.bottomed:
        return
    touch = ground_touch(wheel, spring.packers)
    kick = -(car.vx * touch.nx + car.vy * touch.ny + car.vz * touch.nz) * wheel.patch.rebound
    if kick * wheel.patch.damage * DAMAGE_SCALE > _NEARLY_A_POINT:
        car.floor_gap = min(car.floor_gap, gap)
    if wheel.bottomed:
        car.z += touch.depth
        if kick > 0:
            _strike(car, touch, kick, 0.0, np.inf, kick * wheel.patch.damage)


@routine
def _meet_barriers(car: CarState, spec: Car, segments: np.ndarray, patches: np.ndarray) -> bool:
    """Whether one has shoved the car. Its corners count where they were before this step."""
    motion = car.vx, car.vy, car.turn_rate
    x, y, is_shoved = car.x - car.vx * DT, car.y - car.vy * DT, False
    for corner in CORNERS:
        touch, barrier = barrier_touch(car, spec, segments, patches, x, y, corner)
        if touch.depth > 0:
            is_shoved = True
            _shove(car, touch, touch.depth)
            parting, speed = _parting_speed(touch, *motion), max(1.0, math.hypot(car.vx, car.vy))
            squareness = (car.vx * touch.nx + car.vy * touch.ny) / speed
            severity = _SQUARE_HIT_DAMAGE * (speed * squareness**2) ** 2 + _SCRAPE_DAMAGE * abs(1 - squareness) * speed
            rub = -parting * barrier.friction
            lever = touch.nx * (x + touch.arm_x - car.x) + touch.ny * (y + touch.arm_y - car.y)
            kick, spin = rub - min(parting, 0.0) * barrier.rebound, lever * rub / _BARRIER_SPIN_DIVISOR_M2
            _strike(car, touch, kick, spin, _MOST_BARRIER_SPIN, barrier.damage * severity if parting < 0 else 0.0)
    return is_shoved


@routine
def _meet_wall(car: CarState, spec: Car, segments: np.ndarray, is_shoved: bool) -> None:
    touch = wall_touch(car, spec, segments)
    if touch.depth <= 0:
        return
    parting = _parting_speed(touch, car.vx, car.vy, car.yaw_rate)
    if not is_shoved:  # by the gap of one step before
        _shove(car, touch, min(max(-parting * DT - touch.depth, _LEAST_WALL_SHOVE_M), _MOST_SHOVE_M))
    if parting <= 0:
        impulse = -2 * parting / _compliance(car, spec, touch)
        _bounce(car, spec, touch, impulse, _WALL_SPIN_SHARE, _WALL_DAMAGE * impulse**2)


@routine
def meet_car(first: CarState, second: CarState, spec: Car, second_spec: Car | None = None) -> None:
    """Of two that overlap. A car is shoved once a step at most."""
    specs = spec, (spec if second_spec is None else second_spec)
    touches, parting, compliance = car_touches(first, second, specs[0], specs[1]), 0.0, 0.0
    for index, car in enumerate((first, second)):
        parting += _parting_speed(touches[index], car.vx, car.vy, car.yaw_rate)
        compliance += _compliance(car, specs[index], touches[index])
    impulse = -2 * parting / compliance
    for index, car in enumerate((first, second)):
        if not car.touching:
            _shove(car, touches[index], min(touches[index].depth, _MOST_SHOVE_M))
        car.touching, car.contacts = 1.0, car.contacts + 1.0
        if impulse >= 0:
            _bounce(car, specs[index], touches[index], impulse, 1.0, _CAR_DAMAGE * impulse)
