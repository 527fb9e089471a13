"""Several vector envs as one, such as those of a track and its variants."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium.vector import VectorEnv
from gymnasium.vector.utils import batch_space

from torcs_rl.envs.infos import Texts, masked
from torcs_rl.envs.vector import TorcsVectorEnv


def _concatenated(batches: Sequence[Any]) -> Any:
    if isinstance(batches[0], dict):
        return {key: np.concatenate([batch[key] for batch in batches]) for key in batches[0]}
    return np.concatenate(batches)


class JoinedVectorEnv(VectorEnv):
    """The cars stand in one batch, part after part. Each part has its own spawns and curricula.

    `tracks` has the name of each car's track.
    """

    origin: Mapping[str, Any] | None = None
    first_seed: int | None = None

    def __init__(self, parts: Sequence[TorcsVectorEnv]) -> None:
        self.parts, first = parts, parts[0]
        *self._bounds, self.num_envs = np.cumsum([part.num_envs for part in parts]).tolist()
        self.tracks = [part.task.track.name for part in parts for _ in range(part.num_envs)]
        self.dt, self.render_mode, self.metadata = first.dt, first.render_mode, first.metadata
        self.single_observation_space = first.single_observation_space
        self.single_action_space = first.single_action_space
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(self, *, seed: Any = None, options: dict[str, Any] | None = None) -> tuple[Any, dict]:
        seed, self.first_seed = self.first_seed if seed is None else seed, None
        if seed is None:
            seeds: list[Any] = [None] * len(self.parts)
        elif np.ndim(seed):
            seeds = [each.tolist() for each in self._shares("seed", np.array(seed, object))]
        else:
            seeds = np.random.SeedSequence(seed).generate_state(len(self.parts)).tolist()
        shares = {key: self._shares(key, value) for key, value in (options or {}).items()}
        observations = []
        for index, part in enumerate(self.parts):
            own = {key: each[index] for key, each in shares.items()}
            is_reset = np.any(own.get("reset_mask", True))
            observations.append(part.reset(seed=seeds[index], options=own)[0] if is_reset else part.observation)
        infos = [masked(part.state_info(), np.ones(part.num_envs, bool)) for part in self.parts]
        return _concatenated(observations), self._joined(infos)

    def step(self, actions: np.ndarray) -> Any:
        shares = self._shares("actions", np.atleast_1d(actions))
        *arrays, infos = zip(*(part.step(own) for part, own in zip(self.parts, shares, strict=True)), strict=True)
        return *map(_concatenated, arrays), self._joined(infos)

    def render(self) -> tuple[np.ndarray, ...] | None:
        return tuple(frame for part in self.parts for frame in part.render() or ()) or None

    def close_extras(self, **_kwargs: Any) -> None:
        for part in self.parts:
            part.close()

    def _shares(self, name: str, values: Any) -> list[Any]:
        if not np.ndim(values):
            return [values] * len(self.parts)
        if len(values) != self.num_envs:
            raise ValueError(f"Expected {name} for {self.num_envs} cars, got {len(values)}.")
        return np.split(np.asarray(values), self._bounds)

    def _joined(self, infos: Sequence[dict[str, Any]]) -> dict[str, Any]:
        """A part that lacks a key gives zeros, so its mask is False."""
        joined: dict[str, Any] = {}
        for key, like in {key: value for info in infos for key, value in info.items()}.items():
            if isinstance(like, dict):
                joined[key] = self._joined([info.get(key, {}) for info in infos])
            else:
                blanks = (np.zeros((part.num_envs, *like.shape[1:]), like.dtype) for part in self.parts)
                values = np.concatenate([info.get(key, blank) for info, blank in zip(infos, blanks, strict=True)])
                joined[key] = values.view(Texts) if isinstance(like, Texts) else values
        return joined
