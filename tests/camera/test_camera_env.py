import gymnasium
import numpy as np
import pytest
from gymnasium.spaces import Box, Dict
from gymnasium.utils.env_checker import check_env
from helpers import unused_env
from stable_baselines3 import PPO

import torcs_rl
from torcs_rl import api, sb3
from torcs_rl.driver.signals import Sensors

NAME = "torcs_rl:Torcs-v0"
SMALL = {"observation": "camera", "camera": {"size": [48, 40]}}


def test_it_passes_gymnasiums_checks_with_a_picture_of_bytes():
    env = gymnasium.make(NAME, render_mode="rgb_array", **SMALL)
    assert env.observation_space == Dict(image=Box(0, 255, (40, 48, 3), np.uint8), state=Box(-10, 10, (11,)))
    check_env(env.unwrapped)
    assert np.array_equal(env.reset(seed=0)[0]["image"], env.render())


def test_the_state_tells_nothing_of_the_road():
    env = unused_env(2, observation="camera").unwrapped
    env.reset(seed=0)
    now, moved = env.sensors, Sensors(env.sensors.rows.copy(), env.sensors.camera)
    for name in ("track", "trackPos", "angle", "distFromStart", "distRaced", "curLapTime", "focus", "opponents", "z"):
        getattr(moved, name)[:] += 0.3
    assert np.array_equal(*(env.cockpit.observe(each, now, np.zeros((2, 2))) for each in (now, moved)))


@pytest.mark.parametrize("keys", [{}, {"tracks": "generated:2"}, {"opponents": 1}, {"noisy": True}])
def test_an_episodes_last_picture_is_in_the_info(keys):
    envs = gymnasium.make_vec(NAME, 2, **SMALL, **keys)
    envs.reset(seed=0)
    while not (step := envs.step(np.ones((2, 2))))[2].any():
        assert step[0] in envs.observation_space
    car = step[2].argmax()
    assert step[4]["final_obs"][car] in envs.single_observation_space
    assert np.abs(step[4]["final_obs"][car]["image"].astype(int) - step[0]["image"][car]).mean() > 5


def test_a_saved_state_gives_the_same_jittered_pictures_again():
    envs, true = (gymnasium.make_vec(NAME, 2, observation="camera", camera={"jitter": each}) for each in (1, 0))
    first, unjittered = (each.reset(seed=0)[0]["image"].astype(int) for each in (envs, true))
    assert 1 < np.abs(first - unjittered).mean() < 40
    state, actions = envs.unwrapped.get_state([0]), np.full((2, 2), 0.2)
    following = envs.step(actions)[0]["image"][0]
    envs.unwrapped.set_state(state)
    assert (envs.step(actions)[0]["image"] == following).all()


def test_any_env_renders_the_chase_view():
    env = gymnasium.make(NAME, render_mode="rgb_array", camera={"view": "chase", "size": [160, 90]})
    env.reset(seed=0)
    red, green, _ = env.render()[45:, 60:100].astype(int).T
    assert np.sum(red - green > 100) > 100


def test_each_car_of_a_parallel_race_has_its_own_picture():
    race = torcs_rl.parallel_env(2, **SMALL)
    race.reset(seed=0)
    seen = race.step(dict.fromkeys(race.agents, np.zeros(2)))[0]
    assert all(seen[agent] in race.observation_space(agent) for agent in race.agents)
    assert (seen["car_0"]["image"] != seen["car_1"]["image"]).any()


def test_a_multi_input_policy_trains_and_becomes_a_checkpoint_that_acts_alike():
    envs = sb3.make_vec_env(4, **SMALL)
    model = PPO("MultiInputPolicy", envs, n_steps=16, batch_size=32, n_epochs=2, learning_rate=1e-3, seed=0)
    seen = envs.reset()
    untrained = model.predict(seen, deterministic=True)[0]
    actions = model.learn(128).predict(seen, deterministic=True)[0]
    sb3.save_policy(model, "policy.pt")
    assert np.abs(actions - untrained).max() > 1e-3
    assert api.load_policy("policy.pt")(seen) == pytest.approx(actions, abs=1e-4)


def test_a_size_of_one_number_is_refused():
    with pytest.raises(ValueError, match=r"camera.size must be \[WIDTH,HEIGHT\]"):
        gymnasium.make(NAME, observation="camera", camera={"size": [64]})
