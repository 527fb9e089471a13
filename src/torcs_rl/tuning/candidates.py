"""Drives many versions of a script at once, each for several laps that are all a little off."""

import os
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from torcs_rl.config.build_worlds import World
from torcs_rl.config.schema import Shared
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.judge import Judge
from torcs_rl.evaluation.loop import drive
from torcs_rl.evaluation.perturbed import GRID_SPREAD
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.snakeoil.driver import ScriptDriver, as_snakeoil_reads, as_snakeoil_sends
from torcs_rl.snakeoil.habits import Habits
from torcs_rl.snakeoil.script import Script, ScriptError
from torcs_rl.snakeoil.watchdog import NoAnswer
from torcs_rl.task.rules import time_limit
from torcs_rl.world.track import Track

_STEERING_NOISE = 0.005  # standard deviation, at each tick
_AFTER_A_HANG_S = 1.0
_UNCLEAN_SHARE = 0.5  # of its time, by which a lap with damage or a breach counts as slower


class CandidateLaps(NamedTuple):
    """A candidate's laps, version by version. The first on each is undisturbed."""

    times: list[float | None]
    clean: list[bool]
    distances: list[float]  # m
    error: str  # the first in its code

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


@dataclass(frozen=True)
class ScriptEvaluator:
    """It is sent to each worker."""

    config: Shared
    world: World
    habits: Habits

    def drive(self, scripts: Sequence[Script], terms: Round) -> list[CandidateLaps]:
        """Every candidate gets the same random numbers. What the scripts print is dropped."""
        shape = (len(self.world.cars), len(scripts), terms.laps)  # the order of the cars
        drivers = [ScriptDriver(scripts[index], self.habits) for _, index, _ in np.ndindex(shape)]
        with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            judge, errors = self._drive(drivers, terms)
        columns = (np.nan_to_num(judge.times), judge.clean, judge.distances, errors)
        by_script = (np.reshape(each, shape).swapaxes(0, 1).reshape(len(scripts), -1).tolist() for each in columns)
        return [
            CandidateLaps(
                [round(time, 3) or None for time in times], clean, np.round(distances, 1).tolist(), max(errors)
            )
            for times, clean, distances, errors in zip(*by_script, strict=True)
        ]

    def _drive(self, drivers: Sequence[ScriptDriver], terms: Round) -> tuple[Judge, np.ndarray]:
        """Returns each car's error too."""
        count, laps, rng = len(drivers), terms.laps, np.random.default_rng(terms.seed)
        venue = build_venue(self.config, self.world, self.habits.ray_angles, cars=count)
        venue = replace(venue, patience_s=terms.patience_s, limit_s=terms.limit_s)
        lap_of, disturbed, late_shares = (
            np.arange(count) % laps,
            np.arange(laps) > 0,
            np.arange(laps) / max(laps - 1, 1),
        )
        first = venue.start(beside=(rng.uniform(-GRID_SPREAD, GRID_SPREAD, laps) * disturbed)[lap_of])
        judge, controls, errors = Judge(venue, first, records=False), Controls(count), np.full(count, "", object)

        hung: dict[Script, ScriptError] = {}

        def fail(car: int, error: ScriptError) -> list[float]:
            errors[car] = str(error)
            judge.stop(car, "error")
            return [0.0] * 6

        def answer(sensors: Sensors) -> Controls:
            cars, rows = np.flatnonzero(judge.racing), []
            for car, readings in zip(cars.tolist(), as_snakeoil_reads(Sensors(sensors.rows[cars])), strict=True):
                if hung and (earlier := hung.get(drivers[car].script)):
                    rows.append(fail(car, earlier))
                    continue
                try:
                    rows.append(drivers[car].unrounded(readings))
                except ScriptError as error:
                    rows.append(fail(car, error))
                    if isinstance(error.__cause__, NoAnswer):  # each of its other laps would wait as long
                        hung[drivers[car].script] = error
                        for driver in drivers:  # by now a slow call is the same loop
                            driver.patience_s = _AFTER_A_HANG_S
                if drivers[car].asks_restart:
                    judge.stop(car, "restart")
            controls.rows[:] = 0, 1, 0, 0, 0, 0  # those that are done stand on their brakes
            controls.rows[cars] = as_snakeoil_sends(rows, drivers[cars[0]].decimals)
            controls.steer[:] += (rng.normal(0, _STEERING_NOISE, laps) * disturbed)[lap_of]
            return controls

        for car, driver in enumerate(drivers):
            try:
                driver.reset()
            except ScriptError as error:
                fail(car, error)
        drive(venue, judge, answer, rng, lambda: (rng.random(laps) < late_shares)[lap_of].astype(int))
        return judge, errors
