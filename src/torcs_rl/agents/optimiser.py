"""An optimiser takes a step down a loss."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import torch
from torch import Tensor, nn

from torcs_rl.agents.adam import Adam
from torcs_rl.agents.perceptron import Perceptron
from torcs_rl.agents.soap import WIDEST, Layers, Soap

__all__ = ["Optimiser"]


class Optimiser:
    """It uses Adam on some parameters, or SOAP on those that are the dense layers of the networks in `soap`.

    `average` shares their gradients between ranks, and `max_norm` then clips them.
    """

    def __init__(
        self,
        parameters: Iterable[Tensor],
        max_norm: float | None = None,
        average: Callable[[list[Tensor]], None] = lambda _gradients: None,
        soap: Iterable[nn.Module] = (),
    ) -> None:
        self.parameters = [each for each in parameters if each.requires_grad]
        layers = {parameter: cut for network in soap for parameter, cut in _dense_layers(network)}
        self._adams: list[Adam | Soap] = [
            Soap(each.detach(), layers[each]) if each in layers else Adam(each.detach()) for each in self.parameters
        ]
        self._max_norm, self._average = max_norm, average

    def minimise(self, loss: Tensor, learning_rate: float) -> float:
        """Takes one step. Returns the loss from before it."""
        self.step(self.gradients(loss), learning_rate)
        return loss.item()

    def step(self, gradients: list[Tensor], learning_rate: float) -> None:
        """Takes one step, given a gradient for each of its `parameters`."""
        self._average(gradients)
        if self._max_norm is not None:
            norm = math.hypot(*(torch.linalg.vector_norm(gradient).item() for gradient in gradients))
            if (share := self._max_norm / (norm + 1e-6)) < 1:
                gradients = [gradient * share for gradient in gradients]
        for adam, gradient in zip(self._adams, gradients, strict=True):
            adam.step(gradient, learning_rate)

    def gradients(self, loss: Tensor) -> list[Tensor]:
        """Gives the gradients, and also leaves them in each parameter's `grad`."""
        found = torch.autograd.grad(loss, self.parameters, materialize_grads=True)
        gradients = [gradient.contiguous() for gradient in found]
        for parameter, gradient in zip(self.parameters, gradients, strict=True):
            parameter.grad = gradient
        return gradients

    def state_dict(self) -> list[dict[str, Any]]:
        return [adam.state_dict() for adam in self._adams]

    def load_state_dict(self, states: list[dict[str, Any]]) -> None:
        for adam, state in zip(self._adams, states, strict=True):
            adam.load_state_dict(state)


def _dense_layers(network: nn.Module) -> Iterator[tuple[Tensor, Layers]]:
    for part in network.modules():
        if isinstance(part, Perceptron) and max(part.sizes) <= WIDEST:
            yield part.vector, part.layers_of
        elif isinstance(part, nn.Linear) and max(part.weight.shape) <= WIDEST:
            yield part.weight, lambda weight: [[weight]]
