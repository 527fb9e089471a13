import gymnasium
import numpy as np
import pytest
from helpers import unused_env

from torcs_rl import parallel_env
from torcs_rl.config.find import find_checkpoint
from torcs_rl.driver.policy_data import read_policy
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.envs.traces import Traces


@pytest.mark.parametrize("options", [{}, {"distance": 1000, "speed": 20, "trackPos": 0}])
def test_with_two_laps_each_has_its_time_and_lap_time_is_the_fastest(options):
    policy = read_policy(find_checkpoint("corkscrew-car1-ow1")["policy"])
    lenient = {"off_track": None, "damaged": None, "barrier": None}  # this policy keeps no margins
    env = gymnasium.make("torcs_rl:Torcs-v0", laps=2, spawn="grid", termination=lenient)
    observation, info, times = *env.reset(seed=0, options=options), []
    while "end" not in info:
        observation, *_, info = env.step(policy(observation))
        times += [info["last_lap_time"]] if "last_lap_time" in info else []
    assert 58 < times[1] < times[0] < 64
    assert (info["end"], info["lap_time"], info["total_time"]) == ("lap", times[1], pytest.approx(sum(times)))


@pytest.mark.parametrize("mode", ["same_step", "next_step"])
def test_track_variants_share_the_cars_of_a_vector_env(mode):
    env = gymnasium.make_vec("torcs_rl:Torcs-v0", 7, track_variants=2, spawn="grid", autoreset_mode=mode)
    assert len({part.course.track.length for part in env.unwrapped.parts}) == 3
    first = env.reset(seed=0)[0]
    assert len(np.unique(first, axis=0)) == 3
    ends = np.zeros(7, int)
    for _ in range(150):
        observation, _, terminated, _, info = env.step(np.float32([[0.3, 1]] * 7))
        assert observation in env.observation_space
        if terminated.any():
            summary = info.get("final_info", info)
            assert summary["_end"].tolist() == terminated.tolist()
            assert set(summary["end"][terminated]) <= {"off_track", "damaged", "backwards", "barrier"}
        ends += terminated
    assert ends.all()
    mask = np.arange(7) == 6
    again = env.reset(options={"reset_mask": mask})[0]
    assert np.array_equal(again, np.where(mask[:, None], first, observation))
    with pytest.raises(ValueError, match="num_envs must be 3 or more"):
        gymnasium.make_vec("torcs_rl:Torcs-v0", 2, track_variants=2)


def test_an_action_that_the_mapping_does_not_read_is_refused():
    with pytest.raises(ValueError, match="more numbers than the mapping steer_pedal reads"):
        gymnasium.make("torcs_rl:Torcs-v0", action={"initial": [0, 0.3, 0]})


def test_the_state_of_another_number_of_cars_is_refused_and_changes_nothing():
    one, many = unused_env(1), unused_env(16)
    one.reset(seed=0), many.reset(seed=0)
    with pytest.raises(ValueError, match="num_envs=1, not 16"):
        many.load_state_dict(one.state_dict())
    twin = unused_env(16)
    twin.reset(seed=0)
    assert np.array_equal(many.step(np.ones((16, 2)))[0], twin.step(np.ones((16, 2)))[0])


def test_a_video_of_any_env_runs_in_real_time():
    from torcs_rl.sb3 import make_vec_env

    assert [env.metadata["render_fps"] for env in (parallel_env(2), make_vec_env(2))] == [12.5, 12.5]


def test_a_pass_never_joins_a_laps_end_to_its_own_spawn():
    traces, sensors = Traces(1000.0, 1), Sensors(1)
    for metres in range(0, 1001, 5):
        sensors.distFromStart[:], sensors.speedX[:] = (455 + metres) % 1000, metres
        traces.record(sensors, Controls(1), np.array([False]), np.array([metres == 1000]))
    speeds = traces.passes[:, 0, :, 0]
    kept = speeds[np.isfinite(speeds).all(axis=1)]
    assert len(kept) >= 4
    assert (np.diff(kept) > 0).all()
