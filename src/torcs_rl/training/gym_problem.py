"""Any Gymnasium env with Box spaces as a problem for the training loop."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box

from torcs_rl.agents.base import Transition
from torcs_rl.driver.pilot import step_of
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.training.problem import Stepped, Verdict
from torcs_rl.training.run_folder import RunFolder

_EVALUATION_EPISODES = 5
_LONGEST_EVALUATION = 10_000  # steps, for an env with no time limit


class GymProblem:
    """Another project's env cannot be saved, so a resume starts fresh episodes."""

    evaluates_in_env = False

    def __init__(self, env_id: str, num_envs: int) -> None:
        try:
            self._judge, *self._envs = (gymnasium.make(env_id) for _ in range(num_envs + 1))
        except (gymnasium.error.Error, ModuleNotFoundError) as error:
            raise ValueError(f"Cannot make env_id={env_id}: {error}") from error
        observations, actions = self._judge.observation_space, self._judge.action_space
        if not (isinstance(observations, Box) and isinstance(actions, Box) and actions.is_bounded()):
            raise ValueError(
                f"env_id={env_id} needs Box spaces with bounded actions, not {observations} and {actions}."
            )
        self._actions = actions
        self.num_envs, self.observation_size = num_envs, int(np.prod(observations.shape))
        self.initial_action = [0.0] * int(np.prod(actions.shape))
        self._returns, self._lengths = np.zeros(num_envs), np.zeros(num_envs, int)
        self._rng = np.random.default_rng()

    def reset(self, seed: int | None = None) -> np.ndarray:
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self._returns[:] = self._lengths[:] = 0
        return np.array([_flat(env.reset(seed=int(self._rng.integers(2**31)))[0]) for env in self._envs])

    def step(self, observation: np.ndarray, action: np.ndarray) -> Stepped:
        steps = [self._step(env, each) for env, each in zip(self._envs, action, strict=True)]
        last, reward, terminated, truncated = map(np.array, zip(*steps, strict=True))
        self._returns += reward
        self._lengths += 1
        following, episodes = last.copy(), []
        for index in np.flatnonzero(terminated | truncated):
            end = "terminated" if terminated[index] else "truncated"
            episodes.append(
                {
                    "end": end,
                    "return": float(self._returns[index]),
                    "distance": "",
                    "decisions": int(self._lengths[index]),
                }
            )
            self._returns[index] = self._lengths[index] = 0
            following[index] = _flat(self._envs[index].reset()[0])
        void = np.zeros(self.num_envs, bool)
        return Stepped(Transition(observation, action, reward, last, terminated, truncated, void), following, episodes)

    def evaluate(self, policy: AnyPolicy) -> Verdict:
        total = 0.0
        for seed in range(_EVALUATION_EPISODES):
            observation, memory = _flat(self._judge.reset(seed=seed)[0]), None
            for _ in range(_LONGEST_EVALUATION):
                action, memory = step_of(policy)(observation[None], memory)
                observation, reward, terminated, truncated = self._step(self._judge, action[0])
                total += reward
                if terminated or truncated:
                    break
        mean = total / _EVALUATION_EPISODES
        return Verdict(f"return {mean:.1f}", {"return": mean}, {})

    def metrics(self, episodes: list[dict[str, Any]]) -> dict[str, float]:
        return {"end/terminated": float(np.mean([row["end"] == "terminated" for row in episodes]))} if episodes else {}

    def warnings(self) -> list[str]:
        return []

    def draw(self, folder: RunFolder, step: int) -> None:
        """There is no track to draw."""

    def save_extras(self, folder: RunFolder) -> None:
        """There are none."""

    def state_dict(self) -> dict[str, Any]:
        return {"rng": self._rng.bit_generator.state}

    def load_state_dict(self, state: dict[str, Any]) -> bool:
        self._rng.bit_generator.state = state["rng"]
        return False

    def close(self) -> None:
        for env in (self._judge, *self._envs):
            env.close()

    def _step(self, env: gymnasium.Env, action: np.ndarray) -> tuple[np.ndarray, float, bool, bool]:
        low, high = self._actions.low, self._actions.high
        scaled = np.clip(low + (action.reshape(low.shape) + 1) / 2 * (high - low), low, high)
        observation, reward, terminated, truncated, _ = env.step(scaled.astype(self._actions.dtype))
        return _flat(observation), float(reward), bool(terminated), bool(truncated)


def _flat(observation: Any) -> np.ndarray:
    return np.array(observation, np.float32).ravel()
