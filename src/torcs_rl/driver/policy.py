"""A trained policy's forward pass, with no noise. Each kind is plain data, as a checkpoint holds it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from torcs_rl.driver.lap_notes import with_notes

ACTIVATIONS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "relu": lambda values: np.maximum(values, 0),
    "tanh": np.tanh,
    "elu": lambda values: np.maximum(values, 0) + np.expm1(np.minimum(values, 0)),
    "silu": lambda values: values * (1 + np.tanh(values / 2)) / 2,
    "leaky_relu": lambda values: np.maximum(values, 0.01 * values),
}


class AnyPolicy(Protocol):
    @property
    def sizes(self) -> tuple[int, int]:
        """Of an observation, and of an action."""

    def step(self, observation: np.ndarray, memory: Any) -> tuple[np.ndarray, Any]:
        """A batch's actions in [-1, 1], and the memory to pass next time. An episode's first memory is None."""


@dataclass(frozen=True)
class Policy:
    """A multilayer perceptron."""

    weights: list[np.ndarray]  # each (outputs, inputs)
    biases: list[np.ndarray]
    activation: str  # one of ACTIVATIONS
    squash: bool  # bound the action with tanh, or else by clipping
    choices: np.ndarray | None = None  # of discrete actions. The outputs are then their scores, and the highest wins
    notes: dict[str, np.ndarray] | None = None  # for the feature `lap_notes`

    @property
    def sizes(self) -> tuple[int, int]:
        return self.weights[0].shape[1], len(self.biases[-1]) if self.choices is None else self.choices.shape[1]

    def __call__(self, observation: np.ndarray) -> np.ndarray:
        values = with_notes(self.notes, observation) if self.notes else observation
        for weight, bias in zip(self.weights[:-1], self.biases[:-1], strict=True):
            values = ACTIVATIONS[self.activation](values @ weight.T + bias)
        values = values @ self.weights[-1].T + self.biases[-1]
        if self.choices is not None:
            return self.choices[values.argmax(axis=-1)]
        return np.tanh(values) if self.squash else np.clip(values, -1, 1)

    def step(self, observation: np.ndarray, memory: Any) -> tuple[np.ndarray, Any]:
        return self(observation), None


@dataclass(frozen=True)
class Normalised:
    """A policy that was trained on standard scores of its observations."""

    policy: AnyPolicy
    mean: np.ndarray
    deviation: np.ndarray
    limit: float

    @property
    def sizes(self) -> tuple[int, int]:
        return self.policy.sizes

    def step(self, observation: np.ndarray, memory: Any) -> tuple[np.ndarray, Any]:
        scores = np.clip((observation - self.mean) / self.deviation, -self.limit, self.limit)
        return self.policy.step(scores.astype(np.float32), memory)


@dataclass(frozen=True)
class Stacked:
    """A policy that was trained on its last few observations, the oldest first."""

    policy: AnyPolicy
    frames: int
    starts_with_zeros: bool  # or else with copies of the first observation

    @property
    def sizes(self) -> tuple[int, int]:
        return self.policy.sizes[0] // self.frames, self.policy.sizes[1]

    def step(self, observation: np.ndarray, memory: Any) -> tuple[np.ndarray, Any]:
        earlier, inner = memory or (np.tile(observation * (not self.starts_with_zeros), self.frames), None)
        stack = np.concatenate([earlier[:, observation.shape[1] :], observation], axis=1)
        action, inner = self.policy.step(stack, inner)
        return action, (stack, inner)
