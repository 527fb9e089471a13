"""A trained policy's forward pass."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Policy:
    """A multilayer perceptron, with no noise."""

    weights: list[np.ndarray]  # each (outputs, inputs)
    biases: list[np.ndarray]
    activation: str  # relu or tanh
    squash: bool  # bound the action with tanh, or else by clipping

    def __call__(self, observation: np.ndarray) -> np.ndarray:
        values = observation
        for weight, bias in zip(self.weights[:-1], self.biases[:-1], strict=True):
            values = values @ weight.T + bias
            values = np.tanh(values) if self.activation == "tanh" else np.maximum(values, 0)
        values = values @ self.weights[-1].T + self.biases[-1]
        return np.tanh(values) if self.squash else np.clip(values, -1, 1)
