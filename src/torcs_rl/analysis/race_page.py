"""The report of races on one track: for each its result, its incidents, and the data of web/races.js."""

from collections.abc import Iterator, Sequence
from typing import Any

from torcs_rl.analysis.charts import style_of
from torcs_rl.analysis.page import as_attribute, explained, heading, options, page, paragraph, table
from torcs_rl.analysis.turns import name_of_event
from torcs_rl.analysis.viewer import CONTROLS, HOW_TO, MAP, TRACES, car_data, stride_for, track_data
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.evaluation.standings import OVERALL_HEADER, RACE_HEADER, Row, overall_cells, race_cells
from torcs_rl.world.track import Track

RACE_WORDS = ("Gap", "Pass", "Contact", "Penalty", "Turn", "Embedded simulator")
Field = Sequence[NamedLap]  # the cars of one race, the winner first


def races_page(contents: dict[str, Any], fields: Sequence[Field], track: Track, shown: int) -> str:
    stride = stride_for([car for cars in fields for car in cars])
    sections = race_sections(contents, fields, track, car_numbers(contents), stride, shown)
    return page(f"Race{'s' * (len(fields) > 1)} on {track.name}", [*sections, explained(*RACE_WORDS)])


def car_numbers(contents: dict[str, Any]) -> dict[str, int]:
    """A car keeps its number from the first race's grid."""
    return {row["name"]: row["grid"] for row in contents["races"][0]["results"]}


def race_sections(
    contents: dict[str, Any],
    fields: Sequence[Field],
    track: Track,
    numbers: dict[str, int],
    stride: int,
    shown: int = 1,
) -> Iterator[str]:
    races = dict(enumerate(contents["races"], 1))
    labels = [(key, f"Race {race.get('number', key)}: {_outcome(race['results'][0])}") for key, race in races.items()]
    cars = [("", "no car"), *((name, f"{number} {name}") for name, number in numbers.items())]
    yield f'<div class="races" data-track="{as_attribute(track_data(track))}"><div class="controls">'
    yield f'<select class="shown-race" aria-label="race" autocomplete="off">{options(labels, shown)}</select>'
    yield f'<label>Follow <select class="followed" autocomplete="off">{options(cars, "")}</select></label></div>'
    for (key, race), field in zip(races.items(), fields, strict=True):
        yield f'<section data-race="{key}"{" hidden" * (key != shown)}>'
        yield from _race(race, field, numbers, track, stride)
        yield "</section>"
    yield "</div>"
    if len(races) > 1:
        yield heading(f"After all {len(races)} races on {track.name}", 3)
        yield table(OVERALL_HEADER, overall_cells(contents["standings"]))


def _outcome(first: Row) -> str:
    return f"won by {first['name']}" if first["finished"] else "no car finished"


def _race(race: Row, cars: Field, numbers: dict[str, int], track: Track, stride: int) -> Iterator[str]:
    rows = {row["name"]: row for row in race["results"]}
    result = heading("Result", 3) + table(RACE_HEADER, race_cells(race["results"]))
    if len(cars) < len(rows):
        result += paragraph("This TORCS tells only the results of its own robots, so the rest of the page lacks them.")
    if not cars:
        yield result
        return
    drawn = [
        car_data(car, track, ("racePos",), stride)
        | style_of(numbers[car.name] - 1)
        | {"number": str(numbers[car.name])}
        | {key: rows[car.name][key] for key in ("position", "end", "laps")}
        for car in cars
    ]
    order = table(["pos", "driver", "lap", "gap", "to next", "km/h"], [], kind="order")
    yield f'<div class="race" data-replay="{as_attribute({"cars": drawn, "field": len(rows)})}">'
    yield f'{CONTROLS}<div class="screen">{order}{MAP}{TRACES}</div>'
    yield paragraph(f"Driven on {cars[0].source}. {HOW_TO}", is_note=True) + result
    incidents = race["incidents"]
    yield heading("Passes, contacts and retirements", 3)
    yield paragraph("A click on a row goes there." if incidents else "There were none.", is_note=True)
    lines = [_line(each, rows, track) for each in incidents]
    places = [f' data-time="{each["time"]:.3f}" data-cars="{as_attribute(each["cars"])}"' for each in incidents]
    yield table(["time, s", "lap", "where", "what", "cars"], lines, places, "incidents") * bool(incidents) + "</div>"


def _line(incident: Row, rows: dict[str, Row], track: Track) -> list[Any]:
    kind, names = incident["kind"], [name or "another car" for name in incident["cars"]]
    if kind == "pass":
        text = " passes ".join(names)
    elif kind == "retirement":
        text = f"{names[0]}: {rows[names[0]]['end']}"
    elif kind == "crash":
        text = f"{names[0]} (damage {incident['damage'][0]}) hits a wall or the ground"
    else:
        own = zip(incident["cars"], incident["damage"], strict=True)
        first, second = (f"{name} (damage {points})" if name else "another car" for name, points in own)
        text = f"{first} hits {second} from behind" if incident["from_behind"] else f"{first} touches {second}"
    lap, where = int(max(incident["place"], 0) // track.length) + 1, incident["place"]
    return [f"{incident['time']:.2f}", lap, name_of_event(track, where, incident["track_pos"]), kind, text]
