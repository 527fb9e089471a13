"""Stands between a policy's numbers and the car, in training and in a race alike."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np

from torcs_rl.driver.actions import action_mapping
from torcs_rl.driver.briefing import Briefing
from torcs_rl.driver.features import View, feature
from torcs_rl.driver.signals import Controls, Sensors

OBSERVATION_LIMIT = 10.0


class Cockpit:
    """`observation` and `action` are those sections of the config."""

    def __init__(self, observation: Mapping[str, Any], action: Mapping[str, Any], briefing: Briefing) -> None:
        self.observation, self.action, self.briefing = observation, action, briefing
        self.ray_angles = [float(angle) for angle in observation["ray_angles"]]
        self.ticks = int(action["ticks"])  # for each decision
        self.action_size = len(action["initial"])
        if len(self.ray_angles) != 19:
            raise ValueError(f"SCR has 19 rays, but observation.ray_angles has {len(self.ray_angles)}.")
        self._features = []
        for name, entry in observation["features"].items():
            if entry is not None:
                settings = dict(entry)
                self._features.append(partial(feature.get(settings.pop("use", name), settings), **settings))
        if not self._features:
            raise ValueError("observation.features is empty.")
        self._mapping = partial(action_mapping.get(action["mapping"], action["settings"]), **action["settings"])
        try:
            self.controls(np.zeros((1, self.action_size)))
        except IndexError:
            raise ValueError(f"action.initial has too few numbers for the mapping {action['mapping']}.") from None
        self.observation_size = self.observe(Sensors(1), Sensors(1), np.zeros((1, self.action_size))).shape[1]

    def observe(self, now: Sensors, before: Sensors, previous_action: np.ndarray) -> np.ndarray:
        view = View(now, before, previous_action, self.briefing)
        cars = len(previous_action)
        columns = [each(view).reshape(cars, -1) for each in self._features]
        observation = np.concatenate(columns, axis=1, dtype=np.float32)
        return np.fmin(np.fmax(observation, -OBSERVATION_LIMIT), OBSERVATION_LIMIT)  # these also drop NaN

    def controls(self, action: np.ndarray) -> Controls:
        controls = Controls(len(action))
        controls.steer[:], controls.accel[:], controls.brake[:] = self._mapping(action)
        return controls
