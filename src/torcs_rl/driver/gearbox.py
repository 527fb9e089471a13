"""Gear and clutch by rule, at every tick."""

import numpy as np

# TORCS passes on the whole torque up to a clutch of 2/3, so this launches at full revs and loses nothing.
LAUNCH_CLUTCH = 0.66
# With the clutch under 0.01, TORCS would cut the throttle during each shift.
DRIVING_CLUTCH = 0.02
LAUNCH_SPEED_SHARE = 0.63  # of first gear's top speed
# Steer straight, and build revs for the green light: accel, brake, clutch, gear, steer, focus.
COUNTDOWN_CONTROLS = (1.0, 0.0, LAUNCH_CLUTCH, 1.0, 0.0, 0.0)


def shift(shift_points: np.ndarray, gear: float, rpm: float, speed_kmh: float) -> tuple[float, float]:
    """The gear and the clutch for one car. The embedded simulator compiles this function.

    Row g of `shift_points` holds the `rpm` and the `speedX` at which to leave gear g + 1.
    """
    gears = len(shift_points)
    current = min(max(int(gear), 1), gears)
    up_rpm, up_kmh = shift_points[current - 1, 0], shift_points[current - 1, 1]
    # Revs alone would shift up on wheelspin, and speed alone too late, since driven tyres slip.
    if current < gears and (speed_kmh > up_kmh or (rpm > up_rpm and speed_kmh > 0.9 * up_kmh)):
        return current + 1.0, DRIVING_CLUTCH
    if current > 1 and speed_kmh < 0.86 * shift_points[current - 2, 1]:
        return current - 1.0, DRIVING_CLUTCH
    launching = current == 1 and speed_kmh < LAUNCH_SPEED_SHARE * up_kmh
    return float(current), LAUNCH_CLUTCH if launching else DRIVING_CLUTCH


def clutch_for(shift_points: np.ndarray, gear: np.ndarray, speed_kmh: np.ndarray) -> np.ndarray:
    """As `shift` works it, for cars whose policy chooses the gear."""
    launching = (gear == 1) & (speed_kmh < LAUNCH_SPEED_SHARE * shift_points[0, 1])
    return np.where(launching, LAUNCH_CLUTCH, DRIVING_CLUTCH)
