"""Gymnasium's conventions, and every wrapper of its own."""

import copy
import pickle
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pygame
import pytest
import torch
from gymnasium import wrappers
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from helpers import unused_env

ID = "torcs_rl:Torcs-v0"
CARS = 3


def same(value):
    return value


ARGUMENTS = {
    "ClipReward": {"min_reward": -1.0, "max_reward": 1.0},
    "DelayObservation": {"delay": 2},
    "DiscretizeAction": {"bins": 5},
    "DiscretizeObservation": {"bins": 2, "multidiscrete": True},
    "DtypeObservation": {"dtype": np.float64},
    "FrameStackObservation": {"stack_size": 3},
    "RecordVideo": {"video_folder": "videos", "video_length": 2},
    "RepeatAction": {"num_repeats": 2},
    "RescaleAction": {"min_action": np.float32(0), "max_action": np.float32(1)},
    "RescaleObservation": {"min_obs": np.float32(0), "max_obs": np.float32(1)},
    "ReshapeObservation": {"shape": (7, 8)},
    "StickyAction": {"repeat_action_probability": 0.5},
    "TimeLimit": {"max_episode_steps": 9},
    "TransformAction": {"func": same, "action_space": None},
    "TransformObservation": {"func": same, "observation_space": None},
    "TransformReward": {"func": same},
    "VectorizeTransformAction": {"wrapper": wrappers.ClipAction},
    "VectorizeTransformObservation": {"wrapper": wrappers.FlattenObservation},
    "VectorizeTransformReward": {"wrapper": wrappers.ClipReward, "max_reward": 1.0},
    "AddWhiteNoise": {"probability_of_noise_per_pixel": 0.1},
    "ObstructView": {"obstructed_pixels_ratio": 0.1, "obstruction_width": 5},
}
RENDERING = {
    "AddRenderObservation",
    "AddWhiteNoise",
    "HumanRendering",
    "ObstructView",
    "RecordVideo",
    "RenderCollection",
}
# For pictures, dictionaries, Atari, or an env whose own arrays are JAX's.
UNSUITED = {"AtariPreprocessing", "FilterObservation", "GrayscaleObservation", "ResizeObservation", "vector"}
UNSUITED |= {"JaxToNumpy", "JaxToTorch"}


