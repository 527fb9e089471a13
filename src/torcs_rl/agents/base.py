"""The training loop and a learner talk through these classes."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import numpy as np

__all__ = ["Agent", "RunInfo", "Transition", "falling_rate"]

if TYPE_CHECKING:  # a worker needs no torch
    from torch import nn


@dataclass(frozen=True)
class RunInfo:
    """This tells an agent of its run: the env's sizes, the seed and the device."""

    observation_size: int
    initial_action: Sequence[float]  # This is the mean action of an untrained policy.
    num_envs: int
    seed: int = 0
    device: str = "cpu"
    # Where several processes train one policy: this one's number, their count, and how they average gradients.
    rank: int = 0
    ranks: int = 1
    average: Callable[[list[Any]], None] = lambda _gradients: None
    #: Makes a network of so many inputs and outputs. None means the agent's perceptron.
    network: "Callable[[int, int], nn.Module] | None" = None
    #: With `action=discrete`, each row is the action of one number. `act` then returns a column of such numbers.
    choices: np.ndarray | None = None
    critic_size: int = 0  # This counts the columns of `Transition.critic_features`.
    cost_names: Sequence[str] = ()  # These name the columns of `Transition.costs`.
    #: With a camera this is height, width and 3. Each observation then begins with the picture, from 0 to 1.
    picture_shape: tuple[int, int, int] | None = None
    #: With the feature `lap_notes`, this has the lap's length for the key of each track and car that gets notes.
    note_pages: Mapping[float, float] | None = None
    cores: int = 1  # The agent may keep so many cores busy, beside the env's.

    @property
    def picture_columns(self) -> int:
        return math.prod(self.picture_shape) if self.picture_shape else 0

    @property
    def action_size(self) -> int:
        return len(self.initial_action) if self.choices is None else 1


class _Step(NamedTuple):
    observation: np.ndarray
    action: np.ndarray  # This is the action that was really applied.
    reward: np.ndarray
    next_observation: np.ndarray  # Where an episode has ended, this is its last observation.
    terminated: np.ndarray
    truncated: np.ndarray
    void: np.ndarray  # Such a step teaches nothing, as when the env has failed. It is truncated too.


_EXTRAS = ("critic_features", "next_critic_features", "costs")


class Transition(_Step):
    """This is one step of every env. A last argument, `keep`, is short for `without(~keep)`.

    `critic_features`, `next_critic_features` and `costs` have a row for each env too, or are None in a run with none.
    They are attributes, and no items of the tuple.
    """

    critic_features: np.ndarray | None = None
    next_critic_features: np.ndarray | None = None
    costs: np.ndarray | None = None

    def __new__(cls, *fields: Any, keep: np.ndarray | None = None, **named: Any) -> "Transition":
        if len(fields) > len(cls._fields):
            fields, keep = fields[:-1], fields[-1]
        extras = {name: named.pop(name) for name in _EXTRAS if name in named}
        step = super().__new__(cls, *fields, **named)
        vars(step).update(extras)
        return step if keep is None else step.without(~keep)

    def _replace(self, **changes: Any) -> "Transition":  # type: ignore[misc,override]
        return Transition(**self._asdict() | vars(self) | changes)

    def for_the_critic(self) -> "Transition":
        """Gives a copy with the critic's features after the columns of each observation."""
        if self.critic_features is None or self.next_critic_features is None:
            return self
        return self._replace(
            observation=np.hstack([self.observation, self.critic_features]),
            next_observation=np.hstack([self.next_observation, self.next_critic_features]),
        )

    @property
    def keep(self) -> np.ndarray:
        return ~self.void

    def without(self, envs: np.ndarray) -> "Transition":
        """Gives a copy in which the steps of these envs are void."""
        return self._replace(truncated=self.truncated | envs, void=self.void | envs)


class Agent(Protocol):
    """The trainer calls these methods. Subclass `Learner` to write only `act`, `observe`, `update` and `policy`."""

    def act(self, observation: np.ndarray) -> np.ndarray:
        """Gives actions with exploration noise."""

    def observe(self, transition: Transition) -> None: ...

    def forget_episodes(self) -> None:
        """The envs were reset in mid-episode, so the next step does not follow from the last."""

    def update(self, progress: float) -> dict[str, float]:
        """Learns, if it is time to, and returns the figures to log. `progress` runs from 0 to 1."""

    def policy(self) -> "dict[str, Any] | nn.Module":
        """Gives the policy without noise: a module from observations to actions, or `Perceptron.as_policy`."""

    def networks(self) -> dict[str, Any]:
        """Gives what `start_from` can use beside the policy."""

    def start_from(self, policy: dict[str, Any], networks: dict[str, Any]) -> None:
        """Takes over a policy, and whatever fits of the networks that were trained with it."""

    def state_dict(self) -> dict[str, Any]: ...

    def load_state_dict(self, state: dict[str, Any]) -> None: ...


def falling_rate(first: float, last_share: float, progress: float) -> float:
    """Gives a learning rate that falls linearly from `first` to a share of that."""
    return first * (1 + (last_share - 1) * progress)
