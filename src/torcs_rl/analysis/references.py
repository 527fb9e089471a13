"""The lap that another is compared with."""

import warnings
from dataclasses import replace
from pathlib import Path

import numpy as np

from torcs_rl.analysis.lap_files import NamedLap, read_laps, source_of, verdict_of
from torcs_rl.config.build_envs import build_venue
from torcs_rl.config.schema import Entry, Shared
from torcs_rl.evaluation.lap import judge_lap
from torcs_rl.sim.settings import SimSettings
from torcs_rl.snakeoil.script import is_script
from torcs_rl.training.contenders import LEAGUES_TRACK, Contender, contend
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
        config, contender = contend(_entry(name, lap, place), name if is_script(name) else None)
        return _driven(contender, config, lap)
    car = name_of(place.car or "")
    names = (f"{track.name}-{car}", f"any-track-{car}")
    if not (bundled := next((each for each in names if (BUNDLED / "policies" / f"{each}.pt").is_file()), None)):
        return None
    # In its own car, on the lap's track as it is here, since a run stands alone and its files may have gone.
    config = replace(_entry(bundled, lap, place), track=LEAGUES_TRACK, car=None, torcs_home=None, terms_file=None)
    with warnings.catch_warnings(action="ignore"):  # of a policy that the user has not chosen
        config, contender = contend(config, track=track)
    return _driven(contender, config, lap)


def _entry(name: str, lap: NamedLap, place: Shared) -> Entry:
    return Entry(
        checkpoint=name,
        track=place.track,
        car=place.car,
        torcs_home=place.torcs_home,
        physics=lap.version or DEFAULT_VERSION,  # type: ignore[arg-type]
        sim=SimSettings(),
        noisy=False,
        seed=0,
        terms_file=place.terms_file,
    )


def _driven(contender: Contender, config: Entry, lap: NamedLap) -> NamedLap:
    track = contender.world.track
    start = track.length - float(lap.telemetry["distFromStart"][0] - lap.telemetry["distRaced"][0]) % track.length
    if abs(start - track.grid.distance_to_start) >= 1:
        config = replace(config, distance_to_start=start)
    laps = max(int(np.rint(lap.telemetry["distRaced"].max() / track.length)), 1)
    venue = build_venue(config, contender.world, contender.ray_angles)
    driven = judge_lap(replace(venue, laps=laps, patience_s=contender.patience_s), contender.new_driver())
    verdict = verdict_of(driven.summary() | {"lap_times": driven.lap_times, "total_time": driven.total_time})
    source = source_of("embedded", config.physics)
    return NamedLap(contender.name, driven.telemetry, verdict, source, contender.ray_angles, config.physics)
