"""Scores each step."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from torcs_rl.driver.signals import Sensors
from torcs_rl.task.boundaries import Boundaries
from torcs_rl.task.course import Course
from torcs_rl.task.rules import LapTimer, time_limit
from torcs_rl.task.step import Rivals, Step
from torcs_rl.task.term_groups import TermGroup, step_on
from torcs_rl.world.car import WIDEST_FLOOR_GAP_M

_NOBODY = np.empty((3, 0))
TRUNCATIONS = ("lap", "timeout", "lost")
RACE_OVER = "race_over"  # one more, where learners share a race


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
    """The cars of all its `courses` stand in one batch. `track` and `car` are those of the first.

    A race has `field` cars. Where each `together` cars in a row share one, it is over with the first's episode.
    """

    def __init__(
        self,
        courses: Sequence[Course],
        dt: float,
        laps: int = 1,
        field: int = 1,
        together: int = 1,
        group: type[TermGroup] = TermGroup,
    ) -> None:
        self.courses, first, num_cars = courses, courses[0], courses[-1].cars.stop
        self.track, self.car, self.laps, self._together = first.track, first.car, laps, together
        self._sizes = [each.cars.stop - each.cars.start for each in courses]
        self.course_of = np.repeat(np.arange(len(courses), dtype=np.int64), self._sizes)  # for each car
        tracks = [each.track for each in courses]
        self.lap_lengths = np.array([track.length for track in tracks])[self.course_of]
        self._time_limits = laps * np.array([time_limit(track) for track in tracks])[self.course_of]
        self._boundaries = Boundaries(tracks, [each.car for each in courses], self.course_of)
        self.rewards_of = group(first.rewards, [(each, each.rewards) for each in courses])
        self.failures_of = group(first.terminations, [(each, each.terminations) for each in courses])
        self._costs_of = group(first.costs, [(each, each.costs) for each in courses])
        self.reward_names, self.cost_names = ([term.name for term in each] for each in (first.rewards, first.costs))
        self.end_names = [*(term.name for term in first.terminations), *[RACE_OVER] * (together > 1), *TRUNCATIONS]
        self.counts = np.zeros(num_cars, int)
        self._timer = LapTimer([tracks[number] for number in self.course_of.tolist()], field)
        self._laps_left = np.zeros(num_cars, int)
        self._lap_began, self._fastest = np.zeros(num_cars), np.zeros(num_cars)  # s
        self._no_rivals, self._no_costs = Rivals.none(num_cars), np.zeros((0, num_cars))
        wide = np.full(num_cars, WIDEST_FLOOR_GAP_M)
        self._new_step = partial(Step, first.track, first.car, dt, rivals=self._no_rivals, floor_gap=wide)
        self._memories: dict[str, np.ndarray] = {}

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
        step.rivals, vars(step)["boundaries"] = rivals or self._no_rivals, self._boundaries
        if floor_gap is not None:
            step.floor_gap = floor_gap
        causes, failures = np.zeros((len(self.end_names), len(now)), bool), len(self.failures_of.terms)
        causes[:failures] = self.failures_of(step)
        causes[-3], causes[-2], causes[-1] = lap_time > 0, time > self._time_limits, lost
        if is_any_lost := np.count_nonzero(lost):
            causes[:-1, lost] = False
        step.terminated, ended = np.logical_or.reduce(causes[:failures]), np.logical_or.reduce(causes)
        if self._together > 1:
            causes[failures] = ended[:: self._together].repeat(self._together) & ~ended
            ended |= causes[failures]
        rewards = self.rewards_of.weighted(step)
        if is_any_lost:
            rewards[:, lost] = 0
        total = np.add.reduce(rewards)
        if not math.isfinite(np.add.reduce(total)):
            culprit = self.reward_names[np.argmin(np.isfinite(rewards).all(axis=1))]
            raise ValueError(f'The reward term "{culprit}" gave a value that is not finite.')
        costs = -self._costs_of.weighted(step) * ~lost if self.cost_names else self._no_costs
        return Outcome(total, rewards, step.terminated, ended, causes, time, lap_time, total_time, last_lap_time, costs)

    def _count_laps(self, finish: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """From the seconds since the start at which a lap is complete, to the three times of an `Outcome`."""
        lapped, last_lap_time = finish > 0, finish - self._lap_began
        self._fastest, self._lap_began = np.fmin(self._fastest, last_lap_time), np.fmax(self._lap_began, finish)
        self._laps_left -= lapped
        self._timer.goal += self.lap_lengths * (lapped & (self._laps_left > 0))
        is_over = lapped & (self._laps_left <= 0)
        return np.where(is_over, self._fastest, np.nan), np.where(is_over, finish, np.nan), last_lap_time

    def try_out(self, sensors: Sensors, action: np.ndarray) -> None:
        """Call each term once, on cars that have not moved, so that a slip in one shows before a run has a folder."""
        zeros = np.zeros(len(sensors))
        step = self._new_step(sensors, sensors, action, action, self.counts + 1, zeros, zeros * np.nan, {})
        step.terminated = zeros > 0
        with np.errstate(all="ignore"):
            for course in self.courses:
                own = step_on(course, step)
                for term in (*course.terminations, *course.rewards, *course.costs):
                    term(own)

    def learn_from(self, outcome: Outcome, now: Sensors, waiting: np.ndarray) -> None:
        """Move curricula and adaptive spawns on by one step, of the cars that were not `waiting` for a reset."""
        for car in (outcome.ended ^ outcome.is_lost).nonzero()[0].tolist():  # a lost one says nothing of the policy
            site = now.distFromStart.item(car) if outcome.terminated[car] else None
            self.courses[self.course_of[car]].count_episode(outcome.lap_time.item(car) > 0, site)
        steps = self._sizes
        if np.count_nonzero(waiting):
            steps = np.bincount(self.course_of[~waiting], minlength=len(steps)).tolist()
        for course, count in zip(self.courses, steps, strict=True):
            course.count_steps(count)

    def per_car(self, also: Iterable[str] = ()) -> dict[str, np.ndarray]:
        """Its own arrays with a row for each car. `also` names memories that a term may not have asked for yet."""
        for name in (each.removeprefix("memory.") for each in also if each.startswith("memory.")):
            self._memories.setdefault(name, np.zeros(len(self.counts)))
        laps = {"laps_left": self._laps_left, "lap_began": self._lap_began, "fastest": self._fastest}
        timer = {"counts": self.counts, "goal": self._timer.goal, "earlier_laps": self._timer.earlier_laps}
        return laps | timer | {f"memory.{name}": memory for name, memory in self._memories.items()}

    def state_dict(self, course: Course) -> dict[str, Any]:
        cars = course.cars
        return course.state_dict() | {
            "counts": self.counts[cars].copy(),
            "goals": self._timer.goal[cars].copy(),
            "earlier_laps": self._timer.earlier_laps[cars].copy(),
            "laps": [each[cars].copy() for each in (self._laps_left, self._lap_began, self._fastest)],
            "memories": {name: memory[cars].copy() for name, memory in self._memories.items()},
        }

    def load_state_dict(self, course: Course, state: dict[str, Any]) -> None:
        cars = course.cars
        self.counts[cars], self._timer.goal[cars] = state["counts"], state["goals"]
        self._timer.earlier_laps[cars] = state["earlier_laps"]
        # In an older checkpoint the goal is the last lap's, so that episode's laps count as one.
        self._laps_left[cars], self._lap_began[cars], self._fastest[cars] = state.get("laps", (1, 0, np.inf))
        for name in {**self._memories, **state["memories"]}:
            self._memories.setdefault(name, np.zeros(len(self.counts)))[cars] = state["memories"].get(name, 0)
        course.load_state_dict(state)
