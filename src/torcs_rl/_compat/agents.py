"""Methods of the agents and of `Perceptron`, from when their gradients were derived by hand."""

import math
from collections.abc import Iterator, Sequence
from typing import cast

import torch
from torch import Tensor

from torcs_rl.agents.perceptron import Perceptron
from torcs_rl.agents.ppo import Minibatch, Ppo, _figures
from torcs_rl.agents.replay import Batch
from torcs_rl.agents.rollout import ShuffledRollout
from torcs_rl.agents.sac import Sac


def critic_gradients(self: Sac, batch: Batch, alpha: float) -> float:
    """Fill the critics' `grad` without a step. Returns the mean of their losses."""
    self.critic_optimiser.gradients(loss := self.critic_loss(batch, alpha))
    return loss.item() / 2


def actor_gradient(self: Sac, observation: Tensor, alpha: float) -> tuple[float, Tensor]:
    """Likewise for the actor. Returns its loss and its entropy."""
    loss, entropy = self.actor_loss(observation, alpha)
    self.actor_optimiser.gradients(loss)
    return loss.item(), entropy


def gradients(self: Ppo, batch: Minibatch, policy_weight: float = 1.0) -> tuple[list[Tensor], Tensor]:
    """Of the loss, without a step; and the figures, all but the KL."""
    loss, parts = self.loss(batch, policy_weight)
    return self.optimiser.gradients(loss), _figures([parts]).detach()[[0, 1, 2, 4]]


def take(self: ShuffledRollout, share: float) -> Iterator[Sequence[Tensor]]:
    """The minibatches that are left of that share of all."""
    while self.taken < math.ceil(share * len(self.orders) * self.minibatches):
        self.taken += 1
        yield self.minibatch(*divmod(self.taken - 1, self.minibatches))


@property  # type: ignore[misc]
def gradient(self: Perceptron) -> Tensor | None:
    return self.vector.grad


def load_if_fits(self: Perceptron, parameters: Tensor | None) -> bool:
    if fits := parameters is not None and parameters.shape == self.vector.shape:
        self.vector.detach().copy_(cast(Tensor, parameters))
    return fits


def centre_on(self: Perceptron, action: Sequence[float]) -> None:
    self.biases[-1][: len(action)] = torch.tensor(action).atanh()


@torch.enable_grad()
def backward(self: Perceptron, slope: Tensor) -> None:
    """For a loss that is derived by hand: fill `gradient`, given its slope along the outputs of the last call."""
    (self.vector.grad,) = torch.autograd.grad(self(self._last_call[0].detach()), self.vector, slope)


@torch.enable_grad()
def input_slope(self: Perceptron, slope: Tensor, first: int) -> Tensor:
    """Likewise, that loss's slope along the inputs from `first` on."""
    values = self._last_call[0].detach().requires_grad_()
    return torch.autograd.grad(self(values), values, slope)[0][:, first:]
