"""`race`, its report and its video, and `serve cars=`."""

import dataclasses
import json
import socket
import sys
from contextlib import ExitStack
from pathlib import Path

import imageio_ffmpeg
import numpy as np
import pytest
from helpers import STARTER, Page, command, load_car, load_track, read_json, read_rows, running, write

from torcs_rl import race, report
from torcs_rl.building.envs import build_venue
from torcs_rl.config.compose import read_config
from torcs_rl.driver.signals import Controls
from torcs_rl.evaluation import Lap
from torcs_rl.races.referee import overtakes
from torcs_rl.schema.commands import EvaluateConfig
from torcs_rl.sim.ports import bindable_port
from torcs_rl.task.rules import cutting_penalty
from torcs_rl.training.contenders import contend
from torcs_rl.training.tables import read_table
from torcs_rl.world.physics import TORCS_1_3_4

RACER = "racer-car1-ow1"
BRIEF = "def drive(c): c.R.d.update(accel=0.6, steer=c.S.d['angle'], meta=c.S.d['curLapTime'] > 2.1)"
CUTTER = """
def drive(s):
    line = 1.9 if 1430 < s["distFromStart"] < 1600 else 0
    gear = 1 + (s["speedX"] > 70)
    speed = 50 if 2380 < s["distFromStart"] < 2560 or 1400 < s["distFromStart"] < 1700 or s["track"][9] < 40 else 85
    pedal = (speed - s["speedX"]) / 20
    steer = 2 * s["angle"] + 0.4 * max(min(line - s["trackPos"], 0.6), -0.6)
    return {"steer": steer, "accel": min(pedal, 0.4), "brake": min(-pedal, 0.3), "gear": gear}
"""


