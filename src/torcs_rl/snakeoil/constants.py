"""The numbers that are written in a script, and copies of it that differ only in those."""

import ast
import dataclasses
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import accumulate, chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from torcs_rl.snakeoil.habits import as_angles
from torcs_rl.snakeoil.script import Script

Value = bool | int | float


class OtherFile(NamedTuple):
    """One that a script imports or reads."""

    path: Path
    text: str
    encoding: str


class Constant(NamedTuple):
    """`name` is dotted for a part: GEAR_SPEEDS.2, PARAMS.gain, Config.gain, or drive.limit inside a function."""

    name: str
    value: Value
    line: int
    start: int  # in characters of its file's text
    end: int
    is_read: bool  # by the driving function, or by what that uses
    context: str = ""  # the words around it, which tell its role
    scope: str = ""  # the function, class or list that it stands in
    is_inline: bool = False
    file: OtherFile | None = None  # unless it is in the script itself


def constants_of(script: Script) -> dict[str, Constant]:
    """Left out are any name that the script changes later, and its ray angles, which all candidates share."""
    tree, place = script.tree, placer(script.text)
    read = _names_read_by(script.function, tree)
    found = {}
    for name, node in _bindings(tree, runs_main=not script.function):
        parts = list(_literals(name, node))
        for part, literal in () if as_angles([ast.literal_eval(each) for _, each in parts]) else parts:
            start = place(literal.lineno, literal.col_offset)
            end = place(literal.end_lineno or 0, literal.end_col_offset or 0)
            is_read = not script.function or part.partition(".")[0] in read
            found[part] = Constant(part, ast.literal_eval(literal), literal.lineno, start, end, is_read)
    return found


def placer(text: str) -> Callable[[int, int], int]:
    """From the parser's line and column, which counts bytes of UTF-8, to a place in the text."""
    lines = re.split(r"(?<=\n)|(?<=\r)(?!\n)", text)
    starts = [0, *accumulate(map(len, lines))]
    return lambda line, column: starts[line - 1] + len(lines[line - 1].encode()[:column].decode())


def with_values(script: Script, values: Mapping[Constant, Value]) -> Script:
    texts: dict[OtherFile | None, str] = {None: script.text}
    for constant in sorted(values, key=lambda each: -each.start):
        if values[constant] != constant.value:
            text = texts.get(constant.file) or (constant.file.text if constant.file else "")
            texts[constant.file] = f"{text[: constant.start]}{_written(values[constant])}{text[constant.end :]}"
    edits = tuple((file.path, text.encode(file.encoding, "surrogateescape")) for file, text in texts.items() if file)
    return dataclasses.replace(script, text=texts[None], edits=edits)


def _written(value: Value) -> str:
    """With no exponent, which YAML would read as text."""
    return np.format_float_positional(value, trim="0") if isinstance(value, float) else repr(value)


def _bindings(tree: ast.Module, runs_main: bool) -> Iterator[tuple[str, ast.expr]]:
    changed = {name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names}
    changed &= {name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) for name in _stored(node.body)}
    last: dict[str, ast.expr] = {}
    in_order = (getattr(each, "body", []) if runs_main and _is_main_block(each) else [each] for each in tree.body)
    for statement in chain.from_iterable(in_order):
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            stores = Counter(_stored(statement.body))
            own = (pair for each in statement.body for pair in _assigned(each))
            yield from ((f"{statement.name}.{name}", node) for name, node in own if stores[name] == 1)
        elif not _is_main_block(statement):
            for name in _stored([statement]):
                last.pop(name, None)
            last.update(_assigned(statement))
    yield from ((name, node) for name, node in last.items() if name not in changed)


def _is_main_block(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__main__" in ast.unparse(statement.test)


def _stored(statements: Iterable[ast.stmt]) -> list[str]:
    nodes = (node for statement in statements for node in ast.walk(statement))
    return [node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


def _assigned(statement: ast.stmt) -> Iterator[tuple[str, ast.expr]]:
    match statement:
        case ast.Assign(targets=[ast.Name(id=name)], value=value):
            yield name, value
        case ast.AnnAssign(target=ast.Name(id=name), value=value) if value:
            yield name, value
        case ast.Assign(targets=[ast.Tuple(elts=names)], value=ast.Tuple(elts=values)) if len(names) == len(values):
            yield from (
                (each.id, value) for each, value in zip(names, values, strict=True) if isinstance(each, ast.Name)
            )


def _literals(name: str, node: ast.expr) -> Iterator[tuple[str, ast.expr]]:
    match node:
        case ast.Constant(value=int() | float()) | ast.UnaryOp(ast.USub() | ast.UAdd(), ast.Constant(int() | float())):
            yield name, node
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Call(args=[ast.List(elts=items)]):
            for index, item in enumerate(items):
                yield from _literals(f"{name}.{index}", item)
        case ast.Dict(keys=keys, values=items):
            for key, item in zip(keys, items, strict=True):
                yield from _literals(f"{name}.{key.value!s}", item) if isinstance(key, ast.Constant) else ()
        case ast.Call(keywords=keywords):
            for keyword in keywords:
                yield from _literals(f"{name}.{keyword.arg}", keyword.value)


def _names_read_by(function: str, tree: ast.Module) -> set[str]:
    uses: dict[str, set[str]] = {}
    for statement in (each for each in tree.body if not _is_main_block(each)):
        mentioned = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
        is_definition = isinstance(statement, ast.FunctionDef | ast.ClassDef)
        for name in [getattr(statement, "name", "")] if is_definition else _stored([statement]):
            uses.setdefault(name, set()).update(mentioned)
    read, fresh = set(), {function}
    while fresh:
        read |= fresh
        fresh = {used for name in fresh for used in uses.get(name, ())} - read
    return read
