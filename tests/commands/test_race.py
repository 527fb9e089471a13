"""`race`, and its report."""

import dataclasses
import json
from pathlib import Path

import pytest
from helpers import STARTER, Page, load_car, load_track, read_json, read_rows, write

from torcs_rl import race, report
from torcs_rl.task.rules import cutting_penalty
from torcs_rl.utils.tables import read_table
from torcs_rl.world.physics import TORCS_1_3_4

RACER = "racer-car1-ow1"
CUTTER = """
def drive(s):
    line = 1.9 if 1430 < s["distFromStart"] < 1600 else 0
    gear = 1 + (s["speedX"] > 70)
    speed = 50 if 2380 < s["distFromStart"] < 2560 or 1400 < s["distFromStart"] < 1700 or s["track"][9] < 40 else 85
    pedal = (speed - s["speedX"]) / 20
    steer = 2 * s["angle"] + 0.4 * max(min(line - s["trackPos"], 0.6), -0.6)
    return {"steer": steer, "accel": min(pedal, 0.4), "brake": min(-pedal, 0.3), "gear": gear}
"""


def results(file="race.json", number=1):
    return {row["name"]: row for row in read_json(file)["races"][number - 1]["results"]}


def test_the_grid_rotates_and_the_racer_wins_from_anywhere_on_it(capsys):
    race.main([f"drivers={STARTER},{RACER}", "laps=1", "runs=2", "out=race.json"])
    races = [results(number=number) for number in (1, 2)]
    assert [(each[RACER]["grid"], each[RACER]["position"], each[RACER]["overtakes"]) for each in races] == [
        (2, 1, 1),
        (1, 1, 0),
    ]
    slower = races[0]["starter.py:drive"]
    assert slower["gap"] == pytest.approx(slower["time"] - races[0][RACER]["time"], abs=0.002)
    assert [(row["name"], row["points"]) for row in read_json("race.json")["standings"]] == [
        (RACER, 20),
        ("starter.py:drive", 16),
    ]
    assert f"+{slower['gap']:.3f}" in capsys.readouterr().out

    report.main(["laps=race.json", "race=2"])
    page = Page("race.html")
    assert [each for tag, each in page.tags if tag == "section"] == [
        {"data-race": "1", "hidden": None},
        {"data-race": "2"},
    ]
    cars = json.loads(page.values("data-replay")[1])["cars"]
    assert [(car["name"], round(car["place"][0])) for car in cars] == [(RACER, -10), ("starter.py:drive", -17)]
    with pytest.raises(ValueError, match="race=3 is not in"):
        report.main(["laps=race.json", "race=3"])


@pytest.mark.slow
def test_a_lapped_car_takes_the_flag_and_a_failing_script_retires_alone():
    write("slip.py", "def drive(c):\n    c.R.d['steer'] = 1 / (c.S.d['distRaced'] < 3) * 0")
    write("slow.py", STARTER.read_text(encoding="utf-8").replace("TOP_SPEED = 200", "TOP_SPEED = 90"))
    with pytest.warns(UserWarning, match=r"slip\.py, line 2"):
        race.main([f"drivers={RACER},slow.py,slip.py", "laps=2", "out=race.json"])
    assert [(row["end"], row["laps"]) for row in results().values()] == [("finished", 2), ("finished", 1), ("error", 0)]


def test_torcs_races_its_robots_beside_ours_and_agrees_on_the_penalty(torcs):
    write("cutter.py", CUTTER)
    race.main([f"drivers={RACER},robot:inferno,robot:inferno,cutter.py", "sim=torcs", "laps=1", "out=race.json"])
    rows = results()
    assert next(iter(rows)) == RACER
    assert all(row["finished"] for name, row in rows.items() if name != "cutter.py:drive")
    for run in read_json("race.json")["runs"][:3]:
        assert run["total_time"] == pytest.approx(rows[run["name"]]["time"] - rows[run["name"]]["penalty"], abs=0.003)
        assert len(read_rows(run["telemetry"])) > 3000

    for sim in ("torcs", "embedded"):
        race.main(["drivers=cutter.py", f"sim={sim}", "laps=1", f"out={sim}.json"])
    real, own = (results(f"{sim}.json")["cutter.py:drive"] for sim in ("torcs", "embedded"))
    seen = cutting_penalty(load_track("corkscrew"), load_car("car1-ow1"), read_table(Path("torcs.run1.csv")))
    on_the_kit = dataclasses.replace(load_car("car1-ow1"), physics=TORCS_1_3_4)
    assert real["penalty"] > 0.5
    assert (seen, own["penalty"]) == pytest.approx([real["penalty"]] * 2, rel=0.05)
    assert own["time"] == pytest.approx(real["time"], abs=0.2)
    assert not cutting_penalty(load_track("corkscrew"), on_the_kit, read_table(Path("torcs.run1.csv")))


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ([], "Give drivers="),
        (["drivers=robot:bt"], "needs sim=torcs"),
        ([f"drivers={RACER}", "sim=scr"], "sim=embedded or sim=torcs"),
        ([f"drivers={f'{RACER},' * 17}"], "16 cars at most"),
        ([f"drivers={RACER}", "distance_to_start=500"], "distance_to_start="),
    ],
)
def test_a_race_that_cannot_be_is_refused_with_the_reason(overrides, message):
    with pytest.raises(ValueError, match=message):
        race.main(overrides)


def test_an_unknown_robot_gets_the_list(torcs):
    with pytest.raises(ValueError, match=r'no robot "infernal"\. It has: berniw'):
        race.main(["drivers=robot:infernal", "sim=torcs"])


@pytest.mark.slow
def test_qualifying_sets_the_grid_by_three_laps_alone(capsys):
    write("parked.py", "def drive(s): return {}")
    race.main([f"drivers=parked.py,{STARTER},league", "track=e-track-5", "grid=qualifying", "laps=1", "out=race.json"])
    qualifying = read_json("race.json")["races"][0]["qualifying"]
    assert [(row["name"], row["laps"]) for row in qualifying] == [
        ("league", 3),
        ("starter.py:drive", 3),
        ("parked.py:drive", 0),
    ]
    assert [results()[row["name"]]["grid"] for row in qualifying] == [1, 2, 3]
    assert "qualifying: 3 laps alone of e-track-5" in capsys.readouterr().out
