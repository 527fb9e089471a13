"""A whole SCR client as a driver."""

import subprocess
import sys
import warnings
from pathlib import Path

import psutil
import pytest
from helpers import read_json, read_rows, running, serving, write, write_program

from torcs_rl import evaluate, race
from torcs_rl.snakeoil.programs import ProgramDriver

WITH_A_FLAG = """
    import argparse
    TOP = 10
    def drive(sensors): return cruise(sensors, TOP, until_s=5)
    if __name__ == "__main__":
        parser = argparse.ArgumentParser()
        parser.add_argument("--top", type=float, default=20)
        parser.add_argument("--name")
        TOP, name = vars(parser.parse_args()).values()
        open("name.txt", "w").write(str(name))
        race(drive)
"""


def run_of(text, *overrides):
    evaluate.main([f"driver={write_program('my.py', text)}", "physics=1.3.7", "out=laps.json", *overrides])
    return read_json("laps.json")["runs"][0]


def test_the_main_block_runs_with_its_arguments_and_a_named_function_without_it():
    assert run_of(WITH_A_FLAG)["top_speed_kmh"] == pytest.approx(20, abs=2)
    run = run_of(WITH_A_FLAG, r'''driver_args=--top 40 --name "C:\my laps\#1"''')
    assert (run["top_speed_kmh"], run["ray_angles"][:2]) == (pytest.approx(40, abs=2), [-45, -40])
    assert Path("name.txt").read_text() == r"C:\my laps\#1"
    assert run_of(WITH_A_FLAG, "driver=my.py:drive")["top_speed_kmh"] == pytest.approx(10, abs=2)


@pytest.mark.slow
def test_the_lap_is_the_one_that_it_drives_over_the_wire(capfd):
    run = run_of("race(lambda s: print('LAP', s['lastLapTime']) if s['lastLapTime'] else cruise(s, 70))")
    assert run["clean"]
    assert f"LAP {run['lap_time']}" in capfd.readouterr().out
    with serving("laps=1", "out=served.json") as (port, _):
        subprocess.run([sys.executable, "my.py", "--port", str(port)], check=True, timeout=100)
    assert read_rows("served.run1.csv") == read_rows("laps.run1.csv")


@pytest.mark.parametrize(
    "clock", ["time.time()", "time.monotonic()", "time.perf_counter_ns() / 1e9", "datetime.now().timestamp()"]
)
def test_its_clock_follows_the_race(clock):
    run_of(f"""
        import time
        from datetime import datetime
        time.sleep(600)
        began = {clock}
        race(lambda s: cruise(s, 50 * ({clock} - began > 3), until_s=4))
    """)
    started = next(row for row in read_rows("laps.run1.csv") if float(row["accel"]) > 0.3)
    assert float(started["time"]) == pytest.approx(2, abs=0.1)  # the countdown takes 1 s


def test_it_starts_and_ends_no_process_and_still_races():
    with (
        running([sys.executable, "-c", "import time; time.sleep(100)"]) as other,
        warnings.catch_warnings(record=True) as told,
    ):
        warnings.simplefilter("always")
        run = run_of(f"""
            import multiprocessing, os, subprocess, sys
            os.system("echo x > started")
            subprocess.run([sys.executable, "-c", "open('started', 'w')"], check=True)
            os.kill({other.pid}, 9)
            for start in (lambda: os.execv(sys.executable, ["x", "-V"]), multiprocessing.Process(target=print).start):
                try:
                    start()
                    open("started", "w")
                except PermissionError:
                    pass
            race(lambda s: cruise(s, 50, until_s=1))
        """)
        assert other.poll() is None
    assert run["distance"] > 1
    assert not Path("started").exists()
    assert any("skipped: echo x" in str(each.message) for each in told)


