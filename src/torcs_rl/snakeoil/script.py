"""A user's file, the function in it that drives, and fresh copies of both."""

import ast
import io
import sys
import tokenize
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, partial
from importlib.machinery import PathFinder
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from torcs_rl.snakeoil.import_guard import ReachesForTorcs, keeping_off_torcs
from torcs_rl.snakeoil.watchdog import NoAnswer, watched_call

USUAL_FUNCTIONS = ("drive_modular", "drive", "drive_example")  # the last is often left in a file unused
_IMPORT_PATIENCE_S = 60.0  # it may load torch and a model
_MODULE = "torcs_rl_script"  # anything but __main__


class ScriptError(ValueError):
    """In the user's code."""


@dataclass(frozen=True)
class Script:
    file: Path
    text: str  # with its own line ends
    encoding: str
    function: str

    def __getstate__(self) -> dict[str, Any]:
        return {name: vars(self)[name] for name in self.__dataclass_fields__}

    @cached_property
    def tree(self) -> ast.Module:
        with _compiling(self.file):
            return ast.parse(self.text, str(self.file))

    @cached_property
    def _code(self) -> CodeType:
        with _compiling(self.file):
            return compile(self.text, str(self.file), "exec", dont_inherit=True)

    def load(self) -> dict[str, Any]:
        """Import it anew, and the files beside it that it imports, so that no two copies share any state."""
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        module.__file__, code = str(self.file), self._code
        try:
            with _as_its_own_program(self.file):
                watched_call(partial(exec, code), vars(module), _IMPORT_PATIENCE_S)
        except (Exception, SystemExit, NoAnswer) as error:
            raise self.blame(error, "on import") from error
        return vars(module)

    def load_guarded(self) -> dict[str, Any]:
        """For the first import."""
        try:
            with keeping_off_torcs(self.file.parent):
                return self.load()
        except ReachesForTorcs as error:
            line = next(each.lineno for each in traceback.extract_tb(error.__traceback__) if self._owns(each.filename))
            raise ScriptError(
                f"{self.file}, line {line}, {error} on import, which can start or kill TORCS. "
                'Indent that line and the driving loop under: if __name__ == "__main__":'
            ) from None

    def drive_function(self, names: dict[str, Any]) -> Callable[..., Any]:
        if not callable(names.get(self.function)):
            raise ScriptError(_no_function(self.file, self.tree, f"function {self.function}"))
        return names[self.function]

    def blame(self, error: BaseException, when: str) -> ScriptError:
        """Names the innermost line of the user's own."""
        frames = [each for each in traceback.extract_tb(error.__traceback__) if self._owns(each.filename)]
        place = f"{frames[-1].filename}, line {frames[-1].lineno}," if frames else str(self.file)
        code = f"\n    {frames[-1].line}" if frames and frames[-1].line else ""
        return ScriptError(f"{place} failed {when}. {type(error).__name__}: {error}{code}")

    def as_copy_in(self, folder: Path) -> "Script":
        """For another folder. If it imports files beside it, one more line tells it where those are."""
        imports = [each for each in ast.walk(self.tree) if isinstance(each, ast.Import | ast.ImportFrom)]
        names = {
            (getattr(each, "module", None) or name.name).partition(".")[0] for each in imports for name in each.names
        }
        home = self.file.parent
        if folder.resolve() == home.resolve() or not any(PathFinder.find_spec(name, [str(home)]) for name in names):
            return self
        first = next(
            each
            for each in self.tree.body[ast.get_docstring(self.tree) is not None :]
            if getattr(each, "module", None) != "__future__"
        )
        line = min(each.lineno for each in (first, *getattr(first, "decorator_list", ()))) - 1
        lines = io.StringIO(self.text, newline="").readlines()
        end = "\r\n" if "\r\n" in self.text else "\n"
        lines.insert(line, f"import sys; sys.path.insert(0, {str(home)!a})  # for the files beside the original{end}")
        return replace(self, text="".join(lines))

    def _owns(self, filename: str) -> bool:
        path = Path(filename)
        is_library = "site-packages" in path.parts or path.is_relative_to(Path(__file__).parents[1])
        return path == self.file or (path.is_relative_to(self.file.parent) and not is_library)


