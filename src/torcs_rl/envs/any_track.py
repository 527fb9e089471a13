"""The Gymnasium env of one car, on several tracks."""

from collections.abc import Callable, Mapping
from typing import Any

import gymnasium
import numpy as np

from torcs_rl.envs.single import TorcsEnv


class AnyTrackEnv(gymnasium.Env):
    """Each reset draws a track, unless `options={"track": NAME}` names one. `info["track"]` says which it is.

    A track's env is made when it is first drawn, and has its own spawns and curricula.
    """

    origin: Mapping[str, Any] | None = None
    first_seed: int | None = None

    def __init__(self, makers: Mapping[str, Callable[[], TorcsEnv]]) -> None:
        self._makers, self.track = makers, next(iter(makers))
        self._envs = {self.track: (first := makers[self.track]())}
        self.dt, self.render_mode, self.metadata = first.dt, first.render_mode, first.metadata
        self.observation_space, self.action_space = first.observation_space, first.action_space
        self._seeded: set[str] = set()

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[np.ndarray, dict]:
        seed, self.first_seed = self.first_seed if seed is None else seed, None
        super().reset(seed=seed)
        options, names = dict(options or {}), list(self._makers)
        track = options.pop("track", None) or names[self.np_random.integers(len(names))]
        if track not in names:
            raise ValueError(f'The option track is "{track}", which is not among this env\'s tracks=.')
        if track not in self._envs:
            self._envs[track] = self._makers[track]()
        self._seeded = self._seeded if seed is None else set()  # a seed starts every track afresh
        own_seed = None if track in self._seeded else int(self.np_random.integers(2**32))
        observation, info = self._envs[track].reset(seed=own_seed, options=options)
        self.track, self._seeded = track, self._seeded | {track}
        return observation, info | {"track": track}

    def step(self, action: np.ndarray) -> Any:
        *outcome, info = self._envs[self.track].step(action)
        return *outcome, info | {"track": self.track}

    def render(self) -> Any:
        return self._envs[self.track].render()

    def close(self) -> None:
        for env in self._envs.values():
            env.close()
