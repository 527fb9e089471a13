"""Which constants are searched, and between which bounds."""

import difflib
import math
import re
import warnings
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from torcs_rl.snakeoil.constants import Constant, Value, constants_of
from torcs_rl.snakeoil.script import Script

_DIGITS = 4  # of a range's width, so that a tuned script stays readable
_MOST_SUGGESTED = 12


class Range(NamedTuple):
    """Its type is that of its bounds."""

    constant: Constant
    low: Value
    high: Value

    def rounded(self, value: float) -> Value:
        if isinstance(self.low, float):
            decimals = _DIGITS - math.ceil(math.log10(self.high - self.low))
            return min(max(round(value, decimals), self.low), self.high)
        return type(self.low)(value)


def split_space(overrides: list[str]) -> tuple[list[str], dict[str, Any]]:
    """Takes each space.NAME= aside, since Hydra's keys cannot spell all of Python's names."""
    rest, space = [], {}
    for override in overrides:
        if not (given := re.fullmatch(r"\+*space\.([^=]+)=(.*)", override)):
            rest.append(override)
            continue
        name = re.sub(r"""\[['"]?(.*?)['"]?\]""", r".\1", given[1])
        space[name] = [_bound(word.strip()) for word in given[2].strip("'\"[]() ").split(",")]
    return rest, space


def _bound(word: str) -> Value | str:
    try:
        return int(word) if word.lstrip("+-").isdigit() else float(word)
    except ValueError:
        return {"true": True, "false": False}.get(word.lower(), word)


def read_space(script: Script, space: Mapping[str, Any]) -> list[Range]:
    constants, ranges = constants_of(script), {}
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
        "A constant is set to a plain number in that file, is not changed later, and is no ray's angle. "
        "tune with no space lists them."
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


def suggested_space(constants: list[Constant]) -> list[str]:
    """From two thirds of each value to half as much again. Whole names come before parts, and switches are left."""
    usable = [each for each in constants if type(each.value) is not bool and each.value and each.name.upper() != "PI"]
    overrides = []
    for each in sorted(usable, key=lambda each: each.name[-1].isdigit() and "." in each.name)[:_MOST_SUGGESTED]:
        low, high = sorted((each.value * 2 / 3, each.value * 3 / 2))
        bounds = f"{math.floor(low)},{math.ceil(high)}" if isinstance(each.value, int) else f"{low:.3g},{high:.3g}"
        overrides.append(f"+space.{each.name}=[{bounds}]")
    return overrides
