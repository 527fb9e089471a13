"""A TORCS driver that follows a plan. It needs only Python, and it is yours to read and change.

Run it alone, with: python driver.py --port 3001
Or paste all above "Running alone" into torcs_jm_par.py, above its first main block, and call drive(C) in that loop.
To search for better constants: tune driver=driver.py

Written by torcs_rl. Licence: GPL-2.0-or-later.
"""

import math
from typing import Any

# ---- The car and the track

TURNS: list[tuple[float, float, float]] = []
CAR: dict[str, Any] = {}

# ---- How closely it follows the plan

LINE_GAIN = 2.1  # steers back to the line
LOOK_AHEAD_S = 0.11  # a longer look returns to the line more gently at speed
HEADING_GAIN = 1.6  # turns the nose as in the plan
DAMPING_S = 0.02  # against swinging
LEAD_S = 0.015  # steering and pedals act this much before the plan's place, since the car answers late
SPEED_GAIN = 0.09  # of the pedal, for each km/h from the wanted speed
SPIN_LIMIT = 0.08  # share by which a wheel may outrun the car
SPIN_LIFT = 0.65  # eases the throttle beyond that
SLIDE_LIFT = 1.4  # eases the throttle, for each rad of slide beyond the plan's

# ---- The plan

PLAN_TEXT = ""

# ---- The follower

PLAN = [[float(word) for word in line.split()] for line in PLAN_TEXT.strip().splitlines()]
memory = {"heading_error": 0.0}


def between(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def plan_at(place: float) -> list[float]:
    """The plan's row for any place, mixed from the two nearest."""
    row, share = divmod(place % CAR["lap_m"] / CAR["lap_m"] * len(PLAN), 1)
    before, after = PLAN[int(row) % len(PLAN)], PLAN[int(row + 1) % len(PLAN)]
    return [old + share * (new - old) for old, new in zip(before, after)]  # noqa: B905


def turn_settings_at(place: float) -> tuple[float, float]:
    """The share of the plan's speed, and the offset from its line. Both change evenly from one turn to the next."""
    before, after = TURNS[-1], TURNS[0]
    for turn in TURNS:
        if turn[0] > place:
            after = turn
            break
        before = turn
    share = (place - before[0]) % CAR["lap_m"] / ((after[0] - before[0]) % CAR["lap_m"] or CAR["lap_m"])
    return before[1] + share * (after[1] - before[1]), before[2] + share * (after[2] - before[2])


def choose_gear(gear: int, rpm: float, speed: float) -> int:
    """By revs alone it would shift up in wheelspin."""
    limits = CAR["shift_points"]
    gear = int(between(gear, 1, len(limits)))
    up_rpm, up_speed = limits[gear - 1]
    if gear < len(limits) and (speed > up_speed or (rpm > up_rpm and speed > 0.9 * up_speed)):
        return gear + 1
    return gear - 1 if gear > 1 and speed < 0.86 * limits[gear - 2][1] else gear


def drive(c: Any) -> None:
    """Does what the plan did here, and corrects for the difference between the car and the plan."""
    sensors, controls = c.S.d, c.R.d
    place, speed = sensors["distFromStart"], sensors["speedX"]
    metres_per_s = max(speed / 3.6, 5)
    _, line, plan_speed, plan_angle, plan_slide, _, _ = plan_at(place)
    *_, steer, pedal = plan_at(place + LEAD_S * metres_per_s)
    speed_share, offset = turn_settings_at(place)

    # Both errors are in rad, and positive when the car must steer left.
    metres_off = (line - sensors["trackPos"]) * CAR["road_width_m"] / 2 + offset
    line_error = between(metres_off / (10 + LOOK_AHEAD_S * metres_per_s), -0.3, 0.3)
    heading_error = sensors["angle"] - plan_angle
    swing = between((heading_error - memory["heading_error"]) / 0.02, -2, 2)
    memory["heading_error"] = heading_error
    correction = LINE_GAIN * line_error + HEADING_GAIN * heading_error + DAMPING_S * swing
    controls["steer"] = between(steer + correction / CAR["steer_lock_rad"], -1, 1)

    pedal += SPEED_GAIN * (speed_share * plan_speed - speed)
    wheels = [spin * radius for spin, radius in zip(sensors["wheelSpinVel"], CAR["wheel_radii_m"])]  # noqa: B905
    spinning = max((max(wheels) - speed / 3.6) / max(metres_per_s, 20) - SPIN_LIMIT, 0)
    sliding = max(math.atan2(abs(sensors["speedY"]) / 3.6, metres_per_s) - abs(plan_slide), 0)
    controls["accel"] = between(min(pedal, 1) - SPIN_LIFT * spinning - SLIDE_LIFT * sliding, 0, 1)
    controls["brake"] = between(-pedal, 0, 1)

    # TORCS passes on all the torque up to a clutch of 2/3, and cuts the throttle in a shift if it is under 0.01.
    controls["gear"] = choose_gear(sensors["gear"], sensors["rpm"], speed)
    is_launching = controls["gear"] == 1 and speed < 0.63 * CAR["shift_points"][0][1]
    controls["clutch"] = 0.66 if is_launching else 0.02
    if sensors["curLapTime"] < 0:  # build revs for the green light
        controls.update(accel=1, brake=0, steer=0)
