"""Optuna's samplers, each as an endless series of rounds. It yields candidates, and is sent their trials."""

import itertools
import warnings
from collections.abc import Generator, Sequence
from typing import Any

import numpy as np
import optuna
from optuna.distributions import BaseDistribution, CategoricalDistribution, FloatDistribution, IntDistribution

from torcs_rl.tuning.screening import Score, Values
from torcs_rl.tuning.space import Range
from torcs_rl.tuning.trial_log import Trial

Rounds = Generator[list[Values], list[Trial], None]

POPULATION = 16
_FIRST_SPREAD = 0.5  # in steps of each range
_REACH = 3.0  # in first spreads, to either side: Optuna starts with a sixth of the width
optuna.logging.set_verbosity(optuna.logging.WARNING)


def cma_es(space: Sequence[Range], start: Values, score: Score, seed: int) -> Rounds:
    """Hansen's CMA-ES. It moves a cloud of candidates, so it settles where the neighbours are good too."""
    centre, spread = np.zeros(len(space)), _FIRST_SPREAD
    axes: dict[str, BaseDistribution] = {each.name: FloatDistribution(-_REACH, _REACH) for each in space}
    for restart in itertools.count():
        with warnings.catch_warnings(action="ignore"):  # of experimental arguments
            sampler = optuna.samplers.CmaEsSampler(seed=(seed + restart) % 2**32, popsize=POPULATION)
        study, cloud = optuna.create_study(sampler=sampler), np.zeros((POPULATION, len(space)))
        # Optuna learns the space from a finished trial, and keeps this one out of its populations.
        study.add_trial(optuna.trial.create_trial(params=dict.fromkeys(axes, 0.0), distributions=axes, value=0.0))
        while np.abs(cloud.mean(axis=0)).max() < 0.7 * _REACH:
            asked = [study.ask(axes) for _ in range(POPULATION)]
            cloud = np.array([[trial.params[name] for name in axes] for trial in asked])
            tried = yield [
                {each.name: each.moved(steps, start.get(each.name)) for each, steps in zip(space, point, strict=True)}
                for point in (centre + spread * cloud).tolist()
            ]
            for trial, outcome in zip(asked, tried, strict=True):
                study.tell(trial, score(outcome))
        # The cloud nears Optuna's bounds, so it goes on from the middle of new ones.
        centre, spread = centre + spread * cloud.mean(axis=0), spread * float(cloud.std(axis=0, ddof=1).mean())


def tpe(space: Sequence[Range], earlier: list[Trial], score: Score, seed: int, size: int) -> Rounds:
    """Bergstra's TPE. It looks all over the ranges."""
    trials = list(earlier)
    while True:
        study = tpe_study(space, trials, score, seed)
        asked = (study.ask(_distributions(space)).params for _ in itertools.count())
        trials += yield [
            {each.name: each.rounded(params[each.name]) for each in space} for params in itertools.islice(asked, size)
        ]


def tpe_study(space: Sequence[Range], trials: Sequence[Trial], score: Score, seed: int) -> optuna.Study:
    seed = int(np.random.default_rng([seed, len(trials)]).integers(2**32))
    with warnings.catch_warnings(action="ignore"):
        study = optuna.create_study(
            sampler=optuna.samplers.TPESampler(seed=seed, multivariate=True, constant_liar=True)
        )
    for trial in trials:
        values = {each.name: trial.values.get(each.name, each.constant.value) for each in space}
        if all(each.low <= values[each.name] <= each.high for each in space):
            known: dict[str, Any] = {"params": values, "distributions": _distributions(space)}
            study.add_trial(optuna.trial.create_trial(value=score(trial), **known))
    return study


def _distributions(space: Sequence[Range]) -> dict[str, BaseDistribution]:
    return {each.name: _distribution(each) for each in space}


def _distribution(each: Range) -> BaseDistribution:
    if isinstance(each.low, bool):
        return CategoricalDistribution([False, True])
    if isinstance(each.low, int):
        return IntDistribution(each.low, int(each.high))
    return FloatDistribution(each.low, each.high)
