"""What drives a race, tick by tick."""

from typing import Any, Protocol

import numpy as np

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.gearbox import COUNTDOWN_CONTROLS, shift
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.driver.recovery import Recovery
from torcs_rl.driver.signals import Controls, Sensors


class Driver(Protocol):
    """Sensors in and controls out, for one car. Timed laps and the exported file know no more of a driver."""

    def reset(self) -> None:
        """A race is about to start."""

    def answer(self, sensors: Sensors, missed_ticks: int = 0) -> Controls:
        """The controls for this tick, from the countdown on. They are good until the next call."""


class Pilot:
    """A policy as a `Driver`. It decides every few ticks, and works gear and clutch at each."""

    def __init__(self, cockpit: Cockpit, policy: AnyPolicy) -> None:
        self._cockpit, self._policy = cockpit, policy
        self.reset()

    def reset(self) -> None:
        self._controls = Controls(1)
        self._action = np.zeros((1, self._cockpit.action_size), np.float32)
        self._at_last_decision: Sensors | None = None
        self._observation: np.ndarray | None = None
        self._memory: Any = None
        self._ticks_to_decision = 0
        self._recovery = Recovery() if self._cockpit.outputs.recovers else None

    def answer(self, sensors: Sensors, missed_ticks: int = 0) -> Controls:
        if sensors.curLapTime[0] < 0:
            self._controls.rows[:] = COUNTDOWN_CONTROLS
            return self._controls
        if self._recovery and (row := self._recovery.controls(sensors)):
            self._controls.rows[:], self._ticks_to_decision = row, 0
            self._at_last_decision = self._observation = self._memory = None
            return self._controls
        self._ticks_to_decision -= 1 + missed_ticks
        if self._ticks_to_decision <= 0:
            before = self._at_last_decision or sensors
            self._observation = self._cockpit.observe(sensors, before, self._action, self._observation)
            self._action, self._memory = step_of(self._policy)(self._observation, self._memory)
            self._controls = self._cockpit.controls(self._action)
            self._at_last_decision, self._ticks_to_decision = sensors, self._cockpit.ticks
        self._controls.gear[0], self._controls.clutch[0] = shift(
            self._cockpit.briefing.shift_points, sensors.gear[0], sensors.rpm[0], sensors.speedX[0]
        )
        return self._controls


def step_of(policy: Any) -> Any:
    """A plain function from observations to actions serves as a policy too."""
    return getattr(policy, "step", lambda observation, _memory: (policy(observation), None))
