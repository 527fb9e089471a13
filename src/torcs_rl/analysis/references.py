"""The lap that another is compared with."""

import warnings
from dataclasses import replace
from pathlib import Path

import numpy as np

from torcs_rl.analysis.lap_files import NamedLap, read_laps, source_of, verdict_of
from torcs_rl.building.envs import build_venue
from torcs_rl.evaluation import judge_lap
from torcs_rl.schema.commands import Entry, Shared
from torcs_rl.sim.settings import SimSettings
from torcs_rl.snakeoil.script import is_script
from torcs_rl.training.contenders import contend
from torcs_rl.world.library import BUNDLED, name_of
from torcs_rl.world.physics import DEFAULT_VERSION
from torcs_rl.world.track import Track


def reference_for(lap: NamedLap, track: Track, place: Shared, name: str | None) -> NamedLap | None:
    """`place` has the lap's track and car. A driver starts where that lap did, on the embedded simulator."""
    if name == "none":
        return None
    if name and name.lower().endswith(".json"):
        contents, reference = read_laps(Path(name).expanduser())
        if name_of(contents["track"]) != track.name:
            raise ValueError(f"reference={name} is a lap of {name_of(contents['track'])}, not of {track.name}.")
        return reference
    if name:
        return _driven(name, lap, track, place)
    car = name_of(place.car or "")
    names = (f"{track.name}-{car}", f"any-track-{car}")
    if bundled := next((each for each in names if (BUNDLED / "policies" / f"{each}.pt").is_file()), None):
        with warnings.catch_warnings(action="ignore"):  # of a policy that the user has not chosen
            return _driven(bundled, lap, track, place)
    return None


def _driven(name: str, lap: NamedLap, track: Track, place: Shared) -> NamedLap:
    start = track.length - float(lap.telemetry["distFromStart"][0] - lap.telemetry["distRaced"][0]) % track.length
    on_grid = abs(start - track.grid.distance_to_start) < 1
    config = Entry(
        checkpoint=name,
        track=place.track,
        car=place.car,
        torcs_home=place.torcs_home,
        physics=lap.version or DEFAULT_VERSION,  # type: ignore[arg-type]
        distance_to_start=None if on_grid else start,
        sim=SimSettings(),
        noisy=False,
        seed=0,
        terms_file=place.terms_file,
    )
    config, contender = contend(config, name if is_script(name) else None)
    laps = max(int(np.rint(lap.telemetry["distRaced"].max() / track.length)), 1)
    venue = build_venue(config, contender.world, contender.ray_angles)
    driven = judge_lap(replace(venue, laps=laps, patience_s=contender.patience_s), contender.new_driver())
    verdict = verdict_of(driven.summary() | {"lap_times": driven.lap_times, "total_time": driven.total_time})
    source = source_of("embedded", config.physics)
    return NamedLap(contender.name, driven.telemetry, verdict, source, contender.ray_angles, config.physics)
