from functools import partial

import gymnasium
import numpy as np
import pytest
import torch
from helpers import transition
from torch.distributions import Normal, TanhTransform, TransformedDistribution

from torcs_rl.agents.adam import Adam
from torcs_rl.agents.base import RunInfo, Transition
from torcs_rl.agents.networks import Gru, Perceptron, value_loss
from torcs_rl.agents.optimiser import Optimiser
from torcs_rl.agents.ppo import Minibatch, Ppo, PpoSettings
from torcs_rl.agents.replay import Batch, ReplayBuffer
from torcs_rl.agents.rollout import RewardNormaliser, Rollout
from torcs_rl.agents.sac import Sac, SacSettings
from torcs_rl.checkpoints.portable import portable
from torcs_rl.driver.policy import Policy

torch.set_num_threads(1)


class Autograd:
    """A `Perceptron`'s twin, differentiated by torch."""

    def __init__(self, network):
        self.layers = [
            (weight.clone().requires_grad_(), bias.clone().requires_grad_())
            for weight, bias in zip(network.weights, network.biases, strict=True)
        ]
        self.activation = getattr(torch, network.activation)

    def __call__(self, values):
        for weight, bias in self.layers[:-1]:
            values = self.activation(values @ weight.T + bias)
        return values @ self.layers[-1][0].T + self.layers[-1][1]

    def gradient(self, loss):
        parts = torch.autograd.grad(loss, [part for layer in self.layers for part in layer], retain_graph=True)
        return torch.cat([part.flatten() for part in parts])


def squashed(mean, log_std):
    return TransformedDistribution(Normal(mean, log_std.exp()), TanhTransform(cache_size=1))


@pytest.mark.parametrize(("activation", "pessimism"), [("relu", 1.0), ("tanh", 0.0), ("relu", 0.3)])
def test_sacs_gradients_are_autograds(activation, pessimism):
    torch.manual_seed(0)
    sac = Sac(SacSettings(hidden=(16, 8), activation=activation, pessimism=pessimism), RunInfo(5, [0.0, 0.3], 1))
    batch = Batch(torch.randn(32, 5), torch.rand(32, 2), torch.randn(32, 1), torch.rand(32, 1), torch.randn(32, 5))
    actor, critics, alpha = Autograd(sac.actor), [Autograd(each) for each in sac.critics], 0.3
    generator = sac.generator.clone_state()

    def soft_value(observation):  # the targets still equal the critics
        mean, log_std = actor(observation).chunk(2, dim=1)
        policy = squashed(mean, log_std)
        action = policy.transforms[0](mean + torch.randn(32, 2, generator=generator) * log_std.exp())
        values = torch.stack([critic(torch.cat([observation, action], dim=1)) for critic in critics])
        return (
            (1 - pessimism) * values.mean(0)
            + pessimism * values.amin(0)
            - alpha * policy.log_prob(action).sum(1, keepdim=True)
        )

    target = (batch.reward + batch.discount * soft_value(batch.next_observation)).detach()
    sac.critic_optimiser.gradients(sac.critic_loss(batch, alpha))
    for ours, critic in zip(sac.critics, critics, strict=True):
        loss = torch.nn.functional.mse_loss(critic(torch.cat([batch.observation, batch.action], dim=1)), target)
        torch.testing.assert_close(ours.vector.grad, critic.gradient(loss))
    loss = -soft_value(batch.observation).mean()
    sac.actor_optimiser.gradients(own_loss := sac.actor_loss(batch.observation, alpha)[0])
    assert own_loss.item() == pytest.approx(loss.item(), abs=1e-5)
    torch.testing.assert_close(sac.actor.vector.grad, actor.gradient(loss))


@pytest.mark.parametrize(("shared", "squash"), [(True, True), (False, True), (False, False)])
def test_ppos_gradients_are_autograds(shared, squash):
    torch.manual_seed(0)
    settings = PpoSettings(
        hidden=(16, 8), shared_layers=shared, squash=squash, entropy_weight=0.02, initial_log_std=-0.3
    )
    ppo = Ppo(settings, RunInfo(5, [0.0, 0.3], 1))
    networks, log_std = [Autograd(each) for each in ppo.perceptrons], ppo.log_std.detach().clone().requires_grad_()
    observation, sample, advantage, target = (
        torch.randn(64, 5),
        torch.randn(64, 2),
        torch.randn(64, 1),
        torch.randn(64, 1),
    )
    mean, value = torch.cat([network(observation) for network in networks], dim=1).split([2, 1], dim=1)
    gaussian = Normal(mean, log_std.exp())
    log_density = (squashed(mean, log_std).log_prob(sample.tanh()) if squash else gaussian.log_prob(sample)).sum(
        1, keepdim=True
    )
    old = log_density.detach() + 0.3 * torch.randn(64, 1)
    ratio = (log_density - old).exp()
    loss = -torch.min(ratio * advantage, ratio.clamp(0.8, 1.2) * advantage).mean()
    loss = loss + 0.5 * (value - target).square().mean() - 0.02 * gaussian.entropy().sum(1).mean()

    gradients = ppo.optimiser.gradients(ppo.loss(Minibatch(observation, sample, old, advantage, target), 1.0)[0])
    assert 0.1 < ((ratio - 1).abs() > 0.2).float().mean() < 0.5  # some are clipped, and some not
    expected = [*(network.gradient(loss) for network in networks), *torch.autograd.grad(loss, log_std)]
    torch.testing.assert_close(gradients, expected, atol=1e-4, rtol=1e-3)


