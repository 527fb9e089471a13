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
    def __init__(self, parameters: Tensor, layers_of: Layers) -> None:
        self._parameters, self._layers_of = parameters, layers_of
        self._layers = [_Layer(parts) for parts in layers_of(parameters)]

    def step(self, gradient: Tensor, learning_rate: float) -> None:
        for layer, parts in zip(self._layers, self._layers_of(gradient), strict=True):
            layer.step(torch.cat(list(parts), dim=1), learning_rate)

    def state_dict(self) -> dict[str, Any]:
        return {"parameters": self._parameters, "layers": [layer.state_dict() for layer in self._layers]}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        """Restores the parameters too."""
        self._parameters.copy_(state["parameters"])
        for layer, saved in zip(self._layers, state["layers"], strict=True):
            layer.load_state_dict(saved)


class _Layer(Adam):
    """Its Adam works on the turned gradient, and moves a matrix of zeros, which is then turned back."""

    def __init__(self, parts: Sequence[Tensor]) -> None:
        self._parts, self._widths = parts, [part.shape[1] for part in parts]
        super().__init__(parts[0].new_zeros(len(parts[0]), sum(self._widths)), _SQUARE_DECAY)
        self._axes = [torch.eye(size).to(parts[0]) for size in self._mean.shape]  # of the outputs, and of the inputs
        self._scatters = [torch.zeros_like(axes) for axes in self._axes]

    def step(self, gradient: Tensor, learning_rate: float) -> None:
        steps, (left, right) = self._steps + 1, self._axes
        if steps < _TURN_EVERY or steps % _SAMPLE_EVERY == 0:
            gradient = gradient + 1e-15  # as in Adam, against denormals
            self._scatters[0].addmm_(gradient, gradient.T, beta=_SCATTER_DECAY)
            self._scatters[1].addmm_(gradient.T, gradient, beta=_SCATTER_DECAY)
        if steps % _TURN_EVERY == 0 or (steps < _TURN_EVERY and steps.bit_count() == 1):
            self._turn()
        self._parameters.zero_()
        super().step(left.T @ gradient @ right, learning_rate)
        move = left @ self._parameters @ right.T
        for part, its_move in zip(self._parts, move.split_with_sizes(self._widths, dim=1), strict=True):
            part.add_(its_move)

    def _turn(self) -> None:
        """Find the axes anew, and carry Adam's averages over to them."""
        found = [_principal_axes(scatter) for scatter in self._scatters]
        left, right = found[0].T @ self._axes[0], self._axes[1].T @ found[1]
        self._mean.copy_(left @ self._mean @ right)
        self._square.copy_(left.square() @ self._square @ right.square())
        for axes, new in zip(self._axes, found, strict=True):
            axes.copy_(new)

    def state_dict(self) -> dict[str, Any]:
        return super().state_dict() | {"bases": [*self._axes, *self._scatters]}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        super().load_state_dict(state)
        for mine, saved in zip([*self._axes, *self._scatters], state["bases"], strict=True):
            mine.copy_(saved)


def _principal_axes(scatter: Tensor) -> Tensor:
    """In double precision, since dead units make it singular. A diverged loss is reported elsewhere."""
    axes = torch.linalg.eigh(scatter.double().nan_to_num(0.0, 0.0, 0.0)).eigenvectors.to(scatter.dtype)
    return axes * (axes.abs() > 1e-9)  # products of smaller ones would be slow denormals
