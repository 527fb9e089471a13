"""Compiles functions with numba, and keeps the result on disk."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache

from torcs_rl.utils.files import why_unwritable

_Function = TypeVar("_Function", bound=Callable[..., Any])

if why_unwritable(Path(__file__).with_name("__pycache__")):  # on Windows, numba's own probe of it would never end
    os.environ.setdefault("NUMBA_CACHE_DIR", str(Path("~/.cache/torcs_rl").expanduser()))
    numba.core.config.reload_config()

# Nothing here allocates or raises.
_compiler: Any = partial(cast(Any, numba.njit), error_model="numpy", _nrt=False, no_cfunc_wrapper=True)


class _ForgivingCache(FunctionCache):
    """A cache only saves time. One that is damaged or cannot be written must not stop anything."""

    def load_overload(self, *arguments: Any) -> Any:
        try:
            return super().load_overload(*arguments)
        except Exception:  # a cut pickle fails in a dozen ways
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, *arguments: Any) -> None:
        with suppress(OSError):
            super().save_overload(*arguments)


def inlined(function: _Function) -> _Function:
    """Compile a function into its callers."""
    return _compiler(forceinline=True, no_cpython_wrapper=True)(function)


def routine(function: _Function) -> _Function:
    """Compile a function that only compiled code calls, and seldom."""
    return _compiler(no_cpython_wrapper=True)(function)


def compiled(function: _Function) -> _Function:
    """Compile a function that Python calls. Its cache notices edits only in the function's own file."""
    dispatcher = _compiler(nogil=True)(function)
    with suppress(RuntimeError):  # numba finds no folder to write to
        dispatcher._cache = _ForgivingCache(function)
    return dispatcher


def compiled_from(*sources: Path | str) -> Callable[[_Function], _Function]:
    """Like `compiled`, with a cache that also notices edits in these files. It goes by name, so they enter the name."""
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in sorted(map(Path, sources)))).hexdigest()[:12]

    def named_and_compiled(function: _Function) -> _Function:
        function.__qualname__ += f"_{digest}"
        return compiled(function)

    return named_and_compiled
