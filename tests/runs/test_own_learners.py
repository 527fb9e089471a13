"""The user's own networks, agents, features and mappings, through training, resuming and export."""

import re
import runpy
import shlex
import shutil
from pathlib import Path

import gymnasium
import numpy as np
import pytest
import torch
from helpers import ONE_LAP, ROOT, assert_export_drives_as_evaluate_does, read_rows, transition

from torcs_rl import evaluate, export, terms, train
from torcs_rl.agents.base import RunInfo
from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.driver.policy_data import read_policy

SMALL = ["num_envs=32", "agent.batch_size=64", "eval_every=1000000", "eval_laps=1", "physics=1.3.7"]
PAGE = (ROOT / "docs/your-own.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"(?:```python\n([^`]*)```\n\n)?```\n([^`]*)```\n", PAGE)
WITH_TORCHS_OWN = """
import torch
from torcs_rl.agents.learner import Learner
from torcs_rl.terms import agent

@agent
class Imitator(Learner):
    def __init__(self, settings, setting):
        super().__init__(settings, setting)
        layers = torch.nn.Linear(setting.observation_size, 8), torch.nn.Dropout(), torch.nn.ELU(), torch.nn.Linear(8, 2)
        self.actor, self.seen = torch.nn.Sequential(*layers), []
        self.adam = torch.optim.Adam(self.actor.parameters(), 1e-2)
    def act(self, observation):
        return (self.actor(self.tensor(observation)).detach() + torch.randn(len(observation), 2)).numpy()
    def observe(self, transition):
        self.seen = [*self.seen[-3:], transition.observation]
    def update(self, progress):
        loss = (self.actor(self.tensor(self.seen[0])) - 0.5).square().mean()
        self.adam.zero_grad()
        loss.backward()
        self.adam.step()
        return {"loss/imitation": loss}
    def policy(self):
        return self.actor
"""


def forget_own_code():
    for registry in (terms.agent, terms.network, terms.feature, terms.action_mapping):
        registry.functions = {
            name: each for name, each in registry.functions.items() if each.__module__.startswith("torcs_rl.")
        }


def assert_resumes_exactly(*overrides, again=()):
    """Schedules follow the total, so the first half is cut short by a signal and not by a smaller total."""
    train.main([*overrides, "total_steps=3200", "run_dir=alone"])
    with pytest.MonkeyPatch.context() as patch:
        iterate = train.Trainer._iterate

        def until_half(trainer):
            iterate(trainer)
            trainer.stopped_by = 2 * (trainer.step >= 1700)

        patch.setattr(train.Trainer, "_iterate", until_half)
        assert train.main([*overrides, "total_steps=3200", "run_dir=run"]) == 130
    forget_own_code()
    train.main(["resume=run", *again])
    assert read_rows("run/episodes.csv") == read_rows("alone/episodes.csv") != []
    resumed, alone = (load_checkpoint(Path(name, "last.pt"))["networks"] for name in ("run", "alone"))
    torch.testing.assert_close(resumed, alone, rtol=0, atol=0)
    assert any(row["name"].startswith("loss/") for row in read_rows("run/metrics.csv"))


def first_distances(policy, cars):
    """Of each car's first episode."""
    env, distances = gymnasium.make_vec("torcs_rl:Torcs-v0", cars), np.full(cars, np.nan)
    observation, _ = env.reset(seed=0)
    while np.isnan(distances).any():
        observation, _, terminated, truncated, info = env.step(policy(observation))
        for car in np.flatnonzero((terminated | truncated) & np.isnan(distances)):
            distances[car] = info["final_info"]["distance"][car]
    return distances


def test_the_page_has_examples_of_each_kind():
    assert [bool(code) for code, _ in EXAMPLES] == [True, False, True, True, True, True]


@pytest.mark.slow
@pytest.mark.parametrize(("code", "line"), [(code, line) for code, lines in EXAMPLES for line in lines.splitlines()])
def test_an_example_of_the_manual(code, line):
    name, *overrides = shlex.split(line)[2:]  # after python scripts/run.py
    if name == "train":
        Path("my_terms.py").write_text(code)
        often = "agent.warmup_steps=320" if "sac" in line else "rollout_steps=512"
        assert_resumes_exactly(*overrides, *SMALL, often)
        assert_export_drives_as_evaluate_does("checkpoint=run/last.pt")
    else:
        Path("script.py").write_text(code.replace("3_000_000", "9000"))
        runpy.run_path("script.py")
        assert {"evaluate": evaluate, "export": export}[name].main(overrides) == 0
        assert_export_drives_as_evaluate_does(*overrides)


@pytest.mark.slow
def test_the_td3_example_is_short_learns_and_races_without_its_file():
    assert len((ROOT / "examples/td3.py").read_text().splitlines()) < 120
    shutil.copy(ROOT / "examples/td3.py", "td3.py")
    settings = ["total_steps=200000", "eval_every=200000", "eval_laps=0", "cores=1"]
    train.main(["terms_file=td3.py", "agent=td3", *settings, "run_dir=run"])
    distances = [float(row["distance"]) for row in read_rows("run/episodes.csv")]
    assert sum(distances[-100:]) > 3 * sum(distances[:100])
    forget_own_code()
    with pytest.raises(ValueError, match=r'your own agent "td3"\. Name its file'):
        train.main(["resume=run"])
    policy = read_policy(assert_export_drives_as_evaluate_does("checkpoint=run").policy)
    assert type(policy).__name__ == "Policy"
    assert sum(first_distances(policy, 100)) > 5 * sum(distances[:100])  # what races is what has learnt


@pytest.mark.parametrize(("end", "expected"), [("truncated", 5.0), ("terminated", 1.0)])
def test_the_td3_example_is_a_whole_algorithm_that_finds_the_true_values_and_the_best_action(end, expected):
    """The best action is half the state, and pays 1. For ever, that is worth 1 / (1 - gamma)."""
    td3 = runpy.run_path(str(ROOT / "examples/td3.py"))["Td3"]
    assert [base.__name__ for base in td3.__bases__] == ["Learner"]  # so it is not short by leaning on another
    settings = td3.Settings(
        hidden=(64, 64), lr=3e-3, gamma=0.8, tau=0.2, n_steps=1, batch_size=128, warmup_steps=64, exploration_noise=0.4
    )
    agent, rng = td3(settings, RunInfo(1, [0.0], 16)), np.random.default_rng(0)
    for step in range(800):
        state, following = rng.uniform(-1, 1, (2, 16, 1)).astype(np.float32)
        action = agent.act(state)
        reward = 1 - 2 * np.square(action - state / 2)[:, 0]
        agent.observe(transition(state, reward, following, action, **{end: True}))
        agent.update(step / 800)
    states = torch.tensor([[-0.8], [0.0], [0.8]])
    with torch.no_grad():
        assert agent.policy()(states).numpy() == pytest.approx(states.numpy() / 2, abs=0.2)
        for critic in agent.critics:
            assert critic(torch.cat([states, states / 2], dim=1)).numpy() == pytest.approx(expected, rel=0.08)


def test_an_agent_with_torchs_optimiser_and_global_generator_resumes_exactly():
    Path("mine.py").write_text(WITH_TORCHS_OWN)
    own = ["terms_file=mine.py", "agent=Imitator", "num_envs=32", "eval_every=500", *ONE_LAP]
    assert_resumes_exactly(*own, again=["terms_file=mine.py"])
    assert load_checkpoint(Path("run/best.pt"))["policy"]["activation"] == "elu"


@pytest.mark.slow
def test_init_takes_over_a_recurrent_network_and_says_which_it_needs():
    recurrent = [*SMALL, "agent=ppo", "total_steps=64"]
    train.main([*recurrent, "agent.network=gru", "+agent.network_settings.memory_size=5", "run_dir=first"])
    with pytest.raises(ValueError, match=r"init= has agent\.network=gru"):
        train.main([*recurrent, "init=first", "run_dir=run"])
    train.main([*recurrent, "init=first", "agent.network=gru", "seed=1", "run_dir=run"])
    first, second = (load_checkpoint(Path(name, "last.pt"))["networks"]["ppo_actor"] for name in ("first", "run"))
    assert torch.equal(first, second)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "overrides", "message"),
    [
        ("", "agent=td3", 'Unknown agent "td3"'),
        ("", "agent.network=gro", 'Did you mean "gru"'),
        ("", "agent=sac agent.network=gru", "recurrent, which needs agent=ppo"),
        ("", "+agent.network_settings.depth=3", 'no setting "depth"'),
        (
            "@network\ndef one(inputs, outputs): return nn.Linear(inputs, 1)",
            "agent=sac agent.network=one",
            r"must give \[\(2, 4",
        ),
        ("@agent\nclass Half(Learner):\n  def act(self, o): ...", "agent=half", "lacks observe, update, policy"),
        ("@agent\nclass Mine(Sac): ...", "agent=mine agent.lr=fast", "agent.lr must be a number above 0"),
    ],
)
def test_a_slip_in_a_network_or_an_agent_is_named_before_a_folder_is_made(code, overrides, message):
    imports = "from torch import nn\nfrom torcs_rl.terms import *\nfrom torcs_rl.agents.sac import Learner, Sac\n"
    Path("my_terms.py").write_text(imports + code)
    with pytest.raises(ValueError, match=message):
        train.main([*overrides.split(), *ONE_LAP, "run_dir=run"])
    assert not Path("run").exists()
