"""Impacts with the ground, barriers and walls. They are rare, so they are worked out one car at a time."""

import math

import numpy as np

from torcs_rl.sim.embedded.lanes import LANES, any_of, has_lane, inlined, routine
from torcs_rl.sim.embedded.maths import rotate, sin
from torcs_rl.sim.embedded.road import find_segment, ground_height
from torcs_rl.sim.embedded.road_tables import CAR_REACH_M, Limit, segment_at
from torcs_rl.sim.embedded.state import DT, CarState, WheelState
from torcs_rl.sim.embedded.views import in_lane
from torcs_rl.world.car import Car

DAMAGE_SCALE = 0.8  # TORCS's default skill level, semi-pro
_CORNERS = ((0.5, -0.5), (0.5, 0.5), (-0.5, -0.5), (-0.5, 0.5))  # in lengths and widths


@inlined
def resolve_contacts(cars: CarState, spec: Car, segments: np.ndarray, patches: np.ndarray) -> None:
    wheels = cars.wheels
    bottomed = wheels[0].bottomed + wheels[1].bottomed + wheels[2].bottomed + wheels[3].bottomed > 0.0
    skew = abs(sin(cars.road.heading + cars.road.curvature * cars.along - cars.yaw))
    reach = 0.5 * (max(spec.overall_width, spec.width) + spec.length * skew) + 0.6  # the margin covers bends
    close = (cars.offset + reach > cars.room_left) | (reach - cars.offset > cars.room_right)
    if not any_of(bottomed | close):
        return
    for lane in range(LANES):
        car = in_lane(cars, lane)
        if has_lane(bottomed, lane):
            for index in range(4):
                if car.wheels[index].bottomed:
                    _bottom_out(car, car.wheels[index], spec.wheels[index].spring.packers)
        if has_lane(close, lane):
            pushed = _hit_barriers(car, spec, segments, patches)
            _hit_walls(car, spec, segments, pushed)


@routine
def _bottom_out(car: CarState, wheel: WheelState, packers: float) -> None:
    car.z += packers - wheel.ride_height
    # The ground's normal comes from one chord along the whole patch and one across it.
    patch, along, offset = wheel.patch, np.float64(wheel.along), np.float64(wheel.offset)
    half = np.float64(patch.half_length)
    run = 2 * math.sin(patch.curvature * half) * (1 / patch.curvature - offset)
    climb = (ground_height(patch, half, offset) - ground_height(patch, -half, offset)) / run
    edge, width = patch.edge + patch.edge_slope * along, max(patch.width, 0.01)
    tilt = (ground_height(patch, along, edge + width) - ground_height(patch, along, edge)) / width
    turn = patch.curvature * along
    nx, ny = rotate(-climb, -(tilt + climb * math.sin(turn)) / math.cos(turn), patch.cos, patch.sin)
    nz = 1 / math.sqrt(nx * nx + ny * ny + 1)
    nx, ny = nx * nz, ny * nz
    impact = (car.vx * nx + car.vy * ny + car.vz * nz) * patch.rebound
    if impact < 0:
        car.vx -= nx * impact
        car.vy -= ny * impact
        car.vz -= nz * impact
        car.damage += np.floor(-impact * patch.damage * DAMAGE_SCALE)


@routine
def _hit_barriers(car: CarState, spec: Car, segments: np.ndarray, patches: np.ndarray) -> bool:
    """Bounce each corner that is past a barrier. TORCS tests them where they were before this step."""
    vx, vy, turn_rate = car.vx, car.vy, car.turn_rate
    x, y = car.x - vx * DT, car.y - vy * DT
    pushed = False
    for forward, left in _CORNERS:
        dx, dy = rotate(forward * spec.length, left * spec.overall_width, car.cos_yaw, car.sin_yaw)
        segment, along, offset = find_segment(patches, int(car.road.segment), x + dx, y + dy)
        limit = segment_at(segments, segment).limits[int(offset > 0)]
        depth = abs(offset) - limit.barrier_offset - limit.barrier_slope * along
        if depth <= 0:
            continue
        pushed = True
        nx, ny = limit.normal_x, limit.normal_y
        car.x += nx * depth
        car.y += ny * depth
        impact = nx * (vx - turn_rate * dy) + ny * (vy + turn_rate * dx)
        speed = max(1.0, math.hypot(car.vx, car.vy))
        squareness = (car.vx * nx + car.vy * ny) / speed
        # The barrier's "friction" acts along its normal, and its lever is measured along the normal too.
        rub = impact * limit.friction
        lever = nx * (x + dx - car.x) + ny * (y + dy - car.y)
        car.yaw_rate = min(max(car.yaw_rate - lever * rub / 10, -6.0), 6.0)
        kick = rub + min(impact, 0.0) * limit.rebound
        car.vx -= nx * kick
        car.vy -= ny * kick
        if impact < 0:
            severity = 0.5 * (speed * squareness**2) ** 2 + 0.005 * abs(1 - squareness) * speed
            car.damage += np.floor(limit.damage * severity * DAMAGE_SCALE)
    return pushed


