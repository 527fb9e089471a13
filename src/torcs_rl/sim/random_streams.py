"""Random numbers of which each car has its own, so that its episodes do not depend on when the others' end."""

from typing import Any

import numpy as np

from torcs_rl.utils.compiling import compiled, inlined

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_NEXT_EPISODE = np.uint64(0xD1B54A32D192ED03)  # any other odd number would do
_MIXERS = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


@inlined
def _mixed(values: Any) -> Any:
    """SplitMix64's finaliser (Steele, Lea and Flood, 2014), less its last shift, which only the low bits need."""
    values = (values ^ values >> np.uint64(30)) * _MIXERS[0]
    return (values ^ values >> np.uint64(27)) * _MIXERS[1]


@compiled
def _next_episodes(cars: np.ndarray, episodes: np.ndarray, counters: np.ndarray) -> None:
    for car in cars:
        episodes[car] = counters[car] = _mixed(episodes[car] + _NEXT_EPISODE)


@compiled
def _next_uniforms(counters: np.ndarray, uniforms: np.ndarray) -> None:
    for car in range(len(counters)):
        counters[car] += _GOLDEN
        uniforms[car] = (_mixed(counters[car]) >> np.uint64(11)) * 2.0**-53


@compiled
def _next_pairs(counters: np.ndarray, first: np.ndarray, second: np.ndarray) -> None:
    """Of 24 bits each. The first is never 0, and the second never 1."""
    for car in range(len(counters)):
        counter = counters[car]
        for column in range(first.shape[1]):
            counter += _GOLDEN
            bits = _mixed(counter)
            first[car, column] = np.int32((bits >> np.uint64(40)) + np.uint64(1)) * 2.0**-24
            second[car, column] = np.int32(bits >> np.uint64(16) & np.uint64(0xFFFFFF)) * 2.0**-24
        counters[car] = counter


class RandomStreams:
    """A generator for each car would be too slow for every step, so a step's numbers are hashes of a counter."""

    def __init__(self, cars: int) -> None:
        self.episodes = np.zeros(cars, np.uint64)  # the seed of each car's present one
        self.counters = self.episodes.copy()

    def seed(self, cars: np.ndarray, source: np.random.Generator) -> None:
        self.episodes[cars] = source.integers(2**64, size=len(cars), dtype=np.uint64)

    def seed_each(self, cars: np.ndarray, seeds: Any) -> None:
        """Each from its own entry of `seeds`, unless that is None."""
        if len(seeds) != len(self.episodes):
            raise ValueError(f"Expected one seed, or one for each of the {len(self.episodes)} cars, got {len(seeds)}.")
        for car in cars:
            if seeds[car] is not None:
                self.episodes[car] = np.random.default_rng(seeds[car]).integers(2**64, dtype=np.uint64)

    def new_episodes(self, cars: np.ndarray) -> list[np.random.Generator]:
        _next_episodes(cars, self.episodes, self.counters)
        return [np.random.default_rng(seed) for seed in self.episodes[cars].tolist()]

    def uniform(self) -> np.ndarray:
        """A number from 0 to under 1 for each car."""
        _next_uniforms(self.counters, uniforms := np.empty(len(self.counters)))
        return uniforms

    def standard_normal(self, size: tuple[int, ...], dtype: Any) -> np.ndarray:
        """A row for each car, by Box and Muller's transform."""
        first, second = np.empty((2, len(self.counters), size[1]), dtype)
        _next_pairs(self.counters, first, second)
        return np.sqrt(-2 * np.log(first)) * np.cos(2 * np.pi * second)

    def state_dict(self, cars: slice) -> dict[str, Any]:
        return {name: getattr(self, name)[cars].view(np.int64).copy() for name in ("episodes", "counters")}

    def load_state_dict(self, cars: slice, state: dict[str, Any] | None, source: np.random.Generator) -> None:
        """Formats 1 and 2 have no state of this, so they draw one."""
        state = state or dict.fromkeys(("episodes", "counters"), source.integers(2**63, size=len(self.episodes[cars])))
        self.episodes[cars], self.counters[cars] = state["episodes"], state["counters"]
