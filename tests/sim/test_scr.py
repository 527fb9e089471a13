"""The SCR wire, and `sim=scr` against scripted servers and `serve`."""

import json
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from helpers import BUNDLED_POLICY, DATA, RAYS, greet, load_car, load_track, on_grid, read_rows, serving, udp
from hypothesis import given
from hypothesis import strategies as st

from torcs_rl import evaluate, train
from torcs_rl.driver.scr import write_controls
from torcs_rl.driver.scr_state import read_state
from torcs_rl.driver.server_check import ServerCheck
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.sim.scr import ScrSettings, ScrSimulator
from torcs_rl.sim.server import read_controls, read_ray_angles, write_state
from torcs_rl.task.brief import brief

DATAGRAM = (DATA / "datagram.txt").read_bytes().strip() + b"\0"
TRACK = load_track("corkscrew")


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


@pytest.mark.parametrize(("short_of_line", "lap_time"), [(1.0, 70.02), (500.0, None)])
def test_times_a_lap_when_the_race_ends_at_the_line_without_its_time(short_of_line, lap_time):
    last = b"(curLapTime 70)(distFromStart %f)(distRaced 3000)(speedX 180)(trackPos 0)\0" % (
        TRACK.length - short_of_line
    )
    scrutineer = ServerCheck(brief(TRACK, load_car("car1-ow1"), "car1-ow1"), RAYS)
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


@pytest.mark.slow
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


@pytest.mark.slow
def test_trains_and_resumes_over_scr_and_refuses_another_grid():
    with serving() as (port, _):
        train.main(["sim=scr", f"sim.port={port}", "total_steps=300", "run_dir=run"])
        train.main(["resume=run", "total_steps=600"])
        with pytest.raises(ValueError, match="starts 10 m before the line, not 1600"):
            train.main(["sim=scr", f"sim.port={port}", "experiment=revisited", "run_dir=other"])
    rows = read_rows("run/episodes.csv")
    assert int(rows[0]["step"]) < 300 < int(rows[-1]["step"])
    assert {round(float(row["spawned_at"])) for row in rows} == {3598}


@pytest.mark.slow
def test_the_published_recipe_runs_over_scr_and_another_car_is_noticed():
    with (
        serving("distance_to_start=1600", "car=car1-trb1") as (port, _),
        pytest.warns(match="car does not seem to be car1-ow1"),
    ):
        train.main(["sim=scr", f"sim.port={port}", "experiment=revisited", "total_steps=1500", "run_dir=run"])
    assert round(float(read_rows("run/episodes.csv")[0]["spawned_at"])) == 2008


@pytest.mark.slow
def test_a_noisy_server_is_not_taken_for_another_track(recwarn):
    with serving("noisy=true") as (port, _):
        evaluate.main([BUNDLED_POLICY, "sim=scr", f"sim.port={port}", "runs=3"])
    assert not [each for each in recwarn if "does not seem" in str(each.message)]


def test_another_track_is_noticed(torcs):
    with serving("track=g-track-1") as (port, _), pytest.warns(match="track does not seem to be corkscrew"):
        evaluate.main([BUNDLED_POLICY, "sim=scr", f"sim.port={port}"])


@pytest.mark.slow
def test_laps_are_written_before_the_server_dies():
    with serving("laps=1") as (port, _), pytest.raises(TimeoutError):
        scr = ["sim=scr", f"sim.port={port}", "sim.connect_timeout_s=4", "sim.timeout_s=4"]
        evaluate.main([BUNDLED_POLICY, *scr, "runs=3", "out=laps.json"])
    (run,) = json.loads(Path("laps.json").read_text())["runs"]
    assert run["clean"]
    assert len(read_rows(run["telemetry"])) > 2000
