"""Soft actor-critic (Haarnoja et al., 2018), with n-step returns and many envs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from torcs_rl.agents.base import Setting, Transition, falling_rate
from torcs_rl.agents.networks import LOG_STD_OF_A_GIVEN_POLICY, Adam, Perceptron, gaussian_log_density, tanh_log_slope
from torcs_rl.agents.replay import Batch, ReplayBuffer

LOG_STD_RANGE = (-5.0, 1.0)


@dataclass(frozen=True)
class SacSettings:
    """configs/agent/sac.yaml explains each. The defaults here are the textbook's."""

    hidden: Sequence[int] = (256, 256)
    activation: str = "relu"
    lr: float = 3e-4
    final_lr_share: float = 1.0
    gamma: float = 0.99
    tau: float = 0.005
    n_steps: int = 1
    batch_size: int = 256
    buffer_size: int = 500_000
    warmup_steps: int = 1000
    updates_per_step: int = 1
    actor_every: int = 1
    initial_alpha: float = 1.0
    target_entropy: float | None = None
    pessimism: float = 1.0
    critic_head_start: int = 2000


class Draw(NamedTuple):
    sample: Tensor  # before squashing
    noise: Tensor
    log_std: Tensor
    std_is_free: Tensor  # not held at an end of its range

    @property
    def log_density(self) -> Tensor:
        return (gaussian_log_density(self.noise, self.log_std) - tanh_log_slope(self.sample)).sum(dim=1, keepdim=True)


