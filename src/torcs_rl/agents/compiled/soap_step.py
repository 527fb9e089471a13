"""One layer's step of SOAP."""

import numpy as np

from torcs_rl.agents.compiled.passes import learning_kernel, multiply
from torcs_rl.utils.lanes import LANES, load, sqrt, store

MEAN_DECAY, SQUARE_DECAY, EPSILON = 0.9, 0.99, 1e-8  # Adam's constants
TINY = 1e-15  # added to a gradient, or a dead unit's averages would decay into slow denormals


@learning_kernel
def step_layer(
    weights: np.ndarray,
    biases: np.ndarray,
    weight_slopes: np.ndarray,
    bias_slopes: np.ndarray,
    left: np.ndarray,
    right: np.ndarray,
    averages: np.ndarray,
    bias_columns: int,
    rate: float,
    square_gain: float,
) -> None:
    """`left` and `right` hold axes and their transpose. `averages` has the mean, the square, and two spare matrices."""
    (outputs, inputs), mean, square, work, halfway = weights.shape, averages[0], averages[1], averages[2], averages[3]
    columns = inputs + bias_columns
    for row in range(outputs):
        for column in range(inputs):
            work[row, column] = weight_slopes[row, column]
        if bias_columns:
            work[row, inputs] = bias_slopes[row, 0]
    multiply(left[1], work, halfway, outputs, outputs, columns)
    multiply(halfway, right[0], work, outputs, columns, columns)
    for row in range(outputs):
        for column in range(0, columns, LANES):
            turned = load(work, row, column) + TINY
            first = load(mean, row, column) * MEAN_DECAY + turned * (1 - MEAN_DECAY)
            second = load(square, row, column) * SQUARE_DECAY + turned * turned * (1 - SQUARE_DECAY)
            store(mean, row, column, first)
            store(square, row, column, second)
            store(work, row, column, first * rate / (sqrt(second) * square_gain + EPSILON))
    multiply(left[0], work, halfway, outputs, outputs, columns)
    multiply(halfway, right[1], work, outputs, columns, columns)
    for row in range(outputs):
        for column in range(inputs):
            weights[row, column] -= work[row, column]
        if bias_columns:
            biases[row, 0] -= work[row, inputs]
