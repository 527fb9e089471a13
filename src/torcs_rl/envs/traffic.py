"""Races as a `Simulator` of the learning cars alone. The others drive themselves inside it."""

import copy
import dataclasses
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.policy import Policy
from torcs_rl.driver.scr import TICK_S
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.envs.opponents import Opponent, PastSelves
from torcs_rl.sim.base import Spawns
from torcs_rl.sim.embedded.races import RaceSimulator
from torcs_rl.task.formations import clear_of, line_up
from torcs_rl.task.step import Rivals
from torcs_rl.world.track import Track

_CRASHED_BEYOND, _STANDING_KMH, _STALLED_S = 2.2, 5.0, 3.0  # of an opponent: abs(trackPos), and slow for so long
_OUT_OF_REACH_M = 260.0  # from every learner
_RECYCLING_CHANCE = 1 / 6  # in each step. Several cars then rejoin together, for about the cost of one
_REJOINS_AHEAD_M, _REJOINS_AT = (130.0, 220.0), (15.0, 30.0)  # just out of sight; m/s


class Traffic:
    """In each race the learners have the first seats, and `seats` names the opponents in the others.

    An opponent that has crashed is taken off the track. With `recycles` it rejoins ahead of a learner, and so does
    one that no learner will meet again, which keeps the traffic dense. The `cockpit` is the learners'.
    """

    def __init__(
        self,
        races: RaceSimulator,
        track: Track,
        seats: Sequence[str],
        makers: Mapping[str, Callable[[int], Opponent]],
        cockpit: Cockpit,
        recycles: bool,
    ) -> None:
        self.races, self.seats = races, tuple(seats)
        self._track, self._shift_points, self._recycles = track, cockpit.briefing.shift_points, recycles
        self.field, self.learners = races.field, races.field - len(seats)
        self.cars = np.arange(len(races.lost)).reshape(-1, self.field)  # (race, seat)
        self.own = self.cars[:, : self.learners].ravel()
        names = np.array([*[""] * self.learners, *seats])
        self._driven = {name: self.cars[:, names == name].ravel() for name in dict.fromkeys(seats)}
        self._opponents = {name: makers[name](len(cars)) for name, cars in self._driven.items()}
        self._is_opponent = np.tile(names != "", len(self.cars))
        self.top_speeds = np.array([self._opponents[name].top_speed if name else math.inf for name in names])  # by seat
        self._may_stand = np.tile([bool(name) and self._opponents[name].may_stand for name in names], len(self.cars))
        for name, cars in self._driven.items():
            races.leave_gears_to(cars, self._opponents[name].shifts)
        self.sensors, self._before = Sensors(self.cars.size), Sensors(self.cars.size)  # of every car
        self._controls = Controls(self.cars.size)  # each holds until its driver's next decision
        self._period = math.lcm(*(each.ticks for each in self._opponents.values()))
        self._ticks = 0  # since all opponents last decided together
        self._decides_in_each_step = not cockpit.ticks % self._period
        self._standing_s = np.zeros(self.cars.size)
        self._rng = np.random.default_rng(0)
        self.lost, self.missed_ticks = np.zeros(len(self.own), bool), np.zeros(len(self.own), int)
        self.floor_gap = races.floor_gap[self.own]
        self.rivals = Rivals.none(len(self.own))  # of the last `advance`

    def check_spawns(self, spawns: Spawns) -> None:
        """Any will do."""

    def meet(self, policy: Policy, forget_the_others: bool = False) -> None:
        for opponent in self._opponents.values():
            if isinstance(opponent, PastSelves):
                opponent.meet(policy, forget_the_others)

    def reset(self, cars: np.ndarray, spawns: Spawns, shift_points: np.ndarray | None = None) -> Sensors:
        """All races start afresh at the green light, on shuffled grids. The first of the `spawns` is their pole."""
        rng, pole = spawns.rng or self._rng, np.array([spawns.distance[:1], spawns.track_pos[:1], spawns.speed[:1]])
        places = np.concatenate([rng.permutation(self.field) for _ in self.cars])
        grid = line_up(np.tile(pole, self.field), self._track)
        return self.start(self.cars.ravel(), Spawns(*grid[:, places]), [rng] * len(places))

    def start(self, cars: np.ndarray, spawns: Spawns, rngs: Sequence[np.random.Generator]) -> Sensors:
        """These cars may be in any seats."""
        if len(cars) == self.cars.size:
            self._rng, self._ticks = np.random.default_rng(rngs[0].integers(2**63)), 0
        self.races.remove(cars)
        self.sensors = self.races.reset(cars, self._with_opponents_factors(cars, spawns), self._shift_points)
        self._before.rows[cars], self._standing_s[cars] = self.sensors.rows[cars], 0
        self._controls.rows[cars], self._controls.gear[cars] = 0, self.sensors.gear[cars]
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
        """With no `shift_points`, the learners work their own gears."""
        delays, present, contacts = np.zeros(self.cars.size, int), self.races.on_track, self.races.contacts
        self._controls.rows[self.own], delays[self.own] = controls.rows, delay
        self._before.rows[self.own], gaps_before = self.sensors.rows[self.own], self._gaps(self.sensors, present)
        self.races.leave_gears_to(self.own, shift_points is None)
        stretch = math.gcd(ticks, self._ticks, *(each.ticks for each in self._opponents.values()))  # with no decision
        for _ in range(ticks // stretch):
            self._ask_opponents(present)
            self.sensors = self.races.advance(self._controls, stretch, self._shift_points, delays)
            self._ticks = (self._ticks + stretch) % self._period
        gaps = self._gaps(self.sensors, present)
        offsets = self.sensors.trackPos[self.cars] * (self._track.width / 2)
        beside = self._of_others(offsets[:, None, :] - offsets[:, : self.learners, None])
        self.rivals = Rivals(gaps, gaps_before, beside, touched=(self.races.contacts > contacts)[self.own])
        self.lost, self.floor_gap = self.races.lost[self.own], self.races.floor_gap[self.own]
        own = self.sensors.of(self.own)
        self._clear_the_track(ticks * TICK_S, present)
        return own

    def _ask_opponents(self, present: np.ndarray) -> None:
        now = self.races.seen(self.sensors.rows)
        for name, cars in self._driven.items():
            if not self._ticks % (opponent := self._opponents[name]).ticks:
                self._controls.rows[cars] = opponent.drive(now.of(cars), self._before.of(cars), present[cars]).rows
                self._before.rows[cars] = now.rows[cars]
        self._controls.rows[~present] = 0, 1, 0, 0, 0, 0

    def _gaps(self, sensors: Sensors, present: np.ndarray) -> np.ndarray:
        places = np.where(present, sensors.distFromStart, np.nan)[self.cars]
        return self._of_others(self._track.ahead_of(places[:, : self.learners, None], places[:, None, :]))

    def _of_others(self, pairs: np.ndarray) -> np.ndarray:
        """From (race, learner, seat) to (learner, other car)."""
        return pairs[:, ~np.eye(self.learners, self.field, dtype=bool)].reshape(len(self.own), self.field - 1)

    def _clear_the_track(self, seconds: float, present: np.ndarray) -> None:
        now, rng = self.sensors, self._rng
        self._standing_s = (self._standing_s + seconds) * ((now.speedX < _STANDING_KMH) & ~self._may_stand)
        if self._recycles and rng.random() > _RECYCLING_CHANCE:
            return
        done = (np.abs(now.trackPos) > _CRASHED_BEYOND) | (self._standing_s > _STALLED_S) | self.races.lost
        for name, cars in self._driven.items():
            done[cars] |= self._opponents[name].has_given_up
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
                start[2] = min(start[2], self.top_speeds[car % self.field])
                starts.append(clear_of(start, self.others(car), self._track))
            self.start(cars, Spawns(*np.transpose(starts)), [rng] * len(cars))

    def car_states(self, cars: np.ndarray) -> dict[str, np.ndarray]:
        """Each learner's row has its whole race."""
        self._check_planning()
        every = self.cars[cars].ravel()
        own = self.races.car_states(every)
        states = {name: rows.reshape(len(cars), self.field, *rows.shape[1:]) for name, rows in own.items()}
        return states | {name: array[cars] for name, array in self._by_race().items()}

    def check_car_states(self, cars: np.ndarray, states: Mapping[str, np.ndarray]) -> None:
        self._check_planning()
        self.races.check_car_states(self.cars[cars, 0], {"version": states["version"][:, 0]})

    def set_car_states(self, cars: np.ndarray, states: Mapping[str, np.ndarray], sensors: np.ndarray) -> None:
        self.sensors = Sensors(self.sensors.rows.copy())  # the caller may hold the old ones
        for name, array in self._by_race().items():
            array[cars] = states[name]
        every = self.cars[cars].ravel()
        own = {
            name: np.concatenate(np.resize(states[name], (len(cars), *states[name].shape[1:])))
            for name in ("physics", "version")
        }
        self.races.set_car_states(every, own, self.sensors.rows[every])

    def _check_planning(self) -> None:
        if self.learners > 1:
            raise ValueError("get_state and set_state are for races with one learning car.")
        for name, opponent in self._opponents.items():
            if not opponent.can_be_copied:
                raise ValueError(f"get_state and set_state cannot copy the variables of the opponent {name}.")
        if not self._decides_in_each_step:
            raise ValueError("For get_state and set_state, action.ticks must be a multiple of each opponent's.")

    def _by_race(self) -> dict[str, np.ndarray]:
        """Views with a row for each race."""
        arrays = {
            "race.sensors": self.sensors.rows,
            "race.before": self._before.rows,
            "race.standing_s": self._standing_s,
        }
        for name, opponent in self._opponents.items():
            arrays |= {f"race.{name}.{key}": array for key, array in opponent.memory.items()}
        return {name: array.reshape(len(self.cars), -1, *array.shape[1:]) for name, array in arrays.items()}

    def state_dict(self) -> dict[str, Any]:
        return {
            "races": self.races.state_dict(),
            "sensors": self.sensors.rows.copy(),
            "before": self._before.rows.copy(),
            "standing_s": self._standing_s.copy(),
            "rng": self._rng.bit_generator.state,
            "ticks": self._ticks,
            "controls": self._controls.rows.copy() if self._ticks else None,
            "opponents": [copy.deepcopy(each.memory) for each in self._opponents.values()],
        }

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.races.load_state_dict(state["races"])
        self.sensors, self._before = Sensors(state["sensors"].copy()), Sensors(state["before"].copy())
        self._standing_s, self._rng.bit_generator.state = state["standing_s"].copy(), state["rng"]
        self._ticks = state.get("ticks", 0)
        if self._ticks:
            self._controls.rows[:] = state["controls"]
        for opponent, memory in zip(self._opponents.values(), state["opponents"], strict=True):
            opponent.memory = copy.deepcopy(memory)

    def close(self) -> None:
        for opponent in self._opponents.values():
            opponent.close()
