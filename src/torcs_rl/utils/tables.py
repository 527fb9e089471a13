"""Our CSV files, also after a spreadsheet has saved them. Their texts stay texts in a spreadsheet."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from torcs_rl.utils.files import read_whole

Table = dict[str, np.ndarray]
_FLAGS = {"finished", "valid", "clean"}
_TEXT_COLUMNS = {"end", "name", "track", "car", *_FLAGS}
_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "'")
_ROWS_AT_ONCE = 2048  # as texts, a row takes ten times the memory


def cell(value: Any) -> Any:
    if isinstance(value, float):
        return f"{value:.7g}"
    return f"'{value}" if isinstance(value, str) and value.startswith(_STARTS_A_FORMULA) else value


def _text_of(written: str) -> str:
    """Undoes `cell`."""
    return written[1:] if written[:1] == "'" and written[1:].startswith(_STARTS_A_FORMULA) else written


def read_rows(file: Path, is_live: bool = False) -> Iterator[list[str]]:
    """The header and the rows, spelt as we write them.

    A last line with no line end is left out if it lacks cells, or if the file `is_live`, and so still being written.
    """
    contents = read_whole(file) if file.exists() else b""
    open_line = 0 if contents.endswith(b"\n") else contents.count(b"\n") + 1
    delimiter = max(",;\t", key=lambda each: contents[: contents.find(b"\n")].count(each.encode()))
    lines = io.TextIOWrapper(io.BytesIO(contents), "utf-8-sig")
    reader = csv.reader(lines, delimiter=delimiter)
    try:
        rows = filter(any, reader)
        if not (header := next(rows, None)) or reader.line_num == open_line:
            return
        yield header
        numbers = [index for index, name in enumerate(header) if name not in _TEXT_COLUMNS]
        flags = [index for index, name in enumerate(header) if name in _FLAGS]
        widths: set[int] = set()
        for row in rows:
            if reader.line_num == open_line and (is_live or len(row) < min(widths, default=len(header))):
                return
            if len(row) > len(header):
                raise ValueError(f"{file}, line {reader.line_num}, has {len(row)} cells for {len(header)} columns.")
            widths.add(len(row))
            row += [""] * (len(header) - len(row))  # a column of remarks may be filled in only some rows
            for index in numbers if "," in "".join(row) else ():
                row[index] = row[index].replace(",", ".") if _is_number(row[index].replace(",", ".")) else row[index]
            for index in flags:
                if row[index].capitalize() not in ("True", "False", ""):
                    raise ValueError(f'{file}, line {reader.line_num}, has "{row[index]}" for True or False.')
                row[index] = row[index].capitalize()
            yield row
    except (UnicodeDecodeError, csv.Error):
        raise ValueError(f'{file} is not CSV in UTF-8. In a spreadsheet, save it as "CSV UTF-8".') from None


def read_table(file: Path, is_live: bool = False) -> Table:
    """A column of the user's own remarks reads as no numbers."""
    rows = read_rows(file, is_live)
    header, parts = next(rows, []), list[list[np.ndarray]]()
    while chunk := list(islice(rows, _ROWS_AT_ONCE)):
        parts.append([_column(file, *each) for each in zip(header, zip(*chunk, strict=True), strict=True)])
    return {_text_of(name): np.concatenate(columns) for name, *columns in zip(header, *parts, strict=True) if columns}


def _is_number(text: str) -> bool:
    try:
        float(text)
    except ValueError:
        return False
    return True


def _column(file: Path, name: str, cells: tuple[str, ...]) -> np.ndarray:
    if name in _FLAGS:
        return np.array(cells) == "True"
    if name in _TEXT_COLUMNS:
        return np.array(list(map(_text_of, cells)), str)
    try:
        return np.array([each or "nan" for each in cells], float)
    except ValueError as error:
        filled = [each for each in cells if each]
        if 2 * sum(map(_is_number, filled)) <= len(filled) and name != "step":
            return np.full(len(cells), np.nan)
        raise ValueError(f"{file} has {str(error).rpartition(': ')[2]} among the numbers of {name}.") from None
