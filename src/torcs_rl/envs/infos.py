"""The `info` of a vector env."""

import sys
from functools import cache
from typing import Any

import numpy as np


class Texts(np.ndarray):
    """An array of texts, which Gymnasium's converters to torch and JAX are told to leave as it is."""

    def __eq__(self, other: object) -> Any:
        return np.asarray(self) == other

    @classmethod
    def exempt(cls) -> None:
        if converters := sys.modules.get("gymnasium.wrappers.array_conversion"):  # only once such a wrapper is in use
            converters.array_conversion.register(cls, lambda texts, *_where, **_more: texts)


def masked(info: dict[str, Any], mask: np.ndarray) -> dict[str, Any]:
    """Gymnasium's layout: beside each key, `_key` says which envs have a value."""
    values = {key: masked(value, mask) if isinstance(value, dict) else value for key, value in info.items()}
    return values | dict.fromkeys(_mask_keys(*info), mask)


@cache
def _mask_keys(*keys: str) -> list[str]:
    return [f"_{key}" for key in keys]


def row_of(summary: dict[str, Any], car: int) -> dict[str, Any]:
    """One car's part of `final_info`, as Python's own numbers and strings, with None for NaN. A row stays an array."""
    values = {
        key: row_of(column, car) if isinstance(column, dict) else column[car] if column.ndim > 1 else column.item(car)
        for key, column in summary.items()
        if not (key.startswith("_") and key[1:] in summary)
    }
    return {key: None if isinstance(value, float) and value != value else value for key, value in values.items()}
