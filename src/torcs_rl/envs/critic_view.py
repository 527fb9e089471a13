"""What a critic may see beside the observation. None of it reaches a policy, and so none an exported driver."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

import numpy as np

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.nearby import CLOSING_SCALE, FASTEST_CLOSING, NOSE_TO_TAIL_M
from torcs_rl.driver.scr import TICK_S
from torcs_rl.driver.signals import Sensors
from torcs_rl.envs.fused.fused_cockpit import FusedCockpit, cockpit_for
from torcs_rl.task.step import Rivals, closing_speeds

_FACTORS = ("grip", "mass", "power")
_FACTOR_SCALE = 10.0  # a tenth more gives 1
_AHEAD, _BEHIND, _PER_RIVAL = 4, 2, 6  # the nearest cars, and the columns of each
_NO_CAR_M = 1000.0


@dataclass(frozen=True)
class CriticSettings:
    noiseless: Annotated[bool, "the critic also sees the policy's features without noisy="] = False
    factors: Annotated[bool, "the critic also sees the grip, mass and power that randomise has drawn"] = False
    features: Annotated[Mapping[str, Any], "more features for the critic alone, from the true sensors"] = field(
        default_factory=dict
    )
    rivals: Annotated[bool, "the critic also sees where the nearest cars really are, and how fast they close"] = False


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
        self._rival_columns, self._dt = settings.rivals * (_AHEAD + _BEHIND) * _PER_RIVAL, cockpit.ticks * TICK_S
        self.size += self._rival_columns
        self._starts = [0] * settings.noiseless + [self._first_factor + len(self._factors)] * bool(own)

    def observe(
        self,
        now: Sensors,
        before: Sensors,
        previous_action: np.ndarray,
        factors: Mapping[str, np.ndarray],
        earlier: np.ndarray | None,
        parts: np.ndarray,
        rivals: Rivals | None,
    ) -> np.ndarray:
        """`parts` has the number of each car's. There are no `rivals` before an episode's first step."""
        features = np.empty((len(now), self.size), np.float32)
        for cockpit, start in zip(self._cockpits, self._starts, strict=True):
            own = np.s_[:, start : start + cockpit.observation_size]
            last = None if earlier is None else earlier[own]
            features[own] = cockpit_for(cockpit, parts).observe(now, before, previous_action, last)
        for column, name in enumerate(self._factors, self._first_factor):
            features[:, column] = _FACTOR_SCALE * (factors.get(name, 1.0) - 1)
        if self._rival_columns:
            features[:, -self._rival_columns :] = _nearest(rivals, self._dt) if rivals else 0
        return features


def _nearest(rivals: Rivals, dt: float) -> np.ndarray:
    """The nearest cars, from the rearmost to the foremost. Each column fades to 0 with the gap."""
    count, others = rivals.gaps.shape
    padded = np.zeros((3, count, others + _AHEAD + _BEHIND), np.float32)
    padded[:, :, :others] = np.nan_to_num([rivals.gaps, closing_speeds(rivals, dt), rivals.beside])
    padded[0, :, :others][np.isnan(rivals.gaps)] = _NO_CAR_M
    padded[0, :, others:] = [_NO_CAR_M] * _AHEAD + [-_NO_CAR_M] * _BEHIND
    order = padded[0].argsort(axis=1)
    first_ahead = np.count_nonzero(padded[0] < 0, axis=1)[:, None]
    chosen = np.take_along_axis(order, first_ahead + np.arange(-_BEHIND, _AHEAD), axis=1)
    gaps, gaining, beside = padded[:, np.arange(count)[:, None], chosen]
    apart, closing = np.abs(gaps), np.clip(gaining * np.sign(gaps), -FASTEST_CLOSING, FASTEST_CLOSING)
    near, close, in_line = np.exp(-apart / 40), np.exp(-np.square(apart / 8)), np.exp(-np.square(beside / 2.5))
    soon = np.tanh(np.maximum(closing, 0) / np.maximum(apart - NOSE_TO_TAIL_M, 1))
    columns = near, close, near * np.tanh(beside / 4), near * closing / CLOSING_SCALE, in_line * soon, in_line * close
    return 2 * np.concatenate(columns, axis=1)
