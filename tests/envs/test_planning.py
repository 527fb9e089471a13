"""`get_state` and `set_state`."""

import pickle
import runpy

import gymnasium
import numpy as np
import pytest
from helpers import ROOT

BUSY = {
    "noisy": True,
    "laps": 2,
    "randomise": {"grip": 0.1},
    "observation": {"history": 2},
    "critic": {"noiseless": True},
    "cost": {"edge": {"beyond": 0.2}},
    "reward": {"exploration": {"weight": 0.1}},  # it has a memory
}


def envs_of(cars, **keys):
    envs = gymnasium.make_vec("torcs_rl:Torcs-v0", cars, **keys)
    envs.reset(seed=cars)
    return envs


def drive(envs, steps=120):
    """All cars get the same actions. It gives (step, car, column), through the ends of episodes too."""
    rows = []
    for action in np.random.default_rng(0).uniform([-0.3, 0], [0.4, 1], (steps, 2)):
        *columns, info = envs.step(np.tile(action, (envs.num_envs, 1)))
        rows.append(np.column_stack([*columns, info.get("critic_features", columns[1])]))
    return np.array(rows)


def test_one_cars_state_goes_exactly_to_many_and_to_no_other():
    envs, others, untouched = envs_of(5, **BUSY), envs_of(20, **BUSY), envs_of(20, **BUSY)
    drive(envs, 9)
    state, chosen = pickle.loads(pickle.dumps(envs.unwrapped.get_state([3]))), [0, 7, 19]
    assert np.array_equal(others.unwrapped.set_state(state, chosen)[7], envs.unwrapped.observation[3])
    original, copies, rest = drive(envs), drive(others), np.setdiff1d(range(20), chosen)
    assert original[:, 3, envs.single_observation_space.shape[0] + 1].any()  # an episode has ended
    assert all(np.array_equal(copies[:, car], original[:, 3]) for car in chosen)
    assert np.array_equal(copies[:, rest], drive(untouched)[:, rest])


def test_all_cars_return_to_their_own_states_again_and_again():
    envs = envs_of(20, physics="both")
    drive(envs, 9)
    states = envs.unwrapped.get_state()
    first = drive(envs)
    for _ in range(2):
        envs.unwrapped.set_state(states)
        assert np.array_equal(drive(envs), first)
    with pytest.raises(ValueError, match=r"physics=1\.3\.4"):
        envs.unwrapped.set_state(states[0])


@pytest.mark.parametrize(
    ("keys", "cars", "message"),
    [
        ({}, [0, 1, 2], "2 states for 3 cars"),
        ({}, [0, 9], "from 0 to 3"),
        ({"car": "car1-trb1"}, [0, 1], "same track, car"),
    ],
)
def test_a_state_that_does_not_fit_is_refused(keys, cars, message):
    with pytest.raises((ValueError, IndexError), match=message):
        envs_of(4, **keys).unwrapped.set_state(envs_of(2).unwrapped.get_state(), cars)


def test_a_race_has_no_state_of_one_car():
    with pytest.raises(ValueError, match="no opponents"):
        envs_of(2, opponents=1).unwrapped.get_state(0)


@pytest.mark.slow
def test_the_mppi_example_plans_its_way_down_the_road():
    info = runpy.run_path(str(ROOT / "examples/mppi.py"))["drive"](64, 0, most_steps=100)
    assert "end" not in info
    assert info["reward_terms"]["progress"] > 0.1  # over 40 m/s
