"""A timed run of one car, and its telemetry."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.utils.tables import Table
from torcs_rl.world.car import Car
from torcs_rl.world.track import Track

SECTOR_M = 500.0
_TICKS_AT_ONCE = 1024
_CONTROLS = ("steer", "accel", "brake", "clutch")  # one that is not finite counts as 0
_FIRST_COLUMNS = (
    *("distRaced", "distFromStart", "speedX", "speedY", "speedZ", "trackPos"),
    *("angle", "rpm", "gear", "damage", "fuel", "z"),
)


@dataclass(frozen=True)
class Lap:
    """A run from the grid, of one lap unless more were asked for."""

    end: str  # lap, wrecked, stuck, timeout, lost, or restart at the driver's wish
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
    def off_road_s(self) -> float:
        """With the car's centre beyond the road's edge, where a kerb counts as off the road."""
        seconds = np.diff(self.telemetry["time"], prepend=self.telemetry["time"][0])
        return round(float(seconds[np.abs(self.telemetry["trackPos"]) > 1].sum()), 2)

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
class NamedLap:
    """A lap as reports and videos show it, wherever it came from."""

    name: str
    telemetry: Table
    verdict: str = ""
    source: str = ""  # the simulator and its version
    ray_angles: Sequence[float] = ()
    version: str | None = None
    lap_times: tuple[float, ...] = ()
    end: str = ""  # as a `Lap`'s, where it is known
    car: Car | None = None
    car_name: str = ""  # with its set-up's
    track: Track | None = None  # as it was when this was driven, where that is known


def telemetry_of(track: Track, times: np.ndarray, sensors: Sensors, controls: Controls) -> dict[str, np.ndarray]:
    """The controls are those that led up to the tick. x, y and yaw come from the track file."""
    x, y, direction = track.pose(sensors.distFromStart, sensors.trackPos * track.width / 2)
    columns = {
        "time": times,
        **{name: getattr(sensors, name) for name in _FIRST_COLUMNS},
        **{name: np.nan_to_num(getattr(controls, name), posinf=0, neginf=0) for name in _CONTROLS},
        "x": x,
        "y": y,
        "yaw": direction - sensors.angle,
        **{name: getattr(sensors, name) for name in ("curLapTime", "lastLapTime", "racePos")},
    }
    for name in ("track", "wheelSpinVel", "focus", "opponents"):
        columns |= {f"{name}{index}": column for index, column in enumerate(getattr(sensors, name).T)}
    return columns


def telemetry_csv(lap: Lap) -> str:
    return "".join(telemetry_lines(lap))


def telemetry_lines(lap: Lap) -> Iterator[str]:
    yield ",".join(lap.telemetry) + "\n"
    # Half of the columns are mostly constant, such as `opponents`, and are turned into text only once.
    varying = {name: each for name, each in lap.telemetry.items() if name == "time" or np.any(each != each[0])}
    line = ",".join("%.7g" if name in varying else f"{each[0]:.7g}" for name, each in lap.telemetry.items()) + "\n"
    for start in range(0, len(lap.telemetry["time"]), _TICKS_AT_ONCE):
        rows = np.column_stack([column[start : start + _TICKS_AT_ONCE] for column in varying.values()])
        yield from (line % tuple(row) for row in rows.tolist())
