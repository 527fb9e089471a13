"""Runs of earlier releases."""

import json
import shutil
from pathlib import Path

import pytest
from helpers import DATA, logged_step, read_rows

from torcs_rl import evaluate, report, train
from torcs_rl.checkpoints.migrations import migrated
from torcs_rl.checkpoints.storage import load_checkpoint


def test_an_old_run_resumes_on_1_3_7_with_the_columns_that_it_had():
    shutil.copytree(DATA / "format2-tracks", "run")
    train.main(["resume=run", "total_steps=1200"])
    assert load_checkpoint(Path("run/last.pt"))["config"]["physics"] == "1.3.7"
    rows = read_rows("run/evaluations.csv")
    assert rows[-1]["step"] >= "1200"
    assert None not in rows[-1]


@pytest.mark.slow
@pytest.mark.parametrize("folder", ["format1-sac", "format1-ppo", "format2-tracks", "format3-sac", "format3-ppo"])
def test_a_run_folder_of_each_released_format_opens_whole(folder):
    shutil.copytree(DATA / folder, "run")
    report.main(["run_dir=run"])
    evaluate.main(["checkpoint=run", "out=laps.json"])
    recorded = load_checkpoint(Path("run/best.pt"))["evaluation"]["figures"]["distance"]
    assert json.loads(Path("laps.json").read_text())["runs"][0]["distance"] == pytest.approx(recorded, rel=0.2)
    episodes = Path("run/episodes.csv").read_text()
    train.main(["resume=run", "total_steps=1200"])
    assert Path("run/episodes.csv").read_text().startswith(episodes)
    assert logged_step("run") > 600


def test_ppo_of_format_3_goes_on_with_the_minibatches_that_it_was_learning():
    shutil.copytree(DATA / "format3-ppo", "run")
    before = load_checkpoint(Path("run/last.pt"))["ranks"][0]["agent"]["lesson"]
    train.main(["resume=run", "total_steps=640"])
    after = load_checkpoint(Path("run/last.pt"))["ranks"][0]["agent"]["lesson"]
    assert 0 < before["taken"] < after["taken"]
    assert after["orders"].equal(before["orders"])


def test_a_termination_loses_the_weight_that_did_nothing():
    config = load_checkpoint(DATA / "format3-ppo/last.pt")["config"]
    config["termination"] = {"stuck": {"weight": 0, "steps": 3}, "damaged": {}, "barrier": None}
    assert migrated(config)["termination"] == {"stuck": {"steps": 3}, "damaged": {}, "barrier": None}


def test_a_run_from_before_risk_cost_goes_on_choosing_as_it_did():
    shutil.copytree(DATA / "format3-sac", "run")
    train.main(["resume=run", "total_steps=640"])
    assert load_checkpoint(Path("run/last.pt"))["config"]["risk_cost"] is None
    assert None not in read_rows("run/evaluations.csv")[-1]
