"""A process in which a user's functions are on trial."""

import importlib
import pickle
import tempfile
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

from torcs_rl.snakeoil.hosted.trial import begin_trial
from torcs_rl.snakeoil.import_guard import on_skipped_command
from torcs_rl.snakeoil.script import LIBRARY, Script
from torcs_rl.utils.worker import Worker


class _Caller:
    def call(self, trial: tuple[str, str] | None, function: Callable[..., Any], *arguments: Any) -> Any:
        if trial:
            begin_trial(*trial, str(LIBRARY), on_skipped_command)
            importlib.invalidate_caches()
        return function(*arguments)


class TrialWorker(Worker):
    """It calls our own functions, which load the `script`. A whole program starts its own trial, in its own process."""

    def __init__(self, script: Script, remedy: str, is_program: bool = False) -> None:
        super().__init__(remedy)
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._trial = (self._folder.name, str(script.file.parent)) if not is_program else None
        self._has_begun = False

    def ask_to_call(self, function: Callable[..., Any], *arguments: Any) -> None:
        if not self._has_begun:
            self._has_begun = True
            self.take_over(pickle.dumps(_Caller()))
        self.ask("call", self._trial, function, *arguments)

    def call_in_this_trial(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """After `ask_to_call`, which has begun one."""
        return self.call("call", None, function, *arguments)

    def close_after(self, function: Callable[[], None]) -> None:
        """With a last call, if the process is still able to take one."""
        with closing(self), suppress(OSError, ValueError):
            self.call_in_this_trial(function)

    def close(self) -> None:
        super().close()
        self._folder.cleanup()
