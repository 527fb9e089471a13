"""This is the base of every agent. It does all but the learning."""

from typing import Any, ClassVar

import numpy as np
import torch
from torch import Tensor, nn

from torcs_rl.agents.base import RunInfo
from torcs_rl.agents.clone_hold import CloneHold
from torcs_rl.agents.convolutions import ConvNet
from torcs_rl.agents.networks import Perceptron, as_vector, load_if_fits, memory_size
from torcs_rl.agents.replay import ReplayBuffer
from torcs_rl.agents.saving import Saver
from torcs_rl.agents.settings import AgentSettings

__all__ = ["Learner"]


class Learner:
    """A subclass writes `act`, `observe`, `update` and `policy` of `Agent`.

    Its attributes go into checkpoints: modules, optimisers, buffers, tensors, generators, numbers and your own objects.
    """

    Settings: ClassVar[type[AgentSettings]] = AgentSettings
    #: It averages its gradients with `run_info.average`, so that torchrun can spread it.
    shares_gradients: ClassVar[bool] = False
    #: It carries a recurrent network's memory from step to step.
    carries_memory: ClassVar[bool] = False
    #: It takes `action=discrete`: see `RunInfo.choices`.
    chooses: ClassVar[bool] = False
    _saved_as: ClassVar[dict[str, str]] = {}  # attributes that have another name in checkpoints

    def __init__(self, settings: Any, run_info: RunInfo) -> None:
        self.settings, self.run_info = settings, run_info
        self.generator = torch.Generator().manual_seed(run_info.seed)

    @property
    def overlaps(self) -> bool:
        """It may `update` between `act` and `observe`, while the envs step."""
        return getattr(self.settings, "overlap", False)

    def for_soap(self, *networks: nn.Module) -> tuple[nn.Module, ...]:
        """Gives an `Optimiser`'s `soap`, by `agent.optimiser`."""
        return networks if getattr(self.settings, "optimiser", None) == "soap" else ()

    def network(self, inputs: int, outputs: int) -> nn.Module:
        """Makes an `agent.network`. If the inputs begin with a picture, our perceptron gets convolutions."""
        if self.run_info.network is None:
            shape, others = self.run_info.picture_shape, inputs - self.run_info.picture_columns
            if not shape or others < 0:
                return self.perceptron(inputs, outputs)
            return ConvNet(shape, lambda seen: self.perceptron(seen + others, outputs)).to(self.run_info.device)
        network = self.run_info.network(inputs, outputs).to(self.run_info.device)
        if memory_size(network) and not self.carries_memory:
            raise ValueError(f"agent.network={self.settings.network} is recurrent, which needs agent=ppo.")
        return network

    @property
    def unseen_by_critics(self) -> int:
        """A critic with features of its own skips so many first columns, since a picture is slow."""
        return self.run_info.picture_columns if self.run_info.critic_size else 0

    def critic_network(self, inputs: int, outputs: int) -> nn.Module:
        """Makes a network for those inputs, less the `unseen_by_critics`."""
        unseen = self.unseen_by_critics
        return self.perceptron(inputs - unseen, outputs) if unseen else self.network(inputs, outputs)

    def perceptron(self, inputs: int, outputs: int) -> Perceptron:
        hidden, activation = getattr(self.settings, "hidden", (128, 128)), getattr(self.settings, "activation", "relu")
        return Perceptron([inputs, *hidden, outputs], activation, self.generator, self.run_info.device)

    def tensor(self, array: np.ndarray) -> Tensor:
        return torch.as_tensor(array, dtype=torch.float32, device=self.run_info.device)

    def noise(self, like: Tensor) -> Tensor:
        """Draws standard normal numbers."""
        return torch.randn(like.shape, generator=self.generator).to(like.device)

    def forget_episodes(self) -> None:
        for value in vars(self).values():
            if isinstance(value, ReplayBuffer):
                value.drop_waiting()

    def forget_steps(self) -> int:
        """A branch calls this if its task has changed. It empties each `ReplayBuffer`, and counts the steps lost."""
        for held in (each for each in vars(self).values() if isinstance(each, CloneHold)):
            held.keep(np.zeros(0), np.zeros(0))
        buffers = [each for each in vars(self).values() if isinstance(each, ReplayBuffer)]
        count = sum(map(len, buffers))
        for buffer in buffers:
            buffer.clear()
        return count

    def networks(self) -> dict[str, Any]:
        return {name: as_vector(value) for name, value in vars(self).items() if isinstance(value, nn.Module)}

    def start_from(self, policy: dict[str, Any], networks: dict[str, Any]) -> None:
        for name, value in vars(self).items():
            if isinstance(value, nn.Module) and not load_if_fits(value, networks.get(name)):
                raise ValueError(f"init= has no {name} like this agent's. Give the agent and network of its run.")

    def state_dict(self) -> dict[str, Any]:
        return Saver(self).saved({self._saved_as.get(name, name): value for name, value in vars(self).items()}, "")

    def load_state_dict(self, state: dict[str, Any]) -> None:
        names = {key: name for name, key in self._saved_as.items()}
        Saver(self).restored(vars(self), {names.get(key, key): value for key, value in state.items()})
