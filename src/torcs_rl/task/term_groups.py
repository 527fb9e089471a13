"""Works out the reward terms, the costs or the terminations of a step, on one track or on several."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from torcs_rl.task.course import Course
from torcs_rl.task.step import Rivals, Step
from torcs_rl.task.term import Term

_ON_ALL_TRACKS_AT_ONCE = ("corner_cut", "barrier")  # since they ask `boundaries_of` for each car's own


class TermGroup:
    """With several courses, `by_course` has each with its own copy of the `terms`, and a step has all their cars."""

    def __init__(self, terms: Sequence[Term], by_course: Sequence[tuple[Course, Sequence[Term]]] = ()) -> None:
        self.terms, self._by_course = terms, by_course if len(by_course) > 1 else ()
        self._counts = [course.cars.stop - course.cars.start for course, _ in self._by_course]
        self._varying = [index for index, term in enumerate(terms) if term.names_a_curriculum]
        self._weights = np.array([term.weight for term in terms], float).reshape(-1, 1)

    def __call__(self, step: Step) -> np.ndarray:
        """(terms, cars), before the weights."""
        values = np.empty((len(self.terms), len(step.now)))
        self._fill(values, range(len(self.terms)), step)
        return values

    def weighted(self, step: Step) -> np.ndarray:
        values, weights = self(step), self._weights
        for index in self._varying:
            weights[index] = 1.0
            own = [terms[index].weight for _, terms in self._by_course]
            values[index] *= np.repeat(own, self._counts) if own else self.terms[index].weight
        values *= weights
        return values

    def _fill(self, values: np.ndarray, indices: Iterable[int], step: Step) -> None:
        apart = []
        for index in indices:
            if self._by_course and not _takes_all_tracks(self.terms[index]):
                apart.append(index)
            else:
                values[index] = self.terms[index](step)
        for course, terms in self._by_course if apart else ():
            own = step_on(course, step)
            for index in apart:
                values[index, course.cars] = terms[index](own)
            for name in own.memories.keys() - step.memories.keys():
                step.memory(name)[course.cars] = own.memories[name]


def step_on(course: Course, step: Step) -> Step:
    """Of its own cars. Its memories are views of the whole step's."""
    cars = course.cars
    given: list[Any] = [step.now.of(cars), step.before.of(cars)]
    given += [each[cars] for each in (step.action, step.previous_action, step.count, step.time, step.lap_time)]
    given.append({name: memory[cars] for name, memory in step.memories.items()})
    own = Step(course.track, course.car, step.dt, *given)
    own.rivals, own.floor_gap = Rivals(*(each[cars] for each in step.rivals)), step.floor_gap[cars]
    if hasattr(step, "terminated"):
        own.terminated = step.terminated[cars]
    return own


def _takes_all_tracks(term: Term) -> bool:
    return term.function_name in _ON_ALL_TRACKS_AT_ONCE and not (term.is_own or term.follows_curriculum)
