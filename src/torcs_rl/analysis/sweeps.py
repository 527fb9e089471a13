"""The runs of a sweep in groups that differ by more than the seed, with medians and bootstrap intervals."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from torcs_rl.analysis.run_charts import moving_average
from torcs_rl.analysis.run_data import Run, differing_settings
from torcs_rl.config.overrides import Overrides

CONFIDENCE = 0.95
RESAMPLES = 2000
_POINTS = 50  # of a curve
_OF_ONE_RUN = ("seed", "run_dir", "resume")
_NO_BEARING = ("seed", "cores", "checkpoint_every")


class Estimate(NamedTuple):
    """Infinite where runs that never got there decide it."""

    median: np.ndarray
    low: np.ndarray
    high: np.ndarray


class Curve(NamedTuple):
    steps: np.ndarray
    estimate: Estimate


def estimate(values: Sequence[float] | np.ndarray) -> Estimate:
    """Over the first axis, by the percentile bootstrap (Efron, 1979). One run has no interval."""
    runs = np.sort(values, axis=0)
    if len(runs) == 1:
        return Estimate(runs[0], np.full_like(runs[0], np.nan), np.full_like(runs[0], np.nan))
    medians = np.median(runs[np.random.default_rng(0).integers(len(runs), size=(RESAMPLES, len(runs)))], axis=1)
    tail = (1 - CONFIDENCE) / 2
    return Estimate(np.median(runs, axis=0), *np.quantile(medians, [tail, 1 - tail], axis=0, method="inverted_cdf"))


def grouped(runs: Sequence[Run], ignoring: Sequence[str] = ()) -> dict[str, list[Run]]:
    """By their resolved configs. A group's name has the overrides that tell it apart, and any other key that must."""
    differing = {key: each for key, each in differing_settings(runs).items() if key not in (*_NO_BEARING, *ignoring)}
    members: dict[str, list[int]] = {}
    for index in range(len(runs)):
        members.setdefault(repr([each[index] for each in differing.values()]), []).append(index)
    firsts = [indices[0] for indices in members.values()]
    given = [_overrides_of(runs[index], ignoring) for index in firsts]
    names = [
        {key: value for key, value in own.items() if any(each.get(key) != value for each in given)} for own in given
    ]
    groups = {}
    for name, indices in zip(names, members.values(), strict=True):
        alike = [first for first, other in zip(firsts, names, strict=True) if other == name]
        more = {key: each[indices[0]] for key, each in differing.items() if len({repr(each[one]) for one in alike}) > 1}
        label = " ".join(f"{key}={value}" for key, value in (name | more).items())
        groups[label or "the rest"] = [runs[index] for index in indices]
    return {"all runs": list(runs)} if len(groups) == 1 else groups


def counted(group: Sequence[Run]) -> list[Run]:
    """A run that is under way would pass for a slow one. So the finished ones count, or else those furthest on."""
    furthest = max(run.step for run in group)
    return [run for run in group if run.has_finished] or [run for run in group if run.step >= 0.9 * furthest]


def _overrides_of(run: Run, ignoring: Sequence[str]) -> dict[str, str]:
    given = Overrides(run.config["overrides"]).without(*_OF_ONE_RUN, *ignoring)
    return dict(sorted({sign.strip("+") + key: typed or "" for sign, key, typed in given}.items()))


def figures_of(run: Run) -> dict[str, float]:
    """A run with no clean lap counts as infinitely slow, so that failures pull a median the right way."""
    evaluations, best = run.evaluations, run.best_evaluation
    if run.config["env_id"]:
        figures = {"best return": best.get("return", -np.inf)}
    else:
        clean = _clean_laps(run) < np.inf
        figures = {
            "lap of best.pt, s": best["lap_time"] if best.get("clean") else np.inf,
            "steps to a clean lap": evaluations["step"][clean][0] if clean.any() else np.inf,
            "seconds to a clean lap": evaluations["seconds"][clean][0] if clean.any() else np.inf,
        }
    return figures | {"seconds in all": evaluations["seconds"][-1] if evaluations else 0.0}


def curves_of(runs: Sequence[Run]) -> dict[str, Curve]:
    """Each goes as far as all of the runs have come."""
    curves = {}
    for name, series_of in _SERIES.items():
        series = [series_of(run) for run in runs]
        if all(len(steps) for steps, _ in series):
            first, last = max(steps[0] for steps, _ in series), min(steps[-1] for steps, _ in series)
            grid = np.unique(np.linspace(first, last, _POINTS).round()) if first <= last else np.empty(0)
            held = [values[np.searchsorted(steps, grid, side="right") - 1] for steps, values in series]
            curves[name] = Curve(grid, estimate(np.array(held)))
    return curves


def _clean_laps(run: Run) -> np.ndarray:
    table = run.evaluations
    return np.where(table["clean"], table["lap_time"], np.inf) if "clean" in table else np.empty(0)


def _evaluated(run: Run, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    is_known = ~np.isnan(values)  # an evaluation may have stopped early
    return run.evaluations.get("step", values)[: len(values)][is_known], values[is_known]


def _averaged(run: Run, column: str) -> tuple[np.ndarray, np.ndarray]:
    values = run.episodes.get(column, np.empty(0))
    values = values[np.isfinite(values)]
    return run.episodes.get("step", values)[: len(values)], moving_average(values, max(10, len(values) // _POINTS))


_SERIES: dict[str, Callable[[Run], tuple[np.ndarray, np.ndarray]]] = {
    "Best clean lap so far, s": lambda run: _evaluated(run, np.minimum.accumulate(_clean_laps(run))),
    "Evaluation return": lambda run: _evaluated(run, run.evaluations.get("return", np.empty(0))),
    "Share of clean perturbed laps": lambda run: _evaluated(run, run.evaluations.get("clean_share", np.empty(0))),
    "Return of training episodes": lambda run: _averaged(run, "return"),
    "Distance of training episodes, m": lambda run: _averaged(run, "distance"),
}
