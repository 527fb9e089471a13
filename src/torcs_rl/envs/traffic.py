"""Races as a `Simulator` of the learning cars alone. The others drive themselves inside it."""

import copy
import dataclasses
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from torcs_rl.driver.policy import Policy
from torcs_rl.driver.scr import TICK_S
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.envs.opponents import Opponent, PastSelves
from torcs_rl.sim.base import Spawns
from torcs_rl.sim.embedded.races import RaceSimulator
from torcs_rl.task.formations import clear_of
from torcs_rl.task.step import Rivals
from torcs_rl.world.track import Track

_CRASHED_BEYOND, _STANDING_KMH, _STALLED_S = 2.2, 5.0, 3.0  # of an opponent: abs(trackPos), and slow for so long
_OUT_OF_REACH_M = 260.0  # from every learner
_REJOINS_AHEAD_M, _REJOINS_AT = (130.0, 220.0), (15.0, 30.0)  # just out of sight; m/s


class Traffic:
    """In each race the learners have the first seats, and `seats` names the opponents in the others.

    An opponent that has crashed is taken off the track. With `recycles` it rejoins ahead of a learner, and so does
    one that no learner will meet again, which keeps the traffic dense.
    """

    def __init__(
        self,
        races: RaceSimulator,
        track: Track,
        seats: Sequence[str],
        makers: Mapping[str, Callable[[int], Opponent]],
        recycles: bool,
    ) -> None:
        self.races, self._track, self._recycles = races, track, recycles
        self.field, self.learners = races.field, races.field - len(seats)
        self.cars = np.arange(len(races.lost)).reshape(-1, self.field)  # (race, seat)
        self.own = self.cars[:, : self.learners].ravel()
        names = np.array([*[""] * self.learners, *seats])
        self._driven = {name: self.cars[:, names == name].ravel() for name in dict.fromkeys(seats)}
        self._opponents = {name: makers[name](len(cars)) for name, cars in self._driven.items()}
        self._is_opponent = np.tile(names != "", len(self.cars))
        self.sensors, self._before = Sensors(self.cars.size), Sensors(self.cars.size)  # of every car
        self._standing_s = np.zeros(self.cars.size)
        self._rng = np.random.default_rng(0)
        self.lost, self.missed_ticks = np.zeros(len(self.own), bool), np.zeros(len(self.own), int)
        self.rivals = Rivals.none(len(self.own))  # of the last `advance`

    def check_spawns(self, spawns: Spawns) -> None:
        """Any will do."""

    def meet(self, policy: Policy, forget_the_others: bool = False) -> None:
        for opponent in self._opponents.values():
            if isinstance(opponent, PastSelves):
                opponent.meet(policy, forget_the_others)

    def reset(self, cars: np.ndarray, spawns: Spawns, shift_points: np.ndarray | None = None) -> Sensors:
        """These learners rejoin their races."""
        return self.start(self.own[cars], spawns, [spawns.rng or self._rng] * len(cars), shift_points)

    def start(
        self, cars: np.ndarray, spawns: Spawns, rngs: Sequence[np.random.Generator], shift_points: np.ndarray | None
    ) -> Sensors:
        """These cars may be in any seats."""
        if len(cars) == self.cars.size:
            self._rng = np.random.default_rng(rngs[0].integers(2**63))
        self.races.remove(cars)
        self.sensors = self.races.reset(cars, self._with_opponents_factors(cars, spawns), shift_points)
        self._before.rows[cars], self._standing_s[cars] = self.sensors.rows[cars], 0
        for name, driven in self._driven.items():
            if len(theirs := np.flatnonzero(np.isin(cars, driven))):
                self._opponents[name].start(
                    np.searchsorted(driven, cars[theirs]), [rngs[index] for index in theirs.tolist()]
                )
        return self.sensors.of(self.own)

    def _with_opponents_factors(self, cars: np.ndarray, spawns: Spawns) -> Spawns:
        factors = dict(spawns.factors or {})
        for name, opponent in self._opponents.items():
            for kind, factor in opponent.factors.items():
                factors[kind] = np.where(np.isin(cars, self._driven[name]), factor, factors.get(kind, 1.0))
        return dataclasses.replace(spawns, factors=factors)

    def others(self, car: int) -> np.ndarray:
        """Rows of distance, `trackPos` and speed, with a column for each other car on the track in its race."""
        race = self.cars[car // self.field]
        race = race[self.races.on_track[race] & (race != car)]
        return np.array(
            [self.sensors.distFromStart[race], self.sensors.trackPos[race], self.sensors.speedX[race] / 3.6]
        )

    def advance(
        self, controls: Controls, ticks: int = 1, shift_points: np.ndarray | None = None, delay: np.ndarray | int = 0
    ) -> Sensors:
        every, delays, present = Controls(self.cars.size), np.zeros(self.cars.size, int), self.races.on_track
        every.rows[self.own], delays[self.own] = controls.rows, delay
        for name, cars in self._driven.items():
            now, before = Sensors(self.sensors.rows[cars]), Sensors(self._before.rows[cars])
            every.rows[cars] = self._opponents[name].drive(now, before).rows
        every.rows[~present] = 0, 1, 0, 0, 0, 0
        contacts, self._before = self.races.contacts, Sensors(self.sensors.rows.copy())
        self.sensors = self.races.advance(every, ticks, shift_points, delays)
        gaps, gaps_before = (self._gaps(each, present) for each in (self.sensors, self._before))
        offsets = self.sensors.trackPos[self.cars] * (self._track.width / 2)
        beside = self._of_others(offsets[:, None, :] - offsets[:, : self.learners, None])
        self.rivals = Rivals(gaps, gaps_before, beside, touched=(self.races.contacts > contacts)[self.own])
        self.lost = self.races.lost[self.own]
        own = self.sensors.of(self.own)
        self._clear_the_track(ticks * TICK_S, present, shift_points)
        return own

    def _gaps(self, sensors: Sensors, present: np.ndarray) -> np.ndarray:
        places = np.where(present, sensors.distFromStart, np.nan)[self.cars]
        return self._of_others(self._track.ahead_of(places[:, : self.learners, None], places[:, None, :]))

    def _of_others(self, pairs: np.ndarray) -> np.ndarray:
        """From (race, learner, seat) to (learner, other car)."""
        return pairs[:, ~np.eye(self.learners, self.field, dtype=bool)].reshape(len(self.own), self.field - 1)

    def _clear_the_track(self, seconds: float, present: np.ndarray, shift_points: np.ndarray | None) -> None:
        now, rng = self.sensors, self._rng
        self._standing_s = (self._standing_s + seconds) * (now.speedX < _STANDING_KMH)
        done = (np.abs(now.trackPos) > _CRASHED_BEYOND) | (self._standing_s > _STALLED_S) | self.races.lost
        places = now.distFromStart[self.cars]
        if self._recycles:
            gaps = self._track.ahead_of(places[:, : self.learners, None], places[:, None, :])
            done |= (np.abs(gaps).min(axis=1) > _OUT_OF_REACH_M).ravel()
        cars = np.flatnonzero(done & present & self._is_opponent)
        if not self._recycles:
            self.races.remove(cars)
        elif len(cars := cars[np.unique(cars // self.field, return_index=True)[1]]):  # one of each race at a time
            starts = []
            for car in cars.tolist():
                place = places[car // self.field, rng.integers(self.learners)] + rng.uniform(*_REJOINS_AHEAD_M)
                start = np.array([place, rng.uniform(-0.5, 0.5), rng.uniform(*_REJOINS_AT)])
                starts.append(clear_of(start, self.others(car), self._track))
            self.start(cars, Spawns(*np.transpose(starts)), [rng] * len(cars), shift_points)

    def state_dict(self) -> dict[str, Any]:
        return {
            "races": self.races.state_dict(),
            "sensors": self.sensors.rows.copy(),
            "before": self._before.rows.copy(),
            "standing_s": self._standing_s.copy(),
            "rng": self._rng.bit_generator.state,
            "opponents": [copy.deepcopy(each.memory) for each in self._opponents.values()],
        }

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.races.load_state_dict(state["races"])
        self.sensors, self._before = Sensors(state["sensors"].copy()), Sensors(state["before"].copy())
        self._standing_s, self._rng.bit_generator.state = state["standing_s"].copy(), state["rng"]
        for opponent, memory in zip(self._opponents.values(), state["opponents"], strict=True):
            opponent.memory = copy.deepcopy(memory)

    def close(self) -> None:
        """There is nothing to release."""
