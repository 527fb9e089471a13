"""A car on its track, seen from above."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import Polygon

from torcs_rl.world.car import Car
from torcs_rl.world.track import Track

_VIEW_M = 40.0  # from the car to the edge of a frame


def road_outline(track: Track, step_m: float = 3.0) -> np.ndarray:
    """(points, x|y): along the left edge, and back along the right."""
    distances = np.linspace(0, track.length, int(track.length / step_m))
    left, right = (np.column_stack(track.pose(distances, side * track.width / 2)[:2]) for side in (1, -1))
    return np.concatenate([left, right[::-1]])


def draw_road(axes: Axes, track: Track) -> None:
    axes.add_patch(Polygon(road_outline(track), facecolor="#d5d8dc", edgecolor="#aab0b6", linewidth=0.5))
    axes.plot(*track.pose(np.zeros(2), np.array([-1.5, 1.5]) * track.width / 2)[:2], color="black", linewidth=2)
    axes.set_aspect("equal")
    axes.autoscale_view()
    axes.set_axis_off()


def pixels(figure: Figure) -> np.ndarray:
    """(height, width, RGB)."""
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    return np.asarray(canvas.buffer_rgba())[..., :3].copy()


class TopView:
    """Follows a car from above, with north up."""

    def __init__(self, track: Track, car: Car) -> None:
        self._track = track
        self._shape = (
            np.array([0.5, 0.25, -0.5, -0.5, 0.25]) * car.length + np.array([0, 0.5j, 0.5j, -0.5j, -0.5j]) * car.width
        )
        self._figure = Figure((4, 4), dpi=100, facecolor="#7fa86b")
        self._axes = self._figure.add_axes((0, 0, 1, 1))
        draw_road(self._axes, track)
        self._body = Polygon(np.zeros((5, 2)), color="#d62728", zorder=3)
        self._axes.add_patch(self._body)

    def frame(self, distance: float, track_pos: float, angle: float) -> np.ndarray:
        x, y, direction = map(float, self._track.pose(distance, track_pos * self._track.width / 2))
        corners = complex(x, y) + self._shape * np.exp(1j * (direction - angle))
        self._body.set_xy(np.column_stack([corners.real, corners.imag]))
        self._axes.set(xlim=(x - _VIEW_M, x + _VIEW_M), ylim=(y - _VIEW_M, y + _VIEW_M))
        return pixels(self._figure)
