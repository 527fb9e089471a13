"""Decides which file a driver gets when it opens or imports one. Written by torcs_rl."""

import builtins
import io
import os
import sys
from collections.abc import Callable, Mapping
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any

_ASKING = ((os, "stat"), (os.path, "exists"), (os.path, "isfile"))
_MOVING = ((os, "rename"), (os, "replace"))
REPLACED = (*_ASKING, *_MOVING, (builtins, "open"), (io, "open"), (SourceFileLoader, "get_code"))


def is_users(path: str, home: str, library: str = "") -> bool:
    libraries = tuple(os.path.join(each, "") for each in (sys.prefix, sys.base_prefix, library or sys.prefix))
    if "site-packages" in path:
        return False
    return not path.startswith(libraries) or (home.startswith(libraries) and path.startswith(home))


class OwnFiles:
    """`copies` stand in for their originals. A relative path that leads nowhere is looked up in `home`.

    `original` gives the user's own name for a path, where the driver is on trial.
    """

    def __init__(
        self, home: str, copies: Mapping[str, str], library: str = "", original: Callable[[str], str] = str
    ) -> None:
        self.read: dict[str, None] = {}  # its own files, in order
        self._home, self._library, self._original = home, library, original
        self._copies = {_plain(original): copy for original, copy in copies.items()}
        self._originals = [(owner, name, getattr(owner, name)) for owner, name in REPLACED]
        self._open, self._get_code = builtins.open, SourceFileLoader.get_code

    def owns(self, path: str) -> bool:
        return is_users(path, self._home, self._library)

    def install(self) -> None:
        for owner, name in _ASKING:
            setattr(owner, name, self._finding(getattr(owner, name)))
        for owner, name in _MOVING:
            setattr(owner, name, self._moving(getattr(owner, name)))
        vars(builtins)["open"] = vars(io)["open"] = self._opened
        SourceFileLoader.get_code = lambda loader, name: self._code(loader, name)  # type: ignore[assignment]

    def remove(self) -> None:
        for owner, name, original in self._originals:
            setattr(owner, name, original)

    def _found(self, file: Any) -> str:
        path = os.fsdecode(file)
        is_beside = not os.path.isabs(path) and not self._exists(path) and self._exists(os.path.join(self._home, path))
        return _plain(os.path.join(self._home, path) if is_beside else path)

    def _copy_or(self, path: str, otherwise: Any) -> Any:
        return self._copies.get(self._original(path), otherwise)

    def _exists(self, path: str) -> bool:
        return os.access(path, os.F_OK)

    def _finding(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def finding(path: Any, *arguments: Any, **keywords: Any) -> Any:
            if path and isinstance(path, (str, os.PathLike)) and keywords.get("dir_fd") is None:
                path = self._copy_or(found := self._found(path), found)
            return function(path, *arguments, **keywords)

        return finding

    def _moving(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def moving(src: Any, dst: Any, **keywords: Any) -> None:
            function(src, self._copy_or(self._found(dst), dst), **keywords)

        return moving

    def _opened(self, file: Any, mode: str = "r", *arguments: Any, **keywords: Any) -> Any:
        """What a driver saves goes to the copy that it has read, and never over the original."""
        if isinstance(file, int) or keywords.get("opener") or file == os.devnull:
            return self._open(file, mode, *arguments, **keywords)
        path = self._found(file)
        is_read = "r" in mode and self._exists(path)
        if is_read and self.owns(path):
            self.read[self._original(path)] = None
        return self._open(self._copy_or(path, path if is_read else file), mode, *arguments, **keywords)

    def _code(self, loader: Any, name: str) -> CodeType | None:
        """Through `open`, and with no cached bytecode, which would not know of a copy."""
        if not self.owns(loader.path):
            return self._get_code(loader, name)
        with builtins.open(loader.path, "rb") as file:
            return compile(file.read(), self._original(loader.path), "exec", dont_inherit=True)


def _plain(path: Any) -> str:
    return os.path.abspath(os.fsdecode(path))
