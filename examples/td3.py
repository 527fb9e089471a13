"""TD3 (Fujimoto, van Hoof and Meger, 2018) as an agent of your own.

    python scripts/run.py train terms_file=examples/td3.py agent=td3

`Learner` saves and restores every attribute, so the run resumes, and `policy` is all that a race needs.
"""

import copy
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import mse_loss

from torcs_rl.agents.base import RunInfo, Transition, falling_rate
from torcs_rl.agents.learner import Learner
from torcs_rl.agents.networks import centre_on, follow, frozen
from torcs_rl.agents.optimiser import Optimiser
from torcs_rl.agents.replay import Batch, ReplayBuffer
from torcs_rl.agents.settings import AgentSettings, Count, Positive, Share
from torcs_rl.terms import agent


@agent
class Td3(Learner):
    @dataclass(frozen=True)
    class Settings(AgentSettings):  # each is a key: agent.lr=3e-4
        hidden: Sequence[Count] = (128, 128)
        lr: Positive = 1e-3
        gamma: Share = 0.98
        tau: Share = 0.01
        n_steps: Count = 3
        batch_size: Count = 512
        buffer_size: Count = 500_000
        warmup_steps: Count = 5000
        actor_every: Count = 2
        exploration_noise: float = 0.15
        target_noise: float = 0.1
        saturation_weight: float = 1e-3  # not in the paper: it keeps tanh from going flat at full throttle

    def __init__(self, settings: Settings, run_info: RunInfo) -> None:
        super().__init__(settings, run_info)
        inputs, actions = run_info.observation_size, run_info.action_size
        self.actor = self.network(inputs, actions)
        centre_on(self.actor, run_info.initial_action, weight_gain=0.1)
        self.critics = nn.ModuleList(self.network(inputs + actions, 1) for _ in range(2))
        self.target_actor, self.target_critics = copy.deepcopy(self.actor), copy.deepcopy(self.critics)
        self.actor_optimiser = Optimiser(self.actor.parameters())
        self.critic_optimiser = Optimiser(self.critics.parameters())
        self.buffer = ReplayBuffer(run_info, settings.buffer_size, settings.n_steps, settings.gamma)
        self.updates = 0

    def critic_loss(self, batch: Batch) -> Tensor:
        with torch.no_grad():
            action = self.target_actor(batch.next_observation).tanh()
            action = (action + (self.settings.target_noise * self.noise(action)).clamp(-0.5, 0.5)).clamp(-1, 1)
            following = torch.cat([batch.next_observation, action], dim=1)
            value = torch.minimum(*(critic(following) for critic in self.target_critics))
            target = batch.reward + batch.discount * value
        first, second = (critic(torch.cat([batch.observation, batch.action], dim=1)) for critic in self.critics)
        return mse_loss(first, target) + mse_loss(second, target)

    def actor_loss(self, observation: Tensor) -> Tensor:
        unsquashed = self.actor(observation)
        value = self.critics[0](torch.cat([observation, unsquashed.tanh()], dim=1))
        return self.settings.saturation_weight * unsquashed.square().mean() - value.mean()

    @torch.no_grad()
    def act(self, observation: np.ndarray) -> np.ndarray:
        action = self.actor(self.tensor(observation)).tanh()
        return (action + self.settings.exploration_noise * self.noise(action)).clamp(-1, 1).cpu().numpy()

    def observe(self, transition: Transition) -> None:
        self.buffer.add(transition)

    def update(self, progress: float) -> dict[str, float]:
        settings = self.settings
        if len(self.buffer) < min(settings.warmup_steps, settings.buffer_size):
            return {}
        rate = falling_rate(settings.lr, 0.02, progress)
        batch = self.buffer.sample(settings.batch_size, self.generator)
        figures = {"loss/critic": self.critic_optimiser.minimise(self.critic_loss(batch), rate)}
        follow(self.target_critics, self.critics, settings.tau)
        self.updates += 1
        if self.updates % settings.actor_every == 0:
            with frozen(self.critic_optimiser.parameters):
                figures["loss/actor"] = self.actor_optimiser.minimise(self.actor_loss(batch.observation), rate)
            follow(self.target_actor, self.actor, settings.tau)
        return figures | {"policy/learning_rate": rate}

    def policy(self) -> nn.Module:
        return nn.Sequential(self.actor, nn.Tanh())
