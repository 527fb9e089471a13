"""A run's CSV files. Their texts stay texts in a spreadsheet."""

import csv
import io
from pathlib import Path
from typing import Any

import numpy as np

from torcs_rl.utils.files import read_whole

Table = dict[str, np.ndarray]
FLAGS = {"finished", "valid", "clean"}
_TEXT_COLUMNS = {"end", "name", "track", *FLAGS}
_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "'")


def cell(value: Any) -> Any:
    if isinstance(value, float):
        return f"{value:.7g}"
    return f"'{value}" if isinstance(value, str) and value.startswith(_STARTS_A_FORMULA) else value


def _text_of(written: str) -> str:
    """Undoes `cell`."""
    return written[1:] if written[:1] == "'" and written[1:].startswith(_STARTS_A_FORMULA) else written


def read_table(file: Path) -> Table:
    """A last line that is still being written is left out."""
    text = read_whole(file).decode("utf-8-sig") if file.exists() else ""
    header, *rows = [row for row in csv.reader(io.StringIO(text[: text.rfind("\n") + 1], newline=None)) if row] or [[]]
    try:
        columns = zip(header, zip(*rows, strict=True), strict=True) if rows else ()
        return {
            _text_of(name): np.array(
                list(map(_text_of, cells)) if name in _TEXT_COLUMNS else [cell or "nan" for cell in cells],
                str if name in _TEXT_COLUMNS else float,
            )
            for name, cells in columns
        }
    except ValueError as error:
        raise ValueError(f"{file} is not as training wrote it: {error}.") from None
