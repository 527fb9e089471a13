"""What a run shows and keeps: its logs, its evaluations, and its checkpoints."""

import copy
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np

from torcs_rl.agents.base import Agent
from torcs_rl.checkpoints.portable import policy_data
from torcs_rl.checkpoints.storage import load_checkpoint, save_checkpoint
from torcs_rl.config.reader import as_settings, plain
from torcs_rl.config.schema import Cadence
from torcs_rl.driver.policy_data import read_policy
from torcs_rl.training.crew import as_crew
from torcs_rl.training.problem import Problem, Verdict, rank_of
from torcs_rl.training.run_folder import RunFolder
from torcs_rl.utils.console import Display
from torcs_rl.utils.files import FileInUse


class Journal:
    """`step` and `seconds` are where the run stands, if it is a resumed one. `basis` goes into every checkpoint."""

    def __init__(
        self,
        config: Cadence | Mapping[str, Any],
        problem: Problem,
        agent: Agent,
        folder: RunFolder,
        step: int = 0,
        seconds: float = 0.0,
        basis: dict[str, Any] | None = None,
    ) -> None:
        self._basis = {"config": plain(config)} | (basis or {})
        self._cadence, self._problem = as_settings(Cadence, config), as_crew(problem)
        self._agent, self._folder = agent, folder
        self.display = Display(step, self._cadence.total_steps)
        self.best: dict[str, Any] | None = None
        if (best := folder.path / "best.pt").exists():  # it may be newer than the checkpoint that is resumed
            try:
                self.best = load_checkpoint(best)["evaluation"]
            except (ValueError, KeyError):
                kept = best.replace(best.with_name("best.unreadable.pt"))
                self.display.say(f"warning: {best} does not open. It is now {kept.name}, and the run chooses anew.")
        self._examined: tuple[dict[str, Any], float, Future[Verdict]] | None = None  # a checkpoint, and its time
        self._unwritten: dict[str, Callable[[], None]] = {}  # of the best's files
        self._clock_zero = time.monotonic() - seconds
        self._episodes: list[dict[str, Any]] = []  # since the last log
        self._figures: dict[str, list[float]] = defaultdict(list)
        self._last_log, self._drawn_at = (step, seconds), step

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
        metrics |= self._problem.metrics(self._episodes) | {"time/steps_per_second": speed}
        if self._episodes:
            metrics["episode/return"] = float(np.mean([row["return"] for row in self._episodes]))
        self._folder.add_metrics(step, metrics)
        self._folder.flush()
        self._episodes, self._figures, self._last_log = [], defaultdict(list), (step, self.seconds)
        self.display.show(step, f"best: {self.best['text'] if self.best else 'none yet'}, {speed:,.0f} steps/s")
        for warning in self._problem.warnings():
            self.display.say(f"warning: {warning}")

    def evaluate(self, step: int) -> None:
        self.begin_evaluation(step)
        self.finish_evaluation()

    def begin_evaluation(self, step: int) -> None:
        """Of the policy as it is now. Training may go on meanwhile."""
        self.finish_evaluation()
        shareable, seconds = copy.deepcopy(self._shareable(step)), self.seconds
        self._examined = shareable, seconds, self._problem.begin_evaluation(read_policy(shareable["policy"]))

    def finish_evaluation(self, wait: bool = True) -> None:
        if self._examined and (wait or self._examined[2].done()):
            (shareable, seconds, verdict), self._examined = self._examined, None
            self._record(shareable, seconds, verdict.result())

    def _record(self, shareable: dict[str, Any], seconds: float, verdict: Verdict) -> None:
        step, (text, figures, files) = shareable["step"], verdict
        rank = rank_of(figures)
        self._folder.add_row("evaluations", {"step": step, "seconds": round(seconds, 1)} | figures)
        numbers = {name: value for name, value in figures.items() if isinstance(value, int | float)}
        self._folder.add_metrics(step, {f"evaluation/{name}": float(value) for name, value in numbers.items()})
        if self.best is None or rank > self.best["rank"]:
            self.best = {"rank": rank, "text": text, "figures": figures, "step": step}
            self._unwritten = {name: partial(self._folder.write_text, name, each) for name, each in files.items()}
            best = shareable | {"evaluation": self.best}
            self._unwritten["best.pt"] = partial(save_checkpoint, self._folder.path / "best.pt", best)
        self._write_best()
        with self.sparing_files_in_use():
            self._problem.save_extras(self._folder)
        self._folder.flush()
        self.display.say(f"step {step:>10,}  {seconds:5.0f} s  evaluation: {text:<36} best: {self.best['text']}")

    def save(self, step: int, state: dict[str, Any]) -> None:
        self.finish_evaluation()  # or a resume would lack it
        own = {"seconds": self.seconds, "table_sizes": self._folder.flush()}
        save_checkpoint(self._folder.path / "last.pt", self._shareable(step) | own | state)
        self._write_best()
        if step >= min(self._drawn_at + (self._cadence.eval_every or 0), self._cadence.total_steps):
            self._drawn_at = step
            self._problem.draw(self._folder, step)

    @contextmanager
    def sparing_files_in_use(self) -> Iterator[None]:
        """On Windows a spreadsheet locks the file that it shows. That must not end a run."""
        try:
            yield
        except FileInUse as error:
            self.display.say(f"warning: {error} The run goes on, and tries again later.")

    def _write_best(self) -> None:
        for name, write in list(self._unwritten.items()):
            with self.sparing_files_in_use():
                write()
                del self._unwritten[name]

    def _shareable(self, step: int) -> dict[str, Any]:
        policy = policy_data(self._agent.policy(), self._problem.observation_size, len(self._problem.initial_action))
        return {"step": step, "policy": policy, "networks": self._agent.networks(), **self._basis}
