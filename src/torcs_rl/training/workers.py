"""An env and an evaluator that each work in a process of their own, while the agent learns.

Where a job is done changes no result, so a run is the same on any number of cores.
"""

import pickle
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import numpy as np

from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.training.interfaces import Evaluation, Evaluator, Stepped, TrainingEnv
from torcs_rl.training.run_folder import RunFolder
from torcs_rl.utils.worker import Worker


class _InWorker:
    """It does not wait for the process to start."""

    def __init__(self, subject: TrainingEnv | Evaluator) -> None:
        self._worker, self._waiter = Worker(), ThreadPoolExecutor(1)
        self._ready = self._waiter.submit(self._worker.take_over, pickle.dumps(subject))

    def close(self) -> None:
        self._worker.close()
        self._waiter.shutdown(cancel_futures=True)


class WorkerEvaluator(_InWorker, Evaluator):
    def begin(self, policy: AnyPolicy) -> Future[Evaluation]:
        return self._waiter.submit(self._worker.call, "evaluate", policy)

    def evaluate(self, policy: AnyPolicy) -> Evaluation:
        return self.begin(policy).result()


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

    def draw(self, folder: RunFolder, step: int) -> None:
        self._up_to_date().draw(folder, step)

    def save_extras(self, folder: RunFolder) -> None:
        self._up_to_date().save_extras(folder)

    def _call(self, method: str, *arguments: Any) -> Any:
        return self._worker.call(method, *arguments) if self._has_moved else getattr(self._env, method)(*arguments)

    def _up_to_date(self) -> TrainingEnv:
        if self._has_moved:
            self._env.load_state_dict(self.state_dict())
        return self._env
