"""The part of a user's files that their features and action mapping need, as source for an exported driver.

The rest of a terms file may import torch, which the racing machine need not have.
"""

import ast
import inspect
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def own_sources(functions: Iterable[Callable[..., Any]]) -> dict[str, str]:
    """By the module's name. Files that they import from their own folder come along."""
    wanted: dict[Path, set[str] | None] = {}  # None is all of a file
    queue: list[tuple[Path, set[str] | None]] = [(_file_of(each), {each.__name__}) for each in functions]
    kept: dict[Path, list[ast.stmt]] = {}
    while queue:
        file, names = queue.pop()
        earlier = wanted.get(file, set())
        if earlier is None or (names is not None and names <= earlier):
            continue
        wanted[file] = None if names is None else earlier | names
        kept[file] = _needed(ast.parse(file.read_bytes()).body, wanted[file])
        for module, imported in _imports(kept[file]):
            if (beside := file.with_name(f"{module}.py")).is_file():
                queue.append((beside, imported))
    return {file.stem: "\n\n".join(map(ast.unparse, statements)) + "\n" for file, statements in kept.items()}


def imported_packages(sources: dict[str, str]) -> set[str]:
    modules = {module for source in sources.values() for module, _ in _imports(ast.parse(source).body)}
    return {module.partition(".")[0] for module in modules} - sources.keys()


def _file_of(function: Callable[..., Any]) -> Path:
    code = getattr(inspect.unwrap(function), "__code__", None)
    if code is None or not Path(code.co_filename).is_file():
        raise ValueError(f'export cannot find the source of "{function.__name__}". Make it a function in a terms file.')
    return Path(code.co_filename)


def _needed(body: list[ast.stmt], names: set[str] | None) -> list[ast.stmt]:
    """The statements that define these names, that may change what they hold, and so on for all that those use."""
    body = [part for statement in body if not _is_main_block(statement) for part in _one_name_each(statement)]
    if names is None or not names <= {name for statement in body for name in _bound_by(statement)}:
        return body
    libraries = {name for each in body if isinstance(each, ast.Import | ast.ImportFrom) for name in _bound_by(each)}
    needed, kept = names | {"*"}, set()
    while more := [each for each in body if each not in kept and _concerns(each, needed, libraries)]:
        kept.update(more)
        needed |= {name for statement in more for name in _names_in(statement)}
    return [statement for statement in body if statement in kept]


def _concerns(statement: ast.stmt, needed: set[str], libraries: set[str]) -> bool:
    if _bound_by(statement) & needed or getattr(statement, "module", "") == "__future__":
        return True
    targets = getattr(statement, "targets", None) or [getattr(statement, "target", None)]
    only_binds = isinstance(statement, ast.Assign | ast.AnnAssign) and all(
        isinstance(each, ast.Name) for each in targets
    )
    return not (only_binds or isinstance(statement, _DEFINITIONS)) and bool(_names_in(statement) & needed - libraries)


def _bound_by(node: ast.AST) -> set[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    if isinstance(node, ast.alias):
        return {(node.asname or node.name).partition(".")[0]}
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Store) else set()
    return {name for child in ast.iter_child_nodes(node) for name in _bound_by(child)}


def _names_in(statement: ast.stmt) -> set[str]:
    """But for a function's arguments and its other local names."""
    nodes = list(ast.walk(statement))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    if isinstance(statement, ast.FunctionDef):
        names -= {name for each in statement.body for name in _bound_by(each)}
        names -= {node.arg for node in nodes if isinstance(node, ast.arg)}
        outside = [*statement.decorator_list, statement.args]
        names |= {node.id for part in outside for node in ast.walk(part) if isinstance(node, ast.Name)}
        names |= {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return names


def _one_name_each(statement: ast.stmt) -> list[ast.stmt]:
    if isinstance(statement, ast.Import):
        return [ast.Import([name]) for name in statement.names]
    if isinstance(statement, ast.ImportFrom):
        return [ast.ImportFrom(statement.module, [name], statement.level) for name in statement.names]
    return [statement]


def _is_main_block(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and ast.unparse(statement.test) == "__name__ == '__main__'"


def _imports(statements: list[ast.stmt]) -> Iterator[tuple[str, set[str] | None]]:
    for node in (node for statement in statements for node in ast.walk(statement)):
        if isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module or "", None if node.names[0].name == "*" else {alias.name for alias in node.names}
