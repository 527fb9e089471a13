"""What the commands print with: wrapped messages, tables, and a progress bar. All fit a narrow terminal."""

import os
import re
import shlex
import shutil
import sys
import textwrap
from collections.abc import Sequence

WIDTH = 80  # columns


def wrapped(message: str, indent: int = 2) -> str:
    """In a terminal, its lines break between words. In a file they stay whole, so that a search finds them."""
    if not sys.stdout.isatty():
        return message
    width = shutil.get_terminal_size().columns - 1
    wrapper = textwrap.TextWrapper(
        width, subsequent_indent=" " * indent, break_long_words=False, break_on_hyphens=False
    )
    return "\n".join(map(wrapper.fill, message.splitlines()))


def shell_line(words: Sequence[str]) -> str:
    """Quoted for the user's shell. On Windows, PowerShell gives more signs a meaning than cmd does."""
    if os.name != "nt":
        return shlex.join(words)
    return " ".join(word if re.fullmatch(r"[\w=+~./:\\-]+", word) else f'"{word}"' for word in words)


def table_text(header: Sequence[str], cells: Sequence[Sequence[str]], name_column: int = 1) -> str:
    """Columns that do not fit go into a further table, which repeats those up to the names."""
    widths = [max(map(len, column)) for column in zip(header, *cells, strict=True)]
    parts = [list(range(name_column + 2))]
    for column in range(name_column + 2, len(header)):
        if sum(widths[each] + 2 for each in parts[-1]) + widths[column] > WIDTH:
            parts.append(list(range(name_column + 1)))
        parts[-1].append(column)
    styles = [f"{'<' if column == name_column else '>'}{width}" for column, width in enumerate(widths)]
    tables = (["  ".join(format(row[at], styles[at]) for at in part) for row in (header, *cells)] for part in parts)
    return "\n\n".join(map("\n".join, tables))


class Display:
    """A progress bar, with lines above it. Where output goes to a file, there are only the lines."""

    def __init__(self, step: int, total_steps: int) -> None:
        from rich import console, progress  # an env starts sooner without them

        self._console = out = console.Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
        status = progress.TextColumn("{task.description}", markup=False)
        columns = progress.BarColumn(14), progress.TaskProgressColumn(), progress.TimeRemainingColumn(), status
        self._bar = progress.Progress(*columns, console=out, refresh_per_second=2, disable=not out.is_terminal)
        self._task = self._bar.add_task("", completed=step, total=total_steps)

    def __enter__(self) -> "Display":
        self._bar.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self._bar.stop()

    def show(self, step: int, status: str) -> None:
        self._bar.update(self._task, completed=step, description=status)

    def say(self, line: str) -> None:
        self._console.print(wrapped(line))
