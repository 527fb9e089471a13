"""The Gymnasium env of one car, as a batch of one."""

from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np

from torcs_rl.envs.infos import row_of
from torcs_rl.envs.vector import TorcsVectorEnv

__all__ = ["TorcsEnv"]


class TorcsEnv(gymnasium.Env):
    """When an episode ends, its summary is in `info` itself."""

    metadata = {"render_modes": ["rgb_array"]}  # noqa: RUF012

    def __init__(self, batch: TorcsVectorEnv) -> None:
        self.batch = batch
        self.dt, self.render_mode = batch.dt, batch.render_mode
        self.metadata = self.metadata | {"render_fps": 1 / self.dt}
        self.observation_space, self.action_space = batch.single_observation_space, batch.single_action_space

    @property
    def origin(self) -> Mapping[str, Any] | None:
        return self.batch.origin

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[np.ndarray, dict]:
        if self._np_random is not None:  # the user may have put in one of their own
            self.batch.np_random = self._np_random
        observation = self.batch.reset(seed=seed, options=options)[0][0]
        self._np_random, self._np_random_seed = self.batch.np_random, self.batch.np_random_seed
        return observation, {}

    def step(self, action: np.ndarray) -> tuple[np.ndarray, float, bool, bool, dict]:
        batch, before = self.batch, self.batch.sensors
        applied, outcome = batch.drive(np.asarray(action)[None])
        terms = dict(zip(batch.task.reward_names, outcome.terms[:, 0].tolist(), strict=True))
        info = {"action": applied[0], "reward_terms": terms}
        if batch.task.laps > 1 and outcome.last_lap_time > 0:
            info["last_lap_time"] = outcome.last_lap_time.item()
        ended, terminated = outcome.ended.item(), outcome.terminated.item()
        if ended:
            info |= row_of(batch.summary(outcome), 0)
        return batch.observe(before)[0], outcome.reward.item(), terminated, ended and not terminated, info

    def render(self) -> Any:
        frames = self.batch.render()
        return frames and frames[0]

    def close(self) -> None:
        self.batch.close()
