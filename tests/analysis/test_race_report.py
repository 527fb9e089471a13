"""The page of a file of races."""

import json
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from helpers import STARTER, Page, read_json, read_rows, wait_until

from torcs_rl import race, report
from torcs_rl.analysis.charts import style_of

ODD_NAME = "赛车 &lt;i$.py"


@pytest.fixture(scope="module")
def races(tmp_path_factory):
    """The pole sitter parks on the road, and the blind policy runs into the starter or passes it."""
    folder = tmp_path_factory.mktemp("races")
    parks = "\ndef drive(c, go=drive):\n    go(c)\n    if c.S.d['distRaced'] > 200: c.R.d.update(accel=0, brake=1)\n"
    (folder / ODD_NAME).write_text(STARTER.read_text() + parks)
    drivers = f"drivers={folder / ODD_NAME},{STARTER},corkscrew-quick-car1-ow1"
    race.main([drivers, "laps=1", "runs=2", f"out={folder / 'race.json'}"])
    report.main([f"laps={folder / 'race.json'}"])
    return folder / "race.json"


def telemetry(file, number):
    runs = [run for run in read_json(file)["runs"] if run["race"] == number]
    return {run["name"]: read_rows(file.with_name(run["telemetry"])) for run in runs}


@pytest.mark.slow
def test_the_incidents_account_for_all_damage_all_retirements_and_every_change_of_order(races):
    rows = Page(races.with_suffix(".html")).tables["incidents"]
    results = [row for each in read_json(races)["races"] for row in each["results"]]
    damage = sum(int(row[4].split()[-1]) for row in rows if row[3] in ("contact", "crash"))
    assert damage == sum(row["damage"] for row in results) > 0
    stops = [row[4] for row in rows if row[3] == "retirement"]
    assert sorted(stops) == sorted(f"{row['name']}: {row['end']}" for row in results if not row["finished"]) != []
    gained = Counter()
    for winner, loser in (row[4].split(" passes ") for row in rows if row[3] == "pass"):
        gained.update({winner: 1, loser: -1})
    for name in gained:
        assert gained[name] == sum(row["grid"] - row["position"] for row in results if row["name"] == name)


@pytest.mark.parametrize("size", [(1366, 680), (390, 800)])
def test_the_timing_screen_shows_the_order_and_gaps_of_the_telemetry(races, screen, size):
    from selenium.webdriver import Keys
    from selenium.webdriver.support.ui import Select

    screen.open(races.with_suffix(".html"), size)
    Select(screen.find("#race")).select_by_value("2")
    wait_until(lambda: screen.rows(".order"), 10)
    screen.find("input").send_keys(*[Keys.RIGHT] * 50)
    cars = {
        name: {key: np.array([float(row[key]) for row in rows]) for key in ("time", "distFromStart", "racePos")}
        for name, rows in telemetry(races, 2).items()
    }
    leader, second, stopped = screen.rows(".order")
    assert (stopped[1], stopped[5]) == (f"1 {ODD_NAME}:drive", "out: stuck")
    first, other = (cars[row[1][2:]] for row in (leader, second))
    assert [np.interp(50, car["time"], car["racePos"]) for car in (first, other)] == [1, 2]
    place, on_the_lap = np.interp(50, other["time"], other["distFromStart"]), (first["time"] > 5) & (first["time"] < 50)
    gap = 50 - np.interp(place, first["distFromStart"][on_the_lap], first["time"][on_the_lap])
    assert float(second[3]) == pytest.approx(gap, abs=0.02)
    assert len(screen.texts("[data-race='2'] .map .chip")) == 2  # the wreck has gone

    screen.find("[data-time]").send_keys(Keys.ENTER)
    assert float(screen.find("output").text.split()[0]) == pytest.approx(
        float(screen.rows(".incidents")[0][0]), abs=0.06
    )
    screen.assert_is_sound()


def test_sixteen_cars_have_sixteen_colours():
    assert len({style_of(index)["colour"] for index in range(16)}) == 16


@pytest.mark.slow
def test_a_script_that_answers_nan_is_named_and_its_race_has_a_report():
    Path("nan.py").write_text("def drive(sensors): return {'steer': float('nan'), 'accel': 1}")
    with pytest.warns(match=r"nan\.py answers nan for steer"):
        race.main(["drivers=nan.py", "laps=1", "out=race.json"])
    report.main(["laps=race.json"])
    assert json.loads(Page("race.html").values("data-replay")[0])["cars"][0]["name"] == "nan.py:drive"
