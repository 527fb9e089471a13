"""Any Gymnasium env with Box spaces as the trainer sees it."""

from collections.abc import Sequence
from typing import Any, cast

import gymnasium
import numpy as np
from gymnasium.spaces import Box

from torcs_rl.agents.base import Transition
from torcs_rl.driver.pilot import step_of
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.evaluation.ranking import rank_of
from torcs_rl.training.interfaces import Evaluation, Evaluator, Rank, Stepped, TrainingEnv

_EVALUATION_EPISODES = 5
_LONGEST_EVALUATION = 10_000  # steps, for an env with no time limit


def make_box_env(env_id: str) -> gymnasium.Env:
    try:
        env = gymnasium.make(env_id)
    except (gymnasium.error.Error, ModuleNotFoundError) as error:
        raise ValueError(f"Cannot make env_id={env_id}: {error}") from error
    observations, actions = env.observation_space, env.action_space
    if not (isinstance(observations, Box) and isinstance(actions, Box) and actions.is_bounded()):
        raise ValueError(f"env_id={env_id} needs Box spaces with bounded actions, not {observations} and {actions}.")
    return env


class GymEnv(TrainingEnv):
    """Another project's env cannot be saved, so a resume starts fresh episodes."""

    def __init__(self, envs: Sequence[gymnasium.Env]) -> None:
        self._envs, num_envs = envs, len(envs)
        self.num_envs, self.observation_size = num_envs, gymnasium.spaces.flatdim(envs[0].observation_space)
        self.initial_action = [0.0] * gymnasium.spaces.flatdim(envs[0].action_space)
        self._returns, self._lengths = np.zeros(num_envs), np.zeros(num_envs, int)
        self._rng = np.random.default_rng()

    def reset(self, seed: int | None = None) -> np.ndarray:
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self._returns[:] = self._lengths[:] = 0
        return np.array([_flat(env.reset(seed=int(self._rng.integers(2**31)))[0]) for env in self._envs])

    def step(self, observation: np.ndarray, action: np.ndarray) -> Stepped:
        steps = [_step(env, each) for env, each in zip(self._envs, action, strict=True)]
        last, reward, terminated, truncated = map(np.array, zip(*steps, strict=True))
        self._returns += reward
        self._lengths += 1
        following, episodes = last.copy(), []
        for index in np.flatnonzero(terminated | truncated).tolist():
            end = "terminated" if terminated[index] else "truncated"
            total, length = self._returns.item(index), self._lengths.item(index)
            episodes.append({"end": end, "return": total, "distance": "", "decisions": length})
            self._returns[index] = self._lengths[index] = 0
            following[index] = _flat(self._envs[index].reset()[0])
        void = np.zeros(self.num_envs, bool)
        return Stepped(Transition(observation, action, reward, last, terminated, truncated, void), following, episodes)

    def metrics(self, episodes: list[dict[str, Any]]) -> dict[str, float]:
        return {"end/terminated": float(np.mean([row["end"] == "terminated" for row in episodes]))} if episodes else {}

    def state_dict(self) -> dict[str, Any]:
        return {"rng": self._rng.bit_generator.state}

    def load_state_dict(self, state: dict[str, Any]) -> bool:
        self._rng.bit_generator.state = state["rng"]
        return False


class ReturnEvaluator(Evaluator):
    """The mean return of a few episodes, with the same seeds each time."""

    def __init__(self, env: gymnasium.Env) -> None:
        self._env = env

    def evaluate(self, policy: AnyPolicy, to_beat: Rank = ()) -> Evaluation:
        total = 0.0
        for seed in range(_EVALUATION_EPISODES):
            observation, memory = _flat(self._env.reset(seed=seed)[0]), None
            for _ in range(_LONGEST_EVALUATION):
                action, memory = step_of(policy)(observation[None], memory)
                observation, reward, terminated, truncated = _step(self._env, action[0])
                total += reward
                if terminated or truncated:
                    break
        figures = {"return": total / _EVALUATION_EPISODES}
        return Evaluation(f"return {figures['return']:.1f}", figures, {}, rank_of(figures))


def _step(env: gymnasium.Env, action: np.ndarray) -> tuple[np.ndarray, float, bool, bool]:
    space = cast(Box, env.action_space)
    scaled = space.low + (action.reshape(space.shape) + 1) / 2 * (space.high - space.low)
    observation, reward, terminated, truncated, _ = env.step(scaled.clip(space.low, space.high).astype(space.dtype))
    return _flat(observation), float(reward), bool(terminated), bool(truncated)


def _flat(observation: Any) -> np.ndarray:
    return np.array(observation, np.float32).ravel()
