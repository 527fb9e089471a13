"""Applies the table as modules are imported, so that an old name costs nothing until it is used."""

import functools
import importlib
import sys
from collections.abc import Callable, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from torcs_rl._compat.table import MOVED

_PREFIX = "torcs_rl."


def resolve(place: str) -> Any:
    """The module or the object at a place of the table."""
    module, _, name = place.partition(":")
    found = importlib.import_module(_PREFIX + module)
    return functools.reduce(getattr, name.split("."), found) if name else found


def _entries_of(module: ModuleType) -> dict[str, str]:
    prefix = f"{module.__name__.removeprefix(_PREFIX)}:"
    return {old.removeprefix(prefix): new for old, new in MOVED.items() if old.startswith(prefix)}


def _add_old_names(module: ModuleType, successor: ModuleType | None = None) -> None:
    entries = _entries_of(module)
    names = {name: new for name, new in entries.items() if name.isidentifier()}

    def old_name(name: str) -> Any:
        if name in names:
            return resolve(names[name])
        if successor and name == "__all__":
            return [each for each in dict.fromkeys([*vars(successor), *names]) if not each.startswith("_")]
        if successor and not name.startswith("__"):
            return getattr(successor, name)
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    vars(module)["__getattr__"] = old_name
    for old in entries.keys() - names.keys():
        path, _, keyword = old.removesuffix("=)").partition("(")
        *owners, name = path.split(".")
        owner = functools.reduce(getattr, owners, module)
        if keyword:
            setattr(owner, name, _taking(getattr(owner, name), keyword, entries[old]))
        else:
            setattr(owner, name, _renamed(entries[old][1:]) if entries[old][0] == "." else _Member(entries[old]))


def _taking(function: Callable[..., Any], old: str, new: str) -> Callable[..., Any]:
    @functools.wraps(function)
    def with_old_keyword(*arguments: Any, **keywords: Any) -> Any:
        return function(*arguments, **{new if key == old else key: value for key, value in keywords.items()})

    return with_old_keyword


def _renamed(new: str) -> property:
    return property(lambda self: getattr(self, new), lambda self, value: setattr(self, new, value))


class _Member:
    """A class's old method or property, by the place of its code."""

    def __init__(self, new: str) -> None:
        self._new = new

    def __get__(self, instance: Any, owner: type) -> Any:
        return resolve(self._new).__get__(instance, owner)


class _LiveLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _add_old_names(module)


class _Importer(MetaPathFinder, Loader):
    """Stands in for each module that has gone, and adds the old names to each that has stayed."""

    _modules = frozenset(old.partition(":")[0] for old in MOVED)

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if not name.startswith(_PREFIX) or (short := name.removeprefix(_PREFIX)) not in self._modules:
            return None
        if short in MOVED:
            return ModuleSpec(name, self, is_package=any(each.startswith(f"{short}.") for each in self._modules))
        if (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _LiveLoader(name, spec.origin)
        return spec

    def exec_module(self, module: ModuleType) -> None:
        successor = MOVED[module.__name__.removeprefix(_PREFIX)]
        _add_old_names(module, resolve(successor) if successor else None)


def install() -> None:
    sys.meta_path.insert(0, _Importer())
