"""Sees to it that neither a TORCS nor its folder outlives us, however we end."""

import ctypes
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

_QUIET: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}

if sys.platform != "win32":

    class Keeper:
        """A shell that leads a process group of its own, and waits for our end of a pipe to close.

        That happens however we end, even by kill -9. It then removes its folder and kills its group, which
        holds only what we put there.
        """

        def __init__(self) -> None:
            self.folder = Path(tempfile.mkdtemp(prefix="torcs_rl-"))
            script = 'trap "" HUP INT TERM; read -r _; rm -rf -- "$1"; kill -s KILL 0'
            self._shell = subprocess.Popen(["/bin/sh", "-c", script, "keeper", self.folder], process_group=0, **_QUIET)
            self.group = self._shell.pid

        def start(self, command: list[str | Path], **options: Any) -> subprocess.Popen[bytes]:
            return subprocess.Popen(command, process_group=self.group, **options)

        def close(self) -> None:
            if self._shell.returncode is None:
                self._shell.communicate()

else:
    from ctypes import wintypes

    _APART = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW  # from our console and its Ctrl-C
    _EXTENDED_LIMITS, _KILL_ON_CLOSE, _NO_CRASH_DIALOG = 9, 0x2000, 0x400
    _RIGHTS_TO_ASSIGN = 0x101  # PROCESS_SET_QUOTA and PROCESS_TERMINATE
    # Windows removes no folder while a program still runs from it.
    _SWEEP = """
import os, shutil, sys, time
sys.stdin.read()
for _ in range(100):
    shutil.rmtree(sys.argv[1], ignore_errors=True)
    if not os.path.exists(sys.argv[1]):
        break
    time.sleep(0.1)
"""

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION of 64-bit Windows, of which we set only the flags."""

        _fields_ = (("times", ctypes.c_int64 * 2), ("flags", wintypes.DWORD), ("sizes", ctypes.c_int64 * 15))

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE

    def _checked(result: int | None) -> wintypes.HANDLE:
        if not result:
            raise ctypes.WinError(ctypes.get_last_error())
        return wintypes.HANDLE(result)

    class Keeper:
        """A job, whose processes Windows kills when our handle to it closes, as it does however we end.

        A second Python waits for our end of a pipe to close, and then removes the folder.
        """

        def __init__(self) -> None:
            self._job = _checked(_kernel.CreateJobObjectW(None, None))
            limits = _JobLimits(flags=_KILL_ON_CLOSE | _NO_CRASH_DIALOG)
            size = ctypes.sizeof(limits)
            _checked(_kernel.SetInformationJobObject(self._job, _EXTENDED_LIMITS, ctypes.byref(limits), size))
            self.folder = Path(tempfile.mkdtemp(prefix="torcs_rl-"))
            sweep = [sys.executable, "-I", "-c", _SWEEP, str(self.folder)]
            self._sweeper = subprocess.Popen(sweep, creationflags=_APART, **_QUIET)

        def start(self, command: list[str | Path], **options: Any) -> subprocess.Popen[bytes]:
            process = subprocess.Popen(command, creationflags=_APART, **options)
            handle = _checked(_kernel.OpenProcess(_RIGHTS_TO_ASSIGN, False, process.pid))
            try:
                if not _kernel.AssignProcessToJobObject(self._job, handle) and process.poll() is None:
                    error = ctypes.WinError(ctypes.get_last_error())
                    process.kill()
                    raise error
            finally:
                _kernel.CloseHandle(handle)
            return process

        def close(self) -> None:
            if self._sweeper.returncode is None:
                _kernel.CloseHandle(self._job)
                self._sweeper.communicate()
