"""Whole runs, and what they leave."""

import os
import subprocess
import sys
import tempfile
import time
import warnings
from contextlib import closing
from pathlib import Path

import numpy as np

from benchmarks.yardsticks import race_bt
from torcs_rl.config.build import build_venue
from torcs_rl.config.compose import compose
from torcs_rl.config.policies import find_checkpoint, load_entrant
from torcs_rl.evaluation import drive_lap
from torcs_rl.training.tables import read_table
from torcs_rl.world.library import find_install


def held_out(checkpoint: str, *overrides: str) -> None:
    """A policy on TORCS, against `bt` on stock TORCS, on the road tracks that it was not trained on."""
    warnings.filterwarnings("ignore", "this policy was trained with")
    seen = find_checkpoint(checkpoint)["config"]["tracks"]
    for track, file in find_install().tracks.items():
        if file.parents[1].name == "road" and track not in seen:
            config = compose("evaluate", [f"checkpoint={checkpoint}", f"track={track}", "sim=torcs", *overrides])
            world, cockpit, policy = load_entrant(config)
            venue = build_venue(config, world, cockpit.ray_angles)
            with closing(venue.simulator):
                lap = drive_lap(venue, cockpit, policy).summary()
            shown = {key: lap[key] for key in ("lap_time", "clean", "damage", "distance", "widest_track_pos")}
            print(f"{track}: {shown}; bt {race_bt(track, config['car'], laps=1)[0]} s", flush=True)


def against(checkout: str, rounds: str, *overrides: str) -> None:
    """The same training run here and in another checkout of the project, in turns."""
    ours, ratios = Path(__file__).parents[2], []
    for index in range(int(rounds)):
        seconds = {}
        for root in (ours, Path(checkout))[:: 1 if index % 2 else -1]:
            with tempfile.TemporaryDirectory() as folder:
                command = [sys.executable, "-m", "torcs_rl.train", f"run_dir={folder}", f"seed={index}", *overrides]
                subprocess.run(
                    command, env=os.environ | {"PYTHONPATH": str(root / "src")}, check=True, capture_output=True
                )
                seconds[root] = read_table(Path(folder, "evaluations.csv"))["seconds"][-1]
        ratios.append(seconds[ours] / seconds[Path(checkout)])
        print(f"seed {index}: {seconds[ours]:.1f} s here, {seconds[Path(checkout)]:.1f} s there", flush=True)
    print(f"ratio of times {np.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


def memory(run_dir: str, *overrides: str) -> None:
    """The resident memory in each tenth of a training run, and the time that its report takes."""
    megabytes = []
    with subprocess.Popen([sys.executable, "-m", "torcs_rl.train", f"run_dir={run_dir}", *overrides]) as run:
        while run.poll() is None:
            pages = int(Path(f"/proc/{run.pid}/statm").read_bytes().split()[1])
            megabytes.append(pages * os.sysconf("SC_PAGE_SIZE") / 1e6)
            time.sleep(1)
    print("median MB:", *(f"{np.median(part):.0f}" for part in np.array_split(megabytes, 10)))
    print(f"at most {max(megabytes):.0f} MB")
    before = time.perf_counter()
    subprocess.run([sys.executable, "-m", "torcs_rl.report", f"run_dir={run_dir}"], check=True)
    print(f"report: {time.perf_counter() - before:.1f} s")
