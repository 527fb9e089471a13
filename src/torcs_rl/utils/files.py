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


def why_unwritable(folder: Path) -> str:
    """Empty if a file can be made there, or in the nearest folder above that exists.

    It tries. On Windows `os.access` says yes for any folder, and `tempfile` then goes on trying for hours.
    """
    probe = (
        next(each for each in (folder.absolute(), *folder.absolute().parents) if each.exists())
        / f".{os.getpid()}.probe"
    )
    try:
        probe.touch()
        probe.unlink()
    except OSError as error:
        return f"no file can be written in {probe.parent} ({error.strerror})"
    return ""


def replace_with(path: Path, new: Path) -> None:
    try:
        _patiently(lambda: new.replace(path))
    except PermissionError:
        raise FileInUse(f"Could not replace {path}. Close the program that has it open.") from None


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """The system's error for a full disk names no file."""
    try:
        yield
    except OSError as error:
        if error.errno and not error.filename:
            error.filename = str(path)
        raise


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """For a file of a run's own folder. It is replaced whole, or not at all."""
    partial = path.absolute().with_name(f"{path.name}.partial")
    try:
        with naming(path), partial.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        replace_with(path, partial)
    finally:
        partial.unlink(missing_ok=True)
