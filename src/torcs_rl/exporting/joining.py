"""Joins modules of `driver` into one text."""

import ast
import re
from collections.abc import Iterable
from pathlib import Path

from torcs_rl import driver


def joined_modules(names: Iterable[str], more_imports: Iterable[str] = (), left_out: Iterable[str] = ()) -> str:
    """Those modules and all that they import of `driver`, after the other imports of them all."""
    imports, bodies = set(more_imports), dict.fromkeys(left_out, "")
    for name in names:
        _add_module(name, imports, bodies)
    ordered = sorted(imports, key=lambda line: (line.startswith("from"), line))
    return "\n".join([*ordered, ""]) + "".join(bodies.values())


def _add_module(name: str, imports: set[str], bodies: dict[str, str]) -> None:
    """After those that it imports."""
    source = Path(driver.__file__).with_name(f"{name}.py").read_text(encoding="utf-8")
    tree = ast.parse(source)
    head = [node for node in tree.body if re.match(r"import |from |__all__ =", ast.unparse(node))]
    for line in map(ast.unparse, head):
        if (own := re.match(r"from torcs_rl\.driver\.(\w+)", line)) and own[1] not in bodies:
            _add_module(own[1], imports, bodies)
        elif not own and "import" in line:
            imports.add(line)
    body = "\n".join(source.splitlines()[head[-1].end_lineno :]).strip()
    bodies[name] = f"\n\n# ---- {ast.get_docstring(tree)}\n\n{body}\n"
