"""Reads a run's folder, also while the run is writing to it."""

import io
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from torcs_rl.checkpoints.migrations import migrated
from torcs_rl.evaluation.ranking import rank_of
from torcs_rl.utils.files import read_whole
from torcs_rl.utils.tables import FLAGS, Table, read_table
from torcs_rl.world.library import name_of
from torcs_rl.world.physics import BOTH
from torcs_rl.world.track import Track

__all__ = ["Run", "read_run"]


@dataclass
class Run:
    """A run's config and logs. A table is a dictionary of columns."""

    name: str
    config: dict[str, Any]
    episodes: Table
    evaluations: Table
    metrics: dict[str, tuple[np.ndarray, np.ndarray]]  # steps and values, by name
    best_lap: Table
    traces: Table  # see `Traces`
    track: Track | None = None  # where the run races
    lacks: tuple[str, ...] = ()  # why a file is left out, or is not whole

    @property
    def best_evaluation(self) -> dict[str, Any]:
        """The row of evaluations.csv that best.pt stands for."""
        rows = [dict(zip(self.evaluations, row, strict=True)) for row in zip(*self.evaluations.values(), strict=True)]
        return max(rows, key=lambda row: rank_of(row | {key: row.get(key) == "True" for key in FLAGS}), default={})


def read_run(folder: Path, track: str | None = None, physics: str | None = None) -> Run:
    """Read a run's folder. With several tracks, the episodes, the lap and the traces are those of `track`.

    With both versions, the lap is that of `physics`. The defaults are the first track, and the worse lap.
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
    if config["tracks"]:
        tracks = {name_of(each): each for each in config["tracks"]}
        shown = name_of(track or config["track"])
        if shown not in tracks:
            raise ValueError(f"{folder} did not train on {shown}. Choose track= from: {', '.join(tracks)}.")
        config, tag = config | {"track": tracks[shown]}, f".{shown}"
    if physics and config["physics"] not in (physics, BOTH):
        raise ValueError(f"{folder} has no laps with physics={physics}: it trained with physics={config['physics']}.")
    version = f"-{physics}" if physics and physics != config["physics"] else ""
    lacks: list[str] = []

    def part(name: str, read: Callable[[Path], Table] = read_table) -> Table:
        try:
            return read(folder / name) if (folder / name).exists() else {}
        except (ValueError, OSError, EOFError, zipfile.BadZipFile, zlib.error):
            lacks.append(f"{folder / name} is damaged or cut short, so what it held is left out.")
            return {}

    log = part("metrics.csv")
    names = dict.fromkeys(log["name"].tolist()) if log else {}
    metrics = {name: (log["step"][log["name"] == name], log["value"][log["name"] == name]) for name in names}
    traces = part(f"traces{tag}.npz", lambda file: dict(np.load(io.BytesIO(read_whole(file)))))
    episodes, evaluations = part("episodes.csv"), part("evaluations.csv")
    best_lap = part(lap_file := f"best_lap{tag}{version}.csv", _read_lap)
    if evaluations and not config.get("env_id") and not (folder / lap_file).exists():
        lacks.append(f"{folder / lap_file} is missing, so the best lap is left out.")
    if tag and episodes:
        here = episodes["track"] == shown
        episodes = {name: column[here] for name, column in episodes.items() if here.any()}
    return Run(folder.resolve().name, config, episodes, evaluations, metrics, best_lap, traces, lacks=tuple(lacks))


def _read_lap(file: Path) -> Table:
    """It is written whole or not at all, so half a line means that it has been cut since."""
    lap = read_table(file)
    if len(lap.get("yaw", ())) < 2 or not read_whole(file).endswith(b"\n"):
        raise ValueError(f"{file} is cut short.")
    return lap
