"""The lap that another is compared with."""

import warnings
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from torcs_rl.analysis.lap_files import read_laps, source_of, verdict_of
from torcs_rl.builders.drivers import LEAGUES_TRACK, LoadedDriver, load_driver
from torcs_rl.config.schema import Shared
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.evaluation.loop import judge_lap
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.sim.settings import SimSettings
from torcs_rl.world.library import BUNDLED, name_of
from torcs_rl.world.physics import DEFAULT_VERSION
from torcs_rl.world.track import Track


def reference_for(lap: NamedLap, track: Track, place: Shared, name: str | None) -> NamedLap | None:
    """`place` has the lap's track and car. A driver starts where that lap did, on the embedded simulator."""
    if name == "none":
        return None
    if name and name.lower().endswith(".json"):
        contents, reference = read_laps(Path(name).expanduser(), track=track.name)
        if name_of(contents["track"]) != track.name:
            raise ValueError(f"reference={name} is a lap of {name_of(contents['track'])}, not of {track.name}.")
        return reference
    if name:
        return _driven(*load_driver(_embedded(place, lap), name), lap)
    car = name_of(place.car or "")
    names = (f"{track.name}-{car}", f"any-track-{car}")
    if not (bundled := next((each for each in names if (BUNDLED / "policies" / f"{each}.pt").is_file()), None)):
        return None
    # In its own car, on the lap's track as it is here, since a run stands alone and its files may have gone.
    config = replace(_embedded(place, lap), track=LEAGUES_TRACK, car=None, torcs_home=None, terms_file=None)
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
    result = driven.lap_times, driven.end, driver.world.car
    return NamedLap(driver.name, driven.telemetry, verdict, source, driver.ray_angles, config.physics, *result)
