"""This is proximal policy optimisation (Schulman et al., 2017), for Gaussian or discrete actions."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from torcs_rl.agents.anchor import ANCHORED_ROWS, Anchor
from torcs_rl.agents.base import RunInfo, Transition, falling_rate
from torcs_rl.agents.clone_hold import CloneHold
from torcs_rl.agents.compiled.ppo_step import MOST_LOG_RATIO, CompiledPpo
from torcs_rl.agents.frames import FrameStore
from torcs_rl.agents.learner import Learner
from torcs_rl.agents.networks import (
    LOG_STD_OF_A_GIVEN_POLICY,
    BestChoice,
    Perceptron,
    as_policy,
    as_vector,
    centre_on,
    gaussian_log_density,
    load_if_fits,
    memory_size,
    start_outputs_at,
    tanh_log_slope,
    value_loss,
)
from torcs_rl.agents.notebook import Notebook
from torcs_rl.agents.optimiser import Optimiser
from torcs_rl.agents.recurrence import Memory
from torcs_rl.agents.rollout import RewardNormaliser, Rollout, ShuffledRollout
from torcs_rl.agents.settings import PpoSettings
from torcs_rl.agents.step_guard import shorten
from torcs_rl.driver.lap_notes import NOTE_COLUMNS

__all__ = ["Minibatch", "Ppo"]

_FIGURES = ("loss/actor", "loss/critic", "policy/entropy", "policy/kl", "policy/clipped_share")
_FIRST_SHARE, _RATE_FACTORS = 0.03, (0.5, 1.4)  # with `target_kl`: of the rate after init=, and for each rollout
_WATCHED_ROWS = 64  # of a minibatch, with `max_kl`
_AFTER_A_CUT, _OTHERWISE = 0.5, 1.002  # for the share of the rate that is safe, at each step


class Minibatch(NamedTuple):
    """Each field has the shape (batch, columns)."""

    observation: Tensor  # A recurrent actor's memory follows it, and then come the critic's features.
    sample: Tensor  # This is the action before squashing or clipping.
    log_density: Tensor  # This is from the policy that drew the sample.
    advantage: Tensor
    target: Tensor


class Parts(NamedTuple):
    surrogate: Tensor
    unclipped: Tensor
    critic_loss: Tensor
    log_density: Tensor
    ratio: Tensor


_Found = tuple[list[Tensor], Parts, Callable[[], Tensor]]  # gradients, and the log density of some rows, on demand


def _figures(minibatches: list[Parts]) -> Tensor:
    """Those of `_FIGURES`."""
    every = Parts(*(torch.cat([each.flatten() for each in part]) for part in zip(*minibatches, strict=True)))
    kl, clipped = every.ratio - 1 - every.ratio.clamp(min=1e-30).log(), (every.surrogate < every.unclipped).float()
    return torch.stack([each.mean() for each in (-every.surrogate, every.critic_loss, -every.log_density, kl, clipped)])


class Ppo(Learner):
    """Override `loss` to change it. A recurrent actor's critic is a perceptron that also reads the actor's memory."""

    Settings = PpoSettings
    settings: PpoSettings
    shares_gradients = carries_memory = chooses = True
    _saved_as: ClassVar = {"shuffled": "lesson"}

    def __init__(self, settings: PpoSettings, run_info: RunInfo) -> None:
        super().__init__(settings, run_info)
        inputs, actions = run_info.observation_size, run_info.action_size
        self.actor = self._orthogonal(self.network(inputs, self._outputs + settings.shared_layers))  # the value is last
        if run_info.choices is None:
            centre_on(self.actor, run_info.initial_action, weight_gain=0.01)
        else:  # as likely as under the Gaussian
            distances = np.square(run_info.choices - run_info.initial_action).sum(axis=1)
            start_outputs_at(self.actor, -distances / (2 * math.exp(2 * settings.initial_log_std)), weight_gain=0.01)
        self.memory = Memory(memory_size(self.actor), run_info, settings.sequence_steps)
        unseen = self.memory.size + run_info.critic_size
        if unseen and settings.shared_layers:
            raise ValueError("With a memory or critic features, the critic is apart. Set agent.shared_layers=false.")
        critic = self.perceptron if self.memory.size and not self.unseen_by_critics else self.critic_network
        self.critic = self.actor if settings.shared_layers else self._orthogonal(critic(inputs + unseen, 1))
        if settings.log_std_min_offsets is not None and len(settings.log_std_min_offsets) != actions:
            raise ValueError(f"agent.log_std_min_offsets needs {actions} numbers, one for each action.")
        self.log_std = nn.Parameter(torch.full((actions,), float(settings.initial_log_std), device=run_info.device))
        self._bound_log_std()
        parameters = [*nn.ModuleList([self.actor, self.critic]).parameters(), self.log_std]
        self.optimiser = Optimiser(
            parameters, settings.max_grad_norm, run_info.average, self.for_soap(*self.perceptrons)
        )
        steps = math.ceil(max(settings.rollout_steps // run_info.num_envs, 1) / self.memory.steps) * self.memory.steps
        # Each step may end an episode, and with `overlap` the last rollout is still in use.
        self.frames = FrameStore(
            run_info, 2 * (1 + settings.overlap) * (steps + 1) * run_info.num_envs, "rollout_steps"
        )
        stored = replace(run_info, observation_size=self.frames.packed_size(inputs))
        self.rollout = Rollout(stored, steps, unseen)
        self.normaliser = RewardNormaliser(run_info.num_envs, settings.gamma)
        if run_info.rank:  # the same networks, but noise of its own
            self.generator.manual_seed(int(np.random.SeedSequence([run_info.seed, run_info.rank]).generate_state(1)[0]))
        self.shuffled = ShuffledRollout(run_info.device)
        self.drawn: dict[str, np.ndarray] = {}
        self.updates_for_critic_alone, self.hold, self.anchor = 0, CloneHold(), Anchor()
        self.rate_for_target_kl, self.safe_share = settings.lr, 1.0
        self.notebook = Notebook(run_info.note_pages, run_info.average) if run_info.note_pages else None
        self.compiled = None
        if type(self) is Ppo:  # a subclass may have changed the loss
            self.compiled = CompiledPpo.if_it_fits(settings, run_info, self.actor, self.critic, self.log_std)

    def loss(self, batch: Minibatch, policy_weight: float = 1.0) -> tuple[Tensor, Parts]:
        """Gives the sum of the clipped surrogate, the value error and the entropy bonus; and its parts, to log."""
        settings, epsilon = self.settings, self.settings.clip_epsilon
        mean, value = self.mean_and_value(batch.observation)
        log_density = self.log_density(batch.sample, mean)
        ratio = (log_density - batch.log_density).clamp(max=MOST_LOG_RATIO).exp()
        unclipped = ratio * batch.advantage
        surrogate = torch.minimum(unclipped, ratio.clamp(1 - epsilon, 1 + epsilon) * batch.advantage)
        objective, critic_loss = surrogate.mean(), value_loss(value, batch.target, settings.huber_share)
        if settings.entropy_weight and self.run_info.choices is not None:
            objective = objective - settings.entropy_weight * (mean.softmax(1) * mean.log_softmax(1)).sum(1).mean()
        elif settings.entropy_weight:
            objective = objective + settings.entropy_weight * self.log_std.sum()  # the entropy, less a constant
        loss = torch.sub(settings.value_weight * critic_loss, objective, alpha=policy_weight)
        return loss, Parts(surrogate, unclipped, critic_loss, log_density, ratio)

    def log_density(self, sample: Tensor, mean: Tensor) -> Tensor:
        """With discrete actions, `mean` holds their logits."""
        if self.run_info.choices is not None:
            return mean.log_softmax(dim=1).gather(1, sample.long())
        density = gaussian_log_density((sample - mean) / self.log_std.exp(), self.log_std)
        return (density - tanh_log_slope(sample) if self.settings.squash else density).sum(dim=1, keepdim=True)

    def mean_and_value(self, observation: Tensor) -> tuple[Tensor, Tensor]:
        outputs = self._outputs_for(observation)
        if self.settings.shared_layers:
            return outputs[:, :-1], outputs[:, -1:]
        return outputs, self.critic(observation[:, self.unseen_by_critics :])

    def _outputs_for(self, observation: Tensor) -> Tensor:
        unseen = self.run_info.critic_size
        return self.memory.replay(self.actor, observation[:, :-unseen] if unseen else observation)

    @torch.no_grad()
    def act(self, observation: np.ndarray) -> np.ndarray:
        self.drawn["observation"] = self.memory.beside(observation)
        observation = self._with_notes(observation)
        if self.compiled:
            noise = torch.randn(len(observation), self._outputs, generator=self.generator).numpy()
            drawn, self.drawn["log_density"] = self.compiled.draw(observation, noise)
        else:
            drawn, self.drawn["log_density"] = self._draw(self.tensor(observation))
        self.drawn["sample"] = drawn
        if self.run_info.choices is not None:
            return drawn
        return np.tanh(drawn) if self.settings.squash else np.clip(drawn, -1, 1)

    def _with_notes(self, observation: np.ndarray) -> np.ndarray:
        return self.notebook.read(observation) if self.notebook else observation

    def _draw(self, observation: Tensor) -> tuple[np.ndarray, np.ndarray]:
        """A sample for each row, and its log density."""
        mean = self.memory.step(self.actor, observation)[:, : self._outputs]
        if self.run_info.choices is None:
            sample = torch.addcmul(mean, self.noise(mean), self.log_std.exp())
        else:
            sample = torch.multinomial(mean.softmax(dim=1).cpu(), 1, generator=self.generator).to(mean.device)
        return sample.cpu().numpy(), self.log_density(sample, mean)[:, 0].cpu().numpy()

    def observe(self, step: Transition) -> None:
        settings, ended = self.settings, step.terminated | step.truncated
        seen = step._replace(
            observation=self.drawn["observation"], next_observation=self.memory.beside(step.next_observation)
        ).for_the_critic()
        seen = self.frames.packed(seen)
        normalised = self.normaliser(step.reward, step.terminated) if settings.normalize_reward else None
        self.rollout.add(
            next_observation=seen.next_observation,
            reward=step.reward / settings.reward_divisor if normalised is None else normalised,
            terminated=step.terminated,
            ended=ended,
            void=step.void,
            **self.drawn | {"observation": seen.observation},
        )
        self.memory.forget(ended)

    def forget_episodes(self) -> None:
        self.rollout.columns["ended"][self.rollout.filled - 1] = True
        self.memory.forget(np.ones(self.run_info.num_envs, bool))

    def update(self, progress: float) -> dict[str, float]:
        """Learns each rollout for several epochs. With `overlap` they are spread over the next rollout's steps."""
        settings, rollout = self.settings, self.rollout
        if rollout.filled == rollout.steps:
            self.shuffled = self._shuffle_rollout(falling_rate(settings.lr, settings.final_lr_share, progress))
        data, parts = self.shuffled, []
        share_due = (rollout.filled + 1) / rollout.steps if self.overlaps else 1.0
        while data.taken < math.ceil(share_due * len(data.orders) * data.minibatches):
            gradients, its_parts, divergence = self._gradients(data)
            was_cut = self._step(gradients, data.rate * self.safe_share, divergence, progress)
            self.safe_share = min(max(self.safe_share * (_AFTER_A_CUT if was_cut else _OTHERWISE), 1e-6), 1.0)
            parts.append(its_parts)
            data.taken += 1
        if settings.target_kl and parts and data.policy_weight and not data.goes_on:
            self.rate_for_target_kl = data.rate * self._rate_factor(parts[-1].ratio, settings.target_kl)
        if not parts or (data.goes_on and math.isfinite(parts[-1].critic_loss.sum() + parts[-1].ratio.sum())):
            return {}
        means = dict(zip(_FIGURES, _figures(parts).tolist(), strict=True))
        spread = {"policy/std": self.log_std.exp().mean().item()} if self.run_info.choices is None else {}
        guard = {"policy/safe_share": self.safe_share} if settings.max_kl else {}
        guard |= {"policy/hold": self.hold.share} if self.hold else {}
        return means | spread | guard | {"policy/learning_rate": data.rate}

    def _gradients(self, data: ShuffledRollout) -> tuple[list[Tensor], Parts, Callable[[], float]]:
        """Of the next minibatch. The last tells, by a few of its rows, how far the policy has moved since.

        Any notes take their own step here, unless there is an anchor.
        """
        is_held = bool(self.hold and data.policy_weight)
        count = _WATCHED_ROWS // self.memory.steps * self.memory.steps or self.memory.steps
        if self.compiled and not is_held:
            gradients, parts, log_density = self._compiled_gradients(self.compiled, data, count)
        else:
            gradients, parts, log_density = self._autograd(data, is_held, count)
        if self.anchor and data.policy_weight:
            gradients[0] += self._anchor_gradient(data)
        return gradients, parts, lambda: self._divergence(log_density() - parts.log_density[:count])

    def _anchor_gradient(self, data: ShuffledRollout) -> Tensor:
        seen = data.columns_at(data.next_places()[:ANCHORED_ROWS])[0][:, : self.run_info.observation_size]
        loss = self.anchor.loss(self.actor, self._with_notes(seen.cpu().numpy()), self.log_std.detach().exp())
        return torch.autograd.grad(self.settings.anchor_weight * loss, self.optimiser.parameters[0])[0]

    def _compiled_gradients(self, compiled: CompiledPpo, data: ShuffledRollout, watched: int) -> _Found:
        rows, places = data.sequences.numpy()[:, 0], data.next_places().numpy()
        if self.notebook:
            seen = rows.take(places, axis=0)
            rows, places = self.notebook.read(seen), np.arange(len(places))
        if self.notebook and not self.anchor:
            slopes = np.zeros((2, len(places), NOTE_COLUMNS), np.float32)
            gradients, columns, acted_on = compiled.gradients(rows, places, data.policy_weight, slopes)
            self.notebook.learn(seen, slopes.sum(axis=0), data.rate * data.policy_weight)
        else:
            gradients, columns, acted_on = compiled.gradients(rows, places, data.policy_weight)
        return gradients, Parts(*columns), lambda: compiled.log_density(rows, acted_on[:watched])

    def _autograd(self, data: ShuffledRollout, is_held: bool, watched: int) -> _Found:
        settings, (seen, *others) = self.settings, data.columns_at(data.next_places())
        batch = Minibatch(self.frames.unpacked(seen), *others)
        if self.notebook:
            batch = batch._replace(observation=self.tensor(self.notebook.read(seen.cpu().numpy())).requires_grad_())
        loss, parts = self.loss(batch, data.policy_weight)
        if is_held:
            loss = loss + settings.clone_weight * self.hold.loss(self.actor, settings.squash, self.generator)
        if self.notebook and not self.anchor:
            slopes = torch.autograd.grad(loss, batch.observation, retain_graph=True)[0][:, :NOTE_COLUMNS]
            self.notebook.learn(seen.cpu().numpy(), slopes.cpu().numpy(), data.rate * data.policy_weight)

        def log_density() -> Tensor:
            mean = self._outputs_for(batch.observation[:watched])[:, : self._outputs]
            return self.log_density(batch.sample[:watched], mean)

        return self.optimiser.gradients(loss), Parts(*(each.detach() for each in parts)), log_density

    def _step(self, gradients: list[Tensor], rate: float, divergence: Callable[[], float], progress: float) -> bool:
        """Whether `max_kl` has shortened it."""
        before = [each.detach().clone() for each in self.optimiser.parameters if self.settings.max_kl]
        self.optimiser.step(gradients, rate)
        self._bound_log_std(progress)
        return bool(before) and shorten(self.optimiser.parameters, before, divergence, self.settings.max_kl or 0.0)

    def _divergence(self, log_ratio: Tensor) -> float:
        """Over all ranks. Of the usual estimates, this one heeds rare large ratios least."""
        kl = log_ratio.square().mean().reshape(1) / 2
        self.run_info.average([kl])
        return kl.item()

    def _rate_factor(self, ratio: Tensor, target_kl: float) -> float:
        """The divergence grows with the square of the rate."""
        kl = self._divergence(ratio.clamp(min=1e-30).log())
        return float(np.clip(math.sqrt(target_kl / (kl + 1e-12)), *_RATE_FACTORS))

    @torch.no_grad()
    def values(self, observation: np.ndarray) -> np.ndarray:
        rows = self._with_notes(observation.reshape(-1, observation.shape[-1]))
        if self.compiled:
            return self.compiled.values(rows).reshape(observation.shape[:-1])
        parts = self.tensor(rows).split(512)  # to stay in the cache
        seen = (part[:, 1:] if self.unseen_by_critics else self.frames.unpacked(part) for part in parts)
        return torch.cat([self.critic(part)[:, -1] for part in seen]).cpu().numpy().reshape(observation.shape[:-1])

    def _shuffle_rollout(self, rate: float) -> ShuffledRollout:
        settings, run_info = self.settings, self.run_info
        sequences, widths = self._finish_rollout()
        orders = [torch.randperm(len(sequences), generator=self.generator) for _ in range(settings.k_epochs)]
        minibatches = math.ceil(self.rollout.steps * run_info.num_envs * run_info.ranks / settings.batch_size)
        minibatches = min(minibatches, len(sequences))  # as many on every rank
        policy_weight = 0.0 if self.updates_for_critic_alone else 1.0
        if settings.target_kl and policy_weight:
            rate = min(rate, self.rate_for_target_kl)
        self.updates_for_critic_alone = max(self.updates_for_critic_alone - 1, 0)
        return ShuffledRollout(
            run_info.device, sequences, widths, torch.stack(orders), minibatches, rate, policy_weight
        )

    def _finish_rollout(self) -> tuple[Tensor, list[int]]:
        """(sequence, step, the columns of `Minibatch`), and the widths of those. A void step has no advantage."""
        columns = self.rollout.columns
        values = self.values(columns["observation"])
        next_values, unknown = np.roll(values, -1, axis=0), columns["ended"].copy()
        unknown[-1] = True  # any other step's next observation is the following step's own
        next_values[unknown] = self.values(columns["next_observation"][unknown])
        advantages = self.rollout.advantages(values, next_values, self.settings.gamma, self.settings.gae_lambda)
        standardised = (advantages - advantages.mean()) / (advantages.std() + 1e-8) * ~columns["void"]
        if self.settings.actor_share < 1:  # advantage filtering, as in Gigaflow (Cusumano-Towner et al., 2025)
            standardised *= np.abs(standardised) >= np.quantile(np.abs(standardised), 1 - self.settings.actor_share)
        parts = [columns["observation"], columns["sample"], columns["log_density"], standardised, values + advantages]
        parts = [part.reshape(*values.shape, -1) for part in parts]
        self.rollout.filled = 0
        widths, spent = [part.shape[2] for part in parts], self.shuffled.sequences
        fits = spent.is_cpu and spent.numel() == values.size * sum(widths)  # fresh memory is slow at its first use
        joined = np.concatenate(parts, axis=2, out=spent.numpy().reshape(*values.shape, -1) if fits else None)
        return self.tensor(self.memory.sequences(joined)), widths

    def _bound_log_std(self, progress: float = 0.0) -> None:
        first, last = self.settings.log_std_min, self.settings.final_log_std_min
        if self.settings.squash:
            least = first if last is None else first + (last - first) * progress
            offsets = self.settings.log_std_min_offsets
            self.log_std.detach().clamp_(min=self.tensor(least + np.array(offsets)) if offsets else least)
            self.log_std.detach().clamp_(max=self.settings.log_std_max)

    def _orthogonal(self, network: nn.Module) -> nn.Module:
        for part in network.modules():
            if isinstance(part, Perceptron):
                part.orthogonalise(self.generator)
        return network

    def policy(self) -> dict[str, Any] | nn.Module:
        policy, choices = as_policy(self.actor, self._outputs, self.settings.squash), self.run_info.choices
        if self.notebook and isinstance(policy, dict):
            policy |= {"notes": {name: array.copy() for name, array in self.notebook.notes.items()}}
        if choices is None:
            return policy
        return policy | {"choices": choices} if isinstance(policy, dict) else BestChoice(self.actor, choices)

    @property
    def _outputs(self) -> int:
        return self.run_info.action_size if self.run_info.choices is None else len(self.run_info.choices)

    def networks(self) -> dict[str, Any]:
        actor = {} if type(self.actor) is Perceptron else {"ppo_actor": as_vector(self.actor)}  # or else the policy
        return actor | {"ppo_critic": as_vector(self.critic), "ppo_log_std": self.log_std.detach()}

    def start_from(self, policy: dict[str, Any], networks: dict[str, Any]) -> None:
        load_if_fits(self.critic, networks.get("ppo_critic"))
        if type(self.actor) is Perceptron:
            self.actor.load_policy(policy)
        elif not load_if_fits(self.actor, networks.get("ppo_actor")):
            raise ValueError("init= has no actor like this agent's. Give the agent and network of its run.")
        if self.notebook and policy.get("notes"):
            self.notebook.copy_pages(policy["notes"])
        self.log_std.detach()[:] = networks.get("ppo_log_std", LOG_STD_OF_A_GIVEN_POLICY)
        self._bound_log_std()
        self.updates_for_critic_alone = self.settings.critic_head_start
        self.rate_for_target_kl = _FIRST_SHARE * self.settings.lr

    def anchor_to(self, policy: dict[str, Any]) -> None:
        """That policy's notes take the place of this one's, and stay as they are."""
        is_plain = type(self.actor) is Perceptron and self.run_info.choices is None
        if not is_plain or self.settings.shared_layers or not self.settings.squash:
            raise ValueError("anchor= needs the perceptron and squashed actions, with no camera and no shared layers.")
        self.anchor.keep(policy)
        if self.notebook and policy.get("notes"):
            self.notebook.copy_pages(policy["notes"])

    @property
    def perceptrons(self) -> list[nn.Module]:
        return [self.actor] if self.settings.shared_layers else [self.actor, self.critic]
