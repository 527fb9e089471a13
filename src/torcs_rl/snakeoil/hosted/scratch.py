"""Gives code that is on trial real files to work on, none of which is the user's.

The code runs in a copy of its folder, so compiled libraries read and write there too. A path that leads elsewhere is
read where it is, and copied in when Python is asked to change it. This is no sandbox against code that means harm.
"""

import builtins
import io
import os
import shutil
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from typing import Any
from urllib.parse import quote, unquote

_MOST_COPIES, _MOST_BYTES = 300, 32_000_000  # made at the start, the nearest first. A user's folder may be a whole disk
_NOT_COPIED = (".csv", ".html", ".log", ".mp4", "__pycache__", "venv", "site-packages", "node_modules")
_READING = {os: ("stat", "lstat", "access"), os.path: ("exists", "isfile", "isdir")}
_CHANGING, _REMOVING, _MOVING = (
    ("mkdir", "chdir", "chmod", "truncate", "utime"),
    ("remove", "unlink", "rmdir"),
    ("rename", "replace"),
)
# The audit events that change a file, with the places of the paths among their arguments.
_EVENTS: dict[str, tuple[int, ...]] = {
    f"os.{name}": (0,) for name in ("chmod", "chown", "mkdir", "remove", "rmdir", "truncate", "utime")
}
_EVENTS |= {"os.link": (0, 1), "os.rename": (0, 1), "os.symlink": (0, 1), "open": (0,), "sqlite3.connect": (0,)}
_WRITES = os.O_WRONLY | os.O_RDWR


class _Entries:
    """As `os.scandir` gives them."""

    def __init__(self, entries: list[os.DirEntry]) -> None:
        self._entries = iter(entries)

    def __iter__(self) -> Iterator[os.DirEntry]:
        return self

    def __next__(self) -> os.DirEntry:
        return next(self._entries)

    def __enter__(self) -> "_Entries":
        return self

    def close(self, *_error: object) -> None:
        """They have been read already."""

    __exit__ = close


