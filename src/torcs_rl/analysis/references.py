"""The lap that another is compared with."""

import warnings
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from torcs_rl.analysis.lap_files import on_one_track, read_results, read_runs, source_of, verdict_of
from torcs_rl.builders.drivers import LEAGUES_TRACK, LoadedDriver, driver_loader, load_driver
from torcs_rl.builders.worlds import World
from torcs_rl.config.schema import ReportConfig, Shared
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.evaluation.loop import judge_lap
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.sim.settings import SimSettings
from torcs_rl.world.library import BUNDLED, is_path, name_of
from torcs_rl.world.physics import DEFAULT_VERSION
from torcs_rl.world.track import Track
from torcs_rl.world.track_sets import STOCK_TRACKS


def reference_in_a_report(
    lap: NamedLap, track: Track, driven: Mapping[str, Any], config: ReportConfig
) -> NamedLap | None:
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


def reference_for(lap: NamedLap, track: Track, place: Shared, name: str | None) -> NamedLap | None:
    """`place` has the lap's track and car. A driver starts where that lap did, on the embedded simulator."""
    if name == "none":
        return None
    if name and name.lower().endswith(".json"):
        path = Path(name).expanduser()
        contents = on_one_track(path, read_results(path), track.name)
        if name_of(contents["track"]) != track.name:
            raise ValueError(f"reference={name} is a lap of {name_of(contents['track'])}, not of {track.name}.")
        return read_runs(path, contents, most=1)[0]
    config, car = _embedded(place, lap), name_of(place.car or "")
    if name and lap.car and lap.car.physics.version == config.physics:  # whatever has become of their files
        return replace(
            _driven(*driver_loader(name)(config, world=World(track, lap.car, car)), lap), car_name=lap.car_name
        )
    if name:
        return _driven(*load_driver(config, name), lap)
    by_heart = [f"qualifier-{car}"] * (track.name in STOCK_TRACKS)
    names = (f"{track.name}-{car}", *by_heart, f"any-track-{car}", f"qualifier-{car}")
    if not (bundled := next((each for each in names if (BUNDLED / "policies" / f"{each}.pt").is_file()), None)):
        return None
    # In its own car, on the lap's track as it is here, since a run stands alone and its files may have gone.
    config = replace(config, track=LEAGUES_TRACK, car=None, torcs_home=None, terms_file=None)
    with warnings.catch_warnings(action="ignore"):  # of a policy that the user has not chosen
        config, driver = load_driver(config, bundled, track)
    return _driven(config, driver, lap)


def _embedded(place: Shared, lap: NamedLap) -> Shared:
    physics: Any = lap.version or DEFAULT_VERSION
    return replace(place, physics=physics, sim=SimSettings(), noisy=False, distance_to_start=None)


def _driven(config: Shared, driver: LoadedDriver, lap: NamedLap) -> NamedLap:
    track = driver.world.track
    start = track.length - float(lap.telemetry["distFromStart"][0] - lap.telemetry["distRaced"][0]) % track.length
    if abs(start - track.grid.distance_to_start) >= 1:
        config = replace(config, distance_to_start=start)
    is_unfinished = lap.end not in ("", "lap")
    laps = max(len(lap.lap_times) + is_unfinished, int(np.rint(lap.telemetry["distRaced"].max() / track.length)), 1)
    venue = build_venue(config, driver.world, driver.ray_angles)
    driven = judge_lap(replace(venue, laps=laps, patience_s=driver.patience_s), driver.new_driver())
    verdict = verdict_of(driven.summary() | {"lap_times": driven.lap_times, "total_time": driven.total_time})
    source = source_of("embedded", config.physics)
    result = driven.lap_times, driven.end, driver.world.car, driver.world.car_name
    return NamedLap(driver.name, driven.telemetry, verdict, source, driver.ray_angles, config.physics, *result)
