"""A set-up: a file that changes some of a car's numbers, such as the angle of a wing."""

import copy
import math
import warnings
from collections.abc import Iterator
from pathlib import Path

from torcs_rl.world.params import Section, read_params


def with_setup(car: Section, setup: str) -> Section:
    """As in TORCS, each number is held to the range that the car allows."""
    file = Path(setup).expanduser()
    if not file.is_file():
        raise FileNotFoundError(f"There is no set-up file {file}.")
    changes, merged = read_params(file), Section(copy.deepcopy(car.element), car.file)
    if not any(car.has(section.name) for section in changes):
        raise ValueError(f'setup={file} is no set-up: it has none of a car\'s sections, such as "Car" or "Rear Wing".')
    merged.overlay(changes)
    for remark in _remarks(changes, car, merged):
        warnings.warn(f"{file}: {remark}", stacklevel=1)
    return merged


def _remarks(changes: Section, car: Section, merged: Section) -> Iterator[str]:
    for name in (entry.get("name", "") for entry in changes.element.findall("attnum")):
        if not car.has(name):
            yield f'"{name}" in "{changes.name}" is not in the car\'s own file. Check its spelling.'
        elif not math.isclose(changes.number(name), merged.number(name), rel_tol=1e-6):
            yield f'"{name}" in "{changes.name}" is beyond what the car allows, so it gets the nearest value.'
    for section in changes:
        if not section.name.endswith(" private"):  # a robot's own settings
            yield from _remarks(section, car[section.name], merged[section.name])