class Sac:
    def __init__(self, settings: SacSettings, setting: Setting) -> None:
        self.settings, self._device = settings, setting.device
        self._inputs, self._actions = inputs, actions = setting.observation_size, len(setting.initial_action)
        self._target_entropy = -actions if settings.target_entropy is None else settings.target_entropy
        self.generator = torch.Generator().manual_seed(setting.seed)

        def network(inputs: int, outputs: int) -> Perceptron:
            return Perceptron([inputs, *settings.hidden, outputs], settings.activation, self.generator, self._device)

        self.actor = network(inputs, 2 * actions)  # means, then log standard deviations
        self.actor.centre_on(setting.initial_action)
        self.critics = [network(inputs + actions, 1) for _ in range(2)]
        self.targets = [network(inputs + actions, 1) for _ in range(2)]
        for target in self.targets:  # they never go backwards, so they can spare the cache
            target.workspaces = self.critics[0].workspaces
        self._follow_critics(1.0)
        self._log_alpha = torch.tensor(math.log(settings.initial_alpha), device=self._device)
        self._optimisers = {
            "actor": Adam(self.actor.parameters),
            "alpha": Adam(self._log_alpha),
            **{f"critic{index}": Adam(critic.parameters) for index, critic in enumerate(self.critics)},
        }
        self.buffer = ReplayBuffer(setting, settings.buffer_size, settings.n_steps, settings.gamma)
        self._pairs = torch.empty(0, device=self._device)
        self._steps = self._updates = self._first_actor_update = 0

    def act(self, observation: np.ndarray) -> np.ndarray:
        draw = self._draw(torch.as_tensor(observation, dtype=torch.float32, device=self._device))
        return draw.sample.tanh().cpu().numpy()

    def observe(self, transition: Transition) -> None:
        self._steps += len(transition.reward)
        self.buffer.add(transition)

    def forget_episodes(self) -> None:
        self.buffer.drop_waiting()

    def update(self, progress: float) -> dict[str, float]:
        settings = self.settings
        if self._steps < settings.warmup_steps or not len(self.buffer):
            return {}
        rate = falling_rate(settings.lr, settings.final_lr_share, progress)
        figures = {}
        for _ in range(settings.updates_per_step):
            batch = self.buffer.sample(settings.batch_size, self.generator)
            alpha = math.exp(self._log_alpha.item())
            figures["loss/critic"] = self.critic_gradients(batch, alpha)
            for index, critic in enumerate(self.critics):
                self._optimisers[f"critic{index}"].step(critic.gradient, rate)
            self._follow_critics(settings.tau)
            self._updates += 1
            if self._updates % settings.actor_every == 0 and self._updates > self._first_actor_update:
                loss, entropy = self.actor_gradient(batch.observation, alpha)
                self._optimisers["actor"].step(self.actor.gradient, rate)
                self._optimisers["alpha"].step(entropy - self._target_entropy, rate)
                figures |= {"loss/actor": loss, "policy/alpha": alpha, "policy/entropy": entropy.item()}
        return figures

    def critic_gradients(self, batch: Batch, alpha: float) -> float:
        """Of each critic's mean squared error against the soft n-step return."""
        draw = self._draw(batch.next_observation)
        value, _ = self._value(self.targets, batch.next_observation, draw.sample.tanh())
        target = torch.addcmul(batch.reward, batch.discount, value.sub_(draw.log_density, alpha=alpha))
        inputs = self._pair(batch.observation, batch.action)
        loss = 0.0
        for critic in self.critics:
            error = critic(inputs) - target
            critic.backward(error * (2 / len(error)))
            loss += error.square().mean().item() / 2
        return loss

    def actor_gradient(self, observation: Tensor, alpha: float) -> tuple[float, Tensor]:
        """Of mean(alpha * log density - value). Returns that loss and the entropy."""
        draw = self._draw(observation)
        action = draw.sample.tanh()
        value, shares = self._value(self.critics, observation, action)
        first, second = (
            critic.input_slope(share, self._inputs) for critic, share in zip(self.critics, shares, strict=True)
        )
        along_sample = 2 * alpha * action - (first + second) * (1 - action.square())
        along_log_std = (along_sample * draw.noise * draw.log_std.exp() - alpha) * draw.std_is_free
        self.actor.backward(torch.cat([along_sample, along_log_std], dim=1) / len(action))
        entropy = -draw.log_density.mean()
        return (-alpha * entropy - value.mean()).item(), entropy

    def _draw(self, observation: Tensor) -> Draw:
        mean, wanted_log_std = self.actor(observation).split(self._actions, dim=1)
        log_std = wanted_log_std.clamp(*LOG_STD_RANGE)
        noise = torch.randn(mean.shape, generator=self.generator).to(self._device)
        return Draw(torch.addcmul(mean, noise, log_std.exp()), noise, log_std, log_std == wanted_log_std)

    def _value(self, twins: list[Perceptron], observation: Tensor, action: Tensor) -> tuple[Tensor, list[Tensor]]:
        """From the twins' mean at a pessimism of 0 to their minimum at 1; and each twin's share in it."""
        inputs = self._pair(observation, action)
        first, second = twins[0](inputs), twins[1](inputs)
        share = (second - first).sign_().mul_(0.5 * self.settings.pessimism).add_(0.5)
        return second.lerp(first, share), [share, 1 - share]

    def _pair(self, observation: Tensor, action: Tensor) -> Tensor:
        """A critic's input, good until the next call."""
        pairs = self._pairs.resize_(len(action), self._inputs + self._actions)
        pairs[:, : self._inputs], pairs[:, self._inputs :] = observation, action
        return pairs

    def _follow_critics(self, rate: float) -> None:
        for target, critic in zip(self.targets, self.critics, strict=True):
            target.parameters.lerp_(critic.parameters, rate)

    def policy(self) -> dict[str, Any]:
        return self.actor.as_policy(self._actions, squash=True)

    def networks(self) -> dict[str, Any]:
        critics = {f"sac_critic{index}": critic.parameters for index, critic in enumerate(self.critics)}
        return critics | {"sac_actor": self.actor.parameters, "sac_log_alpha": self._log_alpha}

    def start_from(self, policy: dict[str, Any], networks: dict[str, Any]) -> None:
        if self.actor.load_if_fits(networks.get("sac_actor")):
            self._log_alpha.copy_(networks["sac_log_alpha"])
        else:
            self.actor.weights[-1].zero_()
            self.actor.biases[-1].fill_(LOG_STD_OF_A_GIVEN_POLICY)
            self.actor.load_policy(policy)
        for index, critic in enumerate(self.critics):
            critic.load_if_fits(networks.get(f"sac_critic{index}"))
        self._follow_critics(1.0)
        self._first_actor_update = self.settings.critic_head_start

    def state_dict(self) -> dict[str, Any]:
        return {
            "optimisers": {name: optimiser.state_dict() for name, optimiser in self._optimisers.items()},
            "targets": [target.parameters for target in self.targets],
            "generator": self.generator.get_state(),
            "buffer": self.buffer.state_dict(),
            "counters": [self._steps, self._updates, self._first_actor_update],
        }

    def load_state_dict(self, state: dict[str, Any]) -> None:
        for name, optimiser in self._optimisers.items():
            optimiser.load_state_dict(state["optimisers"][name])
        for target, parameters in zip(self.targets, state["targets"], strict=True):
            target.parameters.copy_(parameters)
        self.generator.set_state(state["generator"])
        self.buffer.load_state_dict(state["buffer"])
        self._steps, self._updates, self._first_actor_update = state["counters"]
