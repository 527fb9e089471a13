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
