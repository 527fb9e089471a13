"""The results that `evaluate`, `serve` and `race` write: one JSON file, with each run's telemetry beside it."""

import glob
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from torcs_rl.builders.worlds import World
from torcs_rl.config.schema import Shared
from torcs_rl.evaluation.lap import Lap, NamedLap, telemetry_lines
from torcs_rl.evaluation.ranking import rank_of
from torcs_rl.evaluation.standings import overall
from torcs_rl.task.grids import distance_to_start
from torcs_rl.utils.files import read_whole
from torcs_rl.utils.outputs import check_output, write_output
from torcs_rl.utils.tables import Table, read_table
from torcs_rl.world.library import name_of, split_variant
from torcs_rl.world.world_files import WorldFiles

_POSE = ("distRaced", "distFromStart", "trackPos", "x", "y", "yaw")
_NEEDED = ("time", *_POSE, "speedX", "angle", "damage", "gear", "steer", "accel", "brake")


class LapFile:
    """It is written after every run, so that none is lost with the server or to Ctrl-C."""

    def __init__(self, path: Path, config: Shared) -> None:
        for telemetry in path.parent.glob(f"{glob.escape(path.stem)}.run*.csv"):
            check_output(telemetry)
        self.path, self.runs = path, list[dict[str, Any]]()
        self.ray_angles: Sequence[float] = ()
        self._place: dict[str, Any] = {}  # of the next runs
        self._distance_to_start = config.distance_to_start
        self._world: dict[str, dict[str, Any]] = {"tracks": {}, "cars": {}}  # their files, as text
        place = ("track", "car", "setup", "distance_to_start", "torcs_home", "physics")
        keys = ("checkpoint", "driver", *place, "laps", "noisy")
        self.heading = {key: getattr(config, key, None) for key in keys} | {"delay": getattr(config, "delay", 0)}
        self.heading |= {"sim": config.sim.name, "driver_args": getattr(config, "driver_args", None)}
        self.heading |= {key: list(each) for key in ("tracks", "driver_cars") if (each := getattr(config, key, None))}

    def begin(self, world: World, start: float | None = None) -> None:
        """The next runs are in this world, from so many metres before the line."""
        start = distance_to_start(world.track, self._distance_to_start) if start is None else start
        self._place = {"track": world.track.name, "car": world.car_name, "distance_to_start": start}
        if world.files:
            texts = world.files.only(world.track.name).as_text()
            self._world["tracks"] |= texts["tracks"]
            self._world["cars"].setdefault(world.car_name, {}).update(texts["cars"])

    def write(self, lap: Lap, version: str | None, index: int | None = None, **more: Any) -> None:
        """Given the `index` of an earlier run, this takes its place."""
        index = len(self.runs) if index is None else index
        name = f"{self.path.stem}.run{index + 1}.csv"
        write_output(self.path.with_name(name), telemetry_lines(lap))
        files = {"telemetry": name, "ray_angles": list(self.ray_angles)}
        self.runs[index:] = [{"physics": version} | self._place | more | record_of(lap, version) | files]
        self.save()

    def save(self) -> None:
        versions = dict.fromkeys(run["physics"] for run in self.runs if run["physics"])
        by_physics = {each: rates([run for run in self.runs if run["physics"] == each]) for each in versions}
        result = self.heading | (rates(self.runs) if self.runs else {}) | {"by_physics": by_physics}
        result |= {"by_track": rates_by_track(self.runs)} if "tracks" in result else {}
        write_output(self.path, json.dumps(result | {"runs": self.runs, "world": self._world}, indent=2) + "\n")


def record_of(lap: Lap, version: str | None) -> dict[str, Any]:
    times = {"lap_times": lap.lap_times, "total_time": lap.total_time, "off_road_s": lap.off_road_s}
    return {"physics": version} | lap.summary() | times


def rates(runs: Sequence[dict[str, Any]]) -> dict[str, Any]:
    return {
        "finish_rate": float(np.mean([run["finished"] for run in runs])),
        "clean_rate": float(np.mean([run["clean"] for run in runs])),
        "best_clean_lap": min((run["lap_time"] for run in runs if run["clean"]), default=None),
    }


