"""Saved cars are read by the names of their fields, so that `CarState` can grow and old runs still resume."""

from collections.abc import Sequence

import numpy as np

from torcs_rl.sim.embedded.state import CarState
from torcs_rl.sim.embedded.views import field_names

FIELDS = field_names(CarState)


def in_todays_layout(cars: np.ndarray, fields: Sequence[str]) -> np.ndarray:
    """Both have the shape (block, field, lane). A field that was not saved starts at 0."""
    saved = dict(zip(fields, cars.swapaxes(0, 1), strict=True))
    return np.stack([saved.get(name, np.zeros_like(cars[:, 0])) for name in FIELDS], axis=1)


def _names(text: str, prefix: str = "") -> list[str]:
    return [prefix + name for name in text.split()]


# Checkpoint formats 1 and 2 saved no names. This is their layout, so it never changes.
_PATCH = """segment x y heading cos sin curvature half_length min_offset max_offset width edge edge_slope z z_slope
    banking banking_slope kerb_ramp kerb_ramp_slope kerb_rise bump_height bump_wavenumber bump_wavenumber_along friction
    rolling_resistance damage rebound"""
_ANSWER = "accel brake clutch gear steer focus"
_WHEEL = """along offset ground_z ride_height spring_length spring_speed hop_speed bottomed drooping steer spin
    road_torque rolling_resistance fx fy fz raw_spin raw_traction raw_cornering"""
UNNAMED_FIELDS = [
    *_names("x y z roll pitch yaw vx vy vz roll_rate pitch_rate yaw_rate"),
    *_names("cos_yaw sin_yaw forward_speed side_speed climb_speed turn_rate"),
    *_names(_PATCH, "road."),
    *_names("along offset room_right room_left steer revs gear gear_ratio gear_efficiency gear_inertia shifting"),
    *_names("shift_time_left fuel damage clock lap_started last_lap_steps crossings most_crossings spawn_distance"),
    *_names("focus_ready_at focus_valid"),
    *_names(_ANSWER, "controls."),
    *(name for age in range(6) for name in _names(_ANSWER, f"answers.{age}.")),
    *(name for i in range(4) for name in _names(_PATCH, f"wheels.{i}.patch.") + _names(_WHEEL, f"wheels.{i}.")),
]
