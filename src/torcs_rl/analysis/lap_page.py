"""The part of a report that shows laps: the time of each, and the data with which web/laps.js compares any two."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from torcs_rl.analysis.page import as_attribute, explained, heading, options, page, paragraph, table
from torcs_rl.analysis.splits import SAME_START_M, laps_of
from torcs_rl.analysis.viewer import CONTROLS, HOW_TO, MAP, TRACES, car_data, sampled, stride_for, track_data
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.world.track import Track

LAP_WORDS = ("Clean", "Void", "Off the road", "Turn", "Braking point", "Apex", "Gap", "trackPos", "Embedded simulator")
_CHANNELS = ("yaw", "gear", "accel", "brake", "steer", "trackPos")
_TICKS_WITH_SENSORS = 25_000  # in all. The other sensors would triple a larger page
_MARKS = (
    "A red cross is damage, a purple diamond a void, a black square the end of an unfinished lap, and green is off the "
    "road. Brown lines are walls, and yellow lines are A's range finders. The map shows B at the same time as A. "
    "The traces show B at the same place."
)


def laps_page(
    laps: Sequence[NamedLap], reference: NamedLap | None, track: Track, against: NamedLap | None = None
) -> str:
    """It opens with the first of `laps` beside `against`, which is one of them, or else beside the reference."""
    title = f"{laps[0].name} on {track.name}"
    return page(title, [*lap_sections(laps, reference, track, against), explained(*LAP_WORDS)])


def lap_sections(
    laps: Sequence[NamedLap],
    reference: NamedLap | None,
    track: Track,
    against: NamedLap | None = None,
    stride: int | None = None,
) -> Iterator[str]:
    """With a `stride` it is one of many on its page, and has only so many ticks and no further sensors."""
    runs = []
    for run in filter(None, [*laps, reference]):
        if run.track and not run.track.has_the_road_of(track):
            yield paragraph(f"{run.name} is left out, because it was driven on another version of {track.name}.")
        else:
            runs.append(run)
    cars = _cars(runs, track, stride)
    choices = _choices(cars)
    labels = [(index, each["label"]) for index, each in enumerate(choices)]
    opening = [[each["car"] for each in choices].index(car) for car in range(len(cars))]  # each run's whole
    second = next((opening[car] for car, run in enumerate(runs) if run is (against or reference)), "")
    data = as_attribute({"track": track_data(track), "cars": cars, "choices": choices, "sameStart": SAME_START_M})
    yield f'<div class="laps" data-replay="{data}"><ol class="summary"></ol><div class="controls">'
    yield _menu("A", "#1f77b4", "first", options(labels, 0))
    yield _menu("B", "#e07b00", "second", options([*labels, ("", "none")], second))
    yield '<label>Last trace <select class="extra" autocomplete="off"></select></label></div>'
    yield f'{CONTROLS}<div class="screen">{MAP}{TRACES}</div>{paragraph(f"{HOW_TO} {_MARKS}", is_note=True)}'
    yield heading("By turn", 3) + paragraph("B's figures are in brackets. A click on a row goes there.", is_note=True)
    yield table(["turn", "metres", "time lost, s", "braking point, m", "apex, km/h", "exit, km/h"], [], kind="turns")
    yield '<h3 class="trouble"></h3>' + table(["lap", "time, s", "where", "what"], [], kind="events")
    yield heading("Every lap", 3) + paragraph("A click on a row makes that lap A.", is_note=True)
    singles = [(index, each) for index, each in enumerate(choices) if len(each["laps"]) == 1]
    rows = [_row(cars[each["car"]], cars[each["car"]]["laps"][each["laps"][0]]) for _, each in singles]
    header = ["run", "lap", "time, s", "result", "off the road, s", "driven on"]
    yield table(header, rows, [f' data-choice="{index}"' for index, _ in singles], kind="times") + "</div>"
    if not reference and len(choices) == 1:
        yield paragraph("There is no other lap to compare with. reference= names one.")


def _menu(label: str, colour: str, kind: str, entries: str) -> str:
    chip = f'<span class="chip" style="background:{colour}">{label}</span>'
    return f'<label>{chip} <select class="{kind}" autocomplete="off">{entries}</select></label>'


def _cars(runs: list[NamedLap], track: Track, stride: int | None) -> list[dict[str, Any]]:
    """A sensor that never changes, as `opponents` on an empty track, is left out."""
    has_room = not stride and sum(len(run.telemetry["time"]) for run in runs) <= _TICKS_WITH_SENSORS
    stride, cars = stride or stride_for(runs), []
    for run in runs:
        car = car_data(run, track, _CHANNELS, stride)
        others = {name: each for name, each in run.telemetry.items() if has_room and name not in car and np.ptp(each)}
        sensors = {name: sampled(each, stride, 2 if np.abs(each).max() < 20 else 1) for name, each in others.items()}
        more = {"rays": list(run.ray_angles), "source": run.source, "sensors": sensors, "laps": laps_of(run, track)}
        cars.append(car | more | {"model": run.car_name, "start": float(run.telemetry["distFromStart"][0])})
    return cars


def _choices(cars: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """All laps of a run, where it has several, and then each by itself."""
    choices = []
    for index, car in enumerate(cars):
        laps = car["laps"]
        if len(laps) > 1:
            total = f"{laps[-1]['ended']:.3f} s" if laps[-1]["time"] else "unfinished"
            choices.append({"car": index, "laps": list(range(len(laps))), "label": f"{car['name']}, all laps: {total}"})
        for number, lap in enumerate(laps):
            time = f"{lap['time']:.3f} s" if lap["time"] else "unfinished"
            choices.append({"car": index, "laps": [number], "label": f"{car['name']}, lap {number + 1}: {time}"})
    return choices


def _row(car: dict[str, Any], lap: dict[str, Any]) -> list[str]:
    off_road = sum(each.get("seconds", 0) for each in lap["events"])
    result = lap["verdict"] if lap["time"] else f"ends {lap['ends']}: {lap['verdict']}"
    time = f"{lap['time']:.3f}" if lap["time"] else "-"
    return [car["name"], lap["number"], time, result, f"{off_road:.2f}", car["source"]]
