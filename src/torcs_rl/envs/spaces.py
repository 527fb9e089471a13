"""The Gymnasium spaces of a cockpit."""

from collections.abc import Mapping

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete

from torcs_rl.driver.cockpit import OBSERVATION_LIMIT, Cockpit


def spaces_of(cockpit: Cockpit) -> tuple[Box, Box | Discrete]:
    """Of one car's observation and action."""
    actions = Box(-1.0, 1.0, (cockpit.action_size,)) if cockpit.choices is None else Discrete(len(cockpit.choices))
    return Box(-OBSERVATION_LIMIT, OBSERVATION_LIMIT, (cockpit.observation_size,)), actions


def dict_space_of(cockpit: Cockpit) -> Dict:
    """Of one car with a camera."""
    state = Box(-OBSERVATION_LIMIT, OBSERVATION_LIMIT, (cockpit.feature_columns,))
    return Dict({"image": Box(0, 255, cockpit.picture_shape, np.uint8), "state": state})


def as_dict(cockpit: Cockpit, rows: np.ndarray) -> dict[str, np.ndarray]:
    """A batch of the cockpit's observations, in that space."""
    pictures, state = np.split(rows, [cockpit.picture_columns], axis=1)
    image = np.rint(pictures * 255).astype(np.uint8).reshape(-1, *cockpit.picture_shape or ())
    return {"image": image, "state": state.copy()}


def as_rows(observation: Mapping[str, np.ndarray]) -> np.ndarray:
    """Undoes `as_dict`, for a batch or for one car."""
    image, state = np.asarray(observation["image"]), np.asarray(observation["state"], np.float32)
    return np.concatenate([image.reshape(*state.shape[:-1], -1) / np.float32(255), state], axis=-1)


def observation_of(batch: np.ndarray | Mapping[str, np.ndarray], car: int) -> np.ndarray | dict[str, np.ndarray]:
    return batch[car] if isinstance(batch, np.ndarray) else {key: values[car] for key, values in batch.items()}


def choice_numbers(actions: np.ndarray, cars: int, choices: int) -> np.ndarray:
    """Discrete actions, from a row or a column."""
    numbers = np.array(actions).reshape(-1)
    if len(numbers) != cars or not ((numbers >= 0) & (numbers < choices) & (numbers % 1 == 0)).all():
        raise ValueError(f"Expected {cars} actions, each a whole number from 0 to {choices - 1}, got {actions}.")
    return numbers.astype(np.int64)
