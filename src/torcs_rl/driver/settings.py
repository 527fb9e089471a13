"""The keys of `observation` and `action`. In `Annotated`, a pair is the range of a number, and a text is its help."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

from torcs_rl.driver.signals import MAX_DELAY_TICKS


@dataclass(frozen=True)
class ObservationSettings:
    ray_angles: Annotated[Sequence[Annotated[float, (-180, 180)]], "of SCR's 19 range finders, in degrees"]
    features: Annotated[Mapping[str, Any], "the policy's inputs, by name"]
    history: Annotated[int, (1, 64), "how many decisions' features the policy sees, the oldest first"] = 1
    camera: Annotated[bool, "the policy also sees the newest picture, of camera.size"] = field(
        default=False, kw_only=True
    )


@dataclass(frozen=True)
class ForcedThrottle:
    for_s: Annotated[float, (0, math.inf), "at any speed, for so long after the start"]
    below_kmh: Annotated[float, "and then only under this speed"]
    until_s: Annotated[float, (0, math.inf), "until this time of the first lap"]


@dataclass(frozen=True)
class ActionSettings:
    mapping: Annotated[str, "steer_pedal, steer_accel_brake, or your own @action_mapping"]
    settings: Annotated[Mapping[str, Any], "its keyword arguments"]
    initial: Annotated[Sequence[Annotated[float, (-0.99, 0.99)]], "an untrained policy's mean, for each action"]
    ticks: Annotated[int, (1, math.inf), "of 20 ms, for each decision"]
    max_delay: Annotated[float, (0, MAX_DELAY_TICKS), "in training, answers are up to this many ticks late"] = 0
    recovers: Annotated[bool, "in a race, turn round and return to the road by rule after a spin"] = field(
        default=False, kw_only=True
    )
    shifts: Annotated[bool, "the last action chooses the gear, from first at -1 to top at 1"] = field(
        default=False, kw_only=True
    )
    grid: Annotated[
        Sequence[Sequence[Annotated[float, (-1, 1)]]] | None,
        "for discrete actions, the values that each action may take",
    ] = field(default=None, kw_only=True)
    forced_throttle: Annotated[ForcedThrottle | None, "full throttle and no brake, whatever the policy says"] = field(
        default=None, kw_only=True
    )
    gear_speeds: Annotated[
        Sequence[Annotated[float, (0, math.inf)]] | None,
        "in place of the gear rule: the km/h above which to use second gear, third and so on, with no clutch",
    ] = field(default=None, kw_only=True)
