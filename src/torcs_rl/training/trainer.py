"""The training loop. It decides when to log, evaluate and save."""

import copy
import gc
import math
import signal
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager, nullcontext, suppress
from typing import Any, NamedTuple

import numpy as np
import torch
from threadpoolctl import threadpool_limits

from torcs_rl.agents.base import Agent
from torcs_rl.checkpoints.portable import policy_data
from torcs_rl.driver.policy_data import read_policy
from torcs_rl.training.interfaces import Evaluation, Evaluator, TrainingEnv
from torcs_rl.training.logger import Logger
from torcs_rl.training.process_group import ProcessGroup
from torcs_rl.training.settings import TrainerSettings

_LOGS_PER_EVALUATION = 10
BY_A_CALLBACK = 1000  # in place of a signal's number

#: It is told each evaluation's figures and the run's progress, before the run goes on.
Review = Callable[[Mapping[str, Any], float], None]


class Position(NamedTuple):
    """Where a run stands. Its env and its agent are in that state."""

    step: int
    observation: np.ndarray
    evaluation_due: bool
    is_saved: bool  # in the run's own folder


def restore_agent(agent: Agent, own: dict[str, Any]) -> None:
    """From one rank's part of a checkpoint."""
    agent.load_state_dict(own["agent"])
    if "global_rngs" in own:
        torch.set_rng_state(own["global_rngs"]["torch"])
        np.random.set_state(own["global_rngs"]["numpy"])


def restore(agent: Agent, env: TrainingEnv, own: dict[str, Any]) -> np.ndarray:
    """Both of them. Returns the observation to act on."""
    restore_agent(agent, own)
    if env.load_state_dict(own["problem"]):
        return own["observation"]
    agent.forget_episodes()
    return env.reset()