@pytest.mark.parametrize("activation", ["relu", "tanh"])
def test_the_perceptron_has_autograds_first_and_second_derivatives_however_often_it_is_called(activation):
    network = Perceptron([3, 5, 4, 2], activation, torch.Generator().manual_seed(0)).double()
    values = torch.randn(6, 3, dtype=torch.float64, generator=torch.Generator().manual_seed(1), requires_grad=True)

    def twice(values, _vector):
        return network(values) * network(2 * values)

    assert torch.autograd.gradcheck(twice, (values, network.vector))
    assert torch.autograd.gradgradcheck(twice, (values, network.vector))


@pytest.mark.slow
def test_a_recurrent_policy_learns_what_only_memory_can_know():
    """The first step of an episode shows a sign, and the second pays for steering that way."""
    settings = PpoSettings(rollout_steps=512, lr=1e-2, batch_size=256, k_epochs=4, sequence_steps=4)
    torch.manual_seed(0)
    agent = Ppo(settings, RunInfo(1, [0.0], 32, network=partial(Gru, hidden=(16,), memory_size=4)))
    rng, blank = np.random.default_rng(0), np.zeros((32, 1), np.float32)
    for _ in range(200):
        sign = rng.choice(np.float32([-1, 1]), (32, 1))
        agent.observe(transition(sign, 0.0, blank, agent.act(sign)))
        agent.update(0.0)
        action = agent.act(blank)
        agent.observe(transition(blank, (sign * action)[:, 0], blank, action, terminated=True))
        agent.update(0.0)
    policy = portable(agent.policy(), 1, 1)
    _, memory = policy.step(np.float32([[-1], [1]]), None)
    assert policy.step(blank[:2], memory)[0][:, 0] == pytest.approx([-1, 1], abs=0.2)


def test_adam_steps_as_torchs_does():
    torch.manual_seed(0)
    ours, theirs = torch.ones(5, 2).T, torch.ones(2, 5, requires_grad=True)
    adam, reference = Adam(ours), torch.optim.Adam([theirs], lr=0.01)
    for _ in range(20):
        theirs.grad = torch.randn(2, 5)
        adam.step(theirs.grad, 0.01)
        reference.step()
    torch.testing.assert_close(ours, theirs.detach())


@pytest.mark.parametrize("build", [lambda: Perceptron([8, 2], "relu"), lambda: torch.nn.Linear(8, 2)])
def test_soap_fits_correlated_inputs_on_which_adam_crawls(build):
    def error_left(with_soap):
        torch.manual_seed(0)
        differences = torch.randn(256, 8)
        inputs, network = torch.randn(256, 1) + 0.05 * differences, build()
        target = 0.2 * (differences[:, :2] - differences[:, 2:4])
        optimiser = Optimiser(network.parameters(), soap=[network] * with_soap)
        return [optimiser.minimise((network(inputs) - target).square().mean(), 0.03) for _ in range(200)][-1]

    assert error_left(True) < error_left(False) / 3


@pytest.mark.parametrize(("share", "expected"), [(None, -1.0), (0.9, -0.1)])
def test_with_hubers_loss_a_rare_crash_weighs_no_more_than_a_share_of_the_returns(share, expected):
    value, returns = torch.zeros(1, requires_grad=True), torch.tensor([0.0] * 9 + [-10.0])
    optimiser = Optimiser([value])
    for _ in range(500):
        optimiser.minimise(value_loss(value.expand(10), returns, share), 0.01)
    assert value.item() == pytest.approx(expected, abs=0.01)


def test_an_overlapping_ppo_spreads_each_rollouts_minibatches_over_the_next():
    ppo = Ppo(PpoSettings(rollout_steps=16, k_epochs=2, batch_size=4, overlap=True), RunInfo(1, [0.0], 4))
    state, taken, reports = np.zeros((4, 1), np.float32), [], []
    for _ in range(12):
        action = ppo.act(state)
        reports.append(bool(ppo.update(0.0)))
        ppo.observe(transition(state, 1.0, state, action))
        taken.append(ppo.optimiser.state_dict()[0]["steps"])
    assert taken == [0, 0, 0, 0, 2, 4, 6, 8, 10, 12, 14, 16]
    assert np.flatnonzero(reports).tolist() == [7, 11]


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ({"terminated": True}, [(0, 3, 0.125, 3), (1, 6, 0, 4), (2, 8, 0, 4), (3, 8, 0, 4)]),
        ({"truncated": True}, [(0, 3, 0.125, 3), (1, 6, 0.125, 4), (2, 8, 0.25, 4), (3, 8, 0.5, 4)]),
        ({"truncated": True, "void": True}, [(0, 3, 0.125, 3), (1, 4, 0.25, 3), (2, 4, 0.5, 3)]),
        ({"keep": False}, [(0, 3, 0.125, 3), (1, 4, 0.25, 3), (2, 4, 0.5, 3)]),
    ],
)
def test_three_step_returns(flags, expected):
    buffer = ReplayBuffer(RunInfo(1, [0.0], 1), capacity=10, n_steps=3, gamma=0.5)
    for step, reward in enumerate([1, 2, 4, 8]):
        buffer.add(transition([step], reward, [step + 1], **flags if step == 3 else {}))
    assert sorted(map(tuple, buffer.state_dict()["rows"][:, [0, 2, 3, 4]].tolist())) == expected


