"""Keeps a program from starting or ending any process. Snakeoil kills any TORCS that keeps it waiting, and starts one.

This is no sandbox: a program runs with all of its user's rights, and could find another way.
"""

import io
import os
import subprocess
import sys
from collections.abc import Callable
from typing import Any

_REFUSED = {"exec", "spawn", "posix_spawn", "fork", "forkpty", "CreateProcess", "TerminateProcess"}  # audit events


class _Skipped:
    """Stands in for `subprocess.Popen`, as a command that has ended well and printed nothing."""

    report: Callable[[Any], None]
    pid, returncode = 2**31 - 1, 0  # no process has this id

    def __init__(self, args: Any, *_more: Any, **options: Any) -> None:
        type(self).report(args)
        stream = io.StringIO if any(map(options.get, ("text", "encoding", "universal_newlines"))) else io.BytesIO
        self.args, self.stdin, self.stdout, self.stderr = args, stream(), stream(), stream()

    def __class_getitem__(cls, _kind: Any) -> type:
        return cls

    def __enter__(self) -> "_Skipped":
        return self

    def wait(self, *_arguments: Any, **_keywords: Any) -> int:
        return 0

    poll = kill = terminate = send_signal = __exit__ = wait

    def communicate(self, *_arguments: Any, **_keywords: Any) -> tuple[Any, Any]:
        return self.stdout.read(), self.stderr.read()


def skip_processes(on_skip: Callable[[str], None]) -> None:
    """The usual ways seem to succeed, so that the program goes on to race. The others raise an error."""

    def skip(command: Any, *_more: Any) -> int:
        words = " ".join(map(str, command)) if isinstance(command, (list, tuple)) else command
        on_skip(str(words))
        return 0

    def refuse(*_arguments: Any) -> None:
        raise PermissionError("a driver may not start or end a process")

    def on_event(event: str, _arguments: Any) -> None:
        if event.startswith(("os.", "_winapi.")) and event.partition(".")[2] in _REFUSED:
            refuse()

    _Skipped.report = skip  # type: ignore[assignment]
    vars(subprocess)["Popen"] = _Skipped
    for name in vars(os).keys() & {"system", "startfile"}:
        setattr(os, name, skip)
    for name in (each for each in vars(os) if each.startswith("kill")):
        setattr(os, name, lambda process, _signal: skip(f"kill {process}"))
    if helper := sys.modules.get("_posixsubprocess"):  # multiprocessing calls it, with no audit event
        vars(helper)["fork_exec"] = refuse
    sys.addaudithook(on_event)
