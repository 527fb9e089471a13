"""One race of different car models in the embedded simulator."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from torcs_rl.sim.base import Spawns
from torcs_rl.sim.embedded import kernels
from torcs_rl.sim.embedded.other_cars import wake_size
from torcs_rl.sim.embedded.races import RaceSimulator
from torcs_rl.sim.embedded.saved_state import FIELDS
from torcs_rl.utils.lanes import LANES
from torcs_rl.world.car import Car
from torcs_rl.world.track import Track


class MixedRaceSimulator(RaceSimulator):
    """`cars` has each seat's model. It runs on TORCS's clock, and each driver works its own gears."""

    def __init__(self, track: Track, cars: Sequence[Car], ray_angles: Sequence[Sequence[float]]) -> None:
        models = [car for index, car in enumerate(cars) if car not in cars[:index]]
        self._lane_models = np.array([models.index(car) for car in cars] + [0] * (LANES - len(cars)))
        super().__init__(track, models, 1, len(cars), ray_angles, torcs_clock=True)

    def _model_in(self, slot: Any) -> Any:
        return self._lane_models[slot]

    def _start(self, cars: np.ndarray, spawns: Spawns, shift_points: np.ndarray | None) -> None:
        super()._start(cars, spawns, shift_points)
        sizes = np.array([wake_size(model) for model in self._models])
        self._state[0, FIELDS.index("extra_wake_fade")] = (sizes[0] / sizes[self._lane_models]) ** 2 - 1

    def _run_race(self, steps: np.ndarray, answers: kernels.Answers) -> None:
        if answers.shift_points.size:
            raise ValueError("In a race of different cars, each driver shifts its own gears.")
        world = self._model_specs, self._lane_models, self._roads
        kernels.run_mixed_ticks(self._state, np.empty_like(self._state), *world, steps, answers)
