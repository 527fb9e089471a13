"""Draws the plan of a circuit: a polygon whose corners are rounded into turns. So it closes exactly."""

import cmath
import math
from typing import NamedTuple

import numpy as np

from torcs_rl.world.stable_random import StableRandom

_INSIDE_M = 1.5  # the least radius of a turn's inner edge
_GRID_STRAIGHT_M = 170.0  # room for eight cars behind the line, and for a start
_LEAST_STRAIGHT_M = 0.5
_MOST_TURN_OF_A_SEGMENT = 0.25  # rad
_ROWS_AT_ONCE = 32  # of all pairs of segments, so that they stay in the CPU's cache
_TRIES = 20  # after which the track gets longer, as its turns may not fit
_APART = 1.6  # two places are on different stretches if the lap between them is so many times their distance; > π/2


class Layout(NamedTuple):
    """Each array has an entry for each segment."""

    lengths: np.ndarray  # m
    curvatures: np.ndarray  # 1/m, positive to the left
    room: np.ndarray  # (segments, right|left) m from the centre line that no other stretch needs


class LayoutStyle(NamedTuple):
    length: float  # m, roughly
    width: float  # m
    corners: int
    radius: float  # m, of a typical turn
    hairpins: int
    chicanes: int
    step: float  # m, the longest segment


class _Corner(NamedTuple):
    point: complex
    radius: float  # m, wanted. The edges may leave room for less
    spiral: float = 1.0  # the radius at the exit, over that at the entry


def draw_layout(style: LayoutStyle, rng: StableRandom) -> Layout:
    """It keeps 2 m or more between any two stretches of road."""
    while True:
        for _ in range(_TRIES):
            if pieces := _rounded(_corners(style, rng), style):
                room = _room(*pieces)
                if room.min() >= style.width / 2 + 1:
                    return Layout(*pieces, room)
        style = style._replace(length=style.length * 1.1)


def _corners(style: LayoutStyle, rng: StableRandom) -> list[_Corner]:
    corners = [
        _Corner(point, style.radius * rng.log_uniform(0.3, 3.3), rng.log_uniform(0.25, 4) if rng.happens(0.4) else 1)
        for point in _polygon(style, rng)
    ]
    for detour in [_hairpin] * style.hairpins + [_chicane] * style.chicanes:
        edges = [corners[index].point - corners[index - 1].point for index in range(len(corners))]
        longest, *others = sorted(range(len(edges)), key=lambda index: -abs(edges[index]))  # that one has the grid
        index = rng.choice([each for each in others if abs(edges[each]) > 180] or [longest])
        start = corners[index - 1].point + edges[index] * rng.uniform(0.3, 0.5)
        way, side = edges[index] / abs(edges[index]), rng.sign()
        corners[index:index] = [
            each._replace(point=start + way * complex(each.point.real, side * each.point.imag))
            for each in detour(style.width, rng)
        ]
    return corners


def _polygon(style: LayoutStyle, rng: StableRandom) -> list[complex]:
    """A short tour of random points (2-opt), which never crosses itself."""
    aspect, points = rng.uniform(1, 2.5), list[complex]()
    while len(points) < style.corners:
        point = complex(rng.uniform(0, aspect), rng.uniform(0, 1))
        if all(abs(point - other) > 0.4 * math.sqrt(aspect / style.corners) for other in points):
            points.append(point)
    is_shorter = True
    while is_shorter:
        is_shorter = False
        for first in range(1, len(points)):
            for last in range(first + 1, len(points)):
                a, b, c, d = points[first - 1], points[first], points[last], points[(last + 1) % len(points)]
                if abs(a - c) + abs(b - d) < abs(a - b) + abs(c - d) - 1e-9:
                    points[first : last + 1], is_shorter = reversed(points[first : last + 1]), True
    scale = style.length / sum(abs(point - points[index - 1]) for index, point in enumerate(points))
    return [point * scale for point in points]


def _hairpin(width: float, rng: StableRandom) -> list[_Corner]:
    """Out and back. Its points are along an edge, and to the left of it."""
    radius = width / 2 + _INSIDE_M + 0.3 + rng.log_uniform(0.1, 25)
    out = cmath.rect(1, rng.uniform(0.5, math.pi / 2))
    tip, across = out * (rng.uniform(40, 160) + 3 * radius), -2j * radius * out
    foot = 2 * radius / out.imag + rng.uniform(0, 60)
    entry, leave = (_Corner(point, rng.log_uniform(15, 80)) for point in (0, foot))
    return [entry, _Corner(tip, radius), _Corner(tip + across, radius), leave]


def _chicane(_width: float, rng: StableRandom) -> list[_Corner]:
    """Aside and back, or a step aside that the rest of the edge makes up for."""
    aside, radius = rng.uniform(6, 30), rng.log_uniform(12, 80)
    run = aside / math.tan(rng.uniform(0.35, 1.3)) + 8
    points = [0, complex(run, aside), *[2 * run + rng.uniform(5, 40)] * rng.happens(0.6)]
    return [_Corner(point, radius) for point in points]


