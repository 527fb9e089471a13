"""The SAC of "TORCS Corkscrew Revisited" in the article's two stages: from the grid, and then from a later spawn.

    python examples/revisited.py

With one car, as in the article, it takes hours. You can stop it, and the same command then goes on. More --cars share
each update, which is faster and learns less from a step.
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from torcs_rl import api

FROM_THE_GRID, FROM_THE_SPAWN = 660, 121  # episodes
ENDLESS = 10**9  # steps
SECTION_M = 500
EVERY = {"eval_every": 50_000, "checkpoint_every": 50_000}


def episodes_in(run_dir: Path) -> int:
    return (run_dir / "episodes.csv").read_bytes().count(b"\n") - 1


def until(episodes: int) -> Callable[[api.TrainingEvent], None]:
    def stop(event: api.TrainingEvent) -> None:
        if episodes_in(event.run_dir) >= episodes:
            event.stop()

    return stop


def describe(stage: str, run: api.TrainingResult, episodes: slice) -> None:
    times, steps = run.episodes["lap_time"][episodes], run.episodes["step"][episodes]
    alphas = np.interp(steps[[0, -1]], *run.metrics["policy/alpha"])
    best = f", the best {np.nanmin(times):.1f} s" if np.any(times > 0) else ""
    laps = f"{np.count_nonzero(times > 0)} laps in {len(times)} episodes{best}"
    print(f"{stage}: {laps}; to step {steps[-1]:,.0f}; alpha {alphas[0]:.2f} to {alphas[1]:.2f}", flush=True)


def describe_sections(checkpoint: Path) -> None:
    lap = api.evaluate(checkpoint=checkpoint)["runs"][0]
    metres = np.diff([*np.arange(0, lap["distance"], SECTION_M), lap["distance"]])
    speeds = (3.6 * length / seconds for length, seconds in zip(metres, lap["sector_times"], strict=False))
    print(f"km/h of best.pt, for each {SECTION_M} m:", *map(round, speeds))


def stage(folder: Path, stop: list[Callable], overrides: list[str], **keys: Any) -> api.TrainingResult:
    if (folder / "last.pt").exists():
        return api.train(stop, resume=folder)
    return api.train(stop, overrides, run_dir=folder, **keys)


def reproduce(out: Path, seed: int, cars: int, overrides: list[str], steps: int | None = None) -> None:
    grid, spawn = out / "grid", out / "spawn"
    if not spawn.exists():
        keys = {"experiment": "revisited", "seed": seed, "num_envs": cars, "eval_laps": 0, "distance_to_start": None}
        stage(grid, [] if steps else [until(FROM_THE_GRID)], overrides, total_steps=steps or ENDLESS, **keys, **EVERY)
    earlier = episodes_in(grid)
    run = stage(spawn, [until(earlier + FROM_THE_SPAWN)], [], branch=grid, distance_to_start=1600, total_steps=ENDLESS)
    describe("from the grid", run, np.s_[:earlier])
    describe("from the spawn", run, np.s_[earlier : earlier + FROM_THE_SPAWN])
    describe_sections(run.checkpoint)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Reproduce the published Corkscrew SAC.")
    parser.add_argument("--out", type=Path, default=Path("runs/revisited"))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cars", type=int, default=1)
    parser.add_argument("--steps", type=int, help=f"for the first stage, in place of {FROM_THE_GRID} episodes")
    parser.add_argument("overrides", nargs="*", help="further keys of train")
    reproduce(**vars(parser.parse_args()))
