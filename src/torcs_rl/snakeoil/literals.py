"""Every number of a driver that might be worth a search: inline too, and in the files that it imports or reads."""

import ast
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import yaml

from torcs_rl.snakeoil.constants import Constant, OtherFile, constants_of, placer
from torcs_rl.snakeoil.habits import as_angles
from torcs_rl.snakeoil.script import Script, read_script
from torcs_rl.utils.marks import NO_TUNING_BELOW

_NUMBER = re.compile(r"-?\d+(\.\d*)?([eE][-+]?\d+)?")
_COUNTING_CALLS = {"range", "round", "len", "print", "enumerate", "exit", "recv", "recvfrom", "settimeout", "sleep"}
_LARGEST_DATA = 200_000  # bytes. A larger file is a log or a model


def numbers_of(script: Script, files: Iterable[Path]) -> dict[str, Constant]:
    """A number of another file has that file's stem in front of its name."""
    numbers = {each.name: each for each in _in_python(script)}
    for file in (each for each in files if each.is_file() and not each.samefile(script.file)):
        if file.suffix == ".py":
            module = replace(read_script(str(file)), function="")
            other, found = OtherFile(file, module.text, module.encoding), _in_python(module)
        elif file.suffix.lower() in (".json", ".yaml", ".yml") and file.stat().st_size < _LARGEST_DATA:
            other = OtherFile(file, file.read_bytes().decode("utf-8", "surrogateescape"), "utf-8")
            found = _in_data(other.text)
        else:
            continue
        for each in found:
            name = f"{file.stem}.{each.name}"
            numbers.setdefault(name, each._replace(name=name, file=other, is_read=True, scope=f"{file}:{each.scope}"))
    return numbers


def _in_python(script: Script) -> list[Constant]:
    """One with no name of its own is called after its function and its line: drive.line12, drive.line12_2."""
    named = {each.start: each for each in constants_of(script).values()}
    place, compared, counts = placer(script.text), _compared_with(script.tree), Counter[str]()
    found = [
        each._replace(context=" ".join([each.name, *(compared.get(part, "") for part in each.name.split("."))]))
        for each in named.values()
    ]
    for node, scope, context in _literals(script.tree, "", ""):
        if (start := place(node.lineno, node.col_offset)) not in named:
            counts[name := f"{scope}.line{node.lineno}".lstrip(".")] += 1
            name += f"_{counts[name]}" * (counts[name] > 1)
            end = place(node.end_lineno or 0, node.end_col_offset or 0)
            value, context = ast.literal_eval(node), f"{context} {compared.get(context, '')}"
            found.append(Constant(name, value, node.lineno, start, end, True, context, scope, is_inline=True))
    last_line = (
        script.text.partition(NO_TUNING_BELOW)[0].count("\n") + 1 if NO_TUNING_BELOW in script.text else math.inf
    )
    found = [each for each in found if each.line <= last_line]
    return [each._replace(scope=each.scope or each.name.rpartition(".")[0] or each.name) for each in found]


def _literals(node: ast.AST, scope: str, context: str) -> Iterator[tuple[ast.expr, str, str]]:
    """Each with the function that it stands in, and with what it is compared with or given to."""
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Constant(value=bool()) | ast.JoinedStr() | ast.MatchValue():
            return
        case ast.Constant(value=int() | float()) | ast.UnaryOp(ast.USub(), ast.Constant(int() | float())):
            yield node, scope, context
            return
        case ast.List(elts=items) | ast.Tuple(elts=items) if as_angles([_plain(each) for each in items]):
            return
        case ast.Subscript(value=value) | ast.BinOp(left=value, op=ast.Pow()):  # an index or an exponent is no setting
            children = [value]
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in _COUNTING_CALLS:
            return
        case ast.Call(func=ast.Attribute(attr="get"), args=[ast.Constant(value=str() as key), *_]):
            context = key
        case ast.Compare(ops=operators):
            if any(isinstance(each, ast.Eq | ast.NotEq | ast.In | ast.NotIn) for each in operators):
                return
            context = ast.unparse(node)
        case ast.Assign(targets=[target, *_]) | ast.AnnAssign(target=target) | ast.AugAssign(target=target):
            context = ast.unparse(target)
        case ast.BinOp(op=ast.Mult() | ast.Div()):  # a factor has another unit
            context = ""
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            scope, context = f"{scope}.{name}".lstrip("."), name
    for child in children:
        yield from _literals(child, scope, context)


def _plain(node: ast.expr) -> object:
    with suppress(ValueError):
        return ast.literal_eval(node)
    return None


def _compared_with(tree: ast.Module) -> dict[str, str]:
    """For each name, a comparison in which it stands by itself."""
    comparisons = [node for node in ast.walk(tree) if isinstance(node, ast.Compare)]
    sides = ((side, each) for each in comparisons for side in (each.left, *each.comparators))
    return {getattr(side, "id", None) or getattr(side, "attr", ""): ast.unparse(each) for side, each in sides} | {
        "": ""
    }


def _in_data(text: str) -> list[Constant]:
    """YAML's parser tells where each value stands, and it reads JSON too."""
    with suppress(yaml.YAMLError, RecursionError):
        return list(_scalars(yaml.compose(text.replace("\t", " "), yaml.SafeLoader), ()))
    return []


def _scalars(node: yaml.Node | None, path: tuple[str, ...]) -> Iterator[Constant]:
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield from _scalars(value, (*path, str(key.value)))
    elif isinstance(node, yaml.SequenceNode) and not as_angles([each.value for each in node.value]):
        for index, value in enumerate(node.value):
            yield from _scalars(value, (*path, str(index)))
    elif isinstance(node, yaml.ScalarNode) and not node.style and _NUMBER.fullmatch(node.value):
        number = int(node.value) if node.value.lstrip("-").isdigit() else float(node.value)
        end, context = node.end_mark.index, " ".join(each for each in path if not each.isdigit()).rpartition(" ")[2]
        yield Constant(".".join(path), number, node.end_mark.line + 1, end - len(node.value), end, True, context)
