"""The kernel that runs a list of instructions for every car. It is compiled once, whatever the config."""

from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np

from torcs_rl.sim.embedded.kernel_cache import kernel
from torcs_rl.sim.embedded.maths import atan2, sin, tanh, wrap_angle
from torcs_rl.utils.compiling import inlined
from torcs_rl.utils.lanes import prefetch, where

CHUNK = 64  # cars at a time, so that the registers stay in the CPU's first cache
_NUMBERS_IN_A_LINE = 8  # of the cache


class Op(IntEnum):
    """Those in lower case are NumPy's functions of these names. A truth value is 0 or 1."""

    CONSTANT = auto()
    NOW = auto()  # loads a column of the sensors
    BEFORE = auto()
    EXTRA = auto()  # loads a row of the extras
    STORE = auto()
    KNOT = auto()  # finds the last knot before a place, in a table of curves
    SHARE = auto()  # of the way from there to the next knot
    CURVE = auto()  # the value of one of the curves, at that share
    where = auto()
    add = auto()
    subtract = auto()
    multiply = auto()
    divide = auto()
    remainder = auto()
    fmin = auto()
    fmax = auto()
    less = auto()
    less_equal = auto()
    arctan2 = auto()
    absolute = auto()
    sqrt = auto()
    sin = auto()
    cos = auto()
    tanh = auto()


class Programs(NamedTuple):
    """An instruction is an `Op`, a register for its result, three to read, and three details that the `Op` may need."""

    instructions: np.ndarray
    bounds: np.ndarray  # of each program's instructions
    numbers: np.ndarray  # constants, and tables of curves
    registers: np.ndarray


@kernel
def run(
    programs: Programs, chosen: np.ndarray, now: np.ndarray, before: np.ndarray, extras: np.ndarray, results: np.ndarray
) -> None:
    """`chosen` has each car's program. If it is empty, all have the first."""
    first, registers, numbers = 0, programs.registers, programs.numbers
    while first < len(results):
        program, cars = chosen[first] if len(chosen) else 0, min(CHUNK, len(results) - first)
        for car in range(cars if len(chosen) else 0):
            if chosen[first + car] != program:
                cars = car
                break
        for row in programs.instructions[programs.bounds[program] : programs.bounds[program + 1]]:
            op, out, a, b = row[0], registers[row[1]], registers[row[2]], registers[row[3]]
            column, width = np.uint64(row[5]), np.uint64(row[6])
            if op > Op.CURVE.value:
                _calculate(op, cars, out, a, b, registers[row[4]])
            elif op == Op.NOW or op == Op.BEFORE:
                sensors = (now if op == Op.NOW else before)[first:]
                for car in range(cars):
                    out[car] = sensors[car, column]
            elif op == Op.CONSTANT:
                constant = numbers[column]
                for car in range(cars):
                    out[car] = constant
            elif op == Op.EXTRA:
                for car in range(cars):
                    out[car] = extras[column, np.uint64(first + car)]
            elif op == Op.STORE:
                for car in range(cars):
                    results[np.uint64(first + car), column] = a[car]
            elif op == Op.KNOT:
                _find_knots(cars, out, a, numbers, row[5], row[6], row[7])
            elif op == Op.SHARE:
                for car in range(cars):
                    at = np.uint64(np.int64(b[car]))
                    share = (a[car] - numbers[at]) / (numbers[at + width] - numbers[at])
                    out[car] = min(where(share > 0, share, 0.0), 1.0)
            else:
                for car in range(cars):
                    at = np.uint64(np.int64(b[car])) + column
                    out[car] = numbers[at] + a[car] * (numbers[at + width] - numbers[at])
        first += cars


@inlined
def _find_knots(
    cars: int, out: np.ndarray, places: np.ndarray, numbers: np.ndarray, start: int, width: int, rows: int
) -> None:
    """As indices of `numbers`. Beyond its ends, a curve has its first or its last piece."""
    last = np.int64(start) + (np.int64(rows) - 2) * width
    low, rows_per_unit = numbers[start], (rows - 1) / (numbers[last + width] - numbers[start])
    for car in range(cars):  # the tables of many tracks fit into no cache, so all cars ask for their rows at once
        step = np.int64(min((where(places[car] > low, places[car], low) - low) * rows_per_unit, rows - 1))
        out[car] = row = start + step * width
        for ahead in range(0, 2 * width, _NUMBERS_IN_A_LINE):
            prefetch(numbers, row + ahead)
    for car in range(cars):
        at = start + np.int64(numbers[np.uint64(np.int64(out[car]) + 1)]) * width
        while at < last and numbers[np.uint64(at + width)] < places[car]:
            at += width
        out[car] = at


@inlined
def _sine(angle: float) -> float:
    """By the triple angle. The physics' own series falls short of 1 at its peak."""
    third = sin(wrap_angle(angle) / 3)
    return third * (3 - 4 * third * third)


@inlined
def _calculate(op: int, cars: int, out: np.ndarray, a: np.ndarray, b: np.ndarray, c: np.ndarray) -> None:
    """Each loop is free of branches, so it becomes vector instructions."""
    if op == Op.multiply:
        for car in range(cars):
            out[car] = a[car] * b[car]
    elif op == Op.add:
        for car in range(cars):
            out[car] = a[car] + b[car]
    elif op == Op.subtract:
        for car in range(cars):
            out[car] = a[car] - b[car]
    elif op == Op.fmin:
        for car in range(cars):
            out[car] = where(a[car] < b[car], a[car], b[car])
    elif op == Op.fmax:
        for car in range(cars):
            out[car] = where(a[car] > b[car], a[car], b[car])
    elif op == Op.divide:
        for car in range(cars):
            out[car] = a[car] / b[car]
    elif op == Op.sqrt:
        for car in range(cars):
            out[car] = np.sqrt(a[car])
    elif op == Op.tanh:
        for car in range(cars):
            out[car] = tanh(a[car])
    elif op == Op.sin:
        for car in range(cars):
            out[car] = _sine(a[car])
    elif op == Op.cos:
        for car in range(cars):
            out[car] = _sine(a[car] + np.pi / 2)
    elif op == Op.arctan2:
        for car in range(cars):
            out[car] = atan2(a[car], b[car])
    elif op == Op.remainder:
        for car in range(cars):
            out[car] = a[car] - b[car] * np.floor(a[car] / b[car])
    elif op == Op.absolute:
        for car in range(cars):
            out[car] = abs(a[car])
    elif op == Op.less:
        for car in range(cars):
            out[car] = where(a[car] < b[car], 1.0, 0.0)
    elif op == Op.less_equal:
        for car in range(cars):
            out[car] = where(a[car] <= b[car], 1.0, 0.0)
    elif op == Op.where:
        for car in range(cars):
            out[car] = where(a[car] != 0, b[car], c[car])
