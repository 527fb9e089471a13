"""`action=discrete` and `action=gears`."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from stable_baselines3 import DQN, PPO

from torcs_rl import api, audit, export, sb3

TINY = {"num_envs": 8, "rollout_steps": 64, "total_steps": 640, "eval_laps": 2, "physics": "1.3.7"}


def test_a_number_stands_for_its_steering_and_pedal():
    discrete, plain = (gymnasium.make("torcs_rl:Torcs-v0", action=name) for name in ("discrete", "default"))
    check_env(discrete.unwrapped, skip_render_check=True)
    assert discrete.action_space == gymnasium.spaces.Discrete(28)
    discrete.reset(seed=0), plain.reset(seed=0)
    observation, *_, info = discrete.step(4 * 5 + 2)
    assert np.array_equal(observation, plain.step(np.array([0.5, 0.35]))[0])
    assert info["action"] == 22
    for wrong in (28, -1, 1.5, [0.1, 0.2]):
        with pytest.raises(ValueError, match="from 0 to 27"):
            discrete.step(wrong)


def test_the_policy_chooses_the_gear():
    envs = gymnasium.make_vec("torcs_rl:Torcs-v0", 3, action="gears", spawn="grid")
    envs.reset(seed=0)
    for _ in range(40):
        envs.step([[0, 0.5, -1], [0, 0.5, -0.2], [0, 0.5, 1]])
    sensors = envs.unwrapped.sensors
    assert sensors.gear.tolist() == [1, 3, 7]
    assert sensors.speedX[0] > sensors.speedX[1] > sensors.speedX[2]


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys", [{"action": "discrete"}, {"action": "gears"}, {"action": "discrete", "agent": {"network": "gru"}}]
)
def test_ppo_trains_resumes_and_exports(keys):
    result = api.train(**TINY | keys)
    assert api.train(resume=result.run_dir, total_steps=720).step == 720
    env = gymnasium.make("torcs_rl:Torcs-v0", checkpoint=result.checkpoint)
    assert env.action_space.contains(api.load_policy(result.checkpoint)(env.reset(seed=0)[0]))
    export.main([f"checkpoint={result.checkpoint}"])
    laps = (
        api.evaluate(physics="1.3.7", **keys) for keys in ({"checkpoint": result.checkpoint}, {"driver": "driver.py"})
    )
    own, exported = (each["runs"][0]["telemetry"] for each in laps)
    for name in ("gear", "steer", "accel"):
        assert exported[name][:12] == pytest.approx(own[name][:12], abs=1e-3)


@pytest.mark.slow
@pytest.mark.parametrize("algorithm", [DQN, PPO])
def test_a_discrete_model_of_stable_baselines_becomes_a_checkpoint(algorithm):
    model = algorithm("MlpPolicy", sb3.make_vec_env(4, action="discrete"), seed=0)
    sb3.save_policy(model, "model.pt")
    observations = np.random.default_rng(0).normal(0, 3, (200, *model.observation_space.shape)).astype(np.float32)
    expected = model.predict(observations, deterministic=True)[0]
    assert len(set(expected)) > 3
    assert np.array_equal(api.load_policy("model.pt")(observations), expected)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"agent": "sac"}, "takes no discrete"),
        ({"demonstrations": "x.py"}, "does not go"),
    ],
)
def test_what_does_not_go_with_discrete_actions_is_named(keys, message):
    with pytest.raises(ValueError, match=message):
        api.train(action="discrete", **keys)


@pytest.mark.slow
@pytest.mark.parametrize("action", ["discrete", "gears"])
def test_the_audit_takes_them(action):
    assert audit.main([f"action={action}", "physics=1.3.7"]) == 0
