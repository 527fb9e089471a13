"""Reward terms. Each gives a value for every car, which the config's weight then multiplies."""

import numpy as np

from torcs_rl.driver.registry import Registry
from torcs_rl.task.step import Step

reward_term = Registry("reward term")


@reward_term
def progress(step: Step) -> np.ndarray:
    """Metres gained along the track. Going back gives them up again, so nothing can be farmed."""
    return step.now.distRaced - step.before.distRaced


@reward_term
def crash(step: Step) -> np.ndarray:
    """-1 when a termination ends the episode."""
    return -1.0 * step.terminated


@reward_term
def steering_change(step: Step) -> np.ndarray:
    return -np.square(step.action[:, 0] - step.previous_action[:, 0])


@reward_term
def pedal_change(step: Step) -> np.ndarray:
    return -np.add.reduce(np.square(step.action - step.previous_action)[:, 1:], axis=1)


@reward_term
def edge(step: Step, *, beyond: float = 1.0, cap: float = np.inf) -> np.ndarray:
    """Minus the excess of abs(`trackPos`) over a limit."""
    return -np.minimum(np.maximum(np.abs(step.now.trackPos) - beyond, 0), cap)


@reward_term
def damage(step: Step, *, per_hit: float = 1.0, per_point: float = 0.0) -> np.ndarray:
    points = step.now.damage - step.before.damage
    return np.where(points > 0, -per_hit - per_point * points, 0.0)
