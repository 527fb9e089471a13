"""`serve` and `evaluate` treat both as TORCS does."""

import re
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest
from helpers import ROOT, command, read_json, running, serving, udp, write, write_program

from torcs_rl import evaluate
from torcs_rl.driver.scr import IDENTIFIED, read_field
from torcs_rl.driver.signals import Sensors
from torcs_rl.sim.clients import ClientDriver
from torcs_rl.sim.ports import bindable_port

WRECKER = "race(lambda s: dict(accel=0.6, steer=-0.2 * (s['speedX'] > 60)))"


@pytest.fixture
def hard_barriers():
    text = (ROOT / "tracks/e-track-5.xml").read_text(encoding="utf-8")
    write(
        "hard.xml",
        re.sub(r'(<section name="(barrier|wall|fence)[^>]*>)', r'\1<attnum name="dammage" val="9000"/>', text),
    )
    return ["track=hard.xml", "car=car1-trb1", "physics=1.3.7", "laps=3"]


def test_without_an_answer_the_last_controls_hold_and_the_tick_is_counted():
    with serving("out=laps.json", is_patient=False) as (port, server), udp() as client:
        client.connect(("127.0.0.1", port))
        client.send(b"SCR")
        client.recv(1000)
        for tick in range(150):
            state = client.recv(1000)
            if tick < 60 or tick == 149:
                client.send(b"(accel 0.3)(gear 1)(meta %d)" % (tick == 149))
        assert read_field(state, b"speedX") > 20
        assert "so the last controls hold" in server.stdout.readline()
        assert int(server.stdout.readline().removeprefix("missed ticks in this race:")) >= 89


def test_a_client_that_has_not_heard_its_welcome_gets_another():
    with serving(is_patient=False) as (port, _), udp() as client:
        client.connect(("127.0.0.1", port))
        client.send(b"SCR")
        assert [client.recv(1000).startswith(IDENTIFIED) for _ in range(3)] == [True, False, False]
        client.send(b"SCR")
        assert any(client.recv(1000).startswith(IDENTIFIED) for _ in range(200))


def test_in_a_race_only_a_long_silence_retires_a_car(monkeypatch):
    with closing(ClientDriver(0, wait_s=0.01)) as car, udp() as client:
        client.sendto(b"SCR", ("127.0.0.1", car.port))
        assert car.greet()
        client.sendto(b"(accel 1)", ("127.0.0.1", car.port))
        assert [car.answer(Sensors(1)).accel[0] for _ in range(3)] == [1, 1, 1]
        assert (car.missed_ticks, car.end) == (2, "")
        monkeypatch.setattr("torcs_rl.sim.clients._PATIENCE_S", 0.0)
        car.answer(Sensors(1))
        assert car.end == "silent"


@pytest.mark.slow
def test_a_field_goes_on_when_a_client_skips_an_answer():
    port = next(port for port in range(21000, 60000, 7) if bindable_port(port) and bindable_port(port + 1))
    with running(command("serve", "cars=2", f"port={port}", "out=race.json")) as server, ExitStack() as cleanup:
        assert server.stdout.readline().startswith("serving")
        clients = [cleanup.enter_context(udp()) for _ in range(2)]
        for index, client in enumerate(clients):
            client.connect(("127.0.0.1", port + index))
            client.send(b"SCR")
            client.recv(4096)
        for tick, client in ((tick, client) for tick in range(200) for client in clients):
            assert b"trackPos" in client.recv(4096)
            if tick != 100:
                client.send(b"(accel 0.2)(gear 1)(meta %d)" % (tick == 199))
        assert server.wait(60) == 0
    assert [run["missed_ticks"] >= 1 for run in read_json("race.json")["runs"]] == [True, True]


def test_evaluate_counts_the_answers_that_a_program_skips():
    write_program("my.py", "ticks = iter(range(9999))\nrace(lambda s: next(ticks) % 50 != 49 and cruise(s, 60, 3))")
    evaluate.main(["driver=my.py", "physics=1.3.7", "out=laps.json"])
    assert read_json("laps.json")["runs"][0]["missed_ticks"] == 3


@pytest.mark.slow
def test_evaluate_retires_a_wreck_and_says_why(sim, hard_barriers, capsys):
    evaluate.main([f"driver={write_program('my.py', WRECKER)}", f"sim={sim}", *hard_barriers, "out=laps.json"])
    (run,) = read_json("laps.json")["runs"]
    assert (run["end"], run["finished"], run["damage"] > 10_000) == ("wrecked", False, True)
    assert "TORCS retires a car with over 10000" in capsys.readouterr().out


@pytest.mark.slow
def test_serve_retires_a_wreck_and_exits(sim, hard_barriers):
    with serving(f"sim={sim}", *hard_barriers, "out=laps.json") as (port, server):
        subprocess.run([sys.executable, write_program("my.py", WRECKER), "--port", str(port)], timeout=120, check=True)
        assert "wrecked at" in server.communicate(timeout=30)[0]
    assert (server.returncode, read_json("laps.json")["runs"][0]["end"]) == (0, "wrecked")
