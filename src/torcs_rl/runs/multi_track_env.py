"""Racing on several tracks at once, as one env for the trainer."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from torcs_rl.agents.base import Transition
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.runs.racing_env import RacingEnv
from torcs_rl.training.interfaces import Stepped, TrainingEnv

if TYPE_CHECKING:
    from torcs_rl.training.run_folder import RunFolder


class MultiTrackEnv(TrainingEnv):
    """Each track has its own cars, spawns and curricula. The cars of all stand in one batch, track after track.

    Only the `judged` tracks get maps, traces and warnings.
    """

    def __init__(self, envs: Mapping[str, RacingEnv], judged: Sequence[str]) -> None:
        self._envs, self._judged = envs, {name: envs[name] for name in judged}
        self._first = first = next(iter(envs.values()))
        self.observation_size, self.initial_action, self.extras = (
            first.observation_size,
            first.initial_action,
            first.extras,
        )
        self.wants_policy = first.wants_policy
        *self._bounds, self.num_envs = np.cumsum([env.num_envs for env in envs.values()]).tolist()

    def reset(self, seed: int | None = None) -> np.ndarray:
        count = len(self._envs)
        seeds = [None] * count if seed is None else np.random.SeedSequence(seed).generate_state(count).tolist()
        return np.concatenate([env.reset(each) for env, each in zip(self._envs.values(), seeds, strict=True)])

    def step(self, observation: np.ndarray, action: np.ndarray) -> Stepped:
        parts = zip(
            self._envs.values(), np.split(observation, self._bounds), np.split(action, self._bounds), strict=True
        )
        transitions, following, episodes = zip(*(env.step(*given) for env, *given in parts), strict=True)
        extras = {name: np.concatenate([vars(each)[name] for each in transitions]) for name in vars(transitions[0])}
        return Stepped(
            Transition(*map(np.concatenate, zip(*transitions, strict=True)), **extras),
            np.concatenate(following),
            [{"track": name} | row for name, rows in zip(self._envs, episodes, strict=True) for row in rows],
        )

    def take_progress(self, state: dict[str, Any], step: int) -> None:
        for env in self._envs.values():
            env.take_progress(state, step * env.num_envs // self.num_envs)

    def receive_policy(self, policy: AnyPolicy) -> None:
        for env in self._envs.values():
            env.receive_policy(policy)

    def metrics(self, episodes: list[dict[str, Any]]) -> dict[str, float]:
        return self._first.metrics(episodes)

    def warnings(self) -> list[str]:
        return [f"{name}: {warning}" for name, env in self._judged.items() for warning in env.warnings()]

    def draw(self, folder: "RunFolder", step: int) -> None:
        for env in self._judged.values():
            env.draw(folder, step)

    def save_extras(self, folder: "RunFolder") -> None:
        for env in self._judged.values():
            env.save_extras(folder)

    def state_dict(self) -> dict[str, Any]:
        return {"races": [env.state_dict() for env in self._envs.values()]}

    def load_state_dict(self, state: dict[str, Any]) -> bool:
        go_on = [env.load_state_dict(each) for env, each in zip(self._envs.values(), state["races"], strict=True)]
        return all(go_on)
