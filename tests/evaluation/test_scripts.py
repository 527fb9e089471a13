"""`evaluate driver=`, and `serve out=`."""

import socket

import numpy as np
import pytest
from helpers import RAYS, STARTER, read_json, read_rows, serving, write

from torcs_rl import evaluate
from torcs_rl.snakeoil.driver import ScriptDriver
from torcs_rl.snakeoil.habits import habits_of
from torcs_rl.snakeoil.script import read_script


def driver_of(name):
    script = read_script(name)
    driver = ScriptDriver(script, habits_of(script))
    driver.reset()
    return driver


def parsed(state):
    groups = (group.split() for group in state.decode().strip("()\0").split(")("))
    return {name: list(map(float, numbers)) if len(numbers) > 1 else float(numbers[0]) for name, *numbers in groups}


@pytest.mark.slow
def test_a_script_drives_the_same_lap_in_process_and_through_serve():
    evaluate.main([f"driver={STARTER}", "out=own.json"])
    assert [(run["physics"], run["clean"]) for run in read_json("own.json")["runs"]] == [
        ("1.3.7", True),
        ("1.3.4", True),
    ]
    driver = driver_of(str(STARTER))
    with serving("laps=1", "out=served.json") as (port, server), socket.socket(type=socket.SOCK_DGRAM) as client:
        client.connect(("127.0.0.1", port))
        client.settimeout(60)
        client.send(f"SCR(init {' '.join(map(str, RAYS))})".encode())
        client.recv(4096)
        while b"shutdown" not in (state := client.recv(4096)):
            row = driver.respond(parsed(state))
            client.send("(accel {})(brake {})(clutch {})(gear {})(steer {})(focus {})".format(*row).encode())
        assert server.wait(60) == 0
    (served,), own = read_json("served.json")["runs"], read_json("own.json")["runs"][0]
    assert served | {"telemetry": ""} == own | {"telemetry": ""}
    assert read_rows("served.run1.csv") == read_rows("own.run1.csv")
    assert {"track9", "wheelSpinVel3", "opponents35", "focus0", "rpm"} < read_rows("own.run1.csv")[0].keys()


def test_a_script_laps_real_torcs_as_predicted(torcs):
    for sim in ("embedded", "torcs"):
        evaluate.main([f"driver={STARTER}", f"sim={sim}", "physics=1.3.7", f"out={sim}.json"])
    assert read_json("torcs.json")["best_clean_lap"] == pytest.approx(
        read_json("embedded.json")["best_clean_lap"], 0.005
    )


def test_several_laps_are_timed_one_by_one():
    evaluate.main([f"driver={STARTER}", "physics=1.3.7", "laps=2", "out=laps.json"])
    (run,) = read_json("laps.json")["runs"]
    standing, flying = run["lap_times"]
    assert run["lap_time"] == flying < standing - 1
    assert np.sum(run["sector_times"]) == pytest.approx(run["total_time"], abs=0.02) == standing + flying


def test_a_script_that_asks_for_a_restart_has_ended_its_run():
    write("my.py", "def drive(c): c.R.d['meta'] = c.S.d['distRaced'] > 5")
    evaluate.main(["driver=my.py", "physics=1.3.7", "out=laps.json"])
    assert read_json("laps.json")["runs"][0]["end"] == "restart"
