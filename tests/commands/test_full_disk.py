"""A limit on the size of files stands in for a full disk."""

import subprocess
import sys
from pathlib import Path

import pytest
from helpers import BUNDLED_POLICY, command
from PIL import Image

from torcs_rl.film.encoder import video_writer
from torcs_rl.film.overlay import HEIGHT, WIDTH
from torcs_rl.utils import files
from torcs_rl.utils.outputs import write_output

needs_a_limit = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no ulimit.")
NOISE = """
import numpy, pathlib, PIL.Image
from torcs_rl.film.encoder import HEIGHT, WIDTH, video_writer
with video_writer(pathlib.Path("lap.mp4")) as add:
    for _ in range(5):
        add(PIL.Image.fromarray(numpy.random.randint(0, 255, (HEIGHT, WIDTH, 3), "u1")))
"""


def with_a_full_disk(arguments):
    return subprocess.run(["sh", "-c", 'ulimit -f 200; exec "$@"', "sh", *arguments], capture_output=True, text=True)


@needs_a_limit
@pytest.mark.slow
def test_the_error_names_the_file():
    result = with_a_full_disk(command("evaluate", BUNDLED_POLICY, "out=laps.json"))
    assert (result.returncode, "laps.run1.csv" in result.stderr, list(Path().iterdir())) == (2, True, [])


@needs_a_limit
@pytest.mark.slow
def test_a_film_that_cannot_be_written_is_an_error_and_the_old_one_stays():
    write_output(Path("lap.mp4"), "good")
    assert "Could not write lap.mp4" in with_a_full_disk([sys.executable, "-c", NOISE]).stderr
    assert {file.name: file.read_text() for file in Path().glob("[!.]*")} == {"lap.mp4": "good"}


@needs_a_limit
@pytest.mark.slow
def test_a_dataset_that_cannot_be_written_gets_one_line_and_leaves_nothing(monkeypatch):
    Path("datasets").mkdir()
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(Path("datasets").absolute()))
    result = with_a_full_disk(command("evaluate", BUNDLED_POLICY, "dataset=torcs/full-v0"))
    (line,) = result.stderr.splitlines()
    assert (result.returncode, "full-v0" in line, list(Path("datasets").iterdir())) == (2, True, [])


def test_a_finished_film_survives_a_target_that_is_open(monkeypatch):
    def refuse(file, target, replace=Path.replace):
        if target.name == "lap.mp4":
            raise PermissionError
        return replace(file, target)

    monkeypatch.setattr(Path, "replace", refuse)
    monkeypatch.setattr(files, "_WAITS_FOR_OTHERS", 0)
    with pytest.raises(files.FileInUse, match=r"The new one is lap-2\.mp4"), video_writer(Path("lap.mp4")) as add:
        add(Image.new("RGB", (WIDTH, HEIGHT)))
    assert b"moov" in Path("lap-2.mp4").read_bytes()
