"""The state of a block of cars, in SI units. These classes are layouts: nothing makes instances of them."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from torcs_rl.driver.signals import MAX_DELAY_TICKS
from torcs_rl.sim.embedded.road_tables import Patch
from torcs_rl.sim.embedded.views import accessor, offset_of, size_of
from torcs_rl.utils.lanes import LANES, Lanes, aligned_zeros
from torcs_rl.world.car import Car

DT = 0.002  # s for each physics step


@dataclass
class Answer:
    accel: Lanes
    brake: Lanes
    clutch: Lanes
    gear: Lanes
    steer: Lanes
    focus: Lanes


@dataclass
class Pose:
    x: Lanes
    y: Lanes
    yaw: Lanes


@dataclass
class WheelState:
    patch: Patch  # of the ground under it
    along: Lanes  # its place on that patch
    offset: Lanes
    ground_z: Lanes
    ride_height: Lanes
    spring_length: Lanes
    spring_speed: Lanes  # positive in compression
    hop_speed: Lanes  # of the wheel towards the body
    bottomed: Lanes  # 1 or 0
    drooping: Lanes  # 1 where the spring is at its full length
    steer: Lanes
    spin: Lanes
    road_torque: Lanes
    rolling_resistance: Lanes
    fx: Lanes  # force on the body, in the body's frame
    fy: Lanes
    fz: Lanes
    # TORCS averages these three with their values of one step before.
    raw_spin: Lanes
    raw_traction: Lanes
    raw_cornering: Lanes


@dataclass
class CarState:
    x: Lanes
    y: Lanes
    z: Lanes
    roll: Lanes
    pitch: Lanes
    yaw: Lanes
    vx: Lanes
    vy: Lanes
    vz: Lanes
    roll_rate: Lanes
    pitch_rate: Lanes
    yaw_rate: Lanes
    # The body's own frame lags as in TORCS: it has the yaw from before the last step, and no impact in it.
    cos_yaw: Lanes
    sin_yaw: Lanes
    forward_speed: Lanes
    side_speed: Lanes
    climb_speed: Lanes
    turn_rate: Lanes

    road: Patch  # the asphalt of the car's segment, even when the car is beside it
    along: Lanes
    offset: Lanes
    room_right: Lanes  # from the centre line to the nearest wall or barrier hereabouts
    room_left: Lanes

    steer: Lanes
    revs: Lanes
    gear: Lanes
    gear_ratio: Lanes
    gear_efficiency: Lanes
    gear_inertia: Lanes
    shifting: Lanes  # 1 or 0
    shift_time_left: Lanes
    fuel: Lanes
    damage: Lanes
    floor_gap: Lanes  # as `Simulator.floor_gap`
    # Domain randomisation, as shares of the car's own.
    extra_grip: Lanes
    extra_mass: Lanes  # ballast at the centre of gravity
    extra_power: Lanes

    clock: Lanes  # in steps since the green light, so that it sums exactly
    lap_started: Lanes
    last_lap_steps: Lanes
    crossings: Lanes  # of the line, forwards less backwards
    most_crossings: Lanes
    spawn_distance: Lanes
    focus_ready_at: Lanes
    focus_valid: Lanes

    controls: Answer  # in force
    answers: Annotated[tuple[Answer, ...], MAX_DELAY_TICKS + 1]  # the newest first
    wheels: Annotated[tuple[WheelState, ...], 4]

    race: Lanes  # a number that the cars of one race share, or 0 for a car alone
    laps_ahead: Lanes  # at its start, of the car by which its race counts laps
    shelter: Lanes  # the share of the body's drag that a slipstream takes away
    touching: Lanes  # 1 where it has touched another car in this step
    contacts: Lanes  # such touches so far
    # TORCS looks for contact between cars one step late.
    moved: Pose  # in this step, before any shove
    tested: Pose  # the same, of the step before
    apart: Pose  # the last `tested` at which no car of its race touched another
    extra_wake_fade: (
        Lanes  # the square of the rate at which its wake fades, over that of its race's first model, less 1
    )


block_at = accessor(CarState, wide=True)
spec_at = accessor(Car)


def new_blocks(count: int) -> np.ndarray:
    """Zeros of the shape (block, field, lane)."""
    return aligned_zeros((count, size_of(CarState), LANES))


def field_of(blocks: np.ndarray, name: str) -> np.ndarray:
    return blocks[:, offset_of(CarState, name)]
