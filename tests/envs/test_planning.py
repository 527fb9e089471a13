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
        ({"opponents": 1}, [0, 1], "same opponents"),
    ],
)
def test_a_state_that_does_not_fit_is_refused(keys, cars, message):
    with pytest.raises((ValueError, IndexError), match=message):
        envs_of(4, **keys).unwrapped.set_state(envs_of(2).unwrapped.get_state(), cars)


def test_a_state_has_the_whole_race_and_goes_exactly_to_other_races():
    keys = BUSY | {
        "opponents": ["swerver", "pacer:0", "sprinter"],
        "spawn": {"in_traffic": {"weight": 5}},
        "observation": "racer",
    }
    envs, others, untouched = envs_of(3, **keys), envs_of(9, **keys), envs_of(9, **keys)
    drive(envs, 9)
    others.unwrapped.set_state(pickle.loads(pickle.dumps(envs.unwrapped.get_state([1]))), chosen := [0, 2, 8])
    original, copies, rest = drive(envs), drive(others), np.setdiff1d(range(9), chosen)
    assert original[:, 1, 56:98].any()  # it has seen other cars
    assert all(np.array_equal(copies[:, car], original[:, 1]) for car in chosen)
    assert np.array_equal(copies[:, rest], drive(untouched)[:, rest])


def test_races_against_a_policy_on_several_tracks_and_in_several_cars_return_to_their_states():
    keys = {"tracks": "generated:2", "car": ["car1-ow1", "car1-trb1"], "opponents": ["any-track-car1-ow1"]}
    envs = envs_of(8, **BUSY | keys)
    drive(envs, 9)
    order = [5, 0, 7, 1, 2, 6, 3, 4]
    states, first = envs.unwrapped.get_state(order), drive(envs, 60)
    envs.unwrapped.set_state(states, order)
    with pytest.raises(ValueError, match="of car1-ow1 on generated-0, and the car 2 is car1-trb1 on generated-0"):
        envs.unwrapped.set_state(states[[2, 1]], [6, 2])
    assert np.array_equal(drive(envs, 60), first)


def test_the_env_of_one_car_goes_to_the_track_of_a_state():
    envs, env = envs_of(3, tracks="generated:3"), gymnasium.make("torcs_rl:Torcs-v0", tracks="generated:3").unwrapped
    env.reset(options={"track": "generated-0"})
    env.set_state(envs.unwrapped.get_state(2))
    observation, *_, info = env.step(np.float32([0.1, 1]))
    assert info["track"] == "generated-2"
    assert observation == pytest.approx(envs.step(np.float32([[0.1, 1]] * 3))[0][2], abs=1e-4)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"opponents": ROOT / "examples/starter.py:drive"}, "cannot copy the variables"),
        ({"opponents": "corkscrew-car1-ow1", "action": {"ticks": 2}}, "a multiple of each opponent's"),
    ],
)
def test_a_race_that_cannot_be_copied_has_no_state(keys, message):
    with pytest.raises(ValueError, match=message):
        envs_of(2, **keys).unwrapped.get_state(0)


@pytest.mark.slow
def test_the_mppi_example_plans_its_way_down_the_road():
    info = runpy.run_path(str(ROOT / "examples/mppi.py"))["drive"](64, 0, most_steps=100)
    assert "end" not in info
    assert info["reward_terms"]["progress"] > 0.1  # over 40 m/s
