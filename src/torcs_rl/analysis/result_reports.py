"""From files of results to their page: of laps, of races, or of a championship."""

import warnings
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from torcs_rl.analysis.championship import Form, form_in_laps, form_in_races, lap_cells, race_cells
from torcs_rl.analysis.championship_page import championship_page
from torcs_rl.analysis.lap_files import (
    driven_tracks,
    held_world,
    of_the_version,
    on_one_track,
    read_race,
    read_runs,
    source_of,
)
from torcs_rl.analysis.lap_page import LAP_WORDS, lap_sections, laps_page
from torcs_rl.analysis.race_files import with_incidents
from torcs_rl.analysis.race_page import RACE_WORDS, Field, car_numbers, race_sections, races_page
from torcs_rl.analysis.references import reference_in_a_report
from torcs_rl.analysis.viewer import stride_of_a_championship
from torcs_rl.config.schema import ReportConfig
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.evaluation.ranking import rank_of
from torcs_rl.world.car import Car
from torcs_rl.world.library import is_path, load_car, load_track, name_of
from torcs_rl.world.track import Track

Contents = dict[str, Any]  # of a file of results


def results_page(files: Mapping[Path, Contents], config: ReportConfig) -> str:
    is_championship = not config.track and any("tracks" in each for each in files.values())
    if is_championship and config.race:
        raise ValueError("race= is for one track of a championship. Add track=NAME.")
    if is_championship:
        has_races = any("races" in each for each in files.values())
        return _championship_of_races(files, config) if has_races else _championship_of_laps(files, config)
    files = {path: on_one_track(path, each, config.track) for path, each in files.items()}
    (path, contents), *others = files.items()
    if "races" in contents and not others and not config.reference:
        return _races(path, contents, config)
    if config.race:
        raise ValueError("race= is for one file of laps= that holds races, with no reference=.")
    if len(tracks := dict.fromkeys(name_of(each["track"]) for each in files.values())) > 1:
        raise ValueError(f"These laps are of several tracks: {', '.join(tracks)}. A report takes those of one.")
    by_file, track = _laps(files, config), _track_driven(contents, config)
    laps = [lap for each in by_file for lap in each]
    against = by_file[1][0] if others and not config.reference else None
    return laps_page(laps, reference_in_a_report(laps[0], track, contents, config), track, against)


def _laps(files: Mapping[Path, Contents], config: ReportConfig) -> list[list[NamedLap]]:
    """Of each file, the best first. Two files of one name keep their paths."""
    by_file = [read_runs(path, each, config.physics) for path, each in files.items()]
    names_clash, laps = len({runs[0].name for runs in by_file}) < len(files), []
    for (path, contents), runs in zip(files.items(), by_file, strict=True):
        names = [run.name.replace(runs[0].name, str(path), 1) if names_clash else run.name for run in runs]
        car = runs[0].car or car_driven(contents, config)
        laps.append([replace(run, name=name, car=run.car or car) for run, name in zip(runs, names, strict=True)])
    return laps


def _races(path: Path, contents: Contents, config: ReportConfig) -> str:
    if config.physics:
        raise ValueError(f"{path} holds races, so choose one with race=, not physics=.")
    if (shown := config.race or 1) > len(contents["races"]):
        raise ValueError(f"race={shown} is not in {path}, which has {len(contents['races'])}.")
    return races_page(*_fields(path, contents, config), shown)


def _fields(path: Path, contents: Contents, config: ReportConfig) -> tuple[Contents, list[Field], Track]:
    fields: list[Field] = [read_race(path, contents, number + 1) for number in range(len(contents["races"]))]
    track = _track_driven(contents, config)
    if any("incidents" not in race for race in contents["races"]):
        contents = with_incidents(contents, fields, track, car_driven(contents, config) or load_car("car1-ow1"))
    return contents, fields, track


