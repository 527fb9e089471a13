"""Runs one race between any drivers, and classifies it."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from torcs_rl.driver.pilot import Driver
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.incidents import Incident, Sighting, incidents_of
from torcs_rl.evaluation.judge import Judge
from torcs_rl.evaluation.lap import Lap, telemetry_of
from torcs_rl.evaluation.loop import drive, end_of, missed_by
from torcs_rl.evaluation.venue import Venue
from torcs_rl.sim.embedded.races import RaceSimulator
from torcs_rl.sim.noise import with_noise
from torcs_rl.sim.torcs.multi_car import Classified
from torcs_rl.snakeoil.script import ScriptError
from torcs_rl.task.rules import MOST_DAMAGE, cutting_penalty

_AT_REST_KMH = 3.6  # below which a crane takes a wreck away
_FLAGGED_THROTTLE, _FLAGGED_BRAKE, _FLAGGED_KMH = 0.2, 0.05, 108.0  # of a car that has finished, as in TORCS


class RaceResult(NamedTuple):
    """Of one car."""

    position: int
    end: str  # finished, wrecked, stuck, timeout, error, silent, restart at its own wish, or else retired
    laps: int
    seconds: float | None  # with the penalty
    penalty_s: float | None
    best_lap_s: float | None
    damage: int
    run: Lap | None = None  # its telemetry
    incidents: tuple[Incident, ...] = ()  # those in which it is the first car that the referee sees
    overtakes: int | None = None  # None, like the next, for a car that the referee does not see
    hits_from_behind: int | None = None

    @property
    def standing(self) -> tuple[int, bool, float]:
        """The lowest is the best: most laps, a finish, and then the least time or the most distance."""
        return -self.laps, not self.seconds, self.seconds or -(self.run.distance if self.run else 0.0)


class _RaceJudge(Judge):
    """With the chequered flag. All judges of one race share `flags`: when each of its leaders finished."""

    def __init__(self, venue: Venue, first: Sensors, flags: list[float]) -> None:
        super().__init__(venue, first)
        self._flags = flags

    def update(self, controls: Controls, now: Sensors, lost: np.ndarray) -> None:
        racing = self.racing.nonzero()[0].tolist()
        super().update(controls, now, lost)
        for car in racing:
            crossed_s = max(self.finishes[car], default=0.0)
            if self.ends[car] == "lap":
                self._flags.append(crossed_s)
            elif crossed_s >= min(self._flags, default=np.inf):
                self.stop(car, "lap")


class Referee:
    """Stands between each car and its driver. A car with no driver is only watched. Cars are in the grid's order."""

    def __init__(self, venue: Venue, drivers: Sequence[Driver | None], seed: int) -> None:
        self._venue, self._drivers = replace(venue, field=len(drivers)), drivers
        self._rng, self._flags = np.random.default_rng(seed), list[float]()
        self._judges: dict[int, Judge] = {}  # real TORCS tells of one car at a time, so each has its own
        self._controls = [Controls(1) for _ in drivers]
        self._seen: list[list[np.ndarray]] = [[] for _ in drivers]  # each car's sensors at every tick
        self._contacts: list[np.ndarray] = []  # the embedded simulator's count for each car, at every tick
        for driver in filter(None, drivers):
            driver.reset()

    def run(self, simulator: RaceSimulator) -> list[RaceResult]:
        """The whole race, on the embedded simulator."""
        venue, cars = replace(self._venue, simulator=simulator, noisy=False), range(len(self._drivers))
        judge = _RaceJudge(venue, venue.start(), self._flags)

        def answer(now: Sensors) -> Controls:
            rows = [self._ask(self._drivers[car], now.of(slice(car, car + 1)), judge, car).rows for car in cars]
            self._contacts.append(simulator.contacts)
            for car in np.flatnonzero(simulator.on_track).tolist():
                self._seen[car].append(now.rows[car])
            if out := [car for car in cars if judge.ends[car] not in ("", "lap")]:
                simulator.remove(np.array(out)[np.abs(now.speedX[out]) < _AT_REST_KMH])
            return Controls(np.concatenate(rows))

        drive(venue, judge, answer, self._rng)
        answer(judge.now)  # so that the last to finish hears of its lap
        runs = [judge.lap(car, missed_ticks=missed_by(self._drivers[car])) for car in cars]
        return self._with_incidents(self._classify(runs))

    def answer(self, car: int, sensors: Sensors) -> Controls:
        """For real TORCS, which has the loop."""
        self.watch(car, self._controls[car], sensors)
        self._controls[car] = self._ask(self._drivers[car], sensors, self._judges[car], 0)
        return self._controls[car]

    def watch(self, car: int, controls: Controls, sensors: Sensors) -> None:
        self._seen[car].append(sensors.rows[0])
        if not (judge := self._judges.get(car)):
            patience_s = self._venue.patience_s if self._drivers[car] else np.inf
            self._judges[car] = _RaceJudge(
                replace(self._venue.of_seat(car), patience_s=patience_s), sensors, self._flags
            )
        elif not judge.is_over:
            judge.update(controls, sensors, np.zeros(1, bool))

    def _ask(self, driver: Driver | None, sensors: Sensors, judge: Judge, row: int) -> Controls:
        assert driver
        if judge.ends[row] not in ("", "lap"):  # as a wreck in TORCS: in neutral, to the nearer edge
            return Controls(np.array([[0, 0.1, 0, 0, np.copysign(0.1, sensors.trackPos[0]), 0]], np.float32))
        try:
            controls = Controls(
                driver.answer(with_noise(sensors, self._rng) if self._venue.noisy else sensors).rows.copy()
            )
            end = end_of(driver)
        except ScriptError as error:  # one driver's slip must not cost the others their race
            warnings.warn(f"a car retires. {error}", stacklevel=1)
            controls, end = Controls(1), "error"
        if judge.ends[row] == "lap":
            controls.accel[:] = np.minimum(controls.accel, _FLAGGED_THROTTLE)
            controls.brake[:] = np.maximum(controls.brake, _FLAGGED_BRAKE * (sensors.speedX > _FLAGGED_KMH))
        elif end:
            judge.stop(row, end)
        return controls

    def _classify(self, runs: Sequence[Lap]) -> list[RaceResult]:
        results = []
        for seat, run in enumerate(runs):
            penalty_s = round(cutting_penalty(self._venue.track, self._venue.of_seat(seat).car, run.telemetry), 3)
            seconds = run.total_time and round(run.total_time + penalty_s, 3)
            end, best = "finished" if run.finished else run.end, min(run.lap_times, default=None)
            results.append(RaceResult(0, end, len(run.lap_times), seconds, penalty_s, best, run.damage, run))
        order = sorted(each.standing for each in results)
        return [each._replace(position=order.index(each.standing) + 1) for each in results]

    def adopt(self, verdicts: Sequence[Classified]) -> list[RaceResult]:
        """TORCS's own results, beside what we have seen of each car. They do not say how much of a time is penalty."""
        flag_s = min((each.seconds for each in verdicts if each.laps >= self._venue.laps), default=np.inf)
        results = []
        for car, (position, laps, seconds, best_s, damage, ticks) in enumerate(verdicts):
            for sensors, controls in zip(*(each.rows[:, None] for each in ticks or ()), strict=True):
                self.watch(car, Controls(controls), Sensors(sensors))
            judge = self._judges.get(car)
            seen_end = judge.ends[0] if judge else ""
            has_finished = seconds >= flag_s or seen_end == "lap"
            end = "finished" if has_finished else "wrecked" if damage > MOST_DAMAGE else seen_end or "retired"
            result = RaceResult(position, end, laps, seconds if has_finished else None, None, best_s or None, damage)
            if judge:
                if has_finished and len(judge.finishes[0]) < laps:
                    judge.finish_lap(0, seconds)  # the race has ended before this car's next tick
                run = judge.lap(end="lap" if has_finished else end, missed_ticks=missed_by(self._drivers[car]))
                penalty_s = round(max(seconds - sum(run.lap_times), 0.0), 3) if len(run.lap_times) == laps else None
                best_lap_s = min(run.lap_times, default=None)
                result = result._replace(penalty_s=penalty_s, best_lap_s=best_lap_s, run=run)
            results.append(result)
        return self._with_incidents(results)

    def _with_incidents(self, results: Sequence[RaceResult]) -> list[RaceResult]:
        found = incidents_of([self._sighting(*each) for each in enumerate(results)], self._venue.track)
        amended = []
        for seat, result in enumerate(results):
            own = tuple(each for each in found if next(car for car in each.cars if car is not None) == seat)
            passes = sum(each.kind == "pass" and each.cars[0] == seat for each in own)
            hits = sum(each.from_behind for each in own)
            counted = result._replace(incidents=own, overtakes=passes, hits_from_behind=hits)
            amended.append(counted if result.run else result)
        return amended

    def _sighting(self, seat: int, result: RaceResult) -> Sighting | None:
        if not result.run:
            return None
        now = Sensors(np.array(self._seen[seat]))
        times = now.curLapTime + np.cumsum(now.lastLapTime * (np.diff(now.curLapTime, prepend=-np.inf) < 0))
        ticks = telemetry_of(self._venue.track, times, now, Controls(len(now)))
        if self._contacts:
            ticks["touched"] = np.diff([each[seat] for each in self._contacts[: len(now)]], prepend=0) > 0
        racing = slice(min(np.count_nonzero(times < 0), len(times) - 1), None)  # from the green light
        ticks, ended_s = {name: each[racing] for name, each in ticks.items()}, result.run.telemetry["time"][-1]
        return Sighting(ticks, self._venue.of_seat(seat).car, ended_s, result.end == "finished", result.damage)
