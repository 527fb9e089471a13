"""The compiled entry points that put cars on the track."""

import math

import numpy as np

from torcs_rl.driver.signals import MAX_DELAY_TICKS
from torcs_rl.sim.embedded.kernel_cache import kernel
from torcs_rl.sim.embedded.kernels import follow_track
from torcs_rl.sim.embedded.maths import rotate
from torcs_rl.sim.embedded.road import ground_height
from torcs_rl.sim.embedded.road_tables import ROAD_STRIP, STRIPS, Roads, patch_at, segment_at, tables_of
from torcs_rl.sim.embedded.state import CarState, block_at, spec_at
from torcs_rl.sim.embedded.suspension import find_ground
from torcs_rl.sim.embedded.views import assign, in_lane
from torcs_rl.utils.compiling import inlined, routine
from torcs_rl.utils.lanes import LANES
from torcs_rl.world.car import Car


@kernel
def stand_cars(state: np.ndarray, spec: np.ndarray, roads: Roads, poses: np.ndarray) -> None:
    """Start the first cars afresh, as TORCS does. Rows of `poses`: a segment nearby, x, y, yaw, drop height."""
    for index in range(len(poses)):
        pose, (segments, patches) = poses[index], tables_of(roads, index)
        car = _new_car(state, index, segments, patches, int(pose[0]), pose[1], pose[2], pose[3])
        # Level, with the springs shut and all wheels under the centre.
        car.z = ground_height(car.road, np.float64(car.along), np.float64(car.offset)) + pose[4]
        for wheel in range(4):
            assign(car.wheels[wheel].patch, car.road)
        _start_engine(car, spec_at(spec, index // LANES % len(spec)), 0)


@kernel
def roll_cars(state: np.ndarray, spec: np.ndarray, roads: Roads, cars: np.ndarray, starts: np.ndarray) -> None:
    """Start some cars afresh, at speed. Each has a row of `starts`: segment, distance, `trackPos` and speed."""
    for column in range(len(cars)):
        car_spec = spec_at(spec, cars[column] // LANES % len(spec))
        (segments, patches), start = tables_of(roads, cars[column]), starts[column]
        index, speed = int(start[0]), start[3]
        segment, road = segment_at(segments, index), patch_at(patches, index * STRIPS + ROAD_STRIP)
        turn = road.curvature * (start[1] - segment.start - road.half_length)
        offset = start[2] * segment.half_width
        ahead = math.sin(turn) * (1 / road.curvature - offset)
        left = 2 * math.sin(turn / 2) ** 2 / road.curvature + offset * math.cos(turn)
        dx, dy = rotate(ahead, left, road.cos, road.sin)
        car = _new_car(state, cars[column], segments, patches, index, road.x + dx, road.y + dy, road.heading + turn)
        _set_rolling(car, car_spec, patches, speed)
        gear, highest_ratio = 1, 0.9 * car_spec.engine.limiter / car.wheels[2].spin
        while gear < car_spec.top_gear and car_spec.gears[gear + 1].ratio > highest_ratio:
            gear += 1
        _start_engine(car, car_spec, gear)


@routine
def _new_car(
    state: np.ndarray, index: int, segments: np.ndarray, patches: np.ndarray, near: int, x: float, y: float, yaw: float
) -> CarState:
    for field in range(state.shape[1]):
        state[index // LANES, field, index % LANES] = 0.0
    car = in_lane(block_at(state, index // LANES), index % LANES)
    car.road.segment, car.x, car.y, car.yaw = near, x, y, yaw
    follow_track(car, segments, patches)
    car.crossings = car.most_crossings = 0.0
    car.spawn_distance = segment_at(segments, int(car.road.segment)).start + car.road.half_length + car.along
    return car


@inlined
def _start_engine(car: CarState, spec: Car, gear: int) -> None:
    chosen, engine = spec.gears[gear + 1], spec.engine
    car.gear, car.gear_ratio, car.gear_inertia = gear, chosen.ratio, chosen.inertia
    car.gear_efficiency, car.fuel = chosen.efficiency, spec.fuel
    car.revs = min(max(car.wheels[2].spin * chosen.ratio, engine.idle), engine.limiter)
    for age in range(MAX_DELAY_TICKS + 1):
        car.answers[age].gear = gear


@routine
def _set_rolling(car: CarState, spec: Car, patches: np.ndarray, speed: float) -> None:
    """Rest the car on its springs, parallel to the ground."""
    car.cos_yaw, car.sin_yaw = math.cos(car.yaw), math.sin(car.yaw)
    car.forward_speed, car.vx, car.vy = speed, speed * car.cos_yaw, speed * car.sin_yaw
    floor = pitch = roll = slope = 0.0
    for index in range(4):
        wheel, at = car.wheels[index], spec.wheels[index]
        find_ground(car, wheel, at, patches)
        wheel.spin = wheel.raw_spin = speed / at.radius
        wheel.spring_length, wheel.ride_height = (at.spring.rest_length, at.spring.rest_length / at.spring.bellcrank)
        ground = ground_height(wheel.patch, np.float64(wheel.along), np.float64(wheel.offset))
        front, left = 1 if index < 2 else -1, 1 if index % 2 else -1
        floor += (ground + wheel.ride_height) / 4
        slope += front * ground / (2 * spec.wheelbase)
        pitch -= front * (ground + wheel.ride_height) / (2 * spec.wheelbase)
        roll += left * (ground + wheel.ride_height) / (2 * spec.wheel_track)
    car.pitch, car.roll = pitch, roll
    car.z = floor + spec.cg_height + pitch * (spec.wheels[0].x + spec.wheels[2].x) / 2
    car.vz = car.climb_speed = speed * slope
