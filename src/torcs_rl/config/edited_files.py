"""The tracks and cars that a checkpoint holds, and what their user has done to those files since."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from torcs_rl.config.reader import read
from torcs_rl.config.schema import Trained
from torcs_rl.task.grids import grid_in
from torcs_rl.world.library import is_path, name_of
from torcs_rl.world.world_files import WorldFiles, files_behind, read_cars, read_tracks

GRID_OF = "the grid of "  # begins the key of a change, before a track's name


def held_files(checkpoint: Mapping[str, Any]) -> WorldFiles | None:
    """None in formats 1 and 2."""
    texts = checkpoint.get("world")
    return WorldFiles.from_text(texts, checkpoint["config"]["car"]) if texts else None


def files_now(checkpoint: Mapping[str, Any]) -> WorldFiles | None:
    """The held files, with each of the user's own as it is on the disk today. One that has gone is no loss."""
    if not (held := held_files(checkpoint)):
        return None
    config = read(Trained, checkpoint["config"])
    home, tracks = config.torcs_home, dict(held.tracks)
    cars = {name_of(car): held.of_car(car).cars for car in config.all_cars}
    for track in (each for each in files_behind(config.needed_tracks) if home or is_path(each)):
        with suppress(FileNotFoundError):
            tracks |= read_tracks([track], home)
    for car in (each for each in config.all_cars if home or config.setup or is_path(each)):
        with suppress(FileNotFoundError):
            cars[name_of(car)] = read_cars(car, home, held.cars, config.setup)
    return WorldFiles(tracks, cars.pop(next(iter(cars))), cars)


def edits_since(checkpoint: Mapping[str, Any]) -> dict[str, list[Any]]:
    """As a branch lists its changes: each with the old value and the new."""
    held, now, edits = held_files(checkpoint), files_now(checkpoint), dict[str, list[Any]]()
    if not (held and now):
        return edits
    for name in now.tracks_unlike(held):
        old, new = held.track(name), now.track(name)
        if grid_in(held.tracks[name]) != grid_in(now.tracks[name]):
            edits[GRID_OF + name] = [old.grid.distance_to_start, new.grid.distance_to_start]
        if not new.same_as(replace(old, grid=replace(old.grid, distance_to_start=new.grid.distance_to_start))):
            edits[f"the file of {name}"] = ["as it was", "as it is now"]
    cars = map(name_of, read(Trained, checkpoint["config"]).all_cars)
    edited = (car for car in cars if now.of_car(car).cars_unlike(held.of_car(car)))
    return edits | {f"the file of {car}": ["as it was", "as it is now"] for car in edited}
