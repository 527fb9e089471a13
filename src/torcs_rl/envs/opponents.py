"""Drivers in the form that a race in an env needs: each drives many cars at once."""

import dataclasses
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.policy import AnyPolicy, Policy
from torcs_rl.driver.signals import Controls, Sensors

BUILT_IN = ("pacer", "swerver", "sprinter", "ace", "novice", "past_self")
PACER, SWERVER, SPRINTER, ACE, NOVICE, PAST_SELF = BUILT_IN
_MOST_SELVES = 8


class Opponent:
    ticks: int  # for each decision
    shifts = False  # or else the gear rule does
    top_speed = math.inf  # m/s, at a start
    may_stand = False  # or else a car that stands counts as crashed, and leaves the track
    factors: Mapping[str, float] = {}  # on the `grip`, `mass` and `power` of its cars
    can_be_copied = True  # since `memory` is all that changes as it drives

    def __init__(self, cars: int) -> None:
        self.memory: dict[str, Any] = {}  # each array has a row for each car
        self.has_given_up = np.zeros(cars, bool)

    def start(self, cars: np.ndarray, rngs: Sequence[np.random.Generator]) -> None:
        """These of its cars begin afresh."""

    def drive(self, now: Sensors, before: Sensors, on_track: np.ndarray) -> Controls:
        """`before` is of its last decision. The controls of a car that is not `on_track` do not count."""
        raise NotImplementedError

    def close(self) -> None:
        """Only a script has anything to release."""


class PolicyOpponent(Opponent):
    """As a `Pilot`, but with no recovery: an opponent that crashes leaves the track."""

    def __init__(self, cockpit: Cockpit, policy: AnyPolicy | None, cars: int) -> None:
        super().__init__(cars)
        self._cockpit, self._policy, self.ticks, self.shifts = cockpit, policy, cockpit.ticks, cockpit.shifts
        self.memory = {
            "action": np.zeros((cars, cockpit.action_size), np.float32),
            "observation": np.zeros((cars, cockpit.observation_size), np.float32),
            "is_new": np.ones(cars, bool),
        }
        self._layout = policy.step(self.memory["observation"], None)[1] if policy else None  # of its own memory
        self._recalled = [f"recalled.{index}" for index, _ in enumerate(_arrays_in(self._layout))]
        self.memory |= zip(self._recalled, _arrays_in(self._layout), strict=True)

    def start(self, cars: np.ndarray, rngs: Sequence[np.random.Generator]) -> None:
        self.memory["action"][cars], self.memory["is_new"][cars] = 0, True

    def drive(self, now: Sensors, before: Sensors, on_track: np.ndarray) -> Controls:
        cockpit, memory, is_new = self._cockpit, self.memory, self.memory["is_new"]
        observation = cockpit.observe(now, before, memory["action"], memory["observation"])
        if (frames := cockpit.inputs.history) > 1:  # a new car has no history, so it repeats its newest frame
            newest = observation[is_new, -(cockpit.feature_columns // frames) :]
            observation[is_new, cockpit.picture_columns :] = np.tile(newest, frames)
        memory["observation"], memory["action"] = observation, self._act(observation)
        is_new[:] = False
        return cockpit.command(memory["action"], now)

    def _act(self, observation: np.ndarray) -> np.ndarray:
        assert self._policy
        recalled, is_new = (self.memory[name] for name in self._recalled), self.memory["is_new"]
        action, after = self._policy.step(observation, _laid_out(self._layout, recalled))
        self.memory |= zip(self._recalled, _arrays_in(after), strict=True)
        if self._recalled and is_new.any():
            action[is_new], first = self._policy.step(observation[is_new], None)
            for name, rows in zip(self._recalled, _arrays_in(first), strict=True):
                self.memory[name][is_new] = rows
        return action.astype(np.float32)


class PastSelves(PolicyOpponent):
    """Each car draws one of the learner's latest policies at its start."""

    def __init__(self, cockpit: Cockpit, cars: int) -> None:
        super().__init__(cockpit, None, cars)
        self.memory |= {"selves": [], "draw": np.zeros(cars)}

    def meet(self, policy: Policy, forget_the_others: bool = False) -> None:
        kept = [] if forget_the_others else self.memory["selves"][1 - _MOST_SELVES :]
        self.memory["selves"] = [*kept, dataclasses.asdict(policy)]

    def start(self, cars: np.ndarray, rngs: Sequence[np.random.Generator]) -> None:
        super().start(cars, rngs)
        self.memory["draw"][cars] = [rng.random() for rng in rngs]

    def _act(self, observation: np.ndarray) -> np.ndarray:
        selves, action = self.memory["selves"], np.zeros_like(self.memory["action"])
        drawn = (self.memory["draw"] * len(selves)).astype(int)
        for index, fields in enumerate(selves):
            action[drawn == index] = Policy(**fields)(observation[drawn == index])
        return action


def _arrays_in(memory: Any) -> Iterator[np.ndarray]:
    """A policy's memory is None, an array, or a tuple of such memories."""
    if isinstance(memory, tuple):
        for each in memory:
            yield from _arrays_in(each)
    elif memory is not None:
        yield memory


def _laid_out(like: Any, arrays: Iterator[np.ndarray]) -> Any:
    if isinstance(like, tuple):
        return tuple(_laid_out(each, arrays) for each in like)
    return None if like is None else next(arrays)
