"""Proximal policy optimisation (Schulman et al., 2017), with a squashed or a raw Gaussian."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from torcs_rl.agents.base import Setting, Transition, falling_rate
from torcs_rl.agents.networks import LOG_STD_OF_A_GIVEN_POLICY, Adam, Perceptron, gaussian_log_density, tanh_log_slope
from torcs_rl.agents.rollout import RewardNormaliser, Rollout


@dataclass(frozen=True)
class PpoSettings:
    """configs/agent/ppo.yaml explains each. The defaults here are the textbook's."""

    rollout_steps: int = 2048
    hidden: Sequence[int] = (64, 64)
    activation: str = "tanh"
    shared_layers: bool = False
    lr: float = 3e-4
    final_lr_share: float = 1.0
    gamma: float = 0.99
    gae_lambda: float = 0.95
    k_epochs: int = 10
    batch_size: int = 64
    clip_epsilon: float = 0.2
    value_weight: float = 0.5
    entropy_weight: float = 0.0
    max_grad_norm: float = 0.5
    squash: bool = True
    initial_log_std: float = 0.0
    log_std_min: float = -2.0
    log_std_max: float = 0.5
    reward_divisor: float = 1.0
    normalize_reward: bool = False
    critic_head_start: int = 5


class Minibatch(NamedTuple):
    """Each has the shape (batch, columns)."""

    observation: Tensor
    sample: Tensor  # before squashing or clipping
    log_density: Tensor  # when it was drawn
    advantage: Tensor
    target: Tensor


