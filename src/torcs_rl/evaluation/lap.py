"""Timed laps of a driver, with telemetry."""

from dataclasses import dataclass

import numpy as np

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.pilot import Driver, Pilot
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.sim.base import Simulator, Spawns
from torcs_rl.sim.noise import with_noise
from torcs_rl.task.rules import LEAST_GAIN_M, PATIENCE_S, LapTimer, breaches_along, time_limit
from torcs_rl.world.car import Car
from torcs_rl.world.track import Track

SECTOR_M = 500.0
_FIRST_COLUMNS = (
    *("distRaced", "distFromStart", "speedX", "speedY", "speedZ", "trackPos"),
    *("angle", "rpm", "gear", "damage", "fuel", "z"),
)


@dataclass(frozen=True)
class Lap:
    """A run from the grid, of one lap unless more were asked for."""

    end: str  # lap, stuck, timeout, lost, or restart at the driver's wish
    lap_time: float | None  # the fastest, if the run was finished
    valid: bool  # by TORCS's rules on barriers and corner cutting
    missed_ticks: int
    telemetry: dict[str, np.ndarray]  # a value for each tick from the green light
    lap_times: tuple[float, ...] = ()  # of each that was completed

    @property
    def finished(self) -> bool:
        return self.lap_time is not None

    @property
    def total_time(self) -> float | None:
        return self.lap_time and round(sum(self.lap_times or [self.lap_time]), 3)

    @property
    def damage(self) -> int:
        return int(self.telemetry["damage"][-1])

    @property
    def clean(self) -> bool:
        return self.finished and self.valid and self.damage == 0

    @property
    def distance(self) -> float:
        return float(self.telemetry["distRaced"].max())

    @property
    def sector_times(self) -> list[float]:
        """For each 500 m raced. A finished lap's last sector is the shorter rest."""
        furthest = np.maximum.accumulate(self.telemetry["distRaced"])
        times = np.interp(np.arange(SECTOR_M, self.distance, SECTOR_M), furthest, self.telemetry["time"])
        return np.diff([0, *times, *([self.total_time] if self.total_time else [])]).round(3).tolist()

    def summary(self) -> dict:
        return {
            "finished": self.finished,
            "lap_time": self.lap_time,
            "damage": self.damage,
            "valid": self.valid,
            "clean": self.clean,
            "end": self.end,
            "distance": round(self.distance, 1),
            "widest_track_pos": round(float(np.abs(self.telemetry["trackPos"]).max()), 3),
            "top_speed_kmh": round(float(self.telemetry["speedX"].max()), 1),
            "missed_ticks": self.missed_ticks,
            "sector_times": self.sector_times,
        }


@dataclass(frozen=True)
class Venue:
    """A simulator of one car, and where that car starts."""

    simulator: Simulator
    track: Track
    car: Car
    distance_to_start: float
    noisy: bool = False
    laps: int = 1
    patience_s: float = PATIENCE_S
    field: int = 1  # the cars on its grid

    @property
    def spawn(self) -> Spawns:
        return Spawns(
            np.array([self.track.length - self.distance_to_start]), np.array([self.track.grid.track_pos]), np.zeros(1)
        )


def drive_lap(venue: Venue, cockpit: Cockpit, policy: AnyPolicy, delay: float = 0.0, seed: int = 0) -> Lap:
    return judge_lap(venue, Pilot(cockpit, policy), delay, seed)


def judge_lap(venue: Venue, driver: Driver, delay: float = 0.0, seed: int = 0) -> Lap:
    """Each answer is `delay` ticks late. A fraction is the chance of one tick more."""
    driver.reset()
    simulator, rng, missed = venue.simulator, np.random.default_rng(seed), 0
    sensors = simulator.reset(np.arange(1), venue.spawn)
    recorder = Recorder(venue, sensors)
    while not recorder.end:
        controls = driver.answer(
            with_noise(sensors, rng) if venue.noisy else sensors, int(simulator.missed_ticks[0]) - missed
        )
        missed = int(simulator.missed_ticks[0])
        if getattr(driver, "asks_restart", False):
            return recorder.lap(missed, "restart")
        sensors = simulator.advance(controls, delay=int(delay + rng.random()))
        recorder.add(controls, sensors, bool(simulator.lost[0]))
    return recorder.lap(int(simulator.missed_ticks[0]))


