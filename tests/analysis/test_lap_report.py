"""`report laps=`, and its page in a real browser."""

import json
import re
import shutil
import subprocess
import sys
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
import pytest
from helpers import (
    BUNDLED_POLICY,
    ROOT,
    STARTER,
    Page,
    load_track,
    read_json,
    read_rows,
    resave,
    serving,
    wait_until,
    write,
)

from torcs_rl import evaluate, export, report
from torcs_rl.analysis.splits import laps_of
from torcs_rl.analysis.turns import name_at, name_of_event, turns_of
from torcs_rl.evaluation.gaps import time_lost
from torcs_rl.evaluation.lap import NamedLap

TRACK = load_track("corkscrew")


@pytest.fixture(scope="module")
def laps(tmp_path_factory):
    file = tmp_path_factory.mktemp("laps") / "Zoë & co.json"
    evaluate.main([f"driver={STARTER}", "physics=1.3.7", f"out={file}"])
    report.main([f"laps={file}"])
    return file


@pytest.fixture(scope="module")
def crash(tmp_path_factory):
    """A clean lap, and then into the wall of turn 8."""
    folder = tmp_path_factory.mktemp("crash")
    swerve = "\n    if c.S.d['distRaced'] > 5200: c.R.d.update(steer=0.05, accel=1, brake=0)\n"
    (folder / "my.py").write_text(f"{STARTER.read_text()}\ndef swerve(c):\n    drive(c){swerve}")
    evaluate.main([f"driver={folder / 'my.py'}:swerve", "physics=1.3.7", "laps=3", f"out={folder / 'crash.json'}"])
    return folder / "crash.json"


def steady_lap(slow_from=0.0, slow_until=0.0):
    """At 50 m/s, and at 25 between those places, with the brake on for the 40 m before."""
    places = np.arange(-10, TRACK.length, 0.5)
    speeds = np.where((places >= slow_from) & (places < slow_until), 25.0, 50.0)
    brake = (places >= slow_from - 40) & (places < slow_from)
    times = np.cumsum(0.5 / speeds)
    lap = {"time": times, "distFromStart": places % TRACK.length, "speedX": 3.6 * speeds, "brake": 1.0 * brake}
    return lap | dict.fromkeys(("trackPos", "damage"), 0 * times)


def test_time_is_lost_in_the_turn_where_the_car_is_slow():
    turn = turns_of(TRACK)[1]
    lap, reference = steady_lap(turn.start, turn.start + 20), steady_lap()
    assert time_lost(lap, reference, TRACK)[-1] == pytest.approx(0.4, abs=0.02)
    own, other = (
        laps_of(NamedLap("", each, lap_times=(each["time"][-1],), end="lap"), TRACK)[0]["turns"]
        for each in (lap, reference)
    )
    for mine, theirs in zip(own, other, strict=True):
        assert mine["seconds"] - theirs["seconds"] == pytest.approx(0.4 * (mine["name"] == turn.name), abs=0.02)
    assert [own[1][key] for key in ("braking", "apex", "exit")] == pytest.approx((turn.start - 40, 90, 180), abs=0.6)


def laps_on(file):
    return [car["laps"] for car in json.loads(Page(file).values("data-replay")[0])["cars"]]


def assert_agrees_with_the_telemetry(file):
    """The page's figures, worked out again from the CSV file's text."""
    report.main([f"laps={file}", "reference=none", "out=page.html"])
    run = read_json(file)["runs"][0]
    ticks = [
        {key: float(each) for key, each in row.items()} for row in read_rows(Path(file).with_name(run["telemetry"]))
    ]
    page, laps = Page("page.html"), laps_on("page.html")[0]
    assert [row[2] for row in page.tables["times"]][: len(run["lap_times"])] == [f"{t:.3f}" for t in run["lap_times"]]
    off_road = sum(b["time"] - a["time"] for a, b in pairwise(ticks) if abs(b["trackPos"]) > 1)
    assert sum(float(row[4]) for row in page.tables["times"]) == pytest.approx(off_road, abs=0.03)
    assert any("void" in row[3] for row in page.tables["times"]) == (not run["valid"])
    assert sum(each.get("damage", 0) for lap in laps for each in lap["events"]) == run["damage"]
    for lap, seconds, began in zip(laps, run["lap_times"], accumulate([0, *run["lap_times"]]), strict=False):
        own = [tick for tick in ticks if began + 0.1 < tick["time"] <= began + seconds and tick["distRaced"] > 11]
        assert sum(turn["seconds"] for turn in lap["turns"]) == pytest.approx(seconds, abs=1e-6)
        for row, turn in list(zip(lap["turns"], turns_of(TRACK), strict=True))[1:]:
            within = [tick for tick in own if row["from"] <= tick["distFromStart"] < row["to"]]
            assert row["seconds"] == pytest.approx(within[-1]["time"] - within[0]["time"], abs=0.05)
            assert row["apex"] == min(tick["speedX"] for tick in own if turn.start < tick["distFromStart"] <= turn.end)


