"""The Gymnasium spaces of a cockpit."""

import numpy as np
from gymnasium.spaces import Box, Discrete

from torcs_rl.driver.cockpit import OBSERVATION_LIMIT, Cockpit


def spaces_of(cockpit: Cockpit) -> tuple[Box, Box | Discrete]:
    """Of one car's observation and action."""
    actions = Box(-1.0, 1.0, (cockpit.action_size,)) if cockpit.choices is None else Discrete(len(cockpit.choices))
    return Box(-OBSERVATION_LIMIT, OBSERVATION_LIMIT, (cockpit.observation_size,)), actions


def choice_numbers(actions: np.ndarray, cars: int, choices: int) -> np.ndarray:
    """Discrete actions, from a row or a column."""
    numbers = np.array(actions).reshape(-1)
    if len(numbers) != cars or not ((numbers >= 0) & (numbers < choices) & (numbers % 1 == 0)).all():
        raise ValueError(f"Expected {cars} actions, each a whole number from 0 to {choices - 1}, got {actions}.")
    return numbers.astype(np.int64)
