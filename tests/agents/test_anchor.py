"""The anchor, and what else a run keeps of the policy that it starts from."""

from dataclasses import replace
from pathlib import Path

import gymnasium
import numpy as np
import pytest
import torch
from helpers import ONE_LAP

from torcs_rl import api, train
from torcs_rl.agents.base import RunInfo, Transition
from torcs_rl.agents.ppo import Ppo, PpoSettings
from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.config.find import find_checkpoint

CARS, OWN, FURTHER = 64, 4, 2
SETTINGS = PpoSettings(rollout_steps=4 * CARS, hidden=(16,), activation="relu", lr=3e-3, k_epochs=2, batch_size=128)
SMALL = [*ONE_LAP, "num_envs=8", "rollout_steps=64", "total_steps=8", "cores=1", "run_dir=run"]


def moves_after_learning(is_anchored):
    """Every step pays for more steering. Gives how far the steering has moved without further inputs, and with them."""
    settings = replace(SETTINGS, anchor_weight=1.0, gamma=0.0)
    agent, rng = Ppo(settings, RunInfo(OWN + FURTHER, [0.0, 0.0], CARS)), np.random.default_rng(0)
    agent.actor.weights[0][:, OWN:] = 0
    if is_anchored:
        agent.anchor_to(agent.policy())
    seeing = np.hstack([rng.normal(size=(CARS, OWN)), np.ones((CARS, FURTHER))]).astype(np.float32)
    both = torch.from_numpy(np.vstack([seeing * (np.arange(OWN + FURTHER) < OWN), seeing]))
    before, never = agent.actor(both).detach(), np.zeros(CARS, bool)
    for _ in range(240):
        agent.observe(Transition(seeing, action := agent.act(seeing), action[:, 0], seeing, never, never, never))
        agent.update(0.0)
    return (agent.actor(both).detach() - before)[:, 0].reshape(2, CARS).mean(dim=1).tolist()


def test_an_anchored_actor_changes_only_where_it_has_further_inputs():
    (free_alone, _), (alone, seeing) = moves_after_learning(False), moves_after_learning(True)
    assert free_alone > 0.5
    assert abs(alone) < 0.1
    assert seeing > 0.5


def test_a_new_policy_comes_near_its_anchor_which_sees_no_cars():
    teacher, keys = "corkscrew-quick-car1-ow1", ["opponents=pacer", "total_steps=3200", "agent.anchor_weight=10"]
    train.main([*SMALL, *keys, "agent.batch_size=16", f"anchor={teacher}"])
    env = gymnasium.make("torcs_rl:Torcs-v0", checkpoint="run/last.pt", opponents=None, overrides=["spawn=grid"])
    seen, ours, theirs = env.reset(seed=0)[0], api.load_policy("run/last.pt"), api.load_policy(teacher)
    assert theirs(seen[:-42])[1] > 0.8
    assert ours(seen)[1] > 0.7  # an untrained policy has 0.3


def test_the_critic_of_init_is_kept_when_it_is_given_features_of_its_own():
    train.main([*SMALL, "init=corkscrew-quick-car1-ow1", "critic.factors=true", "randomise.mass=0.1"])
    given, kept = find_checkpoint("corkscrew-quick-car1-ow1"), load_checkpoint(Path("run/last.pt"))
    theirs, ours = (np.asarray(each["networks"]["ppo_critic"]) for each in (given, kept))
    assert len(ours) == len(theirs) + 3 * len(given["policy"]["biases"][0])
    np.testing.assert_array_equal(ours[ours != 0], theirs[theirs != 0])


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (["anchor=corkscrew-quick-car1-ow1", "agent=sac"], "needs agent=ppo"),
        (["anchor=corkscrew-quick-car1-ow1", "agent.shared_layers=true"], "no shared layers"),
        (["anchor=qualifier-car1-ow1"], r"anchor= has \d+ inputs"),
        (["anchor=nowhere"], "no checkpoint nowhere"),
        (["agent.log_std_min_offsets=[1]"], "needs 2 numbers"),
    ],
)
def test_what_cannot_work_is_refused(keys, message):
    with pytest.raises((ValueError, FileNotFoundError), match=message):
        train.main([*SMALL, *keys])
    assert not Path("run").exists()
