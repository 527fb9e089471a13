import subprocess
import sys

import numpy as np
import pytest
from helpers import read_json, serving, udp

from torcs_rl import api, evaluate, export, race, serve
from torcs_rl.driver.scr import split_groups
from torcs_rl.driver.scr_state import read_state

POLICY = "camera-car1-ow1"


def first_state(*keys):
    with serving("vision=true", "camera.scenery=plain", *keys) as (port, _), udp() as link:
        link.sendto(b"SCR", ("127.0.0.1", port))
        assert link.recv(100).startswith(b"***identified")
        return link.recv(2**17)


@pytest.mark.slow
def test_img_has_64_by_64_pixels_from_the_bottom_row_up():
    state = first_state()
    rows = np.array(split_groups(state)[b"img"].split(), int).reshape(64, 64, 3)
    assert np.abs(rows[0, 32] - (84, 87, 93)).max() <= 2  # asphalt
    assert rows[-1, 32, 2] > 200  # sky
    assert np.array_equal(read_state(state).pictures((64, 64))[0], rows[::-1])
    assert state.endswith(b")\0")


def test_a_picture_of_another_size_is_named():
    with pytest.raises(OSError, match="has 3 numbers, but this policy needs 64 x 64"):
        read_state(b"(trackPos 0)(img 1 2 3)").pictures((64, 64))


def test_a_picture_that_fits_no_datagram_is_refused():
    with pytest.raises(ValueError, match="A datagram has room"):
        serve.main(["vision=true", "camera.size=[84,84]"])


def race_exported(*keys):
    export.main([f"checkpoint={POLICY}"])
    with serving("laps=1", "out=laps.json", *keys) as (port, _):
        return subprocess.run([sys.executable, "driver.py", f"--port={port}"], capture_output=True, text=True)


@pytest.mark.slow
def test_an_exported_policy_laps_on_a_server_that_sends_pictures():
    assert race_exported("vision=true", "camera.scenery=plain").returncode == 0
    assert read_json("laps.json")["runs"][0]["lap_time"] < 70


@pytest.mark.slow
def test_an_exported_policy_says_when_a_server_sends_none():
    result = race_exported()
    assert result.returncode == 2
    assert result.stderr.startswith("error: This policy drives from the camera, but the server sends no picture.")


@pytest.mark.slow
def test_the_bundled_policy_laps_with_no_torcs():
    assert api.evaluate(checkpoint=POLICY, camera={"scenery": "plain"})["clean_rate"] == 1


def test_the_bundled_policy_laps_on_the_pictures_of_torcs(torcs):
    assert api.evaluate(checkpoint=POLICY, sim="torcs")["runs"][0]["lap_time"] < 70


@pytest.mark.slow
def test_it_races_a_policy_with_no_camera():
    race.main([f"drivers=corkscrew-car1-ow1,{POLICY}", "laps=1", "camera.scenery=plain", "out=race.json"])
    assert [each["end"] for each in read_json("race.json")["races"][0]["results"]] == ["finished"] * 2


def test_what_cannot_have_pictures_is_refused_before_a_lap(torcs):
    for keys, words in {
        "dataset=laps-v0": "cannot hold pictures",
        "track=generated-3 sim=torcs": "only its own",
    }.items():
        with pytest.raises(ValueError, match=words):
            evaluate.main([f"checkpoint={POLICY}", *keys.split()])
    with pytest.raises(ValueError, match="car that is alone"):
        race.main([f"drivers={POLICY},robot:bt", "sim=torcs"])
