"""What a run shows and keeps: its logs, its evaluations, and its checkpoints."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from torcs_rl.checkpoints.storage import load_checkpoint, save_checkpoint
from torcs_rl.training.interfaces import Evaluation, TrainingEnv
from torcs_rl.training.run_folder import RunFolder
from torcs_rl.training.settings import TrainerSettings
from torcs_rl.utils.console import Display
from torcs_rl.utils.files import FileInUse


@dataclass(frozen=True)
class TrainingEvent:
    """A callback gets this. `kind` is "log" or "evaluation", and `figures` are numbers by their TensorBoard names."""

    kind: str
    step: int
    figures: dict[str, float]
    run_dir: Path
    _stop: Callable[[], None] = field(repr=False)

    def stop(self) -> None:
        """Ends the run after the step in hand. It is saved, and can be resumed."""
        self._stop()


Callback = Callable[[TrainingEvent], object]


class Logger:
    """`origin` goes into every checkpoint. `step` and `seconds` are where the run stands, if it is a resumed one."""

    def __init__(
        self,
        settings: TrainerSettings,
        env: TrainingEnv,
        folder: RunFolder,
        origin: Mapping[str, Any],
        step: int = 0,
        seconds: float = 0.0,
        callbacks: Sequence[Callback] = (),
    ) -> None:
        self._callbacks, self.is_asked_to_stop = callbacks, False
        self.callback_error: Exception | None = None  # to raise once the run is saved
        self._settings, self._env, self._folder, self._origin = settings, env, folder, dict(origin)
        self.display = Display(step, settings.total_steps)
        self.best: dict[str, Any] | None = None
        if (best := folder.path / "best.pt").exists():  # it may be newer than the checkpoint that is resumed
            try:
                self.best = load_checkpoint(best)["evaluation"]
            except (ValueError, KeyError):
                kept = best.replace(best.with_name("best.unreadable.pt"))
                self.display.say(f"warning: {best} does not open. It is now {kept.name}, and the run chooses anew.")
        self._unwritten: dict[str, Callable[[], None]] = {}  # of the best's files
        self._clock_zero = time.monotonic() - seconds
        self._episodes: list[dict[str, Any]] = []  # since the last log
        self._figures: dict[str, list[float]] = defaultdict(list)
        self._last_log, self._drawn_at = (step, seconds), step

    @property
    def path(self) -> Path:
        return self._folder.path

    @property
    def seconds(self) -> float:
        """Of training, over all resumes."""
        return time.monotonic() - self._clock_zero

    def note(self, step: int, episodes: list[dict[str, Any]], figures: dict[str, float]) -> None:
        for name, value in figures.items():
            self._figures[name].append(value)
        for row in episodes:
            self._folder.add_row("episodes", {"step": step} | row)
        self._episodes += episodes

    def log(self, step: int) -> None:
        speed = (step - self._last_log[0]) / max(self.seconds - self._last_log[1], 1e-6)
        metrics = {name: float(np.mean(values)) for name, values in self._figures.items()}
        metrics |= self._env.metrics(self._episodes) | {"time/steps_per_second": speed}
        if self._episodes:
            metrics["episode/return"] = float(np.mean([row["return"] for row in self._episodes]))
        self._report("log", step, metrics)
        self._folder.flush()
        self._episodes, self._figures, self._last_log = [], defaultdict(list), (step, self.seconds)
        self.display.show(step, f"{speed:,.0f} steps/s, best: {self.best['text'] if self.best else 'none yet'}")
        for warning in self._env.warnings():
            self.display.say(f"warning: {warning}")

    def log_evaluation(self, snapshot: dict[str, Any], seconds: float, evaluation: Evaluation) -> None:
        """Of the policy in `snapshot`, which was taken after so many seconds. Each is kept, the best as best.pt too."""
        step, (text, figures, files, rank) = snapshot["step"], evaluation
        self._folder.add_row("evaluations", {"step": step, "seconds": round(seconds, 1)} | figures)
        numbers = {name: value for name, value in figures.items() if isinstance(value, int | float)}
        self._report("evaluation", step, {f"evaluation/{name}": float(value) for name, value in numbers.items()})
        result = {"rank": rank, "text": text, "figures": figures, "step": step}
        checkpoint = snapshot | self._origin | {"evaluation": result}
        if is_best := self.best is None or rank > self.best["rank"]:
            self.best = result
            self._unwritten = {name: partial(self._folder.write_text, name, each()) for name, each in files.items()}
            self._unwritten["best.pt"] = partial(save_checkpoint, self._folder.path / "best.pt", checkpoint)
        self._write_best()
        (policies := self._folder.path / "policies").mkdir(exist_ok=True)
        with self.sparing_files_in_use():
            save_checkpoint(policies / f"{step}.pt", checkpoint)
        with self.sparing_files_in_use():
            self._env.save_extras(self._folder)
        self._folder.flush()
        self.display.say(f"step {step:>10,}  {seconds:5.0f} s  {text}{'  best' * is_best}")

    def save_last(self, state: dict[str, Any]) -> None:
        step, own = state["step"], {"seconds": self.seconds, "table_sizes": self._folder.flush()}
        save_checkpoint(self._folder.path / "last.pt", state | self._origin | own)
        self._write_best()
        if step >= min(self._drawn_at + (self._settings.eval_every or 0), self._settings.total_steps):
            self._drawn_at = step
            self._env.draw(self._folder, step)

    @contextmanager
    def sparing_files_in_use(self) -> Iterator[None]:
        """On Windows a spreadsheet locks the file that it shows. That must not end a run."""
        try:
            yield
        except FileInUse as error:
            self.display.say(f"warning: {error} The run goes on, and tries again later.")

    def _report(self, kind: str, step: int, metrics: dict[str, float]) -> None:
        self._folder.add_metrics(step, metrics)
        try:
            for callback in () if self.callback_error else self._callbacks:
                callback(TrainingEvent(kind, step, dict(metrics), self._folder.path, self._ask_to_stop))
        except Exception as error:
            self.callback_error, self.is_asked_to_stop = error, True

    def _ask_to_stop(self) -> None:
        self.is_asked_to_stop = True

    def _write_best(self) -> None:
        for name, write in list(self._unwritten.items()):
            with self.sparing_files_in_use():
                write()
                del self._unwritten[name]
