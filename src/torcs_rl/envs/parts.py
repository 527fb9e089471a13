"""The cars of an env that share a track and a car model."""

import zlib
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.signals import Sensors
from torcs_rl.sim.rendering.track_view import TrackView
from torcs_rl.task.course import Course

if TYPE_CHECKING:
    from torcs_rl.world.drawing import TopView


class Part:
    """`cars` is the slice of the env's batch that they take."""

    def __init__(self, cockpit: Cockpit, course: Course, view: TrackView | None = None) -> None:
        self.cockpit, self.course, self.view, self.cars = cockpit, course, view, course.cars
        self.track_name, self.car_name = course.track.name, cockpit.briefing.car_name
        self.num_envs = self.cars.stop - self.cars.start
        self.rng = np.random.default_rng()  # which has seeded its cars

    def pose(self, sensors: Sensors) -> np.ndarray:
        """Rows of x, y and yaw, in m and rad, in the frame of the track's map."""
        track = self.course.track
        x, y, direction = track.pose(sensors.distFromStart, sensors.trackPos * track.width / 2)
        return np.array([x, y, direction - sensors.angle])

    def frames(self, sensors: Sensors) -> list[np.ndarray]:
        places = zip(sensors.distFromStart, sensors.trackPos, sensors.angle, strict=True)
        return [(self.view or self._top_view).frame(*place) for place in places]

    @cached_property
    def digest(self) -> int:
        """Of its track's shape and its car's name."""
        return zlib.crc32(self.course.track.table.tobytes() + self.car_name.encode())

    @cached_property
    def _top_view(self) -> "TopView":
        from torcs_rl.world.drawing import TopView  # matplotlib takes a second to import

        return TopView(self.course.track, self.course.car)