def test_advantages_bootstrap_at_a_truncation_and_stop_at_any_end():
    rollout = Rollout(RunInfo(1, [0.0], 3), steps=2)
    rollout.add(reward=1, terminated=[False, True, False], ended=[False, True, True])
    rollout.add(reward=2, terminated=False, ended=False)
    advantages = rollout.advantages(np.full((2, 3), 1.0), np.full((2, 3), 4.0), gamma=0.5, gae_lambda=0.5)
    assert advantages.tolist() == [[2.75, 0, 2], [3, 3, 3]]


def test_rewards_are_normalised_as_gymnasium_does_and_clipped():
    class Steps(gymnasium.Env):
        def step(self, given):
            return 0, *given, False, {}

    ours, theirs = RewardNormaliser(1, 0.9), gymnasium.wrappers.NormalizeReward(Steps(), 0.9)
    for step, reward in enumerate([*np.random.default_rng(0).uniform(1, 3, 300), -1e4]):
        expected = np.clip(theirs.step((reward, step % 40 == 39))[1], -10, 10)
        assert ours(np.array([reward]), np.array([step % 40 == 39])) == pytest.approx(expected)
    assert expected == -10


def make_agent(name, **sac):
    setting = RunInfo(1, [0.0], 16)
    if name == "sac":
        common = {
            "hidden": (32,),
            "lr": 1e-2,
            "final_lr_share": 0.1,
            "gamma": 0.8,
            "tau": 0.2,
            "n_steps": 2,
            "batch_size": 128,
        }
        return Sac(SacSettings(**common | {"warmup_steps": 64, "initial_alpha": 1e-4} | sac), setting)
    return Ppo(
        PpoSettings(
            rollout_steps=256, hidden=(32,), lr=1e-2, final_lr_share=0.1, gamma=0.8, k_epochs=4, batch_size=128
        ),
        setting,
    )


@pytest.mark.parametrize("name", ["sac", "ppo"])
@pytest.mark.parametrize(("end", "expected"), [("truncated", 5.0), ("terminated", 1.0)])
def test_a_task_that_pays_one_is_worth_one_over_one_minus_gamma_unless_it_terminates(name, end, expected):
    agent, state = make_agent(name), np.zeros((16, 1), np.float32)
    for step in range(800):
        agent.observe(transition(state, 1.0, state, agent.act(state), **{end: True}))
        agent.update(step / 800)
    value = agent.critics[0](torch.zeros(1, 2)).item() if name == "sac" else agent.values(state)[0]
    assert value == pytest.approx(expected, abs=0.1)


@pytest.mark.parametrize("name", ["sac", "ppo"])
def test_finds_the_best_action_for_each_state(name):
    agent, rng, entropies = (make_agent(name, initial_alpha=0.1, target_entropy=-0.5), np.random.default_rng(0), [])
    for step in range(1200):
        state = rng.uniform(-1, 1, (16, 1)).astype(np.float32)
        action = agent.act(state)
        agent.observe(transition(state, -np.square(action - state / 2)[:, 0], state, action, terminated=True))
        entropies.append(agent.update(step / 1200).get("policy/entropy"))
    assert Policy(**agent.policy())(np.array([[-0.8], [0.0], [0.8]]))[:, 0] == pytest.approx([-0.4, 0, 0.4], abs=0.08)
    if name == "sac":
        assert np.mean(entropies[-100:]) == pytest.approx(-0.5, abs=0.15)


def test_a_target_kl_tames_a_learning_rate_that_would_wreck_a_given_policy():
    def divergences(target_kl):
        settings = PpoSettings(rollout_steps=256, k_epochs=4, lr=0.01, critic_head_start=0, target_kl=target_kl)
        ppo, rng, found = Ppo(settings, RunInfo(5, [0.0, 0.0], 256)), np.random.default_rng(0), []
        ppo.start_from(ppo.policy(), {})
        for _ in range(20):
            observation = rng.normal(size=(256, 5)).astype(np.float32)
            action, ended = ppo.act(observation), np.ones(256, bool)
            reward = -np.square(action - observation[:, :2]).sum(axis=1)
            ppo.observe(Transition(observation, action, reward, observation, ended, ~ended, ~ended))
            found.append(ppo.update(0.0)["policy/kl"])
        return np.median(found[5:])

    assert 0.001 < divergences(0.004) < 0.008 < divergences(None) / 4
