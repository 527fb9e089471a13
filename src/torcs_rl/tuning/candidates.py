"""Drives many versions of a script at once, each for several laps that are all a little off."""

import itertools
import math
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from torcs_rl.builders.worlds import World
from torcs_rl.config.schema import Shared
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.judge import Judge
from torcs_rl.evaluation.loop import drive
from torcs_rl.evaluation.perturbed import GRID_SPREAD
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.snakeoil.habits import Habits
from torcs_rl.snakeoil.programs import Handshake
from torcs_rl.snakeoil.script import Script
from torcs_rl.task.rules import time_limit
from torcs_rl.tuning.many_drivers import many_drivers, most_at_once
from torcs_rl.world.track import Track

_STEERING_NOISE = 0.005  # standard deviation, at each tick
_TICKS_BETWEEN_CHECKS = 10
_UNCLEAN_SHARE = 0.5  # of its time, by which a lap with damage or a breach counts as slower


class CandidateLaps(NamedTuple):
    """A candidate's laps, version by version. The first on each is undisturbed."""

    times: list[float | None]
    clean: list[bool]
    distances: list[float]  # m
    error: str  # the first in its code
    faults: Sequence[Sequence[float]] = []  # in a round that stops at them: the place and the trackPos of each

    def score(self, track: Track) -> float:
        """For the sampler, which needs one number: seconds, where every finished lap beats every other."""
        worst = (1 + _UNCLEAN_SHARE) * time_limit(track)
        laps = zip(self.times, self.clean, self.distances, strict=True)
        each = [
            time * (1 + _UNCLEAN_SHARE * (not clean)) if time else worst * (2 - min(distance / track.length, 1))
            for time, clean, distance in laps
        ]
        return float(np.mean(each))

    @property
    def figures(self) -> dict[str, Any]:
        """As `rank_of` takes them."""
        times = [time for time in self.times if time]
        shares = {
            "clean_share": np.mean(self.clean),
            "clean": all(self.clean),
            "finished": len(times) / len(self.times),
        }
        return shares | {"mean_lap_time": np.mean(times) if times else None, "distance": np.mean(self.distances)}

    def __str__(self) -> str:
        times = [time for time in self.times if time]
        if not times:
            return f"no lap, {np.mean(self.distances):.0f} m on average"
        unfinished = f", {len(self.times) - len(times)} unfinished" * (len(times) < len(self.times))
        return f"{np.mean(times):.3f} s, {sum(self.clean)} of {len(self.clean)} laps clean{unfinished}"


class Round(NamedTuple):
    laps: int  # of each candidate on each version
    seed: int
    patience_s: float
    limit_s: float = np.inf  # after which a lap is given up
    one_undisturbed: bool = False  # only the last version's first lap is, and not each version's
    one_version: bool = False  # the last, which is the league's
    stops_at_a_fault: bool = False  # and tells where
    whole: bool = False  # a program takes no shortcut


class Shortcut(NamedTuple):
    """A function that drives as its whole program does."""

    function: str
    habits: Habits


@dataclass(frozen=True)
class ScriptEvaluator:
    """It is sent to each worker of a `CandidatePool`."""

    config: Shared
    world: World
    habits: Habits | Handshake
    shortcut: Shortcut | None = None

    def drive(self, scripts: Sequence[Script], terms: Round) -> list[CandidateLaps]:
        """Every candidate gets the same random numbers."""
        world = self.world.by_version()[-1] if terms.one_version else self.world
        entries = [(script, lap) for script in scripts for lap in range(terms.laps)]
        at_once, hung = max(most_at_once(self.habits) // len(world.cars), 1), dict[Script, str]()
        parts = np.array_split(np.arange(len(entries)), math.ceil(len(entries) / at_once))
        driven = [self._drive(world, [entries[index] for index in part], terms, hung) for part in parts]
        shape = (len(world.cars), len(scripts), terms.laps)
        columns = (np.concatenate(each, axis=1).reshape(shape).swapaxes(0, 1) for each in zip(*driven, strict=True))
        return [
            CandidateLaps(
                [round(time, 3) or None for time in times],
                clean,
                np.round(distances, 1).tolist(),
                max(errors),
                [[end.real, end.imag] for end, is_clean in zip(ends, clean, strict=True) if not is_clean]
                if terms.stops_at_a_fault
                else [],
            )
            for times, clean, distances, errors, ends in zip(
                *(each.reshape(len(scripts), -1).tolist() for each in columns), strict=True
            )
        ]

    def _drive(
        self, world: World, entries: Sequence[tuple[Script, int]], terms: Round, hung: dict[Script, str]
    ) -> list[np.ndarray]:
        """An entry is a script and the number of its lap. Gives the fields of `CandidateLaps`, as (version, entry)."""
        scripts = [script for script, _ in entries] * len(world.cars)
        lap_of = [lap for _, lap in entries] * len(world.cars)
        count, laps, rng = len(scripts), terms.laps, np.random.default_rng(terms.seed)
        venue = build_venue(self.config, world, self.habits.ray_angles, cars=count)
        venue = replace(venue, patience_s=terms.patience_s, limit_s=terms.limit_s)
        disturbed, late_shares = np.array(lap_of) > 0, np.array(lap_of) / max(laps - 1, 1)
        if terms.one_undisturbed:
            disturbed[: -len(entries)], late_shares[: -len(entries)] = True, (late_shares[: -len(entries)] + 1) / 2
        first = venue.start(beside=rng.uniform(-GRID_SPREAD, GRID_SPREAD, laps)[lap_of] * disturbed)
        judge, controls, ticks = Judge(venue, first, records=False), Controls(count), itertools.count()

        ends = np.zeros(count, complex)  # place and trackPos

        def answer(sensors: Sensors) -> Controls:
            if terms.stops_at_a_fault and not next(ticks) % _TICKS_BETWEEN_CHECKS:
                ends[judge.racing] = (sensors.distFromStart + 1j * sensors.trackPos)[judge.racing]
                for car in np.flatnonzero(judge.racing & judge.has_a_fault).tolist():
                    judge.stop(car, "fault")
            if not len(cars := np.flatnonzero(judge.racing)):
                return controls
            controls.rows[:] = 0, 1, 0, 0, 0, 0  # those that are done stand on their brakes
            controls.rows[cars] = drivers.rows(cars.tolist(), sensors.rows[cars])
            controls.steer[:] += rng.normal(0, _STEERING_NOISE, laps)[lap_of] * disturbed
            return controls

        with closing(drivers := many_drivers(scripts, self.habits, judge, hung)):
            drivers.start()
            drive(venue, judge, answer, rng, lambda: (rng.random(laps)[lap_of] < late_shares).astype(int))
        columns = (np.nan_to_num(judge.times), judge.clean, judge.distances, drivers.errors, ends)
        return [np.reshape(each, (len(world.cars), -1)) for each in columns]
