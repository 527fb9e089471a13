"""Features for a track with no map: the road's shape as the rays reveal it, and its grip as the car has felt it."""

from collections.abc import Sequence

import numpy as np

from torcs_rl.driver.features import View, feature, wheel_slip
from torcs_rl.driver.signals import RAY_RANGE_M

_WIDTH_STEP_M = 0.04  # for each decision. An outer ray overshoots in a tight turn, and the true width never changes
_FRONT_RAY = 9
_HIGHEST_RIDE_M = 0.4  # of `z`, with the wheels on the road
_GRAVITY, _WING_LOAD, _AXLE_M = 9.81, 0.003, 1.6  # m/s²; the same for each (m/s)²; and between the front wheels


@feature
def road_by_rays(view: View, *, angles: Sequence[float], seconds: Sequence[float]) -> np.ndarray:
    """The road's width and how far it can be seen; then its direction and two curvatures at each mark.

    `angles` are those of the rays. A mark is where the car will be in so many seconds, or else the furthest that it
    sees. Rays to the left of the longest end on the left edge, and the others on the right.
    """
    now, ranges = view.now, np.maximum(view.now.track, 0.1)
    bearings, speed = -np.radians(angles) - now.angle[:, None], np.maximum(now.speedX[:, None] / 3.6, 10)
    along, across = ranges * np.cos(bearings), ranges * np.sin(bearings)
    half = _half_width(view, (across[:, :1] - across[:, -1:]) / 2)
    across = across + now.trackPos[:, None] * half

    from_the_left = np.maximum.accumulate(ranges, axis=1)
    from_the_right = np.maximum.accumulate(ranges[:, ::-1], axis=1)[:, ::-1]
    sight = from_the_left[:, -1:]
    side = np.where(from_the_right[:, 1:] > from_the_left[:, :-1], 1.0, -1.0)  # of each piece between two rays' ends
    piece_along, piece_across = (side * (each[:, 1:] - each[:, :-1]) for each in (along, across))
    directions = np.arctan2(piece_across, piece_along)
    lengths = np.sqrt(np.square(piece_along) + np.square(piece_across)) + 0.05
    middle_along, middle_across, distances = (_means(each) for each in (along, across, ranges))
    # Of the circle that begins along the road here, and has this piece on its edge.
    curvatures = 2 * (middle_across - side * half) / (np.square(middle_along) + np.square(middle_across) + 25)
    is_edge = np.where(np.maximum(ranges[:, 1:], ranges[:, :-1]) < RAY_RANGE_M - 0.5, 1.0, 1e-4)
    bends = np.tanh(40 * side[:, 1:] * (directions[:, 1:] - directions[:, :-1]) / _means(lengths))
    is_one_edge = np.where(side[:, 1:] * side[:, :-1] * is_edge[:, 1:] * is_edge[:, :-1] > 0.5, 1.0, 1e-4)

    marks = np.concatenate([np.minimum(speed * np.asarray(seconds), sight), sight], axis=1)[:, :, None]
    nearness = np.square(1 / (1 + np.square((distances[:, None] - marks) / (3 + 0.2 * marks))))
    weights, on_one_edge = nearness * is_edge[:, None], nearness[:, :, 1:] * is_one_edge[:, None]
    longest = np.square(np.square(np.square(ranges / sight)))[:, None]
    room = np.concatenate([sight, ranges[:, _FRONT_RAY : _FRONT_RAY + 1]], axis=1)
    columns = [
        half / 2 - 3,
        np.sqrt(sight * (9 / RAY_RANGE_M)) - 2,
        2 * np.tanh(np.square(speed) / (2 * room + 10) / 30),  # the braking that would stop the car there
        2 * np.tanh(4 * _weighted(bearings + now.angle[:, None], longest)),
        2 * np.tanh(1.5 * _weighted(np.clip(directions, -2, 2), weights)),
        2 * np.tanh(_weighted(curvatures, weights) * np.square(speed) / 40),
        2 * _weighted(bends, on_one_edge),
    ]
    return np.concatenate(columns, axis=1)


