"""This is soft actor-critic (Haarnoja et al., 2018), with n-step returns and many envs."""

import math
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from torcs_rl.agents.base import RunInfo, Transition, falling_rate
from torcs_rl.agents.clone_hold import CloneHold
from torcs_rl.agents.learner import Learner
from torcs_rl.agents.networks import (
    LOG_STD_OF_A_GIVEN_POLICY,
    Perceptron,
    as_policy,
    as_vector,
    centre_on,
    follow,
    frozen,
    gaussian_log_density,
    load_if_fits,
    tanh_log_slope,
    value_loss,
)
from torcs_rl.agents.optimiser import Optimiser
from torcs_rl.agents.replay import Batch, ReplayBuffer
from torcs_rl.agents.settings import SacSettings

__all__ = ["Sac"]

LOG_STD_RANGE = (-5.0, 1.0)
_HELD_STEPS, _HELD_NUMBERS = 50_000, 10_000_000  # at most. The second limit is for pictures


class Draw(NamedTuple):
    """A sample of the squashed Gaussian."""

    sample: Tensor  # before squashing
    noise: Tensor
    log_std: Tensor

    @property
    def action(self) -> Tensor:
        return self.sample.tanh()

    @property
    def log_density(self) -> Tensor:
        return (gaussian_log_density(self.noise, self.log_std) - tanh_log_slope(self.sample)).sum(dim=1, keepdim=True)


