"""What runs on a user's behalf, to probe it or as a candidate, changes none of the user's files."""

import json
import os
import textwrap
from pathlib import Path

import pytest
from helpers import read_json, write, write_program

from torcs_rl import evaluate, tune
from torcs_rl.builders.drivers import load_script
from torcs_rl.snakeoil.script import ScriptError

HEAD = """
import atexit, glob, json, os, pathlib, shutil, sqlite3, sys, tempfile
HERE, ABSOLUTE = pathlib.Path(__file__).parent, pathlib.Path({!a})
"""
# Each also checks that it sees what it has done.
WAYS = {
    "relative": "open('params.json', 'w').write('x'); assert open('params.json').read() == 'x'",
    "beside": "(HERE / 'params.json').write_text('x'); assert os.path.getsize('params.json') == 1",
    "absolute": "(ABSOLUTE / 'params.json').write_text('x'); assert open('params.json').read() == 'x'",
    "above": "text = open('../notes.txt').read(); open('../notes.txt', 'w').write(text + '!')",
    "folders": "os.makedirs('logs/a', exist_ok=True); assert sorted(os.listdir('logs')) == ['a', 'old.csv']",
    "far folders": "os.makedirs(ABSOLUTE / '../new/a'); assert (ABSOLUTE / '../new/a').is_dir()",
    "copy": "shutil.copy('params.json', 'logs'); assert len(glob.glob('logs/*')) == 2",
    "replace": "open('t', 'w').close(); os.replace('t', ABSOLUTE / 'params.json'); assert not os.path.exists('t')",
    "remove": "os.remove(ABSOLUTE / 'logs/old.csv'); assert os.listdir('logs') == []",
    "tree": "shutil.rmtree(ABSOLUTE / 'logs'); assert not os.path.exists('logs/old.csv')",
    "descriptor": "os.close(os.open(ABSOLUTE / 'params.json', os.O_WRONLY | os.O_TRUNC))",
    "compiled": "sqlite3.connect(HERE / 'logs/laps.db').execute('create table laps (time)')",
    "at exit": "atexit.register(lambda: (ABSOLUTE / 'params.json').write_text('x'))",
    "chdir": "os.chdir(ABSOLUTE.parent); open('notes.txt', 'w').close()",
    "temporary": "folder = tempfile.mkdtemp(); open(os.path.join(folder, 'a'), 'w').close(); shutil.rmtree(folder)",
    "import": "sys.path.append(str(HERE / '../library')); import shared; assert shared.GAIN == 2",
    "command": "os.system('echo x > ' + str(ABSOLUTE / 'params.json'))",
}
ENDINGS = {"function": "def drive(s): return {}", "program": "race(lambda s: {})"}


@pytest.fixture
def team(monkeypatch):
    for folder in ("team/logs", "library"):
        Path(folder).mkdir(parents=True)
    files = {"team/params.json": '{"pedal": 0.3}', "team/logs/old.csv": "1", "notes.txt": "mine"}
    for name, text in (files | {"library/shared.py": "GAIN = 2"}).items():
        write(name, text)
    monkeypatch.chdir("team")
    return Path.cwd()


def snapshot(folder):
    return {each: each.is_file() and each.read_bytes() for each in folder.rglob("*")}


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("way", WAYS)
def test_a_probe_runs_as_python_would_and_leaves_nothing(team, way, ending):
    write_program("my.py", f"{HEAD.format(str(team))}{WAYS[way]}\n{ENDINGS[ending]}")
    before = snapshot(team.parent)
    assert bool(load_script("my.py")[0].function) == (ending == "function")
    assert snapshot(team.parent) == before


def test_a_way_round_the_copies_is_refused(team):
    write("my.py", f"{HEAD.format(str(team))}sqlite3.connect(ABSOLUTE / 'laps.db')\ndef drive(s): return {{}}")
    with pytest.raises(ScriptError, match=r"line 3.*a trial run may not change .*laps\.db"):
        load_script("my.py")
    assert not Path("laps.db").exists()


def test_a_file_beyond_what_is_copied_is_still_read(team):
    for number in range(400):
        write(f"{number}.txt", str(number))
    write("my.py", "assert all(open(f'{n}.txt').read() == str(n) for n in range(400))\ndef drive(s): return {}")
    assert load_script("my.py")[0].function == "drive"


SAVES = """
    import json
    NUMBERS = json.load(open("params.json"))

    def drive(s):
        if done := s["curLapTime"] > 1.5:
            with open("params.json", "w") as file:
                json.dump(NUMBERS, file)
        return {"accel": NUMBERS["pedal"], "meta": int(done)}
"""


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["", "race(drive)"])
def test_no_candidate_saves_its_numbers_over_the_users_and_nor_does_the_tuned_copy(team, ending):
    write_program("my.py", textwrap.dedent(SAVES) + ending)
    before = snapshot(team)
    tune.main(["driver=my.py", "trials=3", "+space.params.pedal=[0.4,0.6]", "cores=1", "physics=1.3.7"])
    assert json.loads(Path("my_tuned_files/params.json").read_text())["pedal"] >= 0.4
    evaluate.main(["driver=my_tuned.py", "physics=1.3.7"])
    assert snapshot(team).items() >= before.items()


def test_an_error_after_the_race_is_shown_and_the_results_stay():
    write_program("my.py", "race(lambda s: cruise(s, 9, until_s=0))\nopen('no_such_folder/model', 'w')")
    with pytest.warns(match=r"my\.py, line 3, failed after the race\. FileNotFoundError"):
        evaluate.main(["driver=my.py", "physics=1.3.7", "out=laps.json"])
    assert read_json("laps.json")["runs"]


def test_a_program_gets_time_to_save():
    waits = "import threading\nthreading.Event().wait(2)\nopen('model', 'w')"
    write_program("my.py", f"race(lambda s: cruise(s, 9, until_s=0))\n{waits}")
    evaluate.main(["driver=my.py", "physics=1.3.7"])
    assert Path("model").exists()


def test_a_function_that_exits_well_keeps_its_run_so_far():
    write("my.py", "import sys\ndef drive(s): return sys.exit(0) if s['distRaced'] > 50 else {'accel': 0.3}")
    with pytest.warns(match="has ended at 4[01] m"):
        evaluate.main(["driver=my.py", "physics=1.3.7", "out=laps.json"])
    assert read_json("laps.json")["runs"][0]["distance"] > 50


def test_a_missing_package_gets_the_command_that_installs_it(monkeypatch):
    monkeypatch.setitem(os.environ, "TORCS_RL_LAUNCHER", "scripts/run.py")
    with pytest.raises(ScriptError, match=r"python scripts/run\.py pip install scikit-learn\n") as error:
        load_script(write("my.py", "import sklearn\ndef drive(s): return {}"))
    assert "my.py:drive" not in str(error.value)


def test_a_script_that_never_shifts_is_told():
    write("my.py", "def drive(s): return dict(accel=0.6, steer=s['angle'], meta=s['distRaced'] > 400)")
    with pytest.warns(match="never leaves first gear"):
        evaluate.main(["driver=my.py", "track=forza", "physics=1.3.7"])
