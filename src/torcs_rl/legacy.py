"""This is a bridge from the old Gym interface to Gymnasium's."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box

__all__ = ["FourValueEnv"]


class FourValueEnv(gymnasium.Env):
    """Wraps an env with Box spaces whose `step` gives (observation, reward, done, info), and `reset` no info.

    `done` counts as a truncation where `info["TimeLimit.truncated"]` says so, as in Gym, and else as a termination.
    """

    def __init__(self, old: Any) -> None:
        self.old = old
        self.observation_space, self.action_space = (
            Box(np.float32(space.low), np.float32(space.high)) for space in (old.observation_space, old.action_space)
        )

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[np.ndarray, dict]:
        super().reset(seed=seed)
        if seed is not None and hasattr(self.old, "seed"):
            self.old.seed(seed)
        return np.array(self.old.reset(), np.float32), {}

    def step(self, action: np.ndarray) -> tuple[np.ndarray, float, bool, bool, dict]:
        observation, reward, done, info = self.old.step(action)
        truncated = bool(done and info.get("TimeLimit.truncated"))
        return np.array(observation, np.float32), float(reward), bool(done) and not truncated, truncated, info

    def close(self) -> None:
        if hasattr(self.old, "close"):
            self.old.close()
