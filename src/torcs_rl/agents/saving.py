"""An agent's attributes as a checkpoint's plain data, and back."""

import dataclasses
import warnings
from collections import deque
from typing import Any

import numpy as np
import torch

_PLAIN = (bool, int, float, str, type(None), np.generic, np.ndarray)


def saved(value: Any, name: str) -> Any:
    if hasattr(value, "state_dict"):
        return value.state_dict()
    if isinstance(value, torch.Tensor):
        return value.detach()
    if isinstance(value, torch.Generator):
        return value.get_state()
    if isinstance(value, np.random.Generator):
        return value.bit_generator.state
    if isinstance(value, list | tuple | deque):
        return [saved(item, name) for item in value]
    if isinstance(value, dict):
        return {key: saved(item, key if name == "" else name) for key, item in value.items()}
    if isinstance(value, _PLAIN):
        return value
    is_constant = callable(value) or (dataclasses.is_dataclass(value) and value.__dataclass_params__.frozen)  # type: ignore[union-attr]
    if not is_constant and not isinstance(value, torch.device | torch.dtype):
        warnings.warn(
            f"the agent's {name}, a {type(value).__name__}, cannot be saved, so a resume starts it afresh. "
            "Give its class state_dict and load_state_dict.",
            stacklevel=1,
        )
    return None


def restored(value: Any, state: Any) -> Any:
    """`value` as it was when saved. Whatever another object may hold on to is changed in place."""
    if hasattr(value, "load_state_dict"):
        value.load_state_dict(state)
    elif isinstance(value, torch.Generator):
        value.set_state(state)
    elif isinstance(value, np.random.Generator):
        value.bit_generator.state = state
    elif isinstance(value, torch.Tensor | np.ndarray):
        if type(state) not in (torch.Tensor, np.ndarray) or state.shape != value.shape:
            return state
        (value.detach() if isinstance(value, torch.Tensor) else value)[...] = state
    elif isinstance(value, dict) and isinstance(state, dict):
        value.update({key: restored(value.get(key), item) for key, item in state.items()})
    elif isinstance(value, list | tuple | deque) and isinstance(state, list):
        items = [restored(value[index] if index < len(value) else None, item) for index, item in enumerate(state)]
        if isinstance(value, tuple):
            return getattr(value, "_make", tuple)(items)
        value.clear()
        value.extend(items)
    elif isinstance(value, _PLAIN):
        return state
    return value
