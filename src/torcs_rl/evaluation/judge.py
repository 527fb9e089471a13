"""The one judge of a run: when it ends, how long it took, and whether it was clean."""

import numpy as np

from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.lap import Lap, telemetry_of
from torcs_rl.evaluation.venue import Venue
from torcs_rl.task.boundaries import breaks_rules
from torcs_rl.task.rules import Headway, LapTimer, time_limit

_STATES_IN_A_CHECK = 8192  # the rules cost far less for many states at once than step by step


class Judge:
    """Follows a batch of cars from their `first` state, until each has an end. If it `records`, it can give a `lap`."""

    def __init__(self, venue: Venue, first: Sensors, records: bool = True) -> None:
        count, self._venue, self.now = len(first), venue, first
        self.ends = [""] * count  # lap, wrecked, stuck, timeout, lost, or whatever `stop` was given
        self.racing, self.is_over = np.ones(count, bool), False
        self.finishes: list[list[float]] = [[] for _ in range(count)]  # of each lap, in s since the start
        self._limit_s = min(venue.limit_s, time_limit(venue.track))
        self.damage, self.headway = np.zeros(count), Headway(count, venue.patience_s, self._limit_s)  # at each end
        self.timer = LapTimer([venue.track] * count, venue.field)
        self.timer.start(np.arange(count), first)
        self._furthest_m = np.zeros(count)
        # These count steps.
        self._steps, self._finished_at = 0, [0] * count
        self._ended_at, self._void_at = np.full(count, np.inf), np.full(count, np.inf)
        self._unchecked = [first.rows]
        self._records: list[tuple[np.ndarray, np.ndarray, np.ndarray]] | None = [] if records else None

    def update(self, controls: Controls, now: Sensors, lost: np.ndarray) -> None:
        """After each step, with the controls that led up to it."""
        time, finish = self.timer.update(self.now, now)
        news = self.headway.update(self.now, now, time, finish, lost, self.racing)
        self.now, self._steps = now, self._steps + 1
        self._unchecked.append(now.rows)
        if self._records is not None:
            self._records.append((time, now.rows, controls.rows.copy()))
        for car, what in news:
            self.finish_lap(car, finish.item(car)) if what == "lap" else self.stop(car, what)
        if len(self._unchecked) * len(now) > _STATES_IN_A_CHECK:
            self._check_rules()

    def finish_lap(self, car: int, seconds: float) -> None:
        """It ends with the last step."""
        self.finishes[car].append(seconds)
        self._finished_at[car], self.headway.deadlines_s[car] = self._steps, seconds + self._limit_s
        self.timer.goal[car] += self._venue.track.length
        if len(self.finishes[car]) == self._venue.laps:
            self.stop(car, "lap")

    def stop(self, car: int, end: str) -> None:
        self.ends[car], self.racing[car] = end, False
        self._ended_at[car], self.damage[car], self.is_over = self._steps, self.now.damage[car], all(self.ends)

    @property
    def times(self) -> np.ndarray:
        """Of each car's whole run, or NaN where it did not finish."""
        return np.array(
            [own[-1] if end == "lap" else np.nan for own, end in zip(self.finishes, self.ends, strict=True)]
        )

    @property
    def clean(self) -> np.ndarray:
        self._check_rules()
        return (self.times > 0) & (self.damage == 0) & (self._void_at >= self._ended_at)

    @property
    def has_a_fault(self) -> np.ndarray:
        """So far: damage, or a breach of the rules."""
        self._check_rules()
        return (self.now.damage > 0) | np.isfinite(self._void_at)

    @property
    def distances(self) -> np.ndarray:
        self._check_rules()
        return self._furthest_m

    def lap(self, car: int = 0, end: str = "", missed_ticks: int = 0) -> Lap:
        """With the `end` "lap", it is the laps that are complete."""
        assert self._records is not None
        self._check_rules()
        end = end or self.ends[car]
        steps = self._finished_at[car] if end == "lap" else int(min(self._steps, self._ended_at[car]))
        racing = [each for each in self._records[:steps] if each[0][car] >= 0]  # from the green light
        ticks = racing or [(np.zeros(len(self.now)), self.now.rows, Controls(len(self.now)).rows)]
        times, states, controls = (np.array([each[car] for each in column]) for column in zip(*ticks, strict=True))
        telemetry = telemetry_of(self._venue.track, times, Sensors(states), Controls(controls))
        lap_times = tuple(round(each, 3) for each in np.diff([0, *self.finishes[car]]).tolist())
        is_valid = bool(self._void_at[car] >= steps)
        return Lap(end, min(lap_times) if end == "lap" else None, is_valid, missed_ticks, telemetry, lap_times)

    def _check_rules(self) -> None:
        """On the steps since the last check."""
        rows, self._unchecked = np.array(self._unchecked), self._unchecked[-1:]  # (step, car, sensor)
        steps = np.arange(self._steps + 1 - len(rows), self._steps)[:, None]
        counted = steps < self._ended_at
        before, now = Sensors(rows[:-1][counted]), Sensors(rows[1:][counted])
        step, car = np.nonzero(counted)
        np.maximum.at(self._furthest_m, car, now.distRaced.astype(float))
        models = self._venue.seat_cars or [self._venue.car]
        for seat, model in enumerate(models):
            broken = breaks_rules(self._venue.track, model, now, now.damage - before.damage, before)
            broken &= car % len(models) == seat
            np.minimum.at(self._void_at, car[broken], steps[step[broken], 0])
