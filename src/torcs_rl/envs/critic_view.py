"""What a critic may see beside the observation. None of it reaches a policy, and so none an exported driver."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

import numpy as np

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.signals import Sensors
from torcs_rl.envs.fused.fused_cockpit import FusedCockpit, cockpit_for

_FACTORS = ("grip", "mass", "power")
_FACTOR_SCALE = 10.0  # a tenth more gives 1


@dataclass(frozen=True)
class CriticSettings:
    noiseless: Annotated[bool, "the critic also sees the policy's features without noisy="] = False
    factors: Annotated[bool, "the critic also sees the grip, mass and power that randomise has drawn"] = False
    features: Annotated[Mapping[str, Any], "more features for the critic alone, from the true sensors"] = field(
        default_factory=dict
    )


class CriticView:
    """The columns are in the order of the settings' fields. With none of them, it has a `size` of 0."""

    def __init__(self, settings: CriticSettings, cockpit: Cockpit) -> None:
        own = {name: entry for name, entry in settings.features.items() if entry is not None}
        sections = [cockpit.inputs.features] * settings.noiseless + [own] * bool(own)
        inputs = (replace(cockpit.inputs, features=each, history=1) for each in sections)
        self._cockpits = [Cockpit(each, cockpit.outputs, cockpit.briefing) for each in inputs]
        if isinstance(cockpit, FusedCockpit):
            self._cockpits = [FusedCockpit.like(each, cockpit.briefings[1:]) for each in self._cockpits]
        self._factors = _FACTORS * settings.factors
        widths = [each.observation_size for each in self._cockpits]
        self._first_factor, self.size = sum(widths[: settings.noiseless]), sum(widths) + len(self._factors)
        self._starts = [0] * settings.noiseless + [self._first_factor + len(self._factors)] * bool(own)

    def observe(
        self,
        now: Sensors,
        before: Sensors,
        previous_action: np.ndarray,
        factors: Mapping[str, np.ndarray],
        earlier: np.ndarray | None,
        parts: np.ndarray,
    ) -> np.ndarray:
        """`parts` has the number of each car's."""
        features = np.empty((len(now), self.size), np.float32)
        for cockpit, start in zip(self._cockpits, self._starts, strict=True):
            own = np.s_[:, start : start + cockpit.observation_size]
            last = None if earlier is None else earlier[own]
            features[own] = cockpit_for(cockpit, parts).observe(now, before, previous_action, last)
        for column, name in enumerate(self._factors, self._first_factor):
            features[:, column] = _FACTOR_SCALE * (factors.get(name, 1.0) - 1)
        return features
