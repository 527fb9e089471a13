"""From when one `Problem` was both the env and the evaluator of a run."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import ExitStack
from functools import wraps
from typing import Any, NamedTuple, Protocol

import numpy as np

from torcs_rl._compat.config_dictionaries import as_settings
from torcs_rl.config.schema import TrainConfig
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.envs.revisited import BufferFilter
from torcs_rl.envs.vector import TorcsVectorEnv
from torcs_rl.evaluation.evaluators import LapEvaluator, MultiTrackEvaluator
from torcs_rl.evaluation.perturbed import PerturbedLaps
from torcs_rl.evaluation.ranking import rank_of
from torcs_rl.evaluation.venue import Venue
from torcs_rl.runs.build_training import build_training
from torcs_rl.runs.gym_env import GymEnv, ReturnEvaluator, make_box_env
from torcs_rl.runs.multi_track_env import MultiTrackEnv
from torcs_rl.runs.racing_env import RacingEnv
from torcs_rl.training.interfaces import Evaluation, Evaluator, TrainingEnv
from torcs_rl.world.world_files import WorldFiles

_ENV_METHODS = ("reset", "step", "metrics", "warnings", "draw", "save_extras", "state_dict", "load_state_dict")


class Verdict(NamedTuple):
    text: str
    figures: dict[str, Any]
    files: dict[str, str]


def _forwarding(kind: Any) -> Any:
    """Gives a class the methods of an env, which call those of its `_inner`."""

    def forwarded(name: str) -> Callable[..., Any]:
        return wraps(getattr(TrainingEnv, name), updated=())(
            lambda self, *arguments, **keywords: getattr(self._inner, name)(*arguments, **keywords)
        )

    for name in _ENV_METHODS:
        setattr(kind, name, forwarded(name))
    return kind


@_forwarding
class Problem(Protocol):
    num_envs: int
    observation_size: int
    initial_action: list[float]
    evaluates_in_env: bool

    def evaluate(self, policy: AnyPolicy) -> Verdict: ...

    def close(self) -> None: ...


@_forwarding
class AsEnv:
    """A problem as a `TrainingEnv`."""

    def __init__(self, problem: Any, wants_policy: bool = False) -> None:
        self._inner, self.wants_policy = problem, wants_policy
        self.num_envs, self.observation_size = problem.num_envs, problem.observation_size
        self.initial_action = problem.initial_action

    def begin_step(self, observation: np.ndarray, action: np.ndarray) -> Callable[[], Any]:
        if hasattr(self._inner, "begin_step"):
            return self._inner.begin_step(observation, action)
        stepped = self._inner.step(observation, action)
        return lambda: stepped

    def receive_policy(self, policy: AnyPolicy) -> None:
        (getattr(self._inner, "meet", None) or self._inner.receive_policy)(policy)


class AsEvaluator(Evaluator):
    """Of whatever gives verdicts."""

    def __init__(self, examiner: Any) -> None:
        self._examiner, self.uses_env = examiner, getattr(examiner, "evaluates_in_env", False)

    def evaluate(self, policy: AnyPolicy) -> Evaluation:
        text, figures, files = self._examiner.evaluate(policy)
        return Evaluation(text, figures, files, rank_of(figures))

    def begin(self, policy: AnyPolicy) -> Future[Evaluation]:
        return self._examiner.evaluator.begin(policy) if isinstance(self._examiner, Crew) else super().begin(policy)


class _Examiner:
    """An evaluator that gives verdicts."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator
        self.venues = {each.car.physics.version: each for each in getattr(evaluator, "venues", ())}

    def evaluate(self, policy: AnyPolicy) -> Verdict:
        return Verdict(*self._evaluator.evaluate(policy)[:3])


class Examiner(_Examiner):
    def __init__(self, cockpit: Cockpit, venues: Sequence[Venue], trial: PerturbedLaps | None, tag: str) -> None:
        super().__init__(LapEvaluator(cockpit, venues, trial, tag))


class RaceExaminer(_Examiner):
    def __init__(self, cockpit: Cockpit, venues: Sequence[Venue], races: Any) -> None:
        super().__init__(LapEvaluator(cockpit, venues, traffic=races.venue))


class TourExaminer(_Examiner):
    def __init__(self, by_track: Mapping[str, Examiner]) -> None:
        super().__init__(MultiTrackEvaluator({name: AsEvaluator(each) for name, each in by_track.items()}))


class _Problem(AsEnv):
    """An env and an evaluator as one."""

    def __init__(self, env: Any, evaluator: Evaluator, owned: Sequence[Any]) -> None:
        super().__init__(env)
        self.env, self._owned = getattr(env, "env", None), owned
        self.examiner: Any = _Examiner(evaluator)
        self.evaluates_in_env = evaluator.uses_env

    def evaluate(self, policy: AnyPolicy) -> Verdict:
        return self.examiner.evaluate(policy)

    def meet(self, policy: AnyPolicy) -> None:
        self.receive_policy(policy)

    def close(self) -> None:
        for each in self._owned:
            each.close()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_owned": ()}  # a worker's copy closes nothing


def build_problem(config: TrainConfig, files: WorldFiles | None = None, opponents: Any = None) -> _Problem:
    with ExitStack() as cleanup:
        return _Problem(*build_training(config, cleanup, files, opponents), [cleanup.pop_all()])


class GymProblem(_Problem):
    def __init__(self, env_id: str, num_envs: int) -> None:
        envs = [make_box_env(env_id) for _ in range(num_envs + 1)]
        super().__init__(GymEnv(envs[1:]), ReturnEvaluator(envs[0]), envs)


class Racing(_Problem):
    def __init__(
        self,
        env: TorcsVectorEnv,
        venue: Venue,
        buffer_filter: BufferFilter | Mapping[str, float],
        tag: str = "",
        other_venues: Sequence[Venue] = (),
        trial: PerturbedLaps | None = None,
    ) -> None:
        venues = [venue, *other_venues]
        racing = RacingEnv(env, as_settings(BufferFilter, buffer_filter), tag)
        super().__init__(
            racing, LapEvaluator(env.cockpit, venues, trial, tag), [env, *(each.simulator for each in venues)]
        )
        self.evaluates_in_env = venue.simulator is env.simulator


class Tour(_Problem):
    def __init__(self, races: Mapping[str, Any], judged: Sequence[str]) -> None:
        evaluator = MultiTrackEvaluator({name: AsEvaluator(races[name]) for name in judged})
        super().__init__(MultiTrackEnv(races, judged), evaluator, list(races.values()))


class Crew(_Problem):
    def __init__(self, problem: Problem, stepper: bool = False, examiner: Any = None) -> None:
        from torcs_rl.training.workers import WorkerEnv, WorkerEvaluator  # a worker needs no torch

        env: Any = AsEnv(problem)
        env = WorkerEnv(env) if stepper else env
        self.evaluator: Evaluator = WorkerEvaluator(AsEvaluator(examiner)) if examiner else AsEvaluator(problem)
        super().__init__(env, self.evaluator, [each for each in (env, self.evaluator) if hasattr(each, "close")])
        self.evaluates_in_env = problem.evaluates_in_env

    def begin_evaluation(self, policy: AnyPolicy) -> Future[Verdict]:
        verdict: Future[Verdict] = Future()

        def pass_on(done: Future[Evaluation]) -> None:
            error = done.exception()
            verdict.set_exception(error) if error else verdict.set_result(Verdict(*done.result()[:3]))

        self.evaluator.begin(policy).add_done_callback(pass_on)
        return verdict


def as_crew(problem: Any) -> Crew:
    return problem if isinstance(problem, Crew) else Crew(problem)