class Scratch:
    """Below `root` lies a mirror of the machine's paths. `owns` tells a user's file from a library's."""

    def __init__(self, root: str, owns: Callable[[str], bool]) -> None:
        self._root, self._owns = os.path.join(os.path.realpath(root), ""), owns
        self._mirror, self._working_folder = self._root + "files" + os.sep, os.getcwd()
        self._removed: set[str] = set()
        self._thread = threading.local()  # `is_ours` while one of our own functions runs

    def copy_of(self, path: str) -> str:
        drive, rest = os.path.splitdrive(self.original(os.path.abspath(path)))
        return f"{self._mirror}_{quote(drive, safe='')}{rest}".rstrip(os.sep)

    def original(self, path: str) -> str:
        if not path.startswith(self._mirror + "_"):
            return path
        drive, _, rest = path[len(self._mirror) + 1 :].partition(os.sep)
        return unquote(drive) + os.sep + rest

    def begin(self, home: str) -> None:
        """With fresh copies of that folder and of the working folder, which it makes the current one."""
        self._unwatched(self._copy_folders)(home)

    def install(self) -> None:
        """For the rest of the process's life, as the code may leave threads and handlers behind."""
        os.mkdir(temporary := self._root + "temporary")
        os.environ.update(dict.fromkeys(("TMPDIR", "TEMP", "TMP"), temporary))
        tempfile.tempdir = temporary
        for owner, names in _READING.items():
            for name in names:
                self._replace(owner, name, self._read)
        for changes, how in ((_CHANGING, self._change), (_REMOVING, self._remove), (_MOVING, self._move)):
            for name in changes:
                self._replace(os, name, how)
        self._replace(os, "open", self._open_descriptor)
        self._replace(os, "listdir", self._list)
        self._replace(os, "scandir", self._scan)
        self._replace(io, "open", self._open)
        vars(builtins)["open"] = io.open
        SourceFileLoader.get_data = lambda _, path: self._source(path)  # type: ignore[method-assign, assignment]
        vars(sys.modules.get("_winapi", self)).pop("CopyFile2", None)  # so that shutil copies through `open`
        sys.addaudithook(self._refuse_other_ways)

    def _replace(self, owner: Any, name: str, how: Callable[..., Any]) -> None:
        function, how = getattr(owner, name), self._unwatched(how)

        def replaced(*arguments: Any, **keywords: Any) -> Any:
            path = (
                arguments[0]
                if arguments
                else next((keywords[key] for key in ("file", "path", "src") if key in keywords), ".")
            )
            is_by_descriptor = isinstance(path, int) or any(
                keywords.get(key) is not None for key in ("dir_fd", "src_dir_fd", "opener")
            )
            if is_by_descriptor or getattr(self._thread, "is_ours", False) or not self._is_users(path):
                return function(*arguments, **keywords)
            others = {key: value for key, value in keywords.items() if key not in ("file", "path", "src")}
            return how(function, self.copy_of(os.fsdecode(path)), *arguments[1:], **others)

        setattr(owner, name, replaced)
        if owner is os:
            setattr(sys.modules[os.name], name, replaced)  # which imports use

    def _unwatched(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def unwatched(*arguments: Any, **keywords: Any) -> Any:
            was_ours, self._thread.is_ours = getattr(self._thread, "is_ours", False), True
            try:
                return function(*arguments, **keywords)
            finally:
                self._thread.is_ours = was_ours

        return unwatched

    def _is_users(self, path: Any) -> bool:
        """Or a copy of the user's."""
        if not isinstance(path, (str, bytes, os.PathLike)) or not (text := os.fsdecode(path)) or text == os.devnull:
            return False
        text = os.path.abspath(text)
        return text.startswith(self._mirror) or (not text.startswith(self._root) and self._owns(text))

    def _is_gone(self, copy: str) -> bool:
        return any(copy == each or copy.startswith(each + os.sep) for each in self._removed)

    def _current(self, copy: str) -> str:
        return copy if os.path.lexists(copy) or self._is_gone(copy) else self.original(copy)

    def _copied_in(self, copy: str, with_contents: bool = True) -> str:
        if os.path.isdir(self._current(folder := os.path.dirname(copy))):
            os.makedirs(folder, exist_ok=True)
        if (current := self._current(copy)) == copy or not os.path.exists(current):
            return copy
        if os.path.isdir(current):
            os.mkdir(copy)
        elif not os.path.isfile(current):  # a device
            return current
        else:
            shutil.copyfile(current if with_contents else os.devnull, copy)
        return copy

    def _read(self, function: Callable[..., Any], copy: str, *arguments: Any, **keywords: Any) -> Any:
        return function(self._current(copy), *arguments, **keywords)

    def _change(self, function: Callable[..., Any], copy: str, *arguments: Any, **keywords: Any) -> Any:
        return function(self._copied_in(copy), *arguments, **keywords)

    def _remove(self, function: Callable[..., Any], copy: str, **keywords: Any) -> None:
        function(self._copied_in(copy, with_contents=False), **keywords)
        self._removed.add(copy)

    def _move(self, function: Callable[..., Any], copy: str, dst: Any, **keywords: Any) -> None:
        function(self._copied_in(copy), self._copied_in(self.copy_of(os.fsdecode(dst)), False), **keywords)
        self._removed.add(copy)

    def _open(self, function: Callable[..., Any], copy: str, mode: str = "r", *arguments: Any, **keywords: Any) -> Any:
        """A log that is only added to starts empty, as it may be large."""
        path = self._copied_in(copy, "r" in mode or "+" in mode) if mode.strip("rbt") else self._current(copy)
        return function(path, mode, *arguments, **keywords)

    def _open_descriptor(self, function: Callable[..., Any], copy: str, flags: int, *rest: Any, **keywords: Any) -> Any:
        is_changed = flags & (_WRITES | os.O_CREAT) or os.path.isdir(self._current(copy))  # files go through a folder's
        return function(self._copied_in(copy) if is_changed else self._current(copy), flags, *rest, **keywords)

    def _source(self, path: str) -> bytes:
        with builtins.open(path, "rb") as file:
            return file.read()

    def _list(self, _function: Callable[..., Any], copy: str) -> list[str]:
        return [entry.name for entry in self._scan(os.scandir, copy)]

    def _scan(self, function: Callable[..., Any], copy: str) -> _Entries:
        entries = {entry.name: entry for entry in function(self._current(copy))}
        if not self._is_gone(copy) and os.path.isdir(original := self.original(copy)):
            entries = {entry.name: entry for entry in function(original)} | entries
        paths = {os.path.join(copy, name): entry for name, entry in entries.items()}
        return _Entries([entry for path, entry in paths.items() if path not in self._removed or os.path.lexists(path)])

    def _refuse_other_ways(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event not in _EVENTS or getattr(self._thread, "is_ours", False):
            return
        if event == "open" and not arguments[2] & _WRITES:
            return
        for path in (arguments[index] for index in _EVENTS[event]):
            if self._is_users(path) and not os.path.abspath(os.fsdecode(path)).startswith(self._mirror):
                raise PermissionError(f"a trial run may not change {os.fsdecode(path)}. Use a path without its folders")

    def _copy_folders(self, home: str) -> None:
        os.chdir(self._root)
        shutil.rmtree(self._mirror, ignore_errors=True)
        self._removed.clear()
        folders, copies, size = deque(dict.fromkeys([home, self._working_folder])), 0, 0
        for folder in folders:
            os.makedirs(self.copy_of(folder), exist_ok=True)
        while folders and copies < _MOST_COPIES:
            with suppress(OSError), os.scandir(folders.popleft()) as entries:
                for entry in (each for each in entries if not each.name.startswith(".")):
                    if (
                        copies == _MOST_COPIES
                        or entry.name.endswith(_NOT_COPIED)
                        or self._root.startswith(entry.path + os.sep)
                    ):
                        continue
                    if entry.is_dir():
                        os.makedirs(self.copy_of(entry.path), exist_ok=True)
                        folders += [entry.path] * entry.path.startswith(home)
                    elif entry.is_file() and size + entry.stat().st_size < _MOST_BYTES:
                        size += entry.stat().st_size
                        shutil.copyfile(entry.path, self.copy_of(entry.path))
                    copies += 1
        os.chdir(self.copy_of(self._working_folder))
