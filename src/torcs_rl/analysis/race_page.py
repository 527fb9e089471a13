"""The report of a file of races: for each its result, its incidents, and the data of web/races.js."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from torcs_rl.analysis.charts import style_of
from torcs_rl.analysis.incidents import Incident, incidents_of
from torcs_rl.analysis.page import as_attribute, explained, heading, options, page, paragraph, table
from torcs_rl.analysis.turns import name_at
from torcs_rl.analysis.viewer import CONTROLS, HOW_TO, MAP, TRACES, car_data, stride_for, track_data
from torcs_rl.evaluation.gaps import progress
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.evaluation.standings import OVERALL_HEADER, RACE_HEADER, Row, overall_cells, race_cells
from torcs_rl.world.track import Track


def races_page(contents: dict[str, Any], shown: int, races: Mapping[int, Sequence[NamedLap]], track: Track) -> str:
    """`races` has each race's cars, the winner first. A car keeps its number from the first race's grid."""
    results = {number: contents["races"][number - 1]["results"] for number in races}
    numbers = {row["name"]: row["grid"] for row in contents["races"][0]["results"]}
    stride = stride_for([car for cars in races.values() for car in cars])

    def sections() -> Iterator[str]:
        labels = [(number, f"Race {number}: won by {rows[0]['name']}") for number, rows in results.items()]
        yield f'<select id="race" aria-label="race">{options(labels, shown)}</select>'
        for number, cars in races.items():
            yield f'<section data-race="{number}"{" hidden" * (number != shown)}>'
            yield from _race(results[number], cars, numbers, track, stride)
            yield "</section>"
        if len(contents["races"]) > 1:
            yield heading(f"After all {len(contents['races'])} races")
            yield table(OVERALL_HEADER, overall_cells(contents["standings"]))
        yield explained("Gap", "Pass", "Contact", "Penalty", "Turn", "Embedded simulator")

    return page(f"Race{'s' * (len(races) > 1)} on {track.name}", sections())


def _race(
    rows: list[Row], cars: Sequence[NamedLap], numbers: dict[str, int], track: Track, stride: int
) -> Iterator[str]:
    result = heading("Result", 3) + table(RACE_HEADER, race_cells(rows))
    if len(cars) < len(rows):
        result += paragraph("This TORCS tells only the results of its own robots, so the rest of the page lacks them.")
    if not cars:
        yield result
        return
    own = [next(row for row in rows if row["name"] == car.name) for car in cars]
    drawn = [
        car_data(car, track, ("racePos",), stride)
        | style_of(numbers[car.name] - 1)
        | {"number": str(numbers[car.name])}
        | {key: row[key] for key in ("position", "end", "laps")}
        for car, row in zip(cars, own, strict=True)
    ]
    data = as_attribute({"track": track_data(track), "cars": drawn, "field": len(rows)})
    order = table(["pos", "driver", "lap", "gap", "to next", "km/h"], [], kind="order")
    yield f'<div class="race" data-replay="{data}">{CONTROLS}<div class="screen">{order}{MAP}{TRACES}</div>'
    yield paragraph(f"Driven on {cars[0].source}. {HOW_TO}", is_note=True) + result
    incidents = incidents_of(cars, [row["end"] for row in own], track)
    yield heading("Passes, contacts and retirements", 3)
    yield paragraph("A click on a row goes there." if incidents else "There were none.", is_note=True)
    lines = [_line(each, cars, own[each.car]["end"], track) for each in incidents]
    places = [f' data-time="{each.time:.3f}" data-car="{each.car}"' for each in incidents]
    yield table(["time, s", "lap", "where", "what", "cars"], lines, places, "incidents") * bool(incidents) + "</div>"


def _line(incident: Incident, cars: Sequence[NamedLap], end: str, track: Track) -> list[Any]:
    car, other = cars[incident.car], "another car" if incident.other is None else cars[incident.other].name
    place = float(np.interp(incident.time, car.telemetry["time"], progress(car.telemetry, track)))
    text = {
        "pass": f"{car.name} passes {other}",
        "contact": f"{car.name} and {other}, damage {incident.damage}",
        "crash": f"{car.name} hits a wall or the ground, damage {incident.damage}",
        "retirement": f"{car.name}: {end}",
    }[incident.kind]
    return [f"{incident.time:.2f}", int(max(place, 0) // track.length) + 1, name_at(track, place), incident.kind, text]
