"""Reads a run's folder, also while the run is writing to it."""

import csv
import io
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from torcs_rl.tables import text_of
from torcs_rl.training.checkpoint import migrated, read_whole
from torcs_rl.training.problem import rank_of
from torcs_rl.world.library import name_of
from torcs_rl.world.physics import BOTH
from torcs_rl.world.track import Track

Table = dict[str, np.ndarray]
_FLAGS = {"finished", "valid", "clean"}
_TEXT_COLUMNS = {"end", "name", "track", *_FLAGS}


@dataclass
class Run:
    name: str
    config: dict[str, Any]
    episodes: Table
    evaluations: Table
    metrics: dict[str, tuple[np.ndarray, np.ndarray]]  # steps and values, by name
    best_lap: Table
    traces: Table  # see `Traces`
    track: Track | None = None  # where the run races

    @property
    def best_evaluation(self) -> dict[str, Any]:
        """The row of evaluations.csv that best.pt stands for."""
        rows = [dict(zip(self.evaluations, row, strict=True)) for row in zip(*self.evaluations.values(), strict=True)]
        return max(rows, key=lambda row: rank_of(row | {key: row.get(key) == "True" for key in _FLAGS}), default={})


def read_table(file: Path) -> Table:
    """A last line that is still being written is left out."""
    text = read_whole(file).decode("utf-8-sig") if file.exists() else ""
    header, *rows = [row for row in csv.reader(io.StringIO(text[: text.rfind("\n") + 1], newline=None)) if row] or [[]]
    try:
        columns = zip(header, zip(*rows, strict=True), strict=True) if rows else ()
        return {
            name: np.array(
                list(map(text_of, cells)) if name in _TEXT_COLUMNS else [cell or "nan" for cell in cells],
                str if name in _TEXT_COLUMNS else float,
            )
            for name, cells in columns
        }
    except ValueError as error:
        raise ValueError(f"{file} is not as training wrote it: {error}.") from None


def read_run(folder: Path, track: str | None = None, physics: str | None = None) -> Run:
    """Of a run on several tracks, the episodes, the lap and the traces are those of `track`, or else of the first.

    Of a run on both versions, the lap is that of `physics`, or else the worse of the two.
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
    log = read_table(folder / "metrics.csv")
    names = dict.fromkeys(log["name"].tolist()) if log else {}
    metrics = {name: (log["step"][log["name"] == name], log["value"][log["name"] == name]) for name in names}
    traces_file = folder / f"traces{tag}.npz"
    traces = dict(np.load(io.BytesIO(read_whole(traces_file)))) if traces_file.exists() else {}
    episodes, evaluations, best_lap = (
        read_table(folder / f"{name}.csv") for name in ("episodes", "evaluations", f"best_lap{tag}{version}")
    )
    if tag and episodes:
        here = episodes["track"] == shown
        episodes = {name: column[here] for name, column in episodes.items() if here.any()}
    return Run(folder.resolve().name, config, episodes, evaluations, metrics, best_lap, traces)
