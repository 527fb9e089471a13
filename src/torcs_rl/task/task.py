"""Scores each step, and chooses where episodes start."""

import dataclasses
import math
from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np

from torcs_rl.driver.signals import Sensors
from torcs_rl.task.curricula import Progress, schedule
from torcs_rl.task.grids import distance_to_start
from torcs_rl.task.rewards import reward_term
from torcs_rl.task.rules import LapTimer, time_limit
from torcs_rl.task.spawns import Request, spawn_strategy
from torcs_rl.task.step import Rivals, Step
from torcs_rl.task.term import Term, TermGroup, read_terms
from torcs_rl.task.terminations import termination
from torcs_rl.world.car import WIDEST_FLOOR_GAP_M, Car
from torcs_rl.world.track import Track

_CRASH_MEMORY = 100  # episodes
_NOBODY = np.empty((3, 0))
TRUNCATIONS = ("lap", "timeout", "lost")
RACE_OVER = "race_over"  # one more, where learners share a race


@dataclass(frozen=True)
class TaskSettings:
    """The config's entries of these names."""

    reward: Mapping[str, Any]
    termination: Mapping[str, Any]
    spawn: Mapping[str, Any]
    curriculum: Mapping[str, Any]
    distance_to_start: float | None
    total_steps: int
    laps: int = 1
    cost: Mapping[str, Any] = dataclasses.field(default_factory=dict)


class Outcome(NamedTuple):
    reward: np.ndarray
    terms: np.ndarray  # (terms, cars), weighted
    terminated: np.ndarray
    ended: np.ndarray  # terminated or truncated
    causes: np.ndarray  # (ends, cars), as in `Task.end_names`
    time: np.ndarray
    lap_time: np.ndarray  # the fastest, where the last lap is complete with this step. Else NaN, like the next two
    total_time: np.ndarray = _NOBODY[0]
    last_lap_time: np.ndarray = _NOBODY[0]  # where any lap is
    costs: np.ndarray = _NOBODY[:0]  # (costs, cars)

    @property
    def is_lost(self) -> np.ndarray:
        return self.causes[-1]