def test_the_figures_are_those_of_the_telemetry(sim):
    evaluate.main([BUNDLED_POLICY, f"sim={sim}", "physics=1.3.7", "laps=2", "out=laps.json"])
    assert_agrees_with_the_telemetry("laps.json")


@pytest.mark.slow
def test_so_are_those_of_a_file_from_serve():
    export.main([BUNDLED_POLICY])
    with serving("laps=1", "out=served.json") as (port, server):
        subprocess.run([sys.executable, "driver.py", "--port", str(port)], check=True, capture_output=True, timeout=120)
        server.wait(30)
    assert_agrees_with_the_telemetry("served.json")


def test_a_crash_on_lap_2_leaves_lap_1_its_time_and_is_marked_and_the_reference_drives_as_far(crash):
    assert_agrees_with_the_telemetry(crash)
    report.main([f"laps={crash}", "out=page.html"])
    (first, second), reference = laps_on("page.html")
    assert (first["verdict"], second["time"], second["ends"]) == ("clean", None, "in Turn 8, left")
    assert {each["kind"] for each in second["events"]} == {"off", "damage", "void", "end"}
    assert [lap["time"] > 0 for lap in reference] == [True, True]


def test_the_braking_point_is_that_of_the_main_braking_and_not_of_a_last_dab(laps):
    turns = {turn["name"]: turn for turn in laps_on(laps.with_suffix(".html"))[0][0]["turns"]}
    assert turns["Turn 3, left"]["braking"] == pytest.approx(315, abs=1)
    assert all(turn["to"] > turn["from"] + 20 for turn in turns.values())


def test_a_lap_from_elsewhere_has_every_turn_once():
    evaluate.main([f"driver={STARTER}", "physics=1.3.7", "distance_to_start=1600", "out=laps.json"])
    report.main(["laps=laps.json", "reference=none"])
    (lap,) = laps_on("laps.html")[0]
    assert sorted(turn["name"] for turn in lap["turns"]) == sorted(turn.name for turn in turns_of(TRACK))
    assert sum(turn["seconds"] for turn in lap["turns"]) == pytest.approx(read_json("laps.json")["runs"][0]["lap_time"])


@pytest.mark.parametrize(("delimiter", "decimal"), [(",", "."), (";", ","), ("\t", "."), (",", ",")])
def test_telemetry_that_a_spreadsheet_has_saved_gives_the_same_page(laps, delimiter, decimal):
    for file in laps.parent.glob("Zoë*[nv]"):
        shutil.copy(file, ".")
    report.main([f"laps={laps.name}", "reference=none", "out=before.html"])
    resave("Zoë & co.run1.csv", delimiter, decimal)
    report.main([f"laps={laps.name}", "reference=none", "out=after.html"])
    assert Path("before.html").read_bytes() == Path("after.html").read_bytes()


def test_a_renamed_file_is_read_until_its_telemetry_is_replaced():
    evaluate.main([BUNDLED_POLICY, "physics=1.3.7", "out=my.json"])
    Path("my.json").rename("before.json")
    report.main(["laps=before.json", "reference=none"])
    evaluate.main([BUNDLED_POLICY, "physics=1.3.7", "delay=1", "out=my.json"])
    with pytest.raises(ValueError, match=r"my\.run1\.csv is not the telemetry of before\.json"):
        report.main(["laps=before.json,my.json"])


def test_a_file_that_is_no_lap_or_has_lost_its_telemetry_is_named(laps):
    Path("list.json").write_text("[1]")
    shutil.copy(laps, "moved.json")
    for name, message in {"list": "not a file of laps", "moved": r"run1\.csv is missing", "none": "no file"}.items():
        with pytest.raises((ValueError, OSError), match=message):
            report.main([f"laps={name}.json"])


def seconds_lost(screen):
    return [float(row[2]) for row in screen.rows(".turns")]


def test_the_turns_are_worst_first_and_add_up_to_the_gap_that_the_page_opens_with(laps, screen):
    screen.open(laps.with_suffix(".html"))
    own, reference = laps_on(laps.with_suffix(".html"))
    gap, lost = read_json(laps)["best_clean_lap"] - reference[0]["time"], seconds_lost(screen)
    assert lost == sorted(lost, reverse=True)
    assert sum(lost) == pytest.approx(gap, abs=0.01)
    first, second, third = screen.texts(".summary li")
    assert first == f"Zoë & co is {gap:.3f} s slower than corkscrew-car1-ow1."
    assert re.match(
        rf"It loses the most in {screen.rows('.turns')[0][0]} .* brakes \d+ m earlier, is \d+ km/h slower", second
    )
    assert third.startswith(f"Next is {screen.rows('.turns')[1][0]}")
    assert screen.run("return arguments[0].data[0].y.at(-1)", screen.find(".traces .plot")) == pytest.approx(
        gap, abs=0.03
    )
    assert len(own) == 1


