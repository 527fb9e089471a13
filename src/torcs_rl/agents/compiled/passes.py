"""A ReLU perceptron's passes, for a few rows at a time, so that its layers stay in the CPU's cache."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numba.core import cgutils, codegen, types
from numba.extending import intrinsic

from torcs_rl.utils import lanes as lanes_module
from torcs_rl.utils.compiling import compiled_from, inlined, routine
from torcs_rl.utils.lanes import LANES, Lanes, aligned_zeros, load, store, where

learning_kernel = compiled_from(*Path(__file__).parent.glob("*.py"), lanes_module.__file__)
ROWS = 48  # at a time
# Rows of a product at a time. Their sums fill twelve registers, of AVX-512 or of AVX2. The results are the same.
_TILE = 12 if "+avx512f" in codegen.get_host_cpu_features() else 6
_intrinsic: Any = intrinsic


def padded(rows: int, columns: int) -> tuple[int, int]:
    """A shape of whole tiles. Its lanes are an odd number, which spreads a column over the whole cache."""
    return -(-rows // _TILE) * _TILE, (-(-columns // LANES) | 1) * LANES


class Layers(NamedTuple):
    """Each array has a matrix for each layer, padded with zeros to whole tiles and lanes."""

    sizes: np.ndarray
    forwards: np.ndarray  # (input, output). A row of biases follows the weights
    backwards: np.ndarray  # (output, input)
    gradients: np.ndarray  # as `forwards`
    values: np.ndarray  # (row, input). One more matrix has the last layer's outputs
    slopes: np.ndarray  # of the loss, along those

    @classmethod
    def of(cls, sizes: Sequence[int]) -> "Layers":
        side = padded(0, max(sizes) + _TILE)[1]
        square, by_row = (len(sizes) - 1, side, side), (len(sizes), ROWS, side)
        return cls(np.array(sizes, np.int64), *map(aligned_zeros, (square, square, square, by_row, by_row)))


@_intrinsic
def _repeated(_typing: Any, lanes: Any) -> Any:
    tile = types.UniTuple(lanes, _TILE)
    return tile(lanes), lambda context, builder, _signature, args: context.make_tuple(builder, tile, [*args] * _TILE)


@_intrinsic
def _add_scaled(_typing: Any, tile: Any, lanes: Any, matrix: Any, _row: Any, _column: Any) -> Any:
    """To each of a tile's rows, the `lanes` times its own number from a column of the matrix."""

    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        array, sums = context.make_array(matrix)(context, builder, args[2]), cgutils.unpack_tuple(builder, args[0])
        for index, earlier in enumerate(sums):
            place = [builder.add(args[3], args[3].type(index)), args[4]]
            number = builder.load(cgutils.get_item_pointer(context, builder, matrix, array, place))
            product = builder.fmul(args[1], context.cast(builder, number, matrix.dtype, lanes), flags=("contract",))
            sums[index] = builder.fadd(earlier, product, flags=("contract",))
        return context.make_tuple(builder, tile, sums)

    return tile(tile, lanes, matrix, types.intp, types.intp), emit


@inlined
def _tile(left: np.ndarray, right: np.ndarray, row: int, column: int, depth: int, start: Lanes) -> Any:
    """`start`, plus `_TILE` rows and 16 columns of the product of two matrices."""
    sums = _repeated(start)
    for index in range(depth):
        sums = _add_scaled(sums, load(right, index, column), left, row, index)
    return sums


@inlined
def _zeros(like: Lanes) -> Lanes:
    return where(like > like, like, 0.0)


@routine
def multiply(left: np.ndarray, right: np.ndarray, out: np.ndarray, rows: int, depth: int, columns: int) -> None:
    """Of `padded` matrices."""
    zeros = _zeros(load(right, 0, 0))
    for column in range(0, columns, LANES):
        for row in range(0, rows, _TILE):
            sums = _tile(left, right, row, column, depth, zeros)
            for index in range(_TILE):
                store(out, row + index, column, sums[index])


