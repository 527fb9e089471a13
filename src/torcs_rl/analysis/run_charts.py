"""Charts of how training went, and of where its cars failed."""

import zlib
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from torcs_rl.analysis.charts import Series, card, dots, line, style_of
from torcs_rl.analysis.run_data import Run
from torcs_rl.analysis.turns import name_of_event
from torcs_rl.analysis.viewer import track_data
from torcs_rl.envs.traces import CELL_M, CHANNELS, SITE_CELLS, WINDOW_CELLS
from torcs_rl.utils.metrics import description_of
from torcs_rl.utils.tables import Table
from torcs_rl.world.track import Track

SITE_M = CELL_M * SITE_CELLS
_MOST_POINTS, _MOST_MARKS, _WORST_SITES, _STRETCHES = 400, 2000, 3, 40
_LABELS = {"speedX": "speed, km/h", "steer": "steering", "angle": "angle, rad"}
_ENDS = ("off_track", "stuck", "lap", "damaged", "corner_cut", "barrier", "backwards", "timeout", "race_over", "lost")
_GOT_BY, _CRASHED = "#2a8f2a", "#d62728"
_OF_EVALUATIONS = {
    "return": "Evaluation return",
    "clean_share": "Share of perturbed laps that are clean",
    "race_time": "A lap in traffic, with a cost for damage, s",
    "race_finish_share": "Share of races finished",
    "race_damage": "Median damage in a race",
}


def moving_average(values: np.ndarray, window: int) -> np.ndarray:
    """Over the last `window` values, or all so far."""
    sums, ends = np.cumsum([0.0, *values]), np.arange(1, len(values) + 1)
    starts = np.maximum(ends - window, 0)
    return (sums[ends] - sums[starts]) / (ends - starts)


def colour_of_end(end: str) -> str:
    """The same on every page."""
    return style_of(_ENDS.index(end) if end in _ENDS else len(_ENDS) + zlib.crc32(end.encode()) % 6)["colour"]


def _by_place(runs: Sequence[Run]) -> Iterator[tuple[str, list[tuple[str, Run, dict[str, str]]]]]:
    """Times and returns of two tracks share no axis. Gives a title's ending, and each run with its name and style."""
    places = dict.fromkeys(run.place for run in runs)
    for place in places:
        own = [
            (run.name * (len(runs) > 1), run, style_of(index)) for index, run in enumerate(runs) if run.place == place
        ]
        yield f" ({place})" * (len(places) > 1), own


def _with_branchings(series: list[Series], runs: Sequence[Run]) -> list[Series]:
    """An upright line at each step where a run has left its parent."""
    steps = {branch["step"] for run in runs for branch in run.config.get("lineage", ())}
    values = [value for each in series for value in each["y"] if value is not None] if steps else []
    ends = [min(values), max(values)] if values else []
    return series + [line("branch", [step] * len(ends), ends, "#666666", "dot", mode="lines") for step in sorted(steps)]


def evaluation_cards(runs: Sequence[Run]) -> Iterator[str]:
    for where, group in _by_place(runs):
        laps: list[Series] = []
        for name, run, style in (each for each in group if "lap_time" in each[1].evaluations):
            steps, times, best = run.evaluations["step"], run.evaluations["lap_time"], run.best_evaluation
            flawed = ~run.evaluations["clean"]
            laps.append(line(name, steps, times, **style))
            laps.append(dots("", steps[flawed], times[flawed], style["colour"], "x", 9))
            laps.append(dots("", [best["step"]], [best["lap_time"]], style["colour"], "star", 15))
        yield card(
            f"Evaluation lap, s{where}", _with_branchings(laps, runs), note="A cross is not clean. The star is best.pt."
        )
        has_no_lap = any("finished" in run.evaluations and not run.evaluations["finished"].any() for _, run, _ in group)
        for column, title in (({"distance": "Evaluation distance, m"} if has_no_lap else {}) | _OF_EVALUATIONS).items():
            tables = [(name, run.evaluations, style) for name, run, style in group if column in run.evaluations]
            curves = [line(name, each["step"], each[column], **style) for name, each, style in tables]
            curves = [each | {"connectgaps": column == "clean_share"} for each in curves]  # where it stopped early
            yield card(title + where, _with_branchings(curves, runs))


