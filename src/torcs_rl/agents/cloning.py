"""Behaviour cloning: fits a policy to the actions of another driver."""

from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn.functional import smooth_l1_loss

from torcs_rl.agents.base import Agent, falling_rate
from torcs_rl.agents.networks import memory_size
from torcs_rl.agents.optimiser import Optimiser
from torcs_rl.agents.perceptron import Perceptron

_RATE, _BATCH = 3e-3, 512
_SQUARED_BELOW = 0.05  # of an action. A script's sudden actions would drown the fine ones


def clone_into(agent: Agent, observations: np.ndarray, actions: np.ndarray, updates: int, seed: int) -> float:
    """Returns the mean error of an action that is left."""
    policy: Any = agent.policy()
    if isinstance(policy, dict):
        network = perceptron_of(policy)
        error = _fit(nn.Sequential(network, *[nn.Tanh()] * policy["squash"]), observations, actions, updates, seed)
        agent.start_from(network.as_policy(network.sizes[-1], policy["squash"]), {})
        return error
    if memory_size(policy):
        raise ValueError("demonstrations= cannot teach a recurrent network. Leave one of them out.")
    return _fit(policy, observations, actions, updates, seed)  # it shares the agent's own weights


def perceptron_of(policy: dict[str, Any], device: str = "cpu") -> Perceptron:
    sizes = [policy["weights"][0].shape[1], *map(len, policy["biases"])]
    (network := Perceptron(sizes, policy["activation"], device=device)).load_policy(policy)
    return network


def action_loss(actions: torch.Tensor, wanted: torch.Tensor) -> torch.Tensor:
    return smooth_l1_loss(actions, wanted, beta=_SQUARED_BELOW)


def _fit(module: nn.Module, observations: np.ndarray, actions: np.ndarray, updates: int, seed: int) -> float:
    device, generator = next(module.parameters()).device, torch.Generator().manual_seed(seed)
    inputs, targets = (torch.as_tensor(each, dtype=torch.float32, device=device) for each in (observations, actions))
    optimiser = Optimiser(module.parameters(), soap=[module])
    for update in range(updates):
        rows = torch.randint(len(inputs), (_BATCH,), generator=generator)
        loss = action_loss(module(inputs[rows]), targets[rows])
        optimiser.minimise(loss, falling_rate(_RATE, 0.0, update / updates))
    with torch.no_grad():
        return (module(inputs) - targets).abs().mean().item()
