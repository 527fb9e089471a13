"""`report`."""

import warnings
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from torcs_rl.analysis.championship_page import TrackMap, championship_page, lap_cells, race_cells
from torcs_rl.analysis.lap_files import driven_tracks, read_laps, read_race, read_results, read_runs, source_of
from torcs_rl.analysis.lap_page import laps_page
from torcs_rl.analysis.race_page import races_page
from torcs_rl.analysis.references import reference_for
from torcs_rl.analysis.report_page import best_lap_of, report_page
from torcs_rl.analysis.run_data import Run, read_run
from torcs_rl.analysis.sweep_page import sweep_files
from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.config.cli import output_path, run_command
from torcs_rl.config.compose import read_config
from torcs_rl.config.edited_files import held_files
from torcs_rl.config.overrides import split_list
from torcs_rl.config.schema import ReportConfig
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.utils.extras import require
from torcs_rl.utils.outputs import write_output
from torcs_rl.world.car import Car
from torcs_rl.world.library import is_path, load_car, load_track, name_of
from torcs_rl.world.track import Track


def main(overrides: list[str]) -> int:
    """Turn a run, finished or not, into one HTML page, or any laps. Several are overlaid, and a sweep's grouped."""
    config = read_config(ReportConfig, overrides)
    if config.laps and config.run_dir:
        raise ValueError("Give either run_dir= or laps=, not both. To compare the two, add reference= to either.")
    require("report", "A report")
    paths = [Path(name).expanduser() for name in split_list(config.laps or "[]")]
    if not config.track and any("tracks" in read_results(path) for path in paths):
        return _report_championship(paths, config)
    if len(paths) == 1 and not config.reference and (race := read_race(paths[0], config.race or 1, config.track)):
        return _report_race(paths[0], *race, config)
    if config.race:
        raise ValueError("race= is for one file of laps= that holds races, with no reference=.")
    if config.laps:
        return _report_laps(paths, config)
    folders = [Path(name).expanduser() for name in split_list(config.run_dir or "[]")]
    if not folders:
        raise ValueError("Give run_dir=, the folder of a run, or laps=, a JSON file of laps; or several, with commas.")
    out = output_path(config.out or str(folders[0] / _page_name("report", folders[1:])), ".html")
    if any(_runs_in(folder) not in ([], [folder]) for folder in folders):
        return _report_sweep(folders, out, config)
    runs = [read_run(folder, config.track, config.physics, config.car) for folder in folders]
    for run, folder in zip(runs, folders, strict=True):
        for lack in run.lacks:
            warnings.warn(lack, stacklevel=1)
        if len({each.resolve().name for each in folders}) < len(folders):
            run.name = str(folder)
        if not run.config["env_id"]:
            run.track, run.car = _world_of(run, folder, config)
    reference = None
    if (first := next((run for run in runs if run.best_lap), None)) and first.track:
        reference = _reference(best_lap_of(first), first.track, first.config, config)
    return _write(out, report_page(runs, reference))


def _page_name(stem: str, others: list[Path]) -> str:
    """A comparison leaves the first one's own page alone."""
    names = [each.resolve().name.removesuffix(".json")[:40] for each in others]
    return "-vs-".join([stem, *names[:3], *[f"{len(names) - 3}-more"] * (len(names) > 3)]) + ".html"


def _write(out: Path, text: str) -> int:
    write_output(out, text)
    print(f"wrote {out}")
    return 0


def _report_laps(paths: list[Path], config: ReportConfig) -> int:
    if not paths:
        raise ValueError("laps= names no file.")
    headings, files = zip(*(read_runs(path, config.physics, track=config.track) for path in paths), strict=True)
    out = _page_of(paths, config)
    if len(tracks := dict.fromkeys(name_of(each["track"]) for each in headings)) > 1:
        raise ValueError(f"These laps are of several tracks: {', '.join(tracks)}. A report takes those of one.")
    names_clash, laps = len({runs[0].name for runs in files}) < len(files), []
    for path, heading, runs in zip(paths, headings, files, strict=True):
        names = [run.name.replace(runs[0].name, str(path), 1) if names_clash else run.name for run in runs]
        car = _car_driven(heading, config)
        laps += [replace(run, name=name, car=car) for run, name in zip(runs, names, strict=True)]
    track = _track_driven(headings[0], config)
    against = laps[len(files[0])] if len(files) > 1 and not config.reference else None
    return _write(out, laps_page(laps, _reference(laps[0], track, headings[0], config), track, against))


def _page_of(paths: list[Path], config: ReportConfig) -> Path:
    """One track of a championship leaves the championship's page alone."""
    track = f".{name_of(config.track)}" if config.track and "tracks" in read_results(paths[0]) else ""
    return output_path(config.out or str(paths[0].with_name(_page_name(paths[0].stem + track, paths[1:]))), ".html")


