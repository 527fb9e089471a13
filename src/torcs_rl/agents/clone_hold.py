"""Holds a clone to its demonstrations, as in TD3+BC (Fujimoto and Gu, 2021), until it does better without."""

import math
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from torcs_rl.agents.cloning import action_loss

_BATCH = 512
_CLEARLY = 1.005  # a ratio of two results
_TRIES_UNTIL = 0.6  # of a run. After that, a policy that has gained nothing returns to its demonstrations
_IF_BETTER, _IF_ALIKE, _IF_WORSE, _LOOSEST = 0.25, 0.5, 8.0, 1e-4


class CloneHold:
    """It is empty until `keep`, and then pulls with a `share` of its full force.

    While `is_wanted`, the agent is going to give it a trained policy's own actions, in place of demonstrations.
    """

    def __init__(self) -> None:
        self.clones_cost = math.nan
        self.keep(np.zeros(0), np.zeros(0))

    def __bool__(self) -> bool:
        return bool(len(self.actions))

    def keep(self, observations: np.ndarray, actions: np.ndarray) -> None:
        self.observations, self.actions = (torch.tensor(each, dtype=torch.float32) for each in (observations, actions))
        self.share, self.is_wanted, self.has_pulled, self.has_gained = 1.0, False, False, False

    def loss(self, actor: nn.Module, squash: bool, generator: torch.Generator) -> Tensor:
        """The actor's first outputs are the actions."""
        rows, device = torch.randint(len(self.actions), (_BATCH,), generator=generator), next(actor.parameters()).device
        self.has_pulled = True
        outputs = actor(self.observations[rows].to(device))[:, : self.actions.shape[1]]
        return self.share * action_loss(outputs.tanh() if squash else outputs, self.actions[rows].to(device))

    def review(self, cost: float, progress: float) -> None:
        """After each evaluation, of which the first is the clone's. A lower cost is better, and a failure's is inf."""
        if not self.has_pulled:  # only the critics have learnt so far
            self.clones_cost = cost
            return
        if math.isinf(self.clones_cost) or cost * _CLEARLY < self.clones_cost:
            factor, self.has_gained = _IF_BETTER, True
        elif progress > _TRIES_UNTIL and not self.has_gained:
            factor = math.inf
        else:
            factor = _IF_WORSE if cost > self.clones_cost * _CLEARLY else _IF_ALIKE
        self.share = min(max(self.share * factor, _LOOSEST), 1.0)

    def state_dict(self) -> dict[str, Any]:
        return dict(vars(self))

    def load_state_dict(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
