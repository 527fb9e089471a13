"""Runs one race between any drivers, and classifies it."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from torcs_rl.driver.pilot import Driver
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.lap import Lap, Recorder, Venue
from torcs_rl.sim.base import Spawns
from torcs_rl.sim.embedded.races import RaceSimulator
from torcs_rl.sim.noise import with_noise
from torcs_rl.sim.torcs.multi_car import Classified
from torcs_rl.snakeoil.script import ScriptError
from torcs_rl.task.formations import line_up
from torcs_rl.task.rules import cutting_penalty

MOST_DAMAGE = 10_000
_AT_REST_KMH = 3.6  # below which a crane takes a wreck away
_FLAGGED_THROTTLE, _FLAGGED_BRAKE, _FLAGGED_KMH = 0.2, 0.05, 108.0  # of a car that has finished, as in TORCS
_HELD_S = 1.0  # for so long a place must be kept, to count as gained


class RaceResult(NamedTuple):
    """Of one car."""

    position: int
    end: str  # finished, wrecked, stuck, timeout, error, restart at its own wish, or else retired
    laps: int
    seconds: float | None  # with the penalty
    penalty_s: float | None
    best_lap_s: float | None
    damage: int
    overtakes: int | None = None
    run: Lap | None = None  # its telemetry


class Referee:
    """Stands between each car and its driver. A car with no driver is only watched. Cars are in the grid's order."""

    def __init__(self, venue: Venue, drivers: Sequence[Driver | None], seed: int) -> None:
        self._venue, self._drivers = replace(venue, field=len(drivers)), drivers
        self._rng = np.random.default_rng(seed)
        self._recorders: dict[int, Recorder] = {}
        self._controls = [Controls(1) for _ in drivers]
        self._flag_s = np.inf  # when the leader finished
        for driver in filter(None, drivers):
            driver.reset()

    def answer(self, car: int, sensors: Sensors) -> Controls:
        self.watch(car, self._controls[car], sensors)
        recorder, driver = self._recorders[car], self._drivers[car]
        assert driver
        if recorder.end not in ("", "lap"):  # as a wreck in TORCS: in neutral, to the nearer edge
            row = [0, 0.1, 0, 0, np.copysign(0.1, sensors.trackPos[0]), 0]
            self._controls[car] = Controls(np.array([row], np.float32))
            return self._controls[car]
        try:
            controls = driver.answer(with_noise(sensors, self._rng) if self._venue.noisy else sensors)
        except ScriptError as error:  # one driver's slip must not cost the others their race
            warnings.warn(f"a car retires. {error}", stacklevel=1)
            controls, recorder.end = Controls(1), recorder.end or "error"
        self._controls[car] = controls = Controls(controls.rows.copy())
        if getattr(driver, "asks_restart", False):
            recorder.end = recorder.end or "restart"
        if recorder.end == "lap":
            controls.accel[:] = np.minimum(controls.accel, _FLAGGED_THROTTLE)
            controls.brake[:] = np.maximum(controls.brake, _FLAGGED_BRAKE * (sensors.speedX > _FLAGGED_KMH))
        return controls

    def watch(self, car: int, controls: Controls, sensors: Sensors) -> None:
        if not (recorder := self._recorders.get(car)):
            patience_s = self._venue.patience_s if self._drivers[car] else np.inf
            self._recorders[car] = Recorder(replace(self._venue, patience_s=patience_s), sensors)
        elif not recorder.end:
            recorder.add(controls, sensors)
            crossed_s = max(recorder.finishes, default=0.0)
            if recorder.end == "lap":
                self._flag_s = min(self._flag_s, crossed_s)
            elif crossed_s >= self._flag_s:
                recorder.end = "lap"
            elif sensors.damage[0] > MOST_DAMAGE or sensors.fuel[0] <= 0:
                recorder.end = "wrecked"

    def run(self, simulator: RaceSimulator) -> list[RaceResult]:
        """The whole race, on the embedded simulator."""
        track, count = self._venue.track, len(self._drivers)
        distance, track_pos, speed = line_up(np.tile(self._venue.spawn.distance * [[1], [0], [0]], count), track)
        track_pos = track_pos if count > 1 else self._venue.spawn.track_pos
        now = simulator.reset(np.arange(count), Spawns(distance, track_pos, speed))
        while True:
            rows = [self.answer(car, Sensors(now.rows[car : car + 1])).rows for car in range(count)]
            ends = [self._recorders[car].end for car in range(count)]
            if all(ends):
                return self._classify()
            if out := [car for car, end in enumerate(ends) if end not in ("", "lap")]:
                simulator.remove(np.array(out)[np.abs(now.speedX[out]) < _AT_REST_KMH])
            now = simulator.advance(Controls(np.concatenate(rows)))
            for car in np.flatnonzero(simulator.lost):
                self._recorders[car].end = self._recorders[car].end or "lost"

    def _classify(self) -> list[RaceResult]:
        results, keys = [], []
        for car in range(len(self._drivers)):
            run = self._recorders[car].lap()
            penalty_s = round(cutting_penalty(self._venue.track, self._venue.car, run.telemetry), 3)
            seconds = run.total_time and round(run.total_time + penalty_s, 3)
            end, best = "finished" if run.finished else run.end, min(run.lap_times, default=None)
            results.append(
                RaceResult(0, end, len(run.lap_times), seconds, penalty_s, best, run.damage, overtakes(run), run)
            )
            keys.append((-len(run.lap_times), not run.finished, seconds or -run.distance))
        return [each._replace(position=sorted(keys).index(key) + 1) for each, key in zip(results, keys, strict=True)]

    def adopt(self, verdicts: Sequence[Classified]) -> list[RaceResult]:
        """TORCS's own results, beside what we have seen of each car. They do not say how much of a time is penalty."""
        flag_s = min((each.seconds for each in verdicts if each.laps >= self._venue.laps), default=np.inf)
        results = []
        for car, (position, laps, seconds, best_s, damage, ticks) in enumerate(verdicts):
            for sensors, controls in zip(*(each.rows[:, None] for each in ticks or ()), strict=True):
                self.watch(car, Controls(controls), Sensors(sensors))
            recorder = self._recorders.get(car)
            seen_end = recorder.end if recorder else ""
            has_finished = seconds >= flag_s or seen_end == "lap"
            end = "finished" if has_finished else "wrecked" if damage > MOST_DAMAGE else seen_end or "retired"
            result = RaceResult(position, end, laps, seconds if has_finished else None, None, best_s or None, damage)
            if recorder:
                if has_finished and len(recorder.finishes) < laps:
                    recorder.finish_at(seconds)  # the race has ended before this car's next tick
                run = recorder.lap(end="lap" if has_finished else end)
                penalty_s = round(seconds - sum(run.lap_times), 3) if len(run.lap_times) == laps else None
                best_lap_s = min(run.lap_times, default=None)
                result = result._replace(penalty_s=penalty_s, best_lap_s=best_lap_s, overtakes=overtakes(run), run=run)
            results.append(result)
        return results


def overtakes(run: Lap) -> int:
    """Places gained and kept for a second, also from cars that have stopped."""
    places, times = run.telemetry["racePos"], run.telemetry["time"]
    changes = np.flatnonzero(np.diff(places, prepend=np.nan) != 0)
    is_kept = np.diff(times[changes], append=np.inf) >= _HELD_S
    is_kept[0] = True  # its place on the grid
    return int(np.maximum(-np.diff(places[changes][is_kept]), 0).sum())
