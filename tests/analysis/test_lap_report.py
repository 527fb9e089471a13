"""`report laps=`, and its page in a real browser."""

import json
import os
import re
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
from helpers import STARTER, Page, load_track, read_json

from torcs_rl import evaluate, report
from torcs_rl.analysis.turns import passage, sections, turns_of
from torcs_rl.evaluation.gaps import time_lost

TRACK = load_track("corkscrew")


@pytest.fixture(scope="module")
def laps(tmp_path_factory):
    file = tmp_path_factory.mktemp("laps") / "Zoë & co.json"
    evaluate.main([f"driver={STARTER}", "physics=1.3.7", f"out={file}"])
    report.main([f"laps={file}"])
    return file


@pytest.fixture(scope="module")
def browser():
    if sys.platform != "linux" or not shutil.which("chromedriver"):
        pytest.skip("It needs Debian's chromium and chromium-driver.")
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    flags = [
        "--headless",
        "--window-size=1300,1600",
        "--disable-dev-shm-usage",
        "--host-resolver-rules=MAP * ~NOTFOUND",
    ]
    for flag in flags + ["--no-sandbox"] * (os.getuid() == 0):  # Chromium has none for root
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as chrome:
        yield chrome


def steady_lap(slow_from=0.0, slow_until=0.0):
    """At 50 m/s, and at 25 between those places, with the brake on for the 40 m before."""
    places = np.arange(-10, TRACK.length, 0.5)
    speeds = np.where((places >= slow_from) & (places < slow_until), 25.0, 50.0)
    brake = (places >= slow_from - 40) & (places < slow_from)
    times = np.cumsum(0.5 / speeds)
    return {"time": times, "distFromStart": places % TRACK.length, "speedX": 3.6 * speeds, "brake": 1.0 * brake}


def test_time_is_lost_in_the_turn_where_the_car_is_slow():
    turn = turns_of(TRACK)[1]
    lap, reference = steady_lap(turn.start, turn.start + 20), steady_lap()
    assert time_lost(lap, reference, TRACK)[-1] == pytest.approx(0.4, abs=0.02)
    for each, until in sections(lap, TRACK):
        own, other = (passage(driven, TRACK, each, until) for driven in (lap, reference))
        assert own.seconds - other.seconds == pytest.approx(0.4 * (each.name == turn.name), abs=0.02)
        if each.name == turn.name:
            assert own[1:] == pytest.approx((turn.start - 40, 90, 180), abs=0.6)


def test_the_turns_are_worst_first_and_add_up_to_the_gap(laps):
    html = laps.with_suffix(".html").read_text(encoding="utf-8")
    lost = [float(each) for each in re.findall(r"<td>([+-]\d+\.\d\d)</td>", html)]
    own, ghost = json.loads(Page(laps.with_suffix(".html")).values("data-replay")[0])["cars"]
    assert (own["name"], ghost["name"]) == ("Zoë & co", "corkscrew-car1-ow1")
    assert lost == sorted(lost, reverse=True)
    assert sum(lost) == pytest.approx(read_json(laps)["best_clean_lap"] - ghost["time"][-1], abs=0.15)


def test_a_lap_loses_nothing_to_itself(laps):
    report.main([f"laps={laps}", f"reference={laps}", "out=page.html"])
    lost = json.loads(Page("page.html").values("data-replay")[0])["cars"][0]["lost"]
    assert max(map(abs, lost)) < 0.03


def test_a_file_that_is_no_lap_or_has_lost_its_telemetry_is_named(laps):
    Path("list.json").write_text("[1]")
    shutil.copy(laps, "moved.json")
    for name, message in {"list": "not a file of laps", "moved": r"run1\.csv is missing", "none": "no file"}.items():
        with pytest.raises((ValueError, OSError), match=message):
            report.main([f"laps={name}.json"])


def test_one_cursor_follows_every_control_in_a_real_browser(laps, browser):
    from selenium.webdriver import ActionChains, Keys
    from selenium.webdriver.support.ui import Select, WebDriverWait

    def find(query):
        return browser.find_element("css selector", query)

    def cursor():
        return [float(each) for each in re.findall(r"-?[\d.]+", find("#replay output").text)]

    def pictures():
        return browser.execute_script("return [...document.querySelectorAll('#replay canvas')].map(c => c.toDataURL())")

    def click(query, x, y):
        browser.execute_script("arguments[0].scrollIntoView()", find(query))
        ActionChains(browser).move_to_element_with_offset(find(query), x, y).click().perform()

    browser.get(laps.with_suffix(".html").as_uri())
    WebDriverWait(browser, 30).until(lambda _: cursor()[0] > 0.2)
    find("#replay button").click()
    assert find("#replay button").text == "Play"

    paused = pictures()
    find("[data-place]").click()
    assert cursor()[1] == pytest.approx(float(find("[data-place]").get_attribute("data-place")), abs=4)
    assert all(old != new for old, new in zip(paused, pictures(), strict=True))

    width = find(".traces").size["width"]
    click(".traces", round(width * 25 / 1100), 0)  # the middle of the plot, which has 50 pixels of labels
    assert cursor()[1] == pytest.approx(TRACK.length / 2, abs=20)
    click(".views", -width // 3, -100)
    assert abs(cursor()[1] - TRACK.length / 2) > 50

    find("#replay input").send_keys(Keys.HOME)
    assert cursor() == [0, -10]
    before = pictures()
    Select(find(".extra")).select_by_value("track9")
    assert [old == new for old, new in zip(before, pictures(), strict=True)] == [True, False]

    find("#replay input").send_keys(Keys.PAGE_UP)
    time, place = cursor()
    Select(find(".follow")).select_by_index(1)
    assert cursor()[0] == time
    assert cursor()[1] > place + 10  # the ghost is ahead
    assert not browser.get_log("browser")
