"""All that an exported driver knows: maps, cars and policies. Its file is a NumPy archive, which holds no code."""

import dataclasses
import io
import json
import zipfile
import zlib
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import numpy as np

from torcs_rl.driver.briefing import Briefing
from torcs_rl.driver.scope import Scope, best_policy

_ANY_TRACK: dict[str, Any] = {  # for a policy that reads no map
    "track_name": "",
    "width": 10.0,
    "segment_lengths": np.array([1000.0]),
    "segment_curvatures": np.array([2 * np.pi / 1000]),
}


@dataclass(frozen=True)
class Member:
    """One policy. `observation` and `action` are those sections of its config."""

    name: str
    scope: Scope
    own_maps: list[int]
    car: dict[str, Any]  # a briefing's `CAR_FIELDS`
    observation: dict[str, Any]
    action: dict[str, Any]
    picture_size: list[int] | None
    policy: dict[str, Any]  # for `read_policy`


@dataclass(frozen=True)
class Roster:
    maps: list[dict[str, Any]]  # each has the rest of a briefing
    grids: list[list[float]]  # for each map, the usual starting places, in m before the line
    cars: list[dict[str, Any]]  # those that it can name, also if it has no policy for them
    members: list[Member]

    def choose(self, place: int | None, cars: Collection[str], in_traffic: bool) -> int | None:
        """The best member for that map, or for a track with none. `cars` are the names that fit the car."""
        scopes, own = [each.scope for each in self.members], [place in each.own_maps for each in self.members]
        return best_policy(scopes, [each.car in cars for each in scopes], own, place is not None, in_traffic)

    def briefing(self, member: Member) -> Briefing:
        """In its car, on a track that it can drive."""
        track = self.maps[(member.own_maps or [0])[0]] if self.maps else _ANY_TRACK
        return Briefing(**track, **member.car)

    def to_bytes(self) -> bytes:
        arrays: dict[str, Any] = {}

        def set_aside(array: Any) -> dict[str, str]:
            if not isinstance(array, np.ndarray):
                raise TypeError(f"{array!r} is no number, text, list or dictionary")
            arrays[name := str(len(arrays))] = array
            return {"__array__": name}

        contents, file = json.dumps(dataclasses.asdict(self), default=set_aside, allow_nan=False), io.BytesIO()
        np.savez_compressed(file, contents=np.frombuffer(contents.encode(), np.uint8), **arrays)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Roster":
        try:
            with np.load(io.BytesIO(data)) as arrays:
                text = arrays["contents"].tobytes()
                own = json.loads(
                    text, object_hook=lambda each: arrays[each["__array__"]] if "__array__" in each else each
                )
        except (ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error):
            raise OSError("The driver's maps and policies are damaged. Copy its files again.") from None
        members = [Member(**each | {"scope": Scope(**each["scope"])}) for each in own["members"]]
        return cls(own["maps"], own["grids"], own["cars"], members)
