"""What `sim=scr` and `sim=torcs` share: cars that are driven over SCR, tick by tick."""

from abc import ABC, abstractmethod
from collections import deque
from typing import Any

import numpy as np

from torcs_rl.driver.gearbox import COUNTDOWN_CONTROLS, shift
from torcs_rl.driver.scr import RaceOver, ScrClient, read_field, time_at_line
from torcs_rl.driver.scr_state import read_state
from torcs_rl.driver.signals import CONTROL_LAYOUT, MAX_DELAY_TICKS, Controls, Sensors
from torcs_rl.sim.base import Spawns
from torcs_rl.world.car import WIDEST_FLOOR_GAP_M
from torcs_rl.world.track import Track

_GEAR, _CLUTCH = ((CONTROL_LAYOUT.names or ()).index(name) for name in ("gear", "clutch"))
_ON_THE_BRAKES = (0.0, 1.0, 0.0, 0.0, 0.0, 0.0)
_LONGEST_COUNTDOWN = 1000  # ticks; TORCS's takes 50


class RemoteCar:
    """One race of one car, from its first state."""

    def __init__(self, client: ScrClient, timeout_s: float) -> None:
        self.client, self._timeout_s = client, timeout_s
        self.datagram = client.receive(timeout_s)
        self.failure: OSError | None = None
        self._answers = deque([_ON_THE_BRAKES] * (MAX_DELAY_TICKS + 1), maxlen=MAX_DELAY_TICKS + 1)

    def answer(self, controls: list[float], ticks: int, shift_points: np.ndarray | None, delay: int) -> int:
        """Returns for how many of the ticks this answer holds: plain SCR has an answer for each."""
        if shift_points is not None:
            sensed = [read_field(self.datagram, name) for name in (b"gear", b"rpm", b"speedX")]
            controls[_GEAR], controls[_CLUTCH] = shift(shift_points, *sensed)
        self._answers.appendleft(tuple(controls))  # type: ignore[arg-type]
        self.client.answer(self._answers[min(delay, MAX_DELAY_TICKS)])
        return 1

    def sensors(self) -> Sensors:
        return read_state(self.datagram)

    def listen(self) -> None:
        try:
            self.datagram = self.client.receive(self._timeout_s)
        except (ConnectionError, TimeoutError) as error:
            self.failure = error

    def wait_for_green(self) -> None:
        for _ in range(_LONGEST_COUNTDOWN):
            if read_field(self.datagram, b"curLapTime") >= 0:
                return
            self.answer(list(COUNTDOWN_CONTROLS), 1, None, 0)
            self.datagram = self.client.receive(self._timeout_s)
        raise TimeoutError("The server's countdown never ends.")


class RemoteSimulator(ABC):
    def __init__(self, track: Track, num_cars: int) -> None:
        self.lost = np.zeros(num_cars, bool)
        self.floor_gap = np.full(num_cars, WIDEST_FLOOR_GAP_M)  # no sensor tells it
        self.missed_ticks = np.zeros(num_cars, int)
        self._track = track
        self._cars: dict[int, RemoteCar] = {}
        self._rows = Sensors(num_cars).rows

    @abstractmethod
    def check_spawns(self, spawns: Spawns) -> None: ...

    @abstractmethod
    def _start(self, index: int, distance: float, track_pos: float, wait_for_green: bool) -> RemoteCar:
        """End that car's race, if it is in one, and begin another."""

    def reset(self, cars: np.ndarray, spawns: Spawns, shift_points: np.ndarray | None = None) -> Sensors:
        self.check_spawns(spawns)
        for index, distance, track_pos in zip(cars.tolist(), spawns.distance, spawns.track_pos, strict=True):
            car = self._cars[index] = self._start(index, distance, track_pos, shift_points is not None)
            self._rows[index] = car.sensors().rows[0]
            self.lost[index], self.missed_ticks[index] = False, car.client.missed_ticks
        return Sensors(self._rows.copy())

    def advance(
        self, controls: Controls, ticks: int = 1, shift_points: np.ndarray | None = None, delay: np.ndarray | int = 0
    ) -> Sensors:
        rows = controls.rows.tolist()
        delays = delay.tolist() if isinstance(delay, np.ndarray) else [delay] * len(rows)
        while ticks > 0 and (racing := [(index, car) for index, car in self._cars.items() if car.failure is None]):
            # All answers first, so that the servers work side by side.
            ticks -= min([car.answer(rows[index], ticks, shift_points, delays[index]) for index, car in racing])
            for _index, car in racing:
                car.listen()
        for index, car in self._cars.items():
            sensors = car.sensors()
            finished = isinstance(car.failure, RaceOver) and self._cross_line(sensors)
            self.lost[index] = lost = car.failure is not None and not finished
            self.missed_ticks[index] = car.client.missed_ticks
            if finished:
                car.failure = ConnectionError("The race is over.")
            if not lost:
                self._rows[index] = sensors.rows[0]
        return Sensors(self._rows.copy())

    def state_dict(self) -> None:
        """A race in TORCS cannot be saved."""
        return None

    def load_state_dict(self, state: dict[str, Any]) -> None:
        raise ValueError("A race in TORCS cannot be restored.")

    def __getstate__(self) -> None:
        raise TypeError("A race in TORCS cannot be copied or pickled. Only one with sim=embedded can.")

    def _cross_line(self, sensors: Sensors) -> bool:
        """Make up the state at the line, if that is where the race has ended."""
        lap_time = time_at_line(sensors.records[0], self._track.length)
        if lap_time:
            sensors.distRaced[:] += self._track.length - sensors.distFromStart + 0.01
            sensors.distFromStart[:], sensors.curLapTime[:], sensors.lastLapTime[:] = 0.01, 0, lap_time
        return bool(lap_time)