def test_any_lap_can_be_compared_with_any_other(laps, crash, screen):
    from selenium.webdriver.support.ui import Select

    report.main([f"laps={crash},{laps}", "out=page.html"])
    screen.open("page.html")
    first, second = Select(screen.find(".first")), Select(screen.find(".second"))
    assert [each.first_selected_option.text[:9] for each in (first, second)] == ["crash, al", "Zoë & co,"]
    assert screen.texts(".summary li")[0].startswith("crash ends in Turn 8, left: it is stuck, damage")
    assert set(seconds_lost(screen)) == {0}  # it is the same first lap
    assert any(text.startswith("the run ends: stuck at 16") for text in [row[3] for row in screen.rows(".events")])

    times = {each.text: index for index, each in enumerate(second.options) if each.text.startswith("corkscrew")}
    (_, standing, flying) = (float(text.split()[-2]) for text in times)
    first.select_by_index(list(times.values())[1])
    second.select_by_index(list(times.values())[2])
    assert sum(seconds_lost(screen)) == pytest.approx(standing - flying, abs=0.01)
    second.select_by_visible_text("none")
    assert sum(seconds_lost(screen)) == pytest.approx(standing, abs=0.01)
    screen.assert_is_sound()


def test_one_cursor_and_one_zoom_follow_the_mouse_and_the_keyboard(laps, screen):
    from selenium.webdriver import ActionChains, Keys
    from selenium.webdriver.support.ui import Select

    def cursor():
        return [float(each) for each in re.findall(r"-?[\d.]+", screen.find("output").text)[:2]]

    def width_of(query):
        low, high = screen.range_of(query)
        return high - low

    def mouse_on(query, x=0, y=0):
        return ActionChains(screen.browser).move_to_element_with_offset(screen.find(f"{query} .plot"), x, y)

    screen.open(laps.with_suffix(".html"))
    bottom = screen.run("return arguments[0].getBoundingClientRect().bottom", screen.find(".screen"))
    assert bottom <= screen.height  # the summary, the map and the traces fit together
    whole = width_of(".map")

    slider = screen.find("input")
    slider.send_keys(Keys.RIGHT, Keys.RIGHT)
    assert cursor()[0] == 2
    slider.send_keys(Keys.SPACE, *[Keys.RIGHT] * 30)
    assert screen.find(".play").text == "Pause"
    assert cursor()[0] > 32  # it seeks while it plays
    slider.send_keys(Keys.SPACE, Keys.HOME)
    assert cursor() == [0, -10]

    mouse_on(".traces", 24, -80).perform()  # the middle of the plot, which has labels on its left
    wait_until(lambda: "A km/h" in "".join(screen.texts(".hoverlayer text")), 10)
    assert "A throttle" in "".join(screen.texts(".hoverlayer text"))
    mouse_on(".traces", 24, -80).click().perform()
    wait_until(lambda: abs(cursor()[1] - TRACK.length / 2) < 30, 10)

    mouse_on(".map", 150, -60).click().perform()
    wait_until(lambda: 1400 < cursor()[1] < 1780, 10)

    mouse_on(".traces", 0, -80).click_and_hold().move_by_offset(20, 0).move_by_offset(30, 0).release().perform()
    wait_until(lambda: width_of(".traces") < 400 and width_of(".map") < whole / 2, 10)
    screen.find(".whole").send_keys(Keys.ENTER)
    wait_until(lambda: width_of(".traces") > TRACK.length and width_of(".map") > 0.9 * whole, 10)
    mouse_on(".map", 60, -130).click_and_hold().move_by_offset(50, 50).move_by_offset(100, 90).release().perform()
    wait_until(lambda: 1000 < screen.range_of(".traces")[0] < screen.range_of(".traces")[1] < 2000, 10)  # turn 8

    screen.find(".turns tbody tr").send_keys(Keys.ENTER)
    assert cursor()[1] == pytest.approx(float(screen.rows(".turns")[0][1].split()[0]), abs=2)
    Select(screen.find(".extra")).select_by_value("track9")
    wait_until(lambda: "track9" in screen.texts("svg text"), 10)
    screen.assert_is_sound()


