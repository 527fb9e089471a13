"""SOAP (Vyas et al., 2024): Adam, along the axes on which a layer's gradients are uncorrelated.

A car's inputs are strongly correlated, such as its 19 rays, and plain Adam crawls along what tells them apart.
"""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from torcs_rl.agents.adam import Adam

_SAMPLE_EVERY, _TURN_EVERY = 4, 40  # steps. The axes move slowly, and finding them costs as much as ten steps
_SCATTER_DECAY = 0.98  # for each sample
_SQUARE_DECAY = 0.99  # Adam's second constant
WIDEST = 600  # finding the axes takes the cube of a layer's width, so wider ones are left to Adam

#: Cuts a parameter, or its gradient, into layers. Each is some views with as many rows, such as weights and biases.
Layers = Callable[[Tensor], Sequence[Sequence[Tensor]]]


class Soap:
    """One Adam works on the turned gradients of all layers. It moves a vector of zeros, which is then turned back."""

    def __init__(self, parameters: Tensor, layers_of: Layers) -> None:
        self._parameters = parameters
        self._gradient, self._turned, self._moves = (parameters.new_zeros(parameters.numel()) for _ in range(3))
        self._adam, self._layers = Adam(self._moves, _SQUARE_DECAY), []
        layers, averages = layers_of(parameters), self._adam.state_dict()
        sizes = [sum(part.numel() for part in parts) for parts in layers]
        shares = (each.split(sizes) for each in (self._turned, self._moves, averages["mean"], averages["square"]))
        for parts, slopes, *own in zip(layers, layers_of(self._gradient.view_as(parameters)), *shares, strict=True):
            self._layers.append(_Layer(parts, slopes, *(each.view(len(parts[0]), -1) for each in own)))

    def step(self, gradient: Tensor, learning_rate: float) -> None:
        self._gradient.copy_(gradient.flatten())
        for layer in self._layers:
            layer.turn_gradient(self._adam.steps + 1)
        self._moves.zero_()
        self._adam.step(self._turned, learning_rate)
        for layer in self._layers:
            layer.move()

    def state_dict(self) -> dict[str, Any]:
        layers = [layer.state_dict() | {"steps": self._adam.steps} for layer in self._layers]
        return {"parameters": self._parameters, "layers": layers}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        """Restores the parameters too."""
        self._parameters.copy_(state["parameters"])
        self._adam.steps = state["layers"][0]["steps"]
        for layer, saved in zip(self._layers, state["layers"], strict=True):
            layer.load_state_dict(saved)


class _Layer:
    """All that it is given are views: of the parameters, of their gradient, and of Adam's vectors."""

    def __init__(self, parts: Sequence[Tensor], slopes: Sequence[Tensor], *of_adam: Tensor) -> None:
        self._parts, self._slopes, self._widths = parts, list(slopes), [part.shape[1] for part in parts]
        self._turned, self._moves, self._mean, self._square = of_adam
        self._axes = [torch.eye(size).to(parts[0]) for size in self._mean.shape]  # of the outputs, and of the inputs
        self._transposed = [axes.T for axes in self._axes]
        self._scatters = [torch.zeros_like(axes) for axes in self._axes]

    def turn_gradient(self, steps: int) -> None:
        gradient = torch.cat(self._slopes, dim=1)
        if steps < _TURN_EVERY or steps % _SAMPLE_EVERY == 0:
            gradient += 1e-15  # as in Adam, against denormals
            self._scatters[0].addmm_(gradient, gradient.T, beta=_SCATTER_DECAY)
            self._scatters[1].addmm_(gradient.T, gradient, beta=_SCATTER_DECAY)
        if steps % _TURN_EVERY == 0 or (steps < _TURN_EVERY and steps.bit_count() == 1):
            self._find_axes()
        torch.mm(self._transposed[0].mm(gradient), self._axes[1], out=self._turned)

    def move(self) -> None:
        move = self._axes[0].mm(self._moves).mm(self._transposed[1])
        for part, its_move in zip(self._parts, move.split_with_sizes(self._widths, dim=1), strict=True):
            part.add_(its_move)

    def _find_axes(self) -> None:
        """And carry Adam's averages over to them."""
        found = [_principal_axes(scatter) for scatter in self._scatters]
        left, right = found[0].T @ self._axes[0], self._axes[1].T @ found[1]
        self._mean.copy_(left @ self._mean @ right)
        self._square.copy_(left.square() @ self._square @ right.square())
        for axes, new in zip(self._axes, found, strict=True):
            axes.copy_(new)

    def state_dict(self) -> dict[str, Any]:
        return {"mean": self._mean, "square": self._square, "bases": [*self._axes, *self._scatters]}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        mine = self._mean, self._square, *self._axes, *self._scatters
        for tensor, saved in zip(mine, [state["mean"], state["square"], *state["bases"]], strict=True):
            tensor.copy_(saved)


def _principal_axes(scatter: Tensor) -> Tensor:
    """In double precision, since dead units make it singular. A diverged loss is reported elsewhere."""
    axes = torch.linalg.eigh(scatter.double().nan_to_num(0.0, 0.0, 0.0)).eigenvectors.to(scatter.dtype)
    return axes * (axes.abs() > 1e-9)  # products of smaller ones would be slow denormals
