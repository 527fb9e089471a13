"""The cars of an env that share a simulator."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

import numpy as np

from torcs_rl.driver.signals import Sensors
from torcs_rl.envs.parts import Part
from torcs_rl.envs.traffic import Traffic
from torcs_rl.sim.base import Simulator, Spawns
from torcs_rl.sim.embedded.simulator import EmbeddedSimulator
from torcs_rl.sim.settings import Randomisation
from torcs_rl.task.formations import clear_of, line_up
from torcs_rl.task.step import Rivals

Chosen = Mapping[str, np.ndarray]  # any `distance`, `track_pos` and `speed` in place of the spawn's
Factors = dict[str, np.ndarray]

_SPAWN_ROWS = ("distance", "track_pos", "speed")


class Fleet:
    """Each car is alone on its track. Only the embedded simulator can have several `parts`, each as an outing.

    `cars` is their slice of the env's batch, but the methods count the cars from 0.
    """

    def __init__(self, simulator: Simulator, parts: Sequence[Part]) -> None:
        for part in parts:
            simulator.check_spawns(Spawns(*part.course.sample_spawns()))
        self.simulator, self.parts, self.cars = simulator, parts, slice(parts[0].cars.start, parts[-1].cars.stop)
        self._courses = [part.course for part in parts for _ in range(part.num_envs)]  # for each car
        tables = [part.cockpit.briefing.shift_points for part in parts]
        gears = max(map(len, tables))
        filled = [np.vstack([each, np.full((gears - len(each), 2), np.nan)]) for each in tables]
        self._shift_points = np.array(filled) if len(parts) > 1 else tables[0]
        self.gear_rule = None if parts[0].cockpit.shifts else self._shift_points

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
        starts = [self._courses[car].spawn_together(1, rng) for car, rng in zip(cars.tolist(), rngs, strict=True)]
        drawn, factors = dict(zip(_SPAWN_ROWS, np.concatenate(starts, axis=1), strict=True)), randomisation.draw(rngs)
        spawns = Spawns(**drawn | dict(chosen), rng=rngs[0], factors=factors)
        return self.simulator.reset(cars, spawns, self._shift_points), factors

    def remove(self, cars: np.ndarray) -> None:
        """From the track. A lone car is in nobody's way."""

    def simulator_states(self) -> list[dict[str, Any] | None]:
        """One for each part."""
        if len(self.parts) == 1:
            return [self.simulator.state_dict()]
        return [cast(EmbeddedSimulator, self.simulator).state_dict(outing) for outing in range(len(self.parts))]

    def load_simulator_states(self, states: Sequence[dict[str, Any]]) -> None:
        if len(self.parts) == 1:
            self.simulator.load_state_dict(states[0])
            return
        for outing, state in enumerate(states):
            cast(EmbeddedSimulator, self.simulator).load_state_dict(state, outing)

    @property
    def planning_simulator(self) -> Any:
        if not hasattr(self.simulator, "car_states"):
            raise ValueError("get_state and set_state need sim=embedded.")
        return self.simulator


class RaceFleet(Fleet):
    """The learners of one part's races. A race starts afresh with the first of its own, and any other rejoins it."""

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
        traffic, course, track = self.simulator, self.parts[0].course, self.parts[0].course.track
        restarting = set((cars[cars % traffic.learners == 0] // traffic.learners).tolist())
        starts: dict[int, np.ndarray] = {}
        owners: dict[int, np.random.Generator] = {}
        for index, (car, rng) in enumerate(zip(traffic.own[cars].tolist(), rngs, strict=True)):
            race, seat = divmod(car, traffic.field)
            if race not in restarting:
                newcomers = [start[:, None] for other, start in starts.items() if other // traffic.field == race]
                others = np.hstack([traffic.others(car), *newcomers])
                starts[car], owners[car] = clear_of(course.spawn_together(1, rng, others)[:, 0], others, track), rng
            elif not seat:
                drawn, order = course.spawn_together(traffic.field, rng), rng.permutation(traffic.field)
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
