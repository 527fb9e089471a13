"""Where a car touches the ground, a barrier, a wall or another car. This is geometry alone, and changes nothing."""

import math
from typing import NamedTuple

import numpy as np

from torcs_rl.sim.embedded.maths import rotate
from torcs_rl.sim.embedded.road import find_segment, ground_height
from torcs_rl.sim.embedded.road_tables import CAR_REACH_M, Limit, segment_at
from torcs_rl.sim.embedded.state import CarState, Pose, WheelState
from torcs_rl.utils.compiling import inlined, routine
from torcs_rl.world.car import Car

CORNERS = ((0.5, -0.5), (0.5, 0.5), (-0.5, -0.5), (-0.5, 0.5))  # in lengths and widths
_NONE, _WALL_END_IN_CAR, _CORNER_IN_WALL = 0, 1, 2  # a later kind counts before an earlier one
_THROUGH_WALL_M = 0.2  # a corner further past a wall's back has not just hit it
_FRONT = math.pi / 3  # to either side of the nose
_SAME_POINT_M = 1e-6


class Touch(NamedTuple):
    """In the world's frame. There is none unless `depth` is positive."""

    depth: float
    arm_x: float  # from the centre of gravity to the point
    arm_y: float
    nx: float  # the unit normal, which points into the car
    ny: float
    nz: float
    is_frontal: bool


@inlined
def _on_body(car: CarState, spec: Car, depth: float, x: float, y: float, nx: float, ny: float) -> Touch:
    """At a point in the frame of the body's box."""
    x, y = x - spec.cg_x, y - spec.cg_y
    arm_x, arm_y = rotate(x, y, math.cos(car.yaw), math.sin(car.yaw))
    return Touch(depth, arm_x, arm_y, nx, ny, 0.0, abs(math.atan2(y, x)) < _FRONT)


@inlined
def ground_touch(wheel: WheelState, packers: float) -> Touch:
    """The normal comes from one chord along the whole patch and one across it."""
    patch, along, offset = wheel.patch, np.float64(wheel.along), np.float64(wheel.offset)
    half = np.float64(patch.half_length)
    run = 2 * math.sin(patch.curvature * half) * (1 / patch.curvature - offset)
    climb = (ground_height(patch, half, offset) - ground_height(patch, -half, offset)) / run
    edge, width = patch.edge + patch.edge_slope * along, max(patch.width, 0.01)
    tilt = (ground_height(patch, along, edge + width) - ground_height(patch, along, edge)) / width
    turn = patch.curvature * along
    nx, ny = rotate(-climb, -(tilt + climb * math.sin(turn)) / math.cos(turn), patch.cos, patch.sin)
    nz = 1 / math.sqrt(nx * nx + ny * ny + 1)
    return Touch(packers - wheel.ride_height, 0.0, 0.0, nx * nz, ny * nz, nz, False)


@inlined
def barrier_touch(
    car: CarState, spec: Car, segments: np.ndarray, patches: np.ndarray, x: float, y: float, corner: tuple[float, float]
) -> tuple[Touch, Limit]:
    """Of one of `CORNERS`, with the car at x and y."""
    arm_x, arm_y = rotate(corner[0] * spec.length, corner[1] * spec.overall_width, car.cos_yaw, car.sin_yaw)
    segment, along, offset = find_segment(patches, int(car.road.segment), x + arm_x, y + arm_y)
    barrier = segment_at(segments, segment).limits[int(offset > 0)]
    depth = abs(offset) - barrier.barrier_offset - barrier.barrier_slope * along
    return Touch(depth, arm_x, arm_y, barrier.normal_x, barrier.normal_y, 0.0, False), barrier


@routine
def wall_touch(car: CarState, spec: Car, segments: np.ndarray) -> Touch:
    """The deepest, among the pieces of wall within reach. TORCS finds it in 3D, with a collision library."""
    count, side = len(segments), int(car.offset > 0)
    deepest = (_NONE, 0.0, 0.0, 0.0, 0.0, 0.0)
    index, ahead = int(car.road.segment), -car.road.half_length - np.float64(car.along)
    while ahead > -CAR_REACH_M:
        index = (index + count - 1) % count
        ahead -= segment_at(segments, index).length
    while ahead < CAR_REACH_M:
        segment = segment_at(segments, index)
        if segment.limits[side].wall_thickness > 0:
            found = _wall_overlap(car, spec, segment.limits[side], side)
            if found[:2] > deepest[:2]:
                deepest = found
        index, ahead = (index + 1) % count, ahead + segment.length
    kind, depth, x, y, nx, ny = deepest
    if kind == _NONE:
        return Touch(0.0, 0.0, 0.0, 0.0, 0.0, 0.0, False)
    nx, ny = rotate(nx, ny, math.cos(car.yaw), math.sin(car.yaw))
    return _on_body(car, spec, depth, x, y, nx, ny)