class Ppo:
    def __init__(self, settings: PpoSettings, setting: Setting) -> None:
        self.settings, self._device = settings, setting.device
        self._actions = actions = len(setting.initial_action)
        self._generator = torch.Generator().manual_seed(setting.seed)
        # The networks' outputs, side by side, are the means and then the value.
        gains = [[0.01] * actions + [1.0]] if settings.shared_layers else [[0.01] * actions, [1.0]]
        self.perceptrons = [self._orthogonal(setting.observation_size, each) for each in gains]
        self.perceptrons[0].centre_on(setting.initial_action)
        self.log_std = torch.full((actions,), float(settings.initial_log_std), device=self._device)
        self._bound_log_std()
        self._optimisers = [Adam(each.parameters) for each in self.perceptrons] + [Adam(self.log_std)]
        self.rollout = Rollout(setting, max(settings.rollout_steps // setting.num_envs, 1))
        self._normaliser = RewardNormaliser()
        self._average = setting.average
        self._minibatches = math.ceil(self.rollout.steps * setting.num_envs * setting.ranks / settings.batch_size)
        if setting.rank:  # the same networks, but noise of its own
            self._generator.manual_seed(int(np.random.SeedSequence([setting.seed, setting.rank]).generate_state(1)[0]))
        self._drawn: dict[str, np.ndarray] = {}
        self._updates_for_critic_alone = 0

    def act(self, observation: np.ndarray) -> np.ndarray:
        mean = self.perceptrons[0](self._tensor(observation))[:, : self._actions]
        noise = torch.randn(mean.shape, generator=self._generator).to(self._device)
        sample = torch.addcmul(mean, noise, self.log_std.exp())
        log_density = self._log_density(sample, noise)[:, 0]
        self._drawn = {"sample": sample.cpu().numpy(), "log_density": log_density.cpu().numpy()}
        return np.tanh(self._drawn["sample"]) if self.settings.squash else np.clip(self._drawn["sample"], -1, 1)

    def observe(self, step: Transition) -> None:
        reward = (
            self._normaliser(step.reward)
            if self.settings.normalize_reward
            else step.reward / self.settings.reward_divisor
        )
        self.rollout.add(
            observation=step.observation,
            next_observation=step.next_observation,
            reward=reward,
            terminated=step.terminated,
            ended=step.terminated | step.truncated,
            void=step.void,
            **self._drawn,
        )

    def forget_episodes(self) -> None:
        self.rollout.columns["ended"][self.rollout.filled - 1] = True

    def update(self, progress: float) -> dict[str, float]:
        if self.rollout.filled < self.rollout.steps:
            return {}
        settings = self.settings
        rows, widths = self._finish_rollout()
        rate = falling_rate(settings.lr, settings.final_lr_share, progress)
        policy_weight = 0.0 if self._updates_for_critic_alone else 1.0
        self._updates_for_critic_alone = max(self._updates_for_critic_alone - 1, 0)
        figures = []
        for _ in range(settings.k_epochs):
            order = torch.randperm(len(rows), generator=self._generator).to(self._device)
            for places in order.tensor_split(self._minibatches):  # as many on every rank
                gradients, losses = self.gradients(
                    Minibatch(*rows.index_select(0, places).split(widths, dim=1)), policy_weight
                )
                self._average(gradients)
                norm = math.hypot(*(gradient.norm().item() for gradient in gradients))
                for optimiser, gradient in zip(self._optimisers, gradients, strict=True):
                    optimiser.step(gradient.mul_(min(1.0, settings.max_grad_norm / (norm + 1e-6))), rate)
                self._bound_log_std()
                figures.append(losses)
        names = ("loss/actor", "loss/critic", "policy/entropy", "policy/clipped_share")
        means = dict(zip(names, torch.stack(figures).mean(dim=0).tolist(), strict=True))
        return means | {"policy/std": self.log_std.exp().mean().item()}

    def gradients(self, batch: Minibatch, policy_weight: float = 1.0) -> tuple[list[Tensor], Tensor]:
        """Of the clipped surrogate, plus weighted value error, less the Gaussian's weighted entropy.

        Returns one for each network and one for `log_std`, and the figures to log.
        """
        settings, count = self.settings, max(len(batch.sample), 1)  # void steps can leave a minibatch empty
        mean, value = self._outputs(batch.observation).split([self._actions, 1], dim=1)
        precision = self.log_std.neg().exp_()
        noise = (batch.sample - mean) * precision
        log_density = self._log_density(batch.sample, noise)
        ratio = (log_density - batch.log_density).clamp_(max=20).exp_()
        plain = ratio * batch.advantage
        surrogate = torch.minimum(
            plain, ratio.clamp(1 - settings.clip_epsilon, 1 + settings.clip_epsilon) * batch.advantage
        )
        clipped = surrogate < plain
        error = value - batch.target

        along_log_density = plain.masked_fill(clipped, 0) * (-policy_weight / count)
        slopes = torch.cat([along_log_density * noise * precision, error * (2 * settings.value_weight / count)], dim=1)
        for network, slope in zip(
            self.perceptrons, slopes.split([len(each.biases[-1]) for each in self.perceptrons], dim=1), strict=True
        ):
            network.backward(slope.contiguous())
        along_log_std = (along_log_density * (noise.square() - 1)).sum(dim=0) - policy_weight * settings.entropy_weight
        figures = torch.cat([-surrogate, error.square(), -log_density, clipped], dim=1).sum(dim=0) / count
        return [*(each.gradient for each in self.perceptrons), along_log_std], figures

    def values(self, observation: np.ndarray) -> np.ndarray:
        parts = self._tensor(observation.reshape(-1, observation.shape[-1])).split(512)  # to stay in the cache
        return (
            torch.cat([self.perceptrons[-1](part)[:, -1] for part in parts])
            .cpu()
            .numpy()
            .reshape(observation.shape[:-1])
        )

    def _finish_rollout(self) -> tuple[Tensor, list[int]]:
        """A row for each step, in the columns of `Minibatch`, and the widths of those."""
        columns = self.rollout.columns
        values, next_values = self.values(columns["observation"]), self.values(columns["next_observation"])
        advantages = self.rollout.advantages(values, next_values, self.settings.gamma, self.settings.gae_lambda)
        standardised = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
        parts = [columns["observation"], columns["sample"], columns["log_density"], standardised, values + advantages]
        parts = [part.reshape(*values.shape, -1) for part in parts]
        self.rollout.filled = 0
        return self._tensor(np.concatenate(parts, axis=2)[~columns["void"]]), [part.shape[2] for part in parts]

    def _outputs(self, observation: Tensor) -> Tensor:
        return torch.cat([network(observation) for network in self.perceptrons], dim=1)

    def _log_density(self, sample: Tensor, noise: Tensor) -> Tensor:
        density = gaussian_log_density(noise, self.log_std)
        return (density - tanh_log_slope(sample) if self.settings.squash else density).sum(dim=1, keepdim=True)

    def _bound_log_std(self) -> None:
        if self.settings.squash:
            self.log_std.clamp_(self.settings.log_std_min, self.settings.log_std_max)

    def _orthogonal(self, inputs: int, output_gains: list[float]) -> Perceptron:
        sizes = [inputs, *self.settings.hidden, len(output_gains)]
        network = Perceptron(sizes, self.settings.activation, self._generator, self._device)
        gains = [torch.tensor(math.sqrt(2))] * len(self.settings.hidden) + [torch.tensor(output_gains)[:, None]]
        for weight, bias, gain in zip(network.weights, network.biases, gains, strict=True):
            weight.copy_(torch.nn.init.orthogonal_(torch.empty(weight.shape), generator=self._generator) * gain)
            bias.zero_()
        return network

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.as_tensor(array, dtype=torch.float32, device=self._device)

    def policy(self) -> dict[str, Any]:
        return self.perceptrons[0].as_policy(self._actions, self.settings.squash)

    def networks(self) -> dict[str, Any]:
        return {"ppo_critic": self.perceptrons[-1].parameters, "ppo_log_std": self.log_std}

    def start_from(self, policy: dict[str, Any], networks: dict[str, Any]) -> None:
        self.perceptrons[-1].load_if_fits(networks.get("ppo_critic"))
        self.perceptrons[0].load_policy(policy)
        self.log_std[:] = networks.get("ppo_log_std", LOG_STD_OF_A_GIVEN_POLICY)
        self._bound_log_std()
        self._updates_for_critic_alone = self.settings.critic_head_start

    def state_dict(self) -> dict[str, Any]:
        return {
            "optimisers": [optimiser.state_dict() for optimiser in self._optimisers],
            "generator": self._generator.get_state(),
            "rollout": self.rollout.state_dict(),
            "reward_sums": self._normaliser.sums,
            "updates_for_critic_alone": self._updates_for_critic_alone,
        }

    def load_state_dict(self, state: dict[str, Any]) -> None:
        for optimiser, saved in zip(self._optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        self._generator.set_state(state["generator"])
        self.rollout.load_state_dict(state["rollout"])
        self._normaliser.sums[:] = state["reward_sums"]
        self._updates_for_critic_alone = state["updates_for_critic_alone"]