def rates_by_track(runs: Sequence[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    tracks = dict.fromkeys(run["track"] for run in runs)
    return {track: rates([run for run in runs if run["track"] == track]) for track in tracks}


def verdict_of(run: dict[str, Any]) -> str:
    if not run["finished"]:
        return f"no lap: {run['end']} after {run['distance']:.0f} m"
    faults = [f"damage {run['damage']}"] * bool(run["damage"]) + ["void"] * (not run["valid"])
    laps = len(run.get("lap_times", ()))
    time = f"{run['total_time']:.3f} s for {laps} laps" if laps > 1 else f"{run['lap_time']:.3f} s"
    return f"{time}, {' and '.join(faults) or 'clean'}"


def source_of(sim: str, version: str | None) -> str:
    where = {"embedded": "the embedded simulator", "torcs": "TORCS"}.get(sim, "an SCR server")
    return f"{where}, {version}" if version else where


def read_results(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise FileNotFoundError(f"There is no file {path}. evaluate, serve and race write such files, with out=.")
    with _refusing_other_files(path):
        contents = json.loads(read_whole(path))
        if not all(isinstance(contents[key], str) for key in ("track", "car", "sim")):
            raise TypeError
        usual = {"track": name_of(contents["track"]), "physics": None}
        contents["runs"] = [usual | run | {"number": number} for number, run in enumerate(contents["runs"], 1)]
        return contents


def on_one_track(path: Path, contents: dict[str, Any], track: str | None) -> dict[str, Any]:
    """Of a championship, only that track's part, as if it had been driven alone. Its races keep their `number`."""
    if not track or "tracks" not in contents:
        return contents
    tracks, name = driven_tracks(contents), name_of(track)
    if name not in tracks:
        raise ValueError(f"{path} has no lap of {name}. Its tracks are: {', '.join(tracks)}.")
    own: dict[str, Any] = {key: value for key, value in contents.items() if key != "tracks"} | {"track": tracks[name]}
    own["runs"] = [run for run in contents["runs"] if run["track"] == name]
    if "races" in contents:
        numbers = [number for number, race in enumerate(contents["races"], 1) if race["track"] == name]
        own["races"] = [contents["races"][number - 1] | {"number": number} for number in numbers]
        own["runs"] = [run | {"race": numbers.index(run["race"]) + 1} for run in own["runs"]]
        own["standings"] = overall([race["results"] for race in own["races"]])
    return own


def driven_tracks(contents: dict[str, Any]) -> dict[str, str]:
    """Each one's name or path, by its name. A championship that was stopped has not driven all of its own."""
    driven = {each.get("track") for each in (*contents["runs"], *contents.get("races", ()))}
    return {name_of(each): each for each in contents.get("tracks", [contents["track"]]) if name_of(each) in driven}


@contextmanager
def _refusing_other_files(path: Path) -> Iterator[None]:
    try:
        yield
    except (json.JSONDecodeError, UnicodeDecodeError, KeyError, TypeError, AttributeError):
        raise ValueError(f"{path} is not a file of laps, as out= of evaluate, serve or race writes one.") from None


def held_world(contents: dict[str, Any]) -> World | None:
    """The track and the car as they were driven. A file of format 3 or earlier holds only their names."""
    if "world" not in contents:
        return None
    name, cars = name_of(contents["track"]), contents["world"]["cars"]
    car, base = next(iter(cars)), split_variant(name)[0]
    tracks = {key: text for key, text in contents["world"]["tracks"].items() if key in (name, base)}
    files = WorldFiles.from_text({"tracks": tracks, "cars": cars[car]}, car)
    first, *others = map(files.car, files.cars)
    return World(files.track(name), first, car, tuple(others), files)


def of_the_version(runs: Sequence[dict[str, Any]], physics: str | None) -> list[dict[str, Any]]:
    return [run for run in runs if physics in (None, "both", run["physics"])]


def read_runs(
    path: Path, contents: dict[str, Any], physics: str | None = None, most: int | None = None
) -> list[NamedLap]:
    """Of one track. The best comes first, and the others have their numbers in their names."""
    with _refusing_other_files(path):
        runs = of_the_version(contents["runs"], physics)
        best, laps = max(runs, key=rank_of, default=None), []
        for run in sorted(runs, key=lambda each: each is not best)[:most]:
            lap = _described(path, contents, run)
            laps.append(lap if run is best else replace(lap, name=f"{lap.name} (run {run['number']})"))
    if not laps:
        raise ValueError(f"{path} has no run{f' with physics={physics}' if physics else ''}.")
    if not (world := held_world(contents)):
        return laps
    cars = {car.physics.version: car for car in world.cars}
    return [replace(lap, track=world.track, car=cars.get(lap.version or "", world.car)) for lap in laps]


def read_race(path: Path, contents: dict[str, Any], number: int) -> list[NamedLap]:
    """The cars of one race, the winner first."""
    try:
        order = [row["name"] for row in contents["races"][number - 1]["results"]]
        runs = {run["name"]: run for run in contents["runs"] if run["race"] == number}
        return [_described(path, contents, runs[name]) for name in order if name in runs]
    except (KeyError, TypeError, AttributeError):
        raise ValueError(f"{path} is not as out= of race writes it.") from None


def _described(path: Path, contents: dict[str, Any], run: dict[str, Any]) -> NamedLap:
    file = path.with_name(Path(run["telemetry"]).name)
    if not file.is_file():
        raise FileNotFoundError(f"{file} is missing. It is the telemetry of {path.name}, and belongs beside it.")
    telemetry = read_table(file)
    if not all(name in telemetry and np.isfinite(telemetry[name]).all() for name in _NEEDED):
        raise ValueError(f"{file} lacks some of a lap's telemetry: {', '.join(_NEEDED)}.")
    if not _is_of(run, telemetry):
        raise ValueError(
            f"{file} is not the telemetry of {path.name}: a later run has replaced it, or it is cut short. "
            "Drive that lap again, with an out= of its own."
        )
    source = source_of(contents["sim"], run.get("physics"))
    angles = [float(each) for each in run.get("ray_angles", ())]
    name, times = run.get("name") or path.stem, tuple(run.get("lap_times") or filter(None, [run["lap_time"]]))
    lap = NamedLap(name, telemetry, verdict_of(run), source, angles, run.get("physics"), times, run["end"])
    return replace(lap, car_name=car_title(run.get("car") or contents["car"], contents.get("setup")))


def car_title(car: str, setup: str | None) -> str:
    return name_of(car) + (f" with the set-up {name_of(setup)}" if setup else "")


def _is_of(run: dict[str, Any], telemetry: Table) -> bool:
    """By the run's own figures, which a spreadsheet's rounding hardly moves."""
    lap = Lap(run["end"], run["lap_time"], run["valid"], 0, telemetry, tuple(run.get("lap_times", ())))
    ours = [lap.distance, telemetry["speedX"].max(), 50 * np.abs(telemetry["trackPos"]).max()]
    theirs = [run["distance"], run["top_speed_kmh"], 50 * run["widest_track_pos"]]
    sectors = zip(lap.sector_times, run["sector_times"], strict=False)
    return np.allclose(ours, theirs, rtol=0, atol=0.11) and all(abs(a - b) < 0.003 for a, b in sectors)
