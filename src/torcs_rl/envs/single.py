"""This is the Gymnasium env of one car. Inside, it is a batch of one."""

from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np

from torcs_rl.envs.car_states import CarStates
from torcs_rl.envs.draw import Makers, PlaceDraw
from torcs_rl.envs.infos import row_of
from torcs_rl.envs.spaces import observation_of
from torcs_rl.envs.vector import TorcsVectorEnv

__all__ = ["TorcsEnv"]


class TorcsEnv(gymnasium.Env):
    """`gymnasium.make` makes this env. When an episode ends, its summary is in `info` itself.

    With several tracks or cars, each reset draws one of each, and `info` names it.
    """

    metadata = {"render_modes": ["rgb_array"]}  # noqa: RUF012

    def __init__(self, batch: TorcsVectorEnv, makers: Makers | None = None) -> None:
        self._draw = PlaceDraw(batch, makers)
        self.dt, self.render_mode = batch.dt, batch.render_mode
        self.metadata = self.metadata | {"render_fps": 1 / self.dt}
        self.observation_space, self.action_space = batch.single_observation_space, batch.single_action_space

    @property
    def batch(self) -> TorcsVectorEnv:
        """This is the vector env of one car that does the work. Its `sensors` are the raw ones."""
        return self._draw.batch

    @property
    def origin(self) -> Mapping[str, Any]:
        """This is what a checkpoint holds beside a policy for this env."""
        return self.batch.origin

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict]:
        """The `options` are `distance`, `speed`, `trackPos`, `track` and `car`."""
        self._draw.rng = self._np_random  # the user may have put in one of their own
        observations, info = self._draw.reset(seed, options)
        self._np_random, self._np_random_seed = self._draw.rng, self._draw.seed
        return observation_of(observations, 0), row_of(info, 0) | self._draw.info

    def step(self, action: np.ndarray) -> tuple[Any, float, bool, bool, dict]:
        """Gives the observation, the reward, `terminated`, `truncated` and `info`."""
        step = self.batch.advance(np.asarray(action)[None])
        reward, terminated = step.outcome.reward.item(), step.outcome.terminated.item()
        info = self.batch.car_infos(step, [0])[0] | self._draw.info
        return observation_of(step.observation, 0), reward, terminated, step.ended.item() and not terminated, info

    def get_state(self) -> CarStates:
        """Gives all that the next steps depend on. The state fits a car of a vector env too."""
        return self.batch.get_state()

    def set_state(self, state: CarStates) -> Any:
        """Goes on from a state, on the state's own track. Returns the observation."""
        if isinstance(state, CarStates):
            self._draw.move_to((str(state.arrays["track"][0]), str(state.arrays["car"][0])))
        return observation_of(self.batch.set_state(state), 0)

    def render(self) -> Any:
        """Gives a picture of the car."""
        frames = self.batch.render()
        return frames and frames[0]

    def close(self) -> None:
        """Ends every TORCS and every script that the env has started."""
        self._draw.close()
