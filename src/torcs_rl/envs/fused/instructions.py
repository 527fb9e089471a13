"""Turns a traced graph into instructions for the interpreter."""

from collections import Counter
from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from torcs_rl.driver.signals import Sensors
from torcs_rl.envs.fused.interpreter import CHUNK, Op, run
from torcs_rl.envs.fused.tracing import Graph

_NO_ROWS = Sensors(0).rows


class Instructions:
    """`stores` has a node of the graph for each column of the results that the program fills."""

    def __init__(self, graph: Graph, stores: Mapping[int, int]) -> None:
        self._pieces, self._cells, bounds = _curve_tables(graph.curves)
        steps = _in_order(graph, stores)
        uses = Counter(read for _, _, reads, _ in steps for read in reads)
        constants = {node: value for node, op, _, value in steps if op is Op.CONSTANT}
        registers = {node: index for index, node in enumerate(constants)}
        count, free, instructions = len(registers), list[int](), []
        for node, op, reads, detail in steps:
            if op is Op.CONSTANT:
                continue
            if op is not Op.STORE:  # never in one that it reads, which would stop the loop from being vectorised
                registers[node], count = (free.pop(), count) if free else (count, count + 1)
            operands = [registers[read] for read in reads] + [0] * (3 - len(reads))
            numbers = bounds[detail : detail + 2] if op is Op.interp else [detail or 0, 0]
            instructions.append([op, registers.get(node, 0), *operands, *numbers])
            for read in reads:
                uses[read] -= 1
                free += [registers[read]] * (not uses[read] and read not in constants)
        self._extra_rows = max((row + 1 for _, op, _, row in steps if op is Op.EXTRA), default=0)
        self._reads_sensors = any(op in (Op.NOW, Op.BEFORE) for _, op, _, _ in steps)
        self._instructions = np.array(instructions, np.uint32).reshape(-1, 7)
        self._registers = np.zeros((count, CHUNK))
        self._registers[: len(constants)] = np.reshape(list(constants.values()), (-1, 1))

    def __call__(
        self, extras: ArrayLike, results: np.ndarray, now: np.ndarray = _NO_ROWS, before: np.ndarray = _NO_ROWS
    ) -> None:
        """`extras` have a column for each car. `results` and the sensors `now` and `before` have a row."""
        extras, cars = np.array(extras, float, order="C"), len(results)
        is_short = extras.shape[1] != cars or len(extras) < self._extra_rows  # the kernel checks no index
        if is_short or (self._reads_sensors and not now.shape == before.shape == (cars, _NO_ROWS.shape[1])):
            raise ValueError(f"Expected whole sensors and actions for each of {cars} cars.")
        run(self._instructions, self._registers, self._pieces, self._cells, now, before, extras, results)


def _in_order(graph: Graph, stores: Mapping[int, int]) -> list[tuple]:
    """Only the nodes that are needed, each just before its first use, so that few registers are live."""
    steps: list[tuple] = []
    done: set[int] = set()

    def visit(node: int) -> None:
        if node not in done:
            done.add(node)
            for read in graph.nodes[node][1]:
                visit(read)
            steps.append((node, *graph.nodes[node]))

    for column, node in stores.items():
        visit(node)
        steps.append((None, Op.STORE, (node,), column))
    return steps


def _curve_tables(curves: list[tuple[np.ndarray, np.ndarray]]) -> tuple[np.ndarray, np.ndarray, list[int]]:
    """The pieces and the cells of all curves, and where the cells of each begin."""
    pieces, cells, bounds = np.empty((0, 3)), np.empty(0, np.uint32), [0]
    for knots, values in curves:
        firsts = np.searchsorted(knots, knots[0] + np.arange(knots[-1] - knots[0] + 1), side="right") - 1
        cells = np.append(cells, (len(pieces) + firsts).astype(np.uint32))
        slopes = np.append(np.diff(values) / np.diff(knots), 0.0)
        pieces = np.vstack([pieces, np.column_stack([knots, values, slopes]), [np.inf, 0, 0]])
        bounds.append(len(cells))
    return pieces, cells, bounds
