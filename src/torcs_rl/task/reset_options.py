"""The `options` of an env's `reset`."""

from collections.abc import Mapping
from typing import Any

import numpy as np


def read_options(options: Mapping[str, Any], lap_lengths: np.ndarray) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    """The cars to reset, and for those any `distance`, `track_pos` and `speed` to take in place of their spawn's."""
    num_cars = len(lap_lengths)
    ranges: dict[str, Any] = {"distance": (0, lap_lengths, " m"), "track_pos": (-1, 1, ""), "speed": (0, 150, " m/s")}
    mask = np.asarray(options.get("reset_mask", np.ones(num_cars, bool)))
    if mask.shape != (num_cars,) or mask.dtype != bool or not mask.any():
        raise ValueError(f"reset_mask must be {num_cars} booleans, one of them true at least, not {mask}.")
    chosen = {}
    for key, value in options.items():
        if (name := "track_pos" if key == "trackPos" else key) in ranges:
            low, high, unit = ranges[name]
            values = np.asarray(value)
            is_numbers = values.dtype.kind in "iuf" and values.shape in ((), (num_cars,))
            if not is_numbers or not np.all(~mask | (values >= low) & (values <= high)):
                raise ValueError(
                    f"{key} must be a number from {low} to {np.min(high):g}{unit}, or one for each car, not {value!r}."
                )
            chosen[name] = np.broadcast_to(values, num_cars)[mask].astype(float)
        elif key != "reset_mask":
            raise ValueError(f'reset has no option "{key}". It has distance, speed, trackPos and reset_mask.')
    return np.flatnonzero(mask), chosen
