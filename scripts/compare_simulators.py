"""One rule-based driver on the embedded simulator and on TORCS, as a Markdown table.

python scripts/compare_simulators.py [torcs_home=FOLDER] [TRACK_OR_CAR ...]

By default it takes every installed track in car1-ow1, and every installed car on Corkscrew.
"""

import sys
from contextlib import closing
from pathlib import Path

from torcs_rl.analysis.line_follower import follow_lap
from torcs_rl.builders.worlds import build_world
from torcs_rl.config.compose import read_config
from torcs_rl.config.overrides import Overrides
from torcs_rl.config.schema import EvaluateConfig
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.sim.server import DEFAULT_RAY_ANGLES
from torcs_rl.sim.torcs.program import find_program
from torcs_rl.task.brief import brief


def lap(override: str, sim: str, home: Path) -> tuple[float | None, int]:
    config = read_config(
        EvaluateConfig, ["track=corkscrew", "car=car1-ow1", override, f"sim={sim}", f"torcs_home={home}"]
    )
    world = build_world(config)
    venue = build_venue(config, world, DEFAULT_RAY_ANGLES)
    with closing(venue.simulator):
        return follow_lap(venue, brief(*world))


def main(arguments: list[str]) -> None:
    names = [each for each in arguments if not each.startswith("torcs_home=")]
    install = find_program(Overrides(each for each in arguments if each not in names).text("torcs_home")).install
    print("| Track or car | Embedded, s | TORCS, s | Difference | Damage |\n|---|---|---|---|---|")
    for name in names or [*install.tracks, *install.cars]:
        override = f"car={name}" if name in install.cars else f"track={name}"
        (ours, our_damage), (theirs, their_damage) = (lap(override, sim, install.home) for sim in ("embedded", "torcs"))
        times = " | ".join(f"{seconds:.3f}" if seconds else "no lap" for seconds in (ours, theirs))
        difference = f"{ours / theirs - 1:+.2%}" if ours and theirs else ""
        damage = f"{our_damage}, {their_damage}" if our_damage or their_damage else ""
        print(f"| {name} | {times} | {difference} | {damage} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
