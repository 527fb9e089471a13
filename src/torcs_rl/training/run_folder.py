"""The folder of one run, and the logs in it."""

import csv
import io
import itertools
import json
import os
import textwrap
import warnings
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import IO, Any

import filelock
import yaml
from tensorboard.compat.proto.event_pb2 import Event, SessionLog
from tensorboard.plugins.scalar.metadata import create_summary_metadata
from torch.utils.tensorboard import SummaryWriter, summary

from torcs_rl.utils.files import naming, read_whole, replacing
from torcs_rl.utils.metrics import description_of
from torcs_rl.utils.tables import cell, read_rows

TABLES = ("episodes", "metrics", "evaluations")


def refuse_used_folder(path: Path) -> None:
    """One that was stopped before its first save holds nothing, and may be used again."""
    if (path / "last.pt").exists():
        raise FileExistsError(f"{path} already holds a run. Go on with resume={path}, or choose another run_dir.")
    tables = [file for name in TABLES if (file := path / f"{name}.csv").exists()]
    foreign_config = (path / "config.yaml").exists() and len(tables) < len(TABLES)
    if foreign_config or (path / "best.pt").exists() or any(file.stat().st_size for file in tables):
        raise FileExistsError(
            f"{path} already holds a run's files, but no last.pt to go on from. Choose another run_dir."
        )


def new_folder(label: str) -> Path:
    stem = f"{datetime.now():%Y-%m-%d_%H-%M-%S}_{label}"
    for attempt in itertools.count(1):
        path = Path("runs", stem if attempt == 1 else f"{stem}_{attempt}")
        try:
            path.mkdir(parents=True)
        except FileExistsError:
            continue
        return path
    raise AssertionError


def lock_folder(path: Path) -> filelock.BaseFileLock:
    """The operating system frees the lock when its process ends, however that happens."""
    lock = filelock.FileLock(path / ".lock")
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise OSError(f"A live run is using {path}. Stop it, or choose another run_dir.") from None
    return lock


def is_locked(path: Path) -> bool:
    with suppress(OSError):  # a folder that we may not write to
        try:
            if (path / ".lock").exists():
                filelock.FileLock(path / ".lock").acquire(blocking=False).lock.release()
        except filelock.Timeout:
            return True
    return False


