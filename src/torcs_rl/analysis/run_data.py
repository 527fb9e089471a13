"""This module reads a run's folder, also while the run is writing to it."""

import io
import zipfile
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from torcs_rl.checkpoints.migrations import migrated
from torcs_rl.config.schema import drawn_among
from torcs_rl.evaluation.ranking import rank_of
from torcs_rl.task.task import RACE_OVER, TRUNCATIONS
from torcs_rl.training.run_folder import flat_settings, is_locked
from torcs_rl.utils.files import read_whole
from torcs_rl.utils.tables import Table, read_table
from torcs_rl.world.car import Car
from torcs_rl.world.library import name_of
from torcs_rl.world.physics import BOTH
from torcs_rl.world.track import Track

__all__ = ["Run", "read_run"]


@dataclass
class Run:
    """This holds a run's config and logs. A table is a dictionary of columns."""

    name: str
    config: dict[str, Any]
    episodes: Table
    evaluations: Table
    metrics: dict[str, tuple[np.ndarray, np.ndarray]]  # Each name has its steps and its values.
    best_lap: Table
    traces: Table  # These show how the latest cars came up to each place on the lap.
    track: Track | None = None  # The run races here.
    lacks: tuple[str, ...] = ()  # Each says why a file is left out, or is not whole.
    car: Car | None = None
    is_live: bool = False  # This says whether a process is training it.
    trained_tracks: tuple[str, ...] = ()  # These are their names.
    folder: Path = Path("RUN_DIR")
    best_figures: dict[str, Any] | None = None  # These are the step and the figures that best.pt holds.

    @property
    def step(self) -> int:
        """This is the last step in the logs."""
        return int(max((steps[-1] for steps, _ in self.metrics.values()), default=0))

    @property
    def has_finished(self) -> bool:
        return bool(self.evaluations) and bool(self.evaluations["step"][-1] >= self.config["total_steps"])

    @property
    def place(self) -> str:
        """This names the tracks and the cars, as text."""
        first, *others = map(name_of, self.config["tracks"] or [self.config["track"]])
        tracks = " and ".join([first, *others]) if len(others) < 4 else f"{first} and {len(others)} more"
        return self.config["env_id"] or f"{tracks}, {' and '.join(self.cars)}"

    @property
    def cars(self) -> list[str]:
        """These are the names of the car models that it trains in."""
        return [name_of(each) for each in _cars_in(self.config)]

    @property
    def judged_tracks(self) -> list[str]:
        """These name the tracks that an evaluation drives, in a run that has several or holds some out."""
        return _judged_in(self.config)

    @property
    def is_held_out(self) -> bool:
        """The run has not trained on `track`, so its episodes are those of all the tracks that it has."""
        return bool(self.config.get("eval_tracks")) and name_of(self.config["track"]) not in self.trained_tracks

    @property
    def best_laps(self) -> dict[str, tuple[float, bool]]:
        """For each track this has best.pt's time or NaN, and whether that lap is clean."""
        best = self.best_evaluation
        if not self.judged_tracks:
            return {name_of(self.config["track"]): (best.get("lap_time", np.nan), bool(best.get("clean")))}
        car = _car_tag(self.config)
        return {
            name: (best.get(f"lap_time/{name}{car}", np.nan), best.get(f"clean/{name}{car}") == 1)
            for name in self.judged_tracks
        }

    @property
    def failures(self) -> np.ndarray:
        """This says for each episode whether a termination has ended it."""
        return ~np.isin(self.episodes.get("end", np.empty(0, str)), (*TRUNCATIONS, RACE_OVER))

    @property
    def late_from(self) -> float:
        """This step begins the later half of the episodes' log, when the policy knew better.

        After a branch all cars restart, and until they have had the time for a lap, only failures can end.
        """
        branched_at = lineage[-1]["step"] if (lineage := self.config.get("lineage")) else 0
        laps = self.episodes["decisions"][self.episodes["end"] == "lap"] if branched_at else ()
        settled_at = branched_at + self.config["num_envs"] * np.median(laps[-100:]) if len(laps) else 0
        return max((branched_at + self.episodes["step"][-1]) // 2, settled_at)

    @property
    def late_failures(self) -> np.ndarray:
        return self.failures & (self.episodes["step"] >= self.late_from)

    @property
    def own_evaluations(self) -> Table:
        """These leave out the evaluations that a branch has from its parents."""
        lineage, steps = self.config.get("lineage"), self.evaluations.get("step", ())
        first = max(int(np.searchsorted(steps, lineage[-1]["step"], "right")) - 1, 0) if lineage else 0
        return {name: column[first:] for name, column in self.evaluations.items()}

    @property
    def best_evaluation(self) -> dict[str, Any]:
        """This has the figures of best.pt. Where that file is lost, it has the best row of evaluations.csv."""
        if self.best_figures:
            return self.best_figures
        own = self.own_evaluations
        if self.config.get("lineage"):  # a column may be its parents' alone
            own = {
                name: each
                for name, each in own.items()
                if name == "lap_time" or each.dtype.kind != "f" or np.isfinite(each).any()
            }
        rows = [dict(zip(own, row, strict=True)) for row in zip(*own.values(), strict=True)]
        return max(rows, key=rank_of, default={})


def read_run(folder: Path, track: str | None = None, physics: str | None = None, car: str | None = None) -> Run:
    """Reads a run's folder. With several tracks, the episodes, the lap and the traces are those of `track`.

    With several cars they are those of `car`, and with both versions the lap is that of `physics`. The defaults are the
    first track, the first car, and the worse lap.
    """
    if not (folder / "config.yaml").is_file():
        raise FileNotFoundError(f"{folder} is not the folder of a run: it has no config.yaml.")
    try:
        config = yaml.safe_load(read_whole(folder / "config.yaml"))
    except yaml.YAMLError:
        config = None
    if not isinstance(config, dict) or not {"agent", "track", "sim"} <= config.keys():
        raise ValueError(f"{folder / 'config.yaml'} is not the config of a run.")
    config, tag = migrated(config), ""
    cars = {name_of(each or ""): each for each in _cars_in(config)}
    if car and name_of(car) not in cars:
        raise ValueError(f"{folder} did not train in {car}. Choose car= from: {', '.join(cars)}.")
    config |= {"car": cars[name_of(car)]} if car else {}
    trained, judged = config["tracks"] or [config["track"]], _judged_in(config)
    if judged:
        tracks = {name_of(each): each for each in (*trained, *(config.get("eval_tracks") or ()))}
        shown = name_of(track) if track else judged[0]
        if shown not in tracks:
            raise ValueError(f"{folder} did not train on {shown}. Choose track= from: {', '.join(tracks)}.")
        config, tag = config | {"track": tracks[shown]}, f".{shown}{_car_tag(config)}"
    if physics and config["physics"] not in (physics, BOTH):
        raise ValueError(f"{folder} has no laps with physics={physics}: it trained with physics={config['physics']}.")
    version = f"-{physics}" if physics and physics != config["physics"] else ""
    lacks, is_live = list[str](), is_locked(folder)

    def part(name: str, read: Callable[[Path], Table] = lambda file: read_table(file, is_live)) -> Table:
        try:
            return read(folder / name) if (folder / name).exists() else {}
        except (ValueError, OSError, EOFError, zipfile.BadZipFile, zlib.error) as error:
            cause = f" {error}" * str(error).startswith(str(folder / name))
            lacks.append(f"{folder / name} is damaged or cut short, so what it held is left out.{cause}")
            return {}

    log = part("metrics.csv")
    names = dict.fromkeys(log["name"].tolist()) if log else {}
    metrics = {name: (log["step"][log["name"] == name], log["value"][log["name"] == name]) for name in names}
    traces = part(f"traces{tag}.npz", lambda file: dict(np.load(io.BytesIO(read_whole(file)))))
    episodes, evaluations = part("episodes.csv"), part("evaluations.csv")
    best_lap = part(lap_file := f"best_lap{tag}{version}.csv", _read_lap)
    if evaluations and not config.get("env_id") and (not tag or shown in judged) and not (folder / lap_file).exists():
        lacks.append(f"{folder / lap_file} is missing, so the best lap is left out.")
    if tag and episodes:
        here = (episodes["track"] == shown) | (tracks[shown] not in trained)
        here &= episodes.get("car") == name_of(config["car"]) if _car_tag(config) else True
        episodes = {name: column[here] for name, column in episodes.items() if here.any()}
    if not (folder / "evaluations.csv").exists():
        lacks.append(f"{folder / 'evaluations.csv'} is missing, so the evaluations are left out.")
    logs = episodes, evaluations, metrics, best_lap, traces
    run = Run(folder.resolve().name, config, *logs, lacks=tuple(lacks), is_live=is_live, folder=folder)
    return replace(
        run, best_figures=_best_figures(folder), trained_tracks=tuple(name_of(each) for each in trained if each)
    )


def _best_figures(folder: Path) -> dict[str, Any] | None:
    from torcs_rl.checkpoints.storage import load_checkpoint  # torch takes a second to import

    try:
        best = load_checkpoint(folder / "best.pt")["evaluation"]
        return {"step": best["step"]} | {key: np.nan if each is None else each for key, each in best["figures"].items()}
    except (OSError, ValueError, KeyError):
        return None


def _judged_in(config: dict[str, Any]) -> list[str]:
    trained = config["tracks"] or [config["track"]] * bool(_car_tag(config))
    return [name_of(each) for each in config["eval_tracks"] or drawn_among(trained)]


def _cars_in(config: dict[str, Any]) -> list[str]:
    return config.get("car_models") or [config["car"]]


def _car_tag(config: dict[str, Any]) -> str:
    return f".{name_of(config['car'])}" if config.get("car_models") else ""


def differing_settings(runs: Sequence[Run]) -> dict[str, list[Any]]:
    """By dotted key, each run's value in its resolved config."""
    configs = [dict(flat_settings(run.config)) for run in runs]
    keys = dict.fromkeys(
        key for config in configs for key in config if key not in ("run_dir", "resume", "overrides", "lineage")
    )
    values = {key: [config.get(key, "null") for config in configs] for key in keys}
    return {key: each for key, each in values.items() if any(value != each[0] for value in each)}


def _read_lap(file: Path) -> Table:
    """It is written whole or not at all, so half a line means that it has been cut since."""
    lap = read_table(file)
    if len(lap.get("yaw", ())) < 2 or not read_whole(file).endswith(b"\n"):
        raise ValueError(f"{file} is cut short.")
    return lap
