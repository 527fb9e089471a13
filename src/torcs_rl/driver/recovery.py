"""Gets a car going again after a spin, by rule: a policy has no reverse gear, and its episodes end before this."""

import math
from typing import Any

from torcs_rl.driver.scr import TICK_S

_SPUN, _FAR_OFF = 1.3, 2.0  # rad from the road's direction, and abs(trackPos)
_STANDING_KMH, _STALLED_S, _BLOCKED_S = 3.0, 2.5, 1.2
_TURNING_KMH, _RETURNING_KMH = 14.0, 45.0
_SHORTEST_LEG_S, _LONGEST_REVERSE_S = 1.5, 5.0
_MOST_THROTTLE = 0.35
_BOGGED_RPM, _SLIPPING_CLUTCH = 3000.0, 0.66  # an engine that idles low cannot pull out of sand without them
_EDGE = 0.75  # of trackPos, where a turn changes direction


class Recovery:
    """A turn in several legs, and then a slow return to the road."""

    def __init__(self) -> None:
        self._direction = 0  # 1 forwards, -1 in reverse, and 0 while the policy drives
        self._standing_s = self._leg_s = 0.0

    def controls(self, state: Any) -> tuple[float, ...]:
        """A row of `Controls` for this tick, or an empty one to leave it to the driver. `state` has SCR's names."""
        angle, track_pos, speed = float(state["angle"]), float(state["trackPos"]), float(state["speedX"])
        self._standing_s = (self._standing_s + TICK_S) * (abs(speed) < _STANDING_KMH)
        self._leg_s += TICK_S
        turn = math.remainder(angle - min(max(0.5 * track_pos, -0.7), 0.7), 2 * math.pi)  # still to make, to the left
        if not self._direction:
            if abs(angle) < _SPUN and abs(track_pos) < _FAR_OFF and self._standing_s < _STALLED_S:
                return ()
            self._begin_leg(-1 if self._standing_s >= _STALLED_S else 1)
        elif self._direction > 0 and abs(angle) < 0.35 and abs(track_pos) < 0.9 and speed > _TURNING_KMH:
            self._direction = 0
            return ()
        elif self._ends_leg(turn, -speed * math.sin(angle) * track_pos > 0 and abs(track_pos) > _EDGE):
            self._begin_leg(-self._direction)

        wanted = _RETURNING_KMH if self._direction > 0 and abs(turn) < 0.5 else _TURNING_KMH
        ahead = self._direction * speed
        steer = min(max(2 * turn * math.copysign(1, speed), -1), 1) / max(abs(speed) / _RETURNING_KMH, 1)
        brake = 0.35 if ahead < -_STANDING_KMH or ahead > wanted + 15 else 0.0
        accel = 0.0 if brake else min(max(0.05 * (wanted - ahead), 0), _MOST_THROTTLE)
        clutch = float(brake > 0)
        if accel and state["rpm"] < _BOGGED_RPM:
            accel, clutch = accel / _MOST_THROTTLE, _SLIPPING_CLUTCH
        return accel, brake, clutch, self._direction, steer, 0.0

    def _ends_leg(self, turn: float, is_leaving_the_road: bool) -> bool:
        if self._standing_s > _BLOCKED_S:
            return True
        if self._leg_s < _SHORTEST_LEG_S:
            return False
        if self._direction > 0:
            return abs(turn) > 1.0 and is_leaving_the_road
        return abs(turn) < 0.5 or is_leaving_the_road or self._leg_s > _LONGEST_REVERSE_S

    def _begin_leg(self, direction: int) -> None:
        self._direction, self._standing_s, self._leg_s = direction, 0.0, 0.0
