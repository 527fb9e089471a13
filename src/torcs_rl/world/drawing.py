"""Track maps and cars as pictures."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import LineCollection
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


def draw_distances(axes: Axes, track: Track, every_m: float = 500.0) -> None:
    marks = np.arange(0, track.length, every_m)
    x, y, _ = track.pose(marks, -track.length / 110)
    for mark, *point in zip(marks, x, y, strict=True):
        axes.annotate(f"{mark:.0f} m", (point[0], point[1]), fontsize=8, color="#555", ha="center", va="center")


def draw_line(axes: Axes, x: np.ndarray, y: np.ndarray, speed_kmh: np.ndarray) -> None:
    points = np.column_stack([x, y])[::4]
    line = LineCollection(
        list(np.stack([points[:-1], points[1:]], axis=1)), cmap="turbo", linewidth=2.5, capstyle="round"
    )
    line.set_array(speed_kmh[::4][1:])
    axes.add_collection(line)
    axes.figure.colorbar(line, ax=axes, label="km/h", shrink=0.6)


def pixels(figure: Figure) -> np.ndarray:
    """(height, width, RGB)."""
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    return np.asarray(canvas.buffer_rgba())[..., :3].copy()


def track_map(track: Track, lap: dict[str, np.ndarray], crash_sites: np.ndarray) -> np.ndarray:
    """A lap's line coloured by speed, with a cross at each crash."""
    axes = Figure((7, 7), dpi=90, layout="constrained").subplots()
    draw_road(axes, track)
    draw_distances(axes, track)
    draw_line(axes, lap["x"], lap["y"], lap["speedX"])
    axes.scatter(*track.pose(crash_sites)[:2], marker="x", color="black", zorder=3)
    return pixels(axes.figure)  # type: ignore[arg-type]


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
