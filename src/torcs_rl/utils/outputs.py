"""The one way in which a command writes among the user's files. It replaces only what it wrote and nobody changed."""

import hashlib
import itertools
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from torcs_rl.utils.files import FileInUse, naming, replace_with, why_unwritable

RECORD = ".torcs_rl-written"  # in each folder: a line for each file written there, as sha256sum gives it


def check_output(path: Path, key: str = "out") -> None:
    """Call it before the work starts. `key` is the one that names the file or its folder."""
    if not _is_free(path):
        why = "is a folder" if path.is_dir() else "has changed since torcs_rl wrote it, or is a file of your own"
        raise FileExistsError(f"{path} {why}, so it is not replaced. Give another name with {key}=, or delete it.")
    if reason := why_unwritable(path.parent):
        raise PermissionError(f"{path} cannot be written, as {reason}. Give another place with {key}=.")


@contextmanager
def writing_output(path: Path) -> Iterator[Path]:
    """Write to the name that this gives. If that file cannot take its place in the end, it gets a name beside it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.absolute().with_name(f"{path.name}.{os.getpid()}.partial")
    try:
        with naming(path):
            yield partial
        try:
            if not _is_free(path):
                raise FileInUse(f"{path} has changed while the command ran, so it is not replaced.")
            _put(partial, path)
        except FileInUse as error:
            names = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
            _put(partial, beside := next(each for each in names if not each.exists()))
            raise FileInUse(f"{error} The new one is {beside}.") from None
    finally:
        partial.unlink(missing_ok=True)


def write_output(path: Path, contents: bytes | str | Iterable[str]) -> None:
    """A long text may come in parts."""
    parts = [contents] if isinstance(contents, bytes | str) else contents
    with writing_output(path) as partial, partial.open("wb") as file:
        file.writelines(part if isinstance(part, bytes) else part.encode() for part in parts)
        file.flush()
        os.fsync(file.fileno())


def _is_free(path: Path) -> bool:
    if not path.is_file():
        return not path.exists()
    record = path.with_name(RECORD)
    return not path.stat().st_size or (record.is_file() and _line(path, path) in record.read_bytes().splitlines())


def record_as_ours(path: Path, contents: Path) -> None:
    with naming(path), path.with_name(RECORD).open("ab") as record:
        record.write(_line(contents, path) + b"\n")


def _put(partial: Path, path: Path) -> None:
    record_as_ours(path, partial)  # first, so that a kill in between leaves a file of ours
    replace_with(path, partial)


def _line(file: Path, name: Path) -> bytes:
    with file.open("rb") as contents:
        return hashlib.file_digest(contents, "sha256").hexdigest().encode() + b"  " + os.fsencode(name.name)
