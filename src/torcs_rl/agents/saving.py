"""An agent's attributes as a checkpoint's plain data, and back."""

import random
import sys
import warnings
from collections import deque
from collections.abc import Mapping
from functools import cached_property
from pathlib import PurePath
from typing import Any, cast

import numpy as np
import torch

from torcs_rl.agents.base import RunInfo
from torcs_rl.agents.settings import AgentSettings

_PLAIN = (bool, int, float, str, type(None), np.generic, np.ndarray)
_CONSTANT = (AgentSettings, RunInfo, torch.device, torch.dtype, PurePath, range)
_CLASS, _FIELDS = "__class__", "__fields__"


class Unsaved(UserWarning):
    """A new run is refused for it. A run that is under way goes on."""


class Saver:
    """An object of the user's own class is saved as its attributes. Restoring it runs no code of that class."""

    def __init__(self, agent: object) -> None:
        self._under_way = [agent]

    def saved(self, value: Any, name: str) -> Any:
        if any(value is each for each in self._under_way):  # a part that points back to its owner
            return None
        if hasattr(value, "state_dict"):
            return value.state_dict()
        if isinstance(value, torch.Tensor):
            return value.detach()
        if isinstance(value, torch.Generator):
            return value.get_state()
        if isinstance(value, np.random.Generator):
            return value.bit_generator.state
        if isinstance(value, np.random.RandomState):
            return value.get_state()
        if isinstance(value, random.Random):
            return value.getstate()
        if isinstance(value, _PLAIN):
            return value
        if isinstance(value, _CONSTANT):
            return None
        if _is_record(type(value)):
            self._under_way.append(value)
            fields = self.saved(_fields_of(value), name)
            self._under_way.pop()
            return {_CLASS: _name_of(type(value)), _FIELDS: fields}
        if isinstance(value, list | tuple | deque | set):
            return (tuple if isinstance(value, tuple) else list)(self.saved(item, name) for item in value)
        if isinstance(value, dict):
            return {key: self.saved(item, name or key) for key, item in value.items()}
        if not callable(value):
            warnings.warn(
                f"the agent's {name} has a {type(value).__name__}, which a checkpoint cannot hold. Give that class "
                "state_dict and load_state_dict. If a resume does not need it, keep it outside the agent.",
                Unsaved,
                stacklevel=1,
            )
        return None

    def restored(self, value: Any, state: Any) -> Any:
        """`value` as it was when saved. Whatever another object may hold on to is changed in place."""
        if state is None and not isinstance(value, _PLAIN):
            return value
        if hasattr(value, "load_state_dict"):
            value.load_state_dict(state)
        elif isinstance(value, torch.Generator | np.random.RandomState):
            value.set_state(state)
        elif isinstance(value, np.random.Generator):
            value.bit_generator.state = state
        elif isinstance(value, random.Random):
            value.setstate(state)
        elif isinstance(state, dict) and _CLASS in state:
            return self._record(value, state[_CLASS], state[_FIELDS])
        elif isinstance(value, torch.Tensor | np.ndarray):
            if type(state) not in (torch.Tensor, np.ndarray) or state.shape != value.shape:
                return state
            (value.detach() if isinstance(value, torch.Tensor) else value)[...] = state
        elif isinstance(state, dict):
            value = value if isinstance(value, dict) else {}
            value.update({key: self.restored(value.get(key), item) for key, item in state.items()})
        elif isinstance(state, list | tuple):
            return self._items(value if isinstance(value, list | tuple | deque | set) else type(state)(), state)
        elif isinstance(value, _PLAIN):
            return state
        return value

    def _items(self, value: Any, state: Any) -> Any:
        own = [] if isinstance(value, set) else list(value)
        items = [self.restored(own[index] if index < len(own) else None, item) for index, item in enumerate(state)]
        if isinstance(value, tuple):
            return getattr(value, "_make", tuple)(items)
        value.clear()
        value.update(items) if isinstance(value, set) else value.extend(items)
        return value

    def _record(self, value: Any, name: str, state: Mapping[str, Any]) -> Any:
        is_there = _name_of(type(value)) == name
        if not (kind := type(value) if is_there else self._classes.get(name)):
            raise ValueError(f"This run's agent had a {name}, and its code no longer has that class.")
        fields = self.restored(_fields_of(value) if is_there else {}, state)
        if issubclass(kind, tuple):
            value = tuple.__new__(kind, map(fields.pop, cast(Any, kind)._fields))
        elif not is_there:
            value = object.__new__(kind)
        getattr(value, "__dict__", {}).update(fields)
        return value

    @cached_property
    def _classes(self) -> dict[str, type]:
        kinds: list[type] = [object]
        for kind in kinds:
            below: list[type] = type.__subclasses__(kind)
            kinds += (each for each in below if each.__base__ is kind)
        return {_name_of(kind): kind for kind in kinds if _is_record(kind)}


def _is_record(kind: type) -> bool:
    """A named tuple, or a class of the user's whose objects have nothing but their attributes."""
    if issubclass(kind, tuple):
        return hasattr(kind, "_fields")
    package = (module := str(kind.__module__)).partition(".")[0]
    file = getattr(sys.modules.get(module), "__file__", None) or ""
    is_own = package not in sys.stdlib_module_names and package != "torcs_rl" and "-packages" not in file
    return is_own and kind.__new__ is object.__new__ and not hasattr(kind, "__slots__")


def _name_of(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"


def _fields_of(record: Any) -> dict[str, Any]:
    return getattr(record, "_asdict", dict)() | getattr(record, "__dict__", {})
