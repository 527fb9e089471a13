"""What `tune` prints of the numbers that it has found, and of the winner."""

import math
import warnings
from collections.abc import Mapping

from torcs_rl.builders.worlds import World
from torcs_rl.tuning.screening import Findings
from torcs_rl.tuning.space import Range
from torcs_rl.tuning.trial_log import Trial

_AT_A_BOUND = 0.03  # of a range's width


def show_findings(findings: Findings) -> None:
    if not findings.ranges:
        raise ValueError("None of the script's numbers changes its lap. To see how it drives: evaluate driver=")
    if not findings.repeats:
        warnings.warn("the script drives another lap each time, which misleads the search. Seed it.", stacklevel=1)
    width = max(len(each.name) for each in findings.ranges)
    print(f"{findings.effective} numbers change the lap. These are searched:")
    print(f"{'number':<{width}} {'line':>5} {'value':>9} {'from':>9} {'to':>9}  alone it gains")
    for each in findings.ranges:
        gain, number = findings.gains[each.name], each.constant
        gains = f"{gain:.2f}" if gain > 0 else "-"
        print(f"{each.name:<{width}} {number.line:>5} {number.value:>9g} {each.low:>9.5g} {each.high:>9.5g}  {gains}")


def show_winner(original: Trial, winner: Trial, ranges: Mapping[str, Range], world: World, has_space: bool) -> None:
    width = max(map(len, ["constant", *winner.values]))
    print(f"\n{'constant':<{width}} {'was':>9} {'is':>9}")
    for name, value in winner.values.items():
        if value == (each := ranges[name]).constant.value:
            continue
        margin = min(value - each.low, each.high - value) / (each.high - each.low)
        is_near = has_space and 0 <= margin < _AT_A_BOUND and not isinstance(value, bool)
        print(f"{name:<{width}} {each.constant.value!s:>9} {value!s:>9}{'  near a bound: try a wider range' * is_near}")
    print(f"\nbefore: {original.result}\nafter:  {winner.result}")
    laps = len(winner.result.times) // len(world.cars)
    for index, car in enumerate(world.cars):
        before, after = (each.result.times[index * laps] for each in (original, winner))
        shown = [f"{seconds:.3f} s" if seconds else "no lap" for seconds in (before, after)]
        print(f"an undisturbed lap on {car.physics.version}: {shown[0]} before, {shown[1]} after")
    if winner is original:
        print("No candidate beat the script as it is.\nRun the same command with more minutes= or trials=.")
    elif (winner.result.figures["mean_lap_time"] or 0) > (original.result.figures["mean_lap_time"] or math.inf):
        print("It is slower than before, and wins because more of its laps are clean.")
    if not all(winner.result.clean):
        print("Not all of its laps were clean.\nTry more trials= or runs=, or ranges that let it go slower.")
