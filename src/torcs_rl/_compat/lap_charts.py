"""Charts of what happened where on the track."""

from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure

from torcs_rl._compat.learning_charts import legend, panels
from torcs_rl.analysis.run_data import Run
from torcs_rl.envs.traces import CELL_M, CHANNELS, SITE_CELLS, WINDOW_CELLS
from torcs_rl.evaluation.lap import SECTOR_M
from torcs_rl.task.task import RACE_OVER, TRUNCATIONS
from torcs_rl.world.drawing import draw_distances, draw_line, draw_road

SITE_M = CELL_M * SITE_CELLS
_MOST_MARKS = 2000
_WORST_SITES = 3
_LABELS = {"speedX": "speed, km/h", "accel": "throttle", "steer": "steering", "angle": "angle, rad"}


class Sector(NamedTuple):
    start: float  # m raced
    end: float
    seconds: float

    @property
    def speed_kmh(self) -> float:
        return 3.6 * (self.end - self.start) / self.seconds


def sections(run: Run) -> list[Sector]:
    """Of the best lap, each 500 m raced."""
    raced = np.maximum.accumulate(run.best_lap["distRaced"])
    if raced[-1] < 1:
        return []
    marks = np.append(np.arange(0, raced[-1], SECTOR_M), raced[-1])
    times = np.append(0.0, np.interp(marks[1:], raced, run.best_lap["time"]))
    return [Sector(*values) for values in zip(marks[:-1], marks[1:], np.diff(times), strict=True)]


def slowest_section(run: Run) -> Sector | None:
    """The first does not count: from a standstill it is slow in any lap."""
    return min(sections(run)[1:], key=lambda section: section.speed_kmh, default=None)


def maps(run: Run) -> Figure | None:
    if run.track is None:
        return None
    figure, (line, ends) = panels(["The best lap's line", "Where episodes ended, and why"], columns=2, height=6.5)
    for axes in (line, ends):
        draw_road(axes, run.track)
        draw_distances(axes, run.track)
    if run.best_lap:
        draw_line(line, run.best_lap["x"], run.best_lap["y"], run.best_lap["speedX"])
    if run.episodes:
        episodes, handles, names = run.episodes, [], []
        for index, cause in enumerate(sorted(set(episodes["end"].tolist()))):
            chosen = np.flatnonzero(episodes["end"] == cause)
            if cause != "lap":
                shown = chosen[:: len(episodes["end"]) // _MOST_MARKS + 1]
                x, y, _ = run.track.pose(
                    episodes["ended_at"][shown], episodes["end_track_pos"][shown] * run.track.width / 2
                )
                handles.append(ends.scatter(x, y, s=14, color=f"C{index}", alpha=0.5, linewidths=0, zorder=3))
                names.append(f"{cause} ({len(chosen)})")
        if handles:
            legend(ends, names, handles, loc="upper left", bbox_to_anchor=(1, 1), markerscale=2)
    return figure


def along_the_lap(runs: list[Run]) -> Figure | None:
    lapped = [(index, run) for index, run in enumerate(runs) if run.best_lap]
    if not lapped:
        return None
    channels = ("speedX", "accel", "brake", "steer")
    figure, axes = panels([_LABELS.get(name, name) for name in channels], columns=1, height=1.7)
    slowest = slowest_section(lapped[0][1])
    for panel, name in zip(axes, channels, strict=True):
        for index, run in lapped:
            panel.plot(run.best_lap["distRaced"], run.best_lap[name], color=f"C{index}", linewidth=1)
        if slowest:
            panel.axvspan(slowest.start, slowest.end, color="#f4b400", alpha=0.18)
        panel.margins(x=0)
    axes[-1].set_xlabel("metres raced (shaded: the slowest section after the start)")
    if len(runs) > 1:
        legend(axes[0], [run.name for _, run in lapped])
    return figure


def crash_sites(run: Run) -> Figure | None:
    """The sites with most terminations in the later half of the run, when the policy knew better."""
    if not run.episodes or not run.traces or run.track is None:
        return None
    crashed = ~np.isin(run.episodes["end"], (*TRUNCATIONS, RACE_OVER))
    late = crashed & (run.episodes["step"] >= run.episodes["step"][-1] / 2)
    places = run.episodes["ended_at"][late if late.any() else crashed]
    counts = np.bincount(np.clip(places // SITE_M, 0, len(run.traces["crashes"]) - 1).astype(int))
    sites = [site for site in np.argsort(-counts, kind="stable")[:_WORST_SITES] if counts[site]]
    if not sites:
        return None
    figure, axes = panels(
        [_LABELS.get(name, name) for name in CHANNELS] * len(sites), columns=len(CHANNELS), height=2.4
    )
    for row, site in enumerate(sites):
        end = min((site + 1) * SITE_M, (run.track.length // CELL_M + 1) * CELL_M)
        distances = end + CELL_M * (np.arange(-WINDOW_CELLS, 0) + 1)
        for channel, panel in enumerate(axes[row * len(CHANNELS) : (row + 1) * len(CHANNELS)]):
            got_by, crashed_there = (run.traces[name][site, :, :, channel].T for name in ("passes", "crashes"))
            passes = panel.plot(distances, got_by, color="#2a9d8f", linewidth=1)
            crashes = panel.plot(distances, crashed_there, ".-", color="#d62728", linewidth=1, markersize=2)
            panel.axvspan(site * SITE_M, end, color="grey", alpha=0.12)
        axes[row * len(CHANNELS)].set_ylabel(f"{site * SITE_M:.0f} to {end:.0f} m\n{counts[site]} crashes")
    figure.legend(
        [crashes[0], passes[0]],
        ["the latest crashes there", "the latest passes that got by"],
        loc="outside upper center",
        ncols=2,
    )
    figure.supxlabel("metres along the lap", fontsize=10)
    return figure
