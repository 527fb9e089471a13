"""`serve`."""

import signal
from contextlib import ExitStack, closing
from dataclasses import replace

import numpy as np

from torcs_rl.analysis.clerk import Clerk
from torcs_rl.analysis.lap_files import LapFile
from torcs_rl.building.envs import build_venue
from torcs_rl.building.worlds import build_world
from torcs_rl.cli import output_path, run_command
from torcs_rl.config.compose import read_config
from torcs_rl.schema.commands import ServeConfig
from torcs_rl.sim.base import Simulator
from torcs_rl.sim.server import DEFAULT_RAY_ANGLES, ScrServer
from torcs_rl.task.rules import PATIENCE_FOR_OTHERS_S
from torcs_rl.task.steward import Steward
from torcs_rl.world.physics import BOTH


def main(overrides: list[str]) -> int:
    """Offer a simulator to any SCR client, on loopback."""
    config = read_config(ServeConfig, overrides)
    if config.sim.name == "scr":
        raise ValueError("serve offers sim=embedded or sim=torcs. An SCR server needs no second one in front of it.")
    if config.physics == BOTH:
        raise ValueError(
            "serve offers one TORCS at a time. Choose physics=1.3.4 (the league's Windows kit) or physics=1.3.7."
        )
    world = build_world(config)
    out = output_path(config.out, ".json") if config.out else None
    results = LapFile(out, replace(config, physics=world.version), {}) if out else None  # type: ignore[arg-type]
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the client hears of the end
    with ExitStack() as cleanup:
        # Compile before listening: snakeoil starts a TORCS of its own when a server keeps it waiting.
        angles, venue = DEFAULT_RAY_ANGLES, build_venue(config, world, DEFAULT_RAY_ANGLES)
        cleanup.callback(lambda: venue.simulator.close())

        def simulator_for(wanted: list[float]) -> Simulator:
            nonlocal angles, venue
            if wanted != angles:
                venue.simulator.close()
                angles, venue = wanted, build_venue(config, world, wanted)
            if not results:
                return venue.simulator
            results.ray_angles = angles
            return clerk.watching(replace(venue, laps=config.laps or 0, patience_s=PATIENCE_FOR_OTHERS_S))

        if results:
            clerk = cleanup.enter_context(closing(Clerk(results)))
        noise = np.random.default_rng(config.seed) if config.noisy else None
        server = cleanup.enter_context(closing(ScrServer(config.port, noise=noise)))
        how = f"sim={config.sim.name}, physics={world.version}"
        print(f"serving {world.car_name} on {world.track.name} ({how}) at 127.0.0.1:{server.port}")
        server.run(simulator_for, venue.spawn, config.laps, lambda: Steward(world.track, world.car))
    return 0


if __name__ == "__main__":
    run_command("serve", main)
