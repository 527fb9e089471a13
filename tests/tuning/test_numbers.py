"""The numbers that `tune` finds by itself, wherever they stand."""

import subprocess
import sys
from pathlib import Path

import pytest
from helpers import read_json, read_rows, serving, write, write_program

from torcs_rl import evaluate, tune
from torcs_rl.builders.drivers import load_script
from torcs_rl.builders.make import make_env
from torcs_rl.snakeoil.constants import with_values
from torcs_rl.snakeoil.literals import numbers_of
from torcs_rl.tuning import search
from torcs_rl.tuning.ranges import fitting_ranges

SHORT_LAP = ["physics=1.3.7", "track=e-track-5"]
BRIEFLY = [*SHORT_LAP, "runs=1", "trials=3", "cores=1"]
WITH_DATA = """
    import json
    from pathlib import Path
    top = json.loads((Path(__file__).parent / "cars.json").read_text(encoding="utf-8-sig"))["é"]["top"]
    log = open("log.txt", "a")
    race(lambda s: cruise(s, top))
"""


@pytest.fixture(autouse=True)
def short_final(monkeypatch):
    monkeypatch.setattr(search, "FINALISTS", 1)
    monkeypatch.setattr(search, "FINAL_LAPS", 1)


def numbers_in(file):
    script, habits = load_script(file)
    return script, numbers_of(script, habits.files)


def test_numbers_are_found_inline_per_branch_in_imports_and_in_data():
    data = '\ufeff{\r\n\t"é": {"top": 50, "name": "7"},\r\n\t"gains": [1e-3, -2.5]}'
    write("cars.json", data), write("more.yaml", "# ours\nbrake: 0.5  # hard\n")
    branches = "def wanted(s):\n    if s['track'][9] < 60:\n        return 55\n    return 70 + s['angle'] ** 2\n"
    script, numbers = numbers_in(write_program("my.py", f"{branches}open('cars.json'), open('more.yaml')\nrace(dict)"))
    values = {name: each.value for name, each in numbers.items()}
    assert [value for name, value in values.items() if name.startswith("wanted.")] == [60, 55, 70]
    assert {"client.ALIGN": 3.0, "cars.é.top": 50, "cars.gains.1": -2.5, "more.brake": 0.5}.items() <= values.items()
    edits = dict(with_values(script, {numbers["cars.é.top"]: 120, numbers["more.brake"]: 1e-5}).edits)
    assert edits[Path("cars.json").absolute()] == data.replace("50", "120").encode()
    assert edits[Path("more.yaml").absolute()] == b"# ours\nbrake: 0.00001  # hard\n"


def test_ranges_fit_the_car_and_the_track():
    text = """
        SHIFT, TOP_SPEED = 19500, 300
        def drive(s):
            gear = 2 if s["rpm"] > SHIFT else 1
            brake = 0.6 if s["distFromStart"] > 2400 else 0
            return dict(gear=gear, brake=brake, accel=s["speedX"] / 3.6 < TOP_SPEED)
    """
    briefing = make_env().batch.cockpit.briefing
    ranges = {
        each.constant.value: each for each in fitting_ranges(numbers_in(write("my.py", text))[1].values(), briefing)
    }
    assert ranges.keys() == {19500, 300, 0.6, 2400}
    assert briefing.idle_rpm - 1 < ranges[19500].low < ranges[19500].high <= briefing.limiter_rpm
    assert ranges[300].high < 340
    assert (ranges[0.6].high, ranges[2400].low, ranges[2400].high) == (1, 2300, 2500)


@pytest.mark.slow
def test_a_tuned_program_reads_its_own_copies_under_plain_python_too():
    Path("team").mkdir()
    write("team/cars.json", '\ufeff{"é": {"top": 50}}')
    write_program("team/my.py", WITH_DATA)
    before = {file: file.read_bytes() for file in Path("team").iterdir()}
    tune.main(["driver=team/my.py", "+space.top=[64,70]", "+space.ALIGN=[2.5,2.9]", "out=best/tuned.py", *BRIEFLY])
    assert {file: file.read_bytes() for file in Path("team").iterdir()} == before
    assert not Path("log.txt").exists()
    assert {each.name for each in Path("best/tuned_files").glob("[!.]*")} == {
        "cars.json",
        "client.py",
        "read_copies.py",
    }
    evaluate.main(["driver=best/tuned.py", *SHORT_LAP, "out=laps.json"])
    trials = read_json("best/tuned.trials.json")["trials"]
    assert read_json("laps.json")["best_clean_lap"] == min(each["times"][0] for each in trials) < trials[0]["times"][0]
    with serving(*SHORT_LAP, "laps=1", "out=served.json") as (port, server):
        subprocess.run([sys.executable, "best/tuned.py", "--port", str(port)], check=True, timeout=100)
        server.wait(60)
    assert read_rows("served.run1.csv") == read_rows("laps.run1.csv")


@pytest.mark.slow
@pytest.mark.parametrize(("in_main", "is_called"), [("", True), ("TOP = 60", False)])
def test_only_a_function_that_drives_as_its_program_does_stands_in_for_it(in_main, is_called, capsys):
    text = f"""
        TOP = 60
        def drive(s): return {{key: round(value, 3) for key, value in cruise(s, TOP).items()}}
        if __name__ == "__main__":
            {in_main}
            race(drive)
    """
    tune.main([f"driver={write_program('my.py', text)}", "+space.TOP=[62,200]", *BRIEFLY])
    assert ("drives as the whole program does" in capsys.readouterr().out) == is_called
    assert (
        len({each["distances"][0] + (each["times"][0] or 0) for each in read_json("my_tuned.trials.json")["trials"]})
        > 1
    )
