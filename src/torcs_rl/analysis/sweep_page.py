"""A sweep's report: one HTML page, and its table, its runs and its curves as CSV."""

import csv
import io
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from torcs_rl.analysis.across_tracks import Pace, paces_of
from torcs_rl.analysis.charts import card, cards, line, style_of
from torcs_rl.analysis.page import explained, heading, page, paragraph, table
from torcs_rl.analysis.run_data import Run
from torcs_rl.analysis.sweeps import CONFIDENCE, Curve, Estimate, counted, curves_of, estimate, figures_of, grouped
from torcs_rl.utils.console import WIDTH, table_text
from torcs_rl.utils.tables import cell

_METHOD = (
    f"Medians over seeds, with {CONFIDENCE:.0%} bootstrap intervals. Up to five seeds, that is merely their range. "
    "A run with no clean lap counts as infinitely slow. One that lags behind its group is left out until it finishes."
)
_PACE = (
    "A lap's pace is the fastest clean time of this sweep on its track, divided by its own time. It is 0 if the lap is "
    "not clean. The interquartile mean is the mean of the middle half of all paces. Its "
    f"{CONFIDENCE:.0%} bootstrap interval draws the seeds anew on each track."
)


def sweep_files(title: str, runs: Sequence[Run]) -> tuple[str, dict[str, str]]:
    """A summary to print, and the files by their suffixes."""
    left_out = [run for run in runs if any("evaluations.csv" in lack for lack in run.lacks)]
    if len(left_out) == len(runs):
        raise ValueError(f"No run in {title} has an evaluations.csv that can be read.")
    runs = [run for run in runs if not any(run is each for each in left_out)]
    groups = grouped(runs)
    names = list(dict.fromkeys(name for run in runs for name in figures_of(run)))
    values = {
        label: {name: [figures_of(run).get(name, np.nan) for run in counted(group)] for name in names}
        for label, group in groups.items()
    }
    figures = {label: {name: estimate(each) for name, each in own.items()} for label, own in values.items()}
    curves = {label: curves_of(counted(group)) for label, group in groups.items()}
    header = ["group", "seeds", "finished", *names]
    rows = [
        [
            label,
            _seeds(group),
            f"{sum(run.has_finished for run in group)} of {len(group)}",
            *map(_shown, figures[label].values(), values[label].values()),
        ]
        for label, group in groups.items()
    ]
    run_header = ["group", "run", "seed", "finished", *names]
    run_rows: list[list[Any]] = [
        [label, run.name, run.config["seed"], run.has_finished, *(figures_of(run).get(name, np.nan) for name in names)]
        for label, group in groups.items()
        for run in group
    ]

    paces = paces_of([run for group in groups.values() for run in counted(group)])
    pace_header = ["group", "tracks", "laps", "interquartile mean of the pace"]
    pace_rows = [
        [label, str(each.tracks), str(each.laps), _shown(Estimate(*np.round(each[2:], 4)))]
        for label, each in paces.items()
    ]
    summary = f"{table_text(header, rows, name_column=0)}\n{textwrap.fill(_METHOD, WIDTH)}"
    if paces:
        summary += f"\n\n{table_text(pace_header, pace_rows, name_column=0)}\n{textwrap.fill(_PACE, WIDTH)}"

    def sections() -> Iterator[str]:
        yield table(header, rows)
        yield f"<p>{_METHOD}</p>"
        if any(not run.config["env_id"] and run.config["sim"]["name"] == "embedded" for run in runs):
            yield "<p>Times from the embedded simulator are not confirmed on real TORCS.</p>"
        yield from (paragraph(f"{run.name} is left out. {' '.join(run.lacks)}") for run in left_out)
        if paces:
            yield heading("Over seeds and tracks") + table(pace_header, pace_rows) + paragraph(_PACE)
        yield heading("Learning") + paragraph("Each curve goes as far as the runs that count have come.", True)
        yield cards(_learning(groups, curves))
        yield "<h2>The runs</h2>"
        yield table(run_header, ([*row[:3], "yes" if row[3] else "no", *map(_number, row[4:])] for row in run_rows))
        yield explained("Seed", "Step", "Episode", "Return", "Evaluation", "Clean", "Void", "Perturbed laps")

    groups_csv = (
        [label, len(groups[label]), name, *map(float, each)]
        for label in groups
        for name, each in figures[label].items()
    )
    curves_csv = (
        [label, name, int(step), *map(float, values)]
        for label in groups
        for name, curve in curves[label].items()
        for step, *values in zip(curve.steps, *curve.estimate, strict=True)
    )
    return summary, {
        ".html": page(title, sections()),
        ".groups.csv": _csv(["group", "runs", "figure", *Estimate._fields], groups_csv),
        ".curves.csv": _csv(["group", "curve", "step", *Estimate._fields], curves_csv),
        ".runs.csv": _csv(run_header, run_rows),
    } | ({".tracks.csv": _csv(["group", *Pace._fields], ([key, *paces[key]] for key in paces))} if paces else {})


def _learning(groups: dict[str, list[Run]], curves: dict[str, dict[str, Curve]]) -> Iterator[str]:
    """Groups on different tracks get charts of their own."""
    places = {label: group[0].place for label, group in groups.items()}
    for place in dict.fromkeys(places.values()):
        for name in dict.fromkeys(name for group in curves.values() for name in group):
            series = []
            for index, (label, group) in enumerate(curves.items()):
                if name in group and places[label] == place:
                    (steps, (median, low, high)), style = group[name], style_of(index)
                    known = np.isfinite(low + high)
                    outline = np.r_[steps[known], steps[known][::-1]], np.r_[low[known], high[known][::-1]]
                    band = {"mode": "none", "fill": "toself", "fillcolor": f"{style['colour']}33", "hoverinfo": "skip"}
                    series += [line("", *outline, **style) | band, line(label, steps, median, **style)]
            yield card(name + f" ({place})" * (len(set(places.values())) > 1), series)


def _seeds(group: Sequence[Run]) -> str:
    return ", ".join(map(str, sorted(run.config["seed"] for run in group)))


def _shown(figure: Estimate, values: Sequence[float] = ()) -> str:
    """An interval that runs with no result decide says less than their number."""
    median, low, high = map(_number, figure)
    if np.isinf(figure).any() and len(values) > 1:
        lacking = f"none in {np.isinf(values).sum()} of {len(values)}"
        return f"{median} ({lacking})" if np.isfinite(figure.median) else lacking
    return median if np.isnan(figure.low) else f"{median} ({low} to {high})"


def _number(value: Any) -> str:
    if not np.isfinite(value):
        return "" if np.isnan(value) else "none"
    return f"{value:,.0f}" if abs(value) >= 10_000 else f"{value:.6g}"


def _csv(header: list[str], rows: Iterable[list[Any]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerows([header, *(["" if value != value else cell(value) for value in row] for row in rows)])
    return text.getvalue()
