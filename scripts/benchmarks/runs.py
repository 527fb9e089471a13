"""Whole runs, and what they leave."""

import os
import re
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import psutil

from benchmarks.yardsticks import race_bt
from torcs_rl.analysis.run_data import read_run
from torcs_rl.builders.drivers import load_pilot
from torcs_rl.builders.worlds import build_world
from torcs_rl.config.compose import read_config
from torcs_rl.config.find import find_checkpoint
from torcs_rl.config.overrides import split_list
from torcs_rl.config.schema import EvaluateConfig, RaceConfig
from torcs_rl.config.versions import with_physics
from torcs_rl.evaluation.hold_race import hold_race
from torcs_rl.evaluation.lap import Lap
from torcs_rl.evaluation.loop import drive_lap
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.sim.torcs.multi_car import Starter
from torcs_rl.utils.tables import read_table
from torcs_rl.world.install import find_install
from torcs_rl.world.track_sets import expanded

_FASTEST_ROBOTS = ("inferno", "berniw", "olethros", "bt")  # lliaw and tita drive as inferno does, and damned as bt


def held_out(checkpoint: str, tracks: str = "road:test", *overrides: str) -> None:
    """A policy's lap of each track on TORCS, beside the best of TORCS's robots, each alone. It prints CSV."""
    warnings.filterwarnings("ignore", "this policy was trained with")
    print("track,lap_s,clean,damage_points,best_robot,robot_s")
    for track in expanded(split_list(tracks)):
        keys = [f"track={track}", f"car={find_checkpoint(checkpoint)['config']['car']}", *overrides]
        lap, config = _on_torcs(checkpoint, keys), with_physics(read_config(RaceConfig, ["sim=torcs", *keys]), "")
        world, times = build_world(config), {}
        for robot in _FASTEST_ROBOTS:
            times[robot] = hold_race(config, world, [Starter(robot)], [None], 1, 0)[0].seconds or np.inf
        best = min(times, key=times.get)
        print(track, lap.lap_time or "", lap.clean, lap.damage, best, times[best], sep=",", flush=True)


def against(checkout: str, rounds: str, *overrides: str) -> None:
    """The CPU time and the peak memory of a whole run on one core, here and in another checkout, in turns."""
    roots, ratios = {"here": Path(__file__).parents[2], "there": Path(checkout)}, []
    for seed in range(int(rounds)):
        seconds = {}
        for name in list(roots)[:: 1 if seed % 2 else -1]:
            with tempfile.TemporaryDirectory() as folder:
                keys, source = [f"run_dir={folder}", f"seed={seed}", "cores=1", *overrides], str(roots[name] / "src")
                command, environment = (
                    [sys.executable, "-m", "torcs_rl.train", *keys],
                    os.environ | {"PYTHONPATH": source},
                )
                with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as run:
                    output, usage = run.stdout.read(), os.wait4(run.pid, 0)[2]
            seconds[name], best = usage.ru_utime + usage.ru_stime, re.search("Best: .*", output)[0]
            print(f"seed {seed} {name}: {seconds[name]:.1f} s, {usage.ru_maxrss / 1024:.0f} MB. {best}", flush=True)
        ratios.append(seconds["there"] / seconds["here"])
    print(f"{np.median(ratios):.2f} times as fast here ({min(ratios):.2f} to {max(ratios):.2f})")


def _seconds_of_run(launcher: list[str], folder: Path, overrides: Sequence[str]) -> float:
    """Of the whole command, with its imports."""
    before = time.perf_counter()
    subprocess.run(
        [*launcher, "-m", "torcs_rl.train", f"run_dir={folder}", *overrides], check=True, capture_output=True
    )
    return time.perf_counter() - before


