"""The reward terms or the terminations of an env."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from torcs_rl.envs.fused.instructions import ONE_FOR_ALL, Instructions
from torcs_rl.envs.fused.interpreter import Op
from torcs_rl.envs.fused.tracing import Graph, Traced, Untraceable
from torcs_rl.task.course import Course
from torcs_rl.task.step import Rivals, Step
from torcs_rl.task.term import Term
from torcs_rl.task.term_groups import TermGroup, step_on

_COLUMNS = ("count", "time", "lap_time", "floor_gap", "terminated")  # of a step, with one number for each car


class FusedTerms(TermGroup):
    """One program works out all terms that can be traced. It is made at the first step, which shows the shapes."""

    def __init__(self, terms: Sequence[Term], by_course: Sequence[tuple[Course, Sequence[Term]]] = ()) -> None:
        super().__init__(terms, by_course)
        self._courses = (
            np.repeat(np.arange(len(self._counts), dtype=np.int64), self._counts) if self._counts else ONE_FOR_ALL
        )
        self._program: Instructions | None = None
        self._memories: list[str] = []
        self.in_numpy = [index for index, term in enumerate(terms) if term.is_own or term.follows_curriculum]

    def __call__(self, step: Step) -> np.ndarray:
        if self._program is None:
            self._program = Instructions(
                map(self._trace, [step_on(each, step) for each, _ in self._by_course] or [step])
            )
        memories = [step.memory(name) for name in self._memories]
        columns = [getattr(step, name, step.count) for name in _COLUMNS]  # a termination has no `terminated`
        extras = [*columns, step.rivals.touched, *step.action.T, *step.previous_action.T, *memories]
        results = np.zeros((len(step.now), len(self.terms) + len(memories)), np.float32)
        self._program(extras, results, step.now.rows, step.before.rows, self._courses)
        values = np.array(results.T, float, order="C")
        for memory, updated in zip(memories, values[len(self.terms) :], strict=True):
            memory[:] = updated
        self._fill(values, self.in_numpy, step)
        return values[: len(self.terms)]

    def _trace(self, like: Step) -> tuple[Graph, dict[int, int]]:
        """A term that cannot be traced joins those `in_numpy`."""
        graph, stores = Graph(), dict[int, int]()
        step = _TracedStep(graph, like)
        for index, term in enumerate(self.terms):
            if index not in self.in_numpy:
                memories = {name: memory[:] for name, memory in step.memories.items()}
                try:
                    stores[index] = graph.traced(term(step)).nodes.item()
                except Untraceable:
                    self.in_numpy = sorted([*self.in_numpy, index])
                    step.memories = memories  # it will keep its own up to date
        self._memories = list(step.memories)
        updated = (graph.traced(memory).nodes.item() for memory in step.memories.values())
        return graph, stores | dict(enumerate(updated, len(self.terms)))


class _TracedStep(Step):
    """Its extras are in the order of `FusedTerms.__call__`."""

    def __init__(self, graph: Graph, like: Step) -> None:
        self._graph, self._first_memory = graph, len(_COLUMNS) + 1 + 2 * like.action.shape[1]
        extras: Any = graph.inputs(Op.EXTRA, [range(self._first_memory)])
        count, time, lap_time, gap, self.terminated, touched = (extras[:, each] for each in range(len(_COLUMNS) + 1))
        action, previous = np.split(extras.nodes[:, len(_COLUMNS) + 1 :], 2, axis=1)
        given: Any = graph.sensors(Op.NOW), graph.sensors(Op.BEFORE), Traced(graph, action), Traced(graph, previous)
        super().__init__(like.track, like.car, like.dt, *given, count, time, lap_time, {})  # type: ignore[call-arg]
        self.floor_gap = gap
        self.rivals = _TracedRivals(touched)  # type: ignore[assignment]

    def memory(self, name: str) -> Any:
        fresh: Any = self._graph.inputs(Op.EXTRA, [self._first_memory + len(self.memories)])
        return self.memories.setdefault(name, fresh)


class _TracedRivals:
    def __init__(self, touched: Traced) -> None:
        self.touched = touched

    def __getattr__(self, name: str) -> Any:
        raise (Untraceable if name in Rivals._fields else AttributeError)(name)
