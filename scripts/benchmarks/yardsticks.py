"""What we measure against, and how."""

import os
import re
import statistics
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from torcs_rl.sim.torcs.folders import field_description, write_params
from torcs_rl.sim.torcs.program import find_program

ROUNDS = 9


def compare(unit: str, ours: Callable[[], float], *yardsticks: Callable[[], float]) -> None:
    """Alternate, so that the machine's moods touch all alike."""
    mine, *others = zip(*([measure() for measure in (ours, *yardsticks)] for _ in range(ROUNDS)), strict=True)
    print(f"{ours.__name__}: {statistics.median(mine):,.0f} {unit}")
    for yardstick, theirs in zip(yardsticks, others, strict=True):
        ratios = sorted(a / b for a, b in zip(mine, theirs, strict=True))
        print(f"{yardstick.__name__}: {statistics.median(theirs):,.0f},", end=" ")
        print(f"ratio {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f} over {ROUNDS} rounds)")


def race_bt(track: str, car: str, laps: int) -> tuple[float, float]:
    """The race's time and the CPU's, in seconds, of TORCS's own robot `bt` in a car as it comes."""
    program = find_program(None)
    with tempfile.TemporaryDirectory() as folder:
        local = Path(folder)
        for name in ("cars", "categories", "data", "tracks"):
            (local / name).symlink_to(program.install.data_dir / name)
        race = field_description(track, [("bt", 0)], laps)
        race["Tracks"]["1"]["category"] = program.install.tracks[track].parents[1].name
        write_params(local / "race.xml", race)
        write_params(local / "config/raceengine.xml", {"Modules": {"track": "track", "simu": "simuv2"}})
        write_params(local / "drivers/bt/bt.xml", {"Robots": {"index": {"0": {"name": "bt 1", "car name": car}}}})
        write_params(local / "drivers/bt/0/default.xml", {"Car": {}})  # in place of a set-up for another car
        command = [program.binary, "-l", local, "-L", program.lib_dir, "-D", local, "-r", local / "race.xml"]
        before = os.times()
        output = subprocess.check_output(command, cwd=local, env=program.environment(local), text=True)
        cpu_seconds = sum(os.times()[2:4]) - sum(before[2:4])
    return float(re.findall(r"Sim Time:\s*([\d.]+)", output)[-1]), cpu_seconds


def headless_torcs() -> float:
    """Simulated seconds per CPU second."""
    race_seconds, cpu_seconds = race_bt("corkscrew", "car1-trb1", laps=10)
    return race_seconds / cpu_seconds
