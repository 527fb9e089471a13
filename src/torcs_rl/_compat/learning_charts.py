"""Charts of how learning went. Each takes all runs, and gives None where it has nothing to show."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

from torcs_rl.analysis.run_charts import moving_average
from torcs_rl.analysis.run_data import Run

WIDTH = 12.0  # inches
_MOST_POINTS = 1500


def panels(titles: list[str], columns: int = 3, height: float = 2.8) -> tuple[Figure, list[Axes]]:
    rows = -(-len(titles) // columns)
    figure = Figure((WIDTH, height * rows), layout="constrained")
    return figure, [figure.add_subplot(rows, columns, index + 1, title=title) for index, title in enumerate(titles)]


def legend(axes: Axes, names: list[str], handles: list | None = None, **placement: Any) -> None:
    """Given explicitly, because matplotlib would drop a name that starts with an underscore."""
    axes.legend(handles or axes.get_lines(), names, fontsize=8, **placement)


def _over_steps(figure: Figure, runs: list[Run]) -> Figure:
    for axes in figure.axes:
        axes.set_xlabel("step")
        axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    if len(runs) > 1:
        handles = [figure.axes[0].plot([], [], color=f"C{index}")[0] for index in range(len(runs))]
        figure.legend(handles, [run.name for run in runs], loc="outside upper center", ncols=4)
    return figure


def learning_curves(runs: list[Run]) -> Figure | None:
    curves: dict[str, Callable[[dict[str, np.ndarray]], np.ndarray]] = {"Return": lambda episodes: episodes["return"]}
    racing = any(run.track for run in runs)
    if racing:
        curves["Distance, m"] = lambda episodes: episodes["distance"]
        curves["Laps completed, share"] = lambda episodes: (
            np.isfinite(episodes.get("lap_time", episodes["distance"])) * 1.0
        )
    figure, axes = panels(
        [*curves, "Evaluation lap, s (cross: not clean)" if racing else "Evaluation return"], columns=2
    )
    for index, run in enumerate(runs):
        for panel, curve in zip(axes, curves.values(), strict=False):
            if run.episodes:
                steps, values = run.episodes["step"], curve(run.episodes)
                thin = slice(None, None, len(steps) // _MOST_POINTS + 1)
                panel.plot(steps[thin], values[thin], ".", color=f"C{index}", alpha=0.2, markersize=3)
                panel.plot(steps[thin], moving_average(values, max(10, len(steps) // 50))[thin], color=f"C{index}")
        if (column := "lap_time" if racing else "return") in run.evaluations:
            steps, values = run.evaluations["step"], run.evaluations[column]
            flawed = run.evaluations.get("clean", np.full(len(steps), "")) == "False"
            axes[-1].plot(steps, values, ".-", color=f"C{index}")
            axes[-1].plot(steps[flawed], values[flawed], "x", color=f"C{index}", markersize=8)
    return _over_steps(figure, runs)


def _metric_panels(runs: list[Run], prefixes: tuple[str, ...]) -> Figure | None:
    names = list(dict.fromkeys(name for run in runs for name in run.metrics if name.startswith(prefixes)))
    if not names:
        return None
    figure, axes = panels(names)
    for panel, name in zip(axes, names, strict=True):
        for index, run in enumerate(runs):
            panel.plot(*run.metrics.get(name, ([], [])), color=f"C{index}")
    return _over_steps(figure, runs)


def learner(runs: list[Run]) -> Figure | None:
    return _metric_panels(runs, ("loss/", "policy/", "time/"))


def curricula(runs: list[Run]) -> Figure | None:
    return _metric_panels(runs, ("curriculum/",))


def _binned(run: Run, columns: list[np.ndarray]) -> Iterator[np.ndarray]:
    """The steps, and then each column, as means over 40 stretches of episodes."""
    for values in (run.episodes["step"], *columns):
        yield np.array([part.mean() for part in np.array_split(values, min(len(values), 40))])


def shares(run: Run) -> Figure | None:
    terms = [name for name in run.episodes if name.startswith("reward/")]
    if not terms:
        return None
    figure, (rewards, ends) = panels(
        ["Each term's share of all reward and cost", "Why episodes ended"], columns=2, height=3.6
    )
    steps, *means = _binned(run, [run.episodes[name] for name in terms])
    total = np.abs(means).sum(axis=0) + 1e-12
    for index, mean in enumerate(means):
        rewards.plot(steps, mean / total, color=f"C{index}", linestyle="-" if index < 10 else "--")
    overall = np.array([run.episodes[name].sum() for name in terms])
    overall /= np.abs(overall).sum() + 1e-12
    names = [f"{name.removeprefix('reward/')} {share:+.1%}" for name, share in zip(terms, overall, strict=True)]
    legend(rewards, names, loc="center left", bbox_to_anchor=(1, 0.5))
    causes = sorted(set(run.episodes["end"].tolist()))
    steps, *means = _binned(run, [run.episodes["end"] == cause for cause in causes])
    areas = ends.stackplot(steps, means, colors=[f"C{index}" for index in range(len(causes))])
    legend(ends, causes, areas, loc="center left", bbox_to_anchor=(1, 0.5))
    return _over_steps(figure, [run])
