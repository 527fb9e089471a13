"""Reward terms and terminations get to see this."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from torcs_rl.driver.guard import is_column
from torcs_rl.driver.signals import Sensors
from torcs_rl.task.boundaries import Boundaries
from torcs_rl.world.car import WIDEST_FLOOR_GAP_M, Car
from torcs_rl.world.track import Track

__all__ = ["Rivals", "Step"]


class Rivals(NamedTuple):
    """These are the other cars of each car's race. A car that is alone has no columns."""

    gaps: np.ndarray  # Each other car is so many m ahead along the lap, or NaN once it has left the track.
    gaps_before: np.ndarray
    beside: np.ndarray  # Each other car is so many m to the left, across the road.
    touched: np.ndarray  # This says whether the car has touched any other in this step.

    @classmethod
    def none(cls, cars: int) -> "Rivals":
        return cls(np.empty((cars, 0)), np.empty((cars, 0)), np.empty((cars, 0)), np.zeros(cars, bool))


@dataclass
class Step:
    """This is one decision of every car. Each array has one row for each car."""

    track: Track
    car: Car
    dt: float  # A decision lasts so many seconds.
    now: Sensors
    before: Sensors
    action: np.ndarray
    previous_action: np.ndarray
    count: np.ndarray  # This counts the decisions of the episode, with this one.
    time: np.ndarray  # The episode began so many seconds ago.
    lap_time: np.ndarray  # It is in s where this step completes a lap, and else NaN.
    memories: dict[str, np.ndarray]
    terminated: np.ndarray = field(init=False)  # Only reward terms have this.
    rivals: Rivals = field(default_factory=lambda: Rivals.none(1))
    #: This is the least gap under the floor, in m. It is 0.02 while no touch could do damage, and on real TORCS.
    floor_gap: np.ndarray = field(default_factory=lambda: np.full(1, WIDEST_FLOOR_GAP_M))

    def memory(self, name: str) -> np.ndarray:
        """Gives a number for each car, to change in place. It is 0 when an episode begins, and is checkpointed."""
        if name not in self.memories:
            self.memories[name] = np.zeros(len(self.now))
        return self.memories[name]

    def distance(self, measure: str) -> np.ndarray:
        """Gives the metres `raced` since the spawn, or along the `lap`."""
        if measure not in ("raced", "lap"):
            raise ValueError(f'A zone\'s measure is "raced" or "lap", not "{measure}".')
        return self.now.distRaced if measure == "raced" else self.now.distFromStart

    def within(self, start: float, end: float, measure: str) -> np.ndarray:
        distance = self.distance(measure)
        return (distance > start) & (distance < end)


def closing_speeds(rivals: Rivals, dt: float) -> np.ndarray:
    """The m/s by which each car is faster along the lap than each of its rivals."""
    return (rivals.gaps_before - rivals.gaps) / dt


def boundaries_of(step: Step) -> Boundaries:
    """A task's own step brings them along, since its cars may be on several tracks."""
    return vars(step).get("boundaries") or Boundaries.of_one(step.track, step.car, len(step.now))


def fault_in_values(step: Step, result: np.ndarray) -> str:
    return "" if is_column(result, len(step.now)) else f"one value for each car, of shape ({len(step.now)},)"
