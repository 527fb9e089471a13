"""Drives one race with a policy, tick by tick."""

import numpy as np

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.gearbox import COUNTDOWN_CONTROLS, shift
from torcs_rl.driver.policy import Policy
from torcs_rl.driver.signals import Controls, Sensors


class Pilot:
    def __init__(self, cockpit: Cockpit, policy: Policy) -> None:
        self._cockpit, self._policy = cockpit, policy
        self._controls = Controls(1)
        self._action = np.zeros((1, cockpit.action_size), np.float32)
        self._at_last_decision: Sensors | None = None
        self._ticks_to_decision = 0

    def answer(self, sensors: Sensors, missed_ticks: int = 0) -> Controls:
        """The controls for this tick. They are good until the next call."""
        if sensors.curLapTime[0] < 0:
            self._controls.rows[:] = COUNTDOWN_CONTROLS
            return self._controls
        self._ticks_to_decision -= 1 + missed_ticks
        if self._ticks_to_decision <= 0:
            observation = self._cockpit.observe(sensors, self._at_last_decision or sensors, self._action)
            self._action = self._policy(observation)
            self._controls = self._cockpit.controls(self._action)
            self._at_last_decision, self._ticks_to_decision = sensors, self._cockpit.ticks
        self._controls.gear[0], self._controls.clutch[0] = shift(
            self._cockpit.briefing.shift_points, sensors.gear[0], sensors.rpm[0], sensors.speedX[0]
        )
        return self._controls
