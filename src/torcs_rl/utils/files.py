"""Reads and writes whole files, also while another program looks at them."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, TypeVar

_WAITS_FOR_OTHERS = 50  # of 0.1 s
_Result = TypeVar("_Result")


class FileInUse(PermissionError):
    """Another program keeps a file from being replaced. The old one is unharmed."""


def _patiently(action: Callable[[], _Result]) -> _Result:
    """Windows refuses to replace a file that a report or a virus scanner has open, and to open one in mid-swap."""
    for _ in range(_WAITS_FOR_OTHERS):
        with suppress(PermissionError):
            return action()
        time.sleep(0.1)
    return action()


def read_whole(path: Path) -> bytes:
    """In one go, so that a run that wants to replace the file hardly waits."""
    return _patiently(path.read_bytes)


@contextmanager
def replacing_by_name(path: Path) -> Iterator[Path]:
    """Write to the name that this gives. The file is then replaced whole, or not at all."""
    partial = path.absolute().with_name(f"{path.name}.partial")
    try:
        yield partial
        try:
            _patiently(lambda: partial.replace(path))
        except PermissionError:
            raise FileInUse(f"Could not replace {path}. Close the program that has it open.") from None
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    with replacing_by_name(path) as partial, partial.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


def write_output(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.write(text.encode())
