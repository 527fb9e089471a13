"""Stops an import that would go for TORCS. Snakeoil's client kills any TORCS that keeps it waiting, and starts one.

This catches a missing main block. It is no sandbox: a script runs with all of its user's rights.
"""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from pathlib import Path
from types import FrameType
from typing import Any

from torcs_rl.snakeoil.watchdog import is_in_a_call

_STARTS_A_PROGRAM = {"os.system", "os.startfile", "os.exec", "os.spawn", "os.posix_spawn", "subprocess.Popen"}
_NAMES_TORCS = re.compile(r"(?i)\bw?torcs(-bin|\.exe)?(?![\w/\\.-])")
_LEAVES_A_TRACE = {
    *_STARTS_A_PROGRAM,
    "os.kill",
    "os.mkdir",
    "os.remove",
    "os.rename",
    "socket.sendto",
    "socket.connect",
}
_guarding = _is_on_trial = False


class ReachesForTorcs(BaseException):
    """A script's `except Exception` must not swallow it."""


@contextmanager
def keeping_off_torcs(folder: Path) -> Iterator[None]:
    global _guarding

    def on_call(frame: FrameType, _event: str, _argument: Any) -> None:
        code = frame.f_code
        if code.co_name == "__init__" and code.co_argcount:
            is_own = code.co_qualname == "Client.__init__" and Path(code.co_filename).parent == folder
            if is_own or hasattr(type(frame.f_locals.get(code.co_varnames[0])), "get_servers_input"):
                raise ReachesForTorcs("builds its Client")

    _listen()
    tracer, _guarding = sys.gettrace(), True
    sys.settrace(on_call)
    try:
        yield
    finally:
        sys.settrace(tracer)
        _guarding = False


@contextmanager
def leaving_no_trace() -> Iterator[None]:
    """For a function that stands in for a program on trial. It prints nothing, and may not write, send or start."""
    global _is_on_trial
    _listen()
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        _is_on_trial = True
        try:
            yield
        finally:
            _is_on_trial = False


@cache
def _listen() -> None:
    sys.addaudithook(_on_event)  # it cannot be removed


def _on_event(event: str, arguments: tuple[Any, ...]) -> None:
    if _is_on_trial and is_in_a_call():
        writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if writes or event in _LEAVES_A_TRACE:
            raise PermissionError(f"a candidate may not use {event}")
    if not _guarding:
        return
    if event == "socket.sendto" or (event == "socket.connect" and arguments[0].type.name == "SOCK_DGRAM"):
        raise ReachesForTorcs("calls a server")
    if event in _STARTS_A_PROGRAM:
        words = [word for each in arguments[:2] for word in (each if isinstance(each, list | tuple) else [each])]
        if any(_NAMES_TORCS.search(os.fsdecode(each)) for each in words if isinstance(each, str | bytes | os.PathLike)):
            raise ReachesForTorcs("runs a command that names TORCS")
