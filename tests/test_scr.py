"""The SCR client against a scripted server, and `serve` against clients."""

import json
import re
import socket
import subprocess
import sys
import threading
from contextlib import closing, nullcontext
from pathlib import Path

import numpy as np
import pytest
from helpers import BUNDLED_POLICY, DATA, RAYS, load_car, load_track, on_grid, read_rows, serving
from hypothesis import given
from hypothesis import strategies as st

from torcs_rl import evaluate, serve, train
from torcs_rl.driver.scr import RaceOver, RaceRestarted, ScrClient, read_field, read_state, write_controls
from torcs_rl.driver.scrutineer import Scrutineer
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.sim.scr import ScrSettings, ScrSimulator
from torcs_rl.sim.server import read_controls, read_ray_angles, write_state
from torcs_rl.task.briefing import brief

DATAGRAM = (DATA / "datagram.txt").read_bytes().strip() + b"\0"
TRACK = load_track("corkscrew")
COASTING = [0.0, 0.0, 0.0, 1.0, 0.0, 0.0]


def udp():
    link = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    link.bind(("127.0.0.1", 0))
    link.settimeout(10)
    return link


def greet(server, *datagrams):
    def answer():
        server.connect(server.recvfrom(1000)[1])
        for datagram in (b"***identified***\0", *datagrams):
            server.send(datagram)

    thread = threading.Thread(target=answer)
    thread.start()
    return thread


@pytest.fixture
def pair():
    with udp() as server, closing(ScrClient(*server.getsockname(), RAYS)) as client:
        thread = greet(server)
        client.connect(10)
        thread.join()
        yield server, client


def state(time):
    return b"(curLapTime %g)(trackPos 0)\0" % time


def test_reads_a_real_datagram_and_ignores_unknown_fields():
    sensors = read_state(b"(img 1 2 x)" + DATAGRAM)
    assert b"(speedGlobalX " in DATAGRAM
    assert sensors.speedX[0] == np.float32(re.search(rb"speedX ([^)]+)", DATAGRAM)[1])
    assert sensors.track[0].tolist() == np.float32(re.search(rb"\(track ([^)]+)", DATAGRAM)[1].split()).tolist()
    assert read_field(DATAGRAM, b"gear") == sensors.gear[0] > 1


@given(st.lists(st.floats(-1e4, 1e4, width=32), min_size=79, max_size=79))
def test_states_and_controls_survive_the_wire(values):
    sensors = Sensors(np.float32([values]))
    assert read_state(write_state(sensors)).rows == pytest.approx(sensors.rows, rel=1e-5, abs=1e-30)
    controls = [*values[:3], 7, values[3], -45]
    assert read_controls(write_controls(controls))[0].rows[0] == pytest.approx(controls, rel=1e-6, abs=1e-30)


@given(
    st.integers(0, len(DATAGRAM)),
    st.integers(0, 30),
    st.binary(max_size=9) | st.sampled_from([b"nan", b" inf", b"e99", b"("]),
)
def test_a_garbled_datagram_reads_as_finite_numbers(place, length, junk):
    garbled = DATAGRAM[:place] + junk + DATAGRAM[place + length :]
    assert np.isfinite(read_state(garbled).rows).all()
    assert np.isfinite(read_controls(garbled)[0].rows).all()
    assert len(read_ray_angles(garbled.replace(b"track", b"init"))) == 19


def test_a_missing_gear_means_first():
    controls, restart = read_controls(b"(accel 0.5)(meta 1.000)")
    assert (controls.rows[0].tolist(), restart) == ([0.5, 0, 0, 1, 0, 0], True)


def test_answers_only_the_newest_state_and_counts_the_rest(pair):
    server, client = pair
    for time in (1, 2, 3):
        server.send(state(time))
    assert (client.receive(5), client.missed_ticks) == (state(3), 2)
    server.send(state(4))  # while the client is still thinking
    client.answer([0.3, 0, 0, 1, 0, 0])
    assert (client.receive(5), client.missed_ticks) == (state(4), 3)
    client.answer([1, 0, 0, 7, 0, 0])
    assert server.recv(1000) == b"(accel 1)(brake 0)(clutch 0)(gear 7)(steer 0)(focus 0)(meta 0)"


def test_ignores_strangers_and_noise_until_its_deadline(pair):
    server, client = pair
    with udp() as stranger:
        stranger.sendto(state(1), server.getpeername())
    server.send(b"***identified***\0")
    with pytest.raises(TimeoutError, match=r"sent nothing for 0\.2 s"):
        client.receive(0.2)


@pytest.mark.parametrize(("word", "error"), [(b"***shutdown***\0", RaceOver), (b"***restart***\0", RaceRestarted)])
def test_hands_out_the_last_state_before_the_end(pair, word, error):
    server, client = pair
    server.send(state(1))
    server.send(word)
    server.close()
    assert client.receive(5) == state(1)
    client.answer(COASTING)
    with pytest.raises(error):
        client.receive(5)


@pytest.mark.parametrize(("short_of_line", "lap_time"), [(1.0, 70.02), (500.0, None)])
def test_times_a_lap_when_the_race_ends_at_the_line_without_its_time(short_of_line, lap_time):
    last = b"(curLapTime 70)(distFromStart %f)(distRaced 3000)(speedX 180)(trackPos 0)\0" % (
        TRACK.length - short_of_line
    )
    scrutineer = Scrutineer(brief(TRACK, load_car("car1-ow1"), "car1-ow1"), RAYS)
    with (
        udp() as server,
        closing(ScrSimulator(ScrSettings(*server.getsockname()), TRACK, RAYS, scrutineer, None)) as simulator,
    ):
        thread = greet(server, last)
        simulator.reset(np.arange(1), on_grid(TRACK))
        thread.join()
        server.send(b"***shutdown***\0")
        sensors = simulator.advance(Controls(1))
        assert simulator.lost[0] == (lap_time is None)
        assert sensors.lastLapTime[0] == pytest.approx(lap_time or 0, abs=1e-3)


