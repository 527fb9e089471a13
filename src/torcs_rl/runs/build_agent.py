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
from torcs_rl.config.schema import TrainConfig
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


def build_agent(config: TrainConfig, env: TrainingEnv, group: ProcessGroup, cores: int = 1) -> Agent:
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
        RunInfo(
            *spaces,
            config.seed,
            config.device,
            group.rank,
            group.size,
            group.average,
            network,
            cores=cores,
            **env.extras,
        ),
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
