"""Reads and writes whole files, also while another program looks at them."""

import itertools
import os
import time
from collections.abc import Callable, Iterable, Iterator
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
def replacing_by_name(path: Path, keep_if_in_use: bool = False) -> Iterator[Path]:
    """Write to the name that this gives. The file is then replaced whole, or not at all.

    With `keep_if_in_use`, a new file that cannot take its place gets a name beside it.
    """
    partial = path.absolute().with_name(f"{path.name}.partial")
    try:
        yield partial
        try:
            _patiently(lambda: partial.replace(path))
        except PermissionError:
            advice = "Close the program that has it open."
            if keep_if_in_use:
                names = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
                advice = f"The new one is {partial.replace(next(each for each in names if not each.exists()))}."
            raise FileInUse(f"Could not replace {path}. {advice}") from None
    finally:
        partial.unlink(missing_ok=True)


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
    with replacing_by_name(path) as partial, naming(path), partial.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


def write_output(path: Path, text: str | Iterable[str]) -> None:
    """A long text may come in parts."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.writelines(part.encode() for part in ([text] if isinstance(text, str) else text))
