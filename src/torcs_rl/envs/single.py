"""The Gymnasium env of one car, as a batch of one."""

from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np

from torcs_rl.envs.car_states import CarStates
from torcs_rl.envs.infos import row_of
from torcs_rl.envs.spaces import observation_of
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

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict]:
        if self._np_random is not None:  # the user may have put in one of their own
            self.batch.np_random = self._np_random
        observations, info = self.batch.reset(seed=seed, options=options)
        self._np_random, self._np_random_seed = self.batch.np_random, self.batch.np_random_seed
        return observation_of(observations, 0), row_of(info, 0)

    def step(self, action: np.ndarray) -> tuple[Any, float, bool, bool, dict]:
        batch, before = self.batch, self.batch.sensors
        applied, outcome = batch.drive(np.asarray(action)[None])
        info = row_of(batch.step_info(applied, outcome), 0)
        if batch.task.laps > 1 and outcome.last_lap_time > 0:
            info["last_lap_time"] = outcome.last_lap_time.item()
        ended, terminated = outcome.ended.item(), outcome.terminated.item()
        if ended:
            info |= row_of(batch.summary(outcome), 0)
        observation = observation_of(batch.observe(before), 0)
        return (
            observation,
            outcome.reward.item(),
            terminated,
            ended and not terminated,
            info | row_of(batch.state_info(), 0),
        )

    def get_state(self) -> CarStates:
        """As the vector env's. The state fits such an env too."""
        return self.batch.get_state()

    def set_state(self, state: CarStates) -> Any:
        """Returns the observation."""
        return observation_of(self.batch.set_state(state), 0)

    def render(self) -> Any:
        frames = self.batch.render()
        return frames and frames[0]

    def close(self) -> None:
        self.batch.close()
