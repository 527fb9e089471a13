"""A server's datagram as `Sensors`."""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from torcs_rl.driver.scr import read_numbers, split_groups
from torcs_rl.driver.signals import SENSOR_LAYOUT, Sensors

_SENSOR_COLUMNS = {
    name.encode(): (field[1] // 4, field[0].itemsize // 4) for name, field in (SENSOR_LAYOUT.fields or {}).items()
}
_read_remembered = lru_cache(maxsize=64)(read_numbers)  # half of each state is as in the one before


def read_state(datagram: bytes) -> Sensors:
    """Unknown fields are ignored, and missing or garbled ones read 0."""
    row, groups = [0.0] * (SENSOR_LAYOUT.itemsize // 4), split_groups(datagram)
    for name, text in groups.items():
        if name in _SENSOR_COLUMNS:
            start, count = _SENSOR_COLUMNS[name]
            numbers = _read_remembered(text)[:count]
            row[start : start + len(numbers)] = numbers
    return Sensors(np.array([row], np.float32), partial(_read_picture, groups[b"img"]) if b"img" in groups else None)


def _read_picture(text: bytes, _cars: np.ndarray, size: Sequence[int]) -> np.ndarray:
    """As gym_torcs's TORCS sends it, from the bottom row up."""
    (width, height), numbers = size, read_numbers(text)
    if len(numbers) != 3 * width * height:
        raise OSError(f"The server's picture has {len(numbers)} numbers, but this policy needs {width} x {height} x 3.")
    return np.clip(numbers, 0, 255).astype(np.uint8).reshape(1, height, width, 3)[:, ::-1]