def _half_width(view: View, measured: np.ndarray) -> np.ndarray:
    """In m. It is the first column of `road_by_rays`."""
    measured = np.clip(measured, 3, 16)
    earlier, is_on_the_road = 2 * (_recalled(view, 0, 1) + 3), view.now.track[:, :1] > 0
    step = np.clip(measured - earlier, -_WIDTH_STEP_M, _WIDTH_STEP_M) * is_on_the_road
    return np.where(view.elapsed[:, None] > 0, earlier + step, measured)


def _recalled(view: View, first: int, end: int) -> np.ndarray | float:
    return 0.0 if view.earlier is None else view.earlier[:, first:end]


def _means(values: np.ndarray) -> np.ndarray:
    """Of each two neighbours."""
    return (values[:, 1:] + values[:, :-1]) / 2


def _weighted(values: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """From (car, piece) and (car, mark, piece) to (car, mark)."""
    return np.add.reduce(values[:, None] * weights, axis=2) / np.add.reduce(weights, axis=2)


def _rate_of(view: View, name: str) -> np.ndarray:
    return (getattr(view.now, name) - getattr(view.before, name)) / np.maximum(view.elapsed, 0.01)


@feature
def accelerations(view: View) -> np.ndarray:
    """How fast the three speeds and `angle` have changed since the last decision."""
    rates = [_rate_of(view, name) / scale for name, scale in (("speedX", 100), ("speedY", 40), ("speedZ", 60))]
    return 2 * np.tanh(np.stack([*rates, _rate_of(view, "angle")], axis=1))


@feature
def felt_grip(view: View, *, seconds: Sequence[float]) -> np.ndarray:
    """Running means, over each of these times: the friction in use, the slip, their product, and the bumps.

    Much slip at little friction tells of a slippery road.
    """
    now, speed = view.now, view.now.speedX / 3.6
    yaw_rate = (now.wheelSpinVel[:, 0] - now.wheelSpinVel[:, 1]) * (view.briefing.wheel_radii.item(0) / _AXLE_M)
    sideways = speed * np.clip(yaw_rate, -1.5, 1.5) + _rate_of(view, "speedY") / 3.6
    acceleration = np.sqrt(np.square(sideways) + np.square(_rate_of(view, "speedX") / 3.6))
    friction = np.minimum(acceleration / (_GRAVITY + _WING_LOAD * np.square(speed)), 3)
    slip = np.add.reduce(np.abs(wheel_slip(view)), axis=1) / 2 + np.tanh(3 * np.abs(now.speedY) / (np.abs(speed) + 5))
    bumps = 3 * np.tanh(np.abs(_rate_of(view, "speedZ")) / 40)
    felt = np.stack([friction, 2 * slip, 1.5 * friction * slip, bumps], axis=1)
    elapsed, columns = view.elapsed[:, None], []
    for index, span in enumerate(seconds):
        earlier = _recalled(view, 4 * index, 4 * index + 4) * (elapsed > 0)
        columns.append(earlier + (felt - earlier) * np.minimum(elapsed / max(span, 0.01), 1))
    return np.concatenate(columns, axis=1)


@feature
def felt_jumps(view: View, *, fade_s: float = 90.0) -> np.ndarray:
    """The highest flight and the hardest jolt so far, which fade slowly. A road with one jump has more."""
    flight = np.tanh(np.maximum(view.now.z - _HIGHEST_RIDE_M, 0) / 0.4)
    jolt = np.tanh(np.abs(_rate_of(view, "speedZ")) / 200)
    elapsed = view.elapsed[:, None]
    earlier = _recalled(view, 0, 2) * (elapsed > 0) * (1 - np.minimum(elapsed / max(fade_s, 0.01), 1))
    return np.maximum(earlier, 3 * np.stack([flight, jolt], axis=1))
