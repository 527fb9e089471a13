"""Stops an import that would go for TORCS. Snakeoil's client kills any TORCS that keeps it waiting, and starts one.

This catches a missing main block. It is no sandbox: a script runs with all of its user's rights.
"""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import FrameType
from typing import Any

_NAMES_TORCS = re.compile(r"(?i)\bw?torcs(-bin|\.exe)?(?![\w/\\.-])")
_guarding = False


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


@cache
def _listen() -> None:
    sys.addaudithook(_on_event)  # it cannot be removed


def on_skipped_command(command: str) -> None:
    if _guarding and _NAMES_TORCS.search(command):
        raise ReachesForTorcs("runs a command that names TORCS")


def _on_event(event: str, arguments: tuple[Any, ...]) -> None:
    if not _guarding:
        return
    if event == "socket.sendto" or (event == "socket.connect" and arguments[0].type.name == "SOCK_DGRAM"):
        raise ReachesForTorcs("calls a server")
