"""What only the learner sees: the critic's features, costs and the pose. And a policy's own env."""

from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from helpers import ROOT, read_rows, write

import torcs_rl
from torcs_rl import api, evaluate, export

TINY = {"num_envs": 8, "rollout_steps": 64, "total_steps": 640, "eval_laps": 0, "physics": "1.3.7"}
SEEING = {"noisy": True, "randomise": {"grip": 0.2}, "critic": {"noiseless": True, "factors": True}}


def test_the_critic_sees_the_truth_and_the_factors_up_to_an_episodes_end():
    noisy = gymnasium.make_vec("torcs_rl:Torcs-v0", 4, action={"max_delay": 0}, **SEEING)
    plain = gymnasium.make_vec("torcs_rl:Torcs-v0", 4, action={"max_delay": 0}, randomise={"grip": 0.2})
    options = {"distance": 100.0, "speed": 30.0, "trackPos": 0.0}
    (seen, info), (true, _) = (each.reset(seed=0, options=options) for each in (noisy, plain))
    size, grip = true.shape[1], noisy.unwrapped.factors["grip"].copy()
    assert info["critic_features"][:, size:] == pytest.approx(np.outer(10 * (grip - 1), [1, 0, 0]), abs=1e-5)
    while "final_obs" not in info:
        assert np.array_equal(info["critic_features"][:, :size], true)
        assert not np.array_equal(seen, true)
        (seen, *_, info), (true, *_, other) = (each.step(np.full((4, 2), 0.3)) for each in (noisy, plain))
    assert np.array_equal(info["final_critic_features"][:, :size], other["final_obs"])


def test_the_critic_sees_the_car_ahead_and_the_car_behind_as_they_are():
    race = torcs_rl.parallel_env(2, critic={"rivals": True}, noisy=True)
    infos = race.reset(seed=0, options={"distance": 3400, "speed": 30, "trackPos": 0})[1]
    assert not infos["car_0"]["critic_features"].any()
    for _ in range(4):
        infos = race.step({"car_0": [0, -0.3], "car_1": [0, 0.3]})[-1]
    leader, follower = (infos[car]["critic_features"].reshape(6, 6) for car in ("car_0", "car_1"))
    near, closing = 0, 3  # rows. The columns are two cars behind, and then four ahead
    assert (leader[near] > 0.01).tolist() == [False, True, False, False, False, False]
    assert (follower[near] > 0.01).tolist() == [False, False, True, False, False, False]
    assert leader[near, 1] == pytest.approx(follower[near, 2])
    assert leader[closing, 1] == pytest.approx(follower[closing, 2])
    assert follower[closing, 2] > 0.1


def test_a_cost_is_apart_from_the_reward_and_the_pose_is_the_maps():
    env, plain = (
        gymnasium.make("torcs_rl:Torcs-v0", **keys)
        for keys in ({"cost": {"edge": {"beyond": 0, "weight": 2}}, "pose": True}, {})
    )
    check_env(env.unwrapped, skip_render_check=True)
    before, total = (env.reset(seed=0), plain.reset(seed=0))[0][1], 0
    while "end" not in before:
        (_, reward, *_, info), action = env.step(np.array([0.2, 0.5])), np.array([0.2, 0.5])
        sensors, total = env.unwrapped.batch.sensors, total + info["costs"]["edge"]
        assert (reward, info["costs"]["edge"]) == (plain.step(action)[1], pytest.approx(2 * abs(sensors.trackPos[0])))
        way = complex(info["x"] - before["x"], info["y"] - before["y"]) * np.exp(-1j * info["yaw"])
        assert way.real == pytest.approx(sensors.speedX[0] / 3.6 * 0.08, abs=0.3)
        before = info
    assert info["cost_sums"]["edge"] == pytest.approx(total)


def test_a_parallel_race_tells_of_them_too():
    race = torcs_rl.parallel_env(2, pose=True, cost={"edge": {}}, critic={"noiseless": True})
    race.reset(seed=0)
    infos = race.step({agent: np.zeros(2) for agent in race.agents})[-1]
    assert all({"x", "yaw", "costs", "critic_features"} <= each.keys() for each in infos.values())


@pytest.mark.slow
@pytest.mark.parametrize("name", ["ppo", "sac"])
def test_our_critics_read_them_and_the_exported_driver_does_not(name):
    write("own.py", "from torcs_rl.terms import feature\n@feature\ndef secret_height(view): return view.now.z")
    critic = SEEING["critic"] | {"features": {"secret_height": {}}}
    keys = (
        TINY | SEEING | {"agent": {"name": name} | {"sac": {"warmup_steps": 8}}.get(name, {}), "terms_file": "own.py"}
    )
    keys |= {} if name == "ppo" else {"rollout_steps": None}
    keys = {key: value for key, value in keys.items() if value is not None}
    result = api.train(**keys | {"critic": critic})
    assert "loss/critic" in result.metrics
    assert api.train(resume=result.run_dir, total_steps=720, terms_file="own.py").step == 720
    export.main([f"checkpoint={result.checkpoint}"])
    assert "secret_height" not in Path("driver.py").read_text(encoding="utf-8")
    assert evaluate.main([f"checkpoint={result.checkpoint}"]) == 0


@pytest.mark.slow
@pytest.mark.parametrize("more", [{}, {"tracks": "corkscrew", "track_variants": 1}])
def test_the_lagrangian_example_gets_the_costs(more):
    terms = {"terms_file": ROOT / "examples/lagrangian_ppo.py", "cost": {"edge": {"beyond": 0}}}
    result = api.train(agent={"name": "lagrangian", "cost_limit": 0.01}, **TINY | terms | more)
    assert np.all(np.diff(result.metrics["policy/multiplier_edge"][1]) > 0)
    assert all(float(row["cost/edge"]) > 0 for row in read_rows(result.run_dir / "episodes.csv"))


@pytest.mark.parametrize("name", ["corkscrew-car1-ow1", "any-track-car1-ow1"])
def test_a_policy_laps_in_its_own_env(name):
    policy = api.load_policy(name)
    envs = gymnasium.make_vec("torcs_rl:Torcs-v0", 4, checkpoint=name, spawn="grid", track="corkscrew")
    observations, info = envs.reset(seed=0)
    while "final_info" not in info:
        observations, *_, info = envs.step(policy(observations))
    assert set(info["final_info"]["end"][info["_final_info"]].tolist()) == {"lap"}


def test_a_key_changes_a_policys_env_and_a_wrong_observation_says_where_to_get_the_right_one():
    env = gymnasium.make("torcs_rl:Torcs-v0", checkpoint="racer-car1-ow1", pose=True, overrides=["laps=2"])
    policy, (observation, info) = api.load_policy("racer-car1-ow1"), env.reset(seed=0)
    assert (policy(observation).shape, "yaw" in info, env.unwrapped.batch.task.laps) == ((2,), True, 2)
    with pytest.raises(ValueError, match="checkpoint="):
        policy(gymnasium.make("torcs_rl:Torcs-v0").reset()[0])
