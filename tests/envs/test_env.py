from functools import cache
from pathlib import Path

import gymnasium
import numpy as np
import pytest
import stable_baselines3
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

ID = "torcs_rl:Torcs-v0"


def run_episode(env, action):
    env.reset(seed=0)
    while True:
        *_, terminated, truncated, info = env.step(np.array(action, np.float32))
        if terminated or truncated:
            return terminated, truncated, info


def test_passes_gymnasiums_checker():
    env = gymnasium.make(ID, render_mode="rgb_array").unwrapped
    check_env(env)
    assert (env.dt, env.action_space.shape) == (0.08, (2,))


def test_the_picture_shows_a_red_car_on_a_grey_road():
    env = gymnasium.make(ID, render_mode="rgb_array")
    env.reset(seed=0)
    frame = env.render()
    assert frame.shape == (400, 400, 3)
    assert frame[200, 200].tolist() == [0xD6, 0x27, 0x28]
    assert 0.1 < (frame == [0xD5, 0xD8, 0xDC]).all(axis=2).mean() < 0.5


def test_stable_baselines_learns_on_it():
    model = stable_baselines3.PPO("MlpPolicy", gymnasium.make(ID), n_steps=256, seed=0)
    before = model.policy.parameters_to_vector().copy()
    model.learn(512)
    assert len(model.ep_info_buffer) > 0
    assert np.abs(model.policy.parameters_to_vector() - before).max() > 1e-3


@pytest.mark.parametrize(("action", "end"), [((-1, 0.3), "off_track"), ((1, 0.3), "barrier"), ((0, -1), "stuck")])
def test_each_end_and_each_term_is_reported_by_name(action, end):
    terminated, truncated, info = run_episode(gymnasium.make(ID, spawn="grid"), action)
    assert (terminated, truncated, info["end"], info["lap_time"]) == (True, False, end, None)
    assert info["reward_terms"]["crash"] == -5
    assert info["return"] == pytest.approx(sum(info["term_returns"].values()))
    assert info["term_returns"]["progress"] == pytest.approx(info["distance"] / 32, abs=1e-3)


def test_running_out_of_time_truncates():
    terminated, truncated, info = run_episode(
        gymnasium.make(ID, spawn="grid", overrides=["termination.stuck=null", "action.ticks=50"]), (0, -1)
    )
    assert (terminated, truncated, info["end"], info["reward_terms"]["crash"]) == (False, True, "timeout", 0)


def test_the_vector_env_restarts_in_the_same_step_and_keeps_the_last_observation():
    batch, single = gymnasium.make_vec(ID, num_envs=1), gymnasium.make(ID)
    assert batch.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP
    assert np.array_equal(batch.reset(seed=3)[0][0], single.reset(seed=3)[0])
    terminated = False
    while not terminated:
        observation, reward, _, _, info = batch.step(np.array([[0.5, 0.5]]))
        expected, expected_reward, terminated, _, _ = single.step(np.array([0.5, 0.5]))
        assert reward[0] == expected_reward
    assert info["final_obs"][0] == pytest.approx(expected, abs=1e-5)
    assert observation[0] == pytest.approx(single.reset()[0], abs=1e-5)


def test_gymnasiums_vector_wrappers_understand_its_info():
    env = DictInfoToList(RecordEpisodeStatistics(gymnasium.make_vec(ID, num_envs=8)))
    env.reset(seed=0)
    infos = [info for _ in range(40) for info in env.step(np.full((8, 2), 0.6))[4] if "final_info" in info]
    assert infos
    assert infos[0]["episode"]["r"] == pytest.approx(infos[0]["final_info"]["return"])


def test_a_seed_fixes_everything():
    def drive(seed):
        env = gymnasium.make_vec(ID, num_envs=20)
        env.reset(seed=seed)
        return [env.step(np.full((20, 2), 0.3))[0] for _ in range(60)]

    assert np.array_equal(drive(1), drive(1))
    assert not np.array_equal(drive(1), drive(2))


def test_info_gives_the_action_really_applied():
    env = gymnasium.make(ID)
    env.reset(seed=0)
    observation, *_, info = env.step(np.array([np.nan, 7.0]))
    assert info["action"].tolist() == [0, 1]
    assert np.isfinite(observation).all()
    with pytest.raises(ValueError, match="Expected actions of shape"):
        env.step(np.zeros(3))


def test_a_users_own_terms_plug_in():
    Path("my_terms.py").write_text(
        "from torcs_rl.terms import feature, reward_term, termination\n"
        "@reward_term\ndef thirst(step, *, scale=1.0): return scale * step.now.fuel\n"
        "@termination\ndef bored(step): return step.count >= 3\n"
        "@feature\ndef tank(view): return view.now.fuel / 100\n"
    )
    overrides = ["+reward.thirst={weight: 2, scale: 0.5}", "+termination.bored={}", "+observation.features.tank={}"]
    env = gymnasium.make(ID, overrides=overrides)
    assert env.reset(seed=0)[0][-1] == pytest.approx(1, abs=0.01)
    _, _, info = run_episode(env, (0, 0))
    assert (info["end"], info["decisions"]) == ("bored", 3)
    assert info["reward_terms"]["thirst"] == pytest.approx(100, abs=0.1)


def test_noise_is_seeded_and_touches_only_the_range_finders():
    def sensed(noisy):
        env = gymnasium.make_vec(ID, num_envs=64, spawn="grid", noisy=noisy, overrides=["action.max_delay=0"])
        env.reset(seed=0)
        env.step(np.zeros((64, 2)))
        return env.sensors

    plain, noisy = sensed(False), sensed(True)
    assert np.array_equal(noisy.rows, sensed(True).rows)
    assert (noisy.track / plain.track).mean() == pytest.approx(1, abs=0.01)
    assert (noisy.track / plain.track).std() == pytest.approx(0.1, abs=0.01)
    assert np.array_equal(noisy.trackPos, plain.trackPos)
    assert np.array_equal(noisy.focus, plain.focus)  # -1, for no reading


@pytest.mark.slow
@settings(max_examples=25)
@given(st.integers(0, 2**32 - 1), arrays(np.float32, (12, 4, 2), elements=st.floats(width=32)))
def test_no_actions_give_an_observation_that_is_not_finite(seed, actions):
    env = reckless_env()
    env.reset(seed=seed)
    for action in np.repeat(actions, 5, axis=0):
        observation, reward, *_ = env.step(action)
        assert all(np.isfinite(values).all() for values in (observation, reward, env.sensors.rows))


@cache
def reckless_env():
    """Nothing ends an episode, so the cars go on into the barriers."""
    ends = [f"termination.{name}=null" for name in ("damaged", "off_track", "corner_cut", "backwards", "stuck")]
    overrides = [
        *ends,
        "termination.barrier=null",
        "spawn.anywhere.max_speed=150",
        "action.ticks=20",
        "observation=any_track",
    ]
    return gymnasium.make_vec(ID, num_envs=4, overrides=overrides)
