"""`init=` keeps its policy's task, and a run among other cars sees them."""

from pathlib import Path

import pytest
from helpers import ONE_LAP, ROOT, Page, write

from torcs_rl import api, report
from torcs_rl.checkpoints.storage import load_checkpoint, save_checkpoint
from torcs_rl.config.overrides import Overrides
from torcs_rl.config.run_configs import settle_run
from torcs_rl.task import rewards

TINY = ["num_envs=8", "rollout_steps=64", "total_steps=128", "eval_every=64", *ONE_LAP]
OWN_TERM = "from torcs_rl.terms import reward_term\n@reward_term\ndef progress(step): return step.now.speedX / 999"


def settled(*overrides):
    return settle_run(Overrides(overrides), None).config


def test_it_keeps_track_car_and_rules_even_once_their_files_have_gone(capsys):
    Path("mine.xml").write_bytes((ROOT / "tracks/forza.xml").read_bytes())
    task = ["track=mine.xml", "car=car1-trb1", "termination.off_track.limit=1.4", "+reward.sideslip.weight=0.1"]
    first = api.train(overrides=[*TINY, *task, "run_dir=a"])
    Path("mine.xml").unlink()
    second = api.train(overrides=[*TINY, "init=a/policies/64.pt", "reward.sideslip.weight=0.2"])
    assert {key for key in first.config if first.config[key] != second.config[key]} == {
        *("reward", "init", "run_dir", "overrides")
    }
    assert load_checkpoint(second.checkpoint)["world"] == load_checkpoint(first.checkpoint)["world"]
    assert second.evaluations["distance"][0] == first.evaluations["distance"][1]
    printed = capsys.readouterr().out
    assert all(words in printed for words in ("tracks:      mine", "car1-trb1", "starts from: init=a/policies/64.pt"))
    assert {each.stem for each in Path("a/policies").iterdir()} == {"0", "64", "128"}

    other = settled("init=a", "track=e-track-5", "reward=default")
    assert (other.track, other.car, "sideslip" in other.reward) == ("e-track-5", "car1-trb1", False)
    record = settled("init=a", "experiment=record")
    assert (Path(record.track).name, record.car, record.termination["off_track"]) == (
        *("mine.xml", "car1-trb1", {"limit": 1.6}),
    )


def test_a_policy_from_another_system_keeps_its_track_and_its_cars():
    Path("mine.xml").write_bytes((ROOT / "tracks/e-track-5.xml").read_bytes())
    checkpoint = load_checkpoint(api.train(overrides=[*TINY, "track=mine.xml", "car=car1-ow1,car1-trb1"]).checkpoint)
    checkpoint["config"]["track"] = r"Q:\Zoë\mine.xml"
    save_checkpoint(Path("theirs.pt"), checkpoint)
    assert "lap_time/mine.car1-trb1" in api.train(overrides=[*TINY, "init=theirs.pt"]).evaluations
    assert settled("init=theirs.pt", "car=car1-trb1").all_cars == ["car1-trb1"]


def test_a_general_racer_keeps_its_tracks_and_races_until_a_key_changes_them():
    whole, one = settled("init=any-track-racer-car1-ow1"), settled("init=any-track-racer-car1-ow1", "track=forza")
    assert (len(whole.tracks), whole.field, whole.num_envs % whole.learners) == (17, 16, 0)
    assert (one.tracks, one.eval_tracks, one.field) == (None, None, 16)
    assert settled("experiment=head_start", "init=any-track-car1-ow1").tracks is None
    real = settled("init=any-track-racer-car1-ow1", "sim=scr")
    assert (real.tracks, real.field, list(real.spawn)) == (None, 1, ["grid"])


def test_a_built_in_term_never_stands_in_for_the_policys_own():
    api.train(overrides=[*TINY, f"terms_file={write('terms.py', OWN_TERM)}", "run_dir=a"])
    rewards.reward_term.functions["progress"] = rewards.progress  # as in a new process
    with pytest.raises(ValueError, match=r'your own reward term "progress".*terms_file='):
        settled("init=a")


def test_a_learner_among_other_cars_sees_them_unless_its_observation_is_chosen():
    for keys in (["opponents=2"], ["learners=2"], ["opponents=2", "init=corkscrew-car1-ow1"]):
        assert list(settled(*keys).observation.features)[-1] == "nearby_cars"
    for keys in ([], ["opponents=2", "observation=default"]):
        assert "nearby_cars" not in settled(*keys).observation.features


def test_an_opponent_that_cannot_drive_here_is_refused():
    with pytest.raises(ValueError, match=r"trained for another track or car.*on forza it gets only"):
        api.train(overrides=[*TINY, "track=forza", "opponents=corkscrew-car1-ow1", "run_dir=run"])
    assert not Path("run").exists()


def test_a_training_track_is_not_shown_as_held_out(capsys):
    api.train(overrides=[*TINY, "tracks=generated:2", "eval_tracks=generated-1,generated-7", "run_dir=run"])
    assert "Not held out: generated-1\n" in capsys.readouterr().out
    report.main(["run_dir=run", "reference=none"])
    rows = [row for table in Page("run/report.html").tables.values() for row in table]
    assert {row[0]: row[3] for row in rows if row[0].startswith("generated-")} == {
        "generated-1": "no",
        "generated-7": "yes",
    }
