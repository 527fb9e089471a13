"""Terminations. Each says for every car whether its episode has failed."""

import numpy as np

from torcs_rl.driver.registry import Registry
from torcs_rl.task.step import Step, boundaries_of, fault_in_values

termination = Registry("termination", "termination", fault_in_values)


@termination
def off_track(step: Step, *, limit: float = 1.15) -> np.ndarray:
    return np.abs(step.now.trackPos) > limit


@termination
def damaged(step: Step, *, by_cars: float = 0.0) -> np.ndarray:
    """By a wall, a barrier or bottoming out; or by other cars, to more than `by_cars` points in all."""
    return (step.now.damage > step.before.damage) & ~(step.rivals.touched & (step.now.damage <= by_cars))


@termination
def corner_cut(step: Step) -> np.ndarray:
    return boundaries_of(step).cuts_corner(step.now, step.before)


@termination
def barrier(step: Step, *, margin_m: float = 0.1, walls: bool = False) -> np.ndarray:
    """A light touch does no damage, but voids the lap. The margin covers the ticks between two decisions.

    With `walls`, it also holds for a wall at the road's edge, such as the pit wall.
    """
    return boundaries_of(step).touches_barrier(step.now, np.zeros(len(step.now)), margin_m, walls)


@termination
def backwards(step: Step, *, min_cosine: float = 0.0) -> np.ndarray:
    return np.cos(step.now.angle) < min_cosine


@termination
def stuck(step: Step, *, below_kmh: float = 5.0, steps: int = 1, after_s: float = 0.0) -> np.ndarray:
    """Slow for so many steps in a row."""
    slow_steps = step.memory(f"steps under {below_kmh} km/h, of {steps} after {after_s} s")
    slow_steps[:] = (slow_steps + 1) * (step.now.speedX < below_kmh)
    return (slow_steps >= steps) & (step.time >= after_s)
