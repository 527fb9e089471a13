"""A grid that the user has moved is where a run's episodes start."""

from pathlib import Path

import gymnasium
import pytest
from helpers import ONE_LAP, ROOT

from torcs_rl import api, set_grid

TINY = ["num_envs=16", "agent.hidden=[8]", "rollout_steps=256", "total_steps=1600", "eval_every=9999", *ONE_LAP]
LENGTH = 3608


def move_grid(metres):
    if not Path("corkscrew.xml").exists():
        Path("corkscrew.xml").write_bytes((ROOT / "tracks/corkscrew.xml").read_bytes())
    set_grid.main(["track=corkscrew.xml", f"distance_to_start={metres}"])
    return "track=corkscrew.xml"


def starts_of(*overrides, after=0):
    episodes = api.train(overrides=overrides).episodes
    return {round(LENGTH - each) for each in episodes["spawned_at"][episodes["step"] > after]}


def evaluated_from(**keys):
    return round(LENGTH - api.evaluate(checkpoint="run", **keys)["runs"][0]["telemetry"]["distFromStart"][0])


@pytest.mark.parametrize("by_file", [True, False])
def test_the_file_and_the_key_mean_the_same(by_file, capsys):
    moved = move_grid(1600) if by_file else "distance_to_start=1600"
    assert starts_of(*TINY, moved, "run_dir=run") == {1600}
    assert "100% grid, 1600 m before the line (at 2008 m)" in capsys.readouterr().out
    assert (evaluated_from(), evaluated_from(track="corkscrew")) == (1600, 10)
    assert starts_of("init=run", *TINY) == {1600}
    assert len(starts_of(*TINY, moved, "spawn=uniform")) > 5
    assert (
        gymnasium.make("torcs_rl:Torcs-v0", overrides=[moved]).unwrapped.batch.task.courses[0].sample_spawns()[0].std()
        < 1e-6
    )


def test_a_bundled_policy_goes_on_from_a_moved_grid():
    assert starts_of("init=corkscrew-car1-ow1", "agent.log_std_min=0.5", *TINY[2:], TINY[0], move_grid(1600)) == {1600}


def test_a_copy_that_is_not_edited_spawns_anywhere():
    assert len(starts_of(*TINY, move_grid(10))) > 5


def test_of_several_tracks_only_the_edited_one_keeps_to_its_grid():
    move_grid(500)
    episodes = api.train(overrides=[*TINY, "tracks=corkscrew.xml,e-track-5"]).episodes
    places = {name: set(episodes["spawned_at"][episodes["track"] == name].round()) for name in set(episodes["track"])}
    assert len(places["corkscrew"]) == 1 < len(places["e-track-5"])


def test_the_edit_counts_for_more_than_a_recipe_and_less_than_a_key():
    keys = ["experiment=revisited", "num_envs=16", "total_steps=4800", *ONE_LAP, move_grid(500)]
    assert starts_of(*keys) == {500}
    assert starts_of(*keys, "distance_to_start=900") == {900}


def test_a_branch_takes_the_edited_file_and_lists_the_change(capsys):
    api.train(overrides=[*TINY, move_grid(10), "run_dir=run"])
    move_grid(700)
    assert starts_of("branch=run", after=1600) == {700}
    assert "the grid of corkscrew: 10.0 to 700.0" in capsys.readouterr().out
    with pytest.warns(match="goes on with its own copy"):
        assert len(starts_of("resume=run", "total_steps=3200", after=1600)) > 5
