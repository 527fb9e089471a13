"""An env and an evaluator that each work in a process of their own, while the agent learns.

Where a job is done changes no result, so a run is the same on any number of cores.
"""

import pickle
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.training.interfaces import Evaluation, Evaluator, Rank, Stepped, TrainingEnv
from torcs_rl.utils.worker import Worker

if TYPE_CHECKING:  # a worker needs no torch
    from torcs_rl.training.run_folder import RunFolder


class CoreShares(NamedTuple):
    """How many cores each job may keep busy. Evaluations come only now and then, so they borrow theirs."""

    learning: int  # one for the actor and one for the critic
    cars: int
    evaluations: int  # each has a process, with memory of its own

    @classmethod
    def of(cls, cores: int) -> "CoreShares":
        half = max(cores // 2, 1)
        return cls(min(half, 2), min(half, 8), min(half, 4))


class _InWorker:
    """It does not wait for the process to start."""

    def __init__(self, subject: object) -> None:
        self._worker, self._waiter = Worker(), ThreadPoolExecutor(1)
        self._ready = self._waiter.submit(self._worker.take_over, pickle.dumps(subject))

    def close(self) -> None:
        self._worker.close()
        self._waiter.shutdown(cancel_futures=True)


class _Pieces(NamedTuple):
    evaluators: Sequence[Evaluator]

    def evaluate(self, policy: AnyPolicy, to_beat: Rank) -> list[Evaluation]:
        return [each.evaluate(policy, to_beat) for each in self.evaluators]


class _PiecesInWorker(_InWorker):
    def begin(self, policy: AnyPolicy, to_beat: Rank) -> Future[list[Evaluation]]:
        return self._waiter.submit(self._worker.call, "evaluate", policy, to_beat)


class WorkerEvaluator(Evaluator):
    """Its pieces are shared out among so many `processes` at most."""

    def __init__(self, evaluator: Evaluator, processes: int = 1) -> None:
        pieces, self._evaluator, self._joiner = evaluator.pieces(), evaluator, ThreadPoolExecutor(1)
        count = min(processes, len(pieces))
        bounds = pairwise(len(pieces) * number // count for number in range(count + 1))
        self._workers = [_PiecesInWorker(_Pieces(pieces[first:end])) for first, end in bounds]
        self._is_whole = pieces[0] is evaluator

    def begin(self, policy: AnyPolicy, to_beat: Rank = ()) -> Future[Evaluation]:
        shares = [each.begin(policy, to_beat if self._is_whole else ()) for each in self._workers]
        return self._joiner.submit(
            lambda: self._evaluator.joined([each for share in shares for each in share.result()])
        )

    def evaluate(self, policy: AnyPolicy, to_beat: Rank = ()) -> Evaluation:
        return self.begin(policy, to_beat).result()

    def close(self) -> None:
        for worker in self._workers:
            worker.close()
        self._joiner.shutdown(cancel_futures=True)


class WorkerEnv(_InWorker, TrainingEnv):
    """The env steps here until the worker is ready. Its episodes then move there, as in a resume."""

    def __init__(self, env: TrainingEnv) -> None:
        super().__init__(env)
        self._env, self._has_moved = env, False
        self.num_envs, self.observation_size = env.num_envs, env.observation_size
        self.initial_action, self.wants_policy, self.extras = env.initial_action, env.wants_policy, env.extras

    def begin_step(self, observation: np.ndarray, action: np.ndarray) -> Callable[[], Stepped]:
        if not self._has_moved:
            if not self._ready.done():
                return self._env.begin_step(observation, action)
            self._ready.result()
            self._worker.call("load_state_dict", self._env.state_dict())
            self._has_moved = True
        self._worker.ask("step", observation[:, :0], action)  # it would only hand the observation back

        def finish() -> Stepped:
            stepped = self._worker.answer()
            return stepped._replace(transition=stepped.transition._replace(observation=observation))

        return finish

    def step(self, observation: np.ndarray, action: np.ndarray) -> Stepped:
        return self.begin_step(observation, action)()

    def reset(self, seed: int | None = None) -> np.ndarray:
        return self._call("reset", seed)

    def receive_policy(self, policy: AnyPolicy) -> None:
        self._call("receive_policy", policy)

    def take_progress(self, state: dict[str, Any], step: int) -> None:
        self._call("take_progress", state, step)

    def metrics(self, episodes: list[dict[str, Any]]) -> dict[str, float]:
        return self._call("metrics", episodes)

    def warnings(self) -> list[str]:
        return self._call("warnings")

    def state_dict(self) -> dict[str, Any]:
        return self._call("state_dict")

    def load_state_dict(self, state: dict[str, Any]) -> bool:
        return self._call("load_state_dict", state)

    def draw(self, folder: "RunFolder", step: int) -> None:
        self._up_to_date().draw(folder, step)

    def save_extras(self, folder: "RunFolder") -> None:
        self._up_to_date().save_extras(folder)

    def _call(self, method: str, *arguments: Any) -> Any:
        return self._worker.call(method, *arguments) if self._has_moved else getattr(self._env, method)(*arguments)

    def _up_to_date(self) -> TrainingEnv:
        if self._has_moved:
            self._env.load_state_dict(self.state_dict())
        return self._env