def _turn(angle: float, spiral: float, count: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Arcs of one length, with a mean radius of 1: their lengths, their curvatures, and the edges that they replace."""
    radii = np.linspace(1, spiral, count)
    radii /= radii.mean()
    lengths, curvatures = np.full(count, abs(angle) / (1 / radii).sum()), math.copysign(1, angle) / radii
    chord = _chords(lengths, curvatures).sum()
    after = chord.imag / math.sin(angle)
    return lengths, curvatures, np.array([chord.real - after * math.cos(angle), after])


def _chords(lengths: np.ndarray, curvatures: np.ndarray) -> np.ndarray:
    turns = lengths * curvatures
    return lengths * np.sinc(turns / (2 * np.pi)) * np.exp(1j * (np.cumsum(turns) - turns / 2))


def _rounded(corners: list[_Corner], style: LayoutStyle) -> tuple[np.ndarray, np.ndarray] | None:
    """The segments' lengths and curvatures, from the start line. None if a turn does not fit."""
    points = np.array([corner.point for corner in corners])
    edges = points - np.roll(points, 1)  # each leads to its corner
    angles, straights = np.angle(np.roll(edges, -1) / edges), np.abs(edges)
    if np.abs(angles).max() > 2.9 or np.abs(angles).min() < 0.03:
        return None
    first, spare = int(straights.argmax()), straights - _LEAST_STRAIGHT_M
    spare[first] -= _GRID_STRAIGHT_M
    takes = np.array([_turn(angle, each.spiral, 16)[2] for angle, each in zip(angles, corners, strict=True)])
    radii = _fitted(np.array([corner.radius for corner in corners]), takes, spare)
    turns = []
    for index, (angle, corner, radius) in enumerate(zip(angles, corners, radii, strict=True)):
        count = math.ceil(abs(angle) * max(radius / style.step, 1 / _MOST_TURN_OF_A_SEGMENT))
        lengths, curvatures, taken = _turn(angle, corner.spiral, count)
        radius *= (takes[index] / taken).min()
        if radius / np.abs(curvatures).max() < style.width / 2 + _INSIDE_M:
            return None
        straights[[index, (index + 1) % len(corners)]] -= taken * radius
        turns.append((lengths * radius, curvatures / radius))

    def straight(length: float) -> tuple[np.ndarray, np.ndarray]:
        count = math.ceil(length / style.step)
        return np.full(count, length / count), np.zeros(count)

    order = np.roll(np.arange(len(corners)), -first)
    pieces = [piece for index in order for piece in (straight(straights[index]), turns[index])]
    pieces = [straight(0.35 * straights[first]), *pieces[1:], straight(0.65 * straights[first])]
    return np.concatenate([each[0] for each in pieces]), np.concatenate([each[1] for each in pieces])


def _fitted(radii: np.ndarray, takes: np.ndarray, spare: np.ndarray) -> np.ndarray:
    """Where two turns want more than the edge between them, the wider one gives way."""
    radii = radii.copy()
    for edge, metres in enumerate(spare):
        pair, needs = [edge - 1, edge], np.array([takes[edge - 1, 1], takes[edge, 0]])
        tighter = int(radii[pair].argmin())
        kept = min(radii[pair][tighter], metres / needs.sum())
        radii[pair] = np.minimum(radii[pair], (metres - kept * needs[tighter]) / needs[1 - tighter])
    return radii


def _room(lengths: np.ndarray, curvatures: np.ndarray) -> np.ndarray:
    """On each side, the radius of the largest circle that touches the centre line and holds none of it."""
    chords, places = _chords(lengths, curvatures), np.cumsum(lengths) - lengths
    points, turns = np.cumsum(chords) - chords, lengths * curvatures
    into_view, nearest, tightest = (
        np.exp(-1j * (np.cumsum(turns) - turns)),
        np.empty(len(places)),
        np.empty((len(places), 2)),
    )
    for rows in (slice(first, first + _ROWS_AT_ONCE) for first in range(0, len(places), _ROWS_AT_ONCE)):
        seen = (points - points[rows, None]) * into_view[rows, None]
        along, squares = np.abs(places - places[rows, None]), seen.real**2 + seen.imag**2
        is_apart = np.minimum(along, lengths.sum() - along) ** 2 > _APART**2 * squares
        bends = is_apart * 2 * seen.imag / np.maximum(squares, 1e-18)
        # Where the lap crosses itself between two points, the circles can miss it.
        nearest[rows] = np.sqrt(np.where(is_apart, squares, np.inf).min(axis=1)) / 2
        tightest[rows] = np.maximum([-bends.min(axis=1), bends.max(axis=1)], [-curvatures[rows], curvatures[rows]]).T
    room = 1 / np.maximum(tightest, 1e-3)
    return np.where((nearest < lengths.max() / 2)[:, None], 0, np.minimum(room, np.roll(room, -1, axis=0)))