@routine
def take_weights(layers: Layers, vector: np.ndarray) -> None:
    """From a `Perceptron`'s `vector`."""
    first = 0
    for layer in range(len(layers.forwards)):
        inputs, outputs, forwards = layers.sizes[layer], layers.sizes[layer + 1], layers.forwards[layer]
        for output in range(outputs):
            weights, backwards = vector[first + output * inputs :], layers.backwards[layer, output]
            for index in range(inputs):
                forwards[index, output] = backwards[index] = weights[index]
            forwards[inputs, output] = vector[first + outputs * inputs + output]
        first += (inputs + 1) * outputs


@routine
def give_gradient(layers: Layers, vector: np.ndarray) -> None:
    """All that `backward` has added up, in the order of a `Perceptron`'s `vector`. The sums then start afresh."""
    first = 0
    for layer in range(len(layers.forwards)):
        inputs, outputs, gradients = layers.sizes[layer], layers.sizes[layer + 1], layers.gradients[layer]
        for output in range(outputs):
            weights = vector[first + output * inputs :]
            for index in range(inputs):
                weights[index] = gradients[index, output]
            vector[first + outputs * inputs + output] = gradients[inputs, output]
        for row in range(inputs + _TILE):
            for column in range(0, outputs, LANES):
                store(gradients, row, column, _zeros(load(gradients, row, column)))
        first += (inputs + 1) * outputs


@routine
def forward(layers: Layers, rows: np.ndarray, places: np.ndarray) -> None:
    """Of the first columns of the `rows` at these `places`, which are `ROWS` at most."""
    for index in range(len(places)):
        row, values = rows[places[index]], layers.values[0, index]
        for column in range(layers.sizes[0]):
            values[column] = row[column]
    for layer in range(len(layers.forwards)):
        inputs, weights, results = layers.sizes[layer], layers.forwards[layer], layers.values[layer + 1]
        floor = 0.0 if layer + 1 < len(layers.forwards) else -np.inf
        for column in range(0, layers.sizes[layer + 1], LANES):
            for row in range(0, len(places), _TILE):
                sums = _tile(layers.values[layer], weights, row, column, inputs, load(weights, inputs, column))
                for index in range(_TILE):
                    store(results, row + index, column, where(sums[index] < floor, floor, sums[index]))


@routine
def give_input_slopes(layers: Layers, places: np.ndarray, out: np.ndarray) -> None:
    """After `backward`: the loss's slopes along the first inputs, into the rows of `out` at these `places`."""
    multiply(layers.slopes[1], layers.backwards[0], layers.slopes[0], len(places), layers.sizes[1], out.shape[1])
    for index in range(len(places) if out.shape[1] else 0):
        for column in range(out.shape[1]):
            out[places[index], column] = layers.slopes[0, index, column]


@routine
def backward(layers: Layers, count: int) -> None:
    """Of so many rows. It needs their `values` from `forward`, and the last layer's `slopes`."""
    for layer in range(len(layers.forwards) - 1, -1, -1):
        inputs, outputs = layers.sizes[layer], layers.sizes[layer + 1]
        values, slopes, gradients = layers.values[layer], layers.slopes[layer + 1], layers.gradients[layer]
        zeros = _zeros(load(values, 0, 0))
        for column in range(0, outputs, LANES):
            of_biases = load(gradients, inputs, column)
            for row in range(count):
                of_biases += load(slopes, row, column)
            for row in range(0, inputs, _TILE):
                sums = _tile(values.T, slopes, row, column, count, zeros)
                for index in range(_TILE):
                    store(gradients, row + index, column, load(gradients, row + index, column) + sums[index])
            store(gradients, inputs, column, of_biases)
        for column in range(0, inputs if layer else 0, LANES):
            for row in range(0, count, _TILE):
                sums = _tile(slopes, layers.backwards[layer], row, column, outputs, zeros)
                for index in range(_TILE):
                    is_active = load(values, row + index, column) > 0.0
                    store(layers.slopes[layer], row + index, column, where(is_active, sums[index], 0.0))
