"""A car of boxes, for where TORCS has no model. Each mesh has x ahead, y to the left, and z up from the floor."""

import numpy as np

from torcs_rl.sim.rendering.scene import Mesh, coloured, coloured_quads, joined
from torcs_rl.world.car import Car

# From the tail to the nose in lengths, from the right to the left in widths, and from and to a height in m.
_BOXES = [
    (0.4, 0.5, -0.48, 0.48, 0.03, 0.13),
    (0.1, 0.46, -0.11, 0.11, 0.1, 0.4),
    (-0.42, 0.12, -0.33, 0.33, 0.05, 0.45),
    (-0.3, -0.02, -0.1, 0.1, 0.45, 0.85),
    (-0.5, -0.42, -0.36, 0.36, 0.75, 0.9),
]
_FACES = [[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [1, 5, 7, 3]]  # back, front, sides, top
_SHADES = (184, 184, 148, 148, 255)
_TREAD, _SIDEWALL = (26, 26, 28), (44, 44, 48)
_TYRE_WIDTH_M, _TYRE_FACES, _RIDE_HEIGHT_M = 0.34, 14, 0.05


def box_car(car: Car) -> Mesh:
    """It is white, so that a tint gives its colour."""
    boxes = [np.stack(np.meshgrid(*box, indexing="ij"), -1).reshape(8, 3) for box in np.reshape(_BOXES, (-1, 3, 2))]
    faces = (np.array(boxes) * (car.length, car.width, 1.0))[:, _FACES].reshape(-1, 4, 3)
    return joined([coloured_quads(faces, np.tile(_SHADES, len(boxes)).repeat(3)), wheels_of(car)])


def wheels_of(car: Car) -> Mesh:
    angles, meshes = np.linspace(0, 2 * np.pi, _TYRE_FACES + 1), []
    for wheel in car.wheels:
        hub = np.array([wheel.x + car.cg_x, wheel.y + car.cg_y, wheel.radius - _RIDE_HEIGHT_M])
        rim = wheel.radius * np.column_stack([np.cos(angles), 0 * angles, np.sin(angles)])
        left, right = (hub + np.array([0, side * _TYRE_WIDTH_M / 2, 0]) for side in (1, -1))
        tread = np.stack([left + rim[:-1], left + rim[1:], right + rim[1:], right + rim[:-1]], axis=1)
        meshes.append(coloured_quads(tread, _TREAD))
        meshes += [coloured(side + np.stack([0 * rim[1:], rim[:-1], rim[1:]], 1), _SIDEWALL) for side in (left, right)]
    return joined(meshes)
