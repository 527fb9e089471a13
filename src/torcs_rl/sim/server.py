"""The server's side of SCR, over any of our simulators."""

import contextlib
import errno
import math
import socket
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Protocol

import numpy as np

from torcs_rl.driver.scr import IDENTIFIED, RESTART, SHUTDOWN, TICK_S, read_numbers, split_groups
from torcs_rl.driver.signals import CONTROL_LAYOUT, RAY_RANGE_M, SENSOR_LAYOUT, Controls, Sensors
from torcs_rl.sim.base import Simulator, Spawns
from torcs_rl.sim.noise import with_noise
from torcs_rl.sim.ports import bindable_port

DEFAULT_RAY_ANGLES = [float(angle) for angle in range(-90, 91, 10)]
_ABANDONED_AFTER_S = 0.9  # of silence, when another client may take the car
_LONGEST_CALL_S = 0.25  # on Windows, Ctrl-C is noticed only between calls
_STATE = (
    b"".join(
        b"(%s%s)" % (name.encode(), b" %.6g" * (SENSOR_LAYOUT[name].itemsize // 4))
        for name in SENSOR_LAYOUT.names or ()
    )
    + b"\0"
)
_STATE_ALONE = _STATE.replace(b"(opponents" + b" %.6g" * 36, b"(opponents" + b" %g" % RAY_RANGE_M * 36)
_COLUMNS = Sensors(np.arange(SENSOR_LAYOUT.itemsize // 4)[None])
_OPPONENTS, _OTHERS = _COLUMNS.opponents[0], np.delete(_COLUMNS.rows[0], _COLUMNS.opponents[0])
_UNSENT = [(name.encode(), float(name == "gear")) for name in (*(CONTROL_LAYOUT.names or ()), "meta")]
_BYTES_AS_TEXT = [b" %d" % value for value in range(256)]
_LARGEST_DATAGRAM = 65507
MOST_PIXELS = (_LARGEST_DATAGRAM - 1500) // 12  # that fit into one, beside the other sensors

Address = tuple[str, int]


class Watcher(Protocol):
    """Of one race."""

    retired: bool  # the car has run out of time
    wrecked: bool

    def watch(self, before: Sensors, now: Sensors) -> Iterable[str]:
        """What there is to say of this tick."""


def write_state(sensors: Sensors, picture_size: Sequence[int] | None = None) -> bytes:
    """With a `picture_size` it ends in `img`, as from gym_torcs's TORCS: RGB, from the bottom row up."""
    state = write_states(sensors.rows[:1])[0]
    if not picture_size:
        return state
    numbers = map(_BYTES_AS_TEXT.__getitem__, sensors.pictures(picture_size)[0, ::-1].tobytes())
    return b"%s(img%s)\0" % (state[:-1], b"".join(numbers))


def write_states(rows: np.ndarray) -> list[bytes]:
    if (rows[:, _OPPONENTS] == RAY_RANGE_M).all():  # half of the numbers, which are slow to write
        return [_STATE_ALONE % tuple(row) for row in rows[:, _OTHERS].tolist()]
    return [_STATE % tuple(row) for row in rows.tolist()]


def read_controls(datagram: bytes) -> tuple[Controls, bool]:
    """The controls, and whether a restart is asked for. A missing gear means first, and anything else 0."""
    row, restarts = read_control_row(datagram)
    return Controls(np.array([row], np.float32)), restarts


def read_control_row(datagram: bytes) -> tuple[list[float], bool]:
    groups = split_groups(datagram)
    *row, meta = [_first_number(groups.get(name, b""), usual) for name, usual in _UNSENT]
    return row, meta == 1


@lru_cache(maxsize=4096)  # a client with three decimals has few answers
def _first_number(text: bytes, usual: float) -> float:
    return (read_numbers(text) or [usual])[0]


def read_ray_angles(handshake: bytes) -> list[float]:
    angles = read_numbers(split_groups(handshake).get(b"init", b""))[:19]
    return [min(max(angle, -180.0), 180.0) for angle in angles] if len(angles) == 19 else DEFAULT_RAY_ANGLES


class ScrServer:
    """Serves one client at a time, and waits up to `wait_s` for each answer. With `noise`, it acts as with -noisy."""

    def __init__(
        self,
        port: int,
        say: Callable[[str], None] = print,
        noise: np.random.Generator | None = None,
        host: str = "127.0.0.1",
        picture_size: Sequence[int] | None = None,
        wait_s: float | None = None,
    ) -> None:
        self._say, self._noise, self._picture_size, self._wait_s = say, noise, picture_size, wait_s or math.inf
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2 * _LARGEST_DATAGRAM)  # macOS has only 9 kB
        try:
            if sys.platform == "win32" and port and not bindable_port(port):  # the bind below would not tell
                raise OSError(errno.EADDRINUSE, "Address already in use")
            self._socket.bind((host, port))
        except OSError as error:
            self._socket.close()
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise OSError(
                    f"Cannot listen on host={host}: {error.strerror}. Give an address of this machine."
                ) from None
            raise OSError(
                f"Cannot listen on port {port}: {error.strerror}. Stop what uses it, or choose another port=."
            ) from None
        self.port = self._socket.getsockname()[1]
        self._client: Address | None = None
        self._newcomer: tuple[bytes, Address] | None = None
        self._begin_race()

    def run(
        self,
        simulator_for: Callable[[list[float]], Simulator],
        spawn: Spawns,
        laps: int | None,
        new_watcher: Callable[[], Watcher] | None = None,
    ) -> None:
        """Returns when a client has driven so many laps, or cannot. `simulator_for` takes the client's ray angles."""
        ignored = set()
        while True:
            handshake, client = self._newcomer or self._receive()
            self._newcomer = None
            if handshake.startswith(b"SCR"):
                self._client = client
                self._send(IDENTIFIED + b"\0")
                watcher = new_watcher() if new_watcher else None
                is_over = self._race(simulator_for(read_ray_angles(handshake)), spawn, laps, watcher)
                if self.missed_ticks:
                    self._say(f"missed ticks in this race: {self.missed_ticks}")
                if is_over:
                    return
                self._client = None
            elif b"(init" in handshake and handshake not in ignored:
                ignored.add(handshake)
                name = handshake[:20].partition(b"(")[0]
                self._say(f"ignored {name!r}: like scr_server, we take only a handshake that starts with SCR")

    def close(self) -> None:
        self._send(SHUTDOWN + b"\0")
        self._socket.close()

    def _begin_race(self) -> None:
        self.missed_ticks, self._answer = 0, b""  # the newest
        self._silent_since: float | None = None

    def _race(self, simulator: Simulator, spawn: Spawns, laps: int | None, watcher: Watcher | None) -> bool:
        sensors, driven = simulator.reset(np.arange(1), spawn), 0
        self._begin_race()
        while True:
            self._send(write_state(with_noise(sensors, self._noise) if self._noise else sensors, self._picture_size))
            if driven == laps:
                self._await_answer(patience_s=1.0)
                return True
            controls, restart = self._controls()
            if not (restart or self._newcomer):
                before, sensors = sensors, simulator.advance(controls)
            if restart or self._newcomer or simulator.lost[0]:
                if not self._newcomer or self._newcomer[1] != self._client:
                    self._send(RESTART + b"\0")
                return False
            for remark in watcher.watch(before, sensors) if watcher else ():
                self._say(remark)
            if laps and watcher and (watcher.retired or watcher.wrecked):
                return True
            if watcher and watcher.wrecked:
                self._send(SHUTDOWN + b"\0")
                return False
            if sensors.curLapTime[0] < before.curLapTime[0]:
                driven += 1
                if not watcher:
                    self._say(f"lap {driven}: {sensors.lastLapTime[0]:.3f} s, damage {sensors.damage[0]:.0f}")

    def _controls(self) -> tuple[Controls, bool]:
        """For the state just sent, and whether a restart is asked for.

        As in TORCS, the last controls hold without an answer. While a client stays silent, ticks pass in real time.
        """
        patience_s = self._wait_s if self._silent_since is None else min(self._wait_s, TICK_S)
        self._silent_since = self._silent_since or time.monotonic()
        if answer := self._await_answer(patience_s):
            self._answer, self._silent_since = answer, None
        elif not self._newcomer:
            self.missed_ticks += 1
            if self.missed_ticks == 1:
                self._say(f"port {self.port}: no answer in {self._wait_s:g} s, so the last controls hold. See wait_s=.")
        return read_controls(self._answer)

    @property
    def _silent_s(self) -> float:
        return time.monotonic() - self._silent_since if self._silent_since else 0.0

    def _await_answer(self, patience_s: float) -> bytes:
        """Empty if patience runs out, or if a newcomer takes over."""
        deadline = time.monotonic() + patience_s
        while (left_s := deadline - time.monotonic()) > 0:
            datagram, sender = self._receive(min(left_s, _LONGEST_CALL_S))
            if not datagram.startswith(b"SCR"):
                if sender == self._client:
                    return datagram
            elif sender == self._client and not self._answer:  # a mere repeat, or else it has not heard our reply
                if self.missed_ticks:
                    self._send(IDENTIFIED + b"\0")
            elif sender == self._client or self._gives_way(sender):
                self._newcomer = datagram, sender
                break
        return b""

    def _gives_way(self, _newcomer: Address) -> bool:
        return self._silent_s > _ABANDONED_AFTER_S

    def _receive(self, patience_s: float = _LONGEST_CALL_S) -> tuple[bytes, Address]:
        self._socket.settimeout(patience_s)
        try:
            return self._socket.recvfrom(65536)
        except (TimeoutError, ConnectionError):  # Windows reports here that an earlier datagram found no client
            return b"", ("", 0)

    def _send(self, datagram: bytes) -> None:
        if self._client:
            with contextlib.suppress(ConnectionError):
                self._socket.sendto(datagram, self._client)
