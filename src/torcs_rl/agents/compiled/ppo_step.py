"""What `Ppo` asks of its networks, and the gradient of its `loss`, for Gaussian actions."""

import math
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from torcs_rl.agents.base import RunInfo
from torcs_rl.agents.compiled.passes import (
    ROWS,
    Layers,
    backward,
    forward,
    give_gradient,
    give_input_slopes,
    learning_kernel,
    take_weights,
)
from torcs_rl.agents.perceptron import Perceptron
from torcs_rl.agents.settings import PpoSettings
from torcs_rl.utils.compiling import inlined
from torcs_rl.utils.threads import side_by_side

MOST_LOG_RATIO = 20.0
_WIDEST = 256  # for wider layers, torch's products are as fast
_LOG_ROOT_OF_TWO_PI = 0.5 * math.log(2 * math.pi)
_NO_INPUTS = np.zeros((2, 0, 0), np.float32)
_SURROGATE, _UNCLIPPED, _LOG_DENSITY, _RATIO = range(4)  # the rows of `parts`


class CompiledPpo:
    """A row of a rollout has the columns of a `Minibatch`. The networks' weights are read at each call."""

    def __init__(
        self, settings: PpoSettings, actor: Perceptron, critic: Perceptron, log_std: Tensor, cores: int = 1
    ) -> None:
        self._settings, self._parameters, self._cores = settings, (actor.vector, critic.vector, log_std), cores
        self._actor, self._critic = Layers.of(actor.sizes), Layers.of(critic.sizes)

    @classmethod
    def if_it_fits(
        cls, settings: PpoSettings, run_info: RunInfo, actor: nn.Module, critic: nn.Module, log_std: Tensor
    ) -> "CompiledPpo | None":
        if type(actor) is not Perceptron or type(critic) is not Perceptron or actor is critic:
            return None
        is_on_one_thread = run_info.device == "cpu" and torch.get_num_threads() == 1
        is_usual = not (run_info.network or run_info.picture_shape) and run_info.choices is None
        fits = is_on_one_thread and is_usual and settings.activation == "relu" and max(critic.sizes) <= _WIDEST
        return cls(settings, actor, critic, log_std, run_info.cores) if fits else None

    def draw(self, observation: np.ndarray, noise: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """A sample for each row, and its log density."""
        actor, _, log_std = self._arrays
        mean, densities = _outputs(self._actor, actor, observation), np.empty(len(noise), np.float32)
        sample = mean + noise * np.exp(log_std)
        _find_log_densities(sample, mean, log_std, self._settings.squash, densities)
        return sample, densities

    def values(self, observation: np.ndarray) -> np.ndarray:
        return _outputs(self._critic, self._arrays[1], observation)[:, 0]

    def log_density(self, rows: np.ndarray, places: np.ndarray) -> Tensor:
        """Of the samples in those rows, as a column."""
        (actor, _, log_std), rows, densities = self._arrays, rows[places], np.empty(len(places), np.float32)
        sample = rows[:, -3 - len(log_std) : -3].copy()
        _find_log_densities(sample, _outputs(self._actor, actor, rows), log_std, self._settings.squash, densities)
        return torch.from_numpy(densities[:, None])

    def gradients(
        self, rows: np.ndarray, places: np.ndarray, policy_weight: float, along_inputs: np.ndarray = _NO_INPUTS
    ) -> tuple[list[Tensor], list[Tensor], np.ndarray]:
        """Along the actor, the critic and `log_std`; the columns of `Parts`; and the places that the actor has read.

        It skips those with no advantage, which add nothing to its gradient. Its parts are of the others alone.
        `along_inputs` gets the slopes along the first columns of those rows, for the actor and for the critic.
        """
        settings, (actor, critic, log_std) = self._settings, self._arrays
        found, acted_on = [np.zeros_like(each) for each in (actor, critic, log_std)], places[rows[places, -2] != 0]
        acted_on = acted_on if len(acted_on) else places
        parts, errors = np.empty((4, len(acted_on)), np.float32), np.empty(len(places), np.float32)
        of_actor = log_std, settings.squash, float(settings.clip_epsilon), policy_weight / len(places), found[2]
        of_critic = float(settings.huber_share or 0), float(settings.value_weight)
        jobs = [
            partial(_learn_values, self._critic, critic, rows, places, errors, found[1], along_inputs[1], *of_critic),
            partial(_learn_policy, self._actor, actor, rows, acted_on, parts, found[0], along_inputs[0], *of_actor),
        ]
        side_by_side(jobs, self._cores)
        found[2] -= policy_weight * settings.entropy_weight
        columns = [torch.from_numpy(each[:, None]) for each in (*parts[:_LOG_DENSITY], errors, *parts[_LOG_DENSITY:])]
        return list(map(torch.from_numpy, found)), columns, acted_on

    def state_dict(self) -> None:
        """It holds nothing from one call to the next."""

    @property
    def _arrays(self) -> list[np.ndarray]:
        return [each.detach().numpy() for each in self._parameters]


def _outputs(layers: Layers, vector: np.ndarray, rows: np.ndarray) -> np.ndarray:
    if rows.ndim != 2 or rows.shape[1] < layers.sizes[0]:  # the kernel checks no index
        raise ValueError(f"Expected rows of {layers.sizes[0]} inputs, got the shape {rows.shape}.")
    outputs = np.empty((len(rows), layers.sizes[-1]), np.float32)
    _find_outputs(layers, vector, np.ascontiguousarray(rows, np.float32), np.arange(len(rows)), outputs)
    return outputs


@learning_kernel
def _find_outputs(layers: Layers, vector: np.ndarray, rows: np.ndarray, places: np.ndarray, out: np.ndarray) -> None:
    take_weights(layers, vector)
    for first in range(0, len(places), ROWS):
        forward(layers, rows, places[first : first + ROWS])
        for row in range(min(ROWS, len(places) - first)):
            for column in range(out.shape[1]):
                out[first + row, column] = layers.values[-1, row, column]


@inlined
def _log_density(sample: np.ndarray, mean: np.ndarray, log_std: np.ndarray, squash: bool) -> Any:
    total, stretch = 0.0, 1.0
    for index in range(len(log_std)):
        noise = (sample[index] - mean[index]) * math.exp(-log_std[index])
        total -= 0.5 * noise * noise + log_std[index] + _LOG_ROOT_OF_TWO_PI
        if squash:  # less log(1 - tanh²), in a form that is safe for large samples
            total += 2 * abs(sample[index])
            stretch *= 0.5 + 0.5 * math.exp(-2.0 * abs(sample[index]))
    return np.float32(total + 2 * math.log(stretch))


@learning_kernel
def _find_log_densities(
    samples: np.ndarray, means: np.ndarray, log_std: np.ndarray, squash: bool, out: np.ndarray
) -> None:
    for row in range(len(out)):
        out[row] = _log_density(samples[row], means[row], log_std, squash)


@learning_kernel
def _learn_policy(
    layers: Layers,
    vector: np.ndarray,
    rows: np.ndarray,
    places: np.ndarray,
    parts: np.ndarray,
    gradient: np.ndarray,
    along_inputs: np.ndarray,
    log_std: np.ndarray,
    squash: bool,
    epsilon: float,
    weight: float,
    along_log_std: np.ndarray,
) -> None:
    """The clipped surrogate. `weight` is that of each row."""
    take_weights(layers, vector)
    for first in range(0, len(places), ROWS):
        some = places[first : first + ROWS]
        forward(layers, rows, some)
        for index in range(len(some)):
            row, mean, part = rows[some[index]], layers.values[-1, index], parts[:, first + index]
            sample, advantage = row[-3 - len(log_std) :], row[-2]
            part[_LOG_DENSITY] = _log_density(sample, mean, log_std, squash)
            log_ratio = part[_LOG_DENSITY] - row[-3]
            part[_RATIO] = ratio = math.exp(MOST_LOG_RATIO if log_ratio > MOST_LOG_RATIO else log_ratio)
            part[_UNCLIPPED] = ratio * advantage
            part[_SURROGATE] = min(part[_UNCLIPPED], min(max(ratio, 1 - epsilon), 1 + epsilon) * advantage)
            is_clipped = part[_SURROGATE] < part[_UNCLIPPED] or log_ratio > MOST_LOG_RATIO
            along_density = 0.0 if is_clipped else -weight * part[_UNCLIPPED]
            for column in range(len(log_std)):
                precision = math.exp(-log_std[column])
                noise = (sample[column] - mean[column]) * precision
                layers.slopes[-1, index, column] = along_density * noise * precision
                along_log_std[column] += along_density * (noise * noise - 1)
        if weight:
            backward(layers, len(some))
            give_input_slopes(layers, some, along_inputs)
    give_gradient(layers, gradient)


@learning_kernel
def _learn_values(
    layers: Layers,
    vector: np.ndarray,
    rows: np.ndarray,
    places: np.ndarray,
    losses: np.ndarray,
    gradient: np.ndarray,
    along_inputs: np.ndarray,
    huber_share: float,
    weight: float,
) -> None:
    """As `value_loss`."""
    delta = 0.0
    for place in places:
        delta += huber_share * abs(rows[place, -1]) / len(places)
    take_weights(layers, vector)
    for first in range(0, len(places), ROWS):
        some = places[first : first + ROWS]
        forward(layers, rows, some)
        for index in range(len(some)):
            error = layers.values[-1, index, 0] - rows[some[index], -1]
            bounded = math.copysign(delta, error) if abs(error) > delta > 0 else error
            losses[first + index] = bounded * (2 * error - bounded)
            layers.slopes[-1, index, 0] = 2 * weight * bounded / len(places)
        backward(layers, len(some))
        give_input_slopes(layers, some, along_inputs)
    give_gradient(layers, gradient)
