"""A user's SCR client as a driver: the whole program, in a process of its own, against a server of its own."""

import json
import socket
import subprocess
import sys
import tempfile
import warnings
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from torcs_rl.driver.scr import IDENTIFIED, RESTART, SHUTDOWN, read_field, read_numbers, split_groups
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.sim.server import read_control_row, read_ray_angles, write_state
from torcs_rl.snakeoil import hosted
from torcs_rl.snakeoil.hosted.car_socket import NO_ANSWER
from torcs_rl.snakeoil.hosted.launch import INTERRUPT, NOTE, WHERE
from torcs_rl.snakeoil.script import IMPORT_PATIENCE_S, LIBRARY, Script, ScriptError

# Under a name of its own, since importing torcs_rl takes a second. The path of its folder goes in.
_START = (
    "import sys; package = sys.modules['torcs_rl_hosted'] = type(sys)(''); package.__path__ = [{!a}]; "
    "from torcs_rl_hosted.launch import main; main()"
)
_POLL_S = 0.05
_LEAVING_S = (5.0, 10.0)  # after the race, to save a model: before Ctrl-C, and then before the kill
_MOST_RESTARTS = 3  # on the grid. gym_torcs starts an episode with one


class Handshake(NamedTuple):
    """What is known of a program by the time that it asks for its car."""

    ray_angles: tuple[float, ...]
    files: tuple[Path, ...]  # its own, that it has imported or read
    modules: int  # that it has loaded: a measure of its memory