def _report_championship(paths: list[Path], config: ReportConfig) -> int:
    files, out = {path: read_results(path) for path in paths}, _page_of(paths, config)
    has_races = any("races" in contents for contents in files.values())
    if config.reference or config.race or (has_races and (len(files) > 1 or config.physics)):
        raise ValueError("reference=, race= and comparing races are for one track of a championship. Add track=NAME.")
    names_clash = len({path.stem for path in files}) < len(files)
    maps: dict[str, TrackMap] = {}
    runs: dict[str, list[dict[str, Any]]] = {}
    for path, contents in files.items():
        driver = str(path) if names_clash else path.stem
        runs[driver] = [run for run in contents["runs"] if config.physics in (None, "both", run["physics"])]
        for name, track in driven_tracks(contents).items():
            maps[name] = maps.get(name) or TrackMap(_track_driven(contents | {"track": track}, config), {})
            race = read_race(path, 1, name)
            laps = {car.name: car for car in race[1]} if race else {driver: read_laps(path, config.physics, name)[1]}
            maps[name].laps.update(laps)
    first = files[paths[0]]
    cells = race_cells(first["races"], first["standings"]) if has_races else lap_cells(runs)
    sources = (source_of(contents["sim"], None) for contents in files.values())
    return _write(out, championship_page(cells, list(maps.values()), list(dict.fromkeys(sources))))


def _car_driven(heading: dict[str, Any], config: ReportConfig) -> Car | None:
    """Its size decides where a lap is void."""
    try:
        return load_car(heading["car"], config.torcs_home or heading.get("torcs_home"))
    except (OSError, ValueError) as error:
        warnings.warn(f"the page cannot mark where a lap is void, without its car. {error}", stacklevel=1)
        return None


def _report_race(path: Path, contents: dict[str, Any], cars: list[NamedLap], config: ReportConfig) -> int:
    if config.physics:
        raise ValueError(f"{path} holds races, so choose one with race=, not physics=.")
    out = _page_of([path], config)
    shown, races = config.race or 1, {}
    for number in range(1, len(contents["races"]) + 1):
        races[number] = cars if number == shown else (read_race(path, number, config.track) or ({}, []))[1]
    return _write(out, races_page(contents, shown, races, _track_driven(contents, config)))


def _track_driven(heading: dict[str, Any], config: ReportConfig) -> Track:
    is_chosen = "by_track" in heading and not is_path(config.track or "")  # of a championship, and not moved
    name = heading["track"] if is_chosen else config.track or heading["track"]
    try:
        track = load_track(name, config.torcs_home or heading.get("torcs_home"))
    except FileNotFoundError as error:
        raise FileNotFoundError(f"{error} Say where the laps' track is now, with track= or torcs_home=.") from None
    if config.track and not is_path(config.track) and track.name != name_of(heading["track"]):
        raise ValueError(f"These laps are of {name_of(heading['track'])}, not of {track.name}.")
    return track


def _reference(lap: NamedLap, track: Track, driven: dict[str, Any], config: ReportConfig) -> NamedLap | None:
    """`driven` names the lap's track and car. A report does without the default reference rather than fail."""
    home = config.torcs_home or driven.get("torcs_home")
    where = config.track if config.track and is_path(config.track) else driven["track"]
    try:
        place = replace(config, track=where, car=driven["car"], setup=None, torcs_home=home)
        reference = reference_for(lap, track, place, config.reference)
        return reference and replace(reference, car=reference.car or lap.car)
    except (OSError, ValueError) as error:
        if config.reference:
            raise
        warnings.warn(f"the bundled policy cannot drive a reference lap here. {error}", stacklevel=1)
        return None


def _runs_in(folder: Path) -> list[Path]:
    if (folder / "config.yaml").is_file():
        return [folder]
    return sorted(file.parent for file in folder.rglob("config.yaml") if file.with_name("metrics.csv").is_file())


def _report_sweep(folders: list[Path], out: Path, config: ReportConfig) -> int:
    if config.track or config.car or config.physics or config.torcs_home or config.reference:
        raise ValueError(
            "track=, car=, physics=, torcs_home= and reference= are for one run's lap, and a sweep shows none."
        )
    members = dict.fromkeys(run for folder in folders for run in _runs_in(folder) or [folder])
    runs = [replace(read_run(member), name=str(member)) for member in members]
    for lack in (lack for run in runs for lack in run.lacks):
        warnings.warn(lack, stacklevel=1)
    summary, files = sweep_files(", ".join(map(str, folders)), runs)
    print(summary)
    for suffix, text in files.items():
        _write(out if suffix == ".html" else out.with_suffix(suffix), text)
    return 0


def _world_of(run: Run, folder: Path, config: ReportConfig) -> tuple[Track, Car | None]:
    """The run's own copy, unless the user names another, or the run is of a format that holds none."""
    moved = config.track and (is_path(config.track) or not run.judged_tracks)
    for name in ("best.pt", "last.pt") if not moved and not config.torcs_home else ():
        with suppress(FileNotFoundError, ValueError):
            if held := held_files(load_checkpoint(folder / name)):
                return held.track(run.config["track"]), held.of_car(run.config["car"]).car(next(iter(held.cars)))
    track = config.track if config.track and moved else run.config["track"]
    return load_track(track, config.torcs_home or run.config["torcs_home"]), _car_driven(run.config, config)


if __name__ == "__main__":
    run_command("report", main)
