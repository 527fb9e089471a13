"""The two tricks of "TORCS Corkscrew Revisited" that are no terms. See docs/recipes.md."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np

from torcs_rl.envs.vector import TorcsVectorEnv


@dataclass(frozen=True)
class WarmUpBrake:
    steps: Annotated[float, "for so many at the start of a run"]
    above_kmh: float
    pedals: Annotated[Sequence[Annotated[float, (-1, 1)]], "the actions after the steering are replaced by these"]


@dataclass(frozen=True)
class BufferFilter:
    drop_share: Annotated[float, (0, 1), "of the early steps, to leave out of the replay buffer"] = 0.0
    before_m: Annotated[float, "the place on the lap before which a step is early"] = 2200

    def dropped(self, env: TorcsVectorEnv) -> np.ndarray:
        """Of the steps that are about to be taken."""
        early = env.sensors.distFromStart < self.before_m
        return early & (env.np_random.random(env.num_envs) < self.drop_share)


class BrakingEnv(TorcsVectorEnv):
    def __init__(self, *arguments: Any, brake: WarmUpBrake, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        if len(brake.pedals) not in (1, self.cockpit.action_size - 1):
            raise ValueError(f"action.warmup_brake.pedals needs {self.cockpit.action_size - 1} numbers.")
        self._brake = brake

    def _applied(self, actions: np.ndarray) -> np.ndarray:
        action = super()._applied(actions)
        if self.task.progress.steps < self._brake.steps:
            action[self.sensors.speedX > self._brake.above_kmh, 1:] = self._brake.pedals
        return action
