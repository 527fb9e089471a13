import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from helpers import load_track

NAME = "torcs_rl:Torcs-v0"


def test_a_vector_env_shares_its_cars_among_tracks_and_their_named_variants():
    envs = gymnasium.make_vec(NAME, 5, tracks=["corkscrew", "generated-4"], track_variants=1, seed=7).unwrapped
    assert envs.tracks == ["corkscrew", "corkscrew", "corkscrew~1", "generated-4", "generated-4~1"]
    assert all(part.course.track.same_as(load_track(part.course.track.name)) for part in envs.parts)
    with pytest.raises(ValueError, match="num_envs must be 3 or more"):
        gymnasium.make_vec(NAME, 2, tracks="generated:3")


def test_a_single_env_draws_a_track_at_each_reset():
    env = gymnasium.make(NAME, tracks="generated-4,generated-15", observation="line").unwrapped
    check_env(env, skip_render_check=True)

    def episodes(seed):
        firsts = [env.reset(seed=seed), *(env.reset() for _ in range(9))]
        return [(info["track"], observation.tobytes()) for observation, info in firsts]

    assert episodes(1) == episodes(1) != episodes(2)
    assert {track for track, _ in episodes(1)} == {"generated-4", "generated-15"}
    env.reset(options={"track": "generated-15"})
    assert env.step(np.float32([0, 1]))[-1]["track"] == "generated-15"
    with pytest.raises(ValueError, match="not among"):
        env.reset(options={"track": "forza"})


def drive(envs, steps=150):
    """Too fast, so that cars crash and restart."""
    results = []
    for _ in range(steps):
        now = envs.sensors
        observation, reward, terminated, *_ = envs.step(
            np.column_stack([now.angle - 0.1 * now.trackPos, np.ones(len(now))])
        )
        results.append(np.column_stack([observation, reward, terminated]))
    assert np.any(np.array(results)[..., -1])
    return np.array(results)


@pytest.mark.parametrize("keys", [{"observation": "line", "noisy": True}, {"observation": "racer", "opponents": 2}])
def test_cars_on_several_tracks_drive_as_they_do_on_each_alone(keys):
    """Their blocks mix the tracks."""
    tracks, seeds = ["corkscrew", "generated-4", "generated-15"], list(range(18))
    together = gymnasium.make_vec(NAME, 18, tracks=tracks, **keys).unwrapped
    together.reset(seed=seeds)
    results = drive(together)
    for part in together.parts:
        alone = gymnasium.make_vec(NAME, 6, track=part.track_name, **keys).unwrapped
        alone.reset(seed=seeds[part.cars])
        np.testing.assert_allclose(drive(alone), results[:, part.cars], atol=1e-3)


def test_threads_change_no_result():
    one, three = (gymnasium.make_vec(NAME, 400, tracks="generated:2", cores=cores).unwrapped for cores in (1, 3))
    assert three.simulator.cores == 3
    for envs in (one, three):
        envs.reset(seed=0)
    np.testing.assert_array_equal(drive(one, 60), drive(three, 60))


def test_a_saved_env_of_several_tracks_and_cars_goes_on_exactly():
    first, second = (
        gymnasium.make_vec(NAME, 12, tracks="generated:2", car=["car1-ow1", "car1-trb1"]).unwrapped for _ in range(2)
    )
    first.reset(seed=0)
    drive(first)
    assert second.load_state_dict(first.state_dict())
    np.testing.assert_array_equal(drive(first), drive(second))
