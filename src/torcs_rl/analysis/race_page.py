"""The report of a race: its result, a lap chart, and a replay of all cars."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from torcs_rl.analysis.lap_page import replay
from torcs_rl.analysis.page import chart, page, table
from torcs_rl.evaluation.gaps import progress
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.evaluation.standings import OVERALL_HEADER, RACE_HEADER, overall_cells, race_cells
from torcs_rl.world.track import Track


def race_page(contents: dict[str, Any], number: int, cars: Sequence[NamedLap], track: Track) -> str:
    """Of the race with that number, from 1, in a file of `race`."""
    return page(f"Race {number} on {track.name}", _sections(contents, number, cars, track))


def _sections(contents: dict[str, Any], number: int, cars: Sequence[NamedLap], track: Track) -> Iterator[str]:
    races = contents["races"]
    yield table(RACE_HEADER, race_cells(results := races[number - 1]["results"]))
    if len(cars) < len(results):
        yield "<p>This TORCS tells only the results of its own robots, so the chart and the replay lack them.</p>"
    if cars:
        yield chart("Lap chart", _lap_chart(cars, len(results), track), f"Driven on {cars[0].source}.")
        yield "<h2>Replay</h2>"
        yield replay(cars, None, track, all_sensors=False)
    if len(races) > 1:
        yield f"<h2>After all {len(races)} races</h2><p>race= chooses which of them this page shows.</p>"
        yield table(OVERALL_HEADER, overall_cells(contents["standings"]))


def _lap_chart(cars: Sequence[NamedLap], field: int, track: Track) -> Figure:
    figure = Figure((10, 1.2 + 0.35 * field), layout="constrained")
    axes = figure.add_subplot(xlabel="laps", ylabel="position", yticks=range(1, field + 1), ylim=(field + 0.5, 0.5))
    lines = []
    for index, car in enumerate(cars):
        laps = np.maximum(progress(car.telemetry, track), 0) / track.length
        lines += axes.plot(laps, car.telemetry["racePos"], color=f"C{index}", linewidth=2, alpha=0.85)
    figure.legend(lines, [car.name for car in cars], loc="outside right upper", frameon=False)
    return figure
