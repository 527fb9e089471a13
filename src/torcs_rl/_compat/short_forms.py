"""Functions and methods that a more general one has replaced, and constants that nothing reads."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import yaml

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.pilot import Pilot
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.driver.race_day import drive_race
from torcs_rl.driver.registry import Registry
from torcs_rl.driver.scr import ScrClient
from torcs_rl.sim.torcs.folders import field_description
from torcs_rl.task.task import Task
from torcs_rl.world.physics import TORCS_1_3_7

MAX_TILT, FOCUS_OFF = TORCS_1_3_7.max_tilt, 360.0


def get(self: Registry, name: str, settings: Mapping[str, Any]) -> Callable[..., Any]:
    self.settled(name, settings)
    return self.functions[name]


def spawn(self: Task, count: int, rng: np.random.Generator) -> np.ndarray:
    return self.spawn_each([rng] * count) if count else np.empty((3, 0))


def race_description(track: str, robot: str, slot: int, laps: int) -> dict[str, Any]:
    return field_description(track, [(robot, slot)], laps)


def to_yaml(config: Mapping[str, Any]) -> str:
    return yaml.safe_dump(config, sort_keys=False, allow_unicode=True)


def race(client: ScrClient, cockpit: Cockpit, policy: AnyPolicy, timeout_s: float) -> None:
    drive_race(client, Pilot(cockpit, policy), cockpit.briefing, cockpit.ray_angles, timeout_s)