def drive_wrapped(name, module, env):
    arguments = ARGUMENTS.get(name, {})
    if name == "ArrayConversion":
        arguments = {"env_xp": np, "target_xp": torch}
    if name == "TimeAwareObservation":
        env = wrappers.TimeLimit(env, 99)
    env = getattr(module, name)(env, **arguments)
    env.action_space.seed(0)
    env.reset(seed=0)
    ends = 0
    for _ in range(4 if name in RENDERING else 80):
        action = env.action_space.sample()
        action = torch.tensor(action) if name in ("ArrayConversion", "NumpyToTorch") else action
        observation, _, terminated, truncated, _ = env.step(action)
        assert np.shape(observation) == env.observation_space.shape
        ends += np.count_nonzero(ended := np.asarray(terminated) | np.asarray(truncated))
        if module is wrappers and ended and name != "Autoreset":
            env.reset()
    assert ends or name in RENDERING
    env.close()


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(set(wrappers.__all__) - UNSUITED))
def test_a_wrapper_works_on_the_env(name, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    drive_wrapped(name, wrappers, unused_env(render_mode="rgb_array" if name in RENDERING else None))


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(set(wrappers.vector.__all__) - UNSUITED))
def test_a_vector_wrapper_works_on_the_vector_env(name, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    keywords = {"render_mode": "rgb_array" if name in RENDERING else None, "autoreset_mode": AutoresetMode.NEXT_STEP}
    drive_wrapped(name, wrappers.vector, unused_env(CARS, **keywords))


def episodes_in(mode, **keys):
    """Each car's finished episodes, as their observations and rewards."""
    env = gymnasium.make_vec(ID, CARS, autoreset_mode=mode, physics="both", **keys)
    assert env.metadata["autoreset_mode"] is mode
    observation, _ = env.reset(seed=5)
    going, done, idle = [[each.tolist()] for each in observation], [[] for _ in range(CARS)], np.zeros(CARS, bool)
    while min(map(len, done)) < 4:
        observation, reward, terminated, truncated, info = env.step(np.tanh(observation[:, -8:-6]) * [0.3, 1])
        ended, last = terminated | truncated, info.get("final_obs", observation)
        for car in range(CARS):
            going[car] += [*([] if idle[car] else [reward[car]]), (last if ended[car] else observation)[car].tolist()]
        assert not (idle & (ended | (reward != 0))).any()
        for car in np.flatnonzero(ended):
            done[car].append((going[car], info.get("final_info", info)["return"][car]))
        if mode is AutoresetMode.DISABLED and ended.any():
            with pytest.raises(ResetNeeded):
                env.step(np.zeros((CARS, 2)))
            observation, _ = env.reset(options={"reset_mask": ended})
        idle = ended & (mode is AutoresetMode.NEXT_STEP)
        for car in np.flatnonzero(ended):
            going[car] = [] if idle[car] else [observation[car].tolist()]
    return [each[:4] for each in done]


@pytest.mark.parametrize("keys", [{}, {"noisy": True, "observation": {"history": 2}, "randomise": {"grip": 0.1}}])
def test_the_three_autoreset_modes_give_the_same_episodes(keys):
    first, *others = (episodes_in(mode, **keys) for mode in AutoresetMode)
    assert others == [first, first]
    assert len({len(steps) for car in first for steps, _ in car}) > 5


def test_a_reset_mask_resets_only_those_cars_and_options_choose_their_start():
    env = gymnasium.make_vec(ID, CARS)
    env.reset(seed=0)
    before = env.step(np.zeros((CARS, 2)))[0]
    options = {"reset_mask": np.array([False, True, False]), "distance": 1000, "speed": [0, 20, 0], "trackPos": -0.25}
    after, _ = env.reset(options=options)
    assert (after == before).all(axis=1).tolist() == [True, False, True]
    sensors = env.sensors
    assert (sensors.distFromStart[1], sensors.speedX[1], sensors.trackPos[1]) == pytest.approx(
        (1000, 72, -0.25), abs=0.01
    )
    with pytest.raises(ValueError, match='no option "place"'):
        gymnasium.make(ID).reset(options={"place": 3})
    for bad in ({"distance": 9999}, {"speed": "fast"}, {"trackPos": [0, 0]}, {"reset_mask": [1, 0, 0]}):
        with pytest.raises(ValueError, match=next(iter(bad))):
            env.reset(options=bad)


def rollout(env, steps=150):
    results = []
    for _ in range(steps):
        observation, reward, terminated, truncated, _ = env.step(np.full(env.action_space.shape, 0.4))
        results.append((observation.tolist(), np.asarray(reward).tolist()))
        if np.ndim(terminated) == 0 and (terminated or truncated):
            env.reset()
    return results


@pytest.mark.slow
@pytest.mark.parametrize("make", [gymnasium.make, lambda *given, **keys: gymnasium.make_vec(*given, 20, **keys)])
def test_a_copy_steps_as_its_original_does(make):
    Path("my_terms.py").write_text("from torcs_rl.terms import *\n@reward_term\ndef low(step): return -step.now.z\n")
    env = make(ID, reward={"low": {}}, physics="both", spawn="adaptive")
    env.reset(seed=0)
    rollout(env, 30)
    gymnasium.make(ID)  # it runs the terms file again
    copies = copy.deepcopy(env), pickle.loads(pickle.dumps(env))
    assert rollout(env) == rollout(copies[0]) == rollout(copies[1])


@pytest.mark.slow
def test_a_seed_fixes_the_rollout_whatever_came_before_and_the_keyword_seeds_the_first_reset():
    keys = {"spawn": "adaptive", "curriculum": {"c": {"start": 0, "end": 9, "over": 50, "unit": "episodes"}}}
    keys["reward"] = {"crash": {"weight": "c"}}
    env, seeded = gymnasium.make(ID, **keys), gymnasium.make(ID, seed=1, **keys)
    first, again = ((env.reset(seed=1)[0].tolist(), rollout(env)) for _ in range(2))
    assert first == again == (seeded.reset()[0].tolist(), rollout(seeded))
    assert seeded.reset()[0].tolist() != first[0]
    assert len({gymnasium.make(ID).reset()[0].tobytes() for _ in range(6)}) > 1
    assert gymnasium.make_vec(ID, 2).reset(seed=[7, 1])[0][1] == pytest.approx(first[0], abs=1e-5)


def test_history_holds_the_last_observations_of_the_episode():
    plain, stacked = gymnasium.make(ID), gymnasium.make(ID, observation={"history": 3})
    reference = wrappers.FrameStackObservation(plain, 3)
    assert np.array_equal(stacked.reset(seed=0)[0], reference.reset(seed=0)[0].ravel())
    assert [each for each, _ in rollout(stacked)] == [np.ravel(each).tolist() for each, _ in rollout(reference)]


def test_a_step_before_a_reset_is_refused():
    with pytest.raises(ResetNeeded):
        gymnasium.make_vec(ID, CARS).step(np.zeros((CARS, 2)))


@pytest.mark.parametrize("make", [gymnasium.make, lambda *given, **keys: gymnasium.make_vec(*given, 2, **keys)])
def test_human_rendering_opens_a_window_or_names_its_extra(make, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with warnings.catch_warnings(action="error", category=UserWarning):
        env = make(ID, render_mode="human")
    env.reset(seed=0)
    assert pygame.surfarray.array3d(pygame.display.get_surface()).std() > 10
    env.close()
    monkeypatch.setattr("importlib.util.find_spec", lambda _name: None)
    with pytest.raises(OSError, match=r"\.\[window\]"):
        make(ID, render_mode="human")
