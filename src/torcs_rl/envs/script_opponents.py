"""A user's script as an opponent. It runs on trial, so thousands of its races change none of the user's files."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.envs.opponents import Opponent
from torcs_rl.snakeoil.driver import ScriptDriver
from torcs_rl.snakeoil.programs import ProgramDriver
from torcs_rl.snakeoil.script import Script
from torcs_rl.snakeoil.trial_worker import TrialWorker

_MOST_PROGRAMS = 32  # each is a process
_DRIVERS: dict[int, ScriptDriver | ProgramDriver] = {}  # in the worker, by seat

_NewDriver = Callable[[], ScriptDriver | ProgramDriver]


class ScriptHost:
    """One process for all cars of a script, on every track. A copy of the host starts its scripts afresh."""

    def __init__(self, script: Script, new_driver: _NewDriver) -> None:
        self._script, self._new_driver, self._seats = script, new_driver, 0
        self._worker: TrialWorker | None = None

    def new_seats(self, cars: int) -> np.ndarray:
        self._seats += cars
        if not self._script.function and self._seats > _MOST_PROGRAMS:
            name = self._script.file.name
            raise ValueError(
                f"{name} is a whole program, which needs a process for each of its cars: {_MOST_PROGRAMS} at most. "
                f"Lower num_envs and eval_laps, or name its function, as in {name}:drive."
            )
        return np.arange(self._seats - cars, self._seats)

    def answers(self, seats: np.ndarray, is_new: np.ndarray, sensors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Rows of `Controls`, and whether each driver has given up."""
        if not self._worker:
            self._worker = TrialWorker(self._script, f"It was running {self._script.file}", not self._script.function)
            self._worker.ask_to_call(_dismiss_all)  # this begins the trial
            self._worker.answer()
        return self._worker.call_in_this_trial(_answers, self._new_driver, seats.tolist(), is_new, sensors)

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.close_after(_dismiss_all)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_worker": None}


class ScriptOpponent(Opponent):
    """A `Driver` for each car. It answers at every tick, and works its own gears. Each start is a new race to it."""

    ticks, shifts, can_be_copied = 1, True, False

    def __init__(self, host: ScriptHost, cars: int) -> None:
        super().__init__(cars)
        self._host, self._seats, self._is_new = host, host.new_seats(cars), np.ones(cars, bool)

    def start(self, cars: np.ndarray, rngs: Sequence[np.random.Generator]) -> None:
        self._is_new[cars], self.has_given_up[cars] = True, False

    def drive(self, now: Sensors, before: Sensors, on_track: np.ndarray) -> Controls:
        controls, cars = Controls(len(now)), np.flatnonzero(on_track & ~self.has_given_up)
        if len(cars):
            answers = self._host.answers(self._seats[cars], self._is_new[cars], now.rows[cars])
            (controls.rows[cars], self.has_given_up[cars]), self._is_new[cars] = answers, False
        return controls

    def close(self) -> None:
        self._host.close()


def _answers(new_driver: _NewDriver, seats: list[int], is_new: np.ndarray, sensors: np.ndarray) -> tuple[Any, Any]:
    rows = []
    for seat, starts, row in zip(seats, is_new, sensors, strict=True):
        if starts or seat not in _DRIVERS:
            _DRIVERS.setdefault(seat, new_driver()).reset()
        rows.append(_DRIVERS[seat].answer(Sensors(row[None])).rows[0])
    return np.array(rows), np.array([bool(_DRIVERS[seat].end) for seat in seats])


def _dismiss_all() -> None:
    for driver in _DRIVERS.values():
        if isinstance(driver, ProgramDriver):
            driver.close()
