"""Networks, Adam and the Gaussian that both learners share.

Gradients are written out by hand. For networks this small, autograd's bookkeeping would cost about as much
as the arithmetic. The tests hold every gradient to autograd's.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

LOG_STD_OF_A_GIVEN_POLICY = -2.5  # one that comes with no noise of its own


class Perceptron:
    """All parameters lie in one vector, so that an optimiser step is a handful of operations."""

    def __init__(self, sizes: Sequence[int], activation: str, generator: torch.Generator, device: str = "cpu") -> None:
        self.activation = activation
        self._sizes = list(sizes)
        layers = [
            (2 * torch.rand((inputs + 1) * outputs, generator=generator) - 1) * inputs**-0.5
            for inputs, outputs in pairwise(sizes)
        ]
        self.parameters = torch.cat(layers).to(device)
        self.gradient = torch.zeros_like(self.parameters)
        self.weights, self.biases = self._layers(self.parameters)
        self._weight_gradients, self._bias_gradients = self._layers(self.gradient)
        self._transposed = [weight.T for weight in self.weights]
        # For each batch size. Fresh tensors this large would come as new pages from the system every time.
        self.workspaces: dict[int, list[list[Tensor]]] = {}
        self._inputs: list[Tensor] = []  # of each layer, in the last call
        self._slopes: list[Tensor] = []

    def __call__(self, values: Tensor) -> Tensor:
        rows = len(values)
        if rows not in self.workspaces:
            self.workspaces[rows] = [[values.new_empty(rows, size) for size in self._sizes[1:-1]] for _ in range(2)]
        hidden, self._slopes = self.workspaces[rows]
        self._inputs = [values, *hidden]
        for weight, bias, out in zip(self._transposed, self.biases, hidden, strict=False):
            values = torch.mm(values, weight, out=out).add_(bias)
            values = values.relu_() if self.activation == "relu" else values.tanh_()
        return torch.addmm(self.biases[-1], values, self._transposed[-1])

    def backward(self, slope: Tensor) -> None:
        """Fill `gradient`, given the loss's slope along the outputs of the last call."""
        for layer in reversed(range(len(self.weights))):
            torch.mm(slope.T, self._inputs[layer], out=self._weight_gradients[layer])
            torch.sum(slope, dim=0, out=self._bias_gradients[layer])
            if layer:
                slope = self._slope_before(layer, slope)

    def input_slope(self, slope: Tensor, first: int) -> Tensor:
        """The loss's slope along the inputs from `first` on."""
        for layer in reversed(range(1, len(self.weights))):
            slope = self._slope_before(layer, slope)
        return slope @ self.weights[0][:, first:]

    def as_policy(self, outputs: int, squash: bool) -> dict[str, Any]:
        """The network, cut down to its first outputs."""
        weights = [weight.cpu().numpy().copy() for weight in self.weights]
        biases = [bias.cpu().numpy().copy() for bias in self.biases]
        weights[-1], biases[-1] = weights[-1][:outputs], biases[-1][:outputs]
        return {"weights": weights, "biases": biases, "activation": self.activation, "squash": squash}

    def load_policy(self, policy: dict[str, Any]) -> None:
        for mine, given in zip(self.weights + self.biases, policy["weights"] + policy["biases"], strict=True):
            mine[: len(given)] = torch.as_tensor(given)

    def load_if_fits(self, parameters: Tensor | None) -> bool:
        if parameters is None or parameters.shape != self.parameters.shape:
            return False
        self.parameters.copy_(parameters)
        return True

    def centre_on(self, action: Sequence[float]) -> None:
        self.biases[-1][: len(action)] = torch.as_tensor(np.arctanh(action))

    def _slope_before(self, layer: int, slope: Tensor) -> Tensor:
        product = torch.mul if slope.shape[1] == 1 else torch.mm  # the same result, and faster
        slope = product(slope, self.weights[layer], out=self._slopes[layer - 1])
        if self.activation == "relu":
            return torch.ops.aten.threshold_backward.grad_input(slope, self._inputs[layer], 0, grad_input=slope)
        return torch.ops.aten.tanh_backward.grad_input(slope, self._inputs[layer], grad_input=slope)

    def _layers(self, vector: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        shapes = list(pairwise(self._sizes))
        parts = vector.split([size for inputs, outputs in shapes for size in (inputs * outputs, outputs)])
        return [part.view(-1, inputs) for part, (inputs, _) in zip(parts[::2], shapes, strict=True)], list(parts[1::2])


class Adam:
    """Kingma and Ba (2015), with their constants."""

    def __init__(self, parameters: Tensor) -> None:
        self._parameters = parameters
        self._mean, self._square = torch.zeros_like(parameters), torch.zeros_like(parameters)
        self._steps = 0

    def step(self, gradient: Tensor, learning_rate: float) -> None:
        self._steps += 1
        gradient = gradient + 1e-15  # or a dead unit's averages would decay into slow, denormal numbers
        self._mean.lerp_(gradient, 0.1)
        self._square.lerp_(gradient.square_(), 0.001)
        unbiased = math.sqrt(1 - 0.999**self._steps)
        scale = self._square.sqrt().add_(1e-8 * unbiased)
        self._parameters.addcdiv_(self._mean, scale, value=-learning_rate * unbiased / (1 - 0.9**self._steps))

    def state_dict(self) -> dict[str, Any]:
        return {"parameters": self._parameters, "mean": self._mean, "square": self._square, "steps": self._steps}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        """Restores the parameters too."""
        self._parameters.copy_(state["parameters"])
        self._mean.copy_(state["mean"])
        self._square.copy_(state["square"])
        self._steps = state["steps"]


def gaussian_log_density(noise: Tensor, log_std: Tensor) -> Tensor:
    """Of the sample `mean + noise * std`, for each dimension."""
    return -torch.addcmul(log_std + 0.5 * math.log(2 * math.pi), noise, noise, value=0.5)


def tanh_log_slope(sample: Tensor) -> Tensor:
    """log(1 - tanh²): what squashing takes off a log density. This form is safe for large samples."""
    return 2 * (math.log(2) - sample - functional.softplus(-2 * sample))
