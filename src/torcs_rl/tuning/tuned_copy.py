"""The files of a tuned driver: a copy of the script, and a folder with those of its other files that changed."""

import ast
import io
import os
from contextlib import suppress
from pathlib import Path

from torcs_rl.snakeoil.hosted import own_files
from torcs_rl.snakeoil.script import Script

_READER = "read_copies.py"
_READING = """

_HERE = os.path.dirname(os.path.abspath(__file__))
_COPIES = {copies!a}  # each original, and its tuned copy in this folder
_HOME = os.path.normpath(os.path.join(_HERE, {home!a}))
sys.path.insert(0, _HOME)
OwnFiles(_HOME, {{os.path.join(_HERE, old): os.path.join(_HERE, new) for old, new in _COPIES.items()}}).install()
"""


def folder_of(out: Path) -> Path:
    return out.with_name(f"{out.stem}_files")


def tuned_files(script: Script, out: Path, uses_other_files: bool) -> dict[Path, bytes]:
    """The copy at `out` runs with plain Python. If it needs other files, one more line tells it where they are."""
    has_moved = out.parent.resolve() != script.file.parent.resolve()
    needs_home = has_moved and (uses_other_files or "__file__" in script.text)
    if not (script.edits or needs_home):
        return {out: script.text.encode(script.encoding)}
    folder, files, copies = folder_of(out), dict[Path, bytes](), {}
    for original, contents in script.edits:
        copy = folder / original.name
        copy = copy.with_stem(f"{copy.stem}_{len(files)}") if copy in files or copy.name == _READER else copy
        files[copy], copies[_seen_from(folder, original)] = contents, copy.name
    reading = _READING.format(copies=copies, home=_seen_from(folder, script.file.parent))
    files[folder / _READER] = Path(own_files.__file__).read_bytes() + reading.encode()
    line = f"import os, runpy; runpy.run_path(os.path.join(os.path.dirname(__file__), {f'{folder.name}/{_READER}'!a}))"
    if has_moved:
        line += f"; __file__ = os.path.abspath(os.path.join(__file__, '..', {_seen_from(out.parent, script.file)!a}))"
    return files | {out: _with_first_line(script, f"{line}  # finds its other files").encode(script.encoding)}


def _seen_from(folder: Path, path: Path) -> str:
    with suppress(ValueError):  # on another drive
        return Path(os.path.relpath(path, folder)).as_posix()
    return str(path)


def _with_first_line(script: Script, line: str) -> str:
    statements = script.tree.body[ast.get_docstring(script.tree) is not None :]
    first = next(each for each in statements if getattr(each, "module", None) != "__future__")
    lines = io.StringIO(script.text, newline="").readlines()
    number = min(each.lineno for each in (first, *getattr(first, "decorator_list", ())))
    lines.insert(number - 1, line + ("\r\n" if "\r\n" in script.text else "\n"))
    return "".join(lines)
