import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import Page

from torcs_rl import report, train
from torcs_rl.analysis.lap_charts import sections, slowest_section
from torcs_rl.analysis.learning_charts import moving_average
from torcs_rl.analysis.run_data import read_run

ODD_NAME = "_a&b $x^$ 'é' ${y}"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / ODD_NAME
    settings = [
        "agent=ppo",
        "init=corkscrew-car1-ow1",
        "num_envs=32",
        "eval_laps=2",
        "total_steps=12000",
        "eval_every=12000",
        "rollout_steps=4096",
    ]
    train.main(
        [*settings, "+curriculum.fade={start: 1, end: 0}", "termination.off_track.limit=0.9", f"run_dir={folder}"]
    )
    return folder


@pytest.mark.slow
def test_the_page_has_every_part_and_needs_no_other_file(run):
    report.main([f"run_dir={run}", "out=page.html"])
    page = Page("page.html")
    assert page.values("alt") == [
        "Learning",
        "The learner",
        "Curricula",
        "Reward and ends",
        "The track",
        "The worst crash sites",
    ]
    assert all(source.startswith("data:") for source in page.values("src") + page.values("href"))
    assert "time lost, s" in page.text
    assert json.loads(page.values("data-replay")[0])["cars"][0]["name"] == ODD_NAME


@pytest.mark.slow
def test_sections_add_up_to_the_lap(run):
    data = read_run(run)
    assert sum(each.seconds for each in sections(data)) == pytest.approx(data.best_evaluation["lap_time"], abs=0.03)
    assert slowest_section(data).start > 0  # not the standing start


@pytest.mark.slow
def test_several_runs_are_overlaid_a_half_written_row_is_skipped_and_names_stay_text(run):
    other = shutil.copytree(run, Path("other"))
    hostile = "</script><script>alert(1)</script>"
    for file, old in (("config.yaml", "car1-ow1"), ("episodes.csv", "off_track")):
        (other / file).write_text((other / file).read_text(encoding="utf-8").replace(old, hostile), encoding="utf-8")
    with (other / "episodes.csv").open("a") as file:
        file.write("12345,off_tr")
    report.main([f"run_dir=[{run},{other}]", "out=page.html"])
    page = Page("page.html")
    names = [car["name"] for car in json.loads(page.values("data-replay")[0])["cars"]]
    assert names == [ODD_NAME, "other", "corkscrew-car1-ow1"]
    assert [tag for tag, _ in page.tags].count("script") == 1
    assert hostile in page.text


@pytest.mark.slow
def test_a_run_that_has_only_just_begun_has_a_report(run):
    Path("new").mkdir()
    shutil.copy(run / "config.yaml", "new")
    report.main(["run_dir=new"])
    assert "no evaluation yet" in Page("new/report.html").text


def test_moving_average():
    assert moving_average(np.array([2.0, 4, 6, 20]), 2).tolist() == [2, 3, 5, 13]
