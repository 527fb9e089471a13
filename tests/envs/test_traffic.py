"""Opponents in the Gymnasium env, and PettingZoo's env."""

import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from helpers import load_track
from pettingzoo.test import parallel_api_test, parallel_seed_test

import torcs_rl
from torcs_rl.config.find import find_checkpoint
from torcs_rl.driver.policy_data import read_policy
from torcs_rl.driver.signals import Sensors

ID, BLIND = "torcs_rl:Torcs-v0", "corkscrew-car1-ow1"


def policy(name):
    return read_policy(find_checkpoint(name)["policy"])


@pytest.mark.filterwarnings("ignore:the option")
def test_pettingzoos_own_checks_pass():
    parallel_api_test(torcs_rl.parallel_env(cars=8, laps=3), num_cycles=400)
    parallel_seed_test(lambda: torcs_rl.parallel_env(cars=2, opponents=["pacer", BLIND], noisy=True))


@pytest.mark.slow
def test_cars_leave_a_parallel_race_as_they_finish_its_laps():
    env = torcs_rl.parallel_env(cars=2, laps=2, termination=dict.fromkeys(["damaged", "corner_cut", "off_track"]))
    racer, finished = policy("racer-car1-ow1"), {}
    observations, infos = env.reset(seed=0)
    assert sorted(info["position"] for info in infos.values()) == [1, 2]
    most = {car: [1, 1 if info["position"] == 1 else 0.6] for car, info in infos.items()}  # so that they never fight
    with pytest.raises(ValueError, match="car_1 needs an action"):
        env.step({"car_0": [0, 0]})
    while env.agents:
        actions = {car: np.minimum(racer(observations[car]), most[car]) for car in env.agents}
        observations, _, _, truncated, infos = env.step(actions)
        finished |= {car: infos[car] for car in infos if truncated[car]}
    first, second = finished.values()
    assert [(each["end"], each["position"]) for each in (first, second)] == [("lap", 1), ("lap", 2)]
    assert 118 < first["total_time"] < second["total_time"] < 150
    assert 58 < first["lap_time"] == first["last_lap_time"] < first["total_time"] / 2
    assert sorted(each["distance"] - 2 * load_track("corkscrew").length for each in (first, second)) == pytest.approx(
        [10 + 3, 17 + 3], abs=3.5
    )


@pytest.mark.slow
def test_the_env_with_opponents_is_a_sound_env_with_the_same_spaces():
    env = gymnasium.make(ID, opponents=["pacer", BLIND], spawn="racer").unwrapped
    assert env.observation_space == gymnasium.make(ID).observation_space
    check_env(env, skip_render_check=True)
    env.reset(seed=1)
    twin = copy.deepcopy(env)
    for _ in range(20):
        np.testing.assert_array_equal(env.step([0, 0.3])[0], twin.step([0, 0.3])[0])


def opponents_after(steps, **keys):
    """The sensors of 32 opponents, each alone in its race from the grid."""
    envs = gymnasium.make_vec(ID, 32, spawn="grid", **keys).unwrapped
    envs.reset(seed=0)
    envs.retire(np.arange(32))
    for _ in range(steps):
        envs.drive(np.zeros((32, 2)))
    return Sensors(envs.simulator.sensors.rows[1::2])


def undamaged_lap_times(steps, **keys):
    cars = opponents_after(steps, termination={"stuck": None}, **keys)
    return cars.lastLapTime[(cars.damage == 0) & (cars.lastLapTime > 0)]


@pytest.mark.slow
def test_pacers_lap_at_several_paces_with_no_damage_of_their_own():
    times = undamaged_lap_times(1400, opponents=1, overrides="physics=both")
    assert len(times) >= 26
    assert 70 < times.min() < times.max() - 10 < 100


def test_swervers_spread_across_the_road_and_some_brake_at_the_start():
    pacers, swervers = (opponents_after(50, opponents=[name]) for name in ("pacer", "swerver"))  # 4 s
    assert swervers.speedX.min() < pacers.speedX.min() - 30
    assert len(np.unique(swervers.trackPos.round(1))) > len(np.unique(pacers.trackPos.round(1)))
    assert np.abs(swervers.trackPos).max() < 1


def test_sprinters_have_a_light_car_and_leave_the_others_theirs():
    def factors(**keys):
        envs = gymnasium.make_vec(ID, 8, opponents=["pacer", "sprinter"], **keys).unwrapped
        envs.reset(seed=0)
        for _ in range(100):  # long enough for cars to rejoin
            envs.step(np.tile([1.0, 1.0], (8, 1)))
        return 1 + envs.simulator.races._read("extra_mass").reshape(8, 3)

    assert np.allclose(factors(), [1, 1, 0.87])
    randomised = factors(randomise={"mass": 0.05})
    assert np.allclose(randomised[:, 1:], [1, 0.87])
    assert 0.01 < np.ptp(randomised[:, 0]) < 0.1