class Sac(Learner):
    """Override a loss to change it."""

    Settings = SacSettings
    settings: SacSettings

    def __init__(self, settings: SacSettings, run_info: RunInfo) -> None:
        super().__init__(settings, run_info)
        inputs, actions = run_info.observation_size, run_info.action_size
        self.actor = self.network(inputs, 2 * actions)  # means, then log standard deviations
        centre_on(self.actor, run_info.initial_action)
        seen = inputs + run_info.critic_size  # the columns of a stored observation
        self.critics = nn.ModuleList(self.critic_network(seen + actions, 1) for _ in range(2))
        self.targets = nn.ModuleList(self.critic_network(seen + actions, 1) for _ in range(2))
        follow(self.targets, self.critics, 1.0)
        self.log_alpha = nn.Parameter(torch.tensor(math.log(settings.initial_alpha), device=run_info.device))
        self.critic_optimiser = Optimiser(self.critics.parameters(), soap=self.for_soap(self.critics))
        self.actor_optimiser = Optimiser([*self.actor.parameters(), self.log_alpha], soap=self.for_soap(self.actor))
        stored = replace(run_info, observation_size=seen)
        self.buffer = ReplayBuffer(stored, settings.buffer_size, settings.n_steps, settings.gamma)
        self.steps = self.updates = self.first_actor_update = 0
        self.hold = CloneHold()

    def critic_loss(self, batch: Batch, alpha: float) -> Tensor:
        """Gives each twin's error against the soft n-step return."""
        with torch.no_grad():
            following = self.draw(batch.next_observation)
            value = self.value(self.targets, batch.next_observation, following.action)
            target = batch.reward + batch.discount * (value - alpha * following.log_density)
        pair = torch.cat([batch.observation[:, self.unseen_by_critics :], batch.action], dim=1)
        first, second = (value_loss(critic(pair), target, self.settings.huber_share) for critic in self.critics)
        return first + second

    def actor_loss(self, observation: Tensor, alpha: float) -> tuple[Tensor, Tensor]:
        """Gives minus the soft value of the actor's own actions, and its entropy."""
        draw = self.draw(observation)
        entropy = -draw.log_density.mean()
        return -(self.value(self.critics, observation, draw.action).mean() + alpha * entropy), entropy.detach()

    def alpha_loss(self, entropy: Tensor) -> Tensor:
        """It raises α while the entropy is under its target."""
        target = self.settings.target_entropy
        return self.log_alpha * (entropy - (-self.run_info.action_size if target is None else target))

    def draw(self, observation: Tensor) -> Draw:
        own = observation[:, : self.run_info.observation_size] if self.run_info.critic_size else observation
        mean, log_std = self.actor(own).chunk(2, dim=1)
        log_std, noise = log_std.clamp(*LOG_STD_RANGE), self.noise(mean)
        return Draw(torch.addcmul(mean, noise, log_std.exp()), noise, log_std)

    def value(self, twins: nn.ModuleList, observation: Tensor, action: Tensor) -> Tensor:
        """Gives the twins' mean at a pessimism of 0, and their minimum at 1."""
        pair = torch.cat([observation[:, self.unseen_by_critics :], action], dim=1)
        first, second = (twin(pair) for twin in twins)
        return (first + second - self.settings.pessimism * (first - second).abs()) / 2

    @torch.no_grad()
    def act(self, observation: np.ndarray) -> np.ndarray:
        return self.draw(self.tensor(observation)).action.cpu().numpy()

    def observe(self, transition: Transition) -> None:
        self.steps += len(transition.reward)
        self.buffer.add(transition.for_the_critic())

    def forget_steps(self) -> int:
        self.steps = 0  # it warms up again
        return super().forget_steps()

    def update(self, progress: float) -> dict[str, float]:
        settings = self.settings
        if self.steps < settings.warmup_steps or not len(self.buffer):
            return {}
        rate = falling_rate(settings.lr, settings.final_lr_share, progress)
        figures = {"policy/learning_rate": rate}
        for _ in range(settings.updates_per_step):
            batch, alpha = self.buffer.sample(settings.batch_size, self.generator), math.exp(self.log_alpha.item())
            figures["loss/critic"] = self.critic_optimiser.minimise(self.critic_loss(batch, alpha), rate) / 2
            follow(self.targets, self.critics, settings.tau)
            self.updates += 1
            if self.updates % settings.actor_every == 0 and self.updates > self.first_actor_update:
                if self.hold.is_wanted:
                    self._hold_as_it_is()
                with frozen(self.critic_optimiser.parameters):
                    loss, entropy = self.actor_loss(batch.observation, alpha)
                    total = loss + self.alpha_loss(entropy)
                    if self.hold:  # in proportion to the returns, so that the reward's scale does not matter
                        error = self.hold.loss(self.actor, True, self.generator)
                        figures["policy/hold"] = self.hold.share
                        total = total + settings.clone_weight * loss.detach().abs() * error
                    self.actor_optimiser.minimise(total, rate)
                figures |= {"loss/actor": loss.item(), "policy/alpha": alpha, "policy/entropy": entropy.item()}
        return figures

    @torch.no_grad()
    def _hold_as_it_is(self) -> None:
        """New critics have seen only this policy's actions, and it would follow their guesses about all others."""
        self.hold.is_wanted, size = False, self.run_info.observation_size
        if math.isfinite(self.hold.clones_cost):  # it finishes a lap
            seen = self.buffer.sample_observations(min(_HELD_STEPS, _HELD_NUMBERS // size), self.generator)[:, :size]
            self.hold.keep(seen.cpu().numpy(), self.actor(seen).chunk(2, dim=1)[0].tanh().cpu().numpy())

    def policy(self) -> dict[str, Any] | nn.Module:
        return as_policy(self.actor, self.run_info.action_size, squash=True)

    def networks(self) -> dict[str, Any]:
        critics = {f"sac_critic{index}": as_vector(critic) for index, critic in enumerate(self.critics)}
        return critics | {"sac_actor": as_vector(self.actor), "sac_log_alpha": self.log_alpha.detach()}

    def start_from(self, policy: dict[str, Any], networks: dict[str, Any]) -> None:
        if load_if_fits(self.actor, networks.get("sac_actor")):
            self.log_alpha.detach().copy_(networks["sac_log_alpha"])
        elif isinstance(self.actor, Perceptron):
            self.actor.weights[-1].zero_()
            self.actor.biases[-1].fill_(LOG_STD_OF_A_GIVEN_POLICY)
            self.actor.load_policy(policy)
        else:
            raise ValueError("init= has no actor like this agent's. Give the agent and network of its run.")
        loaded = [load_if_fits(critic, networks.get(f"sac_critic{index}")) for index, critic in enumerate(self.critics)]
        self.hold.is_wanted = not all(loaded)
        follow(self.targets, self.critics, 1.0)
        self.first_actor_update = self.settings.critic_head_start
