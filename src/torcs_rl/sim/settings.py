"""The keys of `sim`, `camera` and `randomise`. In `Annotated`, a pair is a range, and a text is a help."""

import math
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

import numpy as np

from torcs_rl.utils.marks import RESUME, TEXT

_Seconds = Annotated[float, (sys.float_info.min, math.inf)]
_Spread = Annotated[float, (0, 0.9)] | Sequence[Annotated[float, (0.1, 10)]]


@dataclass(frozen=True)
class SimSettings:
    name: str = field(default="embedded", kw_only=True)


@dataclass(frozen=True)
class TorcsSettings(SimSettings):
    name: str = field(default="torcs", kw_only=True)
    timeout_s: Annotated[_Seconds, "of silence, after which a TORCS counts as hung and is replaced", RESUME] = 5.0
    window: Annotated[bool, "show the race in TORCS's own window, in real time"] = False


@dataclass(frozen=True)
class ScrSettings(SimSettings):
    name: str = field(default="scr", kw_only=True)
    host: Annotated[str, TEXT, RESUME] = "127.0.0.1"
    port: Annotated[int, (1, 65535), RESUME] = 3001
    timeout_s: Annotated[_Seconds, "of silence in a race, after which the episode is lost", RESUME] = 10.0
    connect_timeout_s: Annotated[_Seconds, "for a race to start", RESUME] = 30.0


SIMULATORS = {"embedded": SimSettings, "scr": ScrSettings, "torcs": TorcsSettings}


@dataclass(frozen=True)
class CameraSettings:
    size: Annotated[Sequence[Annotated[int, (8, 2048)]], "the picture's width and height, in pixels"] = (64, 64)
    scenery: Annotated[
        Literal["plain", "torcs", "both"] | None,
        "from the track file alone, or TORCS's own model. To train, both gives half of the cars each. null is a "
        "policy's own, or else torcs where there is a model",
    ] = None
    view: Annotated[Literal["road", "chase"] | None, "of video= and of render(). A video's default is chase"] = None
    jitter: Annotated[float, (0, 2), "in training, vary each picture's light, sharpness, tilt and age; 1 is usual"] = (
        0.0
    )

    def __post_init__(self) -> None:
        if len(self.size) != 2:
            raise ValueError(f"camera.size must be [WIDTH,HEIGHT], such as [64,64], not {list(self.size)}.")

    def to_race(self, asked: "CameraSettings | None" = None) -> "CameraSettings":
        """A trained policy's, with true pictures, and in the scenery that the user has asked for."""
        own = None if self.scenery == "both" else self.scenery
        return replace(self, scenery=(asked and asked.scenery) or own, jitter=0.0)


@dataclass(frozen=True)
class Randomisation:
    """Each episode draws its car's factors evenly: from 0.9 to 1.1 for a value of 0.1, or between those of a pair."""

    grip: Annotated[_Spread, "of the tyres, for each episode: 0.1 is from 0.9 to 1.1 times, as is [0.9,1.1]"] = 0.0
    mass: Annotated[_Spread, "likewise, as ballast at the centre of gravity"] = 0.0
    power: Annotated[_Spread, "likewise, of the engine's torque"] = 0.0

    def __post_init__(self) -> None:
        for name, bounds in self.ranges.items():
            if len(bounds) != 2 or bounds[0] > bounds[1]:
                raise ValueError(f"randomise.{name} must be a number or [LOW,HIGH], not {list(bounds)}.")

    @property
    def ranges(self) -> dict[str, Sequence[float]]:
        """Of those that are on."""
        given = {"grip": self.grip, "mass": self.mass, "power": self.power}
        return {
            key: each if isinstance(each, Sequence) else (1 - each, 1 + each) for key, each in given.items() if each
        }

    def draw(self, rngs: Sequence[np.random.Generator]) -> dict[str, np.ndarray]:
        return {name: np.array([rng.uniform(low, high) for rng in rngs]) for name, (low, high) in self.ranges.items()}