def test_sprinters_lap_at_about_the_pace_of_torcs_robots():
    times = undamaged_lap_times(1150, opponents=["sprinter"])
    assert len(times) >= 28
    assert times.min() < 75 < times.max() < 86  # from the grid, the best robot takes about 75 s


def test_aces_lap_faster_than_torcs_robots_and_slower_than_a_trained_policy():
    times = undamaged_lap_times(1000, opponents=["ace"])
    assert len(times) >= 28
    assert 66 < times.min() < 70 < times.max() < 75  # the default run's lap takes 64 s


def test_running_into_a_car_is_seen_coming_and_costs_both():
    env = torcs_rl.parallel_env(cars=2)
    env.reset(seed=0, options={"distance": 3400, "speed": 30, "trackPos": 0})
    steps = [env.step({"car_0": [0, -0.15], "car_1": [0, 0.15]}) for _ in range(16)]
    costs = [{car: info["reward_terms"] for car, info in step[4].items()} for step in steps]
    first = next(index for index, each in enumerate(costs) if each["car_0"]["contact"])
    assert costs[first]["car_0"]["contact"] == costs[first]["car_1"]["contact"] < 0
    assert costs[first - 4]["car_1"]["close_call"] < costs[first - 4]["car_0"]["close_call"] <= 0
    assert steps[first - 1][0]["car_1"][56:].reshape(3, 14)[:, 6:8].max(axis=1).min() > 0.1
    assert not any(steps[first][2].values())  # a touch ends no episode


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"opponents": 16}, "16 cars at most"),
        ({"opponents": ["nobody"]}, "opponents= takes pacer"),
        ({"opponents": "past_self"}, "is for train"),
        ({"opponents": 1, "sim": "scr"}, "need sim=embedded"),
        ({"learners": 2}, "parallel_env"),
    ],
)
def test_a_race_that_cannot_be_is_refused_with_the_reason(keys, message):
    with pytest.raises(ValueError, match=message):
        gymnasium.make(ID, **keys)


def test_a_parallel_env_draws_a_track_for_each_race():
    env = torcs_rl.parallel_env(cars=2, tracks="generated:3", observation="line_racer")
    parallel_api_test(env, num_cycles=30)
    drawn = [[info["track"] for info in env.reset(seed=seed)[1].values()] for seed in (*range(12), *range(12))]
    assert drawn[:12] == drawn[12:]
    assert sorted(set(map(tuple, drawn))) == [(f"generated-{seed}",) * 2 for seed in range(3)]
    env.reset(options={"track": "generated-2"})
    assert (
        env.step(dict.fromkeys(env.agents, (0, 1)))[4]["car_1"]["track"] == env.batch.task.track.name == "generated-2"
    )


def test_the_state_of_a_parallel_env_has_every_car_until_it_leaves():
    env = torcs_rl.parallel_env(cars=2, opponents=["pacer:60"])
    env.reset(seed=0, options={"distance": 902, "speed": 20, "trackPos": 0})
    while len(env.agents) == 2:
        observations = env.step({"car_0": [0, 0], "car_1": [1, 1]})[0]
    state = env.state()
    assert state in env.state_space
    learners, cars = state[:196].reshape(2, 98), state[196:].reshape(3, 8)
    assert np.array_equal(learners[0], observations["car_0"])
    assert not learners[1].any() and not cars[1].any()
    assert cars[0, :3] == pytest.approx([1, 1, 0], abs=0.1)  # a quarter of the way round
    assert cars[2, 5] * 300 == pytest.approx(60, abs=3)


@pytest.mark.parametrize(("action", "chosen"), [("gears", [0, 0.5, -0.5]), ("discrete", 14)])
def test_other_actions_work_in_traffic_as_they_do_alone(action, chosen):
    def after_four_seconds(**keys):
        envs = gymnasium.make_vec(ID, 1, action={"name": action, "max_delay": 0}, **keys).unwrapped
        envs.reset(seed=0, options={"distance": 3450, "speed": 30, "trackPos": 0})
        for _ in range(50):
            envs.step(np.array([chosen]))
        return envs

    lone, racing = after_four_seconds(), after_four_seconds(opponents=["pacer:100"])
    assert racing.sensors.distRaced > 100
    assert racing.sensors.distRaced == pytest.approx(lone.sensors.distRaced, rel=0.01)
    assert racing.sensors.gear == lone.sensors.gear == (2 if action == "gears" else racing.sensors.gear)
    pacer = racing.simulator.sensors.of([1])
    assert (pacer.speedX[0], pacer.gear[0] > 0) == (pytest.approx(100, abs=4), True)
