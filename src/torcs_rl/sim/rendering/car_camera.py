"""The camera of the embedded simulator's cars: TORCS's road view."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from torcs_rl.sim.rendering.renderer import TRUE_TONE, cars_to_draw, render
from torcs_rl.sim.rendering.scene import Scene
from torcs_rl.sim.rendering.triangles import TINTED
from torcs_rl.world.params import Section

#: Of each car's state: its pose, how fast that changes, and the number of its race.
STATE = ("x", "y", "z", "roll", "pitch", "yaw", "vx", "vy", "vz", "roll_rate", "pitch_rate", "yaw_rate", "race")
COLOURS = np.array([(225, 45, 40), (31, 119, 180), (255, 127, 14), (44, 160, 44), (148, 103, 189), (227, 119, 194)])
_USUAL_EYE = {"xpos": 0.1, "ypos": 0.0, "zpos": 0.73}
# At a jitter of 1, each picture is up to so far off, either way.
_POSE_JITTER = np.array([0.0, 0.0, 0.03, 0.004, 0.004, 0.0])
_BRIGHTNESS, _TINT, _LOG_BLUR, _MOST_GRAIN = 0.2, 0.07, 1.5, 10.0
_OLDEST_S = 0.03  # TORCS's picture is up to a tick old, and on some servers more
_HASH = np.sin(np.arange(1.0, 1 + 6 * 13).reshape(6, -1) ** 2) * 100


def eye_of(car: Section | None) -> tuple[float, ...]:
    """At the car file's bonnet, or else at its driver. A file with neither gets car1-ow1's."""
    if car is None:
        return tuple(_USUAL_EYE.values())
    return tuple(car["Bonnet"].number(key, car["Driver"].number(key, usual)) for key, usual in _USUAL_EYE.items())


@dataclass(frozen=True)
class CarCamera:
    """The cars take the `scenes` in turn. `eye` is from the middle of a car's floor, in m."""

    scenes: Sequence[Scene]
    eye: Sequence[float]
    jitter: float = 0.0

    def pictures(self, states: np.ndarray, field: int, cars: np.ndarray, size: Sequence[int]) -> np.ndarray:
        """Of those cars. `states` has a row of `STATE` for all, with z at the floor, and so many in each race."""
        poses, tones = self._jittered(states[cars])
        rivals = (cars - cars % field)[:, None] + (cars[:, None] + np.arange(1, field)) % field
        is_there = states[rivals, -1] > 0
        pictures = np.empty((len(cars), size[1], size[0], 3), np.uint8)
        for index, scene in enumerate(self.scenes):
            own = cars % len(self.scenes) == index
            tints = COLOURS[rivals[own] % field % len(COLOURS)]
            others = cars_to_draw(states[rivals[own], :6], tints, TINTED * is_there[own]) if field > 1 else None
            pictures[own] = render(scene, size, poses[own], self.eye, others, tones[own])
        return pictures

    def _jittered(self, states: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Poses and tones. The numbers are a hash of the pose, so a saved state gives the same picture again."""
        poses, rates, tones = states[:, :6], states[:, 6:12], np.tile(TRUE_TONE, (len(states), 1))
        if not self.jitter:
            return poses, tones
        draws = self.jitter * (2 * (np.sin((poses[..., None] * _HASH).sum(axis=1)) * 43758.5 % 1) - 1)
        shifts, tints, (brightness, blur, grain, age) = draws[:, :6], draws[:, 6:9], draws[:, 9:].T
        gains = (1 + _BRIGHTNESS * brightness[:, None]) * (1 + _TINT * tints)
        tones = np.column_stack([gains, np.exp(_LOG_BLUR * blur), _MOST_GRAIN * np.abs(grain)])
        return poses + _POSE_JITTER * shifts - _OLDEST_S * np.abs(age[:, None]) * rates, tones
