"""Stable-Baselines3 can train on our vector env, and its models can become our checkpoints."""

import os
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from torch import nn

from torcs_rl.builders.make import make_vector_env
from torcs_rl.envs.infos import row_of
from torcs_rl.envs.vector import TorcsVectorEnv
from torcs_rl.foreign import save
from torcs_rl.utils.extras import require

if not TYPE_CHECKING:
    require("sb3", "torcs_rl.sb3")

from stable_baselines3.common.base_class import BaseAlgorithm
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.policies import ActorCriticPolicy
from stable_baselines3.common.vec_env import VecEnv
from stable_baselines3.dqn.policies import DQNPolicy
from stable_baselines3.sac.policies import SACPolicy
from stable_baselines3.td3.policies import TD3Policy

__all__ = ["make_vec_env", "save_policy"]


def make_vec_env(num_envs: int = 1, **keys: Any) -> "TorcsVecEnv":
    """Gives our vector env as a `VecEnv` of Stable-Baselines3. It takes the keywords of `gymnasium.make_vec`."""
    if "n_envs" in keys:  # Stable-Baselines3's own name for it
        num_envs = keys.pop("n_envs")
    if "autoreset_mode" in keys or keys.get("render_mode") == "human":
        raise ValueError('Stable-Baselines3 has one autoreset_mode, and shows a window by render("human").')
    return TorcsVecEnv(make_vector_env(num_envs, **keys))


def save_policy(model: BaseAlgorithm, path: str | os.PathLike, env: Any = None) -> None:
    """Writes a PPO, A2C, SAC, TD3, DDPG or DQN as a file that `checkpoint=` takes, with its env's wrappers in it."""
    env = model.get_env() if env is None else env
    if env is None:
        raise ValueError(
            "This model has no env, which says what its inputs mean. Load it with env=, made as for training, "
            "and with any VecNormalize restored by VecNormalize.load."
        )
    actor = _actor_of(model.policy)
    has_camera = isinstance(model.observation_space, gymnasium.spaces.Dict)
    save.save_policy(nn.Sequential(_AsSb3Sees(), actor) if has_camera else actor, env, path)


def _actor_of(policy: Any) -> nn.Module:
    """Without its noise."""
    if isinstance(policy, DQNPolicy):
        return nn.Sequential(policy.q_net.features_extractor, policy.q_net.q_net)
    if isinstance(policy, SACPolicy):
        return nn.Sequential(policy.actor.features_extractor, policy.actor.latent_pi, policy.actor.mu, nn.Tanh())
    if isinstance(policy, TD3Policy):
        return nn.Sequential(policy.actor.features_extractor, policy.actor.mu)
    if isinstance(policy, ActorCriticPolicy) and not hasattr(policy, "lstm_actor"):
        layers = [policy.pi_features_extractor, _ActorsHalf(policy.mlp_extractor), policy.action_net]
        return nn.Sequential(*layers, *[nn.Tanh()] * policy.squash_output)
    raise ValueError(
        f"sb3.save_policy knows the policies of PPO, A2C, SAC, TD3, DDPG and DQN, not {type(policy).__name__}. "
        "Give its actor to torcs_rl.save_policy."
    )


class _AsSb3Sees(nn.Module):
    def forward(self, observation: dict[str, Any]) -> dict[str, Any]:
        return observation | {"image": observation["image"].permute(0, 3, 1, 2) / 255}


class _ActorsHalf(nn.Module):
    def __init__(self, extractor: Any) -> None:
        super().__init__()
        self.extractor = extractor

    def forward(self, features: Any) -> Any:
        return self.extractor.forward_actor(features)


class TorcsVecEnv(VecEnv):
    """The `info` of a car whose episode has ended has our summary of it, and `episode` as a `Monitor` would add it."""

    def __init__(self, env: TorcsVectorEnv) -> None:
        self.env, self._made_at = env, time.time()
        super().__init__(env.num_envs, env.single_observation_space, env.single_action_space)
        self.metadata["render_fps"] = env.metadata["render_fps"]

    def reset(self) -> np.ndarray:
        if any(options != self._options[0] for options in self._options):
            raise ValueError("All cars take the same options. An option's value may be an array with one for each.")
        observation = self.env.reset(seed=self._seeds[0], options=self._options[0])[0]
        self._reset_seeds()
        self._reset_options()
        return observation

    def step_async(self, actions: np.ndarray) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[np.ndarray, np.ndarray, np.ndarray, list[dict]]:
        observation, reward, terminated, truncated, info = self.env.step(self._actions)
        infos: list[dict] = [{} for _ in reward]
        for car in np.flatnonzero(terminated | truncated).tolist():
            summary = row_of(info["final_info"], car)
            infos[car] = summary | {
                "terminal_observation": info["final_obs"][car],
                "TimeLimit.truncated": bool(truncated[car]),
                "episode": {"r": summary["return"], "l": summary["decisions"], "t": time.time() - self._made_at},
            }
        return observation, reward.astype(np.float32), terminated | truncated, infos

    def close(self) -> None:
        self.env.close()

    def get_images(self) -> Sequence[np.ndarray | None]:
        return self.env.render() or [None] * self.num_envs

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.env, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self._of_all(indices), attr_name, value)

    def env_method(self, method_name: str, *arguments: Any, indices: Any = None, **keywords: Any) -> list[Any]:
        return [getattr(self._of_all(indices), method_name)(*arguments, **keywords)] * self.num_envs

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]

    def _of_all(self, indices: Any) -> TorcsVectorEnv:
        if len(list(self._get_indices(indices))) < self.num_envs:
            raise ValueError("The cars share one env, so this applies to all of them or to none.")
        return self.env