def episode_cards(runs: Sequence[Run]) -> Iterator[str]:
    curves: dict[str, Callable[[Table], np.ndarray]] = {"Return": lambda episodes: episodes["return"]}
    racing = {"Distance, m": lambda each: each["distance"], "Share that finish": lambda each: each["end"] == "lap"}
    for where, group in _by_place(runs):
        for title, curve in (curves | (racing if group[0][1].track else {})).items():
            series = []
            for name, run, style in (each for each in group if each[1].episodes):
                steps = run.episodes["step"]
                thin, window = slice(None, None, len(steps) // _MOST_POINTS + 1), max(10, len(steps) // 50)
                series.append(line(name, steps[thin], moving_average(curve(run.episodes), window)[thin], **style))
            yield card(
                title + where, _with_branchings(series, runs), note="A moving average over the training episodes."
            )


def share_cards(run: Run, ending: str = "") -> Iterator[str]:
    episodes = {
        name: np.nan_to_num(each) if name.startswith("reward/") else each for name, each in run.episodes.items()
    }
    if not (terms := [name for name in episodes if name.startswith("reward/")]):
        return

    def binned(values: np.ndarray) -> np.ndarray:
        return np.array([part.mean() for part in np.array_split(values, min(len(values), _STRETCHES))])

    steps, means = binned(episodes["step"]), np.array([binned(episodes[name]) for name in terms])
    sums = np.array([episodes[name].sum() for name in terms])
    names = [f"{name[7:]} {share:+.1%}" for name, share in zip(terms, sums / (np.abs(sums).sum() or 1), strict=True)]
    shares = means / (np.abs(means).sum(axis=0) + 1e-12)
    series = [line(name, steps, shares[index], **style_of(index)) for index, name in enumerate(names)]
    yield card(f"Each term's share of all reward and cost{ending}", series)
    causes = sorted(set(episodes["end"].tolist()))
    ends = [
        line(each, steps, binned(episodes["end"] == each), colour_of_end(each), stackgroup="all") for each in causes
    ]
    yield card(f"Why episodes ended{ending}", ends)


def metric_cards(runs: Sequence[Run], prefixes: tuple[str, ...]) -> Iterator[str]:
    for name in dict.fromkeys(name for run in runs for name in run.metrics if name.startswith(prefixes)):
        own = [(run.name * (len(runs) > 1), run.metrics.get(name), style_of(index)) for index, run in enumerate(runs)]
        yield card(
            name,
            _with_branchings([line(label, *each, **style) for label, each, style in own if each], runs),
            note=description_of(name),
        )


def crash_map(run: Run, track: Track) -> str:
    episodes, drawn = run.episodes, track_data(track)
    road = line("", [], [], "#d5d8dc", fill="toself", fillcolor="#d5d8dc", hoverinfo="skip") | drawn["road"]
    xs, ys, labels = ([turn[key] for turn in drawn["turns"]] for key in ("x", "y", "number"))
    series = [road | {"mode": "lines"}, line("", xs, ys, "#555", mode="text", text=labels, hoverinfo="skip")]
    for end in sorted(set(episodes["end"][run.late_failures].tolist())):
        chosen = np.flatnonzero(run.late_failures & (episodes["end"] == end))
        shown = chosen[:: int(run.late_failures.sum()) // _MOST_MARKS + 1]
        x, y, _ = track.pose(episodes["ended_at"][shown], episodes["end_track_pos"][shown] * track.width / 2)
        text = [f"{end} at {place:.0f} m" for place in episodes["ended_at"][shown]]
        series.append(
            dots(f"{end} ({len(chosen)})", x, y, colour_of_end(end), opacity=0.6, text=text, hoverinfo="text")
        )
    return card("Where those episodes ended", series, is_map=True)


def crash_sites(run: Run, track: Track) -> Iterator[tuple[str, list[str]]]:
    """The 100 m with most of the late failures: for each a title, and how cars came up to it."""
    sites = np.clip(run.episodes["ended_at"][run.late_failures] // SITE_M, 0, len(run.traces["crashes"]) - 1)
    counts = np.bincount(sites.astype(int))
    for site in (each for each in np.argsort(-counts, kind="stable")[:_WORST_SITES] if counts[each]):
        end = min((site + 1) * SITE_M, (track.length // CELL_M + 1) * CELL_M)
        distances, charts = end + CELL_M * (np.arange(-WINDOW_CELLS, 0) + 1), []
        for channel, name in enumerate(CHANNELS):
            series = [
                line(label, distances, each, colour, dash, mode="lines")
                for label, key, colour, dash in (
                    ("got by", "passes", _GOT_BY, "dot"),
                    ("failed", "crashes", _CRASHED, "solid"),
                )
                for each in run.traces[key][site, :, :, channel]
            ]
            charts.append(card(_LABELS.get(name, name), series, "metres from the line"))
        ends = (run.episodes[name][run.late_failures][sites == site] for name in ("ended_at", "end_track_pos"))
        where = name_of_event(track, *(float(np.median(each)) for each in ends))
        yield f"{site * SITE_M:.0f} to {end:.0f} m, near {where}: {counts[site]} of those failures", charts
