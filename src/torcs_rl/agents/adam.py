"""Adam. torch's own optimisers work too, but take a second to import, and meet denormal numbers."""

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
