"""A sampler proposes a round of candidates, and the workers drive them."""

import time
from collections.abc import Callable, Generator, Sequence
from typing import NamedTuple

import numpy as np

from torcs_rl.evaluation.ranking import rank_of
from torcs_rl.snakeoil.constants import with_values
from torcs_rl.snakeoil.script import Script
from torcs_rl.task.rules import PATIENCE_FOR_OTHERS_S
from torcs_rl.tuning.candidates import CandidateLaps, Round, ScriptEvaluator
from torcs_rl.tuning.pool import CandidatePool
from torcs_rl.tuning.samplers import POPULATION, cma_es, tpe
from torcs_rl.tuning.screening import Findings, Values, screen
from torcs_rl.tuning.space import Range
from torcs_rl.tuning.trial_log import Trial

CARS_IN_A_ROUND = 192  # on any number of cores, so that a seed gives one search. More leave TPE fewer rounds
FINALISTS, FINAL_LAPS = 7, 12  # on each version
_FEWEST_FINAL_LAPS = 4
_HOPELESS = 1.4  # times the best candidate's slowest lap. A round lasts as long as its slowest car
_CLEARLY_CLEANER = 0.25  # of the final's laps
_AVERAGED = ((1, 8), (1, 32), (0.7, 16), (0.4, 16), (0.15, 8))  # of what first share of the trials, how many


class _Batch(NamedTuple):
    candidates: list[Values]
    terms: Round


