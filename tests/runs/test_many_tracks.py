from pathlib import Path

import pytest
from helpers import ROOT, read_rows

from torcs_rl import report, train
from torcs_rl.world import library

TWO_TRACKS = "tracks=[corkscrew, my &track é.xml]"
SMALL = ["experiment=any_track", "track_variants=1", "num_envs=9", "agent.hidden=[16]"]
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
