"""The compiled learning against torch."""

import copy
from dataclasses import replace

import numpy as np
import pytest
import torch
from torch import nn

from torcs_rl.agents.base import RunInfo, Transition
from torcs_rl.agents.networks import Perceptron
from torcs_rl.agents.notebook import Notebook
from torcs_rl.agents.optimiser import Optimiser
from torcs_rl.agents.ppo import Minibatch, Ppo, PpoSettings

torch.set_num_threads(1)
CARS, INPUTS = 25, 19
SETTINGS = PpoSettings(rollout_steps=8 * CARS, hidden=(40, 7), activation="relu", batch_size=101, entropy_weight=0.01)


class Plain(Ppo):
    """A subclass may change the loss, so it gets autograd."""


def with_a_rollout(kind, settings, **run_info):
    """Its policy has moved since, so that some ratios are clipped."""
    agent, rng = kind(settings, RunInfo(INPUTS, [0.0, 0.3], CARS, **run_info)), np.random.default_rng(0)
    for _ in range(8):
        now, after = rng.normal(size=(2, CARS, INPUTS)).astype(np.float32)
        if "note_pages" in run_info:
            now[:, :2] = np.column_stack([rng.choice([1, 2, 3], CARS), rng.random(CARS)])
        ended, void = rng.random((2, CARS)) < 0.1
        agent.observe(
            Transition(now, agent.act(now), rng.normal(size=CARS), after, ended, void & ~ended, void & ~ended)
        )
    agent.shuffled = agent._shuffle_rollout(1e-3)
    agent.actor.vector.detach().add_(torch.tensor(rng.normal(0, 0.06, agent.actor.vector.shape)))
    return agent


@pytest.mark.parametrize(
    "changes",
    [{}, {"huber_share": 0.3, "actor_share": 0.4}, {"squash": False, "hidden": (5,)}, {"hidden": (17, 96, 33)}],
)
def test_ppos_compiled_gradients_are_autograds(changes):
    compiled, plain = (with_a_rollout(kind, replace(SETTINGS, **changes)) for kind in (Ppo, Plain))
    assert compiled.compiled
    assert not plain.compiled
    torch.testing.assert_close(compiled.shuffled.sequences, plain.shuffled.sequences, rtol=1e-4, atol=1e-4)
    (ours, our_parts, _), (theirs, their_parts, _) = (each._gradients(each.shuffled) for each in (compiled, plain))
    assert (their_parts.surrogate < their_parts.unclipped).any()
    torch.testing.assert_close(ours, theirs, rtol=1e-3, atol=2e-6)
    torch.testing.assert_close(our_parts.critic_loss.mean(), their_parts.critic_loss.mean())
    torch.testing.assert_close(our_parts.surrogate.sum(), their_parts.surrogate.sum(), rtol=1e-3, atol=1e-3)


@pytest.mark.parametrize(
    ("final", "offsets", "least"), [(None, None, [-1, -1]), (-3.0, None, [-2.5, -2.5]), (-3.0, [0, 1], [-2.5, -1.5])]
)
def test_the_least_spread_moves_over_the_run(final, offsets, least):
    settings = replace(SETTINGS, log_std_min=-1.0, final_log_std_min=final, log_std_min_offsets=offsets)
    agent = with_a_rollout(Ppo, settings)
    agent.log_std.detach()[:] = -5
    agent.update(0.75)
    assert agent.log_std.tolist() == pytest.approx(least, abs=0.03)


def test_the_notes_get_autograds_gradient_on_both_paths(monkeypatch):
    found = []
    monkeypatch.setattr(Notebook, "learn", lambda notebook, *given: found.append(notebook.gradient(*given[:2])))
    compiled, plain = (with_a_rollout(kind, SETTINGS, note_pages={1.0: 100, 3.0: 60}) for kind in (Ppo, Plain))
    seen, *others = plain.shuffled.columns_at(plain.shuffled.next_places())
    for agent in (compiled, plain):
        agent._gradients(agent.shuffled)

    table = torch.zeros(8, 8, requires_grad=True)
    first, count = (torch.where(seen[:, :1] == 1, *pair) for pair in ((0, 5), (5, 3)))
    away = (seen[:, 1:2] * count + first - torch.arange(8) + count / 2) % count - count / 2  # in lines, round the lap
    is_on_the_page = (torch.arange(8) >= first) & (torch.arange(8) < first + count) & (seen[:, :1] != 2)
    notes = ((1 - away.abs()).clamp(min=0) * is_on_the_page) @ table
    loss, _ = plain.loss(Minibatch(torch.cat([notes, seen[:, 8:]], dim=1), *others))
    expected = torch.autograd.grad(loss, table)[0]
    assert expected.abs().min() > 0
    torch.testing.assert_close(found, [expected] * 2, rtol=1e-3, atol=2e-6)


def test_the_gradients_are_the_same_on_two_cores():
    one, two = (with_a_rollout(Ppo, SETTINGS, cores=cores) for cores in (1, 2))
    torch.testing.assert_close(one._gradients(one.shuffled)[0], two._gradients(two.shuffled)[0], rtol=0, atol=0)


def test_the_actor_learns_from_the_largest_advantages_and_the_critic_from_all():
    whole, half = (
        with_a_rollout(Ppo, replace(SETTINGS, actor_share=share)).shuffled.sequences[:, 0] for share in (1, 0.5)
    )
    kept = half[:, -2] != 0
    assert kept.sum() == 4 * CARS
    assert whole[kept, -2].abs().min() > whole[~kept, -2].abs().max()
    assert torch.equal(whole[kept], half[kept])
    assert torch.equal(whole[:, -1], half[:, -1])


@pytest.mark.parametrize("build", [lambda: Perceptron([19, 7, 2], "tanh", torch.Generator()), lambda: nn.Linear(3, 3)])
def test_soaps_compiled_step_is_torchs(build):
    """Double precision takes torch's path. Its axes are given, since eigenvectors are not unique."""
    torch.manual_seed(0)
    networks = [single := build(), copy.deepcopy(single).double()]
    ours, theirs = (Optimiser(each.parameters(), soap=[each]) for each in networks)

    def step(optimisers):
        gradients = [torch.randn(each.shape) for each in ours.parameters]
        for optimiser in optimisers:
            optimiser.step([each.to(optimiser.parameters[0].dtype) for each in gradients], 0.01)

    for _ in range(41):
        step([ours])
    theirs.load_state_dict(ours.state_dict())
    before = ours.parameters[0].detach().clone()
    for _ in range(10):
        step([ours, theirs])
    assert (ours.parameters[0] - before).abs().mean() > 0.005
    torch.testing.assert_close(ours.parameters, [each.float() for each in theirs.parameters], rtol=0, atol=1e-5)