@routine
def _wall_overlap(car: CarState, spec: Car, wall: Limit, side: int) -> tuple[int, float, float, float, float, float]:
    """How the body's box meets one piece of wall: (kind, depth, point in the body's frame, normal).

    Kind 2 is a corner of the car in the wall, 1 an end of the wall in the car, and 0 no contact.
    """
    cosine, sine = math.cos(car.yaw), math.sin(car.yaw)
    # TORCS shifts the box by the centre of gravity without turning that shift with the car.
    x, y = car.x - spec.cg_x, car.y - spec.cg_y
    start_x, start_y = rotate(wall.wall_start_x - x, wall.wall_start_y - y, cosine, -sine)
    end_x, end_y = rotate(wall.wall_end_x - x, wall.wall_end_y - y, cosine, -sine)
    length = math.hypot(end_x - start_x, end_y - start_y)
    tx, ty = (end_x - start_x) / length, (end_y - start_y) / length
    nx, ny = (ty, -tx) if side else (-ty, tx)
    if start_x * nx + start_y * ny > wall.wall_thickness / 2:  # the car is behind the wall
        start_x, start_y = start_x - nx * wall.wall_thickness, start_y - ny * wall.wall_thickness
        nx, ny = -nx, -ny
    corner_x, corner_y = -math.copysign(spec.length / 2, nx), -math.copysign(spec.width / 2, ny)
    depth = (start_x - corner_x) * nx + (start_y - corner_y) * ny
    if 0 < depth < wall.wall_thickness + 0.2 and 0 <= (corner_x - start_x) * tx + (corner_y - start_y) * ty <= length:
        return 2, depth, corner_x, corner_y, nx, ny
    for px, py in ((start_x, start_y), (start_x + tx * length, start_y + ty * length)):
        in_x, in_y = spec.length / 2 - abs(px), spec.width / 2 - abs(py)
        if 0 < in_y <= in_x:
            return 1, in_y, px, py, 0.0, -math.copysign(1.0, py)
        if 0 < in_x < in_y:
            return 1, in_x, px, py, -math.copysign(1.0, px), 0.0
    return 0, 0.0, 0.0, 0.0, 0.0, 0.0


@routine
def _hit_walls(car: CarState, spec: Car, segments: np.ndarray, already_pushed: bool) -> None:
    """An elastic impulse at the deepest contact. TORCS finds it in 3D, with a collision library."""
    count, side = len(segments), int(car.offset > 0)
    contact = (0, 0.0, 0.0, 0.0, 0.0, 0.0)
    index, ahead = int(car.road.segment), -car.road.half_length - np.float64(car.along)
    while ahead > -CAR_REACH_M:
        index = (index + count - 1) % count
        ahead -= segment_at(segments, index).length
    while ahead < CAR_REACH_M:
        segment = segment_at(segments, index)
        if segment.limits[side].wall_thickness > 0:
            found = _wall_overlap(car, spec, segment.limits[side], side)
            if found[:2] > contact[:2]:
                contact = found
        index, ahead = (index + 1) % count, ahead + segment.length
    kind, depth, px, py, nx, ny = contact
    if not kind:
        return

    px, py = px - spec.cg_x, py - spec.cg_y
    cosine, sine = math.cos(car.yaw), math.sin(car.yaw)
    dx, dy = rotate(px, py, cosine, sine)
    nx, ny = rotate(nx, ny, cosine, sine)
    impact = (car.vx - car.yaw_rate * dy) * nx + (car.vy + car.yaw_rate * dx) * ny
    if not already_pushed:
        push = min(max(-impact * DT - depth, 0.02), 0.05)  # the gap of one step before, within limits
        car.x += nx * push
        car.y += ny * push
    if impact > 0:
        return
    lever = dx * nx + dy * ny
    mass = spec.mass * (1 + car.extra_mass)
    impulse = -2 * impact / (1 / mass + lever**2 / spec.yaw_inertia)
    frontal = 1.5 if abs(math.atan2(py, px)) < math.pi / 3 else 1.0
    car.damage += np.floor(2e-6 * impulse**2 * frontal * DAMAGE_SCALE)
    car.vx += nx * impulse / mass
    car.vy += ny * impulse / mass
    spin = 0.5 * impulse * lever * (nx * dy - ny * dx) / spec.yaw_inertia
    car.yaw_rate = min(max(car.yaw_rate + spin, -3.0), 3.0)
