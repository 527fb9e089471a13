"""SOAP (Vyas et al., 2024): Adam, along the axes on which a layer's gradients are uncorrelated.

A car's inputs are strongly correlated, such as its 19 rays, and plain Adam crawls along what tells them apart.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from torcs_rl.agents.compiled.passes import padded
from torcs_rl.agents.compiled.soap_step import EPSILON, MEAN_DECAY, SQUARE_DECAY, TINY, step_layer

_SAMPLE_EVERY, _TURN_EVERY = 4, 40  # steps. The axes move slowly, and finding them costs as much as ten steps
_SCATTER_DECAY = 0.98  # for each sample
WIDEST = 600  # finding the axes takes the cube of a layer's width, so wider ones are left to Adam

#: Cuts a parameter, or its gradient, into layers. Each is views of its weights, and of any column of biases.
Layers = Callable[[Tensor], Sequence[Sequence[Tensor]]]


class Soap:
    def __init__(self, parameters: Tensor, layers_of: Layers) -> None:
        self._parameters, self._gradient, self._steps = parameters, torch.zeros_like(parameters), 0
        self._layers = list(map(_Layer, layers_of(parameters), layers_of(self._gradient)))

    def step(self, gradient: Tensor, learning_rate: float) -> None:
        self._gradient.copy_(gradient)
        steps = self._steps = self._steps + 1
        rate, square_gain = learning_rate / (1 - MEAN_DECAY**steps), 1 / math.sqrt(1 - SQUARE_DECAY**steps)
        is_plain = gradient.is_cpu and gradient.dtype == torch.float32 and torch.get_num_threads() == 1
        for layer in self._layers:
            if steps < _TURN_EVERY or steps % _SAMPLE_EVERY == 0:
                layer.sample()
            if steps % _TURN_EVERY == 0 or (steps < _TURN_EVERY and steps.bit_count() == 1):
                layer.find_axes()
            (layer.step_compiled if is_plain else layer.step)(rate, square_gain)

    def state_dict(self) -> dict[str, Any]:
        layers = [layer.state_dict() | {"steps": self._steps} for layer in self._layers]
        return {"parameters": self._parameters, "layers": layers}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        """Restores the parameters too."""
        self._parameters.copy_(state["parameters"])
        self._steps = state["layers"][0]["steps"]
        for layer, saved in zip(self._layers, state["layers"], strict=True):
            layer.load_state_dict(saved)


class _Layer:
    """`parts` are views of the parameters, and `slopes` of their gradient."""

    def __init__(self, parts: Sequence[Tensor], slopes: Sequence[Tensor]) -> None:
        self._parts, self._slopes, self._widths = list(parts), list(slopes), [part.shape[1] for part in parts]
        outputs, inputs = sizes = len(parts[0]), sum(self._widths)
        self._averages = parts[0].new_zeros(4, *padded(outputs, inputs))  # two, and room to work in
        self._bases = [parts[0].new_zeros(2, *padded(size, size)) for size in sizes]  # axes, and their transpose
        self._mean, self._square = self._averages[:2, :outputs, :inputs]
        self._axes = [each[0, :size, :size] for each, size in zip(self._bases, sizes, strict=True)]
        self._scatters = [parts[0].new_zeros(size, size) for size in sizes]
        self._use_axes([torch.eye(size) for size in sizes])

    def sample(self) -> None:
        gradient = torch.cat(self._slopes, dim=1).add_(TINY)
        self._scatters[0].addmm_(gradient, gradient.T, beta=_SCATTER_DECAY)
        self._scatters[1].addmm_(gradient.T, gradient, beta=_SCATTER_DECAY)

    def find_axes(self) -> None:
        """And carry Adam's averages over to them."""
        found = [_principal_axes(scatter) for scatter in self._scatters]
        left, right = found[0].T @ self._axes[0], self._axes[1].T @ found[1]
        self._mean.copy_(left @ self._mean @ right)
        self._square.copy_(left.square() @ self._square @ right.square())
        self._use_axes(found)

    def step(self, rate: float, square_gain: float) -> None:
        """Both numbers make up for averages that began at 0."""
        left, right = self._axes
        turned = left.T @ torch.cat(self._slopes, dim=1) @ right + TINY
        self._mean.lerp_(turned, 1 - MEAN_DECAY)
        self._square.lerp_(turned.square(), 1 - SQUARE_DECAY)
        move = left @ (self._mean / (self._square.sqrt() * square_gain + EPSILON)) @ right.T
        for part, its_move in zip(self._parts, move.split_with_sizes(self._widths, dim=1), strict=True):
            part.sub_(its_move, alpha=rate)

    def step_compiled(self, rate: float, square_gain: float) -> None:
        """The same, but for rounding."""
        parts, slopes = self._parts, self._slopes
        given = parts[0], parts[-1], slopes[0], slopes[-1], *self._bases, self._averages
        arguments: list[Any] = [*(each.numpy() for each in given), len(parts) - 1, rate, square_gain]
        step_layer(*arguments)

    def state_dict(self) -> dict[str, Any]:
        bases = [each.clone() for each in (*self._axes, *self._scatters)]
        return {"mean": self._mean.clone(), "square": self._square.clone(), "bases": bases}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self._use_axes(state["bases"][:2])
        saved = state["mean"], state["square"], *state["bases"][2:]
        for tensor, its in zip((self._mean, self._square, *self._scatters), saved, strict=True):
            tensor.copy_(its)

    def _use_axes(self, found: Sequence[Tensor]) -> None:
        """Of the outputs, and of the inputs."""
        for basis, own, axes in zip(self._bases, self._axes, found, strict=True):
            basis[1, : len(axes), : len(axes)] = own.copy_(axes).T


def _principal_axes(scatter: Tensor) -> Tensor:
    """In double precision, since dead units make it singular. A diverged loss is reported elsewhere."""
    axes = torch.linalg.eigh(scatter.double().nan_to_num(0.0, 0.0, 0.0)).eigenvectors.to(scatter.dtype)
    return axes * (axes.abs() > 1e-9)  # products of smaller ones would be slow denormals
