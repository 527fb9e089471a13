"""The training loop. It owns timing, evaluation, logging and saving."""

import math
import signal
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from torcs_rl.agents.base import Agent
from torcs_rl.driver.policy import Policy
from torcs_rl.training.checkpoint import load_checkpoint, save_checkpoint
from torcs_rl.training.display import Display
from torcs_rl.training.problem import Problem
from torcs_rl.training.run_folder import RunFolder

_LOGS_PER_EVALUATION = 10


class Trainer:
    def __init__(self, config: dict[str, Any], problem: Problem, agent: Agent, folder: RunFolder) -> None:
        self._config, self._problem, self._agent, self._folder = config, problem, agent, folder
        self.step = 0
        self.best: dict[str, Any] | None = None  # the rank, text and figures of best.pt
        self.stopped_by: int | None = None  # a signal's number
        self._observation = np.empty(0)
        self._clock_zero = time.monotonic()
        self._evaluation_due = False
        self._episodes: list[dict[str, Any]] = []  # since the last log
        self._figures: dict[str, list[float]] = defaultdict(list)
        self._last_log = (0, 0.0)
        self._drawn_at = 0

    @property
    def seconds(self) -> float:
        """Of training, over all resumes."""
        return time.monotonic() - self._clock_zero

    def start(self, observation: np.ndarray) -> None:
        self._observation = observation
        self._evaluation_due = True
        self._save()

    def resume(self, checkpoint: dict[str, Any]) -> None:
        self.step, self._evaluation_due = checkpoint["step"], checkpoint["evaluation_due"]
        self._clock_zero -= checkpoint["seconds"]
        self._last_log = (self.step, self.seconds)
        self._agent.load_state_dict(checkpoint["agent"])
        self._observation = checkpoint["observation"]
        if not self._problem.load_state_dict(checkpoint["problem"]):
            self._observation = self._problem.reset()
            self._agent.forget_episodes()
        if (self._folder.path / "best.pt").exists():  # it may be newer than the checkpoint
            self.best = load_checkpoint(self._folder.path / "best.pt")["evaluation"]

    def run(self) -> None:
        total = self._config["total_steps"]
        with Display(self.step, total) as display, self._catching_signals():
            try:
                if self._evaluation_due:
                    self._evaluate(display)
                while self.step < total and self.stopped_by is None:
                    self._iterate(display)
            except (ConnectionError, TimeoutError):  # the simulator has gone, but what was learnt is sound
                self._save()
                raise
            self._save()

    def _iterate(self, display: Display) -> None:
        episode_ended = self._advance()
        last = self.step >= self._config["total_steps"]
        self._evaluation_due |= self._passed(self._config["eval_every"]) or last
        if self._passed(self._config["eval_every"] / _LOGS_PER_EVALUATION) or last:
            self._log(display)
        if self._evaluation_due and (episode_ended or last or not self._problem.evaluates_in_env):
            self._evaluate(display)
        if self._passed(self._config["checkpoint_every"]) and not last:
            self._save()

    def _advance(self) -> bool:
        transition, self._observation, episodes = self._problem.step(
            self._observation, self._agent.act(self._observation)
        )
        self.step += self._problem.num_envs
        self._agent.observe(transition)
        for name, value in self._agent.update(min(self.step / self._config["total_steps"], 1.0)).items():
            if not math.isfinite(value):
                raise ValueError(
                    f"{name} is {value} at step {self.step}, so the run stops, and its checkpoints stay as they were. "
                    "Lower agent.lr or the reward's weights."
                )
            self._figures[name].append(value)
        for row in episodes:
            self._folder.add_row("episodes", {"step": self.step} | row)
        self._episodes += episodes
        return bool(episodes)

    def _passed(self, interval: float) -> bool:
        return self.step // interval > (self.step - self._problem.num_envs) // interval

    def _log(self, display: Display) -> None:
        speed = (self.step - self._last_log[0]) / max(self.seconds - self._last_log[1], 1e-6)
        metrics = {name: float(np.mean(values)) for name, values in self._figures.items()}
        metrics |= self._problem.metrics(self._episodes) | {"time/steps_per_second": speed}
        if self._episodes:
            metrics["episode/return"] = float(np.mean([row["return"] for row in self._episodes]))
        self._folder.add_metrics(self.step, metrics)
        self._folder.flush()
        self._episodes, self._figures, self._last_log = [], defaultdict(list), (self.step, self.seconds)
        display.show(self.step, f"best: {self.best['text'] if self.best else 'none yet'}, {speed:,.0f} steps/s")
        for warning in self._problem.warnings():
            display.say(f"warning: {warning}")

    def _evaluate(self, display: Display) -> None:
        verdict = self._problem.evaluate(Policy(**self._agent.policy()))
        self._evaluation_due = False
        self._folder.add_row("evaluations", {"step": self.step, "seconds": round(self.seconds, 1)} | verdict.figures)
        numbers = {
            f"evaluation/{name}": float(value)
            for name, value in verdict.figures.items()
            if isinstance(value, int | float)
        }
        self._folder.add_metrics(self.step, numbers)
        if self.best is None or verdict.rank > self.best["rank"]:
            self.best = {"rank": verdict.rank, "text": verdict.text, "figures": verdict.figures, "step": self.step}
            for name, text in verdict.files.items():
                self._folder.write_text(name, text)
            save_checkpoint(self._folder.path / "best.pt", self._shareable() | {"evaluation": self.best})
        self._problem.save_extras(self._folder)
        self._folder.flush()
        display.say(
            f"step {self.step:>10,}  {self.seconds:5.0f} s  evaluation: {verdict.text:<22} best: {self.best['text']}"
        )
        if self._problem.evaluates_in_env and self.step < self._config["total_steps"]:
            self._observation = self._problem.reset()

    def _shareable(self) -> dict[str, Any]:
        return {
            "config": self._config,
            "step": self.step,
            "policy": self._agent.policy(),
            "networks": self._agent.networks(),
        }

    def _save(self) -> None:
        state = {
            "seconds": self.seconds,
            "evaluation_due": self._evaluation_due,
            "observation": self._observation,
            "agent": self._agent.state_dict(),
            "problem": self._problem.state_dict(),
            "table_sizes": self._folder.flush(),
        }
        save_checkpoint(self._folder.path / "last.pt", self._shareable() | state)
        if self.step >= self._drawn_at + self._config["eval_every"] or self.step >= self._config["total_steps"]:
            self._drawn_at = self.step
            self._problem.draw(self._folder, self.step)

    @contextmanager
    def _catching_signals(self) -> Iterator[None]:
        """Finish the step in hand, so that the checkpoint is consistent."""

        def stop(number: int, _frame: Any) -> None:
            self.stopped_by = number

        numbers = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
        previous = {number: signal.signal(number, stop) for number in numbers}
        try:
            yield
        finally:
            for number, handler in previous.items():
                signal.signal(number, handler)
