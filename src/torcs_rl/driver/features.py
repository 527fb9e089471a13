"""An observation feature gives some columns for every car, scaled to about ±1."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from torcs_rl.driver.briefing import HUMP_CELL_M, Briefing
from torcs_rl.driver.guard import shape_of
from torcs_rl.driver.registry import Registry
from torcs_rl.driver.signals import RAY_RANGE_M, SENSOR_LAYOUT, Sensors

__all__ = ["View"]

_SENSOR_NAMES = SENSOR_LAYOUT.names or ()


class View(NamedTuple):
    """A feature may use only this, so that a policy can race on any SCR server."""

    now: Sensors
    before: Sensors  # These are the sensors at the last decision.
    previous_action: np.ndarray
    briefing: Briefing
    #: These are the feature's own last columns. At an episode's start they mean nothing, and `before` is `now`.
    earlier: np.ndarray | None = None

    @property
    def elapsed(self) -> np.ndarray:
        """This gives the seconds since the last decision, also across the line."""
        seconds = self.now.curLapTime - self.before.curLapTime
        return np.where(seconds < 0, seconds + self.now.lastLapTime, seconds)


def _fault_in_columns(view: View, result: np.ndarray) -> str:
    cars, shape = len(view.now), shape_of(result)
    fits = shape is not None and (shape[:1] == (cars,) or cars == 1)
    return "" if fits else f"a number or a row of numbers for each car, of shape ({cars},) or ({cars}, columns)"


feature = Registry("observation feature", "observation.features", _fault_in_columns)


@feature
def sensor(view: View, *, name: str, divisor: float = 1.0) -> np.ndarray:
    """Any SCR sensor, divided by a constant."""
    if name not in _SENSOR_NAMES:
        raise ValueError(f'Unknown sensor "{name}". SCR has {", ".join(_SENSOR_NAMES)}.')
    return getattr(view.now, name) / divisor


@feature
def rays(view: View) -> np.ndarray:
    """The square root gives near edges more of the range. Off the road all read -1."""
    return np.sqrt(np.maximum(view.now.track, 0) * (4 / RAY_RANGE_M)) - 1


@feature
def speed(view: View) -> np.ndarray:
    return view.now.speedX / 80 - 2


@feature
def revs(view: View) -> np.ndarray:
    return view.now.rpm * (4 / view.briefing.limiter_rpm) - 3


@feature
def rev_limit(view: View) -> np.ndarray:
    """It tells the cars apart, where one policy drives several."""
    return np.full(len(view.now), view.briefing.limiter_rpm / 5000 - 3)


@feature
def wheel_slip(view: View) -> np.ndarray:
    """Positive in wheelspin, negative when locking."""
    ground_speed = view.now.speedX[:, None] / 3.6
    excess = view.now.wheelSpinVel * view.briefing.wheel_radii - ground_speed
    return np.tanh(5 * excess / (np.abs(ground_speed) + 5))


@feature
def wheel_yaw_rate(view: View) -> np.ndarray:
    """About the yaw rate in rad/s, from how much faster the outer front wheel rolls. It needs nothing of the track."""
    spins = view.now.wheelSpinVel
    return np.tanh((spins[:, 0] - spins[:, 1]) / 10) * 2


@feature
def yaw_rate(view: View) -> np.ndarray:
    """In rad/s since the last decision. SCR does not send it, but the track file and `angle` give it."""
    now, before = view.now, view.before
    headings = [view.briefing.direction_at(each.distFromStart) for each in (now, before)]
    turn = (headings[0] - headings[1] + (before.angle - now.angle + np.pi)) % (2 * np.pi) - np.pi
    return turn / np.maximum(view.elapsed, 0.01)


@feature
def previous_action(view: View) -> np.ndarray:
    return view.previous_action


def marks_ahead(view: View, seconds: Sequence[float]) -> np.ndarray:
    """Places on the lap that the car will reach in so many seconds, taking it to do 20 m/s at least."""
    return (view.now.distFromStart + np.multiply.outer(seconds, np.maximum(view.now.speedX / 3.6, 20))).T


@feature
def curvature_ahead(view: View, *, seconds: Sequence[float]) -> np.ndarray:
    """The mean curvature between each mark and the next, squeezed so that gentle bends show too."""
    marks = marks_ahead(view, seconds)
    directions = view.briefing.direction_at(marks)
    turns, lengths = directions.T[1:] - directions.T[:-1], marks.T[1:] - marks.T[:-1]
    return np.tanh((turns / lengths).astype(np.float32) * 70).T


@feature
def bearings_ahead(view: View, *, seconds: Sequence[float]) -> np.ndarray:
    """Where the centre line lies at each mark, as an angle from the car's nose. It works off the road too."""
    now, briefing = view.now, view.briefing
    marks = marks_ahead(view, [0.0, *seconds])
    points = briefing.point_at(marks)
    direction = (briefing.direction_at(marks[:, 0]) % (2 * np.pi)).astype(np.float32)
    ahead = (points.T[1:] - points.T[0]).astype(np.complex64) * (np.cos(direction) - 1j * np.sin(direction))
    across = ahead.imag - now.trackPos * (briefing.width / 2)
    return 3 * (np.arctan2(across, ahead.real) + now.angle).T


@feature
def road_width(view: View) -> np.ndarray:
    return np.full(len(view.now), view.briefing.width / 4 - 3)


@feature
def grip_ahead(view: View, *, seconds: Sequence[float]) -> np.ndarray:
    """The road's friction at each mark. Asphalt has about 1.2."""
    return 5 * (view.briefing.of_segment_at(view.briefing.segment_frictions, marks_ahead(view, seconds)) - 1.2)


@feature
def banking_ahead(view: View, *, seconds: Sequence[float]) -> np.ndarray:
    return 8 * view.briefing.of_segment_at(view.briefing.segment_bankings, marks_ahead(view, seconds))


@feature
def slope_ahead(view: View, *, seconds: Sequence[float]) -> np.ndarray:
    return 8 * view.briefing.of_segment_at(view.briefing.segment_slopes, marks_ahead(view, seconds))


@feature
def humps_ahead(view: View, *, metres: Sequence[float]) -> np.ndarray:
    """The sharpest dip and the sharpest crest between each mark and the next. A car bottoms out or flies there."""
    *firsts, end = (int(mark / HUMP_CELL_M) for mark in metres)
    cells = (view.now.distFromStart / HUMP_CELL_M).astype(int)[:, None] + np.arange(end)
    humps = view.briefing.humps.take(cells, mode="wrap")
    extremes = [extreme.reduceat(humps, firsts, axis=1) for extreme in (np.maximum, np.minimum)]
    return 2 * np.tanh(15 * np.concatenate(extremes, axis=1))


@feature
def overspeed(view: View, *, seconds: Sequence[float]) -> np.ndarray:
    """The car's speed less the briefing's limits at each mark. It shows a chicane, whose mean curvature is nil."""
    cells = (marks_ahead(view, seconds) % view.briefing.length / HUMP_CELL_M).astype(int)
    limits = view.briefing.speed_limits.take(cells, axis=0, mode="clip").reshape(len(cells), -1)
    return 2 * np.tanh((view.now.speedX[:, None] / 3.6 - limits) / 30)


@feature
def lap_phase(view: View, *, harmonics: Sequence[int]) -> np.ndarray:
    """The place on the lap, by which a policy can learn one track's bumps and crests."""
    phases = view.now.distFromStart[:, None] * (np.asarray(harmonics, np.float32) * (2 * np.pi / view.briefing.length))
    return np.concatenate([np.sin(phases), np.cos(phases)], axis=1)