class Recorder:
    """Follows one car from its first state, until there is an `end`."""

    def __init__(self, venue: Venue, first: Sensors) -> None:
        self._venue, self._timer, self._before = venue, LapTimer(venue.track, 1, field=venue.field), first
        self._timer.start(np.arange(1), first)
        self._ticks: list[tuple[float, np.ndarray, np.ndarray]] = []
        self._mark_m = self._mark_s = 0.0
        self.finishes: list[float] = []  # s since the start
        self._ticks_to_finish = 0
        self.end = ""

    def add(self, controls: Controls, now: Sensors, is_lost: bool = False) -> None:
        venue = self._venue
        (time,), (finish,) = self._timer.update(self._before, now)
        self._before = now
        if time >= 0:
            self._ticks.append((time, now.rows, controls.rows.copy()))
        if now.distRaced[0] > self._mark_m + LEAST_GAIN_M:
            self._mark_m, self._mark_s = now.distRaced[0], time
        if is_lost:
            self.end = "lost"
        elif finish > 0:
            self.finish_at(float(finish))
            self.end = "lap" if len(self.finishes) == venue.laps else ""
        elif time > self._mark_s + venue.patience_s:
            self.end = "stuck"
        elif time > max(self.finishes, default=0) + time_limit(venue.track):
            self.end = "timeout"

    def finish_at(self, seconds: float) -> None:
        """A lap ends with the last tick."""
        self.finishes.append(seconds)
        self._ticks_to_finish = len(self._ticks)
        self._timer.goal += self._venue.track.length

    def lap(self, missed_ticks: int = 0, end: str = "") -> Lap:
        """With the `end` "lap", it is the laps that are complete."""
        end, track = end or self.end, self._venue.track
        ticks = self._ticks[: self._ticks_to_finish if end == "lap" else None]
        times, sensor_rows, control_rows = zip(*ticks or [(0.0, self._before.rows, Controls(1).rows)], strict=True)
        record = Sensors(np.concatenate(sensor_rows))
        valid = not breaches_along(track, self._venue.car, record).any()
        telemetry = _telemetry(track, np.array(times), record, Controls(np.concatenate(control_rows)))
        lap_times = tuple(round(each, 3) for each in np.diff([0, *self.finishes]).tolist())
        return Lap(end, min(lap_times) if end == "lap" else None, valid, missed_ticks, telemetry, lap_times)


def _telemetry(track: Track, times: np.ndarray, sensors: Sensors, controls: Controls) -> dict[str, np.ndarray]:
    """The controls are those that led up to the tick. x, y and yaw come from the track file."""
    x, y, direction = track.pose(sensors.distFromStart, sensors.trackPos * track.width / 2)
    columns = {
        "time": times,
        **{name: getattr(sensors, name) for name in _FIRST_COLUMNS},
        **{name: getattr(controls, name) for name in ("steer", "accel", "brake", "clutch")},
        "x": x,
        "y": y,
        "yaw": direction - sensors.angle,
        **{name: getattr(sensors, name) for name in ("curLapTime", "lastLapTime", "racePos")},
    }
    for name in ("track", "wheelSpinVel", "focus", "opponents"):
        columns |= {f"{name}{index}": column for index, column in enumerate(getattr(sensors, name).T)}
    return columns


def telemetry_csv(lap: Lap) -> str:
    rows = np.column_stack(list(lap.telemetry.values()))
    line = ",".join(["%.7g"] * rows.shape[1])
    return "\n".join([",".join(lap.telemetry), *(line % tuple(row) for row in rows.tolist()), ""])
