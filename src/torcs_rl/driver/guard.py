"""The one place that calls a user's own terms. It keeps them from changing what others see, and names their slips."""

import copy
import traceback
from collections.abc import Callable
from typing import Any

import numpy as np

from torcs_rl.driver.signals import Sensors

_HINTS = {
    "read-only": "Its arrays are shared with the other terms. Write x = x / 2 in place of x /= 2, or copy them first.",
    "truth value": "It gets all cars at once, so write np.where(condition, a, b) in place of an if.",
    "converted to Python scalars": "It gets all cars at once, so use NumPy's functions in place of float() and math's.",
}


def whereabouts(error: BaseException, file: str) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    return f"{file}, line {lines[-1]}" if lines else file


def shape_of(result: Any) -> tuple[int, ...] | None:
    """None unless it is numbers."""
    try:
        array = np.asarray(result)
    except ValueError:
        return None
    return array.shape if array.dtype.kind in "biuf" else None


def is_column(result: Any, cars: int) -> bool:
    """A number for each car, or one for all."""
    shape = shape_of(result)
    return shape in ((), (1,), (cars,)) or (cars == 1 and shape == (1, 1))


def are_columns(result: Any, count: int, cars: int) -> bool:
    is_sequence = isinstance(result, tuple | list) or np.ndim(result) > 0
    return is_sequence and len(result) == count and all(is_column(each, cars) for each in result)


class Guarded:
    """`fault_in` takes the argument and the result. It says what was expected, unless the result is right."""

    def __init__(self, title: str, function: Callable[..., Any], fault_in: Callable[[Any, Any], str]) -> None:
        self._title, self._function, self._fault_in = title, function, fault_in
        self._file = getattr(getattr(function, "__code__", None), "co_filename", "your file")
        self._constants: dict[int, tuple[Any, Any]] = {}

    def __call__(self, argument: Any, **settings: Any) -> Any:
        try:
            result = self._function(self._read_only(argument), **settings)
        except Exception as error:
            hint = next((hint for sign, hint in _HINTS.items() if sign in str(error)), "")
            reason = f"{type(error).__name__}: {str(error).partition(chr(10))[0].rstrip('.')}"
            raise ValueError(f"{self._title} ({whereabouts(error, self._file)}) failed. {reason}. {hint}") from error
        if expected := self._fault_in(argument, result):
            shape = shape_of(result)
            found = f"shape {shape}" if shape else "None; is its return missing?" if result is None else repr(result)
            raise ValueError(f"{self._title} ({self._file}) must give {expected}, not {' '.join(found.split())[:80]}")
        return result

    def _read_only(self, value: Any) -> Any:
        """A dictionary is left as it is: that is where a term keeps its memory."""
        if isinstance(value, np.ndarray):
            view = value.view()
            view.flags.writeable = False
            return view
        if isinstance(value, Sensors):
            return Sensors(self._read_only(value.rows))
        if hasattr(value, "_make"):
            return value._make(map(self._read_only, value))
        if not hasattr(value, "__dataclass_params__"):
            return value
        if id(value) in self._constants:
            return self._constants[id(value)][1]
        twin = copy.copy(value)
        vars(twin).update({name: self._read_only(item) for name, item in vars(value).items()})
        if value.__dataclass_params__.frozen:  # the track, the car or the briefing, with tables that are slow to build
            self._constants[id(value)] = value, twin
        return twin
