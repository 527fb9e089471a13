"""These hold what a batch of cars senses and what it is told, in SCR's names and units."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

__all__ = ["Controls", "Sensors"]

RAY_RANGE_M = 200.0
MAX_DELAY_TICKS = 5

SENSOR_LAYOUT = np.dtype(
    [
        ("angle", "f4"),
        ("curLapTime", "f4"),
        ("damage", "f4"),
        ("distFromStart", "f4"),
        ("distRaced", "f4"),
        ("fuel", "f4"),
        ("gear", "f4"),
        ("lastLapTime", "f4"),
        ("opponents", "f4", (36,)),
        ("racePos", "f4"),
        ("rpm", "f4"),
        ("speedX", "f4"),
        ("speedY", "f4"),
        ("speedZ", "f4"),
        ("track", "f4", (19,)),
        ("trackPos", "f4"),
        ("wheelSpinVel", "f4", (4,)),
        ("z", "f4"),
        ("focus", "f4", (5,)),
    ]
)
CONTROL_LAYOUT = np.dtype([(name, "f4") for name in ("accel", "brake", "clutch", "gear", "steer", "focus")])


class _Column:
    """Hands out a column by name, and leaves it on the table, so that only the first use costs a call."""

    def __init__(self, name: str, start: int, shape: tuple[int, ...]) -> None:
        self._name, self._index = name, (slice(None), slice(start, start + shape[0]) if shape else start)

    def __get__(self, table: "_Table | None", _owner: type) -> "np.ndarray | _Column":
        if table is None:
            return self
        column = table.__dict__[self._name] = table.rows[self._index]
        return column


class _Table:
    """One row of numbers for each car, whose columns can be reached by name."""

    layout: np.dtype

    def __init_subclass__(cls) -> None:
        for name, (kind, offset, *_) in (cls.layout.fields or {}).items():
            setattr(cls, name, _Column(name, offset // 4, kind.shape))

    def __init__(self, rows: int | np.ndarray) -> None:
        self.rows = rows if isinstance(rows, np.ndarray) else np.zeros((rows, self.layout.itemsize // 4), np.float32)

    def __reduce__(self) -> tuple[type, tuple[np.ndarray]]:
        return type(self), (self.rows,)  # a copy's columns must be views of its own rows

    def __len__(self) -> int:
        return len(self.rows)

    def __getattr__(self, name: str) -> np.ndarray:
        raise AttributeError(f"{type(self).__name__} has no {name}, only {', '.join(self.layout.names or ())}")

    @property
    def records(self) -> np.ndarray:
        return np.ndarray(len(self.rows), self.layout, self.rows)


class Sensors(_Table):
    """`sensors.speedX` has the shape (cars,), and `sensors.track` (cars, 19).

    Where the cars have a `camera`, it gives the pictures of some of them, by their indices, in a width and a height.
    """

    layout = SENSOR_LAYOUT

    def __init__(
        self, rows: int | np.ndarray, camera: Callable[[np.ndarray, Sequence[int]], np.ndarray] | None = None
    ) -> None:
        super().__init__(rows)
        self.camera = camera

    def of(self, cars: Any) -> "Sensors":
        """Gives the sensors of those cars alone."""
        if not (camera := self.camera):
            return Sensors(self.rows[cars])
        return Sensors(self.rows[cars], lambda some, size: camera(np.arange(len(self))[cars][some], size))

    def pictures(self, size: Sequence[int]) -> np.ndarray:
        """Gives bytes of the shape (cars, height, width, RGB), from the top row down. They are drawn only now."""
        if not self.camera:
            raise OSError(
                "This policy drives from the camera, but the server sends no picture. The league's kit and the plain "
                "SCR server have none. Use torcs_rl's serve vision=true, or gym_torcs's TORCS with -vision."
            )
        return self.camera(np.arange(len(self)), size)


class Controls(_Table):
    """Write into the columns: `controls.steer[:] = 0.1`."""

    layout = CONTROL_LAYOUT
