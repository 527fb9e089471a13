"""Turns traced graphs into instructions for the interpreter."""

from collections import Counter
from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import ArrayLike

from torcs_rl.driver.signals import Sensors
from torcs_rl.envs.fused.interpreter import CHUNK, Op, Programs, run
from torcs_rl.envs.fused.tracing import Curves, Graph

ONE_FOR_ALL = np.zeros(0, np.int64)
_NO_ROWS = Sensors(0).rows


class Instructions:
    """A program for each graph, such as one for each track. With it comes a node for each column that it fills."""

    def __init__(self, graphs: Iterable[tuple[Graph, Mapping[int, int]]]) -> None:
        self._numbers: list[np.ndarray] = [np.zeros(0)]  # the constants and the curves, end to end
        self._size = self._register_count = self.extra_rows = 0
        self._reads_sensors = False
        programs = [self._program(graph, _in_order(graph, stores)) for graph, stores in graphs]
        bounds = np.cumsum([0, *map(len, programs)], dtype=np.int64)
        registers = np.zeros((self._register_count, CHUNK))
        self._programs = Programs(np.concatenate(programs), bounds, np.concatenate(self._numbers), registers)
        self._numbers.clear()

    def __call__(
        self,
        extras: ArrayLike,
        results: np.ndarray,
        now: np.ndarray = _NO_ROWS,
        before: np.ndarray = _NO_ROWS,
        programs: np.ndarray = ONE_FOR_ALL,
    ) -> None:
        """`extras` have a column for each car. `results`, the sensors and the numbers of the `programs` have a row."""
        extras, cars = np.array(extras, float, order="C"), len(results)
        is_short = extras.shape[1] != cars or len(extras) < self.extra_rows or len(programs) not in (0, cars)
        if is_short or (self._reads_sensors and not now.shape == before.shape == (cars, _NO_ROWS.shape[1])):
            raise ValueError(f"Expected whole sensors and actions for each of {cars} cars.")  # the kernel checks none
        run(self._programs, programs, now, before, extras, results)

    def _program(self, graph: Graph, steps: list[tuple]) -> np.ndarray:
        tables = [_table(curves) for curves in graph.curves]
        starts = [self._keep(table.ravel()) for table in tables]
        constants = [value for _, op, _, value in steps if op is Op.CONSTANT]
        next_constant = self._keep(np.array(constants, float))
        uses = Counter(read for _, _, reads, _ in steps for read in reads)
        registers, count, free, instructions = dict[int, int](), 0, list[int](), []
        for node, op, reads, detail in steps:
            if op is not Op.STORE:  # never in one that it reads, which would stop the loop from being vectorised
                registers[node], count = (free.pop(), count) if free else (count, count + 1)
            if op is Op.CONSTANT:
                details, next_constant = (next_constant, 0, 0), next_constant + 1
            elif op in (Op.KNOT, Op.SHARE, Op.CURVE):
                rows, width = tables[detail[0]].shape
                details = (starts[detail[0]], width, rows) if op is Op.KNOT else (detail[1], width, 0)
            else:
                details = detail or 0, 0, 0
            operands = [registers[read] for read in reads] + [0] * (3 - len(reads))
            instructions.append([op, registers.get(node, 0), *operands, *details])
            for read in reads:
                uses[read] -= 1
                free += [registers[read]] * (not uses[read])
        self.extra_rows = max([self.extra_rows, *(row + 1 for _, op, _, row in steps if op is Op.EXTRA)])
        self._reads_sensors |= any(op in (Op.NOW, Op.BEFORE) for _, op, _, _ in steps)
        self._register_count = max(self._register_count, count)
        return np.array(instructions, np.uint32).reshape(-1, 8)

    def _keep(self, numbers: np.ndarray) -> int:
        """Returns where they begin."""
        self._numbers.append(numbers)
        self._size += len(numbers)
        return self._size - len(numbers)


def _in_order(graph: Graph, stores: Mapping[int, int]) -> list[tuple]:
    """Only the nodes that are needed, each just before its first use, so that few registers are live."""
    steps: list[tuple] = []
    done: set[int] = set()

    def visit(node: int) -> None:
        done.add(node)
        for read in graph.nodes[node][1]:
            if read not in done:
                visit(read)
        steps.append((node, *graph.nodes[node]))

    for column, node in stores.items():
        if node not in done:
            visit(node)
        steps.append((None, Op.STORE, (node,), column))
    return steps


def _table(curves: Curves) -> np.ndarray:
    """A row for each knot, with all values there. Row n also tells the last knot before the nth of even steps."""
    knots = curves.knots
    before = np.searchsorted(knots, np.linspace(knots[0], knots[-1], len(knots)), side="right") - 1
    return np.column_stack([knots, before.clip(0, len(knots) - 2), *curves.values])
