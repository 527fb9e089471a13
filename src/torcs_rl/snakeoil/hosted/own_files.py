"""Decides which file a driver gets when it opens or imports one. Written by torcs_rl."""

import builtins
import io
import os
import sys
import zlib
from collections.abc import Callable, Mapping
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any

_ASKING = ((os, "stat"), (os.path, "exists"), (os.path, "isfile"))
_REPLACED = (*_ASKING, (builtins, "open"), (io, "open"), (SourceFileLoader, "get_code"))


class OwnFiles:
    """`copies` stand in for their originals. A relative path that leads nowhere is looked up in `home`.

    With a `scratch` folder, what the driver writes goes there.
    """

    def __init__(self, home: str, copies: Mapping[str, str], scratch: str = "", library: str = "") -> None:
        self.read: dict[str, None] = {}  # its own files, in order
        self._home, self._scratch, self._libraries = home, scratch, (sys.prefix, sys.base_prefix, library or sys.prefix)
        self._copies = {_plain(original): copy for original, copy in copies.items()}
        self._originals = [(owner, name, getattr(owner, name)) for owner, name in _REPLACED]
        self._open, self._get_code = builtins.open, SourceFileLoader.get_code

    def owns(self, path: str) -> bool:
        return "site-packages" not in path and (path.startswith(self._home) or not path.startswith(self._libraries))

    def install(self) -> None:
        for owner, name in _ASKING:
            setattr(owner, name, self._finding(getattr(owner, name)))
        vars(builtins)["open"] = vars(io)["open"] = self._opened
        SourceFileLoader.get_code = lambda loader, name: self._code(loader, name)  # type: ignore[assignment]
        if self._scratch:
            for name in ("mkdir", "remove", "unlink", "rename", "replace"):
                setattr(os, name, self._sparing(getattr(os, name)))

    def remove(self) -> None:
        for owner, name, original in self._originals:
            setattr(owner, name, original)

    def _found(self, file: Any) -> str:
        path = os.fsdecode(file)
        is_beside = not os.path.isabs(path) and not self._exists(path) and self._exists(os.path.join(self._home, path))
        return _plain(os.path.join(self._home, path) if is_beside else path)

    def _exists(self, path: str) -> bool:
        return os.access(path, os.F_OK)

    def _finding(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def finding(path: Any, *arguments: Any, **keywords: Any) -> Any:
            if path and isinstance(path, (str, os.PathLike)) and keywords.get("dir_fd") is None:
                path = self._copies.get(found := self._found(path), found)
            return function(path, *arguments, **keywords)

        return finding

    def _opened(self, file: Any, mode: str = "r", *arguments: Any, **keywords: Any) -> Any:
        if isinstance(file, int) or keywords.get("opener") or file == os.devnull:
            return self._open(file, mode, *arguments, **keywords)
        if "r" in mode or self._scratch:
            path = self._found(file)
            if self._scratch and mode.strip("rbt") and self.owns(path):
                self._divert(path, keep="r" in mode)
            elif self.owns(path) and self._exists(path):
                self.read[path] = None
            file = self._copies.get(path, path if self._exists(path) else file)
        return self._open(file, mode, *arguments, **keywords)

    def _divert(self, path: str, keep: bool) -> None:
        diverted = os.path.join(self._scratch, f"{zlib.crc32(os.fsencode(path))}")
        if keep and not self._exists(diverted):
            with self._open(self._copies.get(path, path), "rb") as original, self._open(diverted, "wb") as copy:
                copy.write(original.read())
        self._copies[path] = diverted

    def _sparing(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def sparing(path: Any, *arguments: Any, **keywords: Any) -> None:
            if not self.owns(_plain(path)) or _plain(path).startswith(self._scratch):
                function(path, *arguments, **keywords)

        return sparing

    def _code(self, loader: Any, name: str) -> CodeType | None:
        """Through `open`, and with no cached bytecode, which would not know of a copy."""
        if not self.owns(loader.path):
            return self._get_code(loader, name)
        with builtins.open(loader.path, "rb") as file:
            return compile(file.read(), loader.path, "exec", dont_inherit=True)


def _plain(path: Any) -> str:
    return os.path.abspath(os.fsdecode(path))
