"""One figure for a sweep's group over its seeds and tracks, as Agarwal and others (2021) advise."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from torcs_rl.analysis.run_data import Run
from torcs_rl.analysis.sweeps import CONFIDENCE, RESAMPLES, grouped


class Pace(NamedTuple):
    """A lap's pace is the sweep's fastest clean time on its track, over its own time. It is 0 if not clean."""

    tracks: int
    laps: int
    interquartile_mean: float
    low: float  # NaN with one seed
    high: float


def paces_of(runs: Sequence[Run]) -> dict[str, Pace]:
    """By group, where runs that differ only in `track=` are of one group. Empty for a sweep on one track."""
    groups = {label: _times_by_track(group) for label, group in grouped(runs, ignoring=("track",)).items()}
    places = dict.fromkeys(place for times in groups.values() for place in times)
    if len({track for track, _ in places}) < 2:
        return {}
    fastest = {place: min(min(times.get(place, [np.inf])) for times in groups.values()) for place in places}
    return {
        label: _pace([np.nan_to_num([fastest[place] / each for each in own]) for place, own in times.items()])
        for label, times in groups.items()
        if times
    }


def _times_by_track(runs: Sequence[Run]) -> Mapping[tuple[str, str], list[float]]:
    """Of each best.pt, by track and car. A lap that is not clean takes for ever."""
    times: dict[tuple[str, str], list[float]] = {}
    for run in (run for run in runs if not run.config["env_id"]):
        for car in run.cars:
            for track, (seconds, is_clean) in replace(run, config=run.config | {"car": car}).best_laps.items():
                times.setdefault((track, car), []).append(float(seconds) if is_clean else np.inf)
    return times


def _pace(by_track: Sequence[np.ndarray]) -> Pace:
    """The bootstrap is stratified: it draws each track's seeds anew, and keeps the tracks."""
    rng, tail = np.random.default_rng(0), (1 - CONFIDENCE) / 2
    drawn = interquartile_mean(np.hstack([rng.choice(each, (RESAMPLES, len(each))) for each in by_track]))
    low, high = np.quantile(drawn, [tail, 1 - tail]) if max(map(len, by_track)) > 1 else (np.nan, np.nan)
    paces = np.concatenate(by_track)
    return Pace(len(by_track), len(paces), float(interquartile_mean(paces)), float(low), float(high))


def interquartile_mean(values: np.ndarray) -> np.ndarray:
    """Over the last axis, without the lowest and the highest quarter. A quarter is rounded down."""
    count = values.shape[-1]
    return np.sort(values)[..., count // 4 : count - count // 4].mean(axis=-1)
