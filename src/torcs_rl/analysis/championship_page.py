"""The report of laps or races on many tracks: one table, and a map of each track."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from torcs_rl.analysis.charts import Series, card, cards, dots, line, style_of
from torcs_rl.analysis.lap_files import verdict_of
from torcs_rl.analysis.page import explained, heading, page, paragraph, table
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.evaluation.ranking import rank_of
from torcs_rl.evaluation.standings import Row
from torcs_rl.world.track import Track

Cells = tuple[list[str], list[list[str]]]  # a header, and rows

_POINTS = 400  # of a line on a map


class TrackMap(NamedTuple):
    track: Track
    laps: dict[str, NamedLap]  # by driver


def lap_cells(runs: Mapping[str, Sequence[Row]]) -> Cells:
    """From each driver's runs, as `out=` has them: a row for each track, and a column for each driver and version."""
    columns: dict[str, list[Row]] = {}
    for name, own in runs.items():
        for run in own:
            columns.setdefault(", ".join(filter(None, [name, run["physics"]])), []).append(run)
    tracks = dict.fromkeys(run["track"] for own in runs.values() for run in own)
    rows = [
        [track, *(_best_of([run for run in own if run["track"] == track]) for own in columns.values())]
        for track in tracks
    ]
    clean = (f"{sum(run['clean'] for run in own)} of {len(own)}" for own in columns.values())
    return ["track", *columns], [*rows, ["clean runs", *clean]]


def _best_of(runs: Sequence[Row]) -> str:
    if not runs:
        return "-"
    share = f" ({sum(run['clean'] for run in runs)} of {len(runs)} clean)" * (len(runs) > 1)
    return verdict_of(max(runs, key=rank_of)) + share


def race_cells(races: Sequence[Row], standings: Sequence[Row]) -> Cells:
    """A row for each driver, with its place in each race of each track."""

    def places(name: str, track: str) -> str:
        own = (row for race in races if race["track"] == track for row in race["results"] if row["name"] == name)
        return ", ".join(str(row["position"]) if row["finished"] else "out" for row in own)

    tracks = dict.fromkeys(race["track"] for race in races)
    rows = [
        [
            *(str(row[key]) for key in ("position", "name", "points", "won")),
            f"{row['median_damage']:g}",
            *(places(row["name"], track) for track in tracks),
        ]
        for row in standings
    ]
    return ["pos", "driver", "points", "won", "median damage", *tracks], rows


def championship_page(cells: Cells, maps: Sequence[TrackMap], sources: Sequence[str]) -> str:
    drivers = list(dict.fromkeys(name for each in maps for name in each.laps))

    def sections() -> Iterator[str]:
        yield table(*cells)
        yield paragraph(f"Driven on {'; '.join(sources)}.", is_note=True)
        yield heading("The tracks")
        yield paragraph(
            "Each line is a driver's best run, or its first race. A black dot is the start line, a cross is damage, "
            "and a square is the end of an unfinished run. To look closer, make a report with track=NAME.",
            is_note=True,
        )
        yield cards(_map_card(each, drivers) for each in maps)
        yield explained("Clean", "Void", "Embedded simulator")

    return page(f"A championship on {len(maps)} track{'s' * (len(maps) > 1)}", sections())


def _map_card(track_map: TrackMap, drivers: list[str]) -> str:
    track = track_map.track
    x, y, _ = track.pose(np.linspace(0, track.length, 2 * _POINTS))
    road = line("", x, y, "#d5d8dc", hoverinfo="skip") | {"line": {"color": "#d5d8dc", "dash": "solid", "width": 8}}
    series = [road, *(each for name, lap in track_map.laps.items() for each in _driven(name, lap, track, drivers))]
    note = f"{track.length:,.0f} m long and {track.width:.3g} m wide"
    return card(track.name, [*series, dots("", x[:1], y[:1], "#111111", size=9)], "", note, is_map=True)


def _driven(name: str, lap: NamedLap, track: Track, drivers: list[str]) -> Iterator[Series]:
    style: dict[str, Any] = style_of(drivers.index(name))
    x, y, metres = (lap.telemetry[key] for key in ("x", "y", "distRaced"))
    first_lap = np.flatnonzero(np.maximum.accumulate(metres) <= track.length)
    drawn = first_lap[:: max(len(first_lap) // _POINTS, 1)]
    yield line(name, x[drawn], y[drawn], **style)
    hits = np.flatnonzero(np.diff(lap.telemetry["damage"], prepend=0) > 0)
    yield dots("", x[hits[:_POINTS]], y[hits[:_POINTS]], style["colour"], "x", 10)
    if lap.end not in ("", "lap"):
        yield dots("", x[-1:], y[-1:], style["colour"], "square", 10)
