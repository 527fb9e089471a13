"""Takes TORCS's own pictures, on a screen that nobody sees. camera.c is its other half."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

import numpy as np

from torcs_rl.sim.torcs.folders import Folders, write_params
from torcs_rl.sim.torcs.keeper import Keeper
from torcs_rl.sim.torcs.program import build_robot
from torcs_rl.world.params import read_params

_SOURCE = Path(__file__).with_name("camera.c")
_BOARDS = ("driver board", "driver counter", "leader board", "debug info", "G graph", "arcade", "enable mirror")
_BEHIND_THE_CAR = {"camera head list": 0, "camera": 0}
_ROAD_VIEW = {"camera head list": 0, "camera": 4}
_NO_MAP = {"map mode": 1}


class Picture(NamedTuple):
    width: int
    height: int
    rate: int  # frames for each second. Below 45, no two fall between the same two ticks
    view: str = "chase"  # or road


def find_screen() -> str:
    if not (program := shutil.which("Xvfb")):
        raise FileNotFoundError(
            "TORCS's own picture needs a screen to draw on: sudo apt-get install xvfb libgl1-mesa-dri"
        )
    return program


class Camera:
    """TORCS waits for its driver at each tick, so its newest frame can be read in peace between two."""

    def __init__(self, picture: Picture, folders: Folders, keeper: Keeper) -> None:
        width, height, rate, view = picture
        set_view(picture, folders)
        file = folders.local / "frame"
        memory = np.memmap(file, np.uint8, "w+", shape=8 + 4 * width * height)
        self._count, self._pixels = memory[:8].view(np.uint64), memory[8:].reshape(height, width, 4)
        self._seen = 0
        library = folders.local / "camera.so"
        library.symlink_to(build_robot(_SOURCE))
        self._screen, display = start_screen(picture, keeper)
        self.environment = {
            "DISPLAY": display,
            "LD_PRELOAD": os.path.relpath(library, folders.data),  # it cannot take a path with a blank
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "TORCS_RL_FRAME": str(file),
            "TORCS_RL_PICTURE": f"{width} {height} {rate} {int(view == 'road')}",
        }

    def new_frame(self) -> np.ndarray | None:
        """(height, width, RGBA), unless there has been none since the last call. A chase view is one frame old."""
        before, self._seen = self._seen, int(self._count[0])
        return self._pixels[::-1].copy() if self._seen > before else None

    def close(self) -> None:
        self._screen.terminate()
        self._screen.communicate()


def set_view(picture: Picture, folders: Folders) -> None:
    """With none of TORCS's own instruments."""
    width, height, *_ = picture
    screen: dict[str, float | str] = {
        "x": width,
        "y": height,
        "window width": width,
        "window height": height,
        "fullscreen": "no",
    }
    params = read_params(file := folders.local / "config/screen.xml")  # the menus' colours stay
    for name, value in (screen | {"bpp": 24, "gamma": 2}).items():
        params.add("Screen Properties").put(name, value)
    file.write_text(params.to_xml(), encoding="utf-8")
    view = dict.fromkeys(_BOARDS, 0) | (_ROAD_VIEW if picture.view == "road" else _BEHIND_THE_CAR) | _NO_MAP
    reach = 1 if picture.view == "road" else 2  # a factor on how far it draws. TORCS's own is 1
    graphic = {"fov factor": reach, "wheel rendering": "detailed", "smoke value": 0, "skid value": 100}
    write_params(folders.local / "config/graph.xml", {"Graphic": graphic, "Display Mode": {"0": view}})


def start_screen(picture: Picture, keeper: Keeper) -> tuple[subprocess.Popen[bytes], str]:
    """It takes a free display number, and tells it when it is ready."""
    size = f"{picture.width}x{picture.height}x24"
    command: list[str | Path] = [find_screen(), "-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp"]
    screen = keeper.start(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    number = screen.stdout.readline().strip() if screen.stdout else b""
    if not number:
        raise OSError(f"Xvfb did not start: it ended with status {screen.wait()}. Run it by hand to see why.")
    return screen, f":{number.decode()}"
