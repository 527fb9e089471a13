"""Takes a step down a loss. torch's own optimisers work too, but take a second to import, and meet denormal numbers."""

import math
from collections.abc import Callable, Iterable
from typing import Any

import torch
from torch import Tensor


class Adam:
    """Kingma and Ba (2015), with their constants, by torch's fused kernel."""

    def __init__(self, parameters: Tensor) -> None:
        self._parameters = parameters
        self._mean, self._square = torch.zeros_like(parameters), torch.zeros_like(parameters)
        self._steps, self._step_count = 0, torch.zeros((), device=parameters.device)

    def step(self, gradient: Tensor, learning_rate: float) -> None:
        self._steps += 1
        # The kernel needs one layout for all. Without 1e-15, a dead unit's averages would decay into slow denormals.
        gradient = torch.add(gradient, 1e-15, out=torch.empty_like(self._mean))
        torch._fused_adam_(
            [self._parameters],
            [gradient],
            [self._mean],
            [self._square],
            [],
            [self._step_count.fill_(self._steps)],
            lr=learning_rate,
            beta1=0.9,
            beta2=0.999,
            weight_decay=0.0,
            eps=1e-8,
            amsgrad=False,
            maximize=False,
        )

    def state_dict(self) -> dict[str, Any]:
        return {"parameters": self._parameters, "mean": self._mean, "square": self._square, "steps": self._steps}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        """Restores the parameters too."""
        self._parameters.copy_(state["parameters"])
        self._mean.copy_(state["mean"])
        self._square.copy_(state["square"])
        self._steps = state["steps"]


class Optimiser:
    """Adam on some parameters. `average` shares their gradients between ranks, and `max_norm` then clips them."""

    def __init__(
        self,
        parameters: Iterable[Tensor],
        max_norm: float | None = None,
        average: Callable[[list[Tensor]], None] = lambda _gradients: None,
    ) -> None:
        self.parameters = [each for each in parameters if each.requires_grad]
        self._adams = [Adam(each.detach()) for each in self.parameters]
        self._max_norm, self._average = max_norm, average

    def minimise(self, loss: Tensor, learning_rate: float) -> float:
        """One step. Returns the loss from before it."""
        gradients = self.gradients(loss)
        self._average(gradients)
        if self._max_norm is not None:
            norm = math.hypot(*(gradient.norm().item() for gradient in gradients))
            gradients = [gradient * min(1.0, self._max_norm / (norm + 1e-6)) for gradient in gradients]
        for adam, gradient in zip(self._adams, gradients, strict=True):
            adam.step(gradient, learning_rate)
        return loss.item()

    def gradients(self, loss: Tensor) -> list[Tensor]:
        """They are also left in each parameter's `grad`."""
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
