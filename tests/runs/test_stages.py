"""Runs in stages, and the notes that the league's policies take."""

import runpy
from pathlib import Path

import numpy as np
import pytest
from helpers import ONE_LAP, load_car, load_track, read_rows, write

from torcs_rl import api, export, train
from torcs_rl.checkpoints.storage import load_checkpoint, save_checkpoint
from torcs_rl.config.find import find_checkpoint, policy_names
from torcs_rl.driver.lap_notes import NOTE_COLUMNS, page_key, with_notes
from torcs_rl.task.brief import brief
from torcs_rl.world.track_sets import KIT_TRACKS, STOCK_TRACKS

SMALL = [*ONE_LAP, "num_envs=120", "rollout_steps=360", "agent.batch_size=128", "total_steps=2304", "cores=1"]
LEAGUE = ["experiment=league", "tracks=e-track-5,generated-1", "eval_tracks=e-track-5", *SMALL]
LEAGUE += ["agent.critic_head_start=1"]  # so that a later stage's policy has moved when it stops
SECOND, THIRD = "next_stage", "next_stage/next_stage"


def notes_of(folder):
    return load_checkpoint(Path(folder, "last.pt"))["policy"]["notes"]


def test_each_of_torcss_tracks_has_a_key_of_its_own_in_each_car():
    cars = [load_car(name) for name in ("car1-ow1", "car1-trb1")]
    keys = [page_key(brief(load_track(track), car, "")) for track in (*STOCK_TRACKS, *KIT_TRACKS) for car in cars]
    assert np.diff(sorted(keys)).min() > 1e-4


def test_notes_are_blended_round_the_lap_and_are_blank_on_another_track():
    table = np.float32([10, 20, 1, 2, 4])[:, None].repeat(NOTE_COLUMNS, axis=1)
    notes = {"keys": np.float32([1, 2]), "starts": np.array([0, 2, 5]), "table": table}
    observation = np.full((6, NOTE_COLUMNS + 1), 7, np.float32)
    observation[:, :2] = [(1, 0.25), (2, 0.5), (2, 5 / 6), (2, 1), (1.5, 0.5), (9, 0.5)]
    filled = with_notes(notes, observation)
    assert filled[:, 0] == pytest.approx([15, 3, 2.5, 1, 0, 0])
    assert (filled[:, -1] == 7).all()


@pytest.mark.slow
def test_the_league_stops_in_each_stage_and_ends_as_if_it_had_not():
    train.main([*LEAGUE, "run_dir=whole"])
    stop = {"callbacks": lambda event: event.step > 1000 and event.stop()}
    assert api.train(overrides=[*LEAGUE, "run_dir=parts"], **stop).stopped
    assert not Path("parts/next_stage").exists()
    for stage in (SECOND, THIRD):
        folder = Path("parts", stage).absolute()
        result = api.train(resume="parts", callbacks=lambda event, f=folder: f.exists() and stop["callbacks"](event))
        assert (result.run_dir, result.stopped) == (folder, True)
    assert not api.train(resume="parts").stopped
    assert read_rows(f"parts/{SECOND}/episodes.csv") == read_rows(f"whole/{SECOND}/episodes.csv")
    first, second = notes_of("whole"), notes_of(f"whole/{SECOND}")
    assert len(first["keys"]) == 2  # the generated track has no page
    assert np.abs(second["table"] - first["table"]).mean() > 0
    np.testing.assert_array_equal(second["table"], notes_of(f"parts/{SECOND}")["table"])
    whole, parts = (load_checkpoint(Path(run, THIRD, "last.pt")) for run in ("whole", "parts"))
    np.testing.assert_array_equal(whole["policy"]["weights"][0], parts["policy"]["weights"][0])
    assert Path(whole["config"]["anchor"]).resolve() == Path("whole/best.pt").resolve()
    anchors = load_checkpoint(Path("whole/best.pt"))["policy"]["notes"]["table"]
    np.testing.assert_allclose(whole["policy"]["notes"]["table"], anchors, atol=1e-6)

    assert policy_names("whole") == [str(Path("whole/best.pt")), str(Path("whole", THIRD, "best.pt"))]
    export.main(["checkpoint=whole"])
    roster = runpy.run_path("driver.py")["ROSTER"]
    names = [roster.members[roster.choose(0, ["car1-trb1"], in_traffic)].name for in_traffic in (False, True)]
    assert names == ["whole/best.pt", "next_stage/best.pt"]


