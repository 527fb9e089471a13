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
    for number, where, own in env.shares(rows):
        shares.append(env.fleets[number].planning_simulator.car_states(own))
        order += where.tolist()
    arrays = shares[0]
    if len(shares) > 1:
        as_asked = np.argsort(order)
        arrays = {name: np.concatenate([each[name] for each in shares])[as_asked] for name in arrays}
    parts = [env.parts[number] for number in env.part_of[rows].tolist()]
    labels = zip(*((part.track_name, part.car_name, part.digest) for part in parts), strict=True)
    arrays |= zip(("track", "car", "digest"), map(np.array, labels), strict=True)
    arrays |= {name: array[rows] for name, array in (env.task.per_car() | env.per_car()).items()}
    return CarStates(arrays, _world(env))


def put_states(env: EnvCore, states: Any, cars: Any) -> None:
    rows = car_indices(cars, env.num_envs)
    if not isinstance(states, CarStates) or states.world != _world(env):
        raise ValueError("set_state takes what get_state gives, in an env of the same opponents and spaces.")
    if len(states) not in (1, len(rows)):
        raise ValueError(f"There are {len(states)} states for {len(rows)} cars. Give one, or one for each.")
    env.require_start("set_state")
    digests = np.array([part.digest for part in env.parts])[env.part_of[rows]]
    if len(others := np.flatnonzero(states.arrays["digest"] != digests)):
        track, car = (states.arrays[name][others[0] % len(states)] for name in ("track", "car"))
        part = env.parts[env.part_of[rows[others[0]]]]
        raise ValueError(
            f"A state needs a car with the same track, car model and spaces. This one is of {car} on {track}, "
            f"and the car {rows[others[0]]} is {part.car_name} on {part.track_name}."
        )
    is_whole = len(states) == 1 or len(env.fleets) == 1  # one state stands for all of the cars
    shares = [
        (env.fleets[number].planning_simulator, own, (states if is_whole else states[where]).arrays)
        for number, where, own in env.shares(rows)
    ]
    for simulator, own, given in shares:  # first, so that an error changes nothing
        simulator.check_car_states(own, given)
    for simulator, own, given in shares:
        simulator.set_car_states(own, given, given["true_sensors"])
    for name, array in env.task.per_car(states.arrays).items():
        array[rows] = states.arrays.get(name, 0)
    env.copy_sensors()
    for name, array in env.per_car().items():
        array[rows] = states.arrays.get(name, name in env.factors)


def _world(env: EnvCore) -> tuple[Any, ...]:
    sizes = env.cockpit.observation_size, env.cockpit.action_size, env.critic_features.shape[1]
    return env.cockpit.ray_angles, sizes, env.fleets[0].seats


def car_indices(cars: Any, count: int) -> np.ndarray:
    """From an index, several, a slice or a mask. None means all."""
    try:
        return np.atleast_1d(np.arange(count)[slice(None) if cars is None else _as_index(cars)])
    except IndexError:
        raise IndexError(f"The cars are numbered from 0 to {count - 1}, so {cars!r} names none.") from None


def _as_index(cars: Any) -> Any:
    return list(cars) if isinstance(cars, tuple) else cars
