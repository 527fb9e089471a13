"""`sim=scr`: one car on somebody else's SCR server."""

import numpy as np

from torcs_rl.driver.scr import ScrClient
from torcs_rl.driver.server_check import ServerCheck
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.sim.base import Spawns
from torcs_rl.sim.remote import RemoteCar, RemoteSimulator
from torcs_rl.sim.settings import ScrSettings
from torcs_rl.world.track import Track


class ScrSimulator(RemoteSimulator):
    """The car starts on the server's grid. Any grid will do, unless `distance_to_start` insists on one."""

    def __init__(
        self,
        settings: ScrSettings,
        track: Track,
        ray_angles: list[float],
        server_check: ServerCheck,
        distance_to_start: float | None,
    ) -> None:
        super().__init__(track, 1)
        self._settings, self._server_check, self._distance_to_start = settings, server_check, distance_to_start
        self._client = ScrClient(settings.host, settings.port, ray_angles)

    def check_spawns(self, spawns: Spawns) -> None:
        asked = self._track.grid.distance_to_start if self._distance_to_start is None else self._distance_to_start
        if spawns.speed.any() or not np.allclose(spawns.distance, self._track.length - asked):
            raise ValueError(
                "An SCR server starts every race standing on its own grid, and the protocol cannot move the car. "
                "Use spawn=grid, or another sim."
            )

    def advance(
        self, controls: Controls, ticks: int = 1, shift_points: np.ndarray | None = None, delay: np.ndarray | int = 0
    ) -> Sensors:
        sensors = super().advance(controls, ticks, shift_points, delay)
        self._server_check.check(sensors)
        return sensors

    def close(self) -> None:
        self._client.leave()

    def _start(self, index: int, distance: float, track_pos: float, wait_for_green: bool) -> RemoteCar:
        if self._cars:
            self._client.ask_restart(self._settings.timeout_s)
        try:
            self._client.connect(self._settings.connect_timeout_s, take_over=True)
        except TimeoutError as error:
            hint = " The patched TORCS crashes on a restart when run with -r: use sim=torcs with torcs_home= for that."
            raise TimeoutError(f"{error}{hint if self._cars else ''}") from None
        car = RemoteCar(self._client, self._settings.timeout_s)
        first = car.sensors()
        self._server_check.check_start(first)
        length, found = self._track.length, float(first.distFromStart[0])
        if self._distance_to_start is not None and abs((found - distance + length / 2) % length - length / 2) > 1:
            raise ValueError(
                f"The server starts {length - found:.0f} m before the line, not {self._distance_to_start:g}, and SCR "
                "cannot move the car. Use set_grid on the server's track file, or pass distance_to_start=null."
            )
        if wait_for_green:
            car.wait_for_green()
        return car
