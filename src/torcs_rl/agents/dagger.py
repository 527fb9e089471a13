"""DAgger (Ross et al., 2011): a student drives, and learns what a teacher would have done in its place.

The teacher sees the critic's features, which the student need not, as in "Learning by Cheating" (Chen et al., 2019).
"""

from dataclasses import replace
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import smooth_l1_loss

from torcs_rl.agents.base import RunInfo, Transition, falling_rate
from torcs_rl.agents.cloning import action_loss, perceptron_of
from torcs_rl.agents.learner import Learner
from torcs_rl.agents.networks import as_policy, centre_on
from torcs_rl.agents.optimiser import Optimiser
from torcs_rl.agents.replay import ReplayBuffer
from torcs_rl.agents.settings import DaggerSettings

_SQUARED_BELOW = 0.1  # of a feature


class Dagger(Learner):
    """A new run sets its `teacher`: a perceptron, as a checkpoint holds it."""

    Settings = DaggerSettings
    settings: DaggerSettings

    def __init__(self, settings: DaggerSettings, run_info: RunInfo) -> None:
        super().__init__(settings, run_info)
        self.teacher: Any = None
        self.student = self.network(run_info.observation_size, run_info.action_size + run_info.critic_size)
        centre_on(self.student, run_info.initial_action, weight_gain=0.01)
        self.optimiser = Optimiser(self.student.parameters(), soap=self.for_soap(self.student))
        stored = replace(run_info, observation_size=run_info.observation_size + run_info.critic_size)
        self.buffer, self.steps = ReplayBuffer(stored, settings.buffer_size, n_steps=1, gamma=1.0), 0

    def losses(self, observation: Tensor, features: Tensor, wanted: Tensor) -> tuple[Tensor, Tensor]:
        """Of the actions, and of guessing the teacher's features, which shows the student what to look for."""
        outputs, actions = self.student(observation), self.run_info.action_size
        guess = smooth_l1_loss(outputs[:, actions:], features, beta=_SQUARED_BELOW)
        return action_loss(outputs[:, :actions].tanh(), wanted), guess

    @torch.no_grad()
    def act(self, observation: np.ndarray) -> np.ndarray:
        action = self.student(self.tensor(observation))[:, : self.run_info.action_size].tanh()
        return (action + self.settings.action_noise * self.noise(action)).clamp(-1, 1).cpu().numpy()

    def observe(self, transition: Transition) -> None:
        self.steps += len(transition.reward)
        self.buffer.add(transition.for_the_critic())

    def update(self, progress: float) -> dict[str, float]:
        settings, own = self.settings, self.run_info.observation_size
        if self.steps < settings.warmup_steps or not len(self.buffer):
            return {}
        rate = falling_rate(settings.lr, settings.final_lr_share, progress)
        teacher = perceptron_of(self.teacher, self.run_info.device)
        for _ in range(settings.updates_per_step):
            rows = self.buffer.sample_observations(settings.batch_size, self.generator)
            with torch.no_grad():
                outputs = teacher(rows[:, own:])
            wanted = outputs.tanh() if self.teacher["squash"] else outputs.clamp(-1, 1)
            of_actions, of_features = self.losses(rows[:, :own], rows[:, own:], wanted)
            self.optimiser.minimise(of_actions + settings.feature_weight * of_features, rate)
        return {"loss/actor": of_actions.item(), "loss/features": of_features.item(), "policy/learning_rate": rate}

    def policy(self) -> dict[str, Any] | nn.Module:
        return as_policy(self.student, self.run_info.action_size, squash=True)
