"""What drives a race, tick by tick."""

from typing import Any, NamedTuple, Protocol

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


class Decision(NamedTuple):
    """What a policy last saw and did, in a batch of cars. Before its first decision it has seen nothing."""

    controls: Controls
    action: np.ndarray
    sensors: Sensors | None = None
    observation: np.ndarray | None = None
    memory: Any = None

    @classmethod
    def none(cls, cockpit: Cockpit, cars: int) -> "Decision":
        return cls(Controls(cars), np.zeros((cars, cockpit.action_size), np.float32))


def decide(
    cockpit: Cockpit,
    policy: Any,
    now: Sensors,
    last: Decision,
    action_noise: np.ndarray | None = None,
) -> Decision:
    """Observe, ask the policy, and map its action to steering and pedals."""
    observation = cockpit.observe(now, last.sensors or now, last.action, last.observation)
    action, memory = step_of(policy)(observation, last.memory)
    applied = action if action_noise is None else np.clip(action + action_noise, -1, 1)
    return Decision(cockpit.command(applied, now), action, now, observation, memory)


class Pilot:
    """A policy as a `Driver`. It decides every few ticks, and works gear and clutch at each."""

    def __init__(self, cockpit: Cockpit, policy: AnyPolicy) -> None:
        self.cockpit, self.policy = cockpit, policy
        self.reset()

    def reset(self) -> None:
        self._last, self._ticks_to_decision = Decision.none(self.cockpit, 1), 0
        self._recovery = Recovery() if self.cockpit.outputs.recovers else None

    def answer(self, sensors: Sensors, missed_ticks: int = 0) -> Controls:
        controls = self._last.controls
        if sensors.curLapTime[0] < 0:
            controls.rows[:] = COUNTDOWN_CONTROLS
            return controls
        if self._recovery and (row := self._recovery.controls(sensors.records[0])):
            controls.rows[:] = row
            self._last, self._ticks_to_decision = Decision(controls, self._last.action), 0
            return controls
        self._ticks_to_decision -= 1 + missed_ticks
        if self._ticks_to_decision <= 0:
            self._last = decide(self.cockpit, self.policy, sensors, self._last)
            controls, self._ticks_to_decision = self._last.controls, self.cockpit.ticks
        if (points := self.cockpit.shift_points) is not None:
            controls.gear[0], controls.clutch[0] = shift(points, sensors.gear[0], sensors.rpm[0], sensors.speedX[0])
        return controls

    @property
    def action(self) -> np.ndarray:
        """Of its last decision, as a batch of one."""
        return self._last.action


def step_of(policy: Any) -> Any:
    """A plain function from observations to actions serves as a policy too."""
    return getattr(policy, "step", lambda observation, _memory: (policy(observation), None))