class RunFolder:
    """A resumed run has `table_sizes`. Rows logged after its checkpoint are dropped, as they will be logged again."""

    def __init__(
        self, path: Path, step: int = 0, table_sizes: Mapping[str, int] | None = None, evaluation_due: bool = False
    ) -> None:
        self.path = path
        self._paths = tables = {name: path / f"{name}.csv" for name in TABLES}
        kept = {name: _rows_until(table, step, evaluation_due) if table_sizes else "" for name, table in tables.items()}
        self._files: dict[str, IO[str]] = {}
        for name, table in tables.items():  # only once all have been read, so that an error changes none
            contents = read_whole(table) if table.exists() else b""
            if not contents.startswith(own := kept[name].encode()):  # a spreadsheet has saved it
                self.write_text(table.name, kept[name])
            elif len(own) < (table_sizes or {}).get(name, 0):
                warnings.warn(f"{table} is cut short, so it will lack some of the rows up to here.", stacklevel=1)
            file = self._files[name] = table.open("a", encoding="utf-8", newline="")
            file.truncate(len(own))
            file.seek(0, os.SEEK_END)
        self._columns = {name: next(csv.reader(io.StringIO(text)), []) for name, text in kept.items()}
        self.board = SummaryWriter(str(path), purge_step=step + 1 if table_sizes else None)
        if table_sizes:  # TensorBoard's Python server takes a run's first START for no restart
            self.board._get_file_writer().add_event(Event(session_log=SessionLog(status=SessionLog.START)), step + 1)
        self._described: set[str] = set()

    def add_row(self, table: str, row: Mapping[str, Any]) -> None:
        """A branch may have other columns than its parent. Each is then empty where it does not apply."""
        cells = {cell(name): cell(value) for name, value in row.items()}
        with naming(self._paths[table]):
            if new := [name for name in cells if name not in self._columns[table]]:
                self._widen(table, new)
            csv.writer(self._files[table], lineterminator="\n").writerow(map(cells.get, self._columns[table]))

    def _widen(self, table: str, columns: list[str]) -> None:
        is_first = not self._columns[table]
        self._columns[table] += columns
        if is_first:
            csv.writer(self._files[table], lineterminator="\n").writerow(columns)
            return
        self._files[table].flush()
        rows, text = list(read_rows(self._paths[table]))[1:], io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(
            [self._columns[table], *(row + [""] * len(columns) for row in rows)]
        )
        self._files[table].close()
        self.write_text(self._paths[table].name, text.getvalue())
        self._files[table] = self._paths[table].open("a", encoding="utf-8", newline="")

    def show_inherited(self, notes: Mapping[int, str]) -> None:
        """For a branch: TensorBoard gets the curves so far, and a text at each step of `notes`."""
        for step, name, value, *_remarks in list(read_rows(self._paths["metrics"]))[1:]:
            self._add_scalar(int(step), name, float(value))
        for at, text in notes.items():
            self.board.add_text("branch", textwrap.indent(text, "    "), at)  # as code, so that no name is Markdown

    def add_metrics(self, step: int, metrics: Mapping[str, float]) -> None:
        for name, value in metrics.items():
            self.add_row("metrics", {"step": step, "name": name, "value": value})
            self._add_scalar(step, name, value)

    def _add_scalar(self, step: int, name: str, value: float) -> None:
        """TensorBoard's fast server takes a description only from a curve's first point, and only as a tensor."""
        for is_tensor in (False,) if name in self._described else (True, False):
            scalar = summary.scalar(name, value, new_style=is_tensor)
            scalar.value[0].metadata.CopyFrom(create_summary_metadata(None, description_of(name)))
            self.board._get_file_writer().add_summary(scalar, step)
        self._described.add(name)

    def write_config(self, config: Mapping[str, Any]) -> None:
        """As config.yaml, and for TensorBoard's hparams tab."""
        self.write_text("config.yaml", yaml.safe_dump(config, sort_keys=False, allow_unicode=True))
        settings = {
            key: value
            for key, value in flat_settings(config)
            if key not in ("overrides", "run_dir", "resume", "lineage")
        }
        # Its first part would fix the tab's columns for all runs. Without it, TensorBoard takes those of each.
        _, session_start, _ = summary.hparams(settings, {})
        self.board._get_file_writer().add_summary(session_start)

    def write_text(self, name: str, text: str) -> None:
        with replacing(self.path / name) as file:
            file.write(text.encode())

    def flush(self) -> dict[str, int]:
        """Returns the size of each table."""
        self.board.flush()
        for file in self._files.values():
            with naming(Path(file.name)):
                file.flush()
        return {name: file.tell() for name, file in self._files.items()}

    def close(self) -> None:
        self.board.close()
        for file in self._files.values():
            file.close()


def copy_logs(parent: Path, branch: Path, step: int) -> dict[str, int]:
    """As they were at the parent's checkpoint. Returns their sizes."""
    texts = {name: _rows_until(parent / f"{name}.csv", step, False).encode() for name in TABLES}
    return {name: (branch / f"{name}.csv").write_bytes(text) for name, text in texts.items()}


def _rows_until(table: Path, step: int, evaluation_due: bool) -> str:
    """The log as it was at a checkpoint. It goes by the steps, since a spreadsheet changes the number of bytes."""
    rows, text = read_rows(table), io.StringIO()
    if not (header := next(rows, None)):
        return ""

    def was_logged(row: list[str]) -> bool:
        is_evaluation = table.stem == "evaluations" or row[1].startswith("evaluation/")
        return int(row[0]) < step + (not (is_evaluation and evaluation_due))

    numbered = list(rows)
    if header[0] != "step" or len(header) < 2 or not all(row[0].isdecimal() for row in numbered):
        raise ValueError(f"{table} must start each row with its step. Mend it, or move it away, and resume again.")
    kept = sorted(filter(was_logged, numbered), key=lambda row: int(row[0]))
    csv.writer(text, lineterminator="\n").writerows([header, *kept] if kept else [])
    return text.getvalue()


def flat_settings(section: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in section.items():
        if isinstance(value, Mapping) and value:
            yield from flat_settings(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value if isinstance(value, bool | int | float | str) else json.dumps(value)
