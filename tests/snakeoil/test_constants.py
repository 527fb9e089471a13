from pathlib import Path

from helpers import write

from torcs_rl.snakeoil.constants import constants_of, with_values
from torcs_rl.snakeoil.script import read_script

VARIED = """\ufeff# é\r
GAIN, OFFSET = 0.5, -2  # é\r
GEARS = [0, 50]\r
PARAMS = {"é": 1e-3, "on": True}\r
UNUSED = 9\r
ticks = 0\r
def drive(c):\r
    global ticks\r
    ticks += 1\r
    limit = 80\r
    speed = 1\r
    speed += GAIN + OFFSET + GEARS[0] + PARAMS["on"] + limit\r
"""


def test_constants_are_the_numbers_that_the_script_never_changes():
    constants = constants_of(read_script(write("my.py", VARIED)))
    read = {name: each.value for name, each in constants.items() if each.is_read}
    parts = {"GEARS.0": 0, "GEARS.1": 50, "PARAMS.é": 0.001, "PARAMS.on": True, "drive.limit": 80}
    assert read == {"GAIN": 0.5, "OFFSET": -2} | parts
    assert constants.keys() - read.keys() == {"UNUSED"}


def test_a_copy_differs_only_in_its_values_down_to_the_bytes():
    script = read_script(write("my.py", VARIED))
    constants = constants_of(script)
    copy = with_values(script, {constants["OFFSET"]: 13, constants["PARAMS.é"]: 0.25, constants["GAIN"]: 0.5})
    assert copy.text.encode(copy.encoding) == Path("my.py").read_bytes().replace(b"-2", b"13").replace(b"1e-3", b"0.25")