def test_programs_that_name_one_port_race_at_once_each_with_its_own_files_and_flags():
    for team, kmh in {"a": 15, "b": 30}.items():
        Path(team).mkdir()
        write(f"{team}/speed.json", str(kmh))
        own = "import json, sys\ntop = json.load(open('speed.json')) + len(sys.argv[1:]) * 20"
        write_program(f"{team}/my.py", f"{own}\nrace(lambda s: cruise(s, top, until_s=5))")
    known = set(psutil.Process().children())
    for flags, speeds in {"": [15, 30], "x": [35, 50], "|x": [15, 50]}.items():
        race.main(["drivers=a/my.py,b/my.py", f"driver_args={flags}", "out=race.json"])
        assert [run["top_speed_kmh"] for run in read_json("race.json")["runs"]] == pytest.approx(speeds, abs=3)
    assert set(psutil.Process().children()) <= known


@pytest.mark.filterwarnings("error:.*after the race")
def test_the_status_of_ctrl_c_after_the_race_is_no_failure():
    assert run_of("race(lambda s: cruise(s, 50, until_s=1))\nraise SystemExit(130)")["distance"] > 1


def test_a_tick_with_no_answer_keeps_the_last_controls():
    run = run_of("race(lambda s: None if 0.5 < s['curLapTime'] < 3 else cruise(s, 20, until_s=3))")
    assert run["top_speed_kmh"] > 40


def test_the_race_goes_on_while_it_sleeps_and_it_then_reads_old_states():
    sleeper = "import time\nrace(lambda s: time.sleep({}) or cruise(s, 200, until_s=2))"
    prompt = run_of(sleeper.format(0.005))
    with pytest.warns(match="answers come late"):
        late = run_of(sleeper.format(0.03))
    assert prompt["missed_ticks"] == 0 < late["missed_ticks"]
    assert late["top_speed_kmh"] > prompt["top_speed_kmh"] + 10  # it hears too late that its time is up


def test_a_client_that_drains_its_socket_and_restarts_on_the_grid_drives():
    run = run_of("""
        import socket
        for episode in (0, 1):
            link = socket.socket(type=socket.SOCK_DGRAM)
            link.connect(("localhost", 3001))
            link.setblocking(False)
            link.send(b"SCR(init" + b" 0" * 19 + b")")
            for tick in range(200 * episode):
                try:
                    while True:
                        link.recv(4096)
                except BlockingIOError:
                    link.send(b"(accel 0.4)")
            link.send(b"(meta 1)")
    """)
    assert (run["end"], run["distance"] > 10) == ("restart", True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("race(lambda s: cruise(s, 50 / (s['distRaced'] < 2)))", r"my\.py, line 2, failed at 360\d m.*ZeroDivision"),
        ("def drive(c): pass\nopen('gone.json')", r"(?s)line 3, failed before the race.*gone\.json.*my\.py:drive"),
        ("import argparse\np = argparse.ArgumentParser()\np.add_argument('x')\np.parse_args()", "required: x"),
        ("while True: input()", "waits for input"),
        ("import threading\nrace(lambda s: threading.Event().wait())", r"my\.py, line 3, .*does not answer"),
        ("import socket\nsocket.socket(type=2).sendto(b'ME(init 0)', ('', 1))", 'calls itself "ME"'),
    ],
)
def test_a_failure_names_its_cause(text, message, monkeypatch):
    monkeypatch.setattr(ProgramDriver, "patience_s", 1.0)
    with pytest.raises(ValueError, match=message):
        run_of(text)


def test_too_few_rays_are_torcs_own_with_a_warning():
    with pytest.warns(match="names 18 ray angles"):
        run = run_of("race(lambda s: cruise(s, 9, until_s=0), rays=range(18))")
    assert run["ray_angles"] == list(range(-90, 91, 10))


def test_arguments_for_a_plain_function_are_refused():
    with pytest.raises(ValueError, match="driver_args= is for a whole program"):
        run_of("def drive(s): return {}", "driver_args=--top 3")


@pytest.mark.parametrize(
    ("controls", "words"),
    [
        ("accel=0.3, brake=1", "stuck on the grid: with the brake held on"),
        ("accel=1, gear=0", "in neutral"),
        ("accel=0.5, steer=s['angle'] - s['trackPos'] * 0.1", "(Turn 3, left): off the road since"),
    ],
)
def test_a_stuck_car_is_told_where_and_how(controls, words, capsys):
    run = run_of(f"def drive(s): return dict({controls})")
    assert words in capsys.readouterr().out
    assert (run["off_road_s"] > 10) == ("off the road" in words)
