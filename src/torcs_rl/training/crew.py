"""Spreads a run's problem over processes: one steps the cars while the agent learns, and one evaluates.

Where a job is done changes no result, so a run is the same on any number of cores.
"""

import pickle
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import numpy as np

from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.training.problem import Problem, Stepped, Verdict
from torcs_rl.training.run_folder import RunFolder
from torcs_rl.utils.worker import Worker


class Crew:
    """A `Problem` itself. With no worker it is just the one that it wraps."""

    def __init__(self, problem: Problem, stepper: bool = False, examiner: Any = None) -> None:
        self._problem = problem
        self.num_envs, self.observation_size = problem.num_envs, problem.observation_size
        self.initial_action, self.evaluates_in_env = problem.initial_action, problem.evaluates_in_env
        self._stepper, self._examiner = Worker() if stepper else None, Worker() if examiner else None
        self._for_stepper, self._for_examiner = ThreadPoolExecutor(1), ThreadPoolExecutor(1)  # these only wait
        self._stepper_ready: Future[None] | None = None
        self._away: Worker | None = None  # the stepper, once the episodes go on there
        if self._stepper:
            self._stepper_ready = self._for_stepper.submit(self._stepper.take_over, pickle.dumps(problem))
        if self._examiner:
            self._for_examiner.submit(self._examiner.take_over, pickle.dumps(examiner))

    def begin_step(self, observation: np.ndarray, action: np.ndarray) -> Callable[[], Stepped]:
        """Returns what finishes the step. No other call may come between."""
        if self._stepper and self._stepper_ready and self._stepper_ready.done():  # until then we step the cars here
            self._stepper_ready.result()
            self._stepper.call("load_state_dict", self._problem.state_dict())
            self._away, self._stepper_ready = self._stepper, None
        if not (away := self._away):
            stepped = self._problem.step(observation, action)
            return lambda: stepped
        away.ask("step", observation[:, :0], action)  # it would only hand the observation back

        def finish() -> Stepped:
            stepped = away.answer()
            return stepped._replace(transition=stepped.transition._replace(observation=observation))

        return finish

    def begin_evaluation(self, policy: AnyPolicy) -> "Future[Verdict]":
        if self._examiner:
            return self._for_examiner.submit(self._examiner.call, "evaluate", policy)
        verdict: Future[Verdict] = Future()
        verdict.set_result(self._problem.evaluate(policy))
        return verdict

    def step(self, observation: np.ndarray, action: np.ndarray) -> Stepped:
        return self.begin_step(observation, action)()

    def evaluate(self, policy: AnyPolicy) -> Verdict:
        return self.begin_evaluation(policy).result()

    def reset(self, seed: int | None = None) -> np.ndarray:
        return self._call("reset", seed)

    def meet(self, policy: AnyPolicy) -> None:
        self._call("meet", policy)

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

    def close(self) -> None:
        """The wrapped problem is left to its owner."""
        for worker, waiter in ((self._stepper, self._for_stepper), (self._examiner, self._for_examiner)):
            if worker:
                worker.close()
            waiter.shutdown(cancel_futures=True)

    def _call(self, method: str, *arguments: Any) -> Any:
        return self._away.call(method, *arguments) if self._away else getattr(self._problem, method)(*arguments)

    def _up_to_date(self) -> Problem:
        if self._away:
            self._problem.load_state_dict(self.state_dict())
        return self._problem


def as_crew(problem: Problem) -> Crew:
    return problem if isinstance(problem, Crew) else Crew(problem)
