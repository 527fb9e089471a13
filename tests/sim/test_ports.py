import socket
import sys

import pytest

from torcs_rl.sim.ports import bindable_port
from torcs_rl.sim.server import ScrServer


def test_on_windows_a_port_that_torcs_has_on_all_interfaces_is_not_free(monkeypatch):
    class WindowsSocket(socket.socket):
        def bind(self, address):
            if address[0] == "0.0.0.0":  # and only then, as Windows does
                raise OSError("in use")
            super().bind(address)

    port = bindable_port()
    monkeypatch.setattr(socket, "socket", WindowsSocket)
    monkeypatch.setattr(sys, "platform", "win32")
    assert bindable_port(port) is None
    with pytest.raises(OSError, match=f"Cannot listen on port {port}"):
        ScrServer(port)
