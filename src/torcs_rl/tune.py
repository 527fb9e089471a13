"""`tune`."""

import sys
import time
import warnings
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from torcs_rl.builders.drivers import load_script
from torcs_rl.builders.worlds import build_world
from torcs_rl.config.cli import command_line, run_command
from torcs_rl.config.compose import read_config
from torcs_rl.config.overrides import Overrides
from torcs_rl.config.reader import keys_of
from torcs_rl.config.schema import Place, TuneConfig
from torcs_rl.config.versions import with_physics
from torcs_rl.snakeoil.literals import numbers_of
from torcs_rl.snakeoil.script import Script, split_name
from torcs_rl.task.brief import brief
from torcs_rl.task.grids import distance_to_start
from torcs_rl.tuning.candidates import ScriptEvaluator
from torcs_rl.tuning.pool import CandidatePool
from torcs_rl.tuning.ranges import fitting_ranges
from torcs_rl.tuning.shortcut import with_shortcut
from torcs_rl.tuning.space import Range, read_space, split_space
from torcs_rl.tuning.summary import show_findings, show_winner
from torcs_rl.tuning.trial_log import TrialLog, digest
from torcs_rl.tuning.tuned_copy import folder_of
from torcs_rl.utils.console import Display
from torcs_rl.utils.extras import require
from torcs_rl.utils.worker import usable_cores
from torcs_rl.world.physics import BOTH

if TYPE_CHECKING:
    from torcs_rl.tuning.search import Search

_WITH_A_SPACE = {"trials": 400, "runs": 3, "sampler": "tpe"}
_WITH_NO_SPACE = {"minutes": 10, "runs": 1, "sampler": "cmaes"}
_KEPT_KEYS = ("driver_args", "track", "car", "setup", "torcs_home", "distance_to_start", "experiment")
_SCREENING_SHARE, _FINAL_SHARE = 0.3, 0.2  # of minutes=
_TRIALS_FOR_A_CORE = 48  # between two looks at the clock, and two saves


def main(overrides: list[str]) -> int:
    """Search a script's numbers for a faster clean lap, and write a copy with the best. Repeat it to go on."""
    began, (others, space) = time.monotonic(), split_space(Overrides(overrides))
    config = _with_defaults(read_config(TuneConfig, others), space)
    if not config.driver:
        raise ValueError("Give driver=: your script, as FILE.py or FILE.py:FUNCTION.")
    if config.sim.name != "embedded":
        raise ValueError("tune drives on sim=embedded. Confirm its result with: evaluate driver=TUNED.py sim=torcs")
    world, (script, habits) = build_world(config), load_script(config.driver, config.driver_args)
    distance_to_start(world.track, config.distance_to_start)  # refused here, before any worker starts
    files = [each for each in habits.files if each != script.file]
    if config.space:
        ranges = read_space(script, config.space, files)
    elif not (ranges := fitting_ranges(numbers_of(script, files).values(), brief(world.track, world.car, ""))):
        raise ValueError(f"{script.file} has no number to tune. Give it some, such as: GAIN = 0.5")
    log = _open_log(config, script, files, ranges)
    require("tune", "tune")
    from torcs_rl.tuning.search import Search

    print(f"{Path(config.driver).name}: {world.track.name}, {world.car_name}, physics={config.physics}")
    if not config.space:
        print(f"Screening its {len(ranges)} numbers, to find those that matter.")
    cores = config.cores or usable_cores()

    with closing(CandidatePool(cores)) as pool:
        evaluator = with_shortcut(ScriptEvaluator(config, world, habits), script, ranges, pool)
        if shortcut := evaluator.shortcut:
            print(f"Its function {shortcut.function} drives as the whole program does.\nThe search calls that.")
        how = config.runs or 1, config.seed, pool, config.sampler or "", None if config.space else show_findings
        search = Search(script, ranges, evaluator, log.trials, *how, partial(_screening_laps, log, config, began))
        try:
            final_laps = _search(search, log, config, began, cores)
            print("The best are driven again, on laps that they were not chosen by.")
            finalists = search.final(final_laps)
        except KeyboardInterrupt:
            best = f"{log.out} has the best so far. " * log.out.exists()
            print(f"\nStopped after {len(log.trials)} trials.\n{best}The same command goes on.")
            return 130
        winner = search.winner(finalists)
        log.save(tuned := search.script_with(winner.values))
        show_winner(finalists[0], winner, search.ranges, world, has_space=bool(config.space))
    if tuned.edits:
        names = ", ".join(file.name for file, _ in tuned.edits)
        print(f"{log.out.name} reads its own {names}, from {folder_of(log.out)}. Keep that folder beside it.")
    print(f"wrote {log.out}, and its trials beside it.\nThese times are the embedded simulator's. To confirm them:")
    function, kept = split_name(config.driver)[1], [str(each) for each in others if each.key in _KEPT_KEYS]
    print(" ", command_line("evaluate", f"driver={log.out}{function and ':'}{function}", "sim=torcs", *kept))
    return 0


