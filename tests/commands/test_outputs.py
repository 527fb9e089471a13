"""A command replaces only a file that it wrote, and that is unchanged."""

import importlib
import os
import tempfile
from pathlib import Path

import pytest
from helpers import ROOT, read_json, write

from torcs_rl import evaluate, race, set_grid
from torcs_rl.utils.files import FileInUse
from torcs_rl.utils.outputs import write_output

SHORT = "def drive(s): return dict(accel=0.3, meta=s['curLapTime'] > 1)"
COMMANDS = {
    "evaluate": ("driver=my.py physics=1.3.7 out=mine.json", "mine.json"),
    "evaluate:telemetry": ("driver=my.py physics=1.3.7 out=mine.json", "mine.run1.csv"),
    "race": ("drivers=my.py out=mine.json", "mine.json"),
    "report": ("laps=laps.json reference=none", "laps.html"),
    "make_track": ("seed=3", "generated-3.xml"),
}


@pytest.mark.parametrize("name", COMMANDS)
def test_it_runs_twice_and_then_spares_an_edit(name, capsys):
    evaluate.main([f"driver={write('my.py', SHORT)}", "physics=1.3.7", "out=laps.json"])
    main, (keys, file) = importlib.import_module(f"torcs_rl.{name.partition(':')[0]}").main, COMMANDS[name]
    for _ in range(2):
        main(keys.split())
    Path(file).write_bytes(edited := Path(file).read_bytes() + b"\n")
    capsys.readouterr()
    with pytest.raises(FileExistsError, match=f"{file} has changed .* out="):
        main(keys.split())
    assert (Path(file).read_bytes(), capsys.readouterr().out) == (edited, "")


def test_results_never_replace_the_numbers_of_the_script():
    write("my.json", '{"pedal": 0.3}')
    with pytest.raises(FileExistsError, match="a file of your own"):
        evaluate.main([f"driver={write('my.py', SHORT)}", "out=my.json"])
    assert read_json("my.json") == {"pedal": 0.3}


def test_a_file_that_appears_during_the_work_stays_and_so_does_the_result():
    def slowly():
        yield "ours"
        write("laps.json", "theirs")

    with pytest.raises(FileInUse, match=r"The new one is laps-2\.json"):
        write_output(Path("laps.json"), slowly())
    assert [Path(name).read_text() for name in ("laps.json", "laps-2.json")] == ["theirs", "ours"]


@pytest.fixture
def program_files(monkeypatch):
    """As on Windows: os.access says yes, and making a file fails."""
    (folder := Path("Program Files").absolute()).mkdir()
    (folder / "own.xml").write_bytes((ROOT / "tracks/corkscrew.xml").read_bytes())

    def refuse(path, *arguments, open_=os.open, **keywords):
        if Path(path).absolute().parent == folder:
            raise PermissionError(13, "Access is denied", str(path))
        return open_(path, *arguments, **keywords)

    monkeypatch.setattr(os, "open", refuse)
    monkeypatch.setattr(tempfile, "NamedTemporaryFile", lambda **_: pytest.fail("this would try 2**31 times"))
    return folder


def test_a_folder_that_may_not_be_written_is_refused_before_the_work(program_files, capsys):
    with pytest.raises(PermissionError, match=r"no file can be written in .*Program Files"):
        evaluate.main([f"driver={write('my.py', SHORT)}", f"out={program_files / 'laps.json'}"])
    with pytest.raises(PermissionError, match=r"no file can be written in .*Program Files"):
        set_grid.main([f"track={program_files / 'own.xml'}", "distance_to_start=50"])
    assert not capsys.readouterr().out


@pytest.mark.parametrize(
    ("key", "message"),
    [("terms_file=nope.py", "no terms_file nope"), (f"setup={ROOT / 'tracks/forza.xml'}", "no set-up")],
)
def test_a_wrong_file_gets_one_error(key, message, recwarn):
    with pytest.raises((ValueError, OSError), match=message):
        race.main([f"drivers={write('my.py', SHORT)}", key])
    assert not recwarn.list


def test_a_track_may_have_the_name_that_torcs_shows():
    evaluate.main([f"driver={write('my.py', SHORT)}", "track=CG Speedway number 1", "out=laps.json"])
    assert read_json("laps.json")["track"] == "g-track-1"