def _championship_of_races(files: Mapping[Path, Contents], config: ReportConfig) -> str:
    (path, whole), *others = files.items()
    if others or config.reference or config.physics:
        raise ValueError("reference=, physics= and several files are for one track of such races. Add track=NAME.")
    numbers, stride = car_numbers(whole), stride_of_a_championship(whole["runs"])
    drivers = sorted(numbers, key=lambda name: (name.startswith("robot:"), numbers[name]))
    forms: dict[str, list[Form]] = {name: [] for name in drivers}
    views = {}
    for name in driven_tracks(whole):
        contents, fields, track = _fields(path, on_one_track(path, whole, name), config)
        views[name] = "".join(race_sections(contents, fields, track, numbers, stride))
        for driver in drivers:
            forms[driver].append(form_in_races(driver, contents["races"], track))
    note = f"The reference is the fastest other car of each race. {_sources(files)}"
    return championship_page(forms, race_cells(whole["races"], whole["standings"]), views, note, RACE_WORDS)


def _championship_of_laps(files: Mapping[Path, Contents], config: ReportConfig) -> str:
    """Each driver is judged by its worst run on a track. With several files, the second is the first's reference."""
    names_clash = len({path.stem for path in files}) < len(files)
    drivers = {path: str(path) if names_clash else path.stem for path in files}
    runs = {drivers[path]: of_the_version(each["runs"], config.physics) for path, each in files.items()}
    stride = stride_of_a_championship([run for each in runs.values() for run in each], with_references=True)
    forms: dict[str, list[Form]] = {driver: [] for driver in drivers.values()}
    views = {}
    for name in dict.fromkeys(run["track"] for each in runs.values() for run in each):
        own = {path: _extremes(path, each, name, config) for path, each in files.items() if name in driven_tracks(each)}
        by_file, first = _laps(own, config), next(iter(own.values()))
        track, worst = _track_driven(first, config), [each[-1] for each in by_file]
        is_beside_files = len(own) > 1 and not config.reference
        reference = None if is_beside_files else reference_in_a_report(worst[0], track, first, config)
        rivals = [by_file[int(not index)][0] if is_beside_files else reference for index in range(len(own))]
        for path, lap, rival in zip(own, worst, rivals, strict=True):
            forms[drivers[path]].append(form_in_laps(lap, rival, track))
        laps = [lap for each in by_file for lap in reversed(each)]
        views[name] = "".join(lap_sections(laps, reference, track, rivals[0], stride))
    if not views:
        raise ValueError(f"{next(iter(files))} has no run with physics={config.physics}.")
    note = f"Each row is of the driver's worst run there. {_sources(files)}"
    return championship_page(forms, lap_cells(runs), views, note, LAP_WORDS)


def _extremes(path: Path, whole: Contents, track: str, config: ReportConfig) -> Contents:
    """With only the best and the worst run on that track."""
    contents = on_one_track(path, whole, track)
    ranked = sorted(of_the_version(contents["runs"], config.physics), key=rank_of)
    return contents | {"runs": ranked[-1:] + ranked[:1] * (len(ranked) > 1)}


def _sources(files: Mapping[Path, Contents]) -> str:
    return f"Driven on {'; '.join(dict.fromkeys(source_of(each['sim'], None) for each in files.values()))}."


def car_driven(heading: Contents, config: ReportConfig) -> Car | None:
    """By its name, for a file that does not hold it. Its size decides where a lap is void."""
    try:
        return load_car(heading["car"], config.torcs_home or heading.get("torcs_home"))
    except (OSError, ValueError) as error:
        warnings.warn(f"the page cannot mark where a lap is void, without its car. {error}", stacklevel=1)
        return None


def _track_driven(contents: Contents, config: ReportConfig) -> Track:
    """As the file holds it. An older file has only its name, and the user may say where it has moved to."""
    is_chosen = "by_track" in contents and not is_path(config.track or "")  # of a championship, and not moved
    name = contents["track"] if is_chosen else config.track or contents["track"]
    if not is_path(name) and name_of(name) != name_of(contents["track"]):
        raise ValueError(f"These laps are of {name_of(contents['track'])}, not of {name}.")
    if world := held_world(contents):
        for key in ["torcs_home"] * bool(config.torcs_home) + ["track"] * is_path(config.track or ""):
            warnings.warn(f"{key} has no effect here: these results hold their own track and car.", stacklevel=1)
        return world.track
    try:
        return load_track(name, config.torcs_home or contents.get("torcs_home"))
    except FileNotFoundError as error:
        raise FileNotFoundError(f"{error} Say where the laps' track is now, with track= or torcs_home=.") from None