@pytest.mark.slow
def test_a_run_that_starts_at_the_second_stage_is_anchored_to_the_qualifier():
    train.main(["experiment=league_racing", "tracks=e-track-5", "eval_tracks=e-track-5", *SMALL, "run_dir=run"])
    assert load_checkpoint(Path("run", SECOND, "last.pt"))["config"]["anchor"] == "qualifier-car1-ow1"
    assert policy_names("run") == [str(Path("run", SECOND, "best.pt"))]


@pytest.mark.slow
def test_no_map_runs_its_three_stages_and_only_the_last_one_drives():
    train.main(["experiment=no_map", "tracks=e-track-5,generated-1", "track_variants=0", *SMALL, "run_dir=run"])
    assert policy_names("run") == [str(Path("run", THIRD, "best.pt"))]
    assert find_checkpoint("run")["config"]["next_stage"] is None  # as for init= and load_policy
    export.main(["checkpoint=run"])
    roster = runpy.run_path("driver.py")["ROSTER"]
    assert roster.maps == []
    assert [(each.scope.car, each.scope.sees_cars) for each in roster.members] == [
        ("car1-ow1", True),
        ("car1-trb1", True),
    ]


def test_a_new_run_keeps_the_notes_of_init_for_the_tracks_that_both_have():
    keys = ["observation=notes", "tracks=forza,e-track-5", "eval_tracks=e-track-5", *SMALL, "total_steps=32"]
    train.main([*keys, "init=qualifier-car1-ow1", "run_dir=run"])
    forza, places = brief(load_track("forza"), load_car("car1-ow1"), ""), np.zeros((50, NOTE_COLUMNS), np.float32)
    places[:, 0], places[:, 1] = page_key(forza), np.linspace(0, 1, 50)
    theirs = with_notes(api.load_policy("qualifier-car1-ow1")._policy.notes, places)
    assert np.abs(theirs).mean() > 0.05
    np.testing.assert_allclose(with_notes(notes_of("run"), places), theirs, atol=1e-3)


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("agent=sac", "needs agent=ppo"),
        ("observation.history=2", "must be the first feature"),
        ("track=generated-1", "get no lap_notes"),
        ("next_stage=leage", 'Unknown experiment "leage"'),
    ],
)
def test_what_cannot_work_is_refused_before_the_first_stage(key, message):
    with pytest.raises(ValueError, match=message):
        train.main(["observation=notes", key, "run_dir=run"])
    assert not Path("run").exists()


@pytest.mark.parametrize(
    ("key", "message"),
    [("num_envs=50", "league_racing.*multiple of learners=6"), ("num_envs=54", "league_pace.*multiple of")],
)
def test_what_only_a_later_stage_refuses_is_refused_before_the_first(key, message):
    with pytest.raises(ValueError, match=message):
        train.main([*LEAGUE, key, "run_dir=run"])
    assert not Path("run").exists()


def test_a_checkpoint_chooses_no_code_for_its_next_stage():
    train.main([*SMALL, "total_steps=32", "run_dir=run"])
    write("trap.py", "open('sprung', 'w')\ndef drive(sensors): return {}")
    checkpoint = load_checkpoint(Path("run/last.pt"))
    overrides = [*checkpoint["config"]["overrides"], "terms_file=trap.py", "opponents=trap.py"]
    checkpoint["config"] |= {"next_stage": "head_start", "overrides": overrides}
    save_checkpoint(Path("run/last.pt"), checkpoint)
    with pytest.raises(ValueError, match="may not choose code"):
        train.main(["resume=run"])
    assert not Path("sprung").exists()