class Task:
    """A race has `field` cars. Where each `together` cars in a row share one, it is over with the first's episode."""

    def __init__(
        self,
        settings: TaskSettings,
        track: Track,
        car: Car,
        num_cars: int,
        dt: float,
        field: int = 1,
        together: int = 1,
        group: type[TermGroup] = TermGroup,
    ) -> None:
        self._together, self._time_limit = together, settings.laps * time_limit(track)
        self.track, self.car, self.total_steps = track, car, settings.total_steps
        self.distance_to_start = distance_to_start(track, settings.distance_to_start)
        self.progress = Progress()
        self._schedules = read_terms(schedule, settings.curriculum, {}, default="linear")
        self.curricula = {each.name: float(each(self.progress)) for each in self._schedules}
        self._rewards = read_terms(reward_term, settings.reward, self.curricula)
        self._terminations = read_terms(termination, settings.termination, self.curricula)
        self._costs = read_terms(reward_term, settings.cost, self.curricula, section_key="cost")
        self._costs_of, self.cost_names = group(self._costs), [term.name for term in self._costs]
        self._spawns = read_terms(spawn_strategy, settings.spawn, self.curricula)
        self.rewards_of, self.failures_of = group(self._rewards), group(self._terminations)
        self.reward_names = [term.name for term in self._rewards]
        self.end_names = [*(term.name for term in self._terminations), *[RACE_OVER] * (together > 1), *TRUNCATIONS]
        self.counts = np.zeros(num_cars, int)
        self._timer = LapTimer(track, num_cars, field=field)
        self.laps = settings.laps
        self._laps_left = np.zeros(num_cars, int)
        self._lap_began, self._fastest = np.zeros(num_cars), np.zeros(num_cars)  # s
        self._no_rivals = Rivals.none(num_cars)
        wide = np.full(num_cars, WIDEST_FLOOR_GAP_M)
        self._new_step = partial(Step, track, car, dt, rivals=self._no_rivals, floor_gap=wide)
        self._memories: dict[str, np.ndarray] = {}
        self.crash_sites: list[float] = []

    @property
    def floor_margin_m(self) -> float:
        """The gap under the floor that the reward asks for."""
        terms = (term for term in self._rewards if term.function_name == "low_floor" and not term.is_off)
        return max((term.settings["margin_m"] for term in terms), default=0.0)

    def spawn_each(self, rngs: Sequence[np.random.Generator]) -> np.ndarray:
        """Rows of distance, `trackPos` and speed, with a column for each car. Each has a generator of its own."""
        return np.concatenate([self.spawn_together(1, rng) for rng in rngs], axis=1)

    def spawn_together(self, count: int, rng: np.random.Generator, others: np.ndarray = _NOBODY) -> np.ndarray:
        """As `spawn_each`, all by one strategy. `others` are in the race already."""
        bounds = list(accumulate(max(term.weight, 0.0) for term in self._spawns))
        if not any(bounds):
            raise ValueError("No spawn strategy has a weight above 0.")
        return self._starts(self._spawns[bisect(bounds, rng.random() * bounds[-1])], count, rng, others)

    def start_afresh(self) -> None:
        """Forget the episodes so far, which curricula and adaptive spawns follow."""
        self.crash_sites = []
        self.set_progress(Progress())

    def sample_spawns(self) -> np.ndarray:
        """As `spawn_each`, with a few from every strategy, so that a simulator can refuse them before a run starts."""
        rng = np.random.default_rng(0)
        return np.hstack(
            [self.spawn_together(1, rng), *(self._starts(term, 8, rng) for term in self._spawns if not term.is_off)]
        )

    def begin(self, cars: np.ndarray, sensors: Sensors) -> None:
        self._timer.start(cars, sensors)
        self.counts[cars] = 0
        if self.laps > 1:
            self._laps_left[cars], self._lap_began[cars], self._fastest[cars] = self.laps, 0, np.inf
        for memory in self._memories.values():
            memory[cars] = 0

    def judge(
        self,
        before: Sensors,
        now: Sensors,
        action: np.ndarray,
        previous_action: np.ndarray,
        lost: np.ndarray,
        rivals: Rivals | None = None,
        floor_gap: np.ndarray | None = None,
    ) -> Outcome:
        """A car whose simulator is `lost` has stale sensors, so it earns nothing and is only truncated."""
        self.counts += 1
        time, finish = self._timer.update(before, now)
        lap_time, total_time, last_lap_time = self._count_laps(finish) if self.laps > 1 else (finish,) * 3
        step = self._new_step(now, before, action, previous_action, self.counts, time, last_lap_time, self._memories)
        step.rivals = rivals or self._no_rivals
        if floor_gap is not None:
            step.floor_gap = floor_gap
        causes = np.zeros((len(self.end_names), len(now)), bool)
        causes[: len(self._terminations)] = self.failures_of(step)
        causes[-3], causes[-2], causes[-1] = lap_time > 0, time > self._time_limit, lost
        if np.count_nonzero(lost):
            causes[:-1, lost] = False
        step.terminated = np.logical_or.reduce(causes[: len(self._terminations)])
        if self._together > 1:
            ended = np.logical_or.reduce(causes)
            causes[len(self._terminations)] = ended[:: self._together].repeat(self._together) & ~ended
        rewards = self.rewards_of(step)
        rewards *= np.array([term.weight for term in self._rewards], float)[:, None]
        if np.count_nonzero(lost):
            rewards[:, lost] = 0
        total = np.add.reduce(rewards)
        if not math.isfinite(np.add.reduce(total)):
            culprit = self.reward_names[np.argmin(np.isfinite(rewards).all(axis=1))]
            raise ValueError(f'The reward term "{culprit}" gave a value that is not finite.')
        ended = np.logical_or.reduce(causes)
        times, costs = (time, lap_time, total_time, last_lap_time), rewards[:0]
        if self._costs:
            costs = self._costs_of(step) * -np.array([term.weight for term in self._costs], float)[:, None] * ~lost
        return Outcome(total, rewards, step.terminated, ended, causes, *times, costs)

    def _count_laps(self, finish: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """From the seconds since the start at which a lap is complete, to the three times of an `Outcome`."""
        lapped, last_lap_time = finish > 0, finish - self._lap_began
        self._fastest, self._lap_began = np.fmin(self._fastest, last_lap_time), np.fmax(self._lap_began, finish)
        self._laps_left -= lapped
        self._timer.goal += self.track.length * (lapped & (self._laps_left > 0))
        is_over = lapped & (self._laps_left <= 0)
        return np.where(is_over, self._fastest, np.nan), np.where(is_over, finish, np.nan), last_lap_time

    def try_out(self, sensors: Sensors, action: np.ndarray) -> None:
        """Call each term once, on cars that have not moved, so that a slip in one shows before a run has a folder."""
        zeros = np.zeros(len(sensors))
        step = self._new_step(sensors, sensors, action, action, self.counts + 1, zeros, zeros * np.nan, {})
        step.terminated = zeros > 0
        with np.errstate(all="ignore"):
            for term in (*self._terminations, *self._rewards, *self._costs):
                term(step)

    def learn_from(self, outcome: Outcome, now: Sensors) -> None:
        """Move curricula and adaptive spawns on by one step."""
        self.progress.steps += len(now)
        self.progress.share_of_run = self.progress.steps / self.total_steps
        for car in (outcome.ended ^ outcome.is_lost).nonzero()[0]:  # a lost episode says nothing of the policy
            self.progress.count_episode(bool(outcome.lap_time[car] > 0))
            if outcome.terminated[car]:
                self.crash_sites = [*self.crash_sites[1 - _CRASH_MEMORY :], float(now.distFromStart[car])]
        if self._schedules:
            self.set_progress(self.progress)

    def set_progress(self, progress: Progress) -> None:
        self.progress = progress
        values = {each.name: float(each(progress)) for each in self._schedules}
        if values != self.curricula:
            self.curricula = values
            for term in (*self._rewards, *self._costs, *self._terminations, *self._spawns):
                term.follow(values)

    def per_car(self, also: Iterable[str] = ()) -> dict[str, np.ndarray]:
        """Its own arrays with a row for each car. `also` names memories that a term may not have asked for yet."""
        for name in (each.removeprefix("memory.") for each in also if each.startswith("memory.")):
            self._memories.setdefault(name, np.zeros(len(self.counts)))
        laps = {"laps_left": self._laps_left, "lap_began": self._lap_began, "fastest": self._fastest}
        timer = {"counts": self.counts, "goal": self._timer.goal, "earlier_laps": self._timer.earlier_laps}
        return laps | timer | {f"memory.{name}": memory for name, memory in self._memories.items()}

    def state_dict(self) -> dict[str, Any]:
        return {
            "progress": dataclasses.asdict(self.progress),
            "counts": self.counts.copy(),
            "goals": self._timer.goal.copy(),
            "earlier_laps": self._timer.earlier_laps.copy(),
            "laps": [each.copy() for each in (self._laps_left, self._lap_began, self._fastest)],
            "memories": {name: memory.copy() for name, memory in self._memories.items()},
            "crash_sites": self.crash_sites,
        }

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.counts[:], self._timer.goal[:] = state["counts"], state["goals"]
        self._timer.earlier_laps[:] = state["earlier_laps"]
        # In an older checkpoint the goal is the last lap's, so that episode's laps count as one.
        self._laps_left[:], self._lap_began[:], self._fastest[:] = state.get("laps", (1, 0, np.inf))
        self._memories = {name: memory.copy() for name, memory in state["memories"].items()}
        self.crash_sites = state["crash_sites"]
        progress = Progress(**state["progress"])
        progress.share_of_run = progress.steps / self.total_steps
        self.set_progress(progress)

    def _starts(self, strategy: Term, count: int, rng: np.random.Generator, others: np.ndarray = _NOBODY) -> np.ndarray:
        request = Request(count, self.track, self.distance_to_start, np.array(self.crash_sites), rng, others)
        starts = np.empty((3, count))
        starts[0], starts[1], starts[2] = strategy(request)
        if strategy.is_own:
            starts[0] %= self.track.length
        return starts
