"""The kernel that runs a list of instructions for every car. It is compiled once, whatever the config."""

from enum import IntEnum, auto

import numpy as np

from torcs_rl.sim.embedded.lanes import kernel, where
from torcs_rl.sim.embedded.maths import atan2, decay, sin, wrap_angle
from torcs_rl.utils.compiling import inlined

CHUNK = 64  # cars at a time, so that the registers stay in the CPU's first cache


class Op(IntEnum):
    """Those in lower case are NumPy's functions of these names. A truth value is 0 or 1."""

    CONSTANT = auto()
    NOW = auto()  # loads a column of the sensors
    BEFORE = auto()
    EXTRA = auto()  # loads a row of the extras
    STORE = auto()
    interp = auto()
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


@kernel
def run(
    instructions: np.ndarray,
    registers: np.ndarray,
    pieces: np.ndarray,
    cells: np.ndarray,
    now: np.ndarray,
    before: np.ndarray,
    extras: np.ndarray,
    results: np.ndarray,
) -> None:
    """An instruction is an `Op`, a register for its result, three to read, and two numbers that the `Op` may need."""
    for first in range(0, len(results), CHUNK):
        cars = min(CHUNK, len(results) - first)
        for row in instructions:
            op, out, a, column = row[0], registers[row[1]], registers[row[2]], np.uint64(row[5])
            if op == Op.NOW or op == Op.BEFORE:
                sensors = (now if op == Op.NOW else before)[first:]
                for car in range(cars):
                    out[car] = sensors[car, column]
            elif op == Op.EXTRA:
                for car in range(cars):
                    out[car] = extras[column, np.uint64(first + car)]
            elif op == Op.STORE:
                for car in range(cars):
                    results[np.uint64(first + car), column] = a[car]
            elif op == Op.interp:
                _interpolate(cars, out, a, pieces, cells[row[5] : row[6]])
            else:
                _calculate(op, cars, out, a, registers[row[3]], registers[row[4]])


@inlined
def _interpolate(cars: int, out: np.ndarray, places: np.ndarray, pieces: np.ndarray, cells: np.ndarray) -> None:
    """A piece is a knot, the value there and the slope after it. `cells` has the piece at each whole unit."""
    low = pieces[cells[0], 0]
    for car in range(cars):
        place = where(places[car] > low, places[car], low)
        piece = np.uint64(cells[np.uint64(min(place - low, len(cells) - 1))])
        while pieces[piece + np.uint64(1), 0] < place:
            piece += np.uint64(1)
        out[car] = pieces[piece, 2] * (place - pieces[piece, 0]) + pieces[piece, 1]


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
            decayed = decay(2 * abs(a[car]))
            out[car] = np.copysign((1 - decayed) / (1 + decayed), a[car])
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
