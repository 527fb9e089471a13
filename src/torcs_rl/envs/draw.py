"""For an env of one race at a time: draws its track and its car."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from gymnasium.utils import seeding

from torcs_rl.envs.vector import TorcsVectorEnv

#: By the names of a track and a car, what makes the env for them.
Makers = Mapping[tuple[str, str], Callable[[], TorcsVectorEnv]]


class PlaceDraw:
    """`batch` is the env of the present track and car. Each is made when it is first drawn, and then kept."""

    def __init__(self, batch: TorcsVectorEnv, makers: Makers | None = None) -> None:
        self.batch, self._makers, self._first_seed = batch, makers or {}, batch.first_seed
        self._made, self._seeded = {self._place: batch}, set[tuple[str, str]]()
        self.rng: np.random.Generator | None = None
        self.seed: int | None = None  # of `rng`
        self._names_its_car = len({car for _, car in self._makers}) > 1

    @property
    def info(self) -> dict[str, str]:
        """It names what has been drawn."""
        if len(self._makers) <= 1:
            return {}
        track, car = self._place
        return {"track": track, "car": car} if self._names_its_car else {"track": track}

    def reset(self, seed: int | None, options: Mapping[str, Any] | None) -> tuple[Any, dict]:
        """The options `track` and `car` take the place of the draw."""
        options = dict(options or {})
        wanted = options.pop("track", None), options.pop("car", None)
        places = [each for each in self._makers or self._made if all(map(_fits, wanted, each))]
        if not places:
            raise ValueError(f'"{" in ".join(filter(None, wanted))}" is not among this env\'s tracks= and car=.')
        if len(self._makers) <= 1:
            if self.rng is not None and self.rng is not self.batch.np_random:
                self.batch.np_random = self.rng
            first = self.batch.reset(seed=seed, options=options)
            self.rng, self.seed = self.batch.np_random, self.batch.np_random_seed
            return first
        seed, self._first_seed = self._first_seed if seed is None else seed, None
        if seed is not None or self.rng is None:  # a seed starts every track afresh
            (self.rng, self.seed), self._seeded = seeding.np_random(seed), set()
        return self._start(places[self.rng.integers(len(places))], options)

    def move_to(self, place: tuple[str, str]) -> None:
        """If that is one of its own, and it has been reset."""
        if place in self._makers and place != self._place and self.rng:
            self._start(place, {})

    def close(self) -> None:
        for batch in self._made.values():
            batch.close()

    @property
    def _place(self) -> tuple[str, str]:
        return self.batch.tracks[0], self.batch.cars[0]

    def _start(self, place: tuple[str, str], options: dict[str, Any]) -> tuple[Any, dict]:
        assert self.rng
        if place not in self._made:
            self._made[place] = self._makers[place]()
        seed = None if place in self._seeded else int(self.rng.integers(2**32))
        first = self._made[place].reset(seed=seed, options=options)
        self.batch = self._made[place]
        self._seeded.add(place)
        return first


def _fits(wanted: str | None, name: str) -> bool:
    return wanted in (None, name)
