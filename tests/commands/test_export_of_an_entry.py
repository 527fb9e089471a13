"""`export style=entry`, and files with several policies."""

import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from helpers import BUNDLED_POLICY, DATA, ROOT, read_json, running, serving, udp
from mock_kit import make_kit, set_number
from PIL import Image

from torcs_rl import evaluate, export, train
from torcs_rl.checkpoints.storage import load_checkpoint, save_checkpoint
from torcs_rl.config.find import find_checkpoint
from torcs_rl.exporting.entry import livery_of

OWN = "team's_[b]best&é.pt"


@pytest.fixture(scope="module")
def entry(tmp_path_factory):
    folder = tmp_path_factory.mktemp("team é")
    shutil.copy(ROOT / "policies/corkscrew-quick-car1-ow1.pt", folder / OWN)
    Image.new("RGB", (500, 300), "red").save(folder / "paint.jpg")
    keys = [
        f"checkpoint=league,{folder / OWN}",
        "style=entry",
        f"out={folder / 'entry'}",
        f"livery={folder / 'paint.jpg'}",
    ]
    export.main(keys)
    return folder / "entry"


def test_the_folder_is_short_to_read_and_says_who_made_what(entry):
    assert len((entry / "torcs_jm_par.py").read_text(encoding="utf-8").splitlines()) < 60
    assert (entry / "requirements.txt").read_text() == "numpy\n"
    readme = (entry / "README.md").read_text(encoding="utf-8")
    assert r"| team's\_\[b\]best\&é.pt | car1-ow1 | corkscrew alone | The team |" in readme
    assert "| stock-racer-car1-ow1 | car1-ow1 | 38 tracks in traffic | torcs\\_rl |" in readme
    assert "| no-map-car1-trb1 | car1-trb1 | a track with no map | torcs\\_rl |" in readme
    assert "GPL-2.0-or-later" in readme
    assert "GNU GENERAL PUBLIC LICENSE" in (entry / "COPYING").read_text()
    for car in ("car1-ow1", "car1-trb1"):
        with Image.open(entry / f"{car}.rgb") as livery:
            assert (livery.format, livery.size, livery.mode) == ("SGI", (512, 256), "RGBA")


@pytest.mark.slow
def test_it_runs_from_another_folder_with_snakeoils_flags_and_no_torcs_rl(entry):
    hidden = "import sys, runpy; sys.modules.update(torch=None, torcs_rl=None); sys.argv.pop(0); "
    start = f"{hidden}sys.path.insert(0, {str(entry)!a}); runpy.run_path(sys.argv[0], run_name='__main__')"
    with serving("track=e-track-5", "car=car1-trb1", "laps=1") as (port, _):
        flags = ["-H", "localhost", "-p", str(port), "-i", "SCR", "-m", "100000", "-e", "1", "-t", "x", "-s", "3", "-d"]
        said = subprocess.check_output([sys.executable, "-c", start, entry / "torcs_jm_par.py", *flags], text=True)
    assert "there is no map of the name 'x'" in said
    assert "track e-track-5, car car1-trb1, alone: policy qualifier-car1-trb1" in said
    assert re.search(r"speedX \d\d\d\.\d\d,.*lap: \d\d\.\d+ s, damage 0\nrace over", said, re.S)


@pytest.mark.slow
def test_it_finds_out_again_after_a_restart(entry):
    with (
        udp() as server,
        running([sys.executable, entry / "torcs_jm_par.py", "-p", str(server.getsockname()[1])]) as driver,
    ):
        server.settimeout(60)
        for fuel, rpm, ending in ((100, 5236, b"***restart***"), (94, 942, b"***shutdown***")):
            server.connect(server.recvfrom(1000)[1])
            server.send(b"***identified***")
            for time in (-0.982, -0.1):
                server.send(b"(curLapTime %g)(fuel %g)(rpm %g)(distFromStart 3598.45)(trackPos 0)" % (time, fuel, rpm))
                server.recv(1000)
            server.send(ending)
        said = driver.communicate(timeout=30)[0]
    assert re.findall(r"track corkscrew, car (\S+),", said) == ["car1-ow1", "car1-trb1"]


