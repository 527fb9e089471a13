"""The page of a file of races."""

import json
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from helpers import DATA, STARTER, Page, read_json, read_rows, wait_until, write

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


def damage_in(incidents):
    found = Counter()
    for text in (row[4] for row in incidents):
        for name, points in re.findall(r"(?:^| hits | touches )(.+?) \(damage (\d+)\)", text):
            found[name] += int(points)
    return found


@pytest.mark.slow
def test_a_pile_ups_list_adds_up_to_each_cars_damage_and_overtakes_on_the_console(sim, capsys):
    """The first car parks in the middle of the road, three more start late, and the rivals start behind them."""
    drive = "def drive(s): return dict(steer=3 * s['angle'] - 0.5 * s['trackPos'], gear=1 + (s['speedX'] > 70), {})"
    write("parks.py", drive.format("accel=0.5 * (s['distRaced'] < 150), brake=0.5 * (s['distRaced'] > 150)"))
    for name, wait_s in {"early": 4, "late": 5, "last": 7}.items():
        pedals = f"accel=0.5 * (s['curLapTime'] > {wait_s}) * (not s['damage']), brake=0.3 * bool(s['damage'])"
        write(f"{name}.py", drive.format(pedals))
    rivals = "robot:inferno,robot:bt" if sim == "torcs" else "pacer:200,corkscrew-car1-ow1"
    keys = ["track=g-track-1", "laps=1", f"sim={sim}", "out=race.json"]
    race.main([f"drivers=parks.py,early.py,late.py,last.py,{rivals}", *keys])
    lines = [line.split() for line in capsys.readouterr().out.splitlines() if re.match(r" *[1-6] ", line)]
    lines = [first + second[2:] for first, second in zip(lines[:6], lines[6:], strict=True)]  # the table has two parts
    report.main(["laps=race.json"])
    incidents = Page("race.html").tables["incidents"]
    passes = Counter(row[4].partition(" passes ")[0] for row in incidents if row[3] == "pass")
    assert {line[1]: (damage_in(incidents)[line[1]], passes[line[1]]) for line in lines} == {
        line[1]: (int(line[-2]), int(line[-1])) for line in lines
    }
    assert passes.total() >= 4
    assert {row[4] for row in incidents if row[3] == "retirement"} >= {"parks.py:drive: stuck"}
    contacts = [each for each in read_json("race.json")["races"][0]["incidents"] if each["kind"] == "contact"]
    first = contacts[0]  # a rival runs into a car that still waits on the grid
    assert first["cars"][0] in rivals.split(",")
    assert first["from_behind"]
    assert first["damage"][0] > first["damage"][1] > 100
    assert len({frozenset(each["cars"]) for each in contacts}) >= 3


def test_results_of_format_3_open_with_their_incidents():
    report.main([f"laps={DATA / 'format3-results/race.json'}", "out=race.html"])
    rows = read_json(DATA / "format3-results/race.json")["races"][0]["results"]
    incidents = Page("race.html").tables["incidents"]
    assert damage_in(incidents) == {row["name"]: row["damage"] for row in rows}
    assert [row[3] for row in incidents].count("contact") == 1
    report.main([f"laps={DATA / 'format3-results/race.json'}", "reference=none", "out=laps.html"])
    assert len(Page("laps.html").tables["times"]) == 2


@pytest.mark.parametrize("key", ["track=moved.xml", "torcs_home=home"])
def test_only_results_that_do_not_hold_their_track_read_another_file(races, key):
    with pytest.raises((OSError, ValueError), match=r"moved\.xml|home"):
        report.main([f"laps={DATA / 'format3-results/race.json'}", key, "out=old.html"])
    with pytest.warns(match=f"{key.partition('=')[0]} has no effect here"):
        report.main([f"laps={races}", key, "out=new.html"])
    assert Path("new.html").read_bytes() == races.with_suffix(".html").read_bytes()


def test_the_map_the_zoom_the_list_and_the_replay_stay_with_a_followed_car(races, screen):
    from selenium.webdriver import Keys
    from selenium.webdriver.support.ui import Select

    def is_on_the_map():
        chip, box = (screen.find(query).rect for query in (".map .followed", ".map"))
        return 0 < chip["x"] - box["x"] < box["width"] and 0 < chip["y"] - box["y"] < box["height"]

    screen.open(races.with_suffix(".html"))
    everyones, whole = screen.rows(".incidents"), np.ptp(screen.range_of(".map"))
    Select(screen.find("select.followed")).select_by_value("starter.py:drive")
    shown = screen.texts("[data-race='1'] .incidents tbody tr:not([hidden]) td:last-child")
    assert shown == [row[4] for row in everyones if "starter.py" in row[4]]
    assert 0 < len(shown) < len(everyones)
    for _ in range(3):
        screen.find(".closer").click()
    for seconds in (20, 45):  # by then the winner is far away
        screen.find("input").send_keys(Keys.HOME, *[Keys.RIGHT] * seconds)
        wait_until(lambda at=seconds: screen.range_of(".traces")[0] <= at <= screen.range_of(".traces")[1], 10)
        wait_until(is_on_the_map, 10)
        assert np.ptp(screen.range_of(".map")) < whole / 3
    screen.find(".whole").click()
    wait_until(lambda: np.ptp(screen.range_of(".map")) > 0.9 * whole, 10)
    x, y = screen.point_in(".map .followed")
    screen.find("input").send_keys(Keys.HOME)
    for kind in ("mousePressed", "mouseReleased"):
        click = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
        screen.browser.execute_cdp_cmd("Input.dispatchMouseEvent", click)
    wait_until(lambda: abs(float(screen.find("output").text.split()[0]) - 45) < 1, 10)

    Select(screen.find(".shown-race")).select_by_value("2")
    wait_until(lambda: screen.texts("[data-race='2'] .order .followed .driver") == ["2 starter.py:drive"], 10)
    screen.browser.get("about:blank")
    screen.browser.back()
    wait_until(lambda: screen.find("output").text, 30)
    assert screen.find("[data-race]").get_attribute("data-race") == screen.find(".shown-race").get_attribute("value")
    screen.assert_is_sound()


@pytest.mark.parametrize("size", [(1366, 680), (390, 800)])
def test_the_timing_screen_shows_the_order_and_gaps_of_the_telemetry(races, screen, size):
    from selenium.webdriver import Keys
    from selenium.webdriver.support.ui import Select

    screen.open(races.with_suffix(".html"), size)
    Select(screen.find(".shown-race")).select_by_value("2")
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
