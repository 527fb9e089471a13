"""Cars that drive themselves."""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

import numpy as np

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.pilot import Decision, decide
from torcs_rl.driver.policy import AnyPolicy, Policy
from torcs_rl.driver.signals import Controls, Sensors

PACER, SWERVER, SPRINTER, PAST_SELF = "pacer", "swerver", "sprinter", "past_self"
BUILT_IN = PACER, SWERVER, SPRINTER, PAST_SELF
_MOST_SELVES = 8


class Opponent(Protocol):
    """Drives several cars, a decision at a time. The gear rule does the rest."""

    #: All that changes as it drives.
    memory: dict[str, Any]
    #: On the `grip`, `mass` and `power` of its cars.
    factors: Mapping[str, float]

    def start(self, cars: np.ndarray, rngs: Sequence[np.random.Generator]) -> None:
        """These of its cars begin afresh."""

    def drive(self, now: Sensors, before: Sensors) -> Controls: ...


class PolicyOpponent:
    """For a policy with no memory of its own."""

    factors: Mapping[str, float] = {}

    def __init__(self, cockpit: Cockpit, policy: AnyPolicy | None, cars: int) -> None:
        self._cockpit, self._policy = cockpit, policy
        self.memory: dict[str, Any] = {
            "action": np.zeros((cars, cockpit.action_size), np.float32),
            "observation": np.zeros((cars, cockpit.observation_size), np.float32),
            "is_new": np.ones(cars, bool),
        }

    def start(self, cars: np.ndarray, rngs: Sequence[np.random.Generator]) -> None:
        self.memory["action"][cars], self.memory["is_new"][cars] = 0, True

    def drive(self, now: Sensors, before: Sensors) -> Controls:
        memory = self.memory
        last = Decision(Controls(0), memory["action"], before, memory["observation"])
        made = decide(self._cockpit, self._act, now, last, memory["is_new"])
        memory["observation"], memory["action"], memory["is_new"][:] = made.observation, made.action, False
        return made.controls

    def _act(self, observation: np.ndarray) -> np.ndarray:
        assert self._policy
        return self._policy.step(observation, None)[0].astype(np.float32)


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
