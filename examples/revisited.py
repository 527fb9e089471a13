"""The SAC of "TORCS Corkscrew Revisited" in the article's two stages: from the grid, and then from a later spawn.

    python examples/revisited.py

With one car, as in the article, it takes hours. More --cars share each update, which is faster and learns less from a
step.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

import numpy as np

from torcs_rl import api

FROM_THE_GRID, FROM_THE_SPAWN = 660, 121  # episodes
ENDLESS = 10**9  # steps
EVERY = {"eval_every": 200_000, "checkpoint_every": 200_000}


def until(episodes: int) -> Callable[[api.TrainingEvent], None]:
    def stop(event: api.TrainingEvent) -> None:
        if (event.run_dir / "episodes.csv").read_bytes().count(b"\n") > episodes:
            event.stop()

    return stop


def describe(stage: str, run: api.TrainingResult, episodes: slice) -> None:
    times, steps = run.episodes["lap_time"][episodes], run.episodes["step"][episodes]
    alphas = np.interp(steps[[0, -1]], *run.metrics["policy/alpha"])
    best = f", the best {np.nanmin(times):.1f} s" if np.any(times > 0) else ""
    laps = f"{np.count_nonzero(times > 0)} laps in {len(times)} episodes{best}"
    print(f"{stage}: {laps}; to step {steps[-1]:,.0f}; alpha {alphas[0]:.2f} to {alphas[1]:.2f}", flush=True)


def reproduce(out: Path, seed: int, cars: int, overrides: list[str], steps: int | None = None) -> None:
    keys = {"experiment": "revisited", "seed": seed, "num_envs": cars, "eval_laps": 0, "distance_to_start": None}
    stop = [] if steps else until(FROM_THE_GRID)
    first = api.train(stop, overrides, run_dir=out / "grid", total_steps=steps or ENDLESS, **keys, **EVERY)
    second = api.train(
        until((earlier := len(first.episodes["step"])) + FROM_THE_SPAWN),
        branch=first.run_dir,
        run_dir=out / "spawn",
        distance_to_start=1600,
        total_steps=ENDLESS,
    )
    describe("from the grid", first, np.s_[: None if steps else FROM_THE_GRID])
    describe("from the spawn", second, np.s_[earlier : earlier + FROM_THE_SPAWN])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Reproduce the published Corkscrew SAC.")
    parser.add_argument("--out", type=Path, default=Path("runs/revisited"))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cars", type=int, default=1)
    parser.add_argument("--steps", type=int, help=f"for the first stage, in place of {FROM_THE_GRID} episodes")
    parser.add_argument("overrides", nargs="*", help="further keys of train")
    reproduce(**vars(parser.parse_args()))