def _with_defaults(config: TuneConfig, space: dict[str, Any]) -> TuneConfig:
    has_limit, space = config.trials or config.minutes, {**config.space, **space}
    usual = _WITH_A_SPACE if space else _WITH_NO_SPACE
    unset = [key for key in usual if getattr(config, key) is None and not (has_limit and key in ("trials", "minutes"))]
    return with_physics(replace(config, space=space, **{key: usual[key] for key in unset}), BOTH)  # type: ignore[arg-type]


def _open_log(config: TuneConfig, script: Script, files: list[Path], ranges: list[Range]) -> TrialLog:
    given = Path(split_name(config.driver or "")[0])
    out = Path(config.out or given.with_name(f"{given.stem}_tuned.py")).expanduser()
    if out.exists() and out.samefile(script.file):
        raise ValueError(f"out={out} is the script itself, which tune never changes. Choose another name.")
    if out.suffix.lower() != ".py":
        raise ValueError(f"out={out} must end in .py.")
    conditions = {key: getattr(config, key) for key in (*keys_of(Place), "noisy", "seed", "runs", "driver_args")}
    conditions |= {"script": [digest(script.text.encode()), script.function]}
    conditions |= {"space": {each.name: [each.low, each.high] for each in ranges}}
    # None stands for what an older file of trials does not say.
    tuned_files = sorted({digest(file.path.read_bytes()) for each in ranges if (file := each.constant.file)})
    conditions |= {"sampler": None if config.sampler == "tpe" else config.sampler, "file": tuned_files or None}
    return TrialLog(out, conditions, uses_other_files=bool(files))


def _screening_laps(log: TrialLog, config: TuneConfig, began: float, lap_s: float) -> float:
    """So that a short search still searches. `lap_s` is the time that a lap has cost so far, or 0."""
    if log.screening_laps is None:
        left_s = 60 * _SCREENING_SHARE * (config.minutes or 0) - (time.monotonic() - began)
        log.screening_laps = int(left_s / lap_s) if config.minutes and lap_s else sys.maxsize
    return log.screening_laps


def _search(search: "Search", log: TrialLog, config: TuneConfig, began: float, cores: int) -> float:
    """Returns the laps on each version that the time leaves for each finalist."""
    final_laps: float = search.final_laps
    if search.trials:
        print(f"Going on from the {len(search.trials)} trials in {log.file}.")
    search.catch_up()
    trials, seconds, has_failed = config.trials or sys.maxsize, 60 * (config.minutes or float("inf")), False
    with Display(len(search.trials), config.trials) if config.trials else Display(0, int(seconds)) as display:
        while len(search.trials) < trials:
            most = min(trials - len(search.trials), _TRIALS_FOR_A_CORE * cores if config.minutes else trials)
            results = [each.result for each in search.run_round(most)]
            if all(each.result.error and max(each.result.distances) < 1 for each in search.trials):
                raise ValueError(results[0].error)
            if config.space and not has_failed and (errors := [each.error for each in results if each.error]):
                has_failed = True
                warnings.warn(f"a lap ends where the script fails. The first time: {errors[0]}", stacklevel=1)
            best, spent = search.ranked()[0], time.monotonic() - began
            log.save(search.script_with(best.values))
            display.show(len(search.trials) if config.trials else min(int(spent), int(seconds)), "")
            # No time is shown, as the best of many single laps is luck. The final gives the times that count.
            stage = "screening" if search.is_screening else "searching"
            display.say(f"{len(search.trials):>5} trials, {search.laps_driven} laps in {spent:.0f} s, {stage}")
            lap_s = search.lap_s * search.final_cars
            final_laps = min(_FINAL_SHARE * seconds / lap_s, search.final_laps)
            if spent > seconds - final_laps * lap_s:
                break
    if len(search.trials) > 2 and all(each.result == search.trials[0].result for each in search.trials):
        warnings.warn("no value has changed the lap. Does the script use these numbers when it races?", stacklevel=1)
    return final_laps


if __name__ == "__main__":
    run_command("tune", main)