@contextmanager
def _sparing_old_objects() -> Iterator[None]:
    """Or Python's garbage collector walks all of torch's and numba's, again and again."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


class Trainer:
    """Where a `group` of processes shares a run, only its leader has a logger, and evaluates."""

    def __init__(
        self,
        settings: TrainerSettings,
        env: TrainingEnv,
        agent: Agent,
        evaluator: Evaluator,
        logger: Logger | None,
        group: ProcessGroup,
        position: Position,
        review: Review | None = None,
    ) -> None:
        self.settings, self.env, self.agent, self.evaluator, self.logger = settings, env, agent, evaluator, logger
        self._group, (self.step, self._observation, self._evaluation_due, self._is_saved) = group, position
        self._review = review
        self.stopped_by = 0  # the number of a signal that the whole group knows of
        self._signal, self._saving = 0, False
        self._is_sound = True  # not within an update, which may fail half done
        self._evaluating: tuple[dict[str, Any], float, Future[Evaluation]] | None = None  # a snapshot, and its time
        self._unshared: list[tuple[int, list[Any], dict[str, float]]] = []  # a step, its episodes and its figures

    def run(self) -> None:
        if not self._is_saved:
            self._save()
        display = self.logger.display if self.logger else nullcontext()
        # NumPy's threads gain nothing on an evaluation's small matrices, and on a busy machine double its time.
        with display, self._catching_signals(), threadpool_limits(1, "blas"), _sparing_old_objects():
            try:
                if self._evaluation_due:
                    self._evaluate()
                while self.step < self.settings.total_steps and not self.stopped_by:
                    self._iterate()
            except Exception:  # of the simulator, or of the user's own code. What was learnt is sound
                if self._group.size == 1 and self._is_sound:  # a group could no longer keep in step
                    with suppress(Exception):  # the first error says more
                        self._save()
                raise
            self._save()

    def _iterate(self) -> None:
        episodes, figures = self._advance()
        self._unshared.append((self.step, episodes, figures))
        last = self.step >= self.settings.total_steps
        eval_every = self.settings.eval_every or self.settings.total_steps
        self._evaluation_due |= self._passed(eval_every) or last
        log_due = self._passed(eval_every / _LOGS_PER_EVALUATION) or last
        save_due = self._passed(self.settings.checkpoint_every) and not last
        if self._group.size == 1 or figures or log_due or save_due or self._evaluation_due:
            self._share()  # between ranks this takes longer than a step, so it waits for a reason
        self._finish_evaluation(wait=False)
        if self.logger and log_due:
            self.logger.log(self.step)
        if self._evaluation_due and (episodes or last or not self.evaluator.uses_env):
            self._evaluate()
        if save_due:
            with self.logger.sparing_files_in_use() if self.logger else nullcontext():
                self._save()

    def _advance(self) -> tuple[list[Any], dict[str, float]]:
        agent, overlaps = self.agent, getattr(self.agent, "overlaps", False)
        finish_step = self.env.begin_step(self._observation, agent.act(self._observation))
        progress = min((self.step + self.settings.num_envs) / self.settings.total_steps, 1.0)
        figures = self._update(progress) if overlaps else {}
        transition, self._observation, episodes = finish_step()
        self.step += self.settings.num_envs
        agent.observe(transition)
        return episodes, figures if overlaps else self._update(progress)

    def _update(self, progress: float) -> dict[str, float]:
        self._is_sound = False
        reported = self.agent.update(progress) or {}
        figures = {name: value.item() if hasattr(value, "item") else value for name, value in reported.items()}
        for name, value in figures.items():
            if not math.isfinite(value):
                raise ValueError(
                    f"{name} is {value} at step {self.step}, so the run stops, and its checkpoints stay as they were. "
                    "Lower agent.lr or the reward's weights."
                )
        self._is_sound = True
        return figures

    def _share(self) -> None:
        """Tell every rank of any rank's signal, and the logger of every rank's episodes."""
        own = self._signal or BY_A_CALLBACK * bool(self.logger and self.logger.is_asked_to_stop)
        signals, ended = zip(*self._group.gather((own, [rows for _, rows, _ in self._unshared])), strict=True)
        self.stopped_by = max(signals)
        if self.logger:
            for (step, _, figures), *by_rank in zip(self._unshared, *ended, strict=True):
                self.logger.note(step, [row for rows in by_rank for row in rows], figures)
        self._unshared.clear()

    def _passed(self, interval: float) -> bool:
        return self.step // interval > (self.step - self.settings.num_envs) // interval

    def _evaluate(self) -> None:
        if self.env.wants_policy:
            self.env.receive_policy(read_policy(self._snapshot()["policy"]))
        if self.logger:
            self._finish_evaluation()
            snapshot, seconds = copy.deepcopy(self._snapshot()), self.logger.seconds
            needs_all_figures = self._review or self.step >= self.settings.total_steps
            to_beat = self.logger.best["rank"] if self.logger.best and not needs_all_figures else ()
            self._evaluating = snapshot, seconds, self.evaluator.begin(read_policy(snapshot["policy"]), to_beat)
        if self._review:
            figures = self._group.gather(self._evaluating and self._evaluating[2].result().figures)[0]
            self._review(figures, self.step / self.settings.total_steps)
        self._finish_evaluation(wait=False)
        self._evaluation_due = False
        if self.evaluator.uses_env and self.step < self.settings.total_steps:
            self._observation = self.env.reset()

    def _finish_evaluation(self, wait: bool = True) -> None:
        if self.logger and self._evaluating and (wait or self._evaluating[2].done()):
            (snapshot, seconds, evaluation), self._evaluating = self._evaluating, None
            self.logger.log_evaluation(snapshot, seconds, evaluation.result())

    def _snapshot(self) -> dict[str, Any]:
        policy = policy_data(self.agent.policy(), self.env.observation_size, len(self.env.initial_action))
        return {"step": self.step, "policy": policy, "networks": self.agent.networks()}

    def _save(self) -> None:
        numpy_rng: Any = np.random.get_state(legacy=False)
        numpy_rng["state"]["key"] = numpy_rng["state"]["key"].tolist()
        own = {
            "observation": self._observation,
            "agent": self.agent.state_dict(),
            "problem": self.env.state_dict(),
            "global_rngs": {"torch": torch.get_rng_state(), "numpy": numpy_rng},
        }
        ranks = self._group.gather(own)
        if self.logger:
            self._saving = True
            try:
                self._finish_evaluation()  # or a resume would lack it
                self.logger.save_last(self._snapshot() | {"evaluation_due": self._evaluation_due, "ranks": ranks})
            finally:
                self._saving = False

    @contextmanager
    def _catching_signals(self) -> Iterator[None]:
        """Finish the step in hand, so that the checkpoint is consistent. A second Ctrl-C waits only for a save."""

        def stop(number: int, _frame: Any) -> None:
            if self._signal and number == signal.SIGINT and not self._saving and self._group.size == 1:
                raise KeyboardInterrupt
            self._signal = number

        numbers = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
        previous = {number: signal.signal(number, stop) for number in numbers}
        try:
            yield
        finally:
            for number, handler in previous.items():
                signal.signal(number, handler)
