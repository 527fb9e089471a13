"""Asks many candidates for their controls at once. One that fails ends only its own lap."""

import sys
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from torcs_rl.driver.signals import Sensors
from torcs_rl.evaluation.judge import Judge
from torcs_rl.sim.server import write_states
from torcs_rl.snakeoil.driver import ScriptDriver, as_snakeoil_reads, as_snakeoil_sends
from torcs_rl.snakeoil.habits import Habits
from torcs_rl.snakeoil.programs import Handshake, ProgramDriver
from torcs_rl.snakeoil.script import Script, ScriptError
from torcs_rl.snakeoil.watchdog import NoAnswer

_AFTER_A_HANG_S = 1.0
_MOST_PROCESSES, _MOST_MODULES = 16, 4000  # for each core. torch has 1,100 modules, and takes 300 MB


def most_at_once(habits: Habits | Handshake) -> int:
    return sys.maxsize if isinstance(habits, Habits) else min(_MOST_MODULES // habits.modules, _MOST_PROCESSES)


class _Drivers:
    """`hung` holds the error of each script that has hung, as each of its other laps would wait as long."""

    def __init__(self, drivers: Sequence[Any], judge: Judge, hung: dict[Script, str]) -> None:
        self._drivers, self._judge, self._hung = drivers, judge, hung
        self.errors = np.full(len(drivers), "", object)
        if hung:
            self._lose_patience()

    def close(self) -> None:
        """A function needs nothing."""

    def _ask(self, car: int, method: Callable[..., Any], *arguments: Any) -> Any:
        driver = self._drivers[car]
        if not (self._hung and (error := self._hung.get(driver.script))):
            try:
                answer = method(*arguments)
            except ScriptError as failure:
                error = str(failure)
                if isinstance(failure.__cause__, NoAnswer) or getattr(driver, "timed_out", False):
                    self._hung[driver.script] = error
                    self._lose_patience()
            else:
                if driver.end:
                    self._judge.stop(car, driver.end)
                return answer
        self.errors[car] = error
        self._judge.stop(car, "error")
        return [0.0] * 6

    def _lose_patience(self) -> None:
        for driver in self._drivers:  # by now a slow call is the same loop
            driver.patience_s = _AFTER_A_HANG_S


class _Functions(_Drivers):
    def start(self) -> None:
        for car, driver in enumerate(self._drivers):
            self._ask(car, driver.reset)

    def rows(self, cars: list[int], sensors: np.ndarray) -> Any:
        each = zip(cars, as_snakeoil_reads(Sensors(sensors)), strict=True)
        rows = [self._ask(car, self._drivers[car].unrounded, readings) for car, readings in each]
        return as_snakeoil_sends(rows, self._drivers[cars[0]].decimals)


class _Programs(_Drivers):
    def start(self) -> None:
        for driver in self._drivers:
            driver.start()
        for car, driver in enumerate(self._drivers):
            self._ask(car, driver.connect)

    def rows(self, cars: list[int], sensors: np.ndarray) -> Any:
        for car, state in zip(cars, write_states(sensors), strict=True):
            self._drivers[car].show(state)
        return [self._ask(car, self._drivers[car].row) for car in cars]

    def close(self) -> None:
        for driver in self._drivers:
            driver.close()


def many_drivers(
    scripts: Sequence[Script], habits: Habits | Handshake, judge: Judge, hung: dict[Script, str]
) -> _Functions | _Programs:
    if isinstance(habits, Habits):
        return _Functions([ScriptDriver(script, habits) for script in scripts], judge, hung)
    return _Programs([ProgramDriver(script, trial=True) for script in scripts], judge, hung)
