"""What the trainer asks of an env and of an evaluator."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from torcs_rl.agents.base import Transition
from torcs_rl.driver.policy import AnyPolicy

if TYPE_CHECKING:  # a worker needs no torch
    from torcs_rl.training.run_folder import RunFolder


Rank = Sequence[float]


class Stepped(NamedTuple):
    transition: Transition
    observation: np.ndarray  # to act on next
    episodes: list[dict[str, Any]]  # those that ended, as rows of episodes.csv


class TrainingEnv(ABC):
    """A vector env that restarts its own episodes."""

    num_envs: int
    observation_size: int
    initial_action: list[float]
    #: It is given the policy at each evaluation, by `receive_policy`.
    wants_policy = False
    #: Further fields of `RunInfo`.
    extras: Mapping[str, Any] = {}

    @abstractmethod
    def reset(self, seed: int | None = None) -> np.ndarray: ...

    @abstractmethod
    def step(self, observation: np.ndarray, action: np.ndarray) -> Stepped: ...

    @abstractmethod
    def metrics(self, episodes: list[dict[str, Any]]) -> dict[str, float]:
        """Figures of its own, for the episodes since the last call."""

    @abstractmethod
    def state_dict(self) -> dict[str, Any]: ...

    @abstractmethod
    def load_state_dict(self, state: dict[str, Any]) -> bool:
        """Whether the episodes go on. If not, a reset must follow."""

    def begin_step(self, observation: np.ndarray, action: np.ndarray) -> Callable[[], Stepped]:
        """Returns what finishes the step. No other call may come between."""
        stepped = self.step(observation, action)
        return lambda: stepped

    def take_progress(self, state: dict[str, Any], step: int) -> None:  # noqa: B027
        """Go on with the curricula of another run's env, which may have had other settings."""

    def receive_policy(self, policy: AnyPolicy) -> None:
        raise NotImplementedError

    def warnings(self) -> list[str]:
        """Anything new that the user should hear of."""
        return []

    def draw(self, folder: "RunFolder", step: int) -> None:  # noqa: B027
        """Add any pictures to TensorBoard."""

    def save_extras(self, folder: "RunFolder") -> None:  # noqa: B027
        """Write whatever the report needs beside the tables."""


class Evaluation(NamedTuple):
    text: str
    figures: dict[str, Any]  # a row of evaluations.csv
    files: dict[str, Callable[[], str]]  # to keep, if this is the best so far
    rank: list[float]  # higher is better


class Evaluator(ABC):
    #: It takes over the env, so it must wait for the end of an episode, and a reset must follow.
    uses_env = False

    @abstractmethod
    def evaluate(self, policy: AnyPolicy, to_beat: Rank = ()) -> Evaluation:
        """It may stop once the policy cannot beat that rank. Figures that it then lacks are None."""

    def begin(self, policy: AnyPolicy, to_beat: Rank = ()) -> Future[Evaluation]:
        """Training goes on until the result is there."""
        future: Future[Evaluation] = Future()
        future.set_result(self.evaluate(policy, to_beat))
        return future

    def pieces(self) -> Sequence["Evaluator"]:
        """Those that can work side by side."""
        return [self]

    def joined(self, by_piece: Sequence[Evaluation]) -> Evaluation:
        return by_piece[0]
