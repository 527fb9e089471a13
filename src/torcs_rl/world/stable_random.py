"""Random numbers for tracks that are known by name, and so must never change."""

import math
import random
from collections.abc import Sequence
from typing import TypeVar

import numpy as np

_Item = TypeVar("_Item")


class StableRandom:
    """All comes from `random.random`, whose stream Python promises to keep. NumPy makes no such promise."""

    def __init__(self, name: str) -> None:
        self._next = random.Random(name).random

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self._next()

    def uniforms(self, low: float, high: float, count: int) -> np.ndarray:
        return np.array([self.uniform(low, high) for _ in range(count)])

    def log_uniform(self, low: float, high: float) -> float:
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def happens(self, probability: float) -> bool:
        return self._next() < probability

    def choice(self, items: Sequence[_Item]) -> _Item:
        return items[int(self.uniform(0, len(items)))]

    def sign(self) -> int:
        return self.choice((-1, 1))
