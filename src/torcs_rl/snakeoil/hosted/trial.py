"""The one host of whatever runs on a user's behalf: a function or a whole program, to probe it or as a candidate."""

import os
import sys
from collections.abc import Callable
from functools import partial

from .no_processes import skip_processes
from .own_files import is_users
from .scratch import Scratch

_scratch: Scratch | None = None


def begin_trial(root: str, home: str, library: str, on_skip: Callable[[str], None] = lambda _command: None) -> None:
    """From now on this process works on copies in the folder `root`, starts no other process, and prints nothing.

    `home` is the script's folder, and `library` that of torcs_rl. Each call gives fresh copies.
    """
    global _scratch
    if _scratch is None:
        sys.stdout = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
        _scratch = Scratch(root, partial(is_users, home=home, library=library))
        _scratch.install()
        skip_processes(on_skip)
    _scratch.begin(home)


def as_the_code_sees(path: str) -> str:
    return _scratch.copy_of(path) if _scratch else path


def as_the_user_sees(path: str) -> str:
    return _scratch.original(path) if _scratch else path
