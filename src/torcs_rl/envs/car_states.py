"""The states of some of an env's cars, to plan from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

__all__ = ["CarStates"]


@dataclass(frozen=True)
class CarStates:
    """From `get_state`. `len` counts its cars, and `states[0]` or `states[[1, 1]]` picks some. It can be pickled."""

    arrays: Mapping[str, np.ndarray]  # each with a row for each car
    world: tuple[Any, ...]  # what an env must share with its own, for these to mean the same there

    def __len__(self) -> int:
        return len(self.arrays["sensors"])

    def __getitem__(self, cars: Any) -> "CarStates":
        rows = car_indices(cars, len(self))
        return CarStates({name: array[rows] for name, array in self.arrays.items()}, self.world)


def check_fit(states: Any, world: tuple[Any, ...], cars: int) -> None:
    if not isinstance(states, CarStates) or states.world != world:
        raise ValueError("set_state takes what get_state gives, in an env of the same track, car and spaces.")
    if len(states) not in (1, cars):
        raise ValueError(f"There are {len(states)} states for {cars} cars. Give one, or one for each.")


def car_indices(cars: Any, count: int) -> np.ndarray:
    """From an index, several, a slice or a mask. None means all."""
    try:
        return np.atleast_1d(np.arange(count)[slice(None) if cars is None else _as_index(cars)])
    except IndexError:
        raise IndexError(f"The cars are numbered from 0 to {count - 1}, so {cars!r} names none.") from None


def _as_index(cars: Any) -> Any:
    return list(cars) if isinstance(cars, tuple) else cars
