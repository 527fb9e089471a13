"""The vector env with opponents, or with several learners in each race."""

from collections.abc import Mapping, Sequence

import numpy as np

from torcs_rl.driver.signals import Sensors
from torcs_rl.envs.traffic import Traffic
from torcs_rl.envs.vector import TorcsVectorEnv
from torcs_rl.sim.base import Spawns
from torcs_rl.task.formations import clear_of, line_up
from torcs_rl.task.step import Rivals


class RaceVectorEnv(TorcsVectorEnv):
    """Its cars are the learners. A race starts afresh with the first of its own, and any other rejoins it."""

    simulator: Traffic

    @property
    def _rivals(self) -> Rivals:
        return self.simulator.rivals

    def _start(
        self, cars: np.ndarray, rngs: Sequence[np.random.Generator], chosen: Mapping[str, np.ndarray]
    ) -> tuple[Sensors, dict[str, np.ndarray]]:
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
                    for row, name in enumerate(("distance", "track_pos", "speed")):
                        drawn[row] = chosen[name][index] if name in chosen else drawn[row]
                    order = np.arange(traffic.field)
                starts |= dict(zip((car + order).tolist(), line_up(drawn, track).T, strict=True))
                owners |= dict.fromkeys(traffic.cars[race].tolist(), rng)
        every, factors = np.array(sorted(starts)), self._randomisation.draw(rngs)
        of_all = {name: np.ones(len(every)) for name in factors}
        for name, values in factors.items():
            of_all[name][np.searchsorted(every, traffic.own[cars])] = values
        distance, track_pos, speed = np.transpose([starts[car] for car in every])
        spawns, shift_points = Spawns(distance, track_pos, speed, rngs[0], of_all), self.cockpit.briefing.shift_points
        return traffic.start(every, spawns, [owners[car] for car in every], shift_points), factors

    def retire(self, cars: np.ndarray) -> None:
        """These learners leave the track, until the next reset."""
        self.simulator.races.remove(self.simulator.own[cars])
        self._waiting[cars] = True
