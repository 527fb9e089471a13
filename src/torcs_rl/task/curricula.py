"""A curriculum is a named number that changes as training goes on. A setting follows one by giving its name."""

import math
from dataclasses import dataclass

from torcs_rl.driver.guard import shape_of
from torcs_rl.driver.registry import Registry

__all__ = ["Progress"]


def _fault_in_value(_progress: "Progress", result: float) -> str:
    return "" if shape_of(result) == () and math.isfinite(result) else "one finite number"


schedule = Registry("schedule", "curriculum", _fault_in_value)
COMPLETION_SMOOTHING = 0.05  # the weight of the newest episode


@dataclass
class Progress:
    """This says how far training has come."""

    steps: float = 0
    episodes: float = 0
    completion: float = 0.0  # This is an exponential average of the laps completed.
    share_of_run: float = 0.0

    def count_episode(self, completed: bool) -> None:
        self.episodes += 1
        self.completion += COMPLETION_SMOOTHING * (completed - self.completion)


FINISHED = Progress(float("inf"), float("inf"), 1.0, 1.0)


@schedule
def constant(_progress: Progress, *, value: float) -> float:
    return value


@schedule
def linear(
    progress: Progress, *, start: float, end: float, over: float = 1.0, after: float = 0.0, unit: str = "run"
) -> float:
    """From `start` to `end` over so many `episodes` or `steps`, or over that share of the `run`. `after` delays it."""
    done = {"episodes": progress.episodes, "steps": progress.steps, "run": progress.share_of_run}
    if unit not in done or over <= 0:
        raise ValueError(f"A linear schedule needs over > 0 and a unit of {', '.join(done)}, not {over} {unit}.")
    return start + (end - start) * min(max(done[unit] - after, 0.0) / over, 1.0)


@schedule
def completion(progress: Progress, *, start: float, end: float, target: float = 1.0) -> float:
    """Reaches `end` when the average of laps completed reaches `target`, and falls back with it."""
    if not 0 < target <= 1:
        raise ValueError(f"A completion schedule needs a target above 0 and up to 1, not {target}.")
    return start + (end - start) * min(progress.completion / target, 1.0)