@pytest.mark.slow
def test_a_rehearsal_tells_it_nothing(entry, capfd):
    evaluate.main([f"driver={entry / 'torcs_jm_par.py'}", "tracks=e-track-5,g-track-1", "physics=1.3.4", "out=a.json"])
    assert [run["finished"] and run["lap_time"] < 45 for run in read_json("a.json")["runs"]] == [True, True]
    assert re.findall(r"track (\S+), car", capfd.readouterr().out) == ["e-track-5", "g-track-1"]


@pytest.mark.slow
def test_an_entry_that_the_team_has_edited_is_left_whole():
    for _ in range(2):
        export.main([BUNDLED_POLICY, "style=entry"])
    with Path("entry/README.md").open("a") as readme:
        readme.write("Our video")
    before = {file: file.read_bytes() for file in Path("entry").iterdir()}
    with pytest.raises(FileExistsError, match=r"README\.md has changed"):
        export.main(["checkpoint=league", "style=entry"])
    assert {file: file.read_bytes() for file in Path("entry").iterdir()} == before


def test_a_livery_is_upright_and_a_bad_one_is_named():
    picture, exif = Image.new("P", (64, 32)), Image.Exif()
    exif[0x0112] = 6  # as a phone marks a photo to be turned
    picture.save("photo.png", exif=exif)
    Image.fromarray(np.full((8, 8), 0x8000, np.uint16)).save("deep.png")
    for name, size, grey in (("photo.png", (32, 64), 0), ("deep.png", (8, 8), 128)):
        Path("livery.rgb").write_bytes(livery_of(Path(name)))
        with Image.open("livery.rgb") as livery:
            assert (livery.size, livery.getpixel((0, 0))) == (size, (grey, grey, grey, 255))
    with pytest.raises(ValueError, match=r"livery=.*datagram\.txt is no picture"):
        export.main([BUNDLED_POLICY, "style=entry", f"livery={DATA / 'datagram.txt'}"])
    assert not Path("entry").exists()


def test_policies_that_cannot_share_a_file_and_a_set_in_the_wrong_place_are_refused():
    checkpoint = load_checkpoint(ROOT / "policies/corkscrew-car1-ow1.pt")
    checkpoint["config"]["observation"]["ray_angles"][0] = -90
    save_checkpoint(Path("wide.pt"), checkpoint)
    with pytest.raises(ValueError, match=r"has other observation\.ray_angles than wide\.pt"):
        export.main(["checkpoint=league,wide.pt"])
    with pytest.raises(ValueError, match="league has no policy for p406"):
        export.main(["checkpoint=league", "car=p406"])
    with pytest.raises(ValueError, match="league is a set"):
        find_checkpoint("league")


@pytest.mark.slow
def test_the_maps_of_an_install_come_along_where_they_differ(monkeypatch):
    kit = make_kit("kit", monkeypatch)
    set_number(kit / "tracks/road/corkscrew/corkscrew.xml", "width", 15)
    export.main(["checkpoint=any-track-car1-ow1", f"torcs_home={kit}"])
    maps = runpy.run_path("driver.py")["ROSTER"].maps
    assert sorted(each["width"] for each in maps if each["track_name"] == "corkscrew") == [12, 15]


@pytest.mark.slow
def test_a_policy_that_cannot_tell_its_place_gets_each_tracks_map_and_export_says_what_needs_one(capsys):
    dropped = [f"observation.features.{name}=null" for name in ("curvature_ahead", "bearings_ahead", "lap_phase")]
    train.main([*dropped, "total_steps=64", "num_envs=8", "eval_laps=0", "run_dir=run"])
    export.main(["checkpoint=run"])
    said = capsys.readouterr().out
    assert "run: car1-ow1 on 38 tracks" in said
    assert "It needs a map for yaw_rate." in said
