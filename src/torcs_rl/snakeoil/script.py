"""A user's file, any function in it that drives, and fresh copies of both."""

import ast
import io
import linecache
import re
import sys
import tempfile
import tokenize
import traceback
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from torcs_rl.snakeoil.hosted.own_files import REPLACED, OwnFiles
from torcs_rl.snakeoil.hosted.trial import as_the_code_sees, as_the_user_sees
from torcs_rl.snakeoil.import_guard import ReachesForTorcs, keeping_off_torcs
from torcs_rl.snakeoil.watchdog import NoAnswer, watched_call
from torcs_rl.utils.extras import pip_command, pip_name

USUAL_FUNCTIONS = ("drive_modular", "drive", "drive_example")  # the last is often left in a file unused
IMPORT_PATIENCE_S = 60.0  # it may load torch and a model
LIBRARY = Path(__file__).parents[1]
# Among the names that `load` returns. A tuned copy brings file functions of its own, which lead to its own files.
FILES_READ, FILE_FUNCTIONS = "__files_read__", "__file_functions__"
MISSING_PACKAGE = "install it with"
_NO_DRIVER = "asks no server for a car, and has no function drive_modular, drive or drive_example"
_MODULE = "torcs_rl_script"  # anything but __main__


class ScriptError(ValueError):
    """In the user's code."""


@dataclass(frozen=True)
class Script:
    file: Path
    text: str  # with its own line ends
    encoding: str
    function: str  # empty where the whole program drives
    arguments: tuple[str, ...] = ()  # of a program
    edits: tuple[tuple[Path, bytes], ...] = ()  # other contents for files that it imports or reads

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
        module.__file__, code = as_the_code_sees(str(self.file)), self._code
        try:
            with _as_its_own_program(Path(module.__file__)), self._with_its_files() as files:
                ours = _file_functions()
                watched_call(partial(exec, code), vars(module), IMPORT_PATIENCE_S)
                its_own = _file_functions() if _file_functions() != ours else []
        except (Exception, SystemExit, NoAnswer) as error:
            raise self.blame(error, "on import") from error
        return vars(module) | {FILES_READ: tuple(map(Path, files.read)), FILE_FUNCTIONS: its_own}

    @contextmanager
    def _with_its_files(self) -> Iterator[OwnFiles]:
        with tempfile.TemporaryDirectory() if self.edits else nullcontext("") as folder:
            copies = self.copies_in(Path(folder)) if self.edits else {}
            files = OwnFiles(str(self.file.parent), copies, str(LIBRARY), as_the_user_sees)
            files.install()
            try:
                yield files
            finally:
                files.remove()

    def copies_in(self, folder: Path) -> dict[str, str]:
        """Writes its own text and its edits there. Returns each original's path, with that of its copy."""
        copies = {}
        for index, (file, contents) in enumerate([(self.file, self.text.encode(self.encoding)), *self.edits]):
            (copy := folder / f"copy{index}").write_bytes(contents)
            copies[str(file)] = str(copy)
        return copies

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
            known = ", ".join(node.name for node in self.tree.body if isinstance(node, ast.FunctionDef)) or "none"
            lack = f"has no function {self.function}" if self.function else _NO_DRIVER
            raise ScriptError(f"{self.file} {lack}. Name one as {self.file.name}:FUNCTION. It has: {known}.")
        return names[self.function]

    def blame(self, error: BaseException, when: str) -> ScriptError:
        places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        return self.blame_at(places, when, f"{type(error).__name__}: {error}")

    def blame_at(self, places: Sequence[tuple[str, int]], when: str, error: str) -> ScriptError:
        """Names the innermost of these files and lines that is the user's own."""
        if missing := re.match(r"ModuleNotFoundError: No module named '(\w+)'", error):
            command = pip_command("install", pip_name(missing[1]))
            error += f". If that is a package, and no file of your own, {MISSING_PACKAGE}: {command}"
        if not (own := [(file, line) for file, line in places if self._owns(file)]):
            return ScriptError(f"{self.file} failed {when}. {error}")
        file, line = own[-1]
        linecache.checkcache(file)
        code = linecache.getline(file, line).strip()
        return ScriptError(f"{file}, line {line}, failed {when}. {error}" + f"\n    {code}" * bool(code))

    def _owns(self, filename: str) -> bool:
        path = Path(filename)
        is_library = "site-packages" in path.parts or path.is_relative_to(LIBRARY)
        return path == self.file or (path.is_relative_to(self.file.parent) and not is_library)


def _file_functions() -> list[Any]:
    return [getattr(owner, name) for owner, name in REPLACED]


@contextmanager
def with_file_functions(functions: Sequence[Any]) -> Iterator[None]:
    def put(those: Sequence[Any]) -> None:
        for (owner, name), function in zip(REPLACED, those, strict=True):
            setattr(owner, name, function)

    usual = _file_functions()
    put(functions)
    try:
        yield
    finally:
        put(usual)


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
    return Script(file, text, encoding, function or _usual_function(tree))


def _usual_function(tree: ast.Module) -> str:
    defined = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.alias)}
    defined |= {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    return next((name for name in USUAL_FUNCTIONS if name in defined), "")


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
    path = list(sys.path)
    sys.path.insert(0, folder)
    sys.argv = [str(file)]
    try:
        yield
    finally:
        added = Counter(sys.path) - Counter(path)  # by the script too
        own = [each for each in added if "site-packages" not in each]
        sys.argv, sys.path[:] = arguments, dict.fromkeys([*path, *sys.path])
        beside = [name for name in sys.modules.keys() - known if any(_lies_in(Path(each), name) for each in own)]
        for name in beside:
            del sys.modules[name]


def _lies_in(folder: Path, module: str) -> bool:
    names = getattr(sys.modules[module], "__dict__", {})
    places = [names["__file__"]] if names.get("__file__") else names.get("__path__", ())
    return any(str(place).startswith(str(folder / module.partition(".")[0])) for place in places)
