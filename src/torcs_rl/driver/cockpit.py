"""Stands between a policy's numbers and the car, in training and in a race alike."""

import dataclasses
import itertools
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from torcs_rl.driver.actions import action_mapping
from torcs_rl.driver.briefing import Briefing
from torcs_rl.driver.features import View, feature
from torcs_rl.driver.gearbox import clutch_for
from torcs_rl.driver.lap_notes import lap_notes as lap_notes  # importing registers it
from torcs_rl.driver.line_features import line_of as line_of  # importing registers its features
from torcs_rl.driver.nearby import nearby_cars as nearby_cars  # importing registers it
from torcs_rl.driver.ray_features import felt_grip as felt_grip  # importing registers its features
from torcs_rl.driver.settings import ActionSettings, ForcedThrottle, ObservationSettings
from torcs_rl.driver.signals import Controls, Sensors

OBSERVATION_LIMIT = 10.0


class Cockpit:
    """`observation` and `action` are those sections of the config. An exported file gives them as dictionaries.

    With a `picture_size`, a width and a height, an observation begins with the picture's numbers, from 0 to 1.
    """

    def __init__(
        self,
        observation: ObservationSettings | Mapping[str, Any],
        action: ActionSettings | Mapping[str, Any],
        briefing: Briefing,
        picture_size: Sequence[int] | None = None,
    ) -> None:
        self.inputs: ObservationSettings = _as_settings(ObservationSettings, observation)
        self.outputs: ActionSettings = _as_settings(ActionSettings, action)
        self.briefing, self.picture_size = briefing, picture_size
        self.picture_shape = (picture_size[1], picture_size[0], 3) if picture_size else None
        self.picture_columns = 3 * picture_size[0] * picture_size[1] if picture_size else 0
        self.ray_angles = [float(angle) for angle in self.inputs.ray_angles]
        self.ticks = int(self.outputs.ticks)  # for each decision
        self.action_size = len(self.outputs.initial)
        self.choices = choices_of(self.outputs)
        self.shifts = bool(self.outputs.shifts or self.outputs.gear_speeds)
        self.shift_points = None if self.shifts else briefing.shift_points  # for the gear rule
        self.forced_throttle: ForcedThrottle | None = _as_settings(ForcedThrottle, self.outputs.forced_throttle)
        if len(self.ray_angles) != 19:
            raise ValueError(f"SCR has 19 rays, but observation.ray_angles has {len(self.ray_angles)}.")
        self.features: dict[str, partial[np.ndarray]] = {}
        for name, entry in self.inputs.features.items():
            if not isinstance(entry, Mapping | None):
                raise ValueError(
                    f"observation.features.{name} must be its settings, such as {{}}, or null, not {entry!r}."
                )
            if entry is not None:
                function, given = entry.get("use", name), {key: entry[key] for key in entry if key != "use"}
                settings = feature.settled(function, given, f"observation.features.{name}")
                self.features[name] = partial(feature.caller(function), **settings)
        self._features = list(self.features.values())
        if not self._features:
            raise ValueError("observation.features is empty.")
        settings = action_mapping.settled(self.outputs.mapping, self.outputs.settings, "action.settings")
        self._mapping = partial(action_mapping.caller(self.outputs.mapping), **settings)
        try:
            self.controls(np.zeros((1, self.action_size)))
        except IndexError:
            raise ValueError(f"action.initial has too few numbers for the mapping {self.outputs.mapping}.") from None
        blank = View(Sensors(1), Sensors(1), np.zeros((1, self.action_size)), briefing)
        widths = [np.size(each(blank)) for each in self._features]
        self.feature_columns = sum(widths) * self.inputs.history
        self.observation_size = self.picture_columns + self.feature_columns
        ends = self.feature_columns - sum(widths) + np.cumsum(widths)  # in the newest frame
        self._columns = [slice(end - width, end) for end, width in zip(ends.tolist(), widths, strict=True)]

    @property
    def observation(self) -> dict[str, Any]:
        return dataclasses.asdict(self.inputs)

    @property
    def action(self) -> dict[str, Any]:
        return dataclasses.asdict(self.outputs)

    def observe(
        self, now: Sensors, before: Sensors, previous_action: np.ndarray, earlier: np.ndarray | None = None
    ) -> np.ndarray:
        """`earlier` is the last decision's observation. An episode's first has none, and repeats itself."""
        if not self.picture_size:
            return self._features_of(now, before, previous_action, earlier)
        observation, first = np.empty((len(now), self.observation_size), np.float32), self.picture_columns
        np.divide(now.pictures(self.picture_size).reshape(-1, first), np.float32(255), out=observation[:, :first])
        earlier = None if earlier is None else earlier[:, first:]
        observation[:, first:] = self._features_of(now, before, previous_action, earlier)
        return observation

    def _features_of(
        self, now: Sensors, before: Sensors, previous_action: np.ndarray, earlier: np.ndarray | None
    ) -> np.ndarray:
        frame = self._frame(View(now, before, previous_action, self.briefing, earlier))
        if self.inputs.history == 1:
            return frame
        if earlier is None:
            return np.tile(frame, self.inputs.history)
        return np.concatenate([earlier[:, frame.shape[1] :], frame], axis=1)

    def _frame(self, view: View) -> np.ndarray:
        columns = [self._columns_of(index, view) for index in range(len(self._features))]
        return np.ascontiguousarray(within_limit(np.concatenate(columns, axis=1, dtype=np.float32)))

    def _columns_of(self, index: int, view: View) -> np.ndarray:
        """Of one feature, given a view with all of the earlier observation."""
        own = View(*view[:-1], None if view.earlier is None else view.earlier[:, self._columns[index]])
        return np.asarray(self._features[index](own)).reshape(len(view.previous_action), -1)

    def controls(self, action: np.ndarray) -> Controls:
        controls = Controls(len(action))
        controls.steer[:], controls.accel[:], controls.brake[:] = self._mapping(action)
        return controls

    def command(self, action: np.ndarray, now: Sensors) -> Controls:
        """`controls`, with any forced throttle, and with gear and clutch unless the gear rule works them."""
        controls, points = self.controls(action), self.briefing.shift_points
        if forced := self.forced_throttle:
            is_slow = (now.speedX < forced.below_kmh) & (now.curLapTime < forced.until_s)
            cars = ((now.curLapTime < forced.for_s) | is_slow) & (now.lastLapTime == 0)
            controls.accel[cars], controls.brake[cars] = 1, 0
        if self.outputs.gear_speeds:
            controls.gear[:] = np.minimum(1 + np.searchsorted(self.outputs.gear_speeds, now.speedX), len(points))
        if self.outputs.shifts:
            controls.gear[:] = np.minimum(1 + np.floor((action[:, -1] + 1) / 2 * len(points)), len(points))
            controls.clutch[:] = clutch_for(points, controls.gear, now.speedX)
        return controls

    def fingerprint(self) -> list[float]:
        """What it makes of some made-up sensors and actions, by which to compare a copy with its original."""
        sensors = Sensors(np.abs(np.sin(np.arange(Sensors(8).rows.size, dtype=np.float32))).reshape(8, -1))
        sensors.distFromStart[:] *= self.briefing.length
        sensors.speedX[:] *= 200
        action = np.linspace(-1, 1, 8 * self.action_size, dtype=np.float32).reshape(8, -1)
        features = self._features_of(sensors, sensors, action, None)
        return [*features.ravel().tolist(), *self.controls(action).rows.ravel().tolist()]


def choices_of(action: ActionSettings) -> np.ndarray | None:
    """Where actions are discrete, the action that each number stands for. The last column changes fastest."""
    if action.grid is None:
        return None
    if len(action.grid) != len(action.initial):
        raise ValueError(f"action.grid needs a list for each of the {len(action.initial)} numbers of action.initial.")
    return np.array(list(itertools.product(*action.grid)), np.float32)


def nearest_choices(choices: np.ndarray, actions: np.ndarray) -> np.ndarray:
    return np.square(actions[:, None] - choices).sum(axis=2).argmin(axis=1)


def within_limit(values: np.ndarray) -> np.ndarray:
    if np.abs(values).max(initial=0) <= OBSERVATION_LIMIT:
        return values
    return np.fmin(np.fmax(values, -OBSERVATION_LIMIT), OBSERVATION_LIMIT)  # these also drop NaN


def _as_settings(kind: type, section: Any) -> Any:
    if not isinstance(section, Mapping):
        return section
    return kind(**{field.name: section[field.name] for field in dataclasses.fields(kind) if field.name in section})
