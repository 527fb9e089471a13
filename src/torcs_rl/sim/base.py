"""What every simulator offers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from torcs_rl.driver.signals import Controls, Sensors


@dataclass
class Spawns:
    """Where some cars start: one entry for each."""

    distance: np.ndarray  # m along the lap
    track_pos: np.ndarray
    speed: np.ndarray  # m/s. At 0 the car settles and waits for the green light, as in a race
    rng: np.random.Generator | None = None  # for whatever the simulator leaves to chance
    factors: Mapping[str, np.ndarray] | None = None  # on each car's `grip`, `mass` and `power`


class Simulator(Protocol):
    """Independent cars, each alone on the track.

    Given `shift_points`, a simulator works gear and clutch by the driver's rule at every tick, and a reset
    runs through the countdown. Without them the controls go through as they are, countdown and all.
    """

    #: Cars whose last `advance` failed, as when TORCS dies. Their sensors are stale until they are reset.
    lost: np.ndarray
    #: For each car, the ticks since its reset that went by without an answer.
    missed_ticks: np.ndarray
    #: The fewest m under each car's floor in the last `advance`, at a moment when a touch could have done damage.
    floor_gap: np.ndarray

    def check_spawns(self, spawns: Spawns) -> None:
        """Raise a ValueError that gives the reason, if this simulator cannot start cars so."""

    def reset(self, cars: np.ndarray, spawns: Spawns, shift_points: np.ndarray | None = None) -> Sensors:
        """Restart the cars of these indices, and return the sensors of all."""

    def advance(
        self, controls: Controls, ticks: int = 1, shift_points: np.ndarray | None = None, delay: np.ndarray | int = 0
    ) -> Sensors:
        """Hold the controls for some ticks. Each car's answers take effect `delay` ticks late."""

    def state_dict(self) -> dict[str, Any] | None:
        """All that it takes to go on from here, or None where a race cannot be saved."""

    def load_state_dict(self, state: dict[str, Any]) -> None: ...

    def close(self) -> None: ...
