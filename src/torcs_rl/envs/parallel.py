"""One race as a PettingZoo parallel env."""

import copy
import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Space
from pettingzoo import ParallelEnv

from torcs_rl.envs.infos import row_of
from torcs_rl.envs.race_vector import RaceVectorEnv
from torcs_rl.envs.spaces import observation_of


class ParallelRace(ParallelEnv):
    """A car whose episode ends leaves the track. Its summary is then in its `info`, beside `position`."""

    metadata: dict[str, Any] = {"name": "torcs_race_v0", "render_modes": ["rgb_array"]}  # noqa: RUF012

    def __init__(self, batch: RaceVectorEnv) -> None:
        self.batch, self.dt, self.render_mode = batch, batch.dt, batch.render_mode
        self.metadata = self.metadata | {"render_fps": 1 / self.dt}
        self.possible_agents, self.agents = [f"car_{index}" for index in range(batch.num_envs)], list[str]()
        self._index = {agent: index for index, agent in enumerate(self.possible_agents)}
        self.observation_spaces = {agent: copy.deepcopy(batch.single_observation_space) for agent in self._index}
        self.action_spaces = {agent: copy.deepcopy(batch.single_action_space) for agent in self._index}
        self._finishers = 0

    def observation_space(self, agent: str) -> Space:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[dict, dict]:
        """`options` place the first car, as in `Torcs-v0`, and the others line up behind it."""
        known = {key: value for key, value in (options or {}).items() if key in ("distance", "speed", "trackPos")}
        for key in (options or {}).keys() - known.keys():  # no error, since PettingZoo's own test passes one
            warnings.warn(f"the option {key!r} has no effect. There are distance, speed and trackPos.", stacklevel=2)
        observations = self.batch.reset(seed=seed, options=known)[0]
        self.agents, self._finishers = list(self.possible_agents), 0
        positions = self.batch.sensors.racePos
        states = self.batch.state_info()
        infos = {agent: row_of(states, car) | {"position": int(positions[car])} for agent, car in self._index.items()}
        return {agent: observation_of(observations, car) for agent, car in self._index.items()}, infos

    def step(self, actions: Mapping[str, Any]) -> tuple[dict, dict, dict, dict, dict]:
        if not self.agents:
            raise ResetNeeded("No car is racing. Call reset() first.")
        batch, before, racing = self.batch, self.batch.sensors, {agent: self._index[agent] for agent in self.agents}
        applied, outcome = batch.drive(self._as_batch(actions))
        observations, summary = batch.observe(before), batch.summary(outcome)
        infos, figures = {}, batch.step_info(applied, outcome) | batch.state_info()
        for agent, car in racing.items():
            position = self._finishers + int(batch.sensors.racePos[car])
            infos[agent] = row_of(figures, car) | {"position": position}
            if batch.task.laps > 1 and outcome.last_lap_time[car] > 0:
                infos[agent]["last_lap_time"] = outcome.last_lap_time[car].item()
            infos[agent] |= row_of(summary, car) if outcome.ended[car] else {}
        cars = np.array(list(racing.values()))
        self._finishers += int(np.count_nonzero(outcome.lap_time[cars] > 0))
        batch.retire(cars[outcome.ended[cars]])
        self.agents = [agent for agent, car in racing.items() if not outcome.ended[car]]
        columns = (outcome.reward, outcome.terminated, outcome.ended & ~outcome.terminated)
        rewards, terminated, truncated = (
            {agent: each[car].item() for agent, car in racing.items()} for each in columns
        )
        seen = {agent: observation_of(observations, car) for agent, car in racing.items()}
        return seen, rewards, terminated, truncated, infos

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
        self.batch.close()
