"""`tune`."""

import time
import warnings
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from torcs_rl.config.build_worlds import World, build_world, with_physics
from torcs_rl.config.cli import command_line, output_path, run_command
from torcs_rl.config.compose import read_config
from torcs_rl.config.reader import keys_of
from torcs_rl.config.schema import Place, TuneConfig
from torcs_rl.snakeoil.constants import constants_of
from torcs_rl.snakeoil.habits import habits_of
from torcs_rl.snakeoil.script import Script, read_script, split_name
from torcs_rl.task.task import distance_to_start
from torcs_rl.tuning.candidates import ScriptEvaluator
from torcs_rl.tuning.space import Range, read_space, split_space, suggested_space
from torcs_rl.tuning.trial_log import Trial, TrialLog, digest
from torcs_rl.utils.console import Display
from torcs_rl.utils.extras import require
from torcs_rl.utils.worker import usable_cores
from torcs_rl.world.physics import BOTH

if TYPE_CHECKING:
    from torcs_rl.tuning.search import Search

_AT_A_BOUND = 0.03  # of a range's width


def main(overrides: list[str]) -> int:
    """Search a script's constants for a faster clean lap, and write a copy with the best. Repeat it to go on."""
    others, space = split_space(overrides)
    config = read_config(TuneConfig, others, {"space": space} if space else {})
    if not config.driver:
        raise ValueError("Give driver=: your script, as FILE.py or FILE.py:FUNCTION.")
    if config.sim.name != "embedded":
        raise ValueError("tune drives on sim=embedded. Confirm its result with: evaluate driver=TUNED.py sim=torcs")
    script = read_script(config.driver)
    if not config.space:
        return _list_constants(script, others)
    ranges, config = read_space(script, config.space), with_physics(config, BOTH)
    world = build_world(config)
    distance_to_start(world.track, config.distance_to_start)  # refused here, before any worker starts
    evaluator = ScriptEvaluator(config, world, habits_of(script))
    log = _open_log(config, script, ranges)
    require("tune", "tune")
    from torcs_rl.tuning.search import Search

    print(f"{script.function} in {script.file.name}: {world.track.name}, {world.car_name}, physics={config.physics}")
    cores = config.cores or usable_cores()
    with closing(Search(script, ranges, evaluator, log.trials, config.runs, config.seed, cores)) as search:
        try:
            _search(search, log, config.trials)
            print("The best are driven again, on laps that they were not chosen by.")
            finalists = search.final()
        except KeyboardInterrupt:
            best = f"{log.out} has the best so far. " * log.out.exists()
            print(f"\nStopped after {len(log.trials)} trials.\n{best}The same command goes on.")
            return 130
        winner = search.ranked(finalists)[0]
        log.save(search.script_with(winner.values).as_copy_in(log.out.parent))
        _conclude(finalists[0], winner, ranges, world)
    function = split_name(config.driver or "")[1]
    print(f"wrote {log.out}, and its trials beside it.\nThese times are the embedded simulator's. To confirm them:")
    home = [f"torcs_home={config.torcs_home}"] if config.torcs_home else []
    place = [each for each in others if each.partition("=")[0] in ("track", "car", "distance_to_start", "experiment")]
    print(" ", command_line("evaluate", f"driver={log.out}{function and ':'}{function}", "sim=torcs", *home, *place))
    return 0


def _list_constants(script: Script, overrides: list[str]) -> int:
    constants = [each for each in constants_of(script).values() if each.is_read]
    if not constants:
        raise ValueError(f"{script.function} in {script.file} reads no constant. Give it some, such as: GAIN = 0.5")
    print(f"The constants that {script.function} in {script.file.name} reads:")
    for each in sorted(constants, key=lambda each: each.start):
        print(f"  line {each.line:<5} {each.name} = {each.value}")
    print("To start from:\n ", command_line("tune", *overrides, *suggested_space(constants)))
    return 0


def _open_log(config: TuneConfig, script: Script, ranges: list[Range]) -> TrialLog:
    out = output_path(config.out or str(script.file.with_name(f"{script.file.stem}_tuned.py")), ".py")
    if out.exists() and out.samefile(script.file):
        raise ValueError(f"out={out} is the script itself, which tune never changes. Choose another name.")
    if out.suffix.lower() != ".py":
        raise ValueError(f"out={out} must end in .py.")
    conditions = {key: getattr(config, key) for key in (*keys_of(Place), "noisy", "seed", "runs")}
    conditions |= {"script": [digest(script.text.encode()), script.function]}
    return TrialLog(Path(out), conditions | {"space": {each.constant.name: each[1:] for each in ranges}})


def _search(search: "Search", log: TrialLog, trials: int) -> None:
    if search.trials:
        print(f"Going on from the {len(search.trials)} trials in {log.file}.")
    began, has_failed = time.monotonic(), False
    with Display(len(search.trials), trials) as display:
        while len(search.trials) < trials:
            results = [each.result for each in search.run_round(trials - len(search.trials))]
            if all(each.result.error and max(each.result.distances) < 1 for each in search.trials):
                raise ValueError(results[0].error)
            if not has_failed and (errors := [each.error for each in results if each.error]):
                has_failed = True
                warnings.warn(f"a lap ends where the script fails. The first time: {errors[0]}", stacklevel=1)
            best = search.ranked()[0]
            log.save(search.script_with(best.values).as_copy_in(log.out.parent))
            driven = f"{search.laps_driven} laps in {time.monotonic() - began:.0f} s"
            display.show(len(search.trials), "")
            display.say(f"{len(search.trials):>5} of {trials} trials, {driven}\n      Best: {best.result}")


def _conclude(original: Trial, winner: Trial, ranges: list[Range], world: World) -> None:
    width = max(len("constant"), *map(len, winner.values))
    print(f"\n{'constant':<{width}} {'was':>9} {'is':>9}")
    for each in ranges:
        name, value = each.constant.name, winner.values[each.constant.name]
        margin = min(value - each.low, each.high - value) / (each.high - each.low)
        note = "  near a bound: try a wider range" * (0 <= margin < _AT_A_BOUND and not isinstance(value, bool))
        print(f"{name:<{width}} {each.constant.value!s:>9} {value!s:>9}{note}")
    print(f"\nbefore: {original.result}\nafter:  {winner.result}")
    laps = len(winner.result.times) // len(world.cars)
    for index, car in enumerate(world.cars):
        before, after = (each.result.times[index * laps] for each in (original, winner))
        shown = [f"{seconds:.3f} s" if seconds else "no lap" for seconds in (before, after)]
        print(f"an undisturbed lap on {car.physics.version}: {shown[0]} before, {shown[1]} after")
    if winner.values == original.values:
        print("No candidate beat the script as it is. Try more trials=, or other ranges.")
    if not all(winner.result.clean):
        print("Not all of its laps were clean.\nTry more trials= or runs=, or ranges that let it go slower.")


if __name__ == "__main__":
    run_command("tune", main)
