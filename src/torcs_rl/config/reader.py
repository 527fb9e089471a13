"""Reads plain data into frozen dataclasses, by their annotations.

In `Annotated`, a pair is the range of a number, a text is the key's help, a `Chosen` picks a section's class,
and a `Mark` puts the key on a list.
"""

import dataclasses
import math
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, NoReturn, Union, get_args, get_origin, get_type_hints

import numpy as np

from torcs_rl.utils.marks import Mark

_hints_of = cache(get_type_hints)


class FrozenDict(dict):
    def _refuse(self, *_arguments: Any, **_keywords: Any) -> NoReturn:
        raise TypeError("A config is read-only.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse  # type: ignore[assignment]

    def __reduce__(self) -> tuple[type, tuple[dict]]:
        return FrozenDict, (dict(self),)


@dataclasses.dataclass(frozen=True)
class Chosen:
    """The section's `name` decides its class."""

    class_of: Callable[[str], type]


class Rule(NamedTuple):
    wanted: str
    holds: Callable[[Any], bool]
    whole: bool = False


def read(kind: Any, value: Any, key: str = "", unknown: list[str] | None = None) -> Any:
    """`value` as a `kind`. Keys that no field takes are left out, and listed in `unknown`."""
    rule = rule_of(kind)
    if not rule.holds(value):
        raise ValueError(f"{key} must be {rule.wanted}, not {value!r}.")
    kind, notes = unwrapped(kind)
    if _is_union(kind):
        return read(next(each for each in get_args(kind) if rule_of(each).holds(value)), value, key, unknown)
    if chosen := next((note for note in notes if isinstance(note, Chosen)), None):
        kind = chosen.class_of(read(str, value.get("name"), f"{key}.name"))
    if dataclasses.is_dataclass(kind):
        return _read_section(kind, value, f"{key}." if key else "", [] if unknown is None else unknown)
    if _is_list(kind):
        items = [read(_item_of(kind), item, key) for item in value]
        return items if (get_origin(kind) or kind) is list else tuple(items)
    return int(value) if rule.whole else _frozen(value)


def plain(value: Any) -> Any:
    """Undoes `read`: dictionaries, lists and Python's own numbers, for YAML and checkpoints."""
    if dataclasses.is_dataclass(value):
        return {name: plain(getattr(value, name)) for name in keys_of(type(value))}
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def keys_of(section: Any) -> dict[str, Any]:
    """The annotation of each key. A field that the program fills in says "no key" in its metadata."""
    hints = _hints_of(section, include_extras=True)
    return {field.name: hints[field.name] for field in dataclasses.fields(section) if "no key" not in field.metadata}


def keys_with(mark: Mark, *sections: type, prefix: str = "") -> list[str]:
    return [prefix + key for each in sections for key, kind in keys_of(each).items() if mark in unwrapped(kind)[1]]


def keys_of_type(wanted: Any, section: type) -> set[str]:
    return {key for key, kind in keys_of(section).items() if unwrapped(kind)[0] == wanted}


def walk(config: Any, prefix: str = "") -> Iterator[tuple[str, Any, Any]]:
    """The dotted name, the annotation and the value of every key, each section before its own."""
    for name, kind in keys_of(type(config)).items():
        yield prefix + name, kind, (value := getattr(config, name))
        if dataclasses.is_dataclass(value):
            yield from walk(value, f"{prefix}{name}.")


def help_of(kind: Any) -> str:
    return next((note for note in reversed(unwrapped(kind)[1]) if isinstance(note, str)), "")


def unwrapped(kind: Any) -> tuple[Any, tuple[Any, ...]]:
    return (get_args(kind)[0], get_args(kind)[1:]) if get_origin(kind) is Annotated else (kind, ())


def rule_of(kind: Any) -> Rule:
    kind, notes = unwrapped(kind)
    if _is_union(kind):
        rules = [rule_of(each) for each in get_args(kind)]
        return Rule(", or ".join(each.wanted for each in rules), lambda value: any(r.holds(value) for r in rules))
    if get_origin(kind) is Literal:
        *others, last = choices = get_args(kind)
        return Rule(" or ".join(filter(None, [", ".join(map(str, others)), str(last)])), lambda value: value in choices)
    if kind in (int, float):
        return _number(kind is int, *next((note for note in notes if isinstance(note, tuple)), (-math.inf, math.inf)))
    if _is_list(kind):
        item = rule_of(_item_of(kind))

        def holds(values: Any) -> bool:
            fits = isinstance(values, list | tuple) and bool(values) and all(map(item.holds, values))
            return fits and not (item.whole and any(isinstance(each, float) for each in values))

        return Rule(f"a list like [1,2], each {item.wanted}", holds)
    if (
        dataclasses.is_dataclass(kind)
        or (get_origin(kind) or kind) in (Mapping, dict)
        or any(isinstance(note, Chosen) for note in notes)
    ):
        return Rule("a section of named entries", lambda value: isinstance(value, Mapping))
    wanted = {bool: "true or false", str: "a text", NoneType: "null"}.get(kind)
    return Rule(wanted, lambda value: isinstance(value, kind)) if wanted else Rule("anything", lambda _value: True)


def _number(whole: bool, low: float, high: float) -> Rule:
    if low == sys.float_info.min:
        bounds = " above 0"
    else:
        bounds = "" if low == -math.inf else f" from {low} up" if high == math.inf else f" from {low} to {high}"

    def holds(value: Any) -> bool:
        is_number = isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 2**63
        return is_number and low <= value <= high and (not whole or value == int(value))

    return Rule(("a whole number" if whole else "a number") + bounds, holds, whole)


def _read_section(kind: Any, given: Mapping[str, Any], prefix: str, unknown: list[str]) -> Any:
    keys = keys_of(kind)
    unknown += [f"{prefix}{name}" for name in given if name not in keys]
    for field in dataclasses.fields(kind):
        if field.name not in given and field.default is field.default_factory is dataclasses.MISSING:
            raise ValueError(f"{prefix}{field.name} must be {rule_of(keys[field.name]).wanted}, and is missing.")
    return kind(**{name: read(keys[name], given[name], prefix + name, unknown) for name in keys if name in given})


def _frozen(value: Any) -> Any:
    """Lists stay lists, since they are the arguments of the user's own functions."""
    return FrozenDict({key: _frozen(item) for key, item in value.items()}) if isinstance(value, Mapping) else value


def _is_union(kind: Any) -> bool:
    return get_origin(kind) in (Union, UnionType)


def _is_list(kind: Any) -> bool:
    return (get_origin(kind) or kind) in (Sequence, list, tuple)


def _item_of(kind: Any) -> Any:
    items = set(get_args(kind)) - {...}
    return items.pop() if len(items) == 1 else Any
