"""Gives a run the policies of `init=` and `anchor=`. The run may see more than they did."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import torch

from torcs_rl.agents.base import Agent
from torcs_rl.agents.ppo import Ppo
from torcs_rl.config.reader import read
from torcs_rl.config.schema import Trained
from torcs_rl.driver.policy import Policy
from torcs_rl.driver.policy_data import read_policy
from torcs_rl.envs.critic_view import CriticSettings
from torcs_rl.training.interfaces import TrainingEnv


def start_from_policy(agent: Agent, init: dict[str, Any], config: Trained, env: TrainingEnv) -> None:
    init = _fitted(init, "init", config, env)
    networks, policy = init.get("networks", {}), read_policy(init["policy"])
    if isinstance(policy, Policy) and read(CriticSettings, init["config"]["critic"]) == CriticSettings():
        networks = _with_wider_critics(networks, policy, env.observation_size + env.extras.get("critic_size", 0))
    agent.start_from(init["policy"], networks)


def anchor_to_policy(agent: Ppo, anchor: dict[str, Any], config: Trained, env: TrainingEnv) -> None:
    if not isinstance(read_policy(anchor["policy"]), Policy):
        raise ValueError("The policy of anchor= must be a perceptron, with no wrappers.")
    agent.anchor_to(_fitted(anchor, "anchor", config, env)["policy"])


def _fitted(checkpoint: dict[str, Any], key: str, config: Trained, env: TrainingEnv) -> dict[str, Any]:
    """With this run's inputs, provided that its own inputs and outputs mean the same."""
    checkpoint = _with_further_inputs(checkpoint, config, env.observation_size)
    trained, sizes = read(Trained, checkpoint["config"]), read_policy(checkpoint["policy"]).sizes
    if sizes != (wanted := (env.observation_size, len(env.initial_action))):
        raise ValueError(
            f"{key}= has {sizes[0]} inputs and {sizes[1]} outputs, but this run has {wanted[0]} and {wanted[1]}."
        )
    if trained.env_id != config.env_id:
        raise ValueError(f"{key}= was trained with env_id={trained.env_id}, not {config.env_id}.")
    for part, value in _meaning(config).items():
        if value != _meaning(trained)[part]:
            raise ValueError(
                f"The {part} of {key}= differ from this run's. Use the observation and action that it was trained with."
            )
    return checkpoint


def _meaning(of: Trained) -> dict[str, Any]:
    features = [item for item in of.observation.features.items() if item[1] is not None]
    return {
        "inputs": (of.observation.ray_angles, features, of.picture_size),
        "outputs": (of.action.mapping, of.action.settings, of.action.shifts, of.action.grid),
    }


def _with_further_inputs(checkpoint: dict[str, Any], config: Trained, inputs: int) -> dict[str, Any]:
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
    first, *others = policy.weights
    return checkpoint | {
        "config": checkpoint["config"] | {"observation": checkpoint["config"]["observation"] | {"features": dict(new)}},
        "policy": checkpoint["policy"] | {"weights": [_widened(first, policy.sizes[0], inputs), *others]},
        "networks": _with_wider_critics(checkpoint.get("networks", {}), policy, inputs),
    }


def _with_wider_critics(networks: dict[str, Any], policy: Policy, inputs: int) -> dict[str, Any]:
    own, hidden = policy.sizes[0], [len(bias) for bias in policy.biases[:-1]]
    return {
        name: _wider_critic(vector, hidden, own, inputs) if "critic" in name and hidden else vector
        for name, vector in networks.items()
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
