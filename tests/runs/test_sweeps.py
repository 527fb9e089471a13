"""Sweeps over seeds and settings."""

import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, Page, read_rows

from torcs_rl import report, train
from torcs_rl.checkpoints.storage import load_checkpoint

SMALL = ["num_envs=16", "agent.hidden=[16]", "agent.batch_size=64", "eval_laps=0", "physics=1.3.7"]


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*has no effect")
def test_a_sweep_is_reported_by_its_overrides_with_medians_over_seeds(capsys):
    shutil.copy(ROOT / "policies/corkscrew-car1-ow1.pt", "=fast &b.pt")
    train.main(["-m", *SMALL, "total_steps=64", "seed=0,1,2", "init=null,=fast &b.pt", "hydra.sweep.dir=my sweep (é)"])
    assert report.main(["run_dir=my sweep (é)"]) == 0
    assert "init=null" in capsys.readouterr().out
    runs, groups, curves = (read_rows(f"my sweep (é)/report.{name}.csv") for name in ("runs", "groups", "curves"))
    assert sorted((row["group"], row["seed"]) for row in runs) == [
        (group, seed) for group in ("init==fast &b.pt", "init=null") for seed in "012"
    ]
    laps = {row["group"]: float(row["median"]) for row in groups if row["figure"] == "lap of best.pt, s"}
    assert laps == {"init=null": np.inf, "init==fast &b.pt": pytest.approx(62.3, abs=0.5)}
    assert {(row["group"], row["step"]) for row in curves} >= {("init=null", "0"), ("init=null", "64")}
    page = Path("my sweep (é)/report.html").read_text(encoding="utf-8")
    assert "fast &amp;b" in page
    assert "fast &b" not in page

    shutil.copytree("my sweep (é)", "under way")
    for name in ("evaluations.csv", "metrics.csv"):  # as if this seed had only just begun
        log = Path("under way/1", name)
        log.write_text(log.read_text().partition("\n")[0] + "\n")
    Path("under way/1/best.pt").unlink()
    report.main(["run_dir=under way"])
    assert "none in 3 of 3" in capsys.readouterr().out
    assert all(row["high"] != "inf" for row in read_rows("under way/report.groups.csv") if "fast" in row["group"])
    assert {row["group"] for row in read_rows("under way/report.curves.csv")} == {"init=null", "init==fast &b.pt"}

    train.main(["resume=my sweep (é)/0", "total_steps=128"])
    report.main(["run_dir=my sweep (é)", "out=again.html"])
    assert "init=null total_steps=128" in {row["group"] for row in read_rows("again.runs.csv")}

    Path("my sweep (é)/1/evaluations.csv").unlink()
    edited = Path("my sweep (é)/3/config.yaml")  # as an edit to a file in configs/ would leave it
    edited.write_bytes(edited.read_bytes().replace(b"gamma: 0.98", b"gamma: 0.5"))
    with pytest.warns(match="evaluations.csv is missing"):
        report.main(["run_dir=my sweep (é)", "out=again.html"])
    groups = {Path(row["run"]).name: row["group"] for row in read_rows("again.runs.csv")}
    assert sorted(groups) == ["0", "2", "3", "4", "5"]
    assert [name for name, group in groups.items() if "agent.gamma=0.5" in group] == ["3"]
    assert f"{Path('my sweep (é)/1')} is left out" in Page("again.html").text


@pytest.mark.slow
def test_a_sweep_takes_names_and_paths_as_a_single_run_does():
    folder = Path(r"Zoë's (old)" + ("" if os.name == "nt" else r"\torcs C:"))
    folder.mkdir()
    track = shutil.copy(ROOT / "tracks/corkscrew.xml", folder / "=cmd().xml")
    train.main(["-m", *SMALL, "total_steps=640", f"tracks={track}", "hydra.sweep.dir=first"])
    assert load_checkpoint(Path("first/0/last.pt"))["config"]["tracks"] == [str(Path(track).absolute())]
    assert {row["track"] for row in read_rows("first/0/episodes.csv")} == {"'=cmd()"}
    assert report.main(["run_dir=first/0"]) == 0
    assert "Reward and ends" in Path("first/0/report.html").read_text(encoding="utf-8")
    train.main(["-m", "env_id=torcs_rl:Torcs-v0", "num_envs=1", "total_steps=1", "seed=0", "hydra.sweep.dir=second"])
    assert load_checkpoint(Path("second/0/last.pt"))["config"]["env_id"] == "torcs_rl:Torcs-v0"
