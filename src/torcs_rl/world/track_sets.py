"""Named sets of tracks. Papers compare on them, so a set must never change."""

import re
from collections.abc import Iterable

from torcs_rl.world.generator import GENERATED

MOST_GENERATED = 100_000  # so that no number of training tracks reaches the other sets' seeds

_SEEDS = {"train": range(128), "validation": range(1_000_000, 1_000_020), "test": range(2_000_000, 2_000_050)}
_ROAD = {  # TORCS's 21 road tracks. In alphabetical order, every second one is for the test.
    "train": ["aalborg", "corkscrew", "e-track-4", "g-track-1", "ruudskogen", "wheel-2"],
    "validation": ["alpine-2", "e-track-2", "eroad", "g-track-3", "street-1"],
    "test": [
        *("alpine-1", "brondehach", "e-track-1", "e-track-3", "e-track-6"),
        *("forza", "g-track-2", "ole-road-1", "spring", "wheel-1"),
    ],
}
_STOCK = {  # by TORCS's own categories
    "road": sorted(track for part in _ROAD.values() for track in part),
    "oval": sorted([*(f"{letter}-speedway" for letter in "abcdefg"), "e-track-5", "michigan"]),
    "dirt": [*(f"dirt-{number}" for number in range(1, 7)), "mixed-1", "mixed-2"],
}
STOCK_TRACKS = [track for category in _STOCK.values() for track in category]
KIT_TRACKS = ["e-track-2-kit", "e-track-6-kit"]  # the kit's own versions, where they differ
TRACK_SETS = {
    **{f"generated:{name}": [f"{GENERATED}{seed}" for seed in seeds] for name, seeds in _SEEDS.items()},
    **{f"road:{name}": tracks for name, tracks in _ROAD.items()},
    **{f"stock:{name}": tracks for name, tracks in {"all": STOCK_TRACKS, **_STOCK, "kit": KIT_TRACKS}.items()},
}


def is_set(name: str) -> bool:
    return name.startswith(("generated:", "road:", "stock:"))


def expanded(names: Iterable[str]) -> list[str]:
    """Each set is replaced by its tracks."""
    return [track for name in names for track in (_members(name) if isinstance(name, str) and is_set(name) else [name])]


def _members(name: str) -> list[str]:
    count = re.fullmatch(r"generated:([0-9]{1,6})", name)
    if count and 1 <= int(count[1]) <= MOST_GENERATED:
        return [f"{GENERATED}{seed}" for seed in range(int(count[1]))]
    if name not in TRACK_SETS:
        raise ValueError(
            f'Unknown set of tracks "{name}". Choose from: generated:N with N from 1 to {MOST_GENERATED}, '
            f"{', '.join(TRACK_SETS)}."
        )
    return TRACK_SETS[name]
