"""Drives many versions of a script at once, each for several laps that are all a little off."""

import os
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.sim.base import Spawns
from torcs_rl.sim.embedded.simulator import EmbeddedSimulator
from torcs_rl.sim.noise import with_noise
from torcs_rl.snakeoil.driver import ScriptDriver, as_snakeoil_reads, as_snakeoil_sends
from torcs_rl.snakeoil.habits import Habits
from torcs_rl.snakeoil.script import Script, ScriptError
from torcs_rl.task.rules import Headway, LapTimer, breaks_rules, nearest_breach, time_limit
from torcs_rl.world.car import Car
from torcs_rl.world.track import Track

_GRID_SPREAD = 0.03  # of trackPos, to either side
_STEERING_NOISE = 0.005  # standard deviation, at each tick
_UNCLEAN_SHARE = 0.5  # of its time, by which a lap with damage or a breach counts as slower


class Result(NamedTuple):
    """A candidate's laps, version by version. The first on each is undisturbed."""

    times: list[float | None]
    clean: list[bool]
    distances: list[float]  # m
    error: str  # the first in its code

    def score(self, track: Track) -> float:
        """Seconds, and lower is better. Every finished lap beats every other, and those rank by distance."""
        worst = (1 + _UNCLEAN_SHARE) * time_limit(track)
        laps = zip(self.times, self.clean, self.distances, strict=True)
        each = [
            time * (1 + _UNCLEAN_SHARE * (not clean)) if time else worst * (2 - min(distance / track.length, 1))
            for time, clean, distance in laps
        ]
        return float(np.mean(each))

    def rank(self, track: Track) -> tuple[int, float]:
        return self.clean.count(False), self.score(track)

    def __str__(self) -> str:
        times = [time for time in self.times if time]
        if not times:
            return f"no lap, {np.mean(self.distances):.0f} m on average"
        unfinished = f", {len(self.times) - len(times)} unfinished" * (len(times) < len(self.times))
        return f"{np.mean(times):.3f} s, {sum(self.clean)} of {len(self.clean)} laps clean{unfinished}"


class Terms(NamedTuple):
    laps: int  # of each candidate on each version
    seed: int
    patience_s: float
    limit_s: float = np.inf  # after which a lap is given up


@dataclass(frozen=True)
class Heats:
    """It is sent to each worker."""

    track: Track
    cars: Sequence[Car]  # one for each version of TORCS
    distance_to_start: float
    noisy: bool
    habits: Habits

    def drive(self, scripts: Sequence[Script], terms: Terms) -> list[Result]:
        """Every candidate meets the same chances. What the scripts print is dropped."""
        with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            heat = _Heat(self, scripts, terms)
            heat.run()
        shape = (len(self.cars), len(scripts), terms.laps)
        columns = (heat.times, heat.clean & (heat.times > 0), heat.distances, heat.errors)
        by_script = (each.reshape(shape).swapaxes(0, 1).reshape(len(scripts), -1).tolist() for each in columns)
        return [
            Result([round(time, 3) or None for time in times], clean, np.round(distances, 1).tolist(), max(errors))
            for times, clean, distances, errors in zip(*by_script, strict=True)
        ]


class _Heat:
    """The cars are in order of version, then script, then lap."""

    def __init__(self, heats: Heats, scripts: Sequence[Script], terms: Terms) -> None:
        self._heats, self._terms, laps = heats, terms, terms.laps
        self._laps, self._rng = laps, np.random.default_rng(terms.seed)
        self._drivers = [ScriptDriver(each, heats.habits) for _ in heats.cars for each in scripts for _ in range(laps)]
        count = len(self._drivers)
        self._lap_of = np.arange(count) % laps
        self.times, self.distances = np.zeros(count), np.zeros(count)
        self.clean, self.errors = np.ones(count, bool), np.full(count, "", object)
        self._racing, self._controls = np.ones(count, bool), Controls(count)

    def run(self) -> None:
        track, car, rng, lap_of = self._heats.track, self._heats.cars[0], self._rng, self._lap_of
        count, racing = len(lap_of), self._racing
        simulator = EmbeddedSimulator(track, self._heats.cars, count, self._heats.habits.ray_angles, torcs_clock=True)
        disturbed = np.arange(self._laps) > 0
        late_shares = np.arange(self._laps) / max(self._laps - 1, 1)
        beside = (rng.uniform(-_GRID_SPREAD, _GRID_SPREAD, self._laps) * disturbed)[lap_of]
        start = np.full(count, track.length - self._heats.distance_to_start)
        now = simulator.reset(np.arange(count), Spawns(start, track.grid.track_pos + beside, np.zeros(count)))
        timer, safe_within = LapTimer(track, count), nearest_breach(track, car)
        patience_s, limit = self._terms.patience_s, min(self._terms.limit_s, time_limit(track))
        timer.start(np.arange(count), now)
        headway = Headway(count)
        for index, driver in enumerate(self._drivers):
            try:
                driver.reset()
            except ScriptError as error:
                self.errors[index], racing[index] = str(error), False
        while racing.any():
            self._ask(with_noise(now, rng) if self._heats.noisy else now)
            self._controls.steer[:] += (rng.normal(0, _STEERING_NOISE, self._laps) * disturbed)[lap_of]
            late = (rng.random(self._laps) < late_shares)[lap_of]
            before, now = now, simulator.advance(self._controls, delay=late.astype(int))
            time, finish = timer.update(before, now)
            np.maximum(self.distances, now.distRaced, out=self.distances, where=racing)
            headway.update(now, time)
            self.clean &= ~racing | (now.damage == 0)
            doubted = racing & self.clean & (np.maximum(np.abs(now.trackPos), np.abs(before.trackPos)) > safe_within)
            if doubted.any():
                these, earlier = Sensors(now.rows[doubted]), Sensors(before.rows[doubted])
                self.clean[doubted] = ~breaks_rules(track, car, these, these.damage, earlier)
            finished = racing & (finish > 0)
            self.times[finished] = finish[finished]
            racing &= ~finished & ~simulator.lost & (time <= np.minimum(headway.seconds + patience_s, limit))

    def _ask(self, sensors: Sensors) -> None:
        cars, rows = np.flatnonzero(self._racing), []
        for car, readings in zip(cars.tolist(), as_snakeoil_reads(Sensors(sensors.rows[cars])), strict=True):
            driver = self._drivers[car]
            try:
                rows.append(driver.unrounded(readings))
            except ScriptError as error:
                rows.append([0.0] * 6)
                self.errors[car], self._racing[car] = str(error), False
            if driver.asks_restart:
                self._racing[car] = False
        self._controls.rows[:] = 0, 1, 0, 0, 0, 0  # those that are done stand on their brakes
        self._controls.rows[cars] = as_snakeoil_sends(rows, self._drivers[cars[0]].decimals)
