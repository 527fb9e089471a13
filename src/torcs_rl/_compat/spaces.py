"""What `tune` no longer needs, now that it screens a script's numbers."""

import math

from torcs_rl.snakeoil.constants import Constant

_MOST_SUGGESTED = 12


def suggested_space(constants: list[Constant]) -> list[str]:
    """From two thirds of each value to half as much again. Whole names come before parts, and switches are left."""
    usable = [each for each in constants if type(each.value) is not bool and each.value and each.name.upper() != "PI"]
    overrides = []
    for each in sorted(usable, key=lambda each: each.name[-1].isdigit() and "." in each.name)[:_MOST_SUGGESTED]:
        low, high = sorted((each.value * 2 / 3, each.value * 3 / 2))
        bounds = f"{math.floor(low)},{math.ceil(high)}" if isinstance(each.value, int) else f"{low:.3g},{high:.3g}"
        overrides.append(f"+space.{each.name}=[{bounds}]")
    return overrides
