import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import ONE_LAP, Page, read_rows, wait_until

from torcs_rl import report, train
from torcs_rl.analysis.run_charts import moving_average
from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.training.run_folder import lock_folder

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
    parts = ["has finished", "best.pt is from step", "It was chosen because", "Where it crashes", "What to try next"]
    parts += ["The best lap on", "The worst crash sites", "Learning", "Reward and ends", "Curricula", "The learner"]
    places = [page.text.index(part) for part in parts]
    assert places == sorted(places)
    assert all(source.startswith("data:") for source in page.values("src") + page.values("href"))
    assert "time lost, s" in page.text
    assert json.loads(page.values("data-replay")[0])["cars"][0]["name"] == ODD_NAME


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


@pytest.mark.slow
def test_the_failures_by_turn_are_those_of_the_log_and_the_page_says_which_it_counts(run):
    report.main([f"run_dir={run}", "out=page.html", "reference=none"])
    rows = read_rows(run / "episodes.csv")
    late = [row for row in rows if int(row["step"]) >= int(rows[-1]["step"]) // 2]
    failed = [row for row in late if row["end"] not in ("lap", "timeout")]
    page = Page("page.html")
    assert f"{len(failed)} of {len(late)} training episodes failed" in page.text
    assert sum(int(row[1]) for row in page.tables["failures"]) == len(failed) > 0


@pytest.mark.slow
def test_a_page_says_whether_its_run_is_training_or_has_stopped(run):
    config = shutil.copytree(run, Path("run")) / "config.yaml"
    config.write_bytes(config.read_bytes().replace(b"total_steps: 12000", b"total_steps: 99000"))
    lock = lock_folder(Path("run"))
    for state in ("is training", "has stopped"):
        report.main(["run_dir=run", "reference=none"])
        assert f"This run {state}, at step 12,000 of 99,000" in Page("run/report.html").text
        lock.release()


@pytest.mark.slow
def test_an_overlay_shows_the_settings_that_differ_keeps_two_cars_apart_and_has_a_file_of_its_own(run):
    for name in ("a", "b"):
        config = shutil.copytree(run, Path(name)) / "config.yaml"
    config.write_bytes(config.read_bytes().replace(b"car: car1-ow1", b"car: car1-trb1"))
    report.main(["run_dir=a,b", "reference=none"])
    assert [file.name for file in Path("a").glob("*.html")] == ["report-vs-b.html"]
    page = Page("a/report-vs-b.html")
    assert page.text.index("cannot be compared, because they are in different cars") < page.text.index("has finished")
    assert [row for row in page.tables[""] if len(row) == 3] == [["car", "car1-ow1", "car1-trb1"]]
    assert "Evaluation lap, s (corkscrew, car1-trb1)" in page.text


@pytest.mark.slow
def test_the_page_has_best_pts_own_figures_when_a_kill_has_cost_the_log_its_row(run):
    log = shutil.copytree(run, Path("run")) / "evaluations.csv"
    header, *_ = log.read_text().splitlines()
    row = read_rows(log)[0] | {"finished": "False", "clean": "False", "lap_time": "", "score": ""}
    log.write_text(f"{header}\n{','.join(row.values())}\n")
    report.main(["run_dir=run", "reference=none"])
    seconds = load_checkpoint(Path("run/best.pt"))["evaluation"]["figures"]["lap_time"]
    page = Page("run/report.html")
    assert f"Its lap takes {seconds:.3f} s" in page.text
    assert "Evaluation distance" in page.text
    assert "train resume=run" in page.text


@pytest.mark.slow
def test_a_young_branch_has_no_rate_of_failures_and_no_gap_to_a_parent_that_starts_elsewhere():
    keys = ["init=corkscrew-car1-ow1", "num_envs=8", "rollout_steps=4096", "agent.batch_size=512", *ONE_LAP]
    train.main([*keys, "total_steps=8000", "run_dir=parent"])
    moved = ["distance_to_start=1600", "termination.off_track.limit=0.5"]
    train.main(["branch=parent", *moved, "total_steps=10000", "run_dir=branch"])
    report.main(["run_dir=branch,parent", "reference=none", "out=page.html"])
    text = Page("page.html").text
    assert "cannot be compared, because they start at different places" in text
    assert "have not had the time for a lap since" in text


def test_a_finger_zooms_and_reads_a_runs_chart_and_the_page_still_scrolls(run, screen):
    def zoom():
        return screen.run("return arguments[0].layout.xaxis.range", screen.find(chart))

    report.main([f"run_dir={run}", "out=page.html", "reference=none"])
    screen.open("page.html", (390, 800))
    chart = '[data-chart*=\'"xTitle":"metres\']'
    whole = np.ptp(zoom())
    screen.spread_fingers(chart)
    wait_until(lambda: np.ptp(zoom()) < whole / 3, 10)
    zoomed = zoom()
    screen.tap(chart)
    wait_until(lambda: screen.texts(".hoverlayer text"), 10)
    assert screen.swipe_up(chart) > 80
    assert zoom() == zoomed


@pytest.mark.parametrize("size", [(1366, 680), (390, 800)])
def test_every_chart_of_a_run_is_drawn_and_fits_the_screen(run, screen, size):
    report.main([f"run_dir={run}", "out=page.html"])
    screen.open("page.html", size)
    drawn = screen.run("return [...document.querySelectorAll('[data-chart]')].map(c => !!c.querySelector('.trace'))")
    assert len(drawn) > 20
    assert all(drawn)
    screen.assert_is_sound()