class Search:
    """The first trial is the script as it is. Given `on_findings`, the space is screened first, and narrowed.

    Earlier `trials` are played back to the sampler, so a resumed search proposes what an unbroken one would.
    """

    def __init__(
        self,
        script: Script,
        space: Sequence[Range],
        evaluator: ScriptEvaluator,
        trials: list[Trial],
        laps: int,
        seed: int,
        pool: CandidatePool,
        sampler: str = "tpe",
        on_findings: Callable[[Findings], None] | None = None,
        screening_laps: Callable[[float], float] = lambda _lap_s: np.inf,
    ) -> None:
        self._script, self._laps, self._seed, self._pool = script, laps, seed, pool
        self._evaluator, self._track, self._sampler = evaluator, evaluator.world.track, sampler
        self.ranges, self._on_findings = {each.name: each for each in space}, on_findings
        self.trials, self.laps_driven, self._metres, self._seconds = trials, 0, 0.0, 0.0
        self._screening_laps = screening_laps
        self._batches = self._plan(space)
        self._batch, self._batch_start = next(self._batches), 0
        self._first_sampled: int | None = None if on_findings else 0

    @property
    def original(self) -> Values:
        return {} if self._on_findings else {name: each.constant.value for name, each in self.ranges.items()}

    @property
    def is_screening(self) -> bool:
        return not self._sampled

    @property
    def lap_s(self) -> float:
        """What a whole lap has cost so far, on the clock. It is 0 before the first."""
        return self._seconds * self._track.length / max(self._metres, self._track.length)

    @property
    def final_cars(self) -> int:
        """For each of `final`'s laps."""
        return (FINALISTS + 1) * len(self._evaluator.world.cars)

    @property
    def final_laps(self) -> int:
        return max(FINAL_LAPS, self._laps)

    def script_with(self, values: Values) -> Script:
        return with_values(self._script, {self.ranges[name].constant: value for name, value in values.items()})

    def ranked(self, trials: Sequence[Trial] = ()) -> list[Trial]:
        """A screened candidate has had one lap, which may be luck, so it counts only until the search begins."""
        trials = trials or self._sampled or self.trials
        return sorted(trials, key=lambda trial: rank_of(trial.result.figures), reverse=True)

    def run_round(self, most: int) -> list[Trial]:
        self.catch_up()
        todo = self._batch.candidates[len(self.trials) - self._batch_start :][:most]
        trials = self._drive(todo, self._batch.terms)
        self.trials += trials
        return trials

    def catch_up(self) -> None:
        while len(self.trials) >= (end := self._batch_start + len(self._batch.candidates)):
            tried, self._batch_start = self.trials[self._batch_start : end], end
            self._batch = self._batches.send(tried)

    def final(self, laps: float) -> list[Trial]:
        """The original and the leaders again, on more laps and with other chances. The original comes first.

        The mean of several good candidates is often safer than any of them, and one from early in the search too.
        `laps` are those that the time leaves for each. If they are too few, there are fewer finalists.
        """
        leaders, sampled = [each.values for each in self.ranked()], self._sampled
        means = [self._mean(sampled[: int(share * len(sampled))], count) for share, count in _AVERAGED]
        candidates, fewest = [self.original], min(_FEWEST_FINAL_LAPS, self.final_laps)
        for values in [*leaders[:1], *filter(None, means), *leaders[1:]]:
            if values not in candidates and len(candidates) <= max(min(laps / fewest, 1) * FINALISTS, 2):
                candidates.append(values)
        terms = Round(max(int(laps), fewest), self._seed + 1, PATIENCE_FOR_OTHERS_S)
        finalists = self._drive(candidates, terms)
        if self._evaluator.shortcut:
            winner = self.winner(finalists)
            (check,) = self._drive([winner.values], terms._replace(laps=1, whole=True))
            if check.result.times != winner.result.times[:: terms.laps]:
                return self._drive(candidates, terms._replace(whole=True))
        return finalists

    def winner(self, finalists: Sequence[Trial]) -> Trial:
        original = finalists[0]
        versions = len(self._evaluator.world.cars)
        return self.ranked([original, *(each for each in finalists if _is_a_gain(each, original, versions))])[0]

    @property
    def _sampled(self) -> list[Trial]:
        return [] if self._first_sampled is None else self.trials[self._first_sampled :]

    def _score(self, trial: Trial) -> float:
        return trial.result.score(self._track)

    def _plan(self, space: Sequence[Range]) -> Generator[_Batch, list[Trial], None]:
        start: Values = {}
        if self._on_findings:
            findings = yield from self._screened(space)
            self._on_findings(findings)
            space, start, self._first_sampled = findings.ranges, findings.start, self._batch_start
        terms = Round(self._laps, self._seed, PATIENCE_FOR_OTHERS_S)
        first = yield _Batch([self.original, *filter(None, [start])], terms)
        size = max(CARS_IN_A_ROUND // (self._laps * len(self._evaluator.world.cars)), 2)
        if self._sampler == "tpe":
            rounds = tpe(space, first, self._score, self._seed, POPULATION if self._on_findings else size)
        else:
            rounds = cma_es(space, start, self._score, self._seed)
        candidates = next(rounds)
        while True:
            best = self.ranked(self.trials[self._first_sampled : self._batch_start])[0].result
            terms = terms._replace(limit_s=_HOPELESS * max(filter(None, best.times)) if all(best.clean) else np.inf)
            if self._on_findings:  # with few laps for each, the same chances in every round would be learned
                terms = terms._replace(seed=self._seed + 2 + self._batch_start, one_undisturbed=True)
            candidates = rounds.send((yield _Batch([start | each for each in candidates], terms)))

    def _screened(self, space: Sequence[Range]) -> Generator[_Batch, list[Trial], Findings]:
        steps = screen(space, self._score, lambda: self._screening_laps(self.lap_s))
        candidates, terms = next(steps), Round(1, self._seed, PATIENCE_FOR_OTHERS_S, one_version=True)
        while True:
            tried = yield _Batch(candidates, terms)
            if seconds := self.trials[0].result.times[0]:
                terms = terms._replace(limit_s=_HOPELESS * seconds)
            try:
                candidates = steps.send(tried)
            except StopIteration as stop:
                return stop.value

    def _mean(self, trials: Sequence[Trial], count: int) -> Values:
        if len(trials) < 4 * count:
            return {}
        best = sorted(trials, key=self._score)[:count]
        names = dict.fromkeys(name for each in best for name in each.values)
        return {
            name: own.rounded(float(np.mean([each.values.get(name, own.constant.value) for each in best])))
            for name, own in zip(names, map(self.ranges.__getitem__, names), strict=True)
        }

    def _drive(self, candidates: list[Values], terms: Round) -> list[Trial]:
        began = time.monotonic()
        results = self._pool.drive(self._evaluator, list(map(self.script_with, candidates)), terms)
        self.laps_driven += sum(len(result.times) for result in results)
        self._seconds += time.monotonic() - began
        self._metres += sum(sum(result.distances) for result in results)
        return list(map(Trial, candidates, results))


def _is_a_gain(candidate: Trial, original: Trial, versions: int) -> bool:
    """It must be cleaner or faster, both over all laps and on each undisturbed lap, which is what `evaluate` shows."""
    ours, theirs = candidate.result, original.result
    if np.mean(ours.clean) - np.mean(theirs.clean) >= _CLEARLY_CLEANER:
        return True
    undisturbed = range(0, len(ours.times), len(ours.times) // versions)
    return not any(_is_behind(ours, theirs, laps) for laps in [slice(None), *(slice(i, i + 1) for i in undisturbed)])


def _is_behind(ours: CandidateLaps, theirs: CandidateLaps, laps: slice) -> bool:
    if (lead := sum(ours.clean[laps]) - sum(theirs.clean[laps])) != 0:
        return lead < 0
    own, other = (np.mean([*filter(None, each.times[laps])] or [np.inf]) for each in (ours, theirs))
    return bool(own > other)
