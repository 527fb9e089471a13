"""The cars of an env that share a track and a car model."""

import zlib
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.signals import Sensors
from torcs_rl.envs.critic_view import CriticSettings, CriticView
from torcs_rl.envs.traffic import Traffic
from torcs_rl.sim.base import Simulator, Spawns
from torcs_rl.sim.rendering.track_view import TrackView
from torcs_rl.sim.settings import Randomisation
from torcs_rl.task.formations import clear_of, line_up
from torcs_rl.task.step import Rivals
from torcs_rl.task.task import Task

if TYPE_CHECKING:
    from torcs_rl.world.drawing import TopView

Chosen = Mapping[str, np.ndarray]  # any `distance`, `track_pos` and `speed` in place of the spawn's
Factors = dict[str, np.ndarray]

_SPAWN_ROWS = ("distance", "track_pos", "speed")


class Part:
    """Each car is alone on the track. `cars` is the slice of the env's batch that they take, from `first` on.

    Its methods count the cars from 0.
    """

    def __init__(
        self,
        simulator: Simulator,
        cockpit: Cockpit,
        task: Task,
        critic: CriticSettings,
        first: int = 0,
        view: TrackView | None = None,
    ) -> None:
        simulator.check_spawns(Spawns(*task.sample_spawns()))
        self.simulator, self.cockpit, self.task, self.view = simulator, cockpit, task, view
        self.track_name, self.car_name = task.track.name, cockpit.briefing.car_name
        self.num_envs = len(task.counts)
        self.cars = slice(first, first + self.num_envs)
        self.critic_view = CriticView(critic, cockpit)
        self.rng = np.random.default_rng()  # which has seeded its cars

    @property
    def seats(self) -> tuple[str, ...]:
        """The opponents in each race."""
        return ()

    @property
    def rivals(self) -> Rivals | None:
        """Of the last step."""
        return None

    def start(
        self, cars: np.ndarray, rngs: Sequence[np.random.Generator], chosen: Chosen, randomisation: Randomisation
    ) -> tuple[Sensors, Factors]:
        """Returns the sensors of all its cars, and the factors drawn for these."""
        drawn = dict(zip(_SPAWN_ROWS, self.task.spawn_each(rngs), strict=True))
        factors = randomisation.draw(rngs)
        spawns = Spawns(**drawn | dict(chosen), rng=rngs[0], factors=factors)
        return self.simulator.reset(cars, spawns, self.cockpit.briefing.shift_points), factors

    def remove(self, cars: np.ndarray) -> None:
        """From the track. A lone car is in nobody's way."""

    def pose(self, sensors: Sensors) -> np.ndarray:
        """Rows of x, y and yaw, in m and rad, in the frame of the track's map."""
        track = self.task.track
        x, y, direction = track.pose(sensors.distFromStart, sensors.trackPos * track.width / 2)
        return np.array([x, y, direction - sensors.angle])

    def frames(self, sensors: Sensors) -> list[np.ndarray]:
        places = zip(sensors.distFromStart, sensors.trackPos, sensors.angle, strict=True)
        return [(self.view or self._top_view).frame(*place) for place in places]

    @cached_property
    def digest(self) -> int:
        """Of its track's shape and its car's name."""
        return zlib.crc32(self.task.track.table.tobytes() + self.car_name.encode())

    @property
    def planning_simulator(self) -> Any:
        if not hasattr(self.simulator, "car_states"):
            raise ValueError("get_state and set_state need sim=embedded.")
        return self.simulator

    @cached_property
    def _top_view(self) -> "TopView":
        from torcs_rl.world.drawing import TopView  # matplotlib takes a second to import

        return TopView(self.task.track, self.task.car)


class RacePart(Part):
    """Its cars are the learners of races. A race starts afresh with the first of its own, and any other rejoins it."""

    simulator: Traffic

    @property
    def seats(self) -> tuple[str, ...]:
        return self.simulator.seats

    @property
    def rivals(self) -> Rivals:
        return self.simulator.rivals

    def start(
        self, cars: np.ndarray, rngs: Sequence[np.random.Generator], chosen: Chosen, randomisation: Randomisation
    ) -> tuple[Sensors, Factors]:
        traffic, track = self.simulator, self.task.track
        restarting = set((cars[cars % traffic.learners == 0] // traffic.learners).tolist())
        starts: dict[int, np.ndarray] = {}
        owners: dict[int, np.random.Generator] = {}
        for index, (car, rng) in enumerate(zip(traffic.own[cars].tolist(), rngs, strict=True)):
            race, seat = divmod(car, traffic.field)
            if race not in restarting:
                newcomers = [start[:, None] for other, start in starts.items() if other // traffic.field == race]
                others = np.hstack([traffic.others(car), *newcomers])
                starts[car], owners[car] = clear_of(self.task.spawn_together(1, rng, others)[:, 0], others, track), rng
            elif not seat:
                drawn, order = self.task.spawn_together(traffic.field, rng), rng.permutation(traffic.field)
                if chosen:  # the first learner is where it was told to be, and leads
                    for row, name in enumerate(_SPAWN_ROWS):
                        drawn[row] = chosen[name][index] if name in chosen else drawn[row]
                    order = np.arange(traffic.field)
                drawn[2] = np.minimum(drawn[2], traffic.top_speeds[order])
                starts |= dict(zip((car + order).tolist(), line_up(drawn, track).T, strict=True))
                owners |= dict.fromkeys(traffic.cars[race].tolist(), rng)
        every, factors = np.array(sorted(starts)), randomisation.draw(rngs)
        of_all = {name: np.ones(len(every)) for name in factors}
        for name, values in factors.items():
            of_all[name][np.searchsorted(every, traffic.own[cars])] = values
        distance, track_pos, speed = np.transpose([starts[car] for car in every])
        spawns = Spawns(distance, track_pos, speed, rngs[0], of_all)
        return traffic.start(every, spawns, [owners[car] for car in every]), factors

    def remove(self, cars: np.ndarray) -> None:
        self.simulator.races.remove(self.simulator.own[cars])
