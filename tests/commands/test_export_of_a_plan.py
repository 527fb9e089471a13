import ast
import re
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from helpers import BUNDLED_POLICY, DATA, read_json, running, serving, udp, write

from torcs_rl import evaluate, export
from torcs_rl.builders.drivers import load_script
from torcs_rl.builders.make import make_env
from torcs_rl.snakeoil.literals import numbers_of
from torcs_rl.tuning.ranges import fitting_ranges

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def plan(tmp_path_factory):
    file = tmp_path_factory.mktemp("plan") / "plan.py"
    export.main([BUNDLED_POLICY, "style=plan", f"out={file}"])
    return file.read_text(encoding="utf-8")


def laps_of(text, *overrides):
    evaluate.main([f"driver={write('my.py', text)}", "physics=1.3.4", "out=laps.json", *overrides])
    return read_json("laps.json")["runs"]


def test_it_is_clean_and_fast_with_late_answers_and_on_a_second_lap(plan):
    runs = laps_of(plan, "delay=0.5", "runs=2", "laps=2")
    assert [run["clean"] and run["lap_times"][0] < 65 for run in runs] == [True, True]


def test_it_runs_alone_with_no_package_and_as_a_function_of_snakeoil(plan):
    ast.parse(plan, feature_version=(3, 8))
    pasted = laps_of(plan.partition("# ---- Running alone")[0])[0]
    with serving("laps=1", "physics=1.3.4") as (port, _):
        printed = subprocess.check_output([sys.executable, "-S", write("alone.py", plan), "-p", str(port)], text=True)
    assert f"lap: {pasted['lap_time']:.3f} s, damage 0" in printed


def test_a_turns_constant_changes_that_turn_and_tune_sees_it(plan):
    slower = re.sub(r"(?m)^TURN_8_SPEED_SHARE = \S+", "TURN_8_SPEED_SHARE = 0.95", plan)
    before, after = (laps_of(text)[0]["sector_times"] for text in (plan, slower))
    assert (after[:2], after[3] > before[3] + 0.1) == (before[:2], True)
    numbers = numbers_of(load_script("my.py")[0], ())
    names = {each.name for each in fitting_ranges(numbers.values(), make_env().batch.cockpit.briefing)}
    assert {"TURN_1_OFFSET", "TURN_8_SPEED_SHARE", "LINE_GAIN"} <= names
    assert not [name for name in names if name.startswith(("CAR", "_", "Scr"))]


def test_an_edited_plan_is_never_replaced(plan):
    write("driver.py", plan)
    with pytest.raises(FileExistsError):
        export.main([BUNDLED_POLICY, "style=plan"])
    assert Path("driver.py").read_text(encoding="utf-8") == plan


def test_it_answers_only_the_newest_state_and_counts_the_rest(plan):
    with (
        udp() as server,
        running([sys.executable, "-S", write("alone.py", plan), "-p", str(server.getsockname()[1])]) as driver,
    ):
        server.connect(server.recvfrom(1000)[1])
        psutil.Process(driver.pid).suspend()
        for datagram in (b"***identified***", *[(DATA / "datagram.txt").read_bytes()] * 4):
            server.send(datagram)
        psutil.Process(driver.pid).resume()
        while server.recv(1000).startswith(b"SCR"):
            pass
        server.send(b"***shutdown***")
        assert "race over, 3 missed ticks" in driver.communicate(timeout=30)[0]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("track=e-track-5", "track is not corkscrew"),
        ("track=e-track-3", "track is not corkscrew"),
        ("car=car1-trb1", "car is not car1-ow1"),
    ],
)
def test_on_another_track_or_in_another_car_it_says_so_and_gets_round(plan, change, said, capfd):
    assert laps_of(plan, change)[0]["clean"]
    assert f"the {said}, so it drives carefully" in capfd.readouterr().out


def test_a_noisy_server_is_not_taken_for_another_track(plan):
    assert [run["lap_time"] < 65 for run in laps_of(plan, "noisy=true", "runs=3")] == [True] * 3
