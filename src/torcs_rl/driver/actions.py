"""Action mappings: from a policy's numbers, each in [-1, 1], to steering and pedals."""

from typing import NamedTuple

import numpy as np

from torcs_rl.driver.guard import are_columns
from torcs_rl.driver.registry import Registry


def _fault_in_command(action: np.ndarray, result: tuple) -> str:
    fits = are_columns(result, 3, len(action))
    return "" if fits else f"steer, accel and brake, each of shape ({len(action)},)"


action_mapping = Registry("action mapping", "action", _fault_in_command)


class Command(NamedTuple):
    steer: np.ndarray
    accel: np.ndarray
    brake: np.ndarray


@action_mapping
def steer_pedal(
    action: np.ndarray, *, steer_linearity: float = 0.3, throttle_gain: float = 1.25, brake_gain: float = 0.8
) -> Command:
    """Steering is fine near the middle. A throttle gain above 1 lets a squashed policy hold full throttle."""
    steer, pedal = action[:, 0], action[:, 1]
    return Command(
        steer * (steer_linearity + (1 - steer_linearity) * np.abs(steer)),
        np.minimum(np.maximum(throttle_gain * pedal, 0), 1),
        np.minimum(np.maximum(-brake_gain * pedal, 0), 1),
    )


@action_mapping
def steer_accel_brake(action: np.ndarray, *, whole_range: bool = False) -> Command:
    """SCR's three controls as they are. A pedal is released from 0 down, or with `whole_range` only at -1."""
    accel, brake = (
        (action[:, column] + 1) / 2 if whole_range else np.maximum(action[:, column], 0) for column in (1, 2)
    )
    return Command(action[:, 0], accel, brake)
