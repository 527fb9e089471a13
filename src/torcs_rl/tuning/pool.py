"""The processes in which candidates drive. None of a candidate's code runs in the command's own."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from torcs_rl.snakeoil.script import Script
from torcs_rl.snakeoil.trial_worker import TrialWorker
from torcs_rl.tuning.candidates import CandidateLaps, Round, ScriptEvaluator


class CandidatePool:
    def __init__(self, cores: int) -> None:
        self._cores = cores
        self._workers: dict[bool, list[TrialWorker]] = {False: [], True: []}  # for programs, and for functions

    def drive(self, evaluator: ScriptEvaluator, scripts: Sequence[Script], terms: Round) -> list[CandidateLaps]:
        """Neighbours are alike, so each worker takes every so manyth, and all have about as much to do."""
        if (shortcut := evaluator.shortcut) and not terms.whole:
            scripts = [replace(each, function=shortcut.function) for each in scripts]
            evaluator = replace(evaluator, habits=shortcut.habits)
        count, workers = min(self._cores, len(scripts)), self._workers[bool(scripts[0].function)]
        while len(workers) < count:
            workers.append(
                TrialWorker(scripts[0], "The same command goes on from the last round", not scripts[0].function)
            )
        for index, worker in enumerate(workers[:count]):
            worker.ask_to_call(evaluator.drive, scripts[index::count], terms)
        results: list[Any] = list(scripts)
        for index, worker in enumerate(workers[:count]):
            results[index::count] = worker.answer_or_interrupt()
        return results

    def close(self) -> None:
        for worker in (each for workers in self._workers.values() for each in workers):
            worker.close()
