"""Several TORCS processes as one simulator."""

import os
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from functools import lru_cache, partial

import numpy as np

from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.sim.base import Spawns
from torcs_rl.sim.remote import RemoteCar, RemoteSimulator
from torcs_rl.sim.settings import TorcsSettings
from torcs_rl.sim.torcs.camera import Camera, Picture
from torcs_rl.sim.torcs.folders import Folders
from torcs_rl.sim.torcs.keeper import Keeper
from torcs_rl.sim.torcs.kit import KitFolders, KitProcess
from torcs_rl.sim.torcs.kit_camera import KitCamera
from torcs_rl.sim.torcs.process import TorcsProcess
from torcs_rl.sim.torcs.program import OWN_ROBOT, Program
from torcs_rl.world.params import Section
from torcs_rl.world.track import Track

_BINARY = b"(trackPos binary)"
_ATTEMPTS = 5  # at starting a race
_WINDOW_PATIENCE_S = 300.0  # for a person at the menus, or pausing the race


@lru_cache(maxsize=4)
def _shift_points_group(points: bytes) -> bytes:
    return b"(shift_points%s)" % b"".join(b" %.3f" % point for point in np.frombuffer(points))


def _frames_of(frames: np.ndarray, cars: np.ndarray, _size: Sequence[int]) -> np.ndarray:
    return frames[cars]


class _CarOfOwnRobot(RemoteCar):
    """Our robot holds an answer, delays it and works the gearbox by itself. robot.c has the format."""

    def answer(self, controls: list[float], ticks: int, shift_points: np.ndarray | None, delay: int) -> int:
        extension = b"(ticks %d)(delay %d)" % (ticks, delay)
        if shift_points is not None:
            extension += _shift_points_group(shift_points.tobytes())
        self.client.answer(controls, extension)
        return ticks

    def sensors(self) -> Sensors:
        if not self.datagram.startswith(_BINARY):
            return super().sensors()
        return Sensors(np.frombuffer(self.datagram, np.float32, offset=len(_BINARY))[None])


class TorcsSimulator(RemoteSimulator):
    """`names` are the track's and the car's, or their paths, or their files' contents.

    Where it is `filmed`, the first car's TORCS has a `camera`. If it `has_cameras`, every car's sensors get its view.
    """

    def __init__(
        self,
        settings: TorcsSettings,
        program: Program,
        names: tuple[str | Section, str | Section],
        track: Track,
        num_cars: int,
        ray_angles: Sequence[float],
        filmed: Picture | None = None,
        has_cameras: bool = False,
    ) -> None:
        super().__init__(track, num_cars)
        if settings.window and sys.platform != "win32":
            if program.is_kit:
                raise ValueError(
                    "Through Wine the kit runs headless only. To watch, start it yourself, and use sim=scr."
                )
            if not os.environ.get("DISPLAY"):
                raise OSError("sim.window=true needs a display, and DISPLAY is not set.")
        self._window, self._ray_angles = settings.window, ray_angles
        self._car_class = _CarOfOwnRobot if program.robot == OWN_ROBOT else RemoteCar
        self._timeout_s = _WINDOW_PATIENCE_S if settings.window or filmed else settings.timeout_s
        self._cameras: list[Camera | KitCamera] = []
        self._frames = (
            np.zeros((num_cars, filmed.height, filmed.width, 3), np.uint8) if filmed and has_cameras else None
        )
        self.processes: list[TorcsProcess] = []
        self._keeper = keeper = Keeper()
        try:
            for index in range(num_cars):
                layout = (keeper.folder / str(index), program, *names, track.grid.drop_height)
                is_filmed = bool(filmed) and (has_cameras or not index)
                folders = KitFolders(*layout, self._window or is_filmed) if program.is_kit else Folders(*layout)
                if filmed and is_filmed:
                    self._cameras.append((KitCamera if program.is_kit else Camera)(filmed, folders, keeper))
                extra = self._cameras[index].environment if is_filmed else {}
                kind = KitProcess if program.is_kit else TorcsProcess
                self.processes.append(kind(program, folders, keeper, self._window or is_filmed, extra))
        except BaseException:
            self.close()
            raise

    @property
    def camera(self) -> Camera | KitCamera | None:
        return next(iter(self._cameras), None)

    def reset(self, cars: np.ndarray, spawns: Spawns, shift_points: np.ndarray | None = None) -> Sensors:
        return self._with_pictures(super().reset(cars, spawns, shift_points))

    def advance(
        self, controls: Controls, ticks: int = 1, shift_points: np.ndarray | None = None, delay: np.ndarray | int = 0
    ) -> Sensors:
        return self._with_pictures(super().advance(controls, ticks, shift_points, delay))

    def _with_pictures(self, sensors: Sensors) -> Sensors:
        if self._frames is None:
            return sensors
        for index, camera in enumerate(self._cameras):
            if (frame := camera.new_frame()) is not None:
                self._frames[index] = frame[..., :3]
        return Sensors(sensors.rows, partial(_frames_of, self._frames.copy()))

    def check_spawns(self, spawns: Spawns) -> None:
        if spawns.speed.any():
            raise ValueError(
                "TORCS starts every race from a standstill, so sim=torcs has no rolling spawns. "
                "Use spawn=standing or spawn=grid, or set min_speed and max_speed to 0."
            )

    def close(self) -> None:
        for process in self.processes:
            process.stop()
        self._keeper.close()
        for camera in self._cameras:
            camera.close()

    def _start(self, index: int, distance: float, track_pos: float, wait_for_green: bool) -> RemoteCar:
        process, length = self.processes[index], self._track.length
        camera = self._cameras[index] if index < len(self._cameras) else None
        # TORCS's own length can be a few cm shorter, and it loops for ever on a grid before the track's start.
        distance_to_start = min(max(length - distance, 0.0), length - 0.1)
        for _ in range(1 if self._window or isinstance(camera, KitCamera) else _ATTEMPTS):
            client = process.start(distance_to_start, track_pos, self._ray_angles)
            if self._window:
                print(
                    "In TORCS's window, press Enter four times: past the title, Race, Quick Race, New Race.", flush=True
                )
            try:
                assert process.process
                with camera.starting_the_race(process.process.pid) if isinstance(camera, KitCamera) else nullcontext():
                    client.connect(2 * self._timeout_s)
                    car = self._car_class(client, self._timeout_s)
                if wait_for_green:
                    car.wait_for_green()
            except (ConnectionError, TimeoutError):
                continue
            return car
        raise ConnectionError(f"TORCS did not start a race: {process.last_words()}")