@pytest.mark.parametrize(("last", "restarts"), [(state(1), True), (DATAGRAM, False)], ids=["windows", "patched"])
def test_leaving_restarts_a_race_unless_that_would_crash_the_server(pair, last, restarts):
    server, client = pair
    server.send(last)
    client.receive(5)
    for _ in range(2):
        client.leave()
    server.settimeout(0.2)
    with nullcontext() if restarts else pytest.raises(TimeoutError):
        assert server.recv(1000).endswith(b"(meta 1)")


def test_serve_waits_and_never_takes_a_handshake_for_controls():
    with serving() as (port, _), udp() as client:
        client.connect(("127.0.0.1", port))
        client.send(b"SCR(init)")
        assert client.recv(1000) == b"***identified***\0"
        first = client.recv(1000)
        assert read_state(first).track[0, [0, 18]] == pytest.approx([4, 8], abs=0.01)
        client.send(b"SCR(init)")
        client.settimeout(0.5)
        with pytest.raises(TimeoutError):
            client.recv(1000)
        client.settimeout(10)
        client.send(b"(accel 1)")
        assert (read_field(first, b"curLapTime"), read_field(client.recv(1000), b"curLapTime")) == (-0.982, -0.962)
        client.send(b"(meta 1)")
        assert client.recv(1000) == b"***restart***\0"
        with pytest.raises(OSError, match=f"Cannot listen on port {port}"):
            serve.main([f"port={port}"])


def test_evaluating_over_scr_gives_the_embedded_lap(recwarn):
    evaluate.main([BUNDLED_POLICY, "out=direct.json", "delay=1"])
    with serving() as (port, _):
        evaluate.main([BUNDLED_POLICY, "sim=scr", f"sim.port={port}", "runs=2", "delay=1", "out=laps.json"])
    direct, served = (json.loads(Path(name).read_text()) for name in ("direct.json", "laps.json"))
    assert (served["finish_rate"], served["clean_rate"]) == (1, 1)
    for run in served["runs"]:
        assert run["lap_time"] == pytest.approx(direct["runs"][0]["lap_time"], abs=0.1)
        assert (sum(run["sector_times"]), run["missed_ticks"]) == (pytest.approx(run["lap_time"], abs=0.01), 0)
        assert len(read_rows(run["telemetry"])) == pytest.approx(run["lap_time"] / 0.021, rel=0.05)
    assert not [each for each in recwarn if "does not seem" in str(each.message)]


def test_trains_and_resumes_over_scr_and_refuses_another_grid():
    with serving() as (port, _):
        train.main(["sim=scr", f"sim.port={port}", "total_steps=300", "run_dir=run"])
        train.main(["resume=run", "total_steps=600"])
        with pytest.raises(ValueError, match="starts 10 m before the line, not 1600"):
            train.main(["sim=scr", f"sim.port={port}", "experiment=revisited", "run_dir=other"])
    rows = read_rows("run/episodes.csv")
    assert int(rows[0]["step"]) < 300 < int(rows[-1]["step"])
    assert {round(float(row["spawned_at"])) for row in rows} == {3598}


def test_the_published_recipe_runs_over_scr_and_another_car_is_noticed():
    with (
        serving("distance_to_start=1600", "car=car1-trb1") as (port, _),
        pytest.warns(match="car does not seem to be car1-ow1"),
    ):
        train.main(["sim=scr", f"sim.port={port}", "experiment=revisited", "total_steps=1500", "run_dir=run"])
    assert round(float(read_rows("run/episodes.csv")[0]["spawned_at"])) == 2008


def test_a_noisy_server_is_not_taken_for_another_track(recwarn):
    with serving("noisy=true") as (port, _):
        evaluate.main([BUNDLED_POLICY, "sim=scr", f"sim.port={port}", "runs=3"])
    assert not [each for each in recwarn if "does not seem" in str(each.message)]


def test_another_track_is_noticed(torcs):
    with serving("track=g-track-1") as (port, _), pytest.warns(match="track does not seem to be corkscrew"):
        evaluate.main([BUNDLED_POLICY, "sim=scr", f"sim.port={port}"])


SNAKEOIL = """
import importlib.util, pathlib, runpy, sys
package = pathlib.Path(importlib.util.find_spec("gym_torcs").origin).parent
snakeoil = runpy.run_path(str(package / "snakeoil3_gym.py"))  # the client alone, and not gym_torcs' env
client = snakeoil["Client"]()
while client.so:
    client.get_servers_input()
    snakeoil["drive_example"](client)
    client.respond_to_server()
"""


def test_the_unmodified_snakeoil_client_drives_a_lap(torcs):
    with serving("track=e-track-5", "car=car1-trb1", "laps=1") as (port, server):
        client = subprocess.run(
            [sys.executable, "-c", SNAKEOIL, "-p", str(port)], capture_output=True, text=True, timeout=120
        )
        assert "Server has stopped the race" in client.stdout, client.stderr
        assert re.match(r"lap 1: \d\d\.\d+ s, damage 0", server.communicate(timeout=10)[0])
        assert server.returncode == 0
