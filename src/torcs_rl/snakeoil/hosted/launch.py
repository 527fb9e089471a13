"""Runs a program as Python would, and tells torcs_rl of what it does."""

import _thread
import builtins
import json
import os
import signal
import socket
import sys
import threading
import traceback
from collections.abc import Iterable
from types import FrameType, ModuleType
from typing import Any

from .car_socket import lead_sockets_to
from .no_processes import skip_processes
from .own_files import OwnFiles
from .race_clock import RaceClock, show_to_own_files
from .trial import as_the_code_sees, as_the_user_sees, begin_trial

NOTE = b"\1"  # starts a datagram that is no part of SCR
WHERE, INTERRUPT = b"?", b"!"  # on its standard input
_ENDED_BY_CTRL_C = 130  # the usual status, which an exported driver gives too
_MOST_ENTERS = 5  # "Press Enter to start" is common. A menu would ask for ever


class Host:
    def __init__(self, port: int, file: str, files: OwnFiles) -> None:
        self._port, self._file, self._files = port, file, files
        self._notes = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._notes.connect(("127.0.0.1", port))
        self._warnings: set[str] = set()
        self._enters_left = _MOST_ENTERS

    def run(self) -> None:
        # On Windows, a thread that waits on the standard input holds up the loading of libraries.
        threading.Thread(target=self._listen, args=[os.dup(0)], daemon=True).start()
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        clock, module = RaceClock(), ModuleType("__main__")
        lead_sockets_to(self._port, clock, self._on_handshake, self.warn)
        show_to_own_files(clock, self._files.owns)
        self._files.install()
        vars(builtins)["input"] = self._input
        module.__file__ = sys.argv[0] = as_the_code_sees(self._file)
        sys.modules["__main__"] = module
        sys.path.insert(0, os.path.dirname(sys.argv[0]))
        try:
            with open(self._file, "rb") as source:
                code = compile(source.read(), self._file, "exec", dont_inherit=True)
            exec(code, vars(module))
        except KeyboardInterrupt:
            pass
        except BaseException as error:
            if not isinstance(error, SystemExit) or error.code not in (None, 0, _ENDED_BY_CTRL_C):
                self._blame(f"{type(error).__name__}: {error}", traceback.walk_tb(error.__traceback__))

    def _on_handshake(self) -> None:
        self._enters_left = 0
        self._tell(files=list(self._files.read)[:100], modules=len(sys.modules))

    def _input(self, prompt: object = "", /) -> str:
        if self._enters_left <= 0:
            raise EOFError("it waits for input(), and nobody types during a race.")
        self._enters_left -= 1
        print(prompt)
        return ""

    def _listen(self, commands: int) -> None:
        """The process ends with torcs_rl's, even at a kill, as the pipe closes."""
        while command := os.read(commands, 1):
            if command == INTERRUPT:
                _thread.interrupt_main()
            else:
                frames = traceback.walk_stack(sys._current_frames()[threading.main_thread().ident or 0])
                self._blame("NoAnswer: it does not answer. Does it loop for ever?", reversed(list(frames)))
        os._exit(0)

    def _blame(self, error: str, frames: Iterable[tuple[FrameType, int]]) -> None:
        places = [(frame.f_code.co_filename, line) for frame, line in frames]
        self._tell(error=error[:2000], places=places[-50:])

    def warn(self, text: str) -> None:
        if text not in self._warnings:
            self._warnings.add(text)
            self._tell(warning=text[:500])

    def _tell(self, **note: Any) -> None:
        self._notes.send(NOTE + json.dumps(note).encode())


def main() -> None:
    settings, sys.argv = json.loads(sys.argv[1]), sys.argv[2:]
    for stream in (sys.stdout, sys.stderr):  # a Windows pipe cannot take every character
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    home, library = os.path.dirname(sys.argv[0]), settings["library"]
    if settings["scratch"]:
        begin_trial(settings["scratch"], home, library)
    host = Host(settings["port"], sys.argv[0], OwnFiles(home, settings["copies"], library, as_the_user_sees))
    if not settings["scratch"]:
        skip_processes(lambda words: host.warn(f"may not start or end a process, so this is skipped: {words}"))
    host.run()
