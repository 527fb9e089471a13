"""A first driver, to tune and to build on. docs/scripts.md takes it to a tuned lap and a video.

`drive` has the form of a snakeoil script's: `c.S.d` holds the sensors, and `c.R.d` the controls.
"""

import math
from typing import Any

# Degrees to the right of the nose.
RAY_ANGLES = (-45, -19, -12, -7, -4, -2.5, -1.7, -1, -0.5, 0, 0.5, 1, 1.7, 2.5, 4, 7, 12, 19, 45)

TOP_SPEED = 200  # km/h
CORNER_SPEED = 55  # km/h, with no road ahead
BRAKING = 9.0  # m/s² that we count on
PEDAL_GAIN = 0.05  # for each km/h from the wanted speed
AIM_GAIN = 0.6  # steers towards the longest ray
ALIGN_GAIN = 1.5  # steers along the road
CENTRE_GAIN = 0.3  # steers back to the middle
SPIN_LIMIT = 3.0  # m/s by which the rear wheels may outrun the front
GEAR_SPEEDS = (80, 115, 150, 185, 220)  # km/h at which to leave each gear


def drive(c: Any) -> None:
    sensors, controls = c.S.d, c.R.d
    rays, speed = sensors["track"], sensors["speedX"]
    room = max(rays)  # m, or -1 off the road

    aim = -math.radians(RAY_ANGLES[rays.index(room)]) if room > 0 else 0.0
    controls["steer"] = AIM_GAIN * aim + ALIGN_GAIN * sensors["angle"] - CENTRE_GAIN * sensors["trackPos"]

    # The speed from which we can slow to CORNER_SPEED within the room that we see.
    wanted = min(3.6 * math.sqrt((CORNER_SPEED / 3.6) ** 2 + 2 * BRAKING * max(rays[9], 0)), TOP_SPEED)
    pedal = PEDAL_GAIN * (wanted - speed)
    wheels = sensors["wheelSpinVel"]  # rad/s, on a radius of about 0.3 m
    spin = 0.3 * (wheels[2] + wheels[3] - wheels[0] - wheels[1]) / 2
    controls["accel"] = min(pedal, 1.5 - spin / SPIN_LIMIT)
    controls["brake"] = -pedal
    controls["gear"] = 1 + sum(speed > limit for limit in GEAR_SPEEDS)
