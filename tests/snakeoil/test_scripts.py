"""Reading a user's script, and driving with it."""

from pathlib import Path

import pytest
from helpers import RAYS, RECORDINGS, sensors_with, write

from torcs_rl.driver.signals import Sensors
from torcs_rl.sim.server import write_state
from torcs_rl.snakeoil.driver import ScriptDriver, as_snakeoil_reads
from torcs_rl.snakeoil.habits import habits_of
from torcs_rl.snakeoil.script import ScriptError, read_script

CLIENT = """
import os

class Client:
    def __init__(self):
        open("built", "w").close()
    def get_servers_input(self):
        return "-90 -75 -60 -45 -30 -20 -15 -10 -5 0 5 10 15 20 30 45 60 75 90"
"""


def driver_of(name):
    script = read_script(name)
    driver = ScriptDriver(script, habits_of(script))
    driver.reset()
    return driver


def answer_of(text, **sensors):
    controls = driver_of(write("my.py", text)).answer(sensors_with(**sensors))
    return {name: round(float(getattr(controls, name)[0]), 6) for name in ("accel", "brake", "clutch", "gear", "steer")}


def parsed(state):
    groups = (group.split() for group in state.decode().strip("()\0").split(")("))
    return {name: list(map(float, numbers)) if len(numbers) > 1 else float(numbers[0]) for name, *numbers in groups}


def test_a_script_reads_exactly_the_numbers_that_the_wire_would_carry():
    states = Sensors(RECORDINGS["corkscrew.car1-ow1.fast-laps/states"][:300])
    assert as_snakeoil_reads(states) == [parsed(write_state(Sensors(row[None]))) for row in states.rows]


def test_controls_have_snakeoils_defaults_clipping_and_rounding():
    assert answer_of("def drive(c): c.R.d") == {"accel": 0.2, "brake": 0, "clutch": 0, "gear": 1, "steer": 0}
    wild = "def drive(c): c.R.d.update(accel=3, brake=-1, steer=c.S.d['angle'], gear=7, clutch=0.5)"
    assert answer_of(wild, angle=0.12345) == {"accel": 1, "brake": 0, "clutch": 0.5, "gear": 0, "steer": 0.123}
    for steer in (0.1235, 0.0625, 0.0025, -0.4565):
        assert answer_of(f"def drive(c): c.R.d['steer'] = {steer}")["steer"] == float(f"{steer:.3f}")


@pytest.mark.parametrize(
    "text",
    [
        "def drive_modular(c): c.R.d['steer'] = c.S.d['angle']\ndef drive_example(c): c.R.d['steer'] = 1",
        "def drive_example(c): c.R.d['steer'] = c.S.d['angle']",
        "def drive(S, R): R['steer'] = S['angle']",
        "def drive(sensors): return {'steer': sensors['angle']}",
        "\ufeffdef drive(c):\r\n    c.R.d['steer'] = c.S.d['angle']  # é\r\n",
    ],
)
def test_the_driving_function_is_found_in_each_usual_form(text):
    assert answer_of(text, angle=0.25)["steer"] == 0.25


def test_a_function_is_named_after_a_colon_and_a_missing_one_gets_the_list():
    write("my.py", "def left(s): return {'steer': 1}\ndef right(s): return {'steer': -1}")
    assert driver_of("my.py:right").answer(Sensors(1)).steer[0] == -1
    for name in ("my.py", "my.py:ahead"):
        with pytest.raises(ScriptError, match="It has: left, right"):
            driver_of(name)


def test_the_rays_are_those_of_its_own_client_which_is_never_built():
    assert list(habits_of(read_script(write("plain.py", "def drive(c): pass"))).ray_angles) == RAYS
    write("my.py", f"{CLIENT}\ndef drive(c): pass\nif __name__ == '__main__':\n    Client()")
    assert habits_of(read_script("my.py")).ray_angles[:3] == (-90, -75, -60)
    assert not Path("built").exists()


@pytest.mark.parametrize("line", ["C = Client()", "os.system('echo torcs > built')"])
def test_a_script_that_would_go_for_torcs_on_import_is_refused_with_the_fix(line):
    write("my.py", f"{CLIENT}\ndef drive(c): pass\ntry:\n    {line}\nexcept Exception:\n    pass")
    with pytest.raises(ScriptError, match=r'line 11.*if __name__ == "__main__"'):
        driver_of("my.py")
    assert not Path("built").exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def gain(): return 1 / 0\ndef drive(c):\n    gain()", r"my\.py, line 1, .*ZeroDivisionError"),
        ("def drive(c):\n    c.S.d['speed']", r"my\.py, line 2, .*KeyError: 'speed'"),
        ("import nothing_like_it\ndef drive(c): pass", r"my\.py, line 1, failed on import"),
        ("def drive(c:\n    pass", r"my\.py, line 1, is not Python"),
        ("def drive(c): c.R.d['steer'] = None", "must set steer to a number"),
        ("def drive(s): return {'throttle': s['rpm']}", "not the keys throttle"),
    ],
)
def test_an_error_in_their_code_names_their_file_and_line(text, message):
    with pytest.raises(ScriptError, match=message):
        answer_of(text)


def test_no_two_copies_share_any_state_not_even_in_a_file_beside_the_script():
    write("counter.py", "ticks = []")
    write(
        "my.py", "import counter\ndef drive(s):\n    counter.ticks.append(1)\n    return {'gear': len(counter.ticks)}"
    )
    first, second = driver_of("my.py"), driver_of("my.py")
    assert [each.answer(Sensors(1)).gear[0] for each in (first, first, second, first)] == [1, 2, 1, 3]
    first.reset()
    assert first.answer(Sensors(1)).gear[0] == 1