def two_cores(folder: str, *overrides: str) -> None:
    """The same run on one core, on two, and on two of which another program keeps one busy."""
    one, two = (["taskset", "-c", cores, sys.executable] for cores in ("0", "0,1"))
    seconds = {
        name: _seconds_of_run(how, Path(folder, name), overrides) for name, how in {"one": one, "two": two}.items()
    }
    with subprocess.Popen([*one, "-c", "while True: pass"]) as hog:
        try:
            seconds["busy"] = _seconds_of_run(two, Path(folder, "busy"), overrides)
        finally:
            hog.kill()
    for name, took in seconds.items():
        print(f"{name}: {took:.1f} s, {seconds['one'] / took:.2f} times as fast as on one core")


def ranks(rounds: str, *overrides: str) -> None:
    """Two ranks of torchrun against one process on one core, in turns."""
    alone = ["taskset", "-c", "0", sys.executable]
    pair = [
        sys.executable,
        "-m",
        "torch.distributed.run",
        "--standalone",
        "--local-addr=127.0.0.1",
        "--nproc-per-node=2",
    ]
    for _ in range(int(rounds)):
        with tempfile.TemporaryDirectory() as folder:
            seconds = []
            for name, launcher in {"one": alone, "two": pair}.items():
                _seconds_of_run(launcher, Path(folder, name), overrides)
                seconds.append(read_table(Path(folder, name, "evaluations.csv"))["seconds"][-1])
        print(f"{seconds[0]:.1f} s alone, {seconds[1]:.1f} s on two ranks: {seconds[0] / seconds[1]:.2f}", flush=True)


def memory(run_dir: str, *overrides: str) -> None:
    """The resident memory in each tenth of a training run with its workers, and the time that its report takes."""
    megabytes = []
    with subprocess.Popen([sys.executable, "-m", "torcs_rl.train", f"run_dir={run_dir}", *overrides]) as run:
        while run.poll() is None:
            with suppress(psutil.NoSuchProcess):
                trainer = psutil.Process(run.pid)
                megabytes.append(sum(each.memory_info().rss for each in (trainer, *trainer.children())) / 1e6)
            time.sleep(1)
    print("median MB:", *(f"{np.median(part):.0f}" for part in np.array_split(megabytes, 10)))
    print(f"at most {max(megabytes):.0f} MB")
    before = time.perf_counter()
    subprocess.run([sys.executable, "-m", "torcs_rl.report", f"run_dir={run_dir}"], check=True)
    print(f"report: {time.perf_counter() - before:.1f} s")


def everywhere(folder: str, key: str = "track", seeds: str = "0,1", *overrides: str) -> None:
    """The default run on each track or in each car of the install, over three laps on TORCS. It prints CSV.

    The first lap is timed, beside `bt`'s. A run that is in the folder already is not trained again.
    """
    install = find_install()
    print(f"{key},seed,torcs_s,three_laps_clean,damage_points,bt_s,embedded_s,clean_share")
    for name, seed in product({"track": install.tracks, "car": install.cars}[key], split_list(seeds)):
        run_dir = Path(folder, f"{name}-{seed}")
        if not run_dir.exists():
            _seconds_of_run([sys.executable], run_dir, [f"{key}={name}", f"seed={seed}"])
        run, laps = read_run(run_dir), _on_torcs(str(run_dir), ["laps=3", *overrides])
        best, bt = run.best_evaluation, race_bt(run.config["track"], run.config["car"], laps=1)[0]
        figures = next(iter(laps.lap_times), ""), laps.clean, laps.damage, bt, best["lap_time"]
        print(name, seed, *figures, round(best["clean_share"], 2), sep=",", flush=True)


def _on_torcs(checkpoint: str, overrides: Sequence[str]) -> Lap:
    config = read_config(EvaluateConfig, ["sim=torcs", *overrides])
    config, (world, cockpit, policy) = load_pilot(config, checkpoint)
    venue = replace(build_venue(config, world, cockpit.ray_angles), laps=config.laps)
    with closing(venue.simulator):
        return drive_lap(venue, cockpit, policy)
