"""Races in the embedded simulator."""

from collections.abc import Mapping, Sequence

import numpy as np

from torcs_rl.driver.signals import Sensors
from torcs_rl.sim.base import Spawns
from torcs_rl.sim.embedded.saved_state import FIELDS
from torcs_rl.sim.embedded.simulator import EmbeddedSimulator
from torcs_rl.utils.lanes import LANES
from torcs_rl.world.car import Car
from torcs_rl.world.track import Track

MOST_CARS = LANES  # in one race
_INDEX = {name: index for index, name in enumerate(FIELDS)}
_POSES = [_INDEX[f"{pose}.{name}"] for pose in ("moved", "tested", "apart") for name in ("x", "y", "yaw")]
_NOW = [_INDEX[name] for name in ("x", "y", "yaw")] * 3


class RaceSimulator(EmbeddedSimulator):
    """Each `field` cars in a row race each other, on one version of TORCS. A car that is reset joins its race.

    No car may start on top of another. `ray_angles` may have a row for each car.
    """

    def __init__(
        self,
        track: Track,
        car: Car | Sequence[Car],
        races: int,
        field: int,
        ray_angles: Sequence[float] | Sequence[Sequence[float]],
        torcs_clock: bool = False,
    ) -> None:
        if not 1 <= field <= MOST_CARS:
            raise ValueError(f"A race on the embedded simulator has 1 to {MOST_CARS} cars, not {field}.")
        self.field, self._lap_m = field, track.length
        super().__init__(track, car, races * field, ray_angles, torcs_clock)
        self._blocks, self._lanes = divmod(self._slots, LANES)

    @property
    def contacts(self) -> np.ndarray:
        """For each car, the steps of 2 ms since its start in which it has touched another."""
        return self._read("contacts")

    @property
    def on_track(self) -> np.ndarray:
        return self._read("race") > 0

    def remove(self, cars: np.ndarray) -> None:
        """From now on these neither feel nor see the others, nor the others them."""
        for name in ("race", "shelter"):
            self._state[self._blocks[cars], _INDEX[name], self._lanes[cars]] = 0

    def leave_gears_to(self, cars: np.ndarray, has_own_gears: bool) -> None:
        """Such cars shift by their controls, even while `shift_points` shift the others."""
        self._own_gears[cars] = has_own_gears

    def set_car_states(self, cars: np.ndarray, states: Mapping[str, np.ndarray], sensors: np.ndarray) -> None:
        """Of whole races, which may have had other numbers."""
        super().set_car_states(cars, states, sensors)
        numbers = self.on_track[cars] * (1 + cars // self.field)
        self._state[self._blocks[cars], _INDEX["race"], self._lanes[cars]] = numbers

    def _read(self, name: str) -> np.ndarray:
        return self._state[self._blocks, _INDEX[name], self._lanes]

    def _start(self, cars: np.ndarray, spawns: Spawns, shift_points: np.ndarray | None) -> None:
        super()._start(cars, spawns, shift_points)
        places, present = Sensors(self._newest).distFromStart.astype(float), self.on_track
        places[cars], laps = spawns.distance, self._read("crossings") + self._read("laps_ahead")
        for car in cars.tolist():
            first = car - car % self.field
            known = first + np.flatnonzero(present[first : first + self.field])
            # It is on the lap that brings it nearest to a car that is racing already.
            laps[car] = laps[known[-1]] + round((places[known[-1]] - places[car]) / self._lap_m) if len(known) else 0
            present[car] = True
            state = self._state[self._blocks[car], :, self._lanes[car]]
            state[_POSES], state[_INDEX["laps_ahead"]] = state[_NOW], laps[car]
            state[_INDEX["race"]] = 1 + car // self.field
