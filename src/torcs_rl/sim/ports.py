"""Whether a UDP port of this machine is free."""

import socket
import sys


def bindable_port(port: int = 0) -> int | None:
    """That port if it is free, or any free one for 0."""
    # Windows lets a program bind loopback while another, such as TORCS, has the same port on all interfaces.
    for address in ("127.0.0.1", "0.0.0.0") if sys.platform == "win32" else ("127.0.0.1",):
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            try:
                probe.bind((address, port))
            except OSError:
                return None
            port = probe.getsockname()[1]
    return port
