"""Timed laps of a driver, with telemetry."""

from dataclasses import dataclass

import numpy as np

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.pilot import Driver, Pilot
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.sim.base import Simulator, Spawns
from torcs_rl.sim.noise import with_noise
from torcs_rl.task.rules import LEAST_GAIN_M as LEAST_GAIN_M
from torcs_rl.task.rules import PATIENCE_S as PATIENCE_S
from torcs_rl.task.rules import LapTimer, breaches_along, time_limit
from torcs_rl.world.car import Car
from torcs_rl.world.track import Track

SECTOR_M = 500.0


@dataclass(frozen=True)
class Lap:
    end: str  # lap, stuck, timeout or lost
    lap_time: float | None
    valid: bool  # by TORCS's rules on barriers and corner cutting
    missed_ticks: int
    telemetry: dict[str, np.ndarray]  # a value for each tick from the green light

    @property
    def finished(self) -> bool:
        return self.lap_time is not None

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
        return np.diff([0, *times, *([self.lap_time] if self.lap_time else [])]).round(3).tolist()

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
    simulator, timer = venue.simulator, LapTimer(venue.track, 1)
    rng = np.random.default_rng(seed)
    sensors = simulator.reset(np.arange(1), venue.spawn)
    timer.start(np.arange(1), sensors)
    ticks: list[tuple[float, np.ndarray, np.ndarray]] = []
    mark_m = mark_s = 0.0
    end, lap_time, missed = "", None, 0
    while not end:
        controls = driver.answer(
            with_noise(sensors, rng) if venue.noisy else sensors, int(simulator.missed_ticks[0]) - missed
        )
        missed, before = int(simulator.missed_ticks[0]), sensors
        sensors = simulator.advance(controls, delay=int(delay + rng.random()))
        (time,), (finish,) = timer.update(before, sensors)
        if time >= 0 or simulator.lost[0]:
            ticks.append((time, sensors.rows, controls.rows.copy()))
        if sensors.distRaced[0] > mark_m + LEAST_GAIN_M:
            mark_m, mark_s = sensors.distRaced[0], time
        if simulator.lost[0]:
            end = "lost"
        elif finish > 0:
            end, lap_time = "lap", round(float(finish), 3)
        elif time > mark_s + PATIENCE_S:
            end = "stuck"
        elif time > time_limit(venue.track):
            end = "timeout"

    times, sensor_rows, control_rows = zip(*ticks, strict=True)
    record = Sensors(np.concatenate(sensor_rows))
    breach = breaches_along(venue.track, venue.car, record)
    telemetry = _telemetry(venue.track, np.array(times), record, Controls(np.concatenate(control_rows)))
    return Lap(end, lap_time, not breach.any(), int(simulator.missed_ticks[0]), telemetry)


def _telemetry(track: Track, times: np.ndarray, sensors: Sensors, controls: Controls) -> dict[str, np.ndarray]:
    """The controls are those that led up to the tick. x, y and yaw come from the track file."""
    x, y, direction = track.pose(sensors.distFromStart, sensors.trackPos * track.width / 2)
    sensed = (
        "distRaced",
        "distFromStart",
        "speedX",
        "speedY",
        "speedZ",
        "trackPos",
        "angle",
        "rpm",
        "gear",
        "damage",
        "fuel",
        "z",
    )
    return {
        "time": times,
        **{name: getattr(sensors, name) for name in sensed},
        **{name: getattr(controls, name) for name in ("steer", "accel", "brake", "clutch")},
        "x": x,
        "y": y,
        "yaw": direction - sensors.angle,
    }


def telemetry_csv(lap: Lap) -> str:
    rows = np.column_stack(list(lap.telemetry.values()))
    line = ",".join(["%.7g"] * rows.shape[1])
    return "\n".join([",".join(lap.telemetry), *(line % tuple(row) for row in rows.tolist()), ""])
