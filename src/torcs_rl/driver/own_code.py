"""Runs the user's own features and action mapping in an exported file, apart from that file's names."""

import builtins
import sys
from collections.abc import Mapping
from types import ModuleType
from typing import Any


class _Package:
    """Stands for torcs_rl and each of its modules."""

    def __init__(self, names: Mapping[str, Any]) -> None:
        self._names = names

    def __getattr__(self, name: str) -> Any:
        return self._names.get(name, self)


def run_own_code(sources: Mapping[str, str], names: Mapping[str, Any]) -> None:
    """`sources` are modules by name, which may import each other. They find torcs_rl's `names` under any of its."""
    modules: dict[str, ModuleType] = {}

    def find(name: str, *arguments: Any) -> Any:
        if name.partition(".")[0] == "torcs_rl":
            return _Package(names)
        if name in sources and name not in modules:
            module = modules[name] = sys.modules[f"own_{name}"] = ModuleType(f"own_{name}")
            vars(module)["__builtins__"] = vars(builtins) | {"__import__": find}
            exec(compile(sources[name], f"{name}.py", "exec"), vars(module))
        return modules[name] if name in modules else builtins.__import__(name, *arguments)

    for name in sources:
        find(name)
