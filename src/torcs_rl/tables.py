"""CSV cells that stay text in a spreadsheet."""

from typing import Any

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "'")


def cell(value: Any) -> Any:
    if isinstance(value, float):
        return f"{value:.7g}"
    return f"'{value}" if isinstance(value, str) and value.startswith(_STARTS_A_FORMULA) else value


def text_of(written: str) -> str:
    """Undoes `cell`."""
    return written[1:] if written[:1] == "'" and written[1:].startswith(_STARTS_A_FORMULA) else written
