"""Puts the charts of some runs into one HTML page that needs no other file."""

from collections.abc import Iterator
from html import escape

import numpy as np
import yaml

from torcs_rl.analysis import lap_charts, learning_charts
from torcs_rl.analysis.lap_files import source_of
from torcs_rl.analysis.lap_page import lap_sections
from torcs_rl.analysis.page import chart, page, table
from torcs_rl.analysis.run_data import Run
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.world.physics import BOTH


def report_page(runs: list[Run], reference: NamedLap | None = None) -> str:
    return page(", ".join(run.name for run in runs), _sections(runs, reference))


def _sections(runs: list[Run], reference: NamedLap | None) -> Iterator[str]:
    def of(run: Run, title: str) -> str:
        return f"{title}: {run.name}" if len(runs) > 1 else title

    yield table(["run", "agent", "track and car", "sim", "TORCS", "steps", "episodes", "best"], map(_overview, runs))
    yield from (f"<p>{escape(lack)}</p>" for run in runs for lack in run.lacks)
    if any(run.track and run.config["sim"]["name"] == "embedded" for run in runs):
        yield "<p>Times from the embedded simulator are not confirmed on real TORCS.</p>"
    for run in runs:
        if run.config["tracks"] and run.track:
            yield f"<h2>{escape(of(run, 'The best evaluation, by track'))}</h2>"
            yield table(["track", "lap, s", "clean"], _laps_by_track(run))
            yield f"<p>Episodes and maps below are those of {escape(run.track.name)}. track= shows another.</p>"
    yield chart("Learning", learning_charts.learning_curves(runs), "Dots are episodes, and lines their moving average.")
    yield chart("The learner", learning_charts.learner(runs), "A rising α is no fault: it marks new territory.")
    yield chart("Curricula", learning_charts.curricula(runs))
    for run in runs:
        yield chart(of(run, "Reward and ends"), learning_charts.shares(run))
        yield chart(of(run, "The track"), lap_charts.maps(run))
    lapped = [(run.track, best_lap_of(run)) for run in runs if run.best_lap and run.track]
    if len({track.name for track, _ in lapped}) > 1:  # the replay has only those of the first track
        yield chart("Along the best lap", lap_charts.along_the_lap(runs))
    if lapped:
        laps = [lap for track, lap in lapped if track.name == lapped[0][0].name]
        yield from lap_sections(laps, reference, lapped[0][0])
    for run in runs:
        note = "The mistake is usually 100 to 200 m before the crash: look for where red leaves green."
        yield chart(of(run, "The worst crash sites"), lap_charts.crash_sites(run), note)
    for run in runs:
        config = escape(yaml.safe_dump(run.config, sort_keys=False, allow_unicode=True))
        yield f"<details><summary>{escape(of(run, 'Config'))}</summary><pre>{config}</pre></details>"


def _overview(run: Run) -> list[str]:
    config, best = run.config, run.best_evaluation
    if "return" in best:
        result = f"return {best['return']:.1f}"
    elif best.get("finished") == "True":
        verdict = "clean" if best["clean"] == "True" else "not clean"
        result = f"{best['lap_time']:.3f} s, {verdict}, widest trackPos {best['widest_track_pos']:.2f}"
    else:
        result = f"{best['distance']:.0f} m, no lap yet" if best else "no evaluation yet"
    if best.get("clean_share"):
        result += f"; {best['clean_share']:.0%} of its trial laps clean"
    if config["tracks"] and best:
        result += f" (over all {len(config['tracks'])} tracks)"
    steps = max((steps[-1] for steps, _ in run.metrics.values()), default=0)
    return [
        run.name,
        config["agent"]["name"],
        config["env_id"] or f"{config['track']}, {config['car']}",
        "" if config["env_id"] else config["sim"]["name"],
        "" if config["env_id"] else config["physics"] or "the server's",
        f"{steps:,.0f} of {config['total_steps']:,}",
        f"{len(run.episodes.get('step', ())):,}",
        result,
    ]


def _laps_by_track(run: Run) -> Iterator[list[str]]:
    best = run.best_evaluation
    for column, seconds in best.items():
        if (name := column.removeprefix("lap_time/")) != column:
            yield [name, f"{seconds:.3f}" if seconds > 0 else "no lap", "yes" if best[f"clean/{name}"] else "no"]


def best_lap_of(run: Run) -> NamedLap:
    lap, best = run.best_lap, run.best_evaluation
    times = {name.partition("/")[2]: each for name, each in best.items() if name.startswith("lap_time/1.3.")}
    version = min(times, key=lambda each: abs(np.nan_to_num(times[each]) - lap["time"][-1]), default=None)
    version = version or (run.config["physics"] if run.config["physics"] != BOTH else None)
    verdict = f"{lap['distRaced'].max():.0f} m in {lap['time'][-1]:.1f} s, damage {lap['damage'][-1]:.0f}"
    source = source_of(run.config["sim"]["name"], version)
    return NamedLap(run.name, lap, verdict, source, run.config["observation"]["ray_angles"], version)
