from pathlib import Path

import pytest

from torcs_rl.utils.files import read_whole, replacing
from torcs_rl.utils.outputs import write_output


def test_an_output_gets_its_folders_and_is_utf_8():
    write_output(Path("new/laps.json"), "é\n")
    assert read_whole(Path("new/laps.json")) == b"\xc3\xa9\n"


def test_a_write_that_fails_leaves_the_old_file_and_no_other():
    Path("laps.json").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), replacing(Path("laps.json")) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert {each.name: each.read_bytes() for each in Path().iterdir()} == {"laps.json": b"old"}
