"""The two tricks of "TORCS Corkscrew Revisited" that are no terms. See docs/recipes.md."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np


@dataclass(frozen=True)
class WarmUpBrake:
    steps: Annotated[float, "for so many at the start of a run"]
    above_kmh: float
    pedals: Annotated[Sequence[Annotated[float, (-1, 1)]], "the actions after the steering are replaced by these"]

    def apply(self, actions: np.ndarray, speeds_kmh: np.ndarray, steps: float) -> None:
        if steps < self.steps:
            actions[speeds_kmh > self.above_kmh, 1:] = self.pedals


@dataclass(frozen=True)
class BufferFilter:
    drop_share: Annotated[float, (0, 1), "of the early steps, to leave out of the replay buffer"] = 0.0
    before_m: Annotated[float, "the place on the lap before which a step is early"] = 2200

    def dropped(self, places: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """Of the steps that are about to be taken from these places."""
        return (places < self.before_m) & (rng.random(len(places)) < self.drop_share)
