"""Policies that were trained elsewhere, as our checkpoints."""

import importlib.util
from pathlib import Path

import gymnasium
import numpy as np
import pytest
import torch
from gymnasium import wrappers
from helpers import assert_export_drives_as_evaluate_does, unused_env
from stable_baselines3 import A2C, PPO, SAC, TD3
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.vec_env import DummyVecEnv, VecFrameStack, VecNormalize
from torch import nn

import torcs_rl
from torcs_rl import evaluate, sb3, train
from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.driver.policy_data import needs_onnx, read_policy

ID = "torcs_rl:Torcs-v0"


def saved_policy():
    return read_policy(load_checkpoint(Path("policy.pt"))["policy"])


def normalised(env):
    return VecNormalize(env, clip_obs=2.0)


def stacked(env):
    return VecFrameStack(env, 3)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("algorithm", "keywords", "wraps"),
    [
        (PPO, {"n_steps": 32}, [normalised]),
        (PPO, {"n_steps": 32, "use_sde": True, "policy_kwargs": {"squash_output": True}}, []),
        (A2C, {}, [normalised, stacked]),
        (SAC, {"buffer_size": 999}, [normalised]),
        (TD3, {"buffer_size": 999}, [stacked, normalised]),
    ],
)
def test_a_model_of_stable_baselines_acts_the_same_from_raw_observations(algorithm, keywords, wraps):
    env = raw = sb3.make_vec_env(num_envs=4, car="car1-trb1")
    for wrap in wraps:
        env = wrap(env)
    model = algorithm("MlpPolicy", env, seed=0, **keywords).learn(256)
    sb3.save_policy(model, "policy.pt")
    policy, memory = saved_policy(), None
    if normaliser := model.get_vec_normalize_env():
        normaliser.training = False
    seen = env.reset()
    for _ in range(5):
        ours, memory = policy.step(raw.env._observation, memory)
        assert ours == pytest.approx(model.predict(seen, deterministic=True)[0], abs=1e-4)
        seen, _, done, _ = env.step(np.full((4, 2), 0.1))
        assert not done.any()
    assert not needs_onnx(policy)
    assert assert_export_drives_as_evaluate_does("checkpoint=policy.pt").scope.car == "car1-trb1"


def test_the_vec_env_reports_episodes_as_stable_baselines_expects():
    env = sb3.make_vec_env(num_envs=3, spawn="grid", seed=1)
    first, done = env.reset(), np.zeros(3, bool)
    while not done.any():
        observation, _, done, infos = env.step(np.tile([-1.0, 0.3], (3, 1)))
    info = infos[done.argmax()]
    assert (info["end"], info["TimeLimit.truncated"], info["episode"]["r"]) == ("off_track", False, info["return"])
    assert observation[done] == pytest.approx(first[done], abs=1e-4)
    assert np.abs(info["terminal_observation"] - first[0]).max() > 1
    assert evaluate_policy(PPO("MlpPolicy", env), env, n_eval_episodes=3)[0] < 0


def test_a_zip_is_told_the_way_and_is_never_overwritten():
    model = PPO("MlpPolicy", gymnasium.make(ID))
    model.save("model")
    for name in ("model.zip", "model"):
        with pytest.raises(ValueError, match=r"torcs_rl\.sb3\.save_policy"):
            evaluate.main([f"checkpoint={name}"])
    with pytest.raises(FileExistsError):
        sb3.save_policy(model, "model.zip")
    with pytest.raises(ValueError, match="has no env"):
        sb3.save_policy(PPO.load("model"), "policy.pt")
    for _ in range(2):
        sb3.save_policy(PPO.load("model", env=gymnasium.make(ID)), "policy.pt")
    assert evaluate.main(["checkpoint=policy.pt"]) == 0


