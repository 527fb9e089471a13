"""`serve`, and what it tells its clients."""

import re
import socket
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager

import numpy as np
import pytest
from helpers import command, read_json, read_rows, running, serving, udp

from torcs_rl import serve
from torcs_rl.driver.scr import IDENTIFIED, SHUTDOWN, read_field
from torcs_rl.driver.scr_state import read_state
from torcs_rl.driver.signals import Sensors
from torcs_rl.sim.clients import ClientDriver
from torcs_rl.sim.ports import bindable_port


def results(file="race.json", number=1):
    return {row["name"]: row for row in read_json(file)["races"][number - 1]["results"]}


@pytest.mark.slow
def test_serve_races_clients_on_ports_of_their_own_and_goes_on_without_one():
    port = next(port for port in range(20000, 60000, 7) if bindable_port(port) and bindable_port(port + 1))
    with (
        running(command("serve", "cars=2", f"port={port}", "wait_s=null", "out=race.json")) as server,
        ExitStack() as cleanup,
    ):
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


@contextmanager
def client_of(port):
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as client:
        client.settimeout(30)
        client.connect(("127.0.0.1", port))
        yield client


@pytest.mark.slow
def test_serve_says_where_a_car_stopped_and_ends_the_race_when_torcs_would():
    with serving("laps=1") as (port, server), client_of(port) as client:
        client.send(b"SCR(init)")
        client.recv(1000)
        while not client.recv(1000).startswith(SHUTDOWN):
            client.send(b"(brake 1)")
        said = server.communicate(timeout=30)[0].splitlines()
    assert [line.partition(":")[0] for line in said] == ["stuck", "no lap"]
    assert "stopped at 3598 m" in said[0]


def test_serve_takes_a_client_back_that_restarts_from_the_same_port_and_explains_another_id():
    with serving() as (port, server), client_of(port) as client:
        client.send(b"championship2011(init 0)")
        assert "only a handshake that starts with SCR" in server.stdout.readline()
        for _ in range(2):
            client.send(b"SCR(init)")
            assert client.recv(1000).startswith(IDENTIFIED)
            assert read_field(client.recv(1000), b"curLapTime") == -0.982
            client.send(b"(accel 1)")
            client.recv(1000)


@pytest.mark.slow
def test_serve_waits_for_a_debugger_and_never_takes_a_handshake_for_controls():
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


def test_the_first_client_keeps_its_car_until_it_has_quit(capsys):
    with closing(ClientDriver(0)) as car, udp() as second:
        with udp() as first:
            for client in (first, second, second):
                client.sendto(b"SCR", ("127.0.0.1", car.port))
            assert [car.greet() for _ in range(3)] == [True, False, False]
            assert capsys.readouterr().out.count("a second one from 127.0.0.1 is ignored") == 1
            second.sendto(b"(accel 0)", ("127.0.0.1", car.port))
            first.sendto(b"(accel 1)", ("127.0.0.1", car.port))
            assert car.answer(Sensors(1)).accel == 1
        second.sendto(b"SCR", ("127.0.0.1", car.port))
        assert car.greet()


@pytest.mark.slow
def test_host_chooses_the_address_to_listen_on(capsys):
    with serving("host=127.0.0.2") as (port, _), udp() as client:
        client.sendto(b"SCR", ("127.0.0.2", port))
        assert b"identified" in client.recv(4096)
        assert bindable_port(port)
    for host in ("127.0.0.2", "0.0.0.0"):
        serve._say_who_can_join(host)
    assert capsys.readouterr().out.count("open to the network") == 1
