"""Write docs/api.md from the docstrings of every name in an `__all__`. Run it after you change one."""

import ast
import importlib
import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from torcs_rl.driver.registry import Registry

ROOT = Path(__file__).resolve().parents[1]
HEAD = """# API

This page lists the public names. They keep working in later versions, like the commands, their keys, and the Gymnasium
env [`torcs_rl:Torcs-v0`](training.md#the-gymnasium-env). Any other name is internal, and can change.

`scripts/write_api_page.py` writes this page from the docstrings and from each module's `__all__`.
"""


def public_modules() -> list[str]:
    files = (file for file in (ROOT / "src").rglob("*.py") if re.search(rb"(?m)^__all__ =", file.read_bytes()))
    names = (".".join(file.relative_to(ROOT / "src").with_suffix("").parts).removesuffix(".__init__") for file in files)
    return sorted(names, key=lambda name: (name.count("."), name))


def _call(name: str, function: Any) -> str:
    """As it is called, without the types."""
    arguments = ast.parse(inspect.cleandoc("\n" + inspect.getsource(function))).body[0].args
    for argument in ast.walk(arguments):
        argument.annotation = None
    return f"{name}({re.sub(r'^(self|cls)(, )?', '', ast.unparse(arguments))})"


def _members(kind: type) -> Iterator[tuple[str, str]]:
    """Each field, property and method, and what its comment or docstring says."""
    for base in kind.__bases__:
        if base.__name__ == "_Step":  # it has the fields of a Transition
            yield from _members(base)
    source = inspect.getsource(kind)
    for above, name, beside in re.findall(r"(?m)^(?:    #: (.*)\n)?    ([a-zA-Z]\w*): .*?(?:  # (.*))?$", source):
        yield name, above or ("" if beside.startswith("noqa") else beside)
    for name, member in vars(kind).items():
        function = getattr(member, "fget", None) or getattr(member, "func", member)
        if inspect.isfunction(function) and not name.startswith("_") and function.__name__ == name:
            yield _call(name, member) if function is member else name, " ".join((function.__doc__ or "").split())


def _entry(name: str, value: Any) -> Iterator[str]:
    if isinstance(value, Registry):
        built_in = ", ".join(f"`{each}`" for each in sorted(value.functions) if not value.is_own(each))
        yield f"### `@{name}`\n\nRegisters your own {value.kind} under its name. Built in: {built_in}."
    elif inspect.isfunction(value):
        yield f"### `{_call(name, value)}`\n\n{inspect.getdoc(value)}"
    else:
        start = vars(value).get("__init__")
        is_written = (
            inspect.isfunction(start)
            and start.__module__ == value.__module__
            and "def __init__" in inspect.getsource(value)
        )
        yield f"### `class {_call(name, start) if is_written else name}`\n\n{inspect.cleandoc(value.__doc__)}"
        members = dict(_members(value))
        bare = ", ".join(f"`{member}`" for member, said in members.items() if not said)
        yield "\n".join(
            [f"- {bare}"] * bool(bare) + [f"- `{member}`: {said}" for member, said in members.items() if said]
        )


def api_page() -> str:
    importlib.import_module("torcs_rl.runs.build_agent")  # it registers the built-in agents and networks
    parts = [HEAD.strip()]
    for module in map(importlib.import_module, public_modules()):
        parts += [f"## `{module.__name__}`", inspect.getdoc(module)]
        parts += [part for name in module.__all__ for part in _entry(name, getattr(module, name))]
    return "\n\n".join(filter(None, parts)) + "\n"


if __name__ == "__main__":
    (ROOT / "docs/api.md").write_text(api_page(), encoding="utf-8", newline="\n")
