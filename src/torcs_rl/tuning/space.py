"""Which constants are searched, and between which bounds."""

import difflib
import math
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from torcs_rl.config.overrides import Overrides
from torcs_rl.snakeoil.constants import Constant, Value
from torcs_rl.snakeoil.literals import numbers_of
from torcs_rl.snakeoil.script import Script

_DIGITS = 4  # of a range's width, so that a tuned script stays readable


class Range(NamedTuple):
    """Its type is that of its bounds."""

    constant: Constant
    low: Value
    high: Value
    step: float = 0.0  # of a search, as a share of the value. With none it is a quarter of the width

    @property
    def name(self) -> str:
        return self.constant.name

    def rounded(self, value: float) -> Value:
        value = min(max(value, self.low), self.high)
        if isinstance(self.low, float):
            decimals = _DIGITS - math.ceil(math.log10(self.high - self.low))
            return min(max(round(value, decimals), self.low), self.high)
        return type(self.low)(round(value))

    def moved(self, steps: float, start: Value | None = None) -> Value:
        """From `start`, or else from the script's own value. A switch turns over after a step either way."""
        start = min(max(self.constant.value if start is None else start, self.low), self.high)
        if isinstance(self.low, bool):
            return bool(start) != (abs(steps) >= 1)
        if self.step:
            return self.rounded(start * math.exp(self.step * steps))
        return self.rounded(start + steps * (self.high - self.low) / 4)


def split_space(overrides: Overrides) -> tuple[Overrides, dict[str, Any]]:
    """Takes each space.NAME= aside, since a dotted key cannot spell all of Python's names."""
    given, space = [each for each in overrides if each.key.startswith("space.") and each.typed is not None], {}
    for _, key, typed in given:
        name = re.sub(r"""\[['"]?(.*?)['"]?\]""", r".\1", key.removeprefix("space."))
        space[name] = [_bound(word.strip()) for word in (typed or "").strip("'\"[]() ").split(",")]
    return Overrides(each for each in overrides if each not in given), space


def _bound(word: str) -> Value | str:
    try:
        return int(word) if word.lstrip("+-").isdigit() else float(word)
    except ValueError:
        return {"true": True, "false": False}.get(word.lower(), word)


def read_space(script: Script, space: Mapping[str, Any], files: Iterable[Path] = ()) -> list[Range]:
    """`files` are those that the script imports or reads."""
    constants, ranges = numbers_of(script, files), {}
    for name, bounds in _flattened(space):
        constant = _named(name, constants, script)
        if constant.name in ranges:
            raise ValueError(f"space names {constant.name} twice.")
        if not constant.is_read:
            warnings.warn(f"{script.function} does not seem to read {constant.name}.", stacklevel=1)
        ranges[constant.name] = _range(constant, bounds)
    return list(ranges.values())


def _flattened(space: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, entry in space.items():
        yield from _flattened(entry, f"{prefix}{name}.") if isinstance(entry, Mapping) else [(f"{prefix}{name}", entry)]


def _named(name: str, constants: dict[str, Constant], script: Script) -> Constant:
    """The end of a dotted name will do, where it is the only one that the driver reads."""
    endings = [each for each in constants.values() if each.name.endswith(f".{name}")]
    fitting = [constants[name]] if name in constants else [each for each in endings if each.is_read] or endings
    if len(fitting) == 1:
        return fitting[0]
    if several := [each.name for each in fitting] or [each for each in constants if each.startswith(f"{name}.")]:
        raise ValueError(f"space.{name} is several numbers. Name each that you mean: {', '.join(several)}.")
    nearest = difflib.get_close_matches(name, constants, n=1)
    raise ValueError(
        f"{script.file} has no constant {name}. {f'Did you mean {nearest[0]}? ' if nearest else ''}"
        "A constant is a plain number in that file or in one that it reads, and is no ray's angle. "
        "tune with no space lists those that matter."
    )


def _range(constant: Constant, bounds: Any) -> Range:
    is_switch = isinstance(constant.value, bool)
    is_pair = isinstance(bounds, list | tuple) and len(bounds) == 2
    if is_switch and is_pair and set(bounds) == {False, True}:
        return Range(constant, False, True)
    are_numbers = is_pair and all(type(each) in (int, float) and math.isfinite(each) for each in bounds)
    if is_switch or not are_numbers or bounds[0] >= bounds[1]:
        wanted = "[false,true]" if is_switch else "[LOW,HIGH], with LOW below HIGH and no blank"
        raise ValueError(f"space.{constant.name} must be {wanted}, not {bounds}.")
    kind = int if all(isinstance(each, int) for each in (constant.value, *bounds)) else float
    return Range(constant, kind(bounds[0]), kind(bounds[1]))
