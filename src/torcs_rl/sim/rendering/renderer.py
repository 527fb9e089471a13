"""Pictures of a scene, from the poses of cameras and cars. A pose is x, y, z, roll, pitch and yaw, in m and rad."""

import math
from collections.abc import Sequence

import numpy as np

from torcs_rl.sim.rendering import rasteriser
from torcs_rl.sim.rendering.scene import Scene
from torcs_rl.sim.rendering.shading import line_table
from torcs_rl.sim.rendering.triangles import PRESENCE, TINT, WEIGHTS

ROAD_VIEW_DEG = 67.5  # TORCS's, from the top of the picture to its bottom
TRUE_TONE = (1.0, 1.0, 1.0, 1.0, 0.0)
_RIGHT_DOWN_AHEAD = np.array([[0, -1, 0], [0, 0, -1], [1, 0, 0]])


def frames_of(poses: np.ndarray) -> np.ndarray:
    """3 x 4 matrices from a body's own ahead, left and up to the world. A positive pitch lowers its nose."""
    angles = np.moveaxis(poses[..., 3:6], -1, 0)
    (sin_roll, sin_pitch, sin_yaw), (cos_roll, cos_pitch, cos_yaw) = np.sin(angles), np.cos(angles)
    ahead = np.stack([cos_pitch, 0 * sin_roll, sin_pitch], axis=-1)
    left = np.stack([sin_roll * sin_pitch, cos_roll, -sin_roll * cos_pitch], axis=-1)
    up = np.stack([-cos_roll * sin_pitch, sin_roll, cos_roll * cos_pitch], axis=-1)
    cosine, sine = cos_yaw[..., None], sin_yaw[..., None]
    turn = np.stack([cosine * ahead - sine * left, sine * ahead + cosine * left, up], axis=-2)
    return np.concatenate([turn, poses[..., :3, None]], axis=-1)


def cars_to_draw(poses: np.ndarray, tints: np.ndarray, presence: np.ndarray) -> np.ndarray:
    """All are by picture and car. A car's pose is that of its floor, and its tint is RGB from 0 to 255."""
    cars = np.empty((*poses.shape[:2], PRESENCE + 1))
    cars[..., :TINT] = frames_of(poses).reshape(*poses.shape[:2], TINT)
    cars[..., TINT:PRESENCE], cars[..., PRESENCE] = tints, presence
    return cars


def render(
    scene: Scene,
    size: Sequence[int],
    poses: np.ndarray,
    eye: Sequence[float] = (0.0, 0.0, 0.0),
    cars: np.ndarray | None = None,
    tones: np.ndarray | None = None,
    field_deg: float = ROAD_VIEW_DEG,
) -> np.ndarray:
    """(pose, row from the top, column, RGB) bytes. `size` is width and height, and `eye` is in each pose's frame."""
    (width, height), count = size, len(poses)
    frames = frames_of(np.nan_to_num(poses))
    axes, eyes = _RIGHT_DOWN_AHEAD @ frames[..., :3].mT, frames @ (*eye, 1.0)
    cameras = np.concatenate([axes, -axes @ eyes[..., None]], axis=2)
    cars = np.empty((count, 0, PRESENCE + 1)) if cars is None else cars
    tones = np.tile(TRUE_TONE, (count, 1)) if tones is None else tones
    triangles = scene.ends[-1] + cars.shape[1] * (len(scene.corners) - scene.ends[-1])
    work = np.empty((height, width)), np.empty((height, width), np.int32), np.empty((triangles + 1, WEIGHTS))
    pictures, focal = np.empty((count, height, width, 3), np.uint8), height / 2 / math.tan(math.radians(field_deg) / 2)
    rasteriser.draw(
        scene,
        cameras,
        focal,
        np.ascontiguousarray(cars),
        np.ascontiguousarray(tones),
        pictures,
        (*work, line_table(width)),
    )
    return pictures
