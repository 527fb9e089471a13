"""Our learners on another project's env: following a leader round a ring road, as in "PPO Refactoring".

python examples/ring_road.py                                  the hybrid PPO
python examples/ring_road.py agent.normalize_reward=true      the same, with running reward normalisation
python examples/ring_road.py experiment=null agent=sac        SAC

Any key of `train` may follow. The plots go to ring_road.png in the run's folder.
"""

import math
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box
from matplotlib.figure import Figure

from torcs_rl import train
from torcs_rl.analysis.run_charts import moving_average
from torcs_rl.analysis.run_data import read_run
from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.config.cli import run_command
from torcs_rl.driver.policy import Policy
from torcs_rl.legacy import FourValueEnv
from torcs_rl.training.run_folder import new_folder

RING_M = 230.0
DT = 0.1  # s
MAX_ACCELERATION = 3.0  # m/s²
UNSAFE_GAP_M = 2.0
STEPS = 500


class RingRoad:
    """Written to the old Gym interface, like the article's."""

    observation_space = Box(-10.0, 10.0, (3,))
    action_space = Box(-MAX_ACCELERATION, MAX_ACCELERATION, (1,))

    def __init__(self) -> None:
        self.seed(0)

    def seed(self, seed: int) -> None:
        self._rng = np.random.default_rng(seed)

    def reset(self) -> list[float]:
        self._steps, self._period_s = 0, self._rng.uniform(15, 30)
        self.speed, self.leader_speed, self.gap = self._rng.uniform(8, 12), 10.0, self._rng.uniform(12, 25)
        return self._observe()

    def step(self, action: np.ndarray) -> tuple[list[float], float, bool, dict[str, Any]]:
        self._steps += 1
        self.leader_speed = 10 + 5 * math.sin(2 * math.pi * self._steps * DT / self._period_s)
        self.speed = max(self.speed + DT * min(max(float(action[0]), -MAX_ACCELERATION), MAX_ACCELERATION), 0.0)
        self.gap += DT * (self.leader_speed - self.speed)
        # On a ring, a car that falls far enough behind has the leader on its tail.
        if not UNSAFE_GAP_M < self.gap < RING_M - UNSAFE_GAP_M:
            return self._observe(), -100.0, True, {}
        matching = math.exp(-abs(self.speed - self.leader_speed) / 2)
        spacing = math.exp(-abs(self.gap - (5 + 1.2 * self.speed)) / 10)
        time_is_up = self._steps >= STEPS
        return self._observe(), matching + spacing, time_is_up, {"TimeLimit.truncated": time_is_up}

    def _observe(self) -> list[float]:
        return [self.speed / 10 - 1, (self.leader_speed - self.speed) / 5, min(self.gap / 20 - 1, 10.0)]


gymnasium.register("RingRoad-v0", entry_point=lambda: FourValueEnv(RingRoad()))


def plot(folder: Path) -> None:
    run = read_run(folder)
    titles = ["Return, and its 10-episode average", "Speed, m/s", "loss/actor", "loss/critic", "policy/entropy"]
    figure = Figure((12, 5.6), layout="constrained")
    returns, speeds, *rest = (figure.add_subplot(2, 3, index, title=each) for index, each in enumerate(titles, 1))
    if run.episodes:
        returns.plot(run.episodes["return"], alpha=0.3)
        returns.plot(moving_average(run.episodes["return"], 10), color="C0")
    returns.set_xlabel("episode")
    for axes in rest:
        axes.plot(*run.metrics.get(axes.get_title(), ([], [])))
        axes.set_xlabel("step")

    policy, road, done = Policy(**load_checkpoint(folder / "best.pt")["policy"]), RingRoad(), False
    observation, history = road.reset(), []
    while not done:
        observation, _, done, _ = road.step(MAX_ACCELERATION * policy(np.array(observation)))
        history.append((road.leader_speed, road.speed))
    speeds.legend(speeds.plot(DT * np.arange(len(history)), history), ["leader", "our car"])
    speeds.set_xlabel("seconds")
    figure.savefig(folder / "ring_road.png", dpi=80)
    print(f"wrote {folder / 'ring_road.png'}")


def main(overrides: list[str]) -> int:
    """Train on the ring road, and plot the run."""
    given = {key: value for key, _, value in (override.partition("=") for override in overrides)}
    folder = Path(given.get("resume") or given.get("run_dir") or new_folder("ring_road"))
    defaults = {
        "env_id": "RingRoad-v0",
        "experiment": "hybrid_ppo",
        "num_envs": 4,
        "total_steps": 100_000,
        "run_dir": folder,
    }
    settings = given if "resume" in given else defaults | given
    status = train.main([f"{key}={value}" for key, value in settings.items() if (key, value) != ("experiment", "null")])
    plot(folder)
    return status


if __name__ == "__main__":
    run_command("train", main)
