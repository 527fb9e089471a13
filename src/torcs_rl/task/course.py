"""The share of a task that is on one track, in one car model."""

import dataclasses
from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import numpy as np

from torcs_rl.task.curricula import Progress, schedule
from torcs_rl.task.grids import distance_to_start
from torcs_rl.task.rewards import reward_term
from torcs_rl.task.spawns import Request, spawn_strategy
from torcs_rl.task.term import Term, read_terms
from torcs_rl.task.terminations import termination
from torcs_rl.world.car import Car
from torcs_rl.world.track import Track

_CRASH_MEMORY = 100  # episodes
_NOBODY = np.empty((3, 0))


@dataclass(frozen=True)
class TaskSettings:
    """The config's entries of these names."""

    reward: Mapping[str, Any]
    termination: Mapping[str, Any]
    spawn: Mapping[str, Any]
    curriculum: Mapping[str, Any]
    distance_to_start: float | None
    total_steps: int
    cost: Mapping[str, Any] = dataclasses.field(default_factory=dict)


class Course:
    """`cars` is its slice of the task's. Curricula and adaptive spawns follow its own episodes alone."""

    def __init__(self, settings: TaskSettings, track: Track, car: Car, cars: slice) -> None:
        self.track, self.car, self.cars, self.total_steps = track, car, cars, settings.total_steps
        self.distance_to_start = distance_to_start(track, settings.distance_to_start)
        self.progress = Progress()
        self._schedules = read_terms(schedule, settings.curriculum, {}, default="linear")
        self.curricula = {each.name: float(each(self.progress)) for each in self._schedules}
        self.rewards = read_terms(reward_term, settings.reward, self.curricula)
        self.terminations = read_terms(termination, settings.termination, self.curricula)
        self.costs = read_terms(reward_term, settings.cost, self.curricula, section_key="cost")
        self._spawns = read_terms(spawn_strategy, settings.spawn, self.curricula)
        terms = (*self.rewards, *self.costs, *self.terminations, *self._spawns)
        self._followers = [term for term in terms if term.names_a_curriculum]
        self.crash_sites: list[float] = []

    @property
    def floor_margin_m(self) -> float:
        """The gap under the floor that the reward asks for."""
        terms = (term for term in self.rewards if term.function_name == "low_floor" and not term.is_off)
        return max((term.settings["margin_m"] for term in terms), default=0.0)

    def spawn_together(self, count: int, rng: np.random.Generator, others: np.ndarray = _NOBODY) -> np.ndarray:
        """Rows of distance, `trackPos` and speed, with a column for each car. `others` are in the race already."""
        bounds = list(accumulate(max(term.weight, 0.0) for term in self._spawns))
        if not any(bounds):
            raise ValueError("No spawn strategy has a weight above 0.")
        return self._starts(self._spawns[bisect(bounds, rng.random() * bounds[-1])], count, rng, others)

    def sample_spawns(self) -> np.ndarray:
        """A few from every strategy, so that a simulator can refuse them before a run starts."""
        rng = np.random.default_rng(0)
        return np.hstack(
            [self.spawn_together(1, rng), *(self._starts(term, 8, rng) for term in self._spawns if not term.is_off)]
        )

    def start_afresh(self) -> None:
        """Forget the episodes so far, which curricula and adaptive spawns follow."""
        self.crash_sites = []
        self.set_progress(Progress())

    def count_episode(self, is_complete: bool, crash_site: float | None) -> None:
        self.progress.count_episode(is_complete)
        if crash_site is not None:
            self.crash_sites = [*self.crash_sites[1 - _CRASH_MEMORY :], crash_site]

    def count_steps(self, steps: int) -> None:
        """After any episodes that they have ended."""
        self.progress.steps += steps
        self.progress.share_of_run = self.progress.steps / self.total_steps
        if self._schedules:
            self.set_progress(self.progress)

    def set_progress(self, progress: Progress) -> None:
        self.progress = progress
        values = {each.name: float(each(progress)) for each in self._schedules}
        if values != self.curricula:
            self.curricula = values
            for term in self._followers:
                term.follow(values)

    def state_dict(self) -> dict[str, Any]:
        return {"progress": dataclasses.asdict(self.progress), "crash_sites": self.crash_sites}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.crash_sites, progress = state["crash_sites"], Progress(**state["progress"])
        progress.share_of_run = progress.steps / self.total_steps
        self.set_progress(progress)

    def _starts(self, strategy: Term, count: int, rng: np.random.Generator, others: np.ndarray = _NOBODY) -> np.ndarray:
        request = Request(count, self.track, self.distance_to_start, np.array(self.crash_sites), rng, others)
        starts = np.empty((3, count))
        starts[0], starts[1], starts[2] = strategy(request)
        if strategy.is_own:
            starts[0] %= self.track.length
        return starts
