"""Gets any car round any track, slowly, by its rays alone. It needs only Python."""

import math
from collections.abc import Sequence
from typing import Any

from torcs_rl.driver.recovery import Recovery

_TOP_KMH, _HAIRPIN_KMH, _PASSING_KMH = 130.0, 30.0, 40.0
_BRAKING, _HAIRPIN_SIGHT_M = 4.5, 12.0  # m/s², which dirt allows too; and how far a car sees in a hairpin
_SMOOTHING = 0.2  # of the sight, for each tick, against -noisy
_PASSING_FROM_M, _PASSING_LANE, _LANE_RATE = 40.0, 0.6, 0.015  # the last is `trackPos` for each tick
_UP_SHARE, _DOWN_SHARE, _TICKS_IN_A_GEAR = 0.8, 0.45, 25  # of the highest revs
_LEAST_LIMITER = 5000.0  # as SCR counts rpm


class CarefulDriver:
    """It keeps to the middle, and brakes for whatever its rays see. `state` has SCR's names."""

    def __init__(self, ray_angles: Sequence[float]) -> None:
        self._ray_angles = [math.radians(angle) for angle in ray_angles]
        self._recovery, self._limiter, self._ticks_in_gear = Recovery(), _LEAST_LIMITER, 0
        self._sight_m = self._lane = 0.0

    def listen_to_the_engine(self, rpm: float) -> None:
        """At each tick, whoever drives. Full throttle in the countdown shows how high the engine revs."""
        self._limiter = max(self._limiter, rpm)

    def controls(self, state: Any) -> tuple[float, ...]:
        """A row of `Controls`."""
        if state["curLapTime"] < 0:
            return 1.0, 0.0, 1.0, 1.0, 0.0, 0.0
        if row := self._recovery.controls(state):
            return row
        speed, angle, track_pos = float(state["speedX"]), float(state["angle"]), float(state["trackPos"])
        wanted = min(self._speed_for_the_road(state), self._make_way(state["opponents"], track_pos))
        steer = (3 * angle - 0.9 * (track_pos - self._lane)) / (1 + max(speed, 0) / 120)
        sliding = abs(float(state["speedY"])) / 6
        accel = min((wanted - speed) / 10, 0.3 + speed / 300) - sliding
        brake = min((speed - wanted - 2) / 30, 0.3)
        return max(accel, 0), max(brake, 0), 0.0, self._gear(state), min(max(steer, -1), 1), 0.0

    def _speed_for_the_road(self, state: Any) -> float:
        """In km/h, by the two rays that point most nearly along the road."""
        rays = sorted(range(19), key=lambda ray: abs(self._ray_angles[ray] + state["angle"]))[:2]
        self._sight_m += _SMOOTHING * (min(float(state["track"][ray]) for ray in rays) - self._sight_m)
        room = max(self._sight_m - _HAIRPIN_SIGHT_M, 0)
        return min(math.sqrt(_HAIRPIN_KMH**2 + 2 * _BRAKING * room * 3.6**2), _TOP_KMH)

    def _make_way(self, opponents: Sequence[float], track_pos: float) -> float:
        """Moves over for a car ahead. Returns the km/h that this car allows."""
        left, right = min(opponents[9:18]), min(opponents[18:27])
        lane = 0.0
        if 0 < min(left, right) < _PASSING_FROM_M:
            side = self._lane if abs(self._lane) > 0.1 else left - right - track_pos
            lane = math.copysign(_PASSING_LANE, side)
        self._lane += min(max(lane - self._lane, -_LANE_RATE), _LANE_RATE)
        gap = min(opponents[17:19])
        return min(5 * (gap - 5), _PASSING_KMH + gap) if gap > 0 else _TOP_KMH

    def _gear(self, state: Any) -> float:
        gear, share = max(float(state["gear"]), 1), state["rpm"] / self._limiter
        self._ticks_in_gear += 1
        change = int(share > _UP_SHARE and gear < 6 and state["speedX"] > 20 * gear) - int(share < _DOWN_SHARE)
        if self._ticks_in_gear < _TICKS_IN_A_GEAR or not change:
            return gear
        self._ticks_in_gear = 0
        return max(gear + change, 1)
