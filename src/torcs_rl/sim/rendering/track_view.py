"""Pictures of cars that are known only by their places on the track, as in a lap's telemetry."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from torcs_rl.sim.rendering.car_camera import COLOURS, CarCamera
from torcs_rl.sim.rendering.ground import points_at
from torcs_rl.sim.rendering.renderer import cars_to_draw, render
from torcs_rl.sim.rendering.triangles import GHOST, IN_LIVERY, NO_TEXTURE, TEXTURE, TINTED
from torcs_rl.world.track import Track

_BEHIND_M, _ABOVE_M, _AIM_M, _CHASE_DEG = 8.0, 2.8, 14.0, 43.0  # of the chase view, and how far ahead it looks
_RIDE_HEIGHT_M, _SPAN_M = 0.06, 1.5


class Figure(NamedTuple):
    """A car to draw. A colour with a fourth number is seen through."""

    place: float  # m along the lap
    track_pos: float
    yaw: float
    colour: tuple[int, ...]


@dataclass(frozen=True)
class TrackView:
    """`view` is `road` or `chase`. Each car lies flat on the ground."""

    track: Track
    camera: CarCamera
    size: Sequence[int]
    view: str

    def picture(self, cars: Sequence[Figure], heading: float) -> np.ndarray:
        """From the first car. The chase view looks along `heading`."""
        scene, poses = self.camera.scenes[0], np.array([[self._pose(car) for car in cars]])
        presence = np.array([GHOST if len(car.colour) > 3 else TINTED for car in cars])
        presence[0] = presence[0] if scene.materials[scene.ends[-1], TEXTURE] == NO_TEXTURE else IN_LIVERY
        drawn = cars_to_draw(poses, np.array([car.colour[:3] for car in cars]), presence)
        if self.view == "road":
            return render(scene, self.size, poses[:, 0], self.camera.eye, drawn[:, 1:])[0]
        x, y, z = poses[0, 0, :3]
        behind, ahead = points_at(self.track, cars[0].place + np.array([-_BEHIND_M, _AIM_M]))[:, 2]
        eye = x - _BEHIND_M * np.cos(heading), y - _BEHIND_M * np.sin(heading), max(z, behind) + _ABOVE_M
        pitch = np.arctan2(eye[2] - ahead, _BEHIND_M + _AIM_M)
        return render(scene, self.size, np.array([[*eye, 0, pitch, heading]]), cars=drawn, field_deg=_CHASE_DEG)[0]

    def frame(self, distance: float, track_pos: float, angle: float) -> np.ndarray:
        """Of a lone car, from its sensors."""
        yaw = float(self.track.pose(distance)[2]) - angle
        return self.picture([Figure(distance, track_pos, yaw, tuple(COLOURS[0]))], yaw)

    def _pose(self, car: Figure) -> list[float]:
        turn = np.exp(1j * (car.yaw - self.track.pose(car.place % self.track.length)[2]))
        around = _SPAN_M * turn * np.array([0, 1, -1, 1j, -1j])  # along the track, and across it
        points = points_at(self.track, car.place + around.real, car.track_pos * self.track.width / 2 + around.imag)
        (x, y, z), (nose, tail, left, right) = points[0], points[1:, 2]
        roll, pitch = np.arctan2([left - right, tail - nose], 2 * _SPAN_M)
        return [x, y, z + _RIDE_HEIGHT_M, roll, pitch, car.yaw]
