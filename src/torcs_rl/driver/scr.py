"""The client's side of the SCR protocol (Loiacono, Cardamone and Lanzi): text over UDP. It needs only Python."""

import contextlib
import math
import os
import re
import select
import socket
import time
from collections.abc import Callable, Sequence
from typing import Any

TICK_S = 0.02
IDENTIFIED, RESTART, SHUTDOWN = b"***identified***", b"***restart***", b"***shutdown***"
_ASK_RESTART = b"(accel 0)(brake 0)(gear 0)(steer 0)(clutch 0)(focus 0)(meta 1)"
_LEAVING_S = 2.0  # the longest wait for a server to let us go
_LARGEST_DATAGRAM = 65536  # gym_torcs' fork can add a camera image
_LARGEST_READING = 1e30  # fits single precision
_yield_core = getattr(os, "sched_yield", lambda: time.sleep(0))
_GROUP = re.compile(rb"\( *(\w+) ([^()]*)\)")


def split_groups(datagram: bytes) -> dict[bytes, bytes]:
    """The text of each `(name value ...)`, by name."""
    return dict(_GROUP.findall(datagram))


def read_numbers(text: bytes) -> list[float]:
    """Empty unless all are finite numbers."""
    try:
        numbers = list(map(float, text.split()))
    except ValueError:
        return []
    return numbers if sum(map(abs, numbers)) < _LARGEST_READING else []


def read_values(datagram: bytes) -> dict[str, Any]:
    """As snakeoil gives them: a number for each name, or a list where there are several."""
    groups = {name.decode(): read_numbers(text) or [0.0] for name, text in split_groups(datagram).items()}
    return {name: numbers if len(numbers) > 1 else numbers[0] for name, numbers in groups.items()}


def read_field(datagram: bytes, name: bytes) -> float:
    """One sensor, without the cost of reading all."""
    numbers = read_numbers(datagram.partition(b"(" + name + b" ")[2].partition(b")")[0])
    return numbers[0] if numbers else 0.0


def write_controls(controls: Sequence[float]) -> bytes:
    """From a row of `Controls`."""
    finite = tuple(value if math.isfinite(value) else 0.0 for value in controls)
    return b"(accel %.7g)(brake %.7g)(clutch %.7g)(gear %d)(steer %.7g)(focus %d)(meta 0)" % finite


def time_at_line(state: Any, track_length: float) -> float:
    """The lap time of a car that is about to cross the line, or else 0. A race can end without `lastLapTime`."""
    left, speed = track_length - float(state["distFromStart"]), float(state["speedX"]) / 3.6
    if state["distRaced"] < track_length / 2 or not -0.1 < left < 0.1 * speed or speed <= 0:
        return 0.0
    return float(state["curLapTime"]) + max(left, 0.0) / speed


class RaceOver(ConnectionError):
    """The server has shut the race down."""


class RaceRestarted(ConnectionError):
    """The server waits for a new handshake."""


