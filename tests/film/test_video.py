import os
from pathlib import Path

import imageio_ffmpeg
import numpy as np
import psutil
import pytest
from helpers import read_json, write

from torcs_rl import evaluate, race

SHORT = "def drive(c): c.R.d.update(accel=0.6, steer=c.S.d['angle'], meta=c.S.d['curLapTime'] > 2)"
TITLE, CLOCK, ROAD = np.s_[25:70, 30:400], np.s_[25:70, 1080:1250], np.s_[300:520, 350:1000]
BRIEF = "def drive(c): c.R.d.update(accel=0.6, steer=c.S.d['angle'], meta=c.S.d['curLapTime'] > 2.1)"


def film(*overrides, countdown_s=0):
    """Each frame, as (row, column, colour)."""
    evaluate.main([f"driver={write('my.py', SHORT)}", "physics=1.3.7", "video=a lap.mp4", "out=laps.json", *overrides])
    about, *frames = imageio_ffmpeg.read_frames("a lap.mp4")
    assert (about["size"], about["fps"]) == ((1280, 720), 25)
    assert read_json("laps.json")["runs"][0]["end"] == "restart"
    assert len(frames) == pytest.approx((countdown_s + 2 + 2) * 25, abs=4)  # the last is held for 2 s
    return [np.frombuffer(each, np.uint8).reshape(720, 1280, 3) for each in frames]


def changed(first, second, part):
    return np.mean(np.abs(first[part].astype(int) - second[part]).max(axis=-1) > 30)


@pytest.mark.slow
def test_our_own_view_shows_the_title_a_running_clock_and_the_ghost():
    frames = film("title=Équipe '%d' ${x}: 1,2", "camera.scenery=plain")
    plain = film("title=A", "reference=none", "camera.scenery=plain")
    assert changed(frames[0], plain[0], TITLE) > 0.2
    assert changed(frames[0], frames[45], CLOCK) > 0.02
    assert changed(frames[45], plain[45], ROAD) > 0.002
    assert not list(Path().glob("*.partial"))


def test_torcs_is_filmed_with_no_desktop_and_leaves_no_process(torcs, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    known = set(psutil.Process(os.getpid()).children(recursive=True))
    frames = film("sim=torcs", "title=Team", countdown_s=1)
    assert changed(frames[0], frames[70], ROAD) > 0.05
    assert len(np.unique(frames[45][ROAD].reshape(-1, 3), axis=0)) > 3000  # textures
    assert set(psutil.Process(os.getpid()).children(recursive=True)) <= known


def test_our_road_view_has_the_textures_of_an_install_and_no_car(torcs):
    frame = film("camera.view=road", "reference=none")[20]
    assert len(np.unique(frame[ROAD].reshape(-1, 3), axis=0)) > 3000
    assert np.sum(frame[400:660, 500:780, 0].astype(int) - frame[400:660, 500:780, 2] > 100) == 0


def test_a_video_never_replaces_another_kind_of_file():
    write("my.py", SHORT)
    with pytest.raises(ValueError, match=r"must end in \.mp4"):
        evaluate.main(["driver=my.py", "video=my.py"])
    assert Path("my.py").read_text() == SHORT


def test_a_race_is_filmed_with_all_its_cars():
    write("my.py", BRIEF)
    write("parked.py", BRIEF.replace("0.6", "0"))
    race.main(["drivers=parked.py,my.py", "video=race.mp4", "title=Final", "camera.scenery=plain"])
    _, *frames = imageio_ffmpeg.read_frames("race.mp4")
    red, _, blue = np.frombuffer(frames[50], np.uint8).reshape(720, 1280, 3)[300:, 350:1040].astype(int).T
    assert np.sum(red - blue > 100) > 1000  # the followed car
    assert np.sum(blue - red > 80) > 300  # the other, which has passed it
