"""The results of races, as tables and as data."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from torcs_rl.evaluation.incidents import Incident
from torcs_rl.evaluation.referee import RaceResult

Row = dict[str, Any]
RACE_HEADER = ["pos", "driver", "grid", "laps", "time", "gap", "penalty", "best lap", "damage", "overtakes"]
OVERALL_HEADER = ["pos", "driver", "points", "won", "finished", "mean position", "median damage", "overtakes"]
_POINTS = (10, 8, 6, 5, 4, 3, 2, 1)  # as in the SCR championship


def rows_of(names: Sequence[str], results: Sequence[RaceResult]) -> list[Row]:
    """Both are in the grid's order. The winner comes first."""
    winner = min(results, key=lambda each: each.position)
    rows = []
    for grid, (name, result) in enumerate(zip(names, results, strict=True), 1):
        on_lead_lap = result.seconds and winner.seconds and result.laps == winner.laps
        rows.append(
            {
                "position": result.position,
                "name": name,
                "grid": grid,
                "finished": result.end == "finished",
                "end": result.end,
                "laps": result.laps,
                "time": result.seconds,
                "gap": round((result.seconds or 0) - (winner.seconds or 0), 3) if on_lead_lap else None,
                "penalty": result.penalty_s,
                "best_lap": result.best_lap_s,
                "damage": result.damage,
                "overtakes": result.overtakes,
                "hits_from_behind": result.hits_from_behind,
                "off_road_s": result.run.off_road_s if result.run else None,
            }
        )
    return sorted(rows, key=lambda row: row["position"])


def incident_rows(names: Sequence[str], incidents: Iterable[Incident]) -> list[Row]:
    """In the order of time, with the cars' `names`, which are in the grid's order."""
    return [
        each._asdict() | {"cars": [None if car is None else names[car] for car in each.cars]}
        for each in sorted(incidents, key=lambda each: each.time)
    ]


def overall(races: Sequence[Sequence[Row]]) -> list[Row]:
    standings = []
    for name in (row["name"] for row in races[0]):
        own = [row for race in races for row in race if row["name"] == name]
        scored = [row["position"] for row in own if row["finished"]]
        overtakes = [row["overtakes"] for row in own]
        standings.append(
            {
                "name": name,
                "points": sum(_POINTS[position - 1] for position in scored if position <= len(_POINTS)),
                "won": scored.count(1),
                "finished": len(scored),
                "mean_position": round(float(np.mean([row["position"] for row in own])), 2),
                "median_damage": float(np.median([row["damage"] for row in own])),
                "overtakes": None if None in overtakes else sum(overtakes),
            }
        )
    standings.sort(key=lambda row: (-row["points"], -row["won"], row["mean_position"]))
    return [{"position": position} | row for position, row in enumerate(standings, 1)]


def race_cells(rows: Sequence[Row]) -> list[list[str]]:
    def gap(row: Row) -> str:
        down = rows[0]["laps"] - row["laps"]
        return f"+{row['gap']:.3f}" if row["gap"] else f"+{down} lap{'s' * (down > 1)}" if down and row["time"] else "-"

    return [
        [
            *(str(row[key]) for key in ("position", "name", "grid", "laps")),
            f"{row['time']:.3f}" if row["time"] else row["end"],
            gap(row),
            *(f"{row[key]:.3f}" if row[key] else "-" for key in ("penalty", "best_lap")),
            *("-" if row[key] is None else str(row[key]) for key in ("damage", "overtakes")),
        ]
        for row in rows
    ]


def overall_cells(rows: Sequence[Row]) -> list[list[str]]:
    return [
        ["-" if each is None else each if isinstance(each, str) else f"{each:g}" for each in row.values()]
        for row in rows
    ]
