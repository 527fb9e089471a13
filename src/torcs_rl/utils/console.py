"""The live progress display. Where output goes to a file, it prints a line for each evaluation instead."""

from types import TracebackType

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn


class Display:
    def __init__(self, step: int, total_steps: int) -> None:
        self._console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
        columns = (
            BarColumn(),
            TaskProgressColumn(),
            TimeRemainingColumn(),
            TextColumn("{task.description}", markup=False),
        )
        self._bar = Progress(
            *columns, console=self._console, refresh_per_second=2, disable=not self._console.is_terminal
        )
        self._task = self._bar.add_task("", completed=step, total=total_steps)

    def __enter__(self) -> "Display":
        self._bar.start()
        return self

    def __exit__(self, _type: type | None, _error: BaseException | None, _traceback: TracebackType | None) -> None:
        self._bar.stop()

    def show(self, step: int, status: str) -> None:
        self._bar.update(self._task, completed=step, description=status)

    def say(self, line: str) -> None:
        self._console.print(line)
