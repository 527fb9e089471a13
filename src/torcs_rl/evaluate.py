"""`evaluate`."""

import json
from contextlib import closing

import numpy as np

from torcs_rl.cli import output_path, run_command, write_output
from torcs_rl.config.build import build_venue
from torcs_rl.config.compose import compose
from torcs_rl.config.policies import load_entrant
from torcs_rl.evaluation import Lap, drive_lap, telemetry_csv

_COLUMNS = "{:>3}  {:<8} {:>9} {:>8} {:>6} {:>5} {:>6} {:>6}  {}"


def main(overrides: list[str]) -> int:
    """Time laps of a policy from a standing start."""
    config = compose("evaluate", overrides)
    world, cockpit, policy = load_entrant(config)
    out = output_path(config["out"], ".json") if config["out"] else None
    venue = build_venue(config, world, cockpit.ray_angles)
    noisy = ", noisy" if config["noisy"] else ""
    print(f"{world.track.name}, {world.car_name}, sim={config['sim']['name']}, delay={config['delay']}{noisy}")
    print(_COLUMNS.format("run", "end", "lap time", "distance", "damage", "valid", "widest", "missed", "500 m sectors"))
    laps = []
    with closing(venue.simulator):
        for run in range(config["runs"]):
            laps.append(drive_lap(venue, cockpit, policy, config["delay"], config["seed"] + run))
            print(_row(run + 1, laps[-1]))

    clean_times = [lap.lap_time for lap in laps if lap.clean and lap.lap_time]
    result = {
        **{key: config[key] for key in ("checkpoint", "track", "car", "delay", "noisy")},
        "sim": config["sim"]["name"],
        "finish_rate": float(np.mean([lap.finished for lap in laps])),
        "clean_rate": len(clean_times) / len(laps),
        "best_clean_lap": min(clean_times, default=None),
        "runs": [lap.summary() for lap in laps],
    }
    best = f", best clean lap {min(clean_times):.3f} s" if clean_times else ""
    print(f"finished {sum(lap.finished for lap in laps)} of {len(laps)}, clean {len(clean_times)}{best}")
    if config["sim"]["name"] == "embedded":
        print("These times are the embedded simulator's, not confirmed on real TORCS. sim=torcs and sim=scr do that.")
    if out:
        for run, lap in enumerate(laps, start=1):
            telemetry = out.with_name(f"{out.stem}.run{run}.csv")
            write_output(telemetry, telemetry_csv(lap))
            result["runs"][run - 1]["telemetry"] = telemetry.name
        write_output(out, json.dumps(result, indent=2) + "\n")
        print(f"wrote {out}, and each run's telemetry beside it")
    return 0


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
