"""Where laps are driven."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from torcs_rl.builders.simulators import build_simulator
from torcs_rl.builders.worlds import World
from torcs_rl.config.schema import Shared
from torcs_rl.driver.signals import Sensors
from torcs_rl.sim.base import Simulator, Spawns
from torcs_rl.task.formations import line_up
from torcs_rl.task.grids import distance_to_start
from torcs_rl.task.rules import PATIENCE_S
from torcs_rl.world.car import Car
from torcs_rl.world.track import Track


@dataclass(frozen=True)
class Venue:
    """A simulator, where its cars start, and when their runs end."""

    simulator: Simulator
    track: Track
    car: Car
    distance_to_start: float
    noisy: bool = False
    laps: int = 1
    patience_s: float = PATIENCE_S  # without gaining ground, after which a car is stuck
    field: int = 1  # the cars on each grid
    limit_s: float = np.inf  # for a lap, where it is less than TORCS's own
    seat_cars: tuple[Car, ...] = ()  # each seat's, where they are not all `car`

    def of_seat(self, seat: int) -> "Venue":
        """For judging that seat's car by itself."""
        return replace(self, car=self.seat_cars[seat], seat_cars=()) if self.seat_cars else self

    @property
    def spawn(self) -> Spawns:
        """Of each car of one race, the pole first."""
        pole = np.array([[self.track.length - self.distance_to_start], [self.track.grid.track_pos], [0]])
        return Spawns(*line_up(np.tile(pole, self.field), self.track))

    def start(
        self,
        shift_points: np.ndarray | None = None,
        beside: np.ndarray | float = 0.0,
        rng: np.random.Generator | None = None,
    ) -> Sensors:
        """Stand all of the simulator's cars on their grids, or so far `beside` their places in `trackPos`."""
        cars, grid = np.arange(len(self.simulator.lost)), self.spawn
        seats = cars % self.field
        spawns = Spawns(grid.distance[seats], grid.track_pos[seats] + beside, grid.speed[seats], rng)
        return self.simulator.reset(cars, spawns, shift_points)


def build_venue(
    config: Shared, world: World, ray_angles: Sequence[float], simulator: Simulator | None = None, cars: int = 1
) -> Venue:
    """For so many cars, each alone on the track."""
    start = distance_to_start(world.track, config.distance_to_start)
    simulator = simulator or build_simulator(config, world, cars, ray_angles, racing=True)
    return Venue(simulator, world.track, world.car, start, config.noisy)
