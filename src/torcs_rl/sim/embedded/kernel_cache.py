"""Compiles the simulator's entry points, with a cache that notices an edit in any of their sources."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from torcs_rl.driver import gearbox, signals
from torcs_rl.utils import lanes
from torcs_rl.utils.compiling import compiled_from
from torcs_rl.world import car, physics

_Function = TypeVar("_Function", bound=Callable[..., Any])


def kernel(function: _Function) -> _Function:
    """Compile a function that Python calls, and cache it on disk."""
    elsewhere = (module.__file__ or "" for module in (gearbox, signals, lanes, car, physics))
    return compiled_from(*Path(__file__).parent.glob("*.py"), *elsewhere)(function)