def test_on_a_phone_a_tap_reads_values_a_swipe_scrolls_and_a_zoom_stays(laps, screen):
    def place():
        return float(re.search(r"(-?\d+) m", screen.find("output").text)[1])

    screen.open(laps.with_suffix(".html"), (390, 800))
    screen.assert_is_sound()
    screen.tap(".traces", 0.567, 0.3)  # the middle of the plot, which has labels on its left
    wait_until(lambda: abs(place() - TRACK.length / 2) < 40, 10)
    wait_until(lambda: "A km/h" in "".join(screen.texts(".hoverlayer text")), 10)

    screen.spread_fingers(".traces")
    wait_until(lambda: np.ptp(screen.range_of(".traces")) < TRACK.length / 4, 10)
    wait_until(lambda: np.ptp(screen.range_of(".map")) < 700, 10)
    low, high = zoom = screen.range_of(".traces")
    for _ in range(2):  # Plotly would take these for a double click
        screen.tap(".traces", 0.567, 0.3)
    wait_until(lambda: abs(place() - (low + high) / 2) < 10, 10)
    tapped = place()
    assert screen.swipe_up(".traces") > 80
    assert (screen.range_of(".traces"), place()) == (zoom, tapped)
    screen.assert_is_sound()


def test_a_zoomed_view_follows_the_replay(laps, screen):
    from selenium.webdriver import Keys

    screen.open(laps.with_suffix(".html"))
    for _ in range(2):
        screen.find(".closer").click()
    wait_until(lambda: screen.range_of(".traces")[1] < 400, 10)
    screen.find("input").send_keys(Keys.END)
    wait_until(lambda: screen.range_of(".traces")[0] > 3000, 10)
    assert np.ptp(screen.range_of(".traces")) < 400


def test_laps_from_different_starts_get_no_gap_and_the_page_says_why(laps, screen):
    evaluate.main([f"driver={STARTER}", "physics=1.3.7", "distance_to_start=1600", "out=moved.json"])
    assert read_json("moved.json")["runs"][0]["distance_to_start"] == 1600
    report.main([f"laps=moved.json,{laps}", "out=page.html"])
    screen.open("page.html")
    assert screen.texts(".summary li")[0] == (
        "moved cannot be compared with Zoë & co, because one starts at 2008 m, and the other at 3598 m."
    )
    assert sum(seconds_lost(screen)) == pytest.approx(read_json("moved.json")["best_clean_lap"], abs=0.01)


def test_a_result_keeps_its_track_and_its_set_up_when_their_files_change():
    text = (ROOT / "tracks/e-track-5.xml").read_text(encoding="utf-8")
    write("mine.xml", text)
    write("light.xml", '<params><section name="Car"><attnum name="mass" val="550"/></section></params>')
    write("go.py", "def drive(s): return dict(accel=0.4, steer=s['angle'], meta=s['curLapTime'] > 2)")
    keys = ["driver=go.py", "physics=1.3.7", "track=mine.xml"]
    evaluate.main([*keys, "setup=light.xml", "out=old.json"])
    report.main(["laps=old.json", "reference=go.py", "out=before.html"])
    write("mine.xml", re.sub(r'val="(lft|rgt)"', lambda turn: 'val="rgt"' if turn[1] == "lft" else 'val="lft"', text))
    Path("light.xml").unlink()
    evaluate.main([*keys, "out=new.json"])
    report.main(["laps=old.json", "reference=go.py", "out=after.html"])
    assert Path("before.html").read_bytes() == Path("after.html").read_bytes()
    own, reference = json.loads(Page("after.html").values("data-replay")[0])["cars"]
    assert own["model"] == "car1-ow1 with the set-up light"
    assert own["speedX"] == pytest.approx(reference["speedX"], abs=0.02)
    report.main(["laps=new.json,old.json"])
    assert "old is left out, because it was driven on another version of mine." in Page("new-vs-old.html").text


def test_a_car_that_never_moves_ends_on_the_grid():
    write("parked.py", "def drive(s): return dict(brake=1)")
    evaluate.main(["driver=parked.py", "physics=1.3.7", "out=laps.json"])
    report.main(["laps=laps.json", "reference=none"])
    assert Page("laps.html").tables["times"][0][3] == "ends on the grid: it is stuck"


def test_a_car_that_runs_wide_out_of_a_turn_has_its_crash_in_that_turn():
    turn, following = turns_of(TRACK)[5:7]
    place, outside = (turn.end + following.start) / 2, -1 if turn.name.endswith("left") else 1
    assert name_at(TRACK, place) == following.name  # for a loss of time
    assert name_of_event(TRACK, place, 1.2 * outside) == turn.name
    assert name_of_event(TRACK, following.start + 5, 1.2 * outside) == following.name
