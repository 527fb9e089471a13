"""Every UDP socket of a program leads to its own car, whatever address it names."""

import errno
import select
import socket
import threading
from collections import deque
from collections.abc import Callable
from typing import Any

from .race_clock import TICK_S, RaceClock

NO_ANSWER = b"\0"  # lets a tick pass, as TORCS does when it has waited in vain
_POLL_S = 1e-4
_OUR_THREADS = 2  # the main one, and the one that listens to torcs_rl
_MOST_UNREAD = 64  # states, about what a socket holds on Windows
_Real = socket.socket


class _AnySocket(socket.socket):
    def __new__(cls, family: int = -1, type: int = -1, *_more: Any, **_keywords: Any) -> Any:
        return super().__new__(CarSocket if type == socket.SOCK_DGRAM else cls)


class CarSocket(_AnySocket):
    """A timeout runs on the race's clock, so a slow machine changes no lap."""

    server: tuple[str, int]
    clock: RaceClock
    on_handshake: Callable[[], None]
    warn: Callable[[str], None]
    race_is_over = False

    def __init__(self, *_arguments: Any, **_keywords: Any) -> None:
        super().__init__(socket.AF_INET, socket.SOCK_DGRAM)
        _Real.connect(self, self.server)
        _Real.settimeout(self, None)
        self._timeout_s, self._drives = socket.getdefaulttimeout(), False
        self._expected = 0  # datagrams that the server owes us
        self._unread: deque[bytes] = deque()

    def bind(self, _address: Any) -> None:
        """Many programs may name one port."""

    connect = bind

    def settimeout(self, value: float | None) -> None:
        self._timeout_s = value

    def setblocking(self, flag: bool) -> None:
        self._timeout_s = None if flag else 0.0

    def gettimeout(self) -> float | None:
        return self._timeout_s

    def send(self, data: Any, *_where: Any) -> int:
        if b"(init" in (data := bytes(data)):
            self._end_if_over()
            type(self).on_handshake()
            self._drives, self._expected = True, self._expected + 1
            self.clock.stop()
        self._catch_up()
        self._send(data)
        return len(data)

    sendto = sendall = send  # type: ignore[assignment]

    def recv(self, size: int, flags: int = 0) -> bytes:
        self._catch_up()
        if not self._unread:
            if not self._expected:
                self._wait(0.0 if flags & getattr(socket, "MSG_DONTWAIT", 0) else self._timeout_s)
            self._receive()
        return self._unread.popleft()[:size]

    def recvfrom(self, size: int, flags: int = 0) -> tuple[bytes, Any]:
        return self.recv(size, flags), self.server

    def _send(self, data: bytes) -> None:
        if self._drives and not self.race_is_over:
            self._expected += 1
            _Real.send(self, data)

    def _receive(self) -> None:
        datagram = _Real.recv(self, 65536)
        self._expected -= 1
        if is_state := not datagram.startswith(b"***"):
            self.clock.tick()
        else:
            self.clock.stop()
        if datagram.startswith(b"***shutdown"):
            CarSocket.race_is_over, self._expected = True, 0
        if not is_state or len(self._unread) < _MOST_UNREAD:
            self._unread.append(datagram)

    def _catch_up(self) -> None:
        """As in TORCS, the race has gone on while the program slept, and its states have piled up."""
        while self._drives and self.clock.is_racing:
            if self._expected and self.clock.until_tick < 0:
                self._receive()
            elif not self._expected and self.clock.is_too_late:
                type(self).warn("waits for longer than TORCS does, so its answers come late, as they would there.")
                self._send(NO_ANSWER)
            else:
                return

    def _wait(self, timeout_s: float | None) -> None:
        """Returns when a state is on its way, though the program has not answered the last."""
        self._end_if_over()
        if not self._drives:
            self.clock.sleep(threading.TIMEOUT_MAX if timeout_s is None else timeout_s)
        elif timeout_s is None or timeout_s >= self.clock.until_tick:
            if threading.active_count() > _OUR_THREADS:  # another may be about to answer
                select.select([self], [], [], TICK_S)
            if not self._expected:
                self._send(NO_ANSWER)
            return
        else:
            self.clock.seconds += max(timeout_s, _POLL_S)
        raise TimeoutError("timed out") if timeout_s else BlockingIOError(errno.EWOULDBLOCK, "nothing has arrived")

    def _end_if_over(self) -> None:
        """As its user would end it, since many a program waits for ever."""
        if self.race_is_over:
            raise KeyboardInterrupt


def lead_sockets_to(port: int, clock: RaceClock, on_handshake: Callable[[], None], warn: Callable[[str], None]) -> None:
    CarSocket.server, CarSocket.clock = ("127.0.0.1", port), clock
    CarSocket.on_handshake, CarSocket.warn = on_handshake, warn
    vars(socket)["socket"] = _AnySocket