class ScrClient:
    """`server_is_alive` lets a wait end early, where the caller can tell.

    A wait polls for its first `spin_s` seconds, since a core that has slept answers slowly.
    """

    def __init__(
        self,
        host: str,
        port: int,
        ray_angles: Sequence[float],
        server_is_alive: Callable[[], bool] = lambda: True,
        spin_s: float = 0.0,
        name: str = "SCR",
    ) -> None:
        self.missed_ticks, self.spin_s = 0, spin_s
        self._address = f"{host}:{port}"
        self._handshake = f"{name}(init {' '.join(f'{angle:g}' for angle in ray_angles)})".encode()
        self._server_is_alive = server_is_alive
        self._ending: ConnectionError | None = None  # heard of, while there was still a state to hand out
        self._must_restart = False  # before leaving
        self._newest = b""
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        try:
            self._socket.connect((host, port))  # from now on the system drops other senders' datagrams
        except (OSError, OverflowError) as error:
            self._socket.close()
            raise OSError(f"Cannot reach {self._address}: {error}.") from None

    def connect(self, timeout_s: float, take_over: bool = False) -> None:
        """With `take_over`, restart a race whose client has gone, since its server is deaf to handshakes."""
        deadline = time.monotonic() + timeout_s
        self.missed_ticks, self._ending, self._must_restart = 0, None, False
        unanswered = 0
        while time.monotonic() < deadline and self._server_is_alive():
            try:
                if take_over and unanswered % 3 == 2:
                    self._socket.send(_ASK_RESTART)
                self._socket.send(self._handshake)
                # Repeat slowly: TORCS takes a spare handshake for an answer.
                patience = min(time.monotonic() + 1.0, deadline)
                while (datagram := self._next(patience)) is not None:
                    if datagram.startswith(IDENTIFIED):
                        self._must_restart = True
                        return
                unanswered += 1
            except ConnectionError:  # nobody listens there yet
                time.sleep(0.005)
        raise TimeoutError(
            f"No SCR server answered at {self._address} within {timeout_s:g} s. "
            "Start a race with scr_server in TORCS, and check the port."
        )

    def receive(self, timeout_s: float) -> bytes:
        """The newest state. Older ones are dropped and counted, or every later answer would be late too."""
        deadline = time.monotonic() + timeout_s
        newest = b""
        spin_until = time.perf_counter() + self.spin_s
        while time.perf_counter() < spin_until and not self._is_readable(0):
            _yield_core()  # on a busy machine, the server waits for this very core
        while self._ending is None and (not newest or self._is_readable(0)):
            try:
                datagram = self._next(deadline)
            except ConnectionError:  # a server that has quit may still have left its last words
                datagram = self._next(0.0)
                if datagram is None:
                    self._ending = ConnectionError(f"The SCR server at {self._address} has gone.")
                    break
            if datagram is None and newest:
                break
            if datagram is None:
                raise TimeoutError(f"The SCR server at {self._address} sent nothing for {timeout_s:g} s.")
            if datagram.startswith(SHUTDOWN):
                self._ending = RaceOver(f"The SCR server at {self._address} has ended the race.")
            elif datagram.startswith(RESTART):
                self._ending = RaceRestarted(f"The SCR server at {self._address} has restarted the race.")
            elif b"(trackPos " in datagram:
                self.missed_ticks += bool(newest)
                newest = datagram
        if not newest and self._ending:
            raise self._ending
        self._newest = newest
        return newest

    def answer(self, controls: Sequence[float], extension: bytes = b"") -> None:
        if self._is_readable(0):  # the server has moved on, and would apply this a tick late
            self.missed_ticks += 1
        else:
            self._send(write_controls(controls) + extension)

    def ask_restart(self, timeout_s: float) -> None:
        """Returns when the race has ended, one way or another."""
        deadline = time.monotonic() + timeout_s
        try:
            while self._ending is None and time.monotonic() < deadline:
                self._send(_ASK_RESTART)
                self.receive(deadline - time.monotonic())
        except (ConnectionError, TimeoutError):
            return

    def leave(self) -> None:
        """Close, having sent a race in progress back to wait for a client. A Windows server exits if we just go.

        The patched Linux build, which alone sends `yaw`, is left as it is: headless, it would crash on a restart.
        """
        if self._must_restart and b"(yaw " not in self._newest:
            self._must_restart = False
            self.ask_restart(_LEAVING_S)
        self.close()

    def fileno(self) -> int:
        return self._socket.fileno()

    def close(self) -> None:
        self._socket.close()

    def _send(self, datagram: bytes) -> None:
        with contextlib.suppress(ConnectionError):  # `receive` will tell
            self._socket.send(datagram)

    def _is_readable(self, timeout_s: float) -> bool:
        return bool(select.select([self._socket], [], [], timeout_s)[0])

    def _next(self, deadline: float) -> "bytes | None":  # in quotes, as a plan runs on Python 3.9
        """None at the deadline, however much else arrives; a deadline of 0 takes only what is waiting."""
        while deadline == 0 or (left := deadline - time.monotonic()) > 0:
            if self._is_readable(min(left, 0.05) if deadline else 0):
                return self._socket.recv(_LARGEST_DATAGRAM)
            if deadline == 0:
                break
            if not self._server_is_alive():
                raise ConnectionError
        return None
