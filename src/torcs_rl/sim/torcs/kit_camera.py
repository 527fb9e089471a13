"""Takes the kit's own pictures, through TORCS's Movie Capture. The race waits for each frame, so none is dropped."""

import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PIL import Image

from torcs_rl.sim.torcs.camera import Picture, set_view, start_screen
from torcs_rl.sim.torcs.folders import Folders, write_params
from torcs_rl.sim.torcs.keeper import Keeper
from torcs_rl.sim.torcs.kit_window import ENTER, grab, press

_CAPTURE_KEY, _FRAMES = "c", "frames"
_STEP_S = 0.002  # of TORCS's physics
_BETWEEN_KEYS_S, _PATIENCE_S = 1.5, 20.0
_LATE_TICKS = 100
_FRAME_PIXELS = 80  # around the window


class KitCamera:
    """On Windows the window is on the desktop. Through Wine it is on a screen that nobody sees."""

    def __init__(self, picture: Picture, folders: Folders, keeper: Keeper) -> None:
        set_view(picture, folders)
        rate = 1 / (1 / picture.rate - _STEP_S / 4)  # so that rounding adds no step to a frame
        capture = {"enable capture": "yes", "fps": rate, "output directory": _FRAMES}
        modules = {"track": "track", "simu": "simuv2", "graphic": "ssggraph"}
        write_params(folders.local / "config/raceengine.xml", {"Modules": modules, "Movie Capture": capture})
        self._folder, self._size, self._blank_ticks = folders.local / _FRAMES, picture[:2], 0
        self._folder.mkdir()
        self._process, self._has_asked_for_room = 0, False
        desktop = Picture(picture.width + _FRAME_PIXELS, picture.height + _FRAME_PIXELS, picture.rate)
        self._screen: subprocess.Popen[bytes] | None = None
        self._display = ""
        if sys.platform != "win32":
            self._screen, self._display = start_screen(desktop, keeper)
        self.environment = {"DISPLAY": self._display, "LIBGL_ALWAYS_SOFTWARE": "1"}

    @contextmanager
    def starting_the_race(self, process: int) -> Iterator[None]:
        """Around the wait for the handshake. Enter leads through every menu, and does nothing while the track loads."""
        has_started, self._process = threading.Event(), process

        def go_through_the_menus() -> None:
            patience = time.monotonic() + _PATIENCE_S
            while not has_started.wait(_BETWEEN_KEYS_S):
                press(ENTER, process, self._display)
                if time.monotonic() > patience and not self._screen:
                    patience = np.inf
                    print("If TORCS shows a menu, click its window and press Enter until the race loads.", flush=True)

        (thread := threading.Thread(target=go_through_the_menus, daemon=True)).start()
        try:
            yield
        finally:
            has_started.set()
            thread.join()
        press(_CAPTURE_KEY, process, self._display)

    def new_frame(self) -> np.ndarray | None:
        """As `Camera.new_frame`. TORCS waits for its driver now, so no file is half written."""
        if not (files := sorted(self._folder.iterdir())):
            self._blank_ticks += 1
            if self._blank_ticks == _LATE_TICKS:
                print("TORCS is not recording. Click its window, and press C once.", flush=True)
            return None
        with Image.open(files[-1]) as image:
            frame = image if image.getbbox() else self._from_the_screen()
            pixels = np.asarray(frame.convert("RGBA").resize(self._size))  # a small desktop shrinks the window
        for file in files:
            file.unlink()
        self._blank_ticks = 0
        return pixels

    def _from_the_screen(self) -> Image.Image:
        """With some graphics drivers, such as Mesa's in software, TORCS saves only black."""
        if not (self._screen or self._has_asked_for_room):
            self._has_asked_for_room = True
            print("Keep all of TORCS's window in view: the video is taken from the desktop.", flush=True)
        return grab(self._process, self._display)

    def close(self) -> None:
        if self._screen:
            self._screen.terminate()
            self._screen.communicate()
