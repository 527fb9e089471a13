"""On-policy experience, and its advantages."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from torch import Tensor

from torcs_rl.agents.base import RunInfo


class Rollout:
    """Arrays of (steps, envs, ...). Beside each observation stand `memory_size` more columns, for the critic."""

    def __init__(self, run_info: RunInfo, steps: int, memory_size: int = 0) -> None:
        observation, action = (run_info.observation_size + memory_size,), (run_info.action_size,)
        shapes = {"observation": observation, "next_observation": observation, "sample": action, "log_density": ()}
        self.columns: dict[str, np.ndarray] = {
            name: np.zeros((steps, run_info.num_envs, *shape), np.float32) for name, shape in shapes.items()
        }
        self.columns["reward"] = np.zeros((steps, run_info.num_envs), np.float32)
        self.columns |= {name: np.zeros((steps, run_info.num_envs), bool) for name in ("terminated", "ended", "void")}
        self.steps, self.filled = steps, 0

    def add(self, **values: np.ndarray) -> None:
        for name, value in values.items():
            self.columns[name][self.filled] = value
        self.filled += 1

    def advantages(self, values: np.ndarray, next_values: np.ndarray, gamma: float, gae_lambda: float) -> np.ndarray:
        """Generalised advantage estimation (Schulman et al., 2016). Only a termination is worth nothing after."""
        columns = self.columns
        errors = (columns["reward"] + gamma * next_values * ~columns["terminated"] - values) * ~columns["void"]
        carried = gamma * gae_lambda * ~columns["ended"]
        for step in reversed(range(self.steps - 1)):
            errors[step] += carried[step] * errors[step + 1]
        return errors.astype(np.float32)

    def state_dict(self) -> dict[str, Any]:
        return {name: column[: self.filled] for name, column in self.columns.items()}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.filled = len(state["reward"])
        for name, column in self.columns.items():
            column[: self.filled] = state[name]


@dataclass
class ShuffledRollout:
    """A finished rollout, in an order for each epoch, and how many of its minibatches have been learnt from."""

    device: str
    sequences: Tensor = field(default_factory=lambda: torch.zeros(0))  # (sequence, step, column)
    widths: Sequence[int] = ()  # of the groups of columns
    orders: Tensor = field(default_factory=lambda: torch.zeros(0))  # (epoch, sequence)
    minibatches: int = 0  # in each epoch
    rate: float = 0.0
    policy_weight: float = 1.0
    taken: int = 0

    @property
    def goes_on(self) -> bool:
        return self.taken < len(self.orders) * self.minibatches

    def next_places(self) -> Tensor:
        """The sequences of the minibatch that is next to be `taken`."""
        epoch, index = divmod(self.taken, self.minibatches)
        size, longer = divmod(self.orders.shape[1], self.minibatches)  # the first few have one more
        first = index * size + min(index, longer)
        return self.orders[epoch, first : first + size + (index < longer)].to(self.device)

    def columns_at(self, places: Tensor) -> Sequence[Tensor]:
        return self.sequences.index_select(0, places).flatten(0, 1).split_with_sizes(list(self.widths), dim=1)

    def state_dict(self) -> dict[str, Any]:
        return dict(vars(self if self.goes_on else ShuffledRollout(self.device)))

    def load_state_dict(self, state: dict[str, Any]) -> None:
        vars(self).update(state, device=self.device, sequences=state["sequences"].to(self.device))


class RewardNormaliser:
    """As Gymnasium's `NormalizeReward`: divides by the spread of the discounted return. Then it clips to ±10."""

    def __init__(self, num_envs: int, gamma: float) -> None:
        self._gamma, self._returns = gamma, np.zeros(num_envs)
        self._moments = np.array([1e-4, 0.0, 1.0])  # count, mean and variance, of all returns so far

    def __call__(self, rewards: np.ndarray, terminated: np.ndarray) -> np.ndarray:
        self._returns = returns = self._returns * self._gamma * ~terminated + rewards
        count, mean, variance = self._moments
        share, shift = len(returns) / (count + len(returns)), returns.mean() - mean
        variance += share * (returns.var() - variance + (1 - share) * shift**2)
        self._moments[:] = count + len(returns), mean + share * shift, variance
        return np.clip(rewards / np.sqrt(variance + 1e-8), -10, 10)

    def state_dict(self) -> dict[str, Any]:
        return {"moments": self._moments, "returns": self._returns}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self._moments[:], self._returns[:] = state["moments"], state["returns"]
