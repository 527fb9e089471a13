"""The two ways to film: our own view from telemetry, and TORCS's own picture while it races."""

from collections.abc import Callable, Sequence
from pathlib import Path

import matplotlib as mpl
import numpy as np
from PIL import Image

from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.gaps import time_lost
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.film.encoder import video_writer
from torcs_rl.film.overlay import HEIGHT, RATE, WIDTH, Colour, Instruments, Overlay
from torcs_rl.sim.rendering.track_view import Figure, TrackView
from torcs_rl.sim.torcs.camera import Camera, Picture
from torcs_rl.sim.torcs.kit_camera import KitCamera
from torcs_rl.world.track import Track

PICTURE = Picture(WIDTH, HEIGHT, RATE)
_OWN, _GHOST = (225, 45, 40), (235, 245, 255, 105)
_CAMERA_LAG = 0.25  # the share of the way to the car's heading that the camera turns in a frame


def film_telemetry(
    path: Path,
    title: str,
    laps: Sequence[NamedLap],
    ghost: NamedLap | None,
    track: Track,
    end_s: float | None,
    view: TrackView,
) -> None:
    """The camera follows the first of `laps`. `end_s` is its time at the line, which falls between two ticks."""
    own = laps[0].telemetry
    last = end_s or own["time"][-1]
    times = np.append(np.arange(0, last, 1 / RATE), last)
    colours: list[Colour] = [_OWN, *(_colour(index) for index in range(len(laps) - 1)), _GHOST]
    paths = [_path(lap, track, times) for lap in (*laps, *filter(None, [ghost]))]
    gaps = time_lost(own, ghost.telemetry, track) if ghost else None
    overlay = Overlay(title, f"SIMULATED VIEW of a run on {laps[0].source}", track)
    heading = paths[0][0, 2]
    with video_writer(path) as add:
        for index, time in enumerate(times):
            tick = min(int(np.searchsorted(own["time"], time)), len(own["time"]) - 1)
            cars = [Figure(*each[index], colour) for each, colour in zip(paths, colours, strict=False)]  # type: ignore[call-arg]
            heading += _CAMERA_LAG * (cars[0].yaw - heading)
            frame = Image.fromarray(view.picture(cars, heading))
            dots = [(*_position(track, each.place, each.track_pos), each.colour) for each in reversed(cars)]
            remark = f"position {own['racePos'][tick]:.0f}" if len(laps) > 1 else ""
            if ghost and gaps is not None and np.isfinite(gaps[tick]):
                remark = f"{gaps[tick]:+.2f} s to the ghost, {ghost.name}"
            overlay.draw(frame, Instruments(time, *(own[name][tick] for name in Instruments._fields[1:])), dots, remark)
            add(frame)


def _colour(index: int) -> Colour:
    red, green, blue = mpl.colors.to_rgb(f"C{(0, 1, 2, 4, 5, 6, 7, 8, 9)[index % 9]}")  # red is the followed car's
    return int(255 * red), int(255 * green), int(255 * blue)


def _path(lap: NamedLap, track: Track, times: np.ndarray) -> np.ndarray:
    """(frame, place|trackPos|yaw)."""
    ticks = lap.telemetry
    columns = (np.unwrap(ticks["distFromStart"], period=track.length), ticks["trackPos"], np.unwrap(ticks["yaw"]))
    return np.column_stack([np.interp(times, ticks["time"], each) for each in columns])


def _position(track: Track, place: float, track_pos: float) -> tuple[float, float]:
    x, y, _ = track.pose(place % track.length, track_pos * track.width / 2)
    return float(x), float(y)


class TorcsVideo:
    """Hand `watch` every tick of a TORCS with a camera."""

    def __init__(
        self, camera: Camera | KitCamera, add: Callable[[Image.Image], None], title: str, note: str, track: Track
    ) -> None:
        self._camera, self._add, self._track, self._overlay = camera, add, track, Overlay(title, note, track)
        self._earlier_laps_s = self._lap_s = 0.0
        self._shown: tuple[Instruments, tuple[float, float]] | None = None  # by the camera's next frame
        self._last: np.ndarray | None = None

    def watch(self, controls: Controls, now: Sensors) -> None:
        self._earlier_laps_s += float(now.lastLapTime[0]) * (0 <= now.curLapTime[0] < self._lap_s)
        self._lap_s = float(now.curLapTime[0])
        if (pixels := self._camera.new_frame()) is None:
            return
        if self._shown:
            self._draw(pixels, *self._shown)
        pedals = (controls.accel[0], controls.brake[0], controls.steer[0])
        instruments = Instruments(
            self._earlier_laps_s + self._lap_s, now.speedX[0], now.gear[0], *pedals, now.damage[0]
        )
        self._shown = instruments, _position(self._track, now.distFromStart[0], now.trackPos[0])

    def finish(self, end_s: float | None) -> None:
        if self._shown and self._last is not None and end_s:
            self._draw(self._last, self._shown[0]._replace(time=end_s), self._shown[1])

    def _draw(self, pixels: np.ndarray, instruments: Instruments, position: tuple[float, float]) -> None:
        self._last, frame = pixels, Image.fromarray(pixels).convert("RGB")
        self._overlay.draw(frame, instruments, [(*position, _OWN)])
        self._add(frame)
