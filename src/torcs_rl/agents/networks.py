"""Here are the built-in networks, and what a learner does with any network.

A network maps (batch, inputs) to (batch, outputs). A recurrent one has a `memory_size`, and takes and returns its
memory as well: `outputs, memory = network(inputs, memory)`. An episode's first memory is all zeros.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from torcs_rl.agents.perceptron import Perceptron

__all__ = ["BestChoice", "as_policy", "centre_on", "follow", "frozen", "value_loss"]

LOG_STD_OF_A_GIVEN_POLICY = -2.5  # one that comes with no noise of its own


def perceptron(inputs: int, outputs: int, *, hidden: Sequence[int] = (128, 128), activation: str = "relu") -> nn.Module:
    return Perceptron([inputs, *hidden, outputs], activation)


class Gru(nn.Module):
    """A perceptron that also reads a gated recurrent unit (Cho et al., 2014)."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        *,
        hidden: Sequence[int] = (128, 128),
        activation: str = "relu",
        memory_size: int = 32,
    ) -> None:
        super().__init__()
        self.memory_size = memory_size
        self.cell = nn.GRUCell(inputs, memory_size)
        self.head = Perceptron([inputs + memory_size, *hidden, outputs], activation)

    def forward(self, values: Tensor, memory: Tensor) -> tuple[Tensor, Tensor]:
        memory = self.cell(values, memory)
        return self.head(torch.cat([values, memory], dim=1)), memory


class FirstOutputs(nn.Module):
    """A network as a policy: its first outputs are the actions, before tanh if it is to `squash` them."""

    def __init__(self, network: nn.Module, actions: int, squash: bool) -> None:
        super().__init__()
        self.network, self.actions, self.squash = network, actions, squash
        self.memory_size = memory_size(network)

    def forward(self, observation: Tensor, *memory: Tensor) -> Any:
        outputs, *after = self.network(observation, *memory) if memory else [self.network(observation)]
        action = outputs[:, : self.actions].tanh() if self.squash else outputs[:, : self.actions]
        return (action, *after) if memory else action


class BestChoice(nn.Module):
    """This policy takes the discrete action that a network's first outputs score best. Give it `run_info.choices`."""

    choices: Tensor

    def __init__(self, network: nn.Module, choices: np.ndarray) -> None:
        super().__init__()
        self.scores, self.memory_size = FirstOutputs(network, len(choices), squash=False), memory_size(network)
        self.register_buffer("choices", torch.as_tensor(choices, device=next(network.parameters()).device))

    def forward(self, observation: Tensor, *memory: Tensor) -> Any:
        scores, *after = self.scores(observation, *memory) if memory else [self.scores(observation)]
        action = self.choices[scores.argmax(dim=1)]
        return (action, *after) if memory else action


def as_policy(network: nn.Module, actions: int, squash: bool) -> dict[str, Any] | nn.Module:
    """Gives what `Agent.policy` returns, for a network whose first outputs are the actions."""
    if type(network) is Perceptron:
        return network.as_policy(actions, squash)
    return FirstOutputs(network, actions, squash)


def memory_size(network: nn.Module) -> int:
    return getattr(network, "memory_size", 0)


def centre_on(network: nn.Module, action: Sequence[float], weight_gain: float = 1.0) -> None:
    """Makes the first outputs start near that action, before tanh, by way of the last linear layer."""
    start_outputs_at(network, np.arctanh(action), weight_gain)


def start_outputs_at(network: nn.Module, outputs: np.ndarray, weight_gain: float) -> None:
    for layer in reversed(list(network.modules())):
        if isinstance(layer, Perceptron):
            weight, bias = layer.weights[-1], layer.biases[-1]
        elif isinstance(layer, nn.Linear) and layer.bias is not None and layer.out_features >= len(outputs):
            weight, bias = layer.weight.detach(), layer.bias.detach()
        else:
            continue
        weight[: len(outputs)] *= weight_gain
        bias[: len(outputs)] = torch.as_tensor(outputs)
        return


@contextmanager
def frozen(parameters: Sequence[Tensor]) -> Iterator[None]:
    """In this context, gradients pass through these parameters' networks, but none is worked out for them."""
    for parameter in parameters:
        parameter.requires_grad_(False)
    try:
        yield
    finally:
        for parameter in parameters:
            parameter.requires_grad_(True)


def follow(target: nn.Module, source: nn.Module, rate: float) -> None:
    """Moves a target network by a share of the way to its source. Buffers, such as running means, are copied."""
    if type(target) is Perceptron and type(source) is Perceptron:  # a walk would take longer than the sum
        target.vector.data.lerp_(source.vector.data, rate)
    elif isinstance(target, nn.ModuleList) and isinstance(source, nn.ModuleList):
        for pair in zip(target, source, strict=True):
            follow(*pair, rate)
    else:
        for mine, theirs in zip(target.parameters(), source.parameters(), strict=True):
            mine.data.lerp_(theirs.data, rate)
        for buffer, original in zip(target.buffers(), source.buffers(), strict=True):
            buffer.copy_(original)


def as_vector(network: nn.Module) -> Tensor:
    return torch.cat([each.flatten().float() for each in network.state_dict().values()] or [torch.zeros(0)])


def load_if_fits(network: nn.Module, vector: Tensor | None) -> bool:
    """Undoes `as_vector`."""
    tensors = list(network.state_dict().values())
    sizes = [each.numel() for each in tensors]
    if vector is None or len(vector) != sum(sizes):
        return False
    for tensor, part in zip(tensors, vector.split(sizes), strict=True):
        tensor.copy_(part.view_as(tensor))
    return True


def value_loss(value: Tensor, target: Tensor, huber_share: float | None) -> Tensor:
    """Gives the mean squared error, or Huber's (1964), which is linear beyond that share of the targets' mean size.

    A crash is a far larger error than any that tells a fast line from a slow one, and squared it drowns those.
    """
    delta = huber_share * target.abs().mean().item() if huber_share else 0.0
    return 2 * functional.huber_loss(value, target, delta=delta) if delta > 0 else functional.mse_loss(value, target)


def gaussian_log_density(noise: Tensor, log_std: Tensor) -> Tensor:
    """Of the sample `mean + noise * std`, for each dimension."""
    return torch.addcmul(-0.5 * math.log(2 * math.pi) - log_std, noise, noise, value=-0.5)


def tanh_log_slope(sample: Tensor) -> Tensor:
    """log(1 - tanh²): what squashing takes off a log density. This form is safe for large samples."""
    return 2 * (math.log(2) - sample - functional.softplus(-2 * sample))
