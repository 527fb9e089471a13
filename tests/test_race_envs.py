"""Opponents in the Gymnasium env, PettingZoo's env, and training in traffic."""

import copy
import dataclasses
import shutil
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from helpers import ROOT, assert_export_drives_as_evaluate_does, load_car, load_track, read_rows
from pettingzoo.test import parallel_api_test, parallel_seed_test

import torcs_rl
from torcs_rl import train
from torcs_rl.config.compose import read_config
from torcs_rl.driver.policy_data import read_policy
from torcs_rl.driver.signals import Sensors
from torcs_rl.schema.commands import TrainConfig
from torcs_rl.task.rewards import ground_gained
from torcs_rl.task.step import Rivals, Step
from torcs_rl.training.checkpoint import load_checkpoint
from torcs_rl.training.entrants import find_checkpoint
from torcs_rl.training.problem import rank_of
from torcs_rl.training.problems import build_problem

ID, BLIND = "torcs_rl:Torcs-v0", "corkscrew-car1-ow1"
TINY = ["experiment=racer", "num_envs=16", "rollout_steps=512", "agent.batch_size=256"]
TINY += ["eval_every=1024", "eval_laps=0", "agent.final_lr_share=1", "physics=1.3.7", "cores=1"]


def policy(name):
    return read_policy(find_checkpoint(name)["policy"])


@pytest.mark.filterwarnings("ignore:the option")
def test_pettingzoos_own_checks_pass():
    parallel_api_test(torcs_rl.parallel_env(cars=8, laps=3), num_cycles=400)
    parallel_seed_test(lambda: torcs_rl.parallel_env(cars=2, opponents=["pacer", BLIND], noisy=True))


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
    assert 118 < first["lap_time"] < second["lap_time"] < 150
    assert sorted(each["distance"] - 2 * load_track("corkscrew").length for each in (first, second)) == pytest.approx(
        [10 + 3, 17 + 3], abs=3.5
    )


def test_the_env_with_opponents_is_a_sound_env_with_the_same_spaces():
    env = gymnasium.make(ID, opponents=["pacer", BLIND], spawn="racer").unwrapped
    assert env.observation_space == gymnasium.make(ID).observation_space
    check_env(env, skip_render_check=True)
    env.reset(seed=1)
    twin = copy.deepcopy(env)
    for _ in range(20):
        np.testing.assert_array_equal(env.step([0, 0.3])[0], twin.step([0, 0.3])[0])


def test_pacers_lap_at_several_paces_with_no_damage_of_their_own():
    keys = {"opponents": 1, "spawn": "grid", "termination": {"stuck": None}, "overrides": "physics=both"}
    envs = gymnasium.make_vec(ID, 32, **keys).unwrapped
    envs.reset(seed=0)
    envs.retire(np.arange(32))
    for _ in range(1400):
        envs.drive(np.zeros((32, 2)))
    pacers = Sensors(envs.simulator.sensors.rows[1::2])
    times = pacers.lastLapTime[(pacers.damage == 0) & (pacers.lastLapTime > 0)]
    assert len(times) >= 26
    assert 70 < times.min() < times.max() - 10 < 100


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


def test_ground_gained_cannot_be_farmed():
    def gained(gaps):
        step = Step(load_track("corkscrew"), load_car("car1-ow1"), *[None] * 9)
        step.rivals = Rivals(np.array(gaps[1:])[:, None], np.array(gaps[:-1])[:, None], None, None)
        return ground_gained(step).sum()

    assert gained([100, 30, 5, -10, -50]) == 60
    assert gained([10, 39, 200, 41, 10]) == gained([-1800, 1800, np.nan]) == 0


def test_a_run_in_traffic_resumes_exactly_without_its_opponents_files():
    shutil.copy(ROOT / f"policies/{BLIND}.pt", "rival.pt")
    settings = [*TINY, "opponents=past_self,rival.pt,pacer"]
    train.main([*settings, "total_steps=3072", "run_dir=whole"])
    train.main([*settings, "total_steps=2048", "run_dir=parts"])
    Path("rival.pt").unlink()
    train.main(["resume=parts", "total_steps=3072"])
    assert read_rows("parts/episodes.csv") == read_rows("whole/episodes.csv")
    assert {"race_over", "damaged"} <= {row["end"] for row in read_rows("whole/episodes.csv")}
    whole, parts = (load_checkpoint(Path(name, "last.pt")) for name in ("whole", "parts"))
    np.testing.assert_array_equal(whole["policy"]["weights"][0], parts["policy"]["weights"][0])
    assert len(whole["ranks"][0]["problem"]["env"]["simulator"]["opponents"][0]["selves"]) == 4


def test_trial_races_rank_the_racer_above_a_policy_that_ignores_cars():
    problem = build_problem(read_config(TrainConfig, [*TINY, "eval_laps=32"]))
    racer = policy("racer-car1-ow1")
    blinded = dataclasses.replace(racer, weights=[racer.weights[0] * (np.arange(98) < 56), *racer.weights[1:]])
    seeing, blind, again = (problem.evaluate(each).figures for each in (racer, blinded, racer))
    assert seeing == again
    assert seeing["race_damage"] < blind["race_damage"] / 2
    assert rank_of(seeing) > rank_of(blind)


def test_the_racer_exports_like_any_other():
    assert assert_export_drives_as_evaluate_does("checkpoint=racer-car1-ow1")["ACTION"]["recovers"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"opponents": 16}, "16 cars at most"),
        ({"opponents": ["nobody"]}, "opponents= takes pacer"),
        ({"opponents": "past_self"}, "is for train"),
        ({"opponents": 1, "sim": "scr"}, "need sim=embedded"),
        ({"learners": 2}, "parallel_env"),
        ({"opponents": BLIND, "action": {"ticks": 2}}, "action.ticks=2"),
    ],
)
def test_a_race_that_cannot_be_is_refused_with_the_reason(keys, message):
    with pytest.raises(ValueError, match=message):
        gymnasium.make(ID, **keys)