@routine
def _wall_overlap(car: CarState, spec: Car, wall: Limit, side: int) -> tuple[int, float, float, float, float, float]:
    """Of the body's box with one piece of wall: its kind and depth, and the point and normal in the box's frame."""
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
    along_wall = (corner_x - start_x) * tx + (corner_y - start_y) * ty
    if 0 < depth < wall.wall_thickness + _THROUGH_WALL_M and 0 <= along_wall <= length:
        return _CORNER_IN_WALL, depth, corner_x, corner_y, nx, ny
    for px, py in ((start_x, start_y), (start_x + tx * length, start_y + ty * length)):
        in_x, in_y = spec.length / 2 - abs(px), spec.width / 2 - abs(py)
        if 0 < in_y <= in_x:
            return _WALL_END_IN_CAR, in_y, px, py, 0.0, -math.copysign(1.0, py)
        if 0 < in_x < in_y:
            return _WALL_END_IN_CAR, in_x, px, py, -math.copysign(1.0, px), 0.0
    return _NONE, 0.0, 0.0, 0.0, 0.0, 0.0


@routine
def cars_overlap(first: Pose, second: Pose, spec: Car, second_spec: Car | None = None) -> bool:
    """Two boxes do, unless a side of one of them separates them."""
    theirs = spec if second_spec is None else second_spec
    cosine, sine = abs(math.cos(first.yaw - second.yaw)), abs(math.sin(first.yaw - second.yaw))
    for yaw, own, other in ((first.yaw, spec, theirs), (second.yaw, theirs, spec)):
        reach_x = (own.length + other.length * cosine + other.width * sine) / 2
        reach_y = (own.width + other.width * cosine + other.length * sine) / 2
        x, y = rotate(first.x - second.x, first.y - second.y, math.cos(yaw), -math.sin(yaw))
        if abs(x) > reach_x or abs(y) > reach_y:
            return False
    return True


@routine
def car_touches(first: CarState, second: CarState, spec: Car, second_spec: Car | None = None) -> tuple[Touch, Touch]:
    """Of two cars that overlap, at the points that were closest when they were last apart.

    `depth` is how far those points have got from each other since.
    """
    theirs = spec if second_spec is None else second_spec
    gap, own, other = _nearest_corner(first.apart, second.apart, spec, theirs)
    reverse_gap, corner, nearest = _nearest_corner(second.apart, first.apart, theirs, spec)
    if reverse_gap < gap:
        gap, own, other = reverse_gap, nearest, corner
    normal = _in_world(first.apart, own) - _in_world(second.apart, other)
    if gap < _SAME_POINT_M:
        normal = _in_world(first.apart, 0j) - _in_world(second.apart, 0j)
    normal /= max(abs(normal), _SAME_POINT_M)
    centre, their_centre = complex(spec.cg_x, spec.cg_y), complex(theirs.cg_x, theirs.cg_y)
    depth = abs(_in_world(first.tested, own - centre) - _in_world(second.tested, other - their_centre))
    return (
        _on_body(first, spec, depth, own.real, own.imag, normal.real, normal.imag),
        _on_body(second, theirs, depth, other.real, other.imag, -normal.real, -normal.imag),
    )


@inlined
def _in_world(pose: Pose, point: complex) -> complex:
    return complex(np.float64(pose.x), np.float64(pose.y)) + point * _heading(pose)


@inlined
def _heading(pose: Pose) -> complex:
    return complex(math.cos(np.float64(pose.yaw)), math.sin(np.float64(pose.yaw)))


@routine
def _nearest_corner(own: Pose, other: Pose, spec: Car, theirs: Car) -> tuple[float, complex, complex]:
    """Its gap to the other box, the corner, and the other's nearest point, each in its own box's frame."""
    best = (np.inf, 0j, 0j)
    for forward, left in CORNERS:
        corner = complex(forward * spec.length, left * spec.width)
        seen = (_in_world(own, corner) - _in_world(other, 0j)) * _heading(other).conjugate()
        nearest = complex(
            min(max(seen.real, -theirs.length / 2), theirs.length / 2),
            min(max(seen.imag, -theirs.width / 2), theirs.width / 2),
        )
        if abs(seen - nearest) < best[0]:
            best = (abs(seen - nearest), corner, nearest)
    return best
