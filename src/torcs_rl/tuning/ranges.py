"""Which of a driver's numbers to screen, and a range for each that fits the car."""

import math
import re
from collections.abc import Iterable

from torcs_rl.driver.briefing import Briefing
from torcs_rl.snakeoil.constants import Constant
from torcs_rl.task.brief import HIGHEST_SHIFT
from torcs_rl.tuning.space import Range

_NO_SETTINGS = (0, 1, 3.6, 1000)  # limits, and changes of unit
_LONGEST_RAY_M = 200
_PLACE_STEP_M, _PLACE_REACH_M = 15.0, 100.0
_OF_A_PLANS_LINE, _LINE_REACH_M = r"^TURN_\d+_OFFSET\b", 0.6
_LEAST, _MOST = 0.125, 8.0  # times the value


def fitting_ranges(numbers: Iterable[Constant], briefing: Briefing) -> list[Range]:
    """The likeliest to matter come first."""
    ranges = [_range(number, briefing) for number in numbers if _is_a_setting(number)]
    return sorted(ranges, key=lambda each: each.constant.is_inline and not _says(each.constant, "speed|rpm|target"))


def _says(number: Constant, words: str) -> bool:
    return bool(re.search(words, number.context, re.IGNORECASE))


def _is_a_setting(number: Constant) -> bool:
    size = abs(number.value)
    if isinstance(number.value, bool) or _says(number, _OF_A_PLANS_LINE):
        return True
    if re.match(r"(CAR|TURNS)\.", number.name):  # a plan's facts
        return False
    if math.isclose(size, math.pi, rel_tol=1e-3) or not 0 < size < math.inf or _says(number, r"port\b|\bmaxSteps"):
        return False
    return not (number.is_inline and size in _NO_SETTINGS) and not (size in range(8) and _says(number, "gear"))


def _range(number: Constant, briefing: Briefing) -> Range:
    """Its role shows in its name, or in what it is compared with. The value itself is always within it."""
    if isinstance(number.value, bool):
        return Range(number, False, True)
    if _says(number, _OF_A_PLANS_LINE):
        return Range(number, number.value - _LINE_REACH_M, number.value + _LINE_REACH_M)
    size, top_kmh = abs(number.value), float(round(briefing.shift_points[-1, 1]))
    low, high, step = _LEAST * size, _MOST * size, 0.2
    if size > 500 and _says(number, "rpm|revs|shift"):
        low, high, step = round(briefing.idle_rpm), round(HIGHEST_SHIFT * briefing.limiter_rpm), 0.3
    elif size > 10 and _says(number, "speed|kmh|kph"):
        low, high, step = size / 2, min(high, top_kmh), 0.12
    elif size > _LONGEST_RAY_M and _says(number, r"dist|start|end\b|_m\b|zone"):
        low, high, step = size - _PLACE_REACH_M, size + _PLACE_REACH_M, _PLACE_STEP_M / size
    elif size <= 1 and _says(number, "accel|throttle|brake|clutch") and not _says(number, "gain"):
        high = 1.0
    elif _says(number, r"SPEED_SHARE\b"):  # of a plan, where a little is a lot
        low, high, step = 0.8 * size, 1.2 * size, 0.01
    bounds = sorted(math.copysign(each, number.value) for each in (min(low, size), max(high, size)))
    if isinstance(number.value, int):
        return Range(number, math.ceil(bounds[0]), math.floor(bounds[1]), max(step, 0.7 / size))
    return Range(number, bounds[0], bounds[1], step)
