"""The training loop. It decides when to log, evaluate and save."""

import math
import signal
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from typing import Any

import numpy as np
import torch
from threadpoolctl import threadpool_limits

from torcs_rl.agents.base import Agent
from torcs_rl.checkpoints.portable import policy_data
from torcs_rl.config.reader import as_settings, plain
from torcs_rl.config.schema import Cadence
from torcs_rl.driver.policy_data import read_policy
from torcs_rl.envs.opponents import PAST_SELF
from torcs_rl.training.crew import as_crew
from torcs_rl.training.journal import Journal
from torcs_rl.training.problem import Problem
from torcs_rl.training.process_group import ProcessGroup

_LOGS_PER_EVALUATION = 10


class Trainer:
    """Only the team's leader has a journal."""

    def __init__(
        self,
        config: Cadence | Mapping[str, Any],
        problem: Problem,
        agent: Agent,
        team: ProcessGroup,
        journal: Journal | None,
    ) -> None:
        self.settings, self._cadence, self.journal = config, as_settings(Cadence, config), journal
        self._problem, self._agent, self._team = as_crew(problem), agent, team
        self.step = 0
        self.stopped_by = 0  # the number of a signal that the whole team knows of
        self._signal, self._saving = 0, False
        self._observation = np.empty(0)
        self._evaluation_due = True
        self._unshared: list[tuple[int, list[Any], dict[str, float]]] = []  # a step, its episodes and its figures

    @property
    def config(self) -> dict[str, Any]:
        """A copy, as in config.yaml."""
        return plain(self.settings)

    def start(self, observation: np.ndarray) -> None:
        self._observation = observation
        self._save()

    def resume(self, checkpoint: dict[str, Any]) -> None:
        self.step, self._evaluation_due = checkpoint["step"], checkpoint["evaluation_due"]
        own = checkpoint["ranks"][self._team.rank]
        self._agent.load_state_dict(own["agent"])
        self._observation = own["observation"]
        if "global_rngs" in own:
            torch.set_rng_state(own["global_rngs"]["torch"])
            np.random.set_state(own["global_rngs"]["numpy"])
        if not self._problem.load_state_dict(own["problem"]):
            self._observation = self._problem.reset()
            self._agent.forget_episodes()

    def run(self) -> None:
        display = self.journal.display if self.journal else nullcontext()
        # NumPy's threads gain nothing on an evaluation's small matrices, and on a busy machine double its time.
        with display, self._catching_signals(), threadpool_limits(1, "blas"):
            try:
                if self._evaluation_due:
                    self._evaluate()
                while self.step < self._cadence.total_steps and not self.stopped_by:
                    self._iterate()
            except (ConnectionError, TimeoutError):  # the simulator has gone, but what was learnt is sound
                if self._team.size == 1:  # a team could no longer keep in step
                    self._save()
                raise
            self._save()

    def _iterate(self) -> None:
        episodes, figures = self._advance()
        self._unshared.append((self.step, episodes, figures))
        last = self.step >= self._cadence.total_steps
        eval_every = self._cadence.eval_every or self._cadence.total_steps
        self._evaluation_due |= self._passed(eval_every) or last
        log_due = self._passed(eval_every / _LOGS_PER_EVALUATION) or last
        save_due = self._passed(self._cadence.checkpoint_every) and not last
        if self._team.size == 1 or figures or log_due or save_due or self._evaluation_due:
            self._share()  # between ranks this takes longer than a step, so it waits for a reason
        if self.journal:
            self.journal.finish_evaluation(wait=False)
        if self.journal and log_due:
            self.journal.log(self.step)
        if self._evaluation_due and (episodes or last or not self._problem.evaluates_in_env):
            self._evaluate()
        if save_due:
            with self.journal.sparing_files_in_use() if self.journal else nullcontext():
                self._save()

    def _advance(self) -> tuple[list[Any], dict[str, float]]:
        agent, overlaps = self._agent, getattr(self._agent, "overlaps", False)
        finish_step = self._problem.begin_step(self._observation, agent.act(self._observation))
        self.step += self._cadence.num_envs
        progress = min(self.step / self._cadence.total_steps, 1.0)
        reported = agent.update(progress) if overlaps else {}
        transition, self._observation, episodes = finish_step()
        agent.observe(transition)
        reported = (reported if overlaps else agent.update(progress)) or {}
        figures = {name: value.item() if hasattr(value, "item") else value for name, value in reported.items()}
        for name, value in figures.items():
            if not math.isfinite(value):
                raise ValueError(
                    f"{name} is {value} at step {self.step}, so the run stops, and its checkpoints stay as they were. "
                    "Lower agent.lr or the reward's weights."
                )
        return episodes, figures

    def _share(self) -> None:
        """Tell every rank of any rank's signal, and the journal of every rank's episodes."""
        signals, ended = zip(*self._team.gather((self._signal, [rows for _, rows, _ in self._unshared])), strict=True)
        self.stopped_by = max(signals)
        if self.journal:
            for (step, _, figures), *by_rank in zip(self._unshared, *ended, strict=True):
                self.journal.note(step, [row for rows in by_rank for row in rows], figures)
        self._unshared.clear()

    def _passed(self, interval: float) -> bool:
        return self.step // interval > (self.step - self._cadence.num_envs) // interval

    def _evaluate(self) -> None:
        if PAST_SELF in getattr(self.settings, "seats", ()):
            sizes = self._problem.observation_size, len(self._problem.initial_action)
            self._problem.meet(read_policy(policy_data(self._agent.policy(), *sizes)))
        if self.journal:
            self.journal.begin_evaluation(self.step)
            self.journal.finish_evaluation(wait=False)
        self._evaluation_due = False
        if self._problem.evaluates_in_env and self.step < self._cadence.total_steps:
            self._observation = self._problem.reset()

    def _save(self) -> None:
        own = {
            "observation": self._observation,
            "agent": self._agent.state_dict(),
            "problem": self._problem.state_dict(),
            "global_rngs": {"torch": torch.get_rng_state(), "numpy": plain(np.random.get_state(legacy=False))},
        }
        ranks = self._team.gather(own)
        if self.journal:
            self._saving = True
            try:
                self.journal.save(self.step, {"evaluation_due": self._evaluation_due, "ranks": ranks})
            finally:
                self._saving = False

    @contextmanager
    def _catching_signals(self) -> Iterator[None]:
        """Finish the step in hand, so that the checkpoint is consistent. A second Ctrl-C waits only for a save."""

        def stop(number: int, _frame: Any) -> None:
            if self._signal and number == signal.SIGINT and not self._saving and self._team.size == 1:
                raise KeyboardInterrupt
            self._signal = number

        numbers = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
        previous = {number: signal.signal(number, stop) for number in numbers}
        try:
            yield
        finally:
            for number, handler in previous.items():
                signal.signal(number, handler)
