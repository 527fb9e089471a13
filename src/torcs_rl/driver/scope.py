"""Where a policy can drive, and which of several policies is the best for a race."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Scope:
    car: str
    map_features: Sequence[str]  # those of its features that read the map
    knows_its_place: bool  # on the lap, so it has learned its own tracks by heart
    is_general: bool  # it has trained on several tracks
    sees_cars: bool
    is_fallback: bool = False  # the user has not named it, so it drives only where there is no map

    @property
    def needs_no_map(self) -> bool:
        return self.is_general and not self.map_features

    def drives(self, is_own_track: bool, has_map: bool) -> bool:
        if self.is_fallback:
            return not has_map
        return is_own_track or (not self.knows_its_place and (has_map or not self.map_features))


def best_policy(
    scopes: Sequence[Scope], has_the_car: Sequence[bool], own: Sequence[bool], has_map: bool, in_traffic: bool
) -> int | None:
    """For each policy it is told whether this is its car, and its `own` track. Among equals, the first wins.

    A policy for this track comes before a general one, but in traffic not if only the general one sees other cars.
    One that knows only another track comes last.
    """

    def rank(index: int) -> tuple[bool, ...]:
        scope = scopes[index]
        return not (own[index] or scope.is_general), in_traffic and not scope.sees_cars, not own[index]

    able = [index for index, each in enumerate(scopes) if has_the_car[index] and each.drives(own[index], has_map)]
    return min(able, key=rank, default=None)
