"""Stops a call into a user's script that does not return."""

import builtins
import ctypes
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any

_POLL_S = 0.1
_INPUT = input


class NoAnswer(BaseException):
    """Raised within the script. It is no `Exception`, so that the script's own handlers let it pass."""

    def __str__(self) -> str:
        return super().__str__() or "it does not return. Does it loop for ever?"


_calls: dict[int, list[float]] = {}  # by thread: the seconds left to its call
_watcher: threading.Thread | None = None


def watched_call(function: Callable[..., Any], argument: Any, patience_s: float) -> Any:
    global _watcher
    if _watcher is None:
        _watcher = threading.Thread(target=_watch, daemon=True)
        _watcher.start()
    thread = threading.get_ident()
    _calls[thread], ask, builtins.input = [patience_s], builtins.input, _input
    try:
        return function(argument)
    finally:
        builtins.input = ask
        del _calls[thread]


def _input(prompt: object = "", /) -> str:
    if _is_in_debugger(threading.get_ident()):
        return _INPUT(prompt)
    raise NoAnswer("it waits for input(), and nobody types during a race.")


def _watch() -> None:
    """It counts its own polls, so a laptop that sleeps costs a script no time."""
    while True:
        time.sleep(_POLL_S)
        for thread, left in _calls.copy().items():
            left[0] -= _POLL_S
            if left[0] < 0 and not _is_in_debugger(thread) and _calls.get(thread) is left:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(NoAnswer))


def _is_in_debugger(thread: int) -> bool:
    frames = traceback.walk_stack(sys._current_frames().get(thread))
    return any(frame.f_globals.get("__name__", "").endswith(("bdb", "pdb", "pydevd")) for frame, _ in frames)