class Calling(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.first, self.last, self.function = nn.Linear(56, 8), nn.Linear(8, 2), function

    def forward(self, values):
        return self.function(self, values)


def around(activation):
    return Calling(lambda self, values: self.last(activation(self.first(values))))


@pytest.mark.parametrize(
    ("make", "is_plain"),
    [
        *((lambda each=each: around(each()), True) for each in (nn.ReLU, nn.Tanh, nn.ELU, nn.SiLU, nn.LeakyReLU)),
        (lambda: Calling(lambda self, values: self.last(self.first(values).relu()).tanh() * 1.0), True),
        (lambda: nn.Sequential(nn.Linear(56, 2, bias=False), nn.Dropout()), True),
        (lambda: around(nn.GELU()), False),
        (lambda: around(nn.LeakyReLU(0.2)), False),
        (lambda: nn.Sequential(nn.BatchNorm1d(56), around(nn.ReLU())), False),
        (lambda: Calling(lambda self, values: self.last(self.first(values.clamp(-5, 5)).relu())), False),
        (lambda: Calling(lambda self, x: self.last(self.first(x).relu()) * (x[:, :1] != 0.125)), False),
    ],
)
def test_only_a_plain_perceptron_is_saved_as_arrays_and_any_module_acts_the_same(make, is_plain):
    torch.manual_seed(0)
    module, env = make(), unused_env(5)
    torcs_rl.save_policy(module, env, "policy.pt")
    assert module.training
    observation, policy = env.reset(seed=0)[0], saved_policy()
    expected = module.eval()(torch.tensor(observation)).clamp(-1, 1).detach().numpy()
    assert policy.step(observation, None)[0] == pytest.approx(expected, abs=1e-5)
    assert needs_onnx(policy) != is_plain
    assert torch.load("policy.pt", weights_only=True)["world"]


def test_gymnasiums_wrappers_are_folded_in():
    base = gymnasium.make(ID)
    scores = wrappers.NormalizeObservation(wrappers.ClipAction(base))
    clipped = wrappers.TransformObservation(scores, lambda values: np.clip(values, -1, 1), scores.observation_space)
    env = wrappers.NormalizeReward(wrappers.FrameStackObservation(clipped, 2))
    for seed in range(5):
        env.reset(seed=seed)
    scores.update_running_mean = False
    module = nn.Sequential(nn.Flatten(), nn.Linear(112, 2))
    torcs_rl.save_policy(module, env, "policy.pt")
    policy, memory, seen = saved_policy(), None, env.reset(seed=9)[0]
    for _ in range(3):
        ours, memory = policy.step(base.unwrapped.batch._observation, memory)
        assert ours == pytest.approx(module(torch.tensor(seen[None])).clamp(-1, 1).detach().numpy(), abs=1e-4)
        seen = env.step(np.array([0.1, 0.5]))[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("module", "wrap", "message"),
    [
        (nn.Linear(55, 2), None, "fails on observations of shape"),
        (nn.Linear(56, 3), None, "must give actions of shape"),
        (Calling(lambda self, values: torch.randn(len(values), 2)), None, "Leave its sampling out"),
        (Calling(lambda _, values: values[:, :2] if values.sum() == 0 else -values[:, :2]), None, "torch.where"),
        (nn.Linear(56, 2), lambda env: wrappers.TransformObservation(env, np.sin, None), "TransformObservation"),
        (nn.Linear(56, 2), lambda env: wrappers.RescaleAction(env, 0.0, 1.0), "RescaleAction"),
        (nn.Linear(3, 1), lambda _: gymnasium.make("Pendulum-v1"), "needs an env from"),
    ],
)
def test_a_policy_that_would_race_otherwise_is_refused(module, wrap, message):
    with pytest.raises(ValueError, match=message):
        torcs_rl.save_policy(module, wrap(unused_env()) if wrap else unused_env(), "policy.pt")
    assert not Path("policy.pt").exists()


def test_a_missing_extra_is_named_or_else_installed_by_the_launcher(monkeypatch):
    env, find = gymnasium.make(ID), importlib.util.find_spec
    monkeypatch.setattr(importlib.util, "find_spec", lambda name, *rest: None if name == "onnx" else find(name, *rest))
    with pytest.raises(OSError, match=r'pip install "\.\[onnx\]"'):
        torcs_rl.save_policy(around(nn.GELU()), env, "policy.pt")
    Path("installer.py").write_text("import sys; open('asked', 'w').write(' '.join(sys.argv[1:]))")
    monkeypatch.setenv("TORCS_RL_INSTALLER", "installer.py")
    torcs_rl.save_policy(around(nn.GELU()), env, "policy.pt")
    assert Path("asked").read_text() == "install onnx"


class Squeezes(nn.Linear):
    def forward(self, values):
        return super().forward(values).sin().squeeze(0)


def test_a_module_that_fails_for_one_car_is_refused_when_it_is_saved():
    with pytest.raises(ValueError, match=r"must give actions of shape \(1, 2\), not \(2,\)"):
        torcs_rl.save_policy(Squeezes(56, 2), unused_env(), "policy.pt")


def test_discrete_actions_and_a_stack_of_stacks_are_refused_with_the_cause():
    discrete = wrappers.TransformAction(unused_env(), lambda each: [0, each], gymnasium.spaces.Discrete(2))
    with pytest.raises(ValueError, match=r"needs actions in a Box, not Discrete\(2\)"):
        torcs_rl.save_policy(nn.Linear(56, 2), discrete, "policy.pt")
    with pytest.raises(ValueError, match=r"needs actions in a Box, not Discrete\(2\)"):
        sb3.save_policy(PPO("MlpPolicy", discrete), "policy.pt")
    twice = VecFrameStack(DummyVecEnv([lambda: wrappers.FrameStackObservation(unused_env(), 2)]), 3)
    with pytest.raises(ValueError, match="VecFrameStack over stacked frames"):
        sb3.save_policy(PPO("MlpPolicy", twice), "policy.pt")


@pytest.mark.slow
def test_an_onnx_policy_can_be_an_opponent_on_two_cores():
    torcs_rl.save_policy(nn.Sequential(nn.Linear(56, 2), nn.Softsign()), unused_env(), "policy.pt")
    assert needs_onnx(saved_policy())
    tiny = ["num_envs=4", "total_steps=400", "eval_laps=2", "physics=1.3.7", "run_dir=run"]
    assert train.main([*tiny, "opponents=policy.pt", "cores=2"]) == 0


def test_a_module_that_fixes_its_batch_in_a_trace_gets_one_line():
    class Fixed(nn.Linear):
        def forward(self, values):
            return super().forward(values.view(len(values), -1).sin())

    with pytest.raises(ValueError, match=r"write x\.shape\[0\]"):
        torcs_rl.save_policy(Fixed(56, 2), gymnasium.make("torcs_rl:Torcs-v0"), "policy.pt")


def test_stacked_pictures_get_one_line():
    env = VecFrameStack(sb3.make_vec_env(num_envs=2, observation="camera"), 2)
    with pytest.raises(ValueError, match="With a camera, the wrapper VecFrameStack"):
        sb3.save_policy(PPO("MultiInputPolicy", env, n_steps=32), "policy.pt")
