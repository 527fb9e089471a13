"""Gives a trained policy further inputs, so that `init=` can start a run that sees more."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import torch

from torcs_rl.config.reader import read
from torcs_rl.config.schema import Trained
from torcs_rl.driver.policy import Policy
from torcs_rl.driver.policy_data import read_policy


def with_further_inputs(checkpoint: dict[str, Any], config: Trained, inputs: int) -> dict[str, Any]:
    """If the run's features begin with the checkpoint's, the new ones get weights of 0, and change nothing at first.

    Any other checkpoint comes back as it is.
    """
    theirs, policy = read(Trained, checkpoint["config"]).observation, read_policy(checkpoint["policy"])
    old, new = (
        [item for item in each.features.items() if item[1] is not None] for each in (theirs, config.observation)
    )
    is_longer = len(new) > len(old) and new[: len(old)] == old and theirs.history == config.observation.history == 1
    if not is_longer or not isinstance(policy, Policy) or config.observation.camera:
        return checkpoint
    own, hidden = policy.sizes[0], [len(bias) for bias in policy.biases[:-1]]
    first, *others = policy.weights
    return checkpoint | {
        "config": checkpoint["config"] | {"observation": checkpoint["config"]["observation"] | {"features": dict(new)}},
        "policy": checkpoint["policy"] | {"weights": [_widened(first, own, inputs), *others]},
        "networks": {
            name: _wider_critic(vector, hidden, own, inputs) if "critic" in name else vector
            for name, vector in checkpoint.get("networks", {}).items()
        },
    }


def _widened(weights: np.ndarray, old: int, new: int) -> np.ndarray:
    """A critic's own inputs, such as the action, stay last."""
    return np.insert(weights, [old] * (new - old), 0, axis=1)


def _wider_critic(vector: Any, hidden: Sequence[int], old: int, new: int) -> torch.Tensor:
    """A `Perceptron`'s vector begins with its first layer's weights."""
    values = np.asarray(vector)
    first = len(values) - hidden[0] - sum((inputs + 1) * outputs for inputs, outputs in pairwise([*hidden, 1]))
    if first % hidden[0] or first < old * hidden[0]:  # of another shape, so it will not be loaded
        return vector
    weights = _widened(values[:first].reshape(hidden[0], -1), old, new)
    return torch.from_numpy(np.concatenate([weights.ravel(), values[first:]]))
