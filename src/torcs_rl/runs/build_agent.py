"""Builds the agent of a training run, ours or the user's own."""

import dataclasses
import inspect
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import nn

from torcs_rl.agents.base import Agent, RunInfo
from torcs_rl.agents.dagger import Dagger
from torcs_rl.agents.networks import Gru, memory_size, perceptron
from torcs_rl.agents.ppo import Ppo
from torcs_rl.agents.sac import Sac
from torcs_rl.agents.settings import AgentSettings
from torcs_rl.config import registries
from torcs_rl.config.compose import compose
from torcs_rl.config.reader import keys_of, plain, read
from torcs_rl.config.schema import TrainConfig, Trained
from torcs_rl.driver.policy import Policy
from torcs_rl.driver.policy_data import read_policy
from torcs_rl.training.interfaces import TrainingEnv
from torcs_rl.training.process_group import ProcessGroup
from torcs_rl.utils.extras import require
from torcs_rl.utils.torch_setup import how_to_get_cuda

_VERBS = [name for name in vars(Agent) if not name.startswith("_")]

for _name, _agent in {"sac": Sac, "ppo": Ppo, "dagger": Dagger}.items():
    registries.agent.functions.setdefault(_name, _agent)
registries.network.functions.setdefault("perceptron", perceptron)
registries.network.functions.setdefault("gru", Gru)


def agent_class(config: TrainConfig) -> Any:
    kind = registries.agent.functions[config.agent.name]
    if missing := [verb for verb in _VERBS if not hasattr(kind, verb)]:
        raise ValueError(
            f"The agent {config.agent.name} lacks {', '.join(missing)}. "
            "Subclass torcs_rl.agents.learner.Learner, and write act, observe, update and policy."
        )
    if config.action.grid and not config.env_id and not getattr(kind, "chooses", False):
        raise ValueError(
            f"The agent {config.agent.name} takes no discrete actions. Use agent=ppo, or your own with chooses = True."
        )
    return kind


def build_agent(config: TrainConfig, env: TrainingEnv, group: ProcessGroup) -> Agent:
    torch.set_num_threads(config.threads)
    try:
        torch.zeros(1, device=config.device).cpu()
    except (RuntimeError, AssertionError, TypeError, ImportError) as error:
        advice = how_to_get_cuda(torch.__version__) if config.device.startswith("cuda") else ""
        raise ValueError(f"device={config.device} is not usable here. Try device=cpu. {advice}".strip()) from error
    if config.observation.camera and not config.env_id:
        require("camera", "Training from pictures")
    torch.manual_seed(config.seed)  # the user's code may draw from the global generators
    np.random.seed(config.seed)
    settings: Any = config.agent
    if (config.init or config.demonstrations) and hasattr(settings, "lr"):
        settings = dataclasses.replace(settings, lr=settings.lr * config.init_lr_share)
    if config.is_on_policy:
        settings = dataclasses.replace(settings, rollout_steps=config.rollout_steps)
    spaces = env.observation_size, env.initial_action, env.num_envs
    network = _network_maker(settings, env.extras.get("picture_shape"))
    return agent_class(config)(
        settings,
        RunInfo(*spaces, config.seed, config.device, group.rank, group.size, group.average, network, **env.extras),
    )


def _network_maker(settings: AgentSettings, picture_shape: Any) -> Callable[[int, int], nn.Module] | None:
    """`agent.hidden`, `agent.activation` and `picture_shape` go to a network that has keywords of those names."""
    maker = registries.network.functions.get(settings.network)
    takes = inspect.signature(maker).parameters if maker else {}
    shared = {
        key: getattr(settings, key) for key in ("hidden", "activation") if key in takes and hasattr(settings, key)
    }
    shared |= {"picture_shape": picture_shape} if picture_shape and "picture_shape" in takes else {}
    keywords = shared | dict(settings.network_settings)
    keywords = registries.network.settled(settings.network, keywords, "agent.network_settings")
    make = partial(registries.network.functions[settings.network], **keywords)
    if maker is perceptron and not settings.network_settings:
        return None

    def checked(inputs: int, outputs: int) -> nn.Module:
        network = make(inputs, outputs)
        if not isinstance(network, nn.Module):
            raise ValueError(f"The network {settings.network} must be a torch.nn.Module, not {type(network).__name__}.")
        memory = [torch.zeros(2, memory_size(network))] if memory_size(network) else []
        with torch.no_grad():
            result = network.eval()(torch.zeros(2, inputs), *memory)
        shapes = [tuple(getattr(each, "shape", ())) for each in (result if isinstance(result, tuple) else [result])]
        if shapes != (wanted := [(2, outputs), *(tuple(each.shape) for each in memory)]):
            raise ValueError(f"For a batch of 2, the network {settings.network} must give {wanted}, not {shapes}.")
        return network.train()

    return checked


def seeing_like(config: TrainConfig, checkpoint: dict[str, Any]) -> TrainConfig:
    """With the observation of `init=`, unless the run has chosen one."""
    is_chosen = any(each.lstrip("+~").startswith(("observation", "experiment=")) for each in config.overrides)
    if is_chosen or plain(config.observation) != compose("train")["observation"]:
        return config
    trained = read(Trained, checkpoint["config"])
    camera = dataclasses.replace(config.camera, size=trained.camera.size)
    return dataclasses.replace(config, observation=trained.observation, camera=camera)


def shaped_like(config: TrainConfig, env: TrainingEnv, checkpoint: dict[str, Any]) -> TrainConfig:
    """With the network of `init=`, provided that inputs and outputs mean the same."""
    trained, policy = read(Trained, checkpoint["config"]), read_policy(checkpoint["policy"])
    sizes, wanted = policy.sizes, (env.observation_size, len(env.initial_action))
    if sizes != wanted:
        raise ValueError(
            f"init= has {sizes[0]} inputs and {sizes[1]} outputs, but this run has {wanted[0]} and {wanted[1]}."
        )

    def meaning(of: Trained) -> dict[str, Any]:
        features = [item for item in of.observation.features.items() if item[1] is not None]
        return {
            "inputs": (of.observation.ray_angles, features, of.picture_size),
            "outputs": (of.action.mapping, of.action.settings, of.action.shifts, of.action.grid),
        }

    if trained.env_id != config.env_id:
        raise ValueError(f"init= was trained with env_id={trained.env_id}, not {config.env_id}.")
    for part, value in meaning(config).items():
        if value != meaning(trained)[part]:
            raise ValueError(
                f"The {part} of init= differ from this run's. Use the observation and action that it was trained with."
            )
    theirs = checkpoint["config"]["agent"] if checkpoint.get("networks") else {}
    network = theirs.get("network", "perceptron")
    if config.agent.network == "perceptron" and isinstance(policy, Policy) and policy.activation in ("relu", "tanh"):
        layers = {"hidden": [len(bias) for bias in policy.biases[:-1]], "activation": policy.activation}
    elif theirs and config.agent.network.lower() == network.lower():
        layers = {key: theirs[key] for key in ("hidden", "activation", "network_settings") if key in theirs}
    elif theirs:
        raise ValueError(f"init= has agent.network={network}, not {config.agent.network}. Give that here too.")
    else:
        raise ValueError(
            "A policy from save_policy can start a run only as a relu or tanh perceptron, with no wrappers."
        )
    keys = keys_of(type(config.agent))
    own = {key: read(keys[key], value, f"agent.{key} of init=") for key, value in layers.items() if key in keys}
    return dataclasses.replace(config, agent=dataclasses.replace(config.agent, **own))
