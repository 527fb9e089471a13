"""The sensor noise of an SCR server that is started with -noisy."""

from typing import Any, Protocol

import numpy as np

from torcs_rl.driver.signals import Sensors

_DEVIATIONS = {"track": 0.1, "opponents": 0.02, "focus": 0.01}  # as shares of each reading


class _Normals(Protocol):
    def standard_normal(self, size: tuple[int, ...], dtype: Any, /) -> np.ndarray: ...


def with_noise(sensors: Sensors, rng: _Normals) -> Sensors:
    """Only the range finders have any. A reading of -1, which means none, stays as it is."""
    noisy = Sensors(sensors.rows.copy(), sensors.camera)
    for name, deviation in _DEVIATIONS.items():
        readings = getattr(noisy, name)
        readings += np.maximum(readings, 0) * deviation * rng.standard_normal(readings.shape, np.float32)
    return noisy
