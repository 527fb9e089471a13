"""A car's state as SCR's sensors."""

import math
from typing import Any

import numpy as np

from torcs_rl.driver.signals import RAY_RANGE_M
from torcs_rl.sim.embedded.maths import wrap_angle
from torcs_rl.sim.embedded.rays import cast, fan_at
from torcs_rl.sim.embedded.road import find_patch, ground_height
from torcs_rl.sim.embedded.road_tables import segment_at
from torcs_rl.sim.embedded.state import DT, CarState
from torcs_rl.utils.compiling import inlined, routine
from torcs_rl.utils.lanes import LANES, where

KMH = 3.6  # for each m/s
RPM = 10.0  # SCR's "rpm" for each rad/s
FOCUS_LIMIT = 90.0  # degrees, beyond which it is off
NO_RAYS = [math.nan] * 19  # angles for a driver that reads none. It gets -1, as off the road
FANS, _FOCUS_FAN = 3, 2
_ANGLES, _RANGES = 0, 1


def ray_fans(ray_angles_deg: np.ndarray) -> np.ndarray:
    """Two fans for the 19 track rays, and one for the focus."""
    track = np.pad(ray_angles_deg, (0, 2 * LANES - len(ray_angles_deg)), mode="edge")
    focus = np.minimum(np.arange(LANES) - 2, 2)
    fans = np.zeros((3, 2, LANES), np.float32)
    fans[:, _ANGLES] = np.radians(np.concatenate([track, focus])).reshape(3, LANES)
    return fans


@inlined
def recharge_focus(cars: CarState) -> None:
    """The focus fires by itself, at the first tick on the road after a second's rest."""
    is_on = abs(cars.controls.focus) <= FOCUS_LIMIT
    fires = (cars.clock >= cars.focus_ready_at) & is_on & (abs(cars.offset) <= 0.5 * cars.road.width)
    cars.focus_valid = where(fires, 1.0, 0.0)
    cars.focus_ready_at = where(fires, cars.clock + round(1 / DT), cars.focus_ready_at)


@routine
def sense(out: Any, car: CarState, segments: np.ndarray, patches: np.ndarray, fans: np.ndarray, first: int = 0) -> None:
    """The car's own fans begin at `first`."""
    index = int(car.road.segment)
    segment, last = segment_at(segments, index), segment_at(segments, len(segments) - 1)
    out.angle = wrap_angle(car.road.heading + car.road.curvature * car.along - car.yaw)
    out.trackPos = car.offset / segment.half_width
    out.distFromStart = segment.start + car.road.half_length + car.along
    out.distRaced = car.crossings * np.float64(last.start + last.length) + out.distFromStart - car.spawn_distance
    out.curLapTime = (car.clock - car.lap_started) * DT
    out.lastLapTime = car.last_lap_steps * DT
    out.speedX, out.speedY, out.speedZ = car.forward_speed * KMH, car.side_speed * KMH, car.climb_speed * KMH
    out.damage, out.fuel, out.gear, out.rpm, out.racePos = car.damage, car.fuel, car.gear, car.revs * RPM, 1.0
    patch = find_patch(patches, index, car.offset)
    out.z = car.z - ground_height(patch, np.float64(car.along), np.float64(car.offset))
    for wheel in range(4):
        out.wheelSpinVel[wheel] = car.wheels[wheel].spin
    for sector in range(36):
        out.opponents[sector] = RAY_RANGE_M

    on_road = abs(out.trackPos) <= 1 and not math.isnan(fans[first, _ANGLES, 0])
    if on_road:
        for fan in range(3 if car.focus_valid else 2):
            cast(
                fan_at(fans, first + fan), car, segments, math.radians(car.controls.focus) if fan == _FOCUS_FAN else 0.0
            )
    for ray in range(19):
        out.track[ray] = fans[first + ray // LANES, _RANGES, ray % LANES] if on_road else -1.0
    for ray in range(5):
        out.focus[ray] = fans[first + _FOCUS_FAN, _RANGES, ray] if on_road and car.focus_valid else -1.0
