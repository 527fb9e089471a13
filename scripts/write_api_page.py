"""Write docs/api.md from the docstrings of every name in an `__all__`. Run it after you change one."""

import ast
import importlib
import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from torcs_rl.driver.registry import Registry
from torcs_rl.envs.core import EnvCore

ROOT = Path(__file__).resolve().parents[1]
HEAD = """# API

This page lists the public names, by what you want to do. They keep working in later versions, like the commands, their
keys, and the Gymnasium env [`torcs_rl:Torcs-v0`](training.md#the-gymnasium-env). Any other name is internal, and can
change. `scripts/write_api_page.py` writes this page from the docstrings and from each module's `__all__`.
"""
# Each task has a sentence that leads to its page of the manual, and its modules.
TASKS = {
    "Train and evaluate from Python": (
        "[Tools for research](research.md#from-python) has examples.",
        "api",
    ),
    "Use the env": (
        "[Training and config](training.md#the-gymnasium-env) explains its keywords.",
        ". envs.single envs.vector envs.car_states",
    ),
    "Use another library": (
        "[Your own network, algorithm or policy](your-own.md) shows how such a policy gets to race.",
        "sb3 legacy",
    ),
    "Write a reward, a termination, a spawn or a curriculum": (
        "[Rewards and curricula](rewards.md) has examples.",
        "terms task.step task.spawns task.curricula",
    ),
    "Write a feature or an action mapping": (
        "[Your own network, algorithm or policy](your-own.md#inputs-and-outputs) has an example of each.",
        "driver.features driver.signals driver.briefing",
    ),
    "Change our SAC or PPO": (
        "Subclass one of them, and override a method.",
        "agents.sac agents.ppo agents.settings",
    ),
    "Write a network or an algorithm": (
        "[`td3.py`](../examples/td3.py) is a whole example.",
        "agents.learner agents.base agents.networks agents.optimiser agents.replay",
    ),
    "Read a run's files": (
        "[Training and config](training.md#a-runs-folder) lists those files.",
        "analysis.run_data checkpoints.storage",
    ),
}
OF_THE_CORE = ("drive", "observe", "summary")  # public methods of the vector env, which it inherits


def public_modules() -> list[str]:
    files = (file for file in (ROOT / "src").rglob("*.py") if re.search(rb"(?m)^__all__ =", file.read_bytes()))
    names = (".".join(file.relative_to(ROOT / "src").with_suffix("").parts).removesuffix(".__init__") for file in files)
    return sorted(names)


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
    inherited = {name: getattr(kind, name) for name in OF_THE_CORE if issubclass(kind, EnvCore)}
    for name, member in (vars(kind) | inherited).items():
        function = getattr(member, "fget", None) or getattr(member, "func", member)
        if inspect.isfunction(function) and not name.startswith("_") and function.__name__ == name:
            yield _call(name, member) if function is member else name, " ".join((function.__doc__ or "").split())


def _entry(name: str, value: Any) -> Iterator[str]:
    if isinstance(value, Registry):
        built_in = ", ".join(f"`{each}`" for each in sorted(value.functions) if not value.is_own(each))
        yield f"#### `@{name}`\n\nThis registers your own {value.kind} under its name. Ours are {built_in}."
    elif inspect.isfunction(value):
        yield f"#### `{_call(name, value)}`\n\n{inspect.getdoc(value)}"
    else:
        start = vars(value).get("__init__")
        is_written = (
            inspect.isfunction(start)
            and start.__module__ == value.__module__
            and "def __init__" in inspect.getsource(value)
        )
        yield f"#### `class {_call(name, start) if is_written else name}`\n\n{inspect.cleandoc(value.__doc__)}"
        members = dict(_members(value))
        bare = ", ".join(f"`{member}`" for member, said in members.items() if not said)
        yield "\n".join(f"- `{member}`: {said}" for member, said in members.items() if said)
        yield f"It {'also has' if any(members.values()) else 'has'} {bare}." * bool(bare)


def api_page() -> str:
    importlib.import_module("torcs_rl.runs.build_agent")  # it registers the built-in agents and networks
    by_task = {task: [f"torcs_rl.{name}".rstrip(".") for name in names.split()] for task, (_, names) in TASKS.items()}
    if left_out := set(public_modules()).difference(*by_task.values()):
        raise ValueError(f"Add {', '.join(sorted(left_out))} to TASKS.")
    contents = (f"- [{task}](#{re.sub(r'[^a-z -]', '', task.lower()).replace(' ', '-')})" for task in TASKS)
    parts = [HEAD.strip(), "\n".join(contents)]
    for task, names in by_task.items():
        parts += [f"## {task}", TASKS[task][0]]
        for module in map(importlib.import_module, names):
            parts += [f"### `{module.__name__}`", inspect.getdoc(module)]
            parts += [part for name in module.__all__ for part in _entry(name, getattr(module, name))]
    return "\n\n".join(filter(None, parts)) + "\n"


if __name__ == "__main__":
    (ROOT / "docs/api.md").write_text(api_page(), encoding="utf-8", newline="\n")