def split_name(name: str) -> tuple[str, str]:
    """FILE.py:FUNCTION, or FILE.py. A colon may also follow a drive's letter."""
    file, _, function = name.rpartition(":")
    return (file, function) if function.isidentifier() and len(file) > 1 else (name, "")


def is_script(name: str) -> bool:
    return split_name(name)[0].lower().endswith(".py")


def require_script(name: str) -> None:
    if not is_script(name):
        raise ValueError(f"driver= takes FILE.py or FILE.py:FUNCTION, not {name}. A trained policy is checkpoint=.")


def read_script(name: str) -> Script:
    require_script(name)
    given, function = split_name(name)
    file = Path(given).expanduser().absolute()
    if not file.is_file():
        raise FileNotFoundError(f"There is no script {file}.")
    source = file.read_bytes()
    with _compiling(file):
        encoding = tokenize.detect_encoding(io.BytesIO(source).readline)[0]
        tree = ast.parse(text := source.decode(encoding), str(file))
    return Script(file, text, encoding, function or _choose_function(file, tree))


def _choose_function(file: Path, tree: ast.Module) -> str:
    """The one that its own loop calls, or else one of a usual name."""
    defined = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.alias)}
    defined |= {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    in_loops = list(dict.fromkeys(_called_before_answers(tree)))
    usual = [name for name in USUAL_FUNCTIONS if name in (in_loops or defined)]
    if usual or len(in_loops) == 1:
        return (usual or in_loops)[0]
    raise ScriptError(_no_function(file, tree, "function that we can tell drives, such as drive_modular or drive"))


def _called_before_answers(tree: ast.Module) -> Iterator[str]:
    """In each loop with `C.respond_to_server()`, the functions that are handed `C` before that."""
    for loop in (node for node in ast.walk(tree) if isinstance(node, ast.For | ast.While)):
        calls = [node for node in ast.walk(loop) if isinstance(node, ast.Call)]
        for answer in (call for call in calls if getattr(call.func, "attr", "") == "respond_to_server"):
            client = ast.unparse(answer.func).rpartition(".")[0]
            for call in calls:
                takes_client = [ast.unparse(each) for each in call.args[:1]] == [client]
                if takes_client and call.lineno < answer.lineno and isinstance(call.func, ast.Name):
                    yield call.func.id


def _no_function(file: Path, tree: ast.Module, wanted: str) -> str:
    names = ", ".join(node.name for node in tree.body if isinstance(node, ast.FunctionDef)) or "none"
    return f"{file} has no {wanted}. Name one as {file.name}:FUNCTION. It has: {names}."


@contextmanager
def _compiling(file: Path) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # snakeoil has invalid escapes in its drawings
            yield
    except SyntaxError as error:
        raise ScriptError(f"{file}, line {error.lineno or 1}, is not Python: {error.msg}.") from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise ScriptError(f"{file}, line {line}, is not UTF-8, which Python needs. Save it as UTF-8.") from None


@contextmanager
def _as_its_own_program(file: Path) -> Iterator[None]:
    folder, arguments, known = str(file.parent), sys.argv, set(sys.modules)
    if folder not in sys.path:
        sys.path.append(folder)  # for an import inside a function
    sys.path.insert(0, folder)
    sys.argv = [str(file)]
    try:
        yield
    finally:
        sys.argv = arguments
        sys.path.remove(folder)
        beside = [name for name in sys.modules.keys() - known if _lies_in(file.parent, name)]
        for name in beside:
            del sys.modules[name]


def _lies_in(folder: Path, module: str) -> bool:
    names = getattr(sys.modules[module], "__dict__", {})
    places = [names["__file__"]] if names.get("__file__") else names.get("__path__", ())
    return any(str(place).startswith(str(folder / module.partition(".")[0])) for place in places)
