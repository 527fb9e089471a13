import socket
import sys
from contextlib import closing

import pytest

from torcs_rl.sim import ports
from torcs_rl.sim.server import ScrServer


def test_on_windows_a_port_that_torcs_has_on_all_interfaces_is_not_free(monkeypatch):
    port = ports.bindable_port()
    monkeypatch.setattr(ports, "_ports_on_all_interfaces", lambda: {port})
    monkeypatch.setattr(sys, "platform", "win32")
    assert ports.bindable_port(port) is None
    with pytest.raises(OSError, match=f"Cannot listen on port {port}"):
        ScrServer(port)


def test_a_loopback_server_binds_nothing_that_a_firewall_would_ask_about(monkeypatch):
    bound = []

    class Watched(socket.socket):
        def bind(self, address):
            bound.append(address[0])
            super().bind(address)

    monkeypatch.setattr(socket, "socket", Watched)
    with closing(ScrServer(ports.bindable_port())) as server:
        assert ports.bindable_port(server.port) is None
    assert set(bound) == {"127.0.0.1"}
