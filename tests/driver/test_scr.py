"""The SCR client against a scripted server."""

import re
from contextlib import closing, nullcontext

import numpy as np
import pytest
from helpers import DATA, RAYS, greet, udp

from torcs_rl.driver.scr import RaceOver, RaceRestarted, ScrClient, read_field
from torcs_rl.driver.scr_state import read_state

DATAGRAM = (DATA / "datagram.txt").read_bytes().strip() + b"\0"
COASTING = [0.0, 0.0, 0.0, 1.0, 0.0, 0.0]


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
