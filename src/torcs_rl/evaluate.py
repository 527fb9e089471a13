"""`evaluate`."""

import json
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

from torcs_rl.building.envs import build_venue
from torcs_rl.cli import output_path, run_command, write_output
from torcs_rl.config.compose import read_config
from torcs_rl.driver.pilot import Pilot
from torcs_rl.evaluation import Lap, judge_lap, telemetry_csv
from torcs_rl.schema.commands import EvaluateConfig
from torcs_rl.training.entrants import enter

_COLUMNS = "{:>3}  {:<8} {:>9} {:>8} {:>6} {:>5} {:>6} {:>6}  {}"


def main(overrides: list[str]) -> int:
    """Time laps of a policy from a standing start, on each version of TORCS that it trained on."""
    config, (world, cockpit, policy) = enter(read_config(EvaluateConfig, overrides))
    out = output_path(config.out, ".json") if config.out else None
    sim, noisy = config.sim.name, ", noisy" if config.noisy else ""
    laps: dict[str | None, list[Lap]] = {}  # by version, which an SCR server does not tell
    for each in world.by_version():
        version = each.version if config.physics else None
        venue = build_venue(config, each, cockpit.ray_angles)
        with closing(venue.simulator):
            physics = f", physics={version}" if version else ""
            print(f"{world.track.name}, {world.car_name}, sim={sim}{physics}, delay={config.delay}{noisy}")
            print(
                _COLUMNS.format(
                    "run", "end", "lap time", "distance", "damage", "valid", "widest", "missed", "500 m sectors"
                )
            )
            earlier, driven = len(laps) * config.runs, laps.setdefault(version, [])
            for run in range(config.runs):
                driven.append(judge_lap(venue, Pilot(cockpit, policy), config.delay, config.seed + run))
                print(_row(earlier + run + 1, driven[-1]))
                if out:
                    _write_so_far(out, config, laps)
        print(_tally(driven))
    if sim == "embedded":
        print("These times are the embedded simulator's, not confirmed on real TORCS. sim=torcs and sim=scr do that.")

    if out:
        print(f"wrote {out}, and each run's telemetry beside it")
    return 0


def _write_so_far(out: Path, config: EvaluateConfig, laps: dict[str | None, list[Lap]]) -> None:
    """After every lap, so that none is lost with the server or to Ctrl-C."""
    driven = [(version, lap) for version in laps for lap in laps[version]]
    names = [f"{out.stem}.run{number}.csv" for number in range(1, len(driven) + 1)]
    write_output(out.with_name(names[-1]), telemetry_csv(driven[-1][1]))
    result = {
        **{key: getattr(config, key) for key in ("checkpoint", "track", "car", "physics", "delay", "noisy")},
        "sim": config.sim.name,
        **_rates([lap for _, lap in driven]),
        "by_physics": {version: _rates(each) for version, each in laps.items() if version},
        "runs": [
            {"physics": version} | lap.summary() | {"telemetry": name}
            for (version, lap), name in zip(driven, names, strict=True)
        ],
    }
    write_output(out, json.dumps(result, indent=2) + "\n")


def _rates(laps: list[Lap]) -> dict[str, Any]:
    return {
        "finish_rate": float(np.mean([lap.finished for lap in laps])),
        "clean_rate": float(np.mean([lap.clean for lap in laps])),
        "best_clean_lap": min((lap.lap_time for lap in laps if lap.clean and lap.lap_time), default=None),
    }


def _tally(laps: list[Lap]) -> str:
    seconds = _rates(laps)["best_clean_lap"]
    best = f", best clean lap {seconds:.3f} s" if seconds else ""
    return f"finished {sum(lap.finished for lap in laps)} of {len(laps)}, clean {sum(lap.clean for lap in laps)}{best}"


def _row(run: int, lap: Lap) -> str:
    return _COLUMNS.format(
        run,
        lap.end,
        f"{lap.lap_time:.3f}" if lap.finished else "-",
        f"{lap.distance:.0f}",
        lap.damage,
        "yes" if lap.valid else "no",
        f"{lap.summary()['widest_track_pos']:.2f}",
        lap.missed_ticks,
        " ".join(f"{seconds:.2f}" for seconds in lap.sector_times),
    )


if __name__ == "__main__":
    run_command("evaluate", main)
