"""Stable-Baselines3 on our vector env, with our settings wherever it has them."""

from collections.abc import Callable

import torch
from stable_baselines3 import PPO, SAC

from torcs_rl.config.config_files import Config
from torcs_rl.driver.policy import Policy
from torcs_rl.envs.vector import TorcsVectorEnv
from torcs_rl.sb3 import TorcsVecEnv


def build_peer(config: Config, env: TorcsVectorEnv, rate: Callable[[float], float]) -> SAC | PPO:
    agent = config["agent"]
    shared = {key: agent[key] for key in ("gamma", "batch_size")} | {"learning_rate": rate, "seed": config["seed"]}
    network = {"net_arch": agent["hidden"], "activation_fn": torch.nn.ReLU}
    if agent["name"] == "sac":
        own = {key: agent[key] for key in ("tau", "n_steps", "buffer_size", "target_entropy")}
        own |= {"learning_starts": agent["warmup_steps"], "ent_coef": f"auto_{agent['initial_alpha']}"}
        model = SAC("MlpPolicy", TorcsVecEnv(env), policy_kwargs=network, device="cpu", **shared, **own)
    else:
        own = {key: agent[key] for key in ("gae_lambda", "max_grad_norm")}
        own |= {"n_steps": config["rollout_steps"] // env.num_envs, "n_epochs": agent["k_epochs"]}
        network["log_std_init"] = agent["initial_log_std"]
        model = PPO("MlpPolicy", TorcsVecEnv(env), policy_kwargs=network, device="cpu", **shared, **own)
    _layers(model)[-1].bias.data[:] = torch.tensor(config["action"]["initial"])
    return model


def policy_of(model: SAC | PPO) -> Policy:
    weights, biases = ([getattr(each, part).detach().numpy() for each in _layers(model)] for part in ("weight", "bias"))
    return Policy(weights, biases, "relu", squash=isinstance(model, SAC))


def _layers(model: SAC | PPO) -> list[torch.nn.Linear]:
    if isinstance(model, SAC):
        return [*model.actor.latent_pi[::2], model.actor.mu]
    return [*model.policy.mlp_extractor.policy_net[::2], model.policy.action_net]
