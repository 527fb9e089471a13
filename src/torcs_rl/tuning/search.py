"""Optuna proposes a round of candidates, and the workers drive them."""

import pickle
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
import optuna
from optuna.distributions import BaseDistribution, CategoricalDistribution, FloatDistribution, IntDistribution

from torcs_rl.evaluation.ranking import rank_of
from torcs_rl.snakeoil.constants import Value, with_values
from torcs_rl.snakeoil.script import Script
from torcs_rl.task.rules import PATIENCE_FOR_OTHERS_S
from torcs_rl.tuning.candidates import CandidateLaps, Round, ScriptEvaluator
from torcs_rl.tuning.space import Range
from torcs_rl.tuning.trial_log import Trial
from torcs_rl.utils.worker import Worker

CARS_IN_A_ROUND = 192  # on any number of cores, so that a seed gives one search. More leave Optuna fewer rounds
FINALISTS, FINAL_LAPS = 7, 12  # on each version
_HOPELESS = 1.4  # times the best candidate's slowest lap. A round lasts as long as its slowest car


class Search:
    """The first trial is the script as it is."""

    def __init__(
        self,
        script: Script,
        space: Sequence[Range],
        evaluator: ScriptEvaluator,
        trials: list[Trial],
        laps: int,
        seed: int,
        cores: int,
    ) -> None:
        self._script, self._laps, self._seed, self._cores = script, laps, seed, cores
        self._evaluator, self._track = evaluator, evaluator.world.track
        self._space = {each.constant.name: each for each in space}
        self._distributions = {name: _distribution(each) for name, each in self._space.items()}
        self.trials, self.laps_driven = trials, 0
        self._workers: list[Worker] = []
        optuna.logging.set_verbosity(optuna.logging.WARNING)

    @property
    def original(self) -> dict[str, Value]:
        return {name: each.constant.value for name, each in self._space.items()}

    def script_with(self, values: dict[str, Value]) -> Script:
        return with_values(self._script, {self._space[name].constant: value for name, value in values.items()})

    def ranked(self, trials: Sequence[Trial] = ()) -> list[Trial]:
        return sorted(trials or self.trials, key=lambda trial: rank_of(trial.result.figures), reverse=True)

    def run_round(self, most: int) -> list[Trial]:
        size = min(most, max(CARS_IN_A_ROUND // (self._laps * len(self._evaluator.world.cars)), 2))
        study, candidates = self._study(), [] if self.trials else [self.original]
        while len(candidates) < size:
            proposed = study.ask(self._distributions).params
            candidates.append({name: self._space[name].rounded(value) for name, value in proposed.items()})
        best = self.ranked()[0].result if self.trials else None
        limit_s = _HOPELESS * max(filter(None, best.times)) if best and all(best.clean) else np.inf
        trials = self._drive(candidates, Round(self._laps, self._seed, PATIENCE_FOR_OTHERS_S, limit_s))
        self.trials += trials
        return trials

    def final(self) -> list[Trial]:
        """The original and the leaders again, on more laps and with other chances. The original comes first."""
        candidates = [self.original]
        for trial in self.ranked():
            if trial.values not in candidates and len(candidates) <= FINALISTS:
                candidates.append(trial.values)
        return self._drive(candidates, Round(max(FINAL_LAPS, self._laps), self._seed + 1, PATIENCE_FOR_OTHERS_S))

    def close(self) -> None:
        for worker in self._workers:
            worker.close()

    def _study(self) -> optuna.Study:
        """Made anew from the trials, so that a resumed search proposes what an unbroken one would."""
        seed = int(np.random.default_rng([self._seed, len(self.trials)]).integers(2**32))
        with warnings.catch_warnings(action="ignore"):  # of experimental arguments
            sampler = optuna.samplers.TPESampler(seed=seed, multivariate=True, constant_liar=True)
        study = optuna.create_study(sampler=sampler)
        for values, result in self.trials:
            if all(each.low <= values[name] <= each.high for name, each in self._space.items()):
                known: dict[str, Any] = {"params": values, "distributions": self._distributions}
                study.add_trial(optuna.trial.create_trial(value=result.score(self._track), **known))
        return study

    def _drive(self, candidates: list[dict[str, Value]], terms: Round) -> list[Trial]:
        scripts, results = list(map(self.script_with, candidates)), list[CandidateLaps]()
        shares = [each for each in np.array_split(np.arange(len(scripts)), self._cores) if len(each)]
        if self._cores == 1:
            results = self._evaluator.drive(scripts, terms)
        else:
            self._start_workers(len(shares))
            for worker, share in zip(self._workers, shares, strict=False):
                worker.ask("drive", [scripts[index] for index in share], terms)
            results = [result for worker in self._workers[: len(shares)] for result in worker.answer_or_interrupt()]
        self.laps_driven += sum(len(result.times) for result in results)
        return list(map(Trial, candidates, results))

    def _start_workers(self, count: int) -> None:
        new = [Worker("The same command goes on from the last round") for _ in range(count - len(self._workers))]
        self._workers += new
        for worker in new:
            worker.take_over(pickle.dumps(self._evaluator))


def _distribution(each: Range) -> BaseDistribution:
    if isinstance(each.low, bool):
        return CategoricalDistribution([False, True])
    if isinstance(each.low, int):
        return IntDistribution(each.low, int(each.high))
    return FloatDistribution(each.low, each.high)
