from pathlib import Path

import numpy as np
import pytest
from helpers import ONE_LAP, ROOT, Page, read_rows

from torcs_rl import report, train
from torcs_rl.checkpoints.storage import load_checkpoint, save_checkpoint
from torcs_rl.world import library

TWO_TRACKS = "tracks=[corkscrew, my &track é.xml]"
SMALL = ["experiment=any_track", "track_variants=1", "num_envs=9", "agent.hidden=[16]", "eval_tracks=null"]
SMALL += ["rollout_steps=450", "eval_laps=0"]
UNSCHEDULED = ["agent.final_lr_share=1", "reward.crash.weight=4"]  # so that the length of the run does not matter


@pytest.fixture
def wider_track():
    text = (ROOT / "tracks/corkscrew.xml").read_text(encoding="utf-8")
    Path("my &track é.xml").write_text(text.replace('val="12.0"', 'val="16.0"', 1), encoding="utf-8")
    assert library.load_track("my &track é.xml").width == 16


@pytest.mark.slow
@pytest.mark.usefixtures("wider_track")
def test_a_run_on_two_tracks_drives_both_resumes_exactly_and_is_reported():
    train.main([*SMALL, *UNSCHEDULED, TWO_TRACKS, "total_steps=2700", "run_dir=whole"])
    train.main([*SMALL, *UNSCHEDULED, TWO_TRACKS, "total_steps=1080", "run_dir=halves"])
    train.main(["resume=halves", "total_steps=2700"])
    episodes = read_rows("whole/episodes.csv")
    assert episodes == read_rows("halves/episodes.csv")
    assert {row["track"] for row in episodes} == {"corkscrew", "corkscrew~1", "my &track é", "my &track é~1"}
    assert Path("whole/best_lap.corkscrew.csv").read_bytes() != Path("whole/best_lap.my &track é.csv").read_bytes()

    report.main(["run_dir=whole", "track=my &track é"])
    page = Path("whole/report.html").read_text(encoding="utf-8")
    assert "those of my &amp;track é" in page
    assert f"<td>{sum(row['track'] == 'my &track é' for row in episodes)}</td>" in page
    with pytest.raises(ValueError, match="did not train on forza"):
        report.main(["run_dir=whole", "track=forza"])


TINY = [*ONE_LAP, "num_envs=8", "rollout_steps=64", "total_steps=640", "agent.hidden=[8]", "action.initial=[0.4,0.9]"]


def test_a_run_is_judged_on_held_out_tracks_and_holds_no_generated_file():
    train.main([*TINY, "tracks=generated-4,generated-15", "eval_tracks=corkscrew~2", "run_dir=run"])
    assert {row["track"] for row in read_rows("run/episodes.csv")} == {"generated-4", "generated-15"}
    assert [key for key in read_rows("run/evaluations.csv")[0] if "/" in key] == [
        "lap_time/corkscrew~2",
        "clean/corkscrew~2",
    ]
    assert list(load_checkpoint(Path("run/best.pt"))["world"]["tracks"]) == ["corkscrew"]
    train.main(["resume=run", "total_steps=704"])
    report.main(["run_dir=run"])
    assert "The best lap on corkscrew~2" in Page("run/report.html").text
    report.main(["run_dir=run", "track=generated-15"])
    assert "those of generated-15" in Page("run/report.html").text


@pytest.mark.slow
def test_a_run_from_before_variants_had_names_goes_on_with_its_own():
    keys = [*TINY, "agent.final_lr_share=1", "tracks=corkscrew", "track_variants=1"]
    train.main([*keys, "run_dir=named"])
    train.main([*keys, "variants_follow_seed=true", "run_dir=whole"])
    train.main([*keys, "variants_follow_seed=true", "total_steps=320", "run_dir=old"])
    checkpoint = load_checkpoint(Path("old/last.pt"))
    del checkpoint["config"]["variants_follow_seed"], checkpoint["config"]["eval_tracks"]
    save_checkpoint(Path("old/last.pt"), checkpoint)
    train.main(["resume=old", "total_steps=640"])
    assert read_rows("old/episodes.csv") == read_rows("whole/episodes.csv") != read_rows("named/episodes.csv")


@pytest.mark.slow
def test_a_run_races_opponents_on_several_tracks():
    races = ["learners=2", "opponents=pacer,past_self", "observation=racer", "eval_laps=2"]
    train.main([*TINY, *races, "tracks=generated-4,generated-15", "run_dir=run"])
    assert {row["track"] for row in read_rows("run/episodes.csv")} == {"generated-4", "generated-15"}
    assert float(read_rows("run/evaluations.csv")[-1]["race_time"]) > 0


def test_init_brings_its_observation_and_further_inputs_change_nothing_at_first():
    keys = [*ONE_LAP, "init=any-track-car1-ow1", "track=generated-4", "num_envs=2", "total_steps=2"]
    own = load_checkpoint(ROOT / "policies/any-track-car1-ow1.pt")
    train.main([*keys, "run_dir=same"])
    assert load_checkpoint(Path("same/last.pt"))["config"]["observation"] == own["config"]["observation"]
    train.main([*keys, "observation=line_racer", "run_dir=more"])
    same, more = (read_rows(f"{name}/evaluations.csv")[0] for name in ("same", "more"))
    assert float(more["lap_time"]) == pytest.approx(float(same["lap_time"]), abs=0.05)
    critic = np.asarray(load_checkpoint(Path("more/last.pt"))["networks"]["ppo_critic"])
    assert np.array_equal(critic[critic != 0], own["networks"]["ppo_critic"])
