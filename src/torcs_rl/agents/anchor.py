"""Holds an actor near the policy of `anchor=`, while it learns to heed inputs that this policy does not have.

Returns are far noisier in traffic than alone. With no anchor, that noise costs a fast policy 2 to 3% of its pace.
"""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import smooth_l1_loss

from torcs_rl.driver.policy import Policy

ANCHORED_ROWS = 512  # of a minibatch
_SEEING_SHARE = 0.07  # of the pull, where the actor has its further inputs. With more, it would not dodge
_LINEAR_BEYOND = 0.5  # standard deviations of the policy. So a swerve is pulled no harder than a small error
_LARGEST_ACTION = 0.885  # past full throttle, but not so deep in tanh that the noise would never try lifting


class Anchor:
    """It is empty until `keep`."""

    def __init__(self) -> None:
        self._policy: dict[str, Any] = {}

    def __bool__(self) -> bool:
        return bool(self._policy)

    def keep(self, policy: dict[str, Any]) -> None:
        """A perceptron for the actor's inputs, with weights of 0 for the further ones. Any notes are filled in."""
        self._policy = {key: policy[key] for key in ("weights", "biases", "activation", "squash")}

    def loss(self, actor: nn.Module, observation: np.ndarray, std: Tensor) -> Tensor:
        """Half of the rows lose their further inputs, and count in full."""
        policy, rows, half = Policy(**self._policy), observation.copy(), (len(observation) + 1) // 2
        rows[:half] *= policy.weights[0].any(axis=0)
        wanted = np.arctanh(policy(rows).clip(-_LARGEST_ACTION, _LARGEST_ACTION))
        inputs, means = (torch.as_tensor(each, dtype=std.dtype, device=std.device) for each in (rows, wanted))
        losses = smooth_l1_loss(actor(inputs) / std, means / std, reduction="none", beta=_LINEAR_BEYOND)
        return (losses[:half].sum() + _SEEING_SHARE * losses[half:].sum()) / half

    def state_dict(self) -> dict[str, Any]:
        return self._policy

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self._policy = state
