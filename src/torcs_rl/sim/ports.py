"""Whether a UDP port of this machine is free."""

import ctypes
import socket
import struct
import sys

_MOST_ENDPOINTS = 65536


def bindable_port(port: int = 0) -> int | None:
    """That port if it is free, or any free one for 0. It binds only loopback, so no firewall asks about it."""
    if port in _ports_on_all_interfaces():
        return None
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.bind(("127.0.0.1", port))
        except OSError:
            return None
        return probe.getsockname()[1]


def _ports_on_all_interfaces() -> set[int]:
    """Windows lets a program bind loopback while another, such as TORCS, has the same port on all interfaces."""
    if sys.platform != "win32":
        return set()
    table = ctypes.create_string_buffer(4 + 8 * _MOST_ENDPOINTS)  # MIB_UDPTABLE: a count, then addresses and ports
    ctypes.windll.iphlpapi.GetUdpTable(table, ctypes.byref(ctypes.c_ulong(len(table))), False)
    rows = struct.iter_unpack("!IH2x", table.raw[4 : 4 + 8 * int.from_bytes(table.raw[:4], "little")])
    return {port for address, port in rows if address == socket.INADDR_ANY}
