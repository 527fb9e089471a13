"""A planner saves and restores the states of an env's cars."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from torcs_rl.envs.core import EnvCore

__all__ = ["CarStates"]


@dataclass(frozen=True)
class CarStates:
    """`get_state` gives this. It can be pickled. `len` counts its cars, and `states[[0, 2]]` picks some."""

    arrays: Mapping[str, np.ndarray]  # Each array has a row for each car.
    world: tuple[Any, ...]  # An env must have the same, or the arrays would mean something else there.

    def __len__(self) -> int:
        return len(self.arrays["sensors"])

    def __getitem__(self, cars: Any) -> "CarStates":
        rows = car_indices(cars, len(self))
        return CarStates({name: array[rows] for name, array in self.arrays.items()}, self.world)


def states_of(env: EnvCore, cars: Any) -> CarStates:
    env.require_start("get_state")
    rows, shares, order = car_indices(cars, env.num_envs), [], []
    if not len(rows):
        raise ValueError("get_state needs one car at least.")
    memories = {name for part in env.parts for name in part.task.per_car()}
    for number, where, own in env.shares(rows):
        part = env.parts[number]
        labels = {"track": part.track_name, "car": part.car_name, "digest": part.digest}
        arrays = {name: array[own] for name, array in part.task.per_car(memories).items()}
        arrays |= {name: np.full(len(own), label) for name, label in labels.items()}
        shares.append(arrays | part.planning_simulator.car_states(own))
        order += where.tolist()
    of_parts = shares[0]
    if len(shares) > 1:
        as_asked = np.argsort(order)
        of_parts = {name: np.concatenate([each[name] for each in shares])[as_asked] for name in of_parts}
    return CarStates(of_parts | {name: array[rows] for name, array in env.per_car().items()}, _world(env))


def put_states(env: EnvCore, states: Any, cars: Any) -> None:
    rows = car_indices(cars, env.num_envs)
    if not isinstance(states, CarStates) or states.world != _world(env):
        raise ValueError("set_state takes what get_state gives, in an env of the same opponents and spaces.")
    if len(states) not in (1, len(rows)):
        raise ValueError(f"There are {len(states)} states for {len(rows)} cars. Give one, or one for each.")
    env.require_start("set_state")
    is_whole = len(states) == 1 or len(env.parts) == 1  # one state stands for all of the cars
    shares = [
        (env.parts[number], own, states if is_whole else states[where]) for number, where, own in env.shares(rows)
    ]
    for part, own, given in shares:  # first, so that an error changes nothing
        if len(others := np.flatnonzero(given.arrays["digest"] != part.digest)):
            track, car = (given.arrays[name][others[0]] for name in ("track", "car"))
            raise ValueError(
                f"A state needs a car with the same track, car model and spaces. This one is of {car} on {track}, "
                f"and the car {own[others[0]] + part.cars.start} is {part.car_name} on {part.track_name}."
            )
        part.planning_simulator.check_car_states(own, given.arrays)
    for part, own, given in shares:
        part.planning_simulator.set_car_states(own, given.arrays, given.arrays["true_sensors"])
        for name, array in part.task.per_car(given.arrays).items():
            array[own] = given.arrays.get(name, 0)
    env.copy_sensors()
    for name, array in env.per_car().items():
        array[rows] = states.arrays.get(name, name in env.factors)


def _world(env: EnvCore) -> tuple[Any, ...]:
    sizes = env.cockpit.observation_size, env.cockpit.action_size, env.critic_features.shape[1]
    return env.cockpit.ray_angles, sizes, env.parts[0].seats


def car_indices(cars: Any, count: int) -> np.ndarray:
    """From an index, several, a slice or a mask. None means all."""
    try:
        return np.atleast_1d(np.arange(count)[slice(None) if cars is None else _as_index(cars)])
    except IndexError:
        raise IndexError(f"The cars are numbered from 0 to {count - 1}, so {cars!r} names none.") from None


def _as_index(cars: Any) -> Any:
    return list(cars) if isinstance(cars, tuple) else cars
