"""The loops and judges from before `evaluation` had one of each."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from torcs_rl.analysis.behaviours import NAMES, Recording, drive_behaviours
from torcs_rl.config.build_worlds import World
from torcs_rl.config.find import refuse_script
from torcs_rl.config.schema import Entry, Shared
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.envs.traffic import Traffic
from torcs_rl.evaluation.drivers import LoadedDriver, LoadedPolicy, load_driver, load_pilot
from torcs_rl.evaluation.judge import Judge
from torcs_rl.evaluation.lap import Lap
from torcs_rl.evaluation.perturbed import PerturbedLaps, laps_at_once, laps_in_turn, races_at_once
from torcs_rl.evaluation.ranking import rank_of
from torcs_rl.evaluation.venue import Venue
from torcs_rl.sim.embedded.simulator import EmbeddedSimulator
from torcs_rl.sim.settings import SimSettings
from torcs_rl.snakeoil.habits import Habits
from torcs_rl.snakeoil.script import require_script
from torcs_rl.task.boundaries import breaks_rules
from torcs_rl.tuning.candidates import CandidateLaps, ScriptEvaluator
from torcs_rl.world.car import Car
from torcs_rl.world.track import Track


def enter(config: Entry, track: Track | None = None) -> tuple[Entry, LoadedPolicy]:
    return load_pilot(config, config.checkpoint, track)


def contend(config: Entry, script_name: str | None = None, track: Track | None = None) -> tuple[Entry, LoadedDriver]:
    require_script(script_name) if script_name else refuse_script(config.checkpoint)
    return load_driver(config, script_name or config.checkpoint, track)


def merit(run: dict[str, Any]) -> tuple[bool, bool, float]:
    return run["clean"], run["finished"], -(run.get("total_time") or run["lap_time"] or -run["distance"])


def nearest_breach(track: Track, car: Car) -> float:
    """The `trackPos` within which no rule can be broken, which spares most checks."""
    reach = np.hypot(car.length, car.overall_width) / 2 + 0.1
    return min(1.0, (track.barrier_offsets.min() - reach) / (track.width / 2))


def breaches_along(track: Track, car: Car, ticks: Sensors) -> np.ndarray:
    """For one car, whose rows are its ticks in order."""
    before = Sensors(np.concatenate([ticks.rows[:1], ticks.rows[:-1]]))
    return breaks_rules(track, car, ticks, np.diff(ticks.damage, prepend=0), before)


class Recorder:
    """A judge of one car."""

    def __init__(self, venue: Venue, first: Sensors) -> None:
        self._judge = Judge(venue, first)
        self.finishes = self._judge.finishes[0]

    @property
    def end(self) -> str:
        return self._judge.ends[0]

    @end.setter
    def end(self, end: str) -> None:
        if end:
            self._judge.stop(0, end)

    def add(self, controls: Controls, now: Sensors, is_lost: bool = False) -> None:
        self._judge.update(controls, now, np.array([is_lost]))

    def finish_at(self, seconds: float) -> None:
        self._judge.finish_lap(0, seconds)

    def lap(self, missed_ticks: int = 0, end: str = "") -> Lap:
        return self._judge.lap(0, end, missed_ticks)


class EmbeddedTrial:
    def __init__(self, venue: Venue, cars: Sequence[Car], ray_angles: Sequence[float], laps: int) -> None:
        simulator = EmbeddedSimulator(venue.track, cars, laps * len(cars), ray_angles, torcs_clock=True)
        self._venue, self._laps = Venue(simulator, venue.track, venue.car, venue.distance_to_start, venue.noisy), laps

    def __call__(self, cockpit: Cockpit, policy: AnyPolicy) -> np.ndarray:
        return laps_at_once(self._venue, self._laps, cockpit, policy)


def trial_in_turn(venue: Venue, laps: int) -> PerturbedLaps:
    return partial(laps_in_turn, venue, laps)


class RaceTrial:
    def __init__(self, traffic: Traffic, track: Track, distance_to_start: float, noisy: bool) -> None:
        self.venue = Venue(traffic, track, traffic.races._models[0], distance_to_start, noisy, field=traffic.field)

    def __call__(self, cockpit: Cockpit, policy: AnyPolicy) -> dict[str, float]:
        return races_at_once(self.venue, cockpit, policy)


class Heats(ScriptEvaluator):
    def __init__(
        self, track: Track, cars: Sequence[Car], distance_to_start: float, noisy: bool, habits: Habits
    ) -> None:
        unset: dict[str, Any] = dict.fromkeys(("track", "torcs_home", "physics", "terms_file"))
        config = Shared(sim=SimSettings(), distance_to_start=distance_to_start, noisy=noisy, seed=0, **unset)
        super().__init__(config, World(track, cars[0], "", tuple(cars[1:])), habits)
        vars(self).update(track=track, cars=cars, distance_to_start=distance_to_start, noisy=noisy)


def record_behaviours(track: Track, car: Car, cockpit: Cockpit, distance_to_start: float) -> Recording:
    simulator = EmbeddedSimulator(track, car, len(NAMES), cockpit.ray_angles)
    return drive_behaviours(Venue(simulator, track, car, distance_to_start), cockpit)


def rank(self: CandidateLaps, track: Track) -> list[float]:
    """Lower is better."""
    return [-each for each in rank_of(self.figures)]
