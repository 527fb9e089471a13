"""The page of a championship, in a real browser."""

import json

import pytest
from helpers import STARTER, Page, read_json, wait_until, write

from torcs_rl import evaluate, race, report

TRACKS = "tracks=e-track-5,g-track-1,dirt-1"


def moody():
    """It dawdles on g-track-1, and parks on dirt-1. It knows them by their grids."""
    return write(
        "moody.py",
        f"""{STARTER.read_text()}
def moody(c):
    drive(c)
    s = c.S.d
    start = s['distFromStart'] - s['distRaced']
    if s['speedX'] > 60 and abs(start - 2033) < 30 and s['distFromStart'] > 20: c.R.d['accel'] = 0
    if s['speedX'] > 60 and abs(start + 25) < 30 and 1650 < s['distFromStart'] < 2000: c.R.d['accel'] = 0
    if 1000 < start < 1100 and s['distRaced'] > 10: c.R.d.update(accel=0, brake=1)
""",
    )


def test_it_opens_with_the_weakest_track_and_a_tap_opens_its_laps(screen):
    evaluate.main([f"driver={moody()}:moody", TRACKS, "physics=1.3.7", "out=mine.json"])
    evaluate.main(["checkpoint=any-track-car1-ow1", TRACKS, "physics=1.3.7", "out=best.json"])
    report.main(["laps=mine.json", "reference=best.json"])
    own, best = (read_json(f"{name}.json")["by_track"] for name in ("mine", "best"))
    gaps = {name: own[name]["best_clean_lap"] / best[name]["best_clean_lap"] - 1 for name in ("e-track-5", "g-track-1")}
    screen.open("mine.html", (390, 800), ready=".verdict")
    rows = screen.rows(".weakest")
    assert [row[:2] for row in rows] == [
        ["dirt-1", "no finish"],
        *([name, f"{gaps[name]:+.1%}"] for name in sorted(gaps, key=gaps.get, reverse=True)),
    ]
    assert screen.find(".verdict").text.startswith(
        "mine fails to finish on dirt-1. Where it finishes, it is weakest on"
    )
    assert rows[0][2].startswith("ends in")
    screen.tap(".weakest tbody tr:nth-child(2) td")
    wait_until(lambda: screen.texts("[data-view]:not([hidden]) .summary li"), 20)
    assert screen.find("h2").text == rows[1][0]
    assert screen.rows(".turns")[0][0] == rows[1][2].partition(" s in ")[2]
    screen.assert_is_sound()
    screen.browser.back()
    wait_until(lambda: screen.texts("[data-view]:not([hidden]) .verdict"), 10)


def test_a_click_on_a_weak_track_opens_its_races_and_follows_the_driver(screen):
    from selenium.webdriver.support.ui import Select

    race.main([f"drivers=pacer:150,{moody()}:moody", "tracks=e-track-5,dirt-1", "laps=1", "out=cup.json"])
    report.main(["laps=cup.json"])
    screen.open("cup.html", ready=".verdict")
    Select(screen.find(".shown-driver")).select_by_visible_text("moody.py:moody")
    worst, other = screen.rows(".weakest")
    assert (worst[:2], worst[2].startswith("retires in")) == (["dirt-1", "no finish"], True)
    times = {row["name"]: row["time"] for row in read_json("cup.json")["races"][0]["results"]}
    assert other[1] == f"{times['moody.py:moody'] / times['pacer:150'] - 1:+.1%}"
    screen.find(".weakest tbody tr").click()
    wait_until(lambda: screen.texts(".order .followed .driver") == ["2 moody.py:moody"], 20)
    assert screen.find(".shown-race").text.startswith("Race 2:")
    screen.assert_is_sound()


@pytest.mark.slow
def test_the_default_reference_is_the_bundled_policy_for_each_track():
    write("go.py", "def drive(s): return dict(accel=0.4, steer=s['angle'], meta=s['curLapTime'] > 1)")
    evaluate.main(["driver=go.py", "tracks=e-track-5,corkscrew", "physics=1.3.7", "out=mine.json"])
    report.main(["laps=mine.json"])
    references = [row[4].partition(":")[0] for row in Page("mine.html").tables["weakest"]]
    assert references == ["qualifier-car1-ow1", "corkscrew-car1-ow1"]


def test_the_worst_run_on_a_track_has_the_number_that_the_console_gave_it():
    write("go.py", "def drive(s): return dict(accel=0.4, gear=1, steer=s['angle'], meta=s['curLapTime'] > 2)")
    evaluate.main(["driver=go.py", "tracks=e-track-5,dirt-1", "physics=1.3.7", "runs=4", "out=mine.json"])
    results = read_json("mine.json")
    results["runs"][6]["distance"] -= 0.05
    write("mine.json", json.dumps(results))
    report.main(["laps=mine.json", "reference=none"])
    assert "mine (run 7)" in Page("mine.html").text