class ProgramDriver:
    """A `Driver`. Each race has a new process. On `trial`, what the program prints or writes is thrown away."""

    patience_s = 15.0  # for one answer. TORCS itself waits 10 ms

    def __init__(self, script: Script, trial: bool = False) -> None:
        self.script, self._trial, self._held = script, trial, ExitStack()
        self.end, self.timed_out, self.missed_ticks = "", False, 0
        self._process: subprocess.Popen[bytes] | None = None

    def reset(self) -> None:
        self.start()
        self.connect()

    def start(self) -> None:
        """Returns at once, so that many can start side by side."""
        self.close()
        self._socket = self._held.enter_context(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
        self._socket.bind(("127.0.0.1", 0))
        self._socket.settimeout(_POLL_S)
        folder = Path(self._held.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        self._output = folder / "stderr"
        copies = self.script.copies_in(folder) if self._trial else {}
        files = {"copies": copies, "scratch": str(folder) * self._trial, "library": str(LIBRARY)}
        settings = json.dumps({"port": self._socket.getsockname()[1]} | files)
        start = _START.format(hosted.__path__[0])
        command = [sys.executable, "-P", "-c", start, settings, str(self.script.file), *self.script.arguments]
        with self._output.open("wb") as errors:
            silenced: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": errors} if self._trial else {}
            self._process = subprocess.Popen(command, bufsize=0, stdin=subprocess.PIPE, **silenced)
        self._client: Any = None
        self._state, self._row, self._loaded = b"", [0.0, 0.0, 0.0, 1.0, 0.0, 0.0], dict[str, Any]()
        self.end, self.missed_ticks, self.timed_out, self._has_ended = "", 0, False, False
        self._restarts = 0

    def connect(self) -> Handshake:
        if not (handshake := self.handshake()):
            raise ScriptError(f"{self.script.file} has ended without asking a server for a car.")
        return handshake

    def handshake(self) -> Handshake | None:
        """None if the program ends well without one, and so is no SCR client."""
        while b"(init" not in (datagram := self._receive(IMPORT_PATIENCE_S)):
            if self._has_ended:
                return None
        if not datagram.startswith(b"SCR"):
            name = datagram.partition(b"(")[0][:20].decode(errors="replace")
            raise ScriptError(f'{self.script.file} calls itself "{name}", and TORCS answers only to "SCR".')
        if (count := len(read_numbers(split_groups(datagram).get(b"init", b"")))) < 19:
            self._warn(f"names {count} ray angles, not 19. As in TORCS, its rays are then -90, -80, ..., 90.")
        self._send(IDENTIFIED + b"\0")
        files = tuple(Path(each) for each in self._loaded["files"])
        return Handshake(tuple(read_ray_angles(datagram)), files, self._loaded["modules"])

    def answer(self, sensors: Sensors, missed_ticks: int = 0) -> Controls:
        self.show(write_state(sensors))
        return Controls(np.array([self.row()], np.float32))

    def show(self, state: bytes) -> None:
        """The first half of `answer`, so that many can think side by side."""
        self._state = state
        self._send(state)

    def row(self) -> list[float]:
        """Of `Controls`. As in TORCS, the last ones hold while the program says nothing."""
        while not (self._has_ended or self.end):
            datagram = self._receive(self.patience_s)
            if self._has_ended:
                self._warn(f"has ended {self._when}, so its car keeps its last controls.")
            elif b"(init" in datagram:
                self._restart(has_shaken_hands=True)
            elif datagram != NO_ANSWER and self._read(datagram):
                self._restart(has_shaken_hands=False)
            else:
                self.missed_ticks += datagram == NO_ANSWER
                break
        return self._row

    def close(self, last: Sensors | None = None) -> None:
        """The program hears the `last` state and the end of the race, and gets a moment to save what it wants."""
        process, self._process = self._process, None
        with self._held:
            if not process:
                return
            self._held.callback(_end, process)
            if self._trial or self.timed_out:
                return
            if last:
                self._send(write_state(last))
            self._send(SHUTDOWN + b"\0")
            for seconds in _LEAVING_S:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(seconds)
                _command(process, INTERRUPT)
            self._show_last_error()

    leave = close

    def _show_last_error(self) -> None:
        """The race has been driven, so its results stay."""
        self._socket.setblocking(False)
        with suppress(BlockingIOError):
            while True:
                with suppress(ConnectionError):
                    datagram = self._socket.recv(65536)
                    if datagram.startswith(NOTE) and "error" in (note := json.loads(datagram[1:])):
                        error = self.script.blame_at(note["places"], "after the race", note["error"])
                        warnings.warn(str(error), stacklevel=1)

    def _read(self, answer: bytes) -> bool:
        """Returns whether it asks for a restart."""
        if b"nan" in answer or b"inf" in answer:
            self._warn("answers nan or inf for a control, which counts as 0.")
        self._row, restarts = read_control_row(answer)
        return restarts

    def _restart(self, has_shaken_hands: bool) -> None:
        """It costs nothing before the green light. Later it ends the run."""
        self._restarts += 1
        if self._restarts > _MOST_RESTARTS or self._reading(b"curLapTime") >= 0:
            self.end = "restart"
            return
        if has_shaken_hands:
            self._send(IDENTIFIED + b"\0")
        else:
            self._send(RESTART + b"\0")
            self.end = "" if self.handshake() else "restart"
        self._send(self._state)

    def _receive(self, patience_s: float) -> bytes:
        """Empty once the program has ended. It counts polls, so a laptop that sleeps costs the program no time."""
        assert self._process
        polls = int(patience_s / _POLL_S)
        while True:
            try:
                datagram, sender = self._socket.recvfrom(65536)
            except ConnectionError:  # Windows reports here that an earlier datagram found no client
                continue
            except TimeoutError:
                polls -= 1
                if self._process.poll() is not None and not self._is_waiting():
                    return self._ended(self._process.returncode)
                if not polls:
                    self.timed_out = True
                    _command(self._process, WHERE)
                if polls < -1 / _POLL_S:
                    raise ScriptError(f"{self.script.file} does not answer, {self._when}.") from None
                continue
            if datagram.startswith(NOTE):
                self._take_note(json.loads(datagram[1:]))
            elif sender == self._client or b"(init" in datagram:
                self._client = sender
                return datagram

    def _is_waiting(self) -> bool:
        """A program's last words may arrive just as it ends."""
        with suppress(OSError):
            return bool(self._socket.recv(65536, socket.MSG_PEEK))
        return False

    def _ended(self, status: int) -> bytes:
        if status:
            raise ScriptError(f"{self.script.file} has ended with status {status}, {self._when}.{self._last_words()}")
        self._has_ended = True
        return b""

    def _take_note(self, note: dict[str, Any]) -> None:
        if "error" in note:
            words = self._last_words() * note["error"].startswith("SystemExit")
            raise self.script.blame_at(note["places"], self._when, note["error"] + words)
        if "warning" in note:
            self._warn(note["warning"])
        else:
            self._loaded = note

    def _last_words(self) -> str:
        lines = self._output.read_text(encoding="utf-8", errors="replace").strip().splitlines()
        return "".join(f"\n    {line}" for line in lines[-3:])

    def _warn(self, text: str) -> None:
        if not self._trial:
            warnings.warn(f"{self.script.file.name} {text}", stacklevel=1)

    def _reading(self, name: bytes) -> float:
        return read_field(self._state, name)

    @property
    def _when(self) -> str:
        if not self._state:
            return "before the race"
        return f"at {self._reading(b'distFromStart'):.0f} m, {self._reading(b'curLapTime'):.2f} s into the lap"

    def _send(self, datagram: bytes) -> None:
        if self._client:
            try:  # noqa: SIM105, as it runs at every tick
                self._socket.sendto(datagram, self._client)
            except ConnectionError:
                pass


def _command(process: subprocess.Popen[bytes], command: bytes) -> None:
    assert process.stdin
    with suppress(OSError):  # it has ended
        process.stdin.write(command)


def _end(process: subprocess.Popen[bytes]) -> None:
    with process:
        process.kill()


def handshake_of(script: Script) -> Handshake | None:
    """Runs a file until it asks for a car. None if it never does."""
    with closing(ProgramDriver(script, trial=True)) as driver:
        driver.start()
        return driver.handshake()