@pytest.fixture(autouse=True)
def without_the_scripts_folders(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


def results(file="race.json", number=1):
    return {row["name"]: row for row in read_json(file)["races"][number - 1]["results"]}


def test_the_grid_rotates_and_the_racer_wins_from_anywhere_on_it(capsys):
    race.main([f"drivers={STARTER},{RACER}", "laps=1", "runs=2", "out=race.json"])
    races = [results(number=number) for number in (1, 2)]
    assert [(each[RACER]["grid"], each[RACER]["position"], each[RACER]["overtakes"]) for each in races] == [
        (2, 1, 1),
        (1, 1, 0),
    ]
    slower = races[0]["starter.py:drive"]
    assert slower["gap"] == pytest.approx(slower["time"] - races[0][RACER]["time"], abs=0.002)
    assert [(row["name"], row["points"]) for row in read_json("race.json")["standings"]] == [
        (RACER, 20),
        ("starter.py:drive", 16),
    ]
    assert f"+{slower['gap']:.3f}" in capsys.readouterr().out

    report.main(["laps=race.json", "race=2"])
    page = Page("race.html")
    assert page.values("alt") == ["Lap chart"]
    cars = json.loads(page.values("data-replay")[0])["cars"]
    assert [(car["name"], round(car["place"][0])) for car in cars] == [(RACER, -10), ("starter.py:drive", -17)]
    with pytest.raises(ValueError, match="race=3 is not in"):
        report.main(["laps=race.json", "race=3"])


def test_a_lapped_car_takes_the_flag_and_a_failing_script_retires_alone():
    write("slip.py", "def drive(c):\n    c.R.d['steer'] = 1 / (c.S.d['distRaced'] < 3) * 0")
    write("slow.py", STARTER.read_text(encoding="utf-8").replace("TOP_SPEED = 200", "TOP_SPEED = 90"))
    with pytest.warns(UserWarning, match=r"slip\.py, line 2"):
        race.main([f"drivers={RACER},slow.py,slip.py", "laps=2", "out=race.json"])
    assert [(row["end"], row["laps"]) for row in results().values()] == [("finished", 2), ("finished", 1), ("error", 0)]


def test_a_race_is_filmed_with_all_its_cars():
    write("my.py", BRIEF)
    write("parked.py", BRIEF.replace("0.6", "0"))
    race.main(["drivers=parked.py,my.py", "video=race.mp4", "title=Final"])
    _, *frames = imageio_ffmpeg.read_frames("race.mp4")
    red, _, blue = np.frombuffer(frames[50], np.uint8).reshape(720, 1280, 3)[300:, 350:1040].astype(int).T
    assert np.sum(red - blue > 100) > 1000  # the followed car
    assert np.sum(blue - red > 80) > 300  # the other, which has passed it


def test_only_places_that_are_kept_count_as_overtakes():
    places = np.repeat([4, 3, 4, 3, 2, 3, 1], [5, 20, 100, 100, 100, 100, 10])
    assert overtakes(Lap("lap", 1, True, 0, {"racePos": places, "time": np.arange(len(places)) * 0.02})) == 4


def test_torcs_races_its_robots_beside_ours_and_agrees_on_the_penalty(torcs):
    write("cutter.py", CUTTER)
    race.main([f"drivers={RACER},robot:inferno,robot:inferno,cutter.py", "sim=torcs", "laps=1", "out=race.json"])
    rows = results()
    assert next(iter(rows)) == RACER
    assert all(row["finished"] for name, row in rows.items() if name != "cutter.py:drive")
    for run in read_json("race.json")["runs"][:3]:
        assert run["total_time"] == pytest.approx(rows[run["name"]]["time"] - rows[run["name"]]["penalty"], abs=0.003)
        assert len(read_rows(run["telemetry"])) > 3000

    for sim in ("torcs", "embedded"):
        race.main(["drivers=cutter.py", f"sim={sim}", "laps=1", f"out={sim}.json"])
    real, own = (results(f"{sim}.json")["cutter.py:drive"] for sim in ("torcs", "embedded"))
    seen = cutting_penalty(load_track("corkscrew"), load_car("car1-ow1"), read_table(Path("torcs.run1.csv")))
    on_the_kit = dataclasses.replace(load_car("car1-ow1"), physics=TORCS_1_3_4)
    assert real["penalty"] > 0.5
    assert (seen, own["penalty"]) == pytest.approx([real["penalty"]] * 2, rel=0.05)
    assert own["time"] == pytest.approx(real["time"], abs=0.2)
    assert not cutting_penalty(load_track("corkscrew"), on_the_kit, read_table(Path("torcs.run1.csv")))


@pytest.mark.parametrize("tick", [300, 1000, 2200])
def test_the_racer_gets_going_again_after_a_spin(tick):
    config, racer = contend(read_config(EvaluateConfig, [f"checkpoint={RACER}", "physics=1.3.7"]))
    venue, driver = build_venue(config, racer.world, racer.ray_angles), racer.new_driver()
    now = venue.simulator.reset(np.arange(1), venue.spawn)
    for _ in range(tick):
        now = venue.simulator.advance(driver.answer(now))
    while now.speedX[0] > 60:
        controls = driver.answer(now)
        controls.accel[:], controls.brake[:] = 0, 0.3
        now = venue.simulator.advance(controls)
    while abs(now.angle[0]) < 2:
        now = venue.simulator.advance(Controls(np.array([[1, 0, 0, 1, 1, 0]], np.float32)))
    spun_at = now.distRaced[0]
    for _ in range(1500):
        now = venue.simulator.advance(driver.answer(now))
    assert now.distRaced[0] > spun_at + 400


def test_serve_races_clients_on_ports_of_their_own_and_goes_on_without_one():
    port = next(port for port in range(20000, 60000, 7) if bindable_port(port) and bindable_port(port + 1))
    with running(command("serve", "cars=2", f"port={port}", "out=race.json")) as server, ExitStack() as cleanup:
        assert server.stdout.readline().startswith("serving")
        clients = [cleanup.enter_context(socket.socket(type=socket.SOCK_DGRAM)) for _ in range(2)]
        for index in (1, 0):
            clients[index].connect(("127.0.0.1", port + index))
            clients[index].settimeout(60)
            clients[index].send(b"SCR(init %s)" % (b" %d" % (-90 * index) * 19))
            assert b"identified" in clients[index].recv(4096)
        for tick in range(300):
            for client in clients[: 2 if tick <= 100 else 1]:
                client.recv(4096)
                client.send(b"(accel 0.5)(gear 1)(meta %d)" % (tick == (299 if client is clients[0] else 100)))
        assert all(b"shutdown" in client.recv(4096) for client in clients)
        assert server.wait(60) == 0
    assert list(results()) == [f"port {port}", f"port {port + 1}"]
    first, second = (read_rows(f"race.run{number}.csv")[0] for number in (1, 2))
    assert float(second["track3"]) == pytest.approx(8, abs=0.1) != float(first["track3"])
    assert float(second["opponents15"]) == pytest.approx(np.hypot(7, 4), abs=0.1)


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ([], "Give drivers="),
        (["drivers=robot:bt"], "needs sim=torcs"),
        ([f"drivers={RACER}", "sim=scr"], "sim=embedded or sim=torcs"),
        ([f"drivers={f'{RACER},' * 17}"], "16 cars at most"),
        ([f"drivers={RACER}", "distance_to_start=500"], "distance_to_start="),
    ],
)
def test_a_race_that_cannot_be_is_refused_with_the_reason(overrides, message):
    with pytest.raises(ValueError, match=message):
        race.main(overrides)


def test_an_unknown_robot_gets_the_list(torcs):
    with pytest.raises(ValueError, match=r'no robot "infernal"\. It has: berniw'):
        race.main(["drivers=robot:infernal", "sim=torcs"])
