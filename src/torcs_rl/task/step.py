"""What reward terms and terminations get to see."""

from dataclasses import dataclass, field

import numpy as np

from torcs_rl.driver.guard import is_column
from torcs_rl.driver.signals import Sensors
from torcs_rl.world.car import Car
from torcs_rl.world.track import Track


@dataclass
class Step:
    """One decision of every car. Each array has one row for each car."""

    track: Track
    car: Car
    dt: float  # s
    now: Sensors
    before: Sensors
    action: np.ndarray
    previous_action: np.ndarray
    count: np.ndarray  # decisions so far in the episode, this one included
    time: np.ndarray  # s since the episode began
    lap_time: np.ndarray  # s where the lap is complete with this step, else NaN
    memories: dict[str, np.ndarray]
    terminated: np.ndarray = field(init=False)  # for reward terms only

    def memory(self, name: str) -> np.ndarray:
        """A number for each car, to change in place. It is 0 when an episode begins, and is checkpointed."""
        if name not in self.memories:
            self.memories[name] = np.zeros(len(self.now))
        return self.memories[name]

    def distance(self, measure: str) -> np.ndarray:
        """Metres `raced` since the spawn, or along the `lap`."""
        if measure not in ("raced", "lap"):
            raise ValueError(f'A zone\'s measure is "raced" or "lap", not "{measure}".')
        return self.now.distRaced if measure == "raced" else self.now.distFromStart

    def within(self, start: float, end: float, measure: str) -> np.ndarray:
        distance = self.distance(measure)
        return (distance > start) & (distance < end)


def fault_in_values(step: Step, result: np.ndarray) -> str:
    return "" if is_column(result, len(step.now)) else f"one value for each car, of shape ({len(step.now)},)"
