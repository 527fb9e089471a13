"""One race as a PettingZoo parallel env."""

import copy
import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Space
from pettingzoo import ParallelEnv

from torcs_rl.driver.cockpit import OBSERVATION_LIMIT, within_limit
from torcs_rl.driver.signals import Sensors
from torcs_rl.envs.draw import Makers, PlaceDraw
from torcs_rl.envs.infos import row_of
from torcs_rl.envs.spaces import observation_of
from torcs_rl.envs.traffic import Traffic
from torcs_rl.envs.vector import TorcsVectorEnv

_OPTIONS = ("distance", "speed", "trackPos", "track", "car")
_SCALES = {"trackPos": 1.0, "angle": np.pi, "speedX": 300.0, "speedY": 300.0, "damage": 10_000.0}


class ParallelRace(ParallelEnv):
    """A car whose episode ends leaves the track. Its summary is then in its `info`, beside `position`.

    With several tracks or car models, each reset draws one of each for the whole race.
    """

    metadata: dict[str, Any] = {"name": "torcs_race_v0", "render_modes": ["rgb_array"]}  # noqa: RUF012

    def __init__(self, batch: TorcsVectorEnv, makers: Makers | None = None) -> None:
        self._draw, self.dt, self.render_mode = PlaceDraw(batch, makers), batch.dt, batch.render_mode
        self.metadata = self.metadata | {"render_fps": 1 / self.dt}
        self.possible_agents, self.agents = [f"car_{index}" for index in range(batch.num_envs)], list[str]()
        self._index = {agent: index for index, agent in enumerate(self.possible_agents)}
        self.observation_spaces = {agent: copy.deepcopy(batch.single_observation_space) for agent in self._index}
        self.action_spaces = {agent: copy.deepcopy(batch.single_action_space) for agent in self._index}
        self.state_space = Box(-OBSERVATION_LIMIT, OBSERVATION_LIMIT, self._state().shape)
        self._finishers = 0

    @property
    def batch(self) -> TorcsVectorEnv:
        return self._draw.batch

    def observation_space(self, agent: str) -> Space:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[dict, dict]:
        """`options` place the first car, as in `Torcs-v0`, and the others line up behind it."""
        known = {key: value for key, value in (options or {}).items() if key in _OPTIONS}
        for key in (options or {}).keys() - known.keys():  # no error, since PettingZoo's own test passes one
            warnings.warn(f"the option {key!r} has no effect. There are {', '.join(_OPTIONS)}.", stacklevel=2)
        observations = self._draw.reset(seed, known)[0]
        self.agents, self._finishers = list(self.possible_agents), 0
        states = self.batch.state_info() | {"position": self.batch.sensors.racePos.astype(int)}
        infos = {agent: row_of(states, car) | self._draw.info for agent, car in self._index.items()}
        return {agent: observation_of(observations, car) for agent, car in self._index.items()}, infos

    def step(self, actions: Mapping[str, Any]) -> tuple[dict, dict, dict, dict, dict]:
        if not self.agents:
            raise ResetNeeded("No car is racing. Call reset() first.")
        batch, racing = self.batch, {agent: self._index[agent] for agent in self.agents}
        step, cars = batch.advance(self._as_batch(actions)), np.array(list(racing.values()))
        infos = dict(zip(racing, batch.car_infos(step, cars.tolist()), strict=True))
        for agent, car in racing.items():
            infos[agent] |= {"position": self._finishers + int(batch.sensors.racePos[car])} | self._draw.info
        self._finishers += int(np.count_nonzero(step.outcome.lap_time[cars] > 0))
        batch.retire(cars[step.ended[cars]])
        self.agents = [agent for agent, car in racing.items() if not step.ended[car]]
        columns = (step.outcome.reward, step.outcome.terminated, step.ended & ~step.outcome.terminated)
        rewards, terminated, truncated = ({agent: each.item(car) for agent, car in racing.items()} for each in columns)
        seen = {agent: observation_of(step.observation, car) for agent, car in racing.items()}
        return seen, rewards, terminated, truncated, infos

    def state(self) -> np.ndarray:
        """The whole race, for a central critic. docs/racing.md lists its columns."""
        self.batch.require_start("state")
        return self._state()

    def _state(self) -> np.ndarray:
        batch, simulator = self.batch, self.batch.simulator
        seen = batch.observation["state"] if batch.cockpit.picture_size else batch.observation
        learners = np.hstack([seen, batch.critic_features]) * ~batch.waiting[:, None]
        if isinstance(simulator, Traffic):
            cars = _true_states(simulator.sensors, simulator.races.on_track, batch.task.track.length)
        else:
            cars = _true_states(batch.true_sensors, ~batch.waiting, batch.task.track.length)
        return within_limit(np.concatenate([learners.ravel(), cars.ravel()], dtype=np.float32))

    def _as_batch(self, actions: Mapping[str, Any]) -> np.ndarray:
        if unknown := actions.keys() - self._index.keys():
            raise ValueError(f"There is no {min(unknown)!r}. The cars are {', '.join(self._index)}.")
        rows = np.zeros(self.batch.action_space.shape or (), np.float32)
        for agent in self.agents:
            if agent not in actions or np.shape(actions[agent]) != rows.shape[1:]:
                raise ValueError(f"{agent} needs an action of shape {rows.shape[1:]}, not {actions.get(agent)!r}.")
            rows[self._index[agent]] = actions[agent]
        return rows

    def render(self) -> np.ndarray | None:
        """From above the first car that is still racing."""
        frames = self.batch.render()
        return frames and frames[self._index[self.agents[0]] if self.agents else 0]  # type: ignore[return-value]

    def close(self) -> None:
        self._draw.close()


def _true_states(sensors: Sensors, on_track: np.ndarray, lap_length: float) -> np.ndarray:
    phase = 2 * np.pi * sensors.distFromStart / lap_length
    scaled = (getattr(sensors, name) / scale for name, scale in _SCALES.items())
    return np.column_stack([on_track, np.sin(phase), np.cos(phase), *scaled]) * on_track[:, None]
