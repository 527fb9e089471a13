"""A rule-based driver for any track and car."""

import numpy as np

from torcs_rl.driver.briefing import Briefing
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.judge import Judge
from torcs_rl.evaluation.loop import drive
from torcs_rl.evaluation.venue import Venue
from torcs_rl.world.car import GRAVITY, Car
from torcs_rl.world.track import Track

_TOP_SPEED = 50.0  # m/s
_GRIP_USED = 0.6  # of the tyres' friction, in turns; braking gets half as much
_CAREFUL_GRIP = 0.5  # at which the buggy does not spin
_SETTLING_M = 10.0  # over which changes of slope add up
_TICKS = 4  # for each decision


class LineFollower:
    """Pure pursuit of a line parallel to the centre, at speeds that the turns and humps ahead allow."""

    def __init__(self, track: Track, car: Car, briefing: Briefing, grip_used: float = _GRIP_USED) -> None:
        self._track, self._car, self._briefing = track, car, briefing
        grip = grip_used * GRAVITY * car.wheels[0].tyre.friction * np.array([each.friction for each in track.surfaces])
        speeds = np.minimum(np.sqrt(grip / np.maximum(np.abs(track.curvatures), 1e-6)), _TOP_SPEED)
        kinks = np.cumsum(np.abs(np.diff(briefing.segment_slopes, prepend=0)))
        humps = (kinks - np.interp(track.starts - _SETTLING_M, track.starts, kinks)) / _SETTLING_M  # 1/m
        speeds = np.minimum(speeds, np.sqrt(grip_used * GRAVITY / np.maximum(humps, 1e-6)))
        for index in reversed(range(-len(speeds), len(speeds) - 1)):  # twice round, to brake across the line too
            speeds[index] = min(speeds[index], np.sqrt(speeds[index + 1] ** 2 + grip[index] * track.lengths[index]))
        self._speeds = np.minimum(speeds, np.roll(speeds, -1))

    def safe_speed(self, sensors: Sensors) -> np.ndarray:
        """m/s."""
        return self._speeds[self._track.segment_at(sensors.distFromStart)]

    def steer(self, sensors: Sensors, track_pos: np.ndarray, direction: np.ndarray) -> np.ndarray:
        """`direction` is -1 for a car that is reversing."""
        briefing, here = self._briefing, sensors.distFromStart
        marks = np.array([here, here + direction * (5 + np.abs(sensors.speedX) / 12)])
        headings = briefing.direction_at(marks)
        offsets = np.array([sensors.trackPos, track_pos]) * (briefing.width / 2)
        car, target = briefing.point_at(marks) + 1j * offsets * np.exp(1j * headings)
        seen = (target - car) * np.exp(-1j * (headings[0] - sensors.angle))
        return np.clip(np.arctan(2 * self._car.wheelbase * seen.imag / np.abs(seen) ** 2) / self._car.steer_lock, -1, 1)

    def pedal(self, sensors: Sensors, speed: np.ndarray) -> np.ndarray:
        """Throttle, or brake where negative, to reach a signed speed in m/s. It lifts in wheelspin."""
        direction, current = np.where(speed < 0, -1, 1), sensors.speedX / 3.6
        wheelspin = np.abs(sensors.wheelSpinVel * self._briefing.wheel_radii).max(axis=1) - np.abs(current)
        most = np.minimum(0.35 + np.abs(current) / 50, 1) * np.clip(2 - wheelspin / 2, 0, 1)
        return np.where(direction * current < -0.3, -0.4, np.clip(0.3 * direction * (speed - current), -0.4, most))


def follow_lap(venue: Venue, briefing: Briefing) -> tuple[float | None, int]:
    """The time and the damage of a lap along the centre line. There is no time if the car does not get round."""
    follower, controls = LineFollower(venue.track, venue.car, briefing, _CAREFUL_GRIP), Controls(1)
    judge = Judge(venue, venue.start(briefing.shift_points), records=False)

    def answer(sensors: Sensors) -> Controls:
        pedal = follower.pedal(sensors, follower.safe_speed(sensors))
        controls.steer[:] = follower.steer(sensors, np.zeros(1), np.ones(1))
        controls.accel[:], controls.brake[:] = np.maximum(pedal, 0), np.maximum(-pedal, 0)
        return controls

    drive(venue, judge, answer, np.random.default_rng(0), ticks=_TICKS, shift_points=briefing.shift_points)
    return round(judge.times.item(), 3) if judge.ends == ["lap"] else None, int(judge.damage[0])
