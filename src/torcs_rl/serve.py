"""`serve`."""

import ipaddress
import signal
import socket
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from torcs_rl.analysis.client_recorder import ClientRecorder
from torcs_rl.analysis.lap_files import LapFile
from torcs_rl.analysis.race_files import Scoreboard
from torcs_rl.builders.cameras import refuse_both_sceneries
from torcs_rl.builders.worlds import World, build_world
from torcs_rl.config.cli import output_path, run_command
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import ServeConfig
from torcs_rl.evaluation.commentary import Commentator
from torcs_rl.evaluation.hold_race import check_race, hold_race
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.sim.base import Simulator
from torcs_rl.sim.clients import ClientDriver, gather
from torcs_rl.sim.server import DEFAULT_RAY_ANGLES, MOST_PIXELS, ScrServer
from torcs_rl.sim.torcs.multi_car import Starter
from torcs_rl.task.rules import PATIENCE_FOR_OTHERS_S
from torcs_rl.world.physics import BOTH

_RACE_LAPS = 3


def main(overrides: list[str]) -> int:
    """Offer a simulator to any SCR client, or a race to several."""
    config = read_config(ServeConfig, overrides)
    if config.sim.name == "scr":
        raise ValueError("serve offers sim=embedded or sim=torcs. An SCR server needs no second one in front of it.")
    if config.physics == BOTH:
        raise ValueError(
            "serve offers one TORCS at a time. Choose physics=1.3.4 (the league's Windows kit) or physics=1.3.7."
        )
    refuse_both_sceneries(config.camera)
    if config.vision and np.prod(config.camera.size) > MOST_PIXELS:
        raise ValueError(f"A datagram has room for {MOST_PIXELS} pixels, such as camera.size=[72,72]. Choose fewer.")
    world = replace(build_world(config), camera=config.camera if config.vision else None)
    out = output_path(config.out, ".json") if config.out else None
    config = replace(config, physics=world.version)  # type: ignore[arg-type]
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the client hears of the end
    if config.cars > 1:
        return _serve_race(replace(config, laps=config.laps or _RACE_LAPS), world, out)
    if results := LapFile(out, config) if out else None:
        results.begin(world, config.distance_to_start)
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
            return recorder.watching(replace(venue, laps=config.laps or 0, patience_s=PATIENCE_FOR_OTHERS_S))

        if results:
            recorder = cleanup.enter_context(closing(ClientRecorder(results, lambda: server.missed_ticks)))
        noise = np.random.default_rng(config.seed) if config.noisy else None
        server = ScrServer(
            config.port, noise=noise, host=config.host, picture_size=world.picture_size, wait_s=config.wait_s
        )
        cleanup.callback(server.close)
        how = f"sim={config.sim.name}, physics={world.version}"
        print(f"serving {world.car_name} on {world.track.name} ({how}) at {config.host}:{server.port}")
        _say_who_can_join(config.host)
        server.run(simulator_for, venue.spawn, config.laps, lambda: Commentator(world.track, world.car))
    return 0


def _say_who_can_join(host: str) -> None:
    if not ipaddress.ip_address(socket.gethostbyname(host)).is_loopback:
        print("This is open to the network, with no password: anyone there can take a car.")


def _serve_race(config: ServeConfig, world: World, out: Path | None) -> int:
    check_race(config, config.cars, has_cameras=config.vision)
    ports, board = range(config.port, config.port + config.cars), Scoreboard(out, config)
    if ports[-1] > 65535:
        raise ValueError(f"port={config.port} leaves no room for cars={config.cars}: the highest port is 65535.")
    build_venue(config, world, DEFAULT_RAY_ANGLES).simulator.close()  # compiles, as for one car
    with ExitStack() as cleanup:
        new_client = partial(ClientDriver, host=config.host, picture_size=world.picture_size, wait_s=config.wait_s)
        clients = [cleanup.enter_context(closing(new_client(port))) for port in ports]
        how = f"{config.laps} laps, sim={config.sim.name}, physics={world.version}"
        print(f"serving {world.car_name} on {world.track.name} at {config.host}:{ports[0]} to {ports[-1]}\n({how})")
        _say_who_can_join(config.host)
        gather(clients)
        angles = [client.ray_angles for client in clients]
        grid = [Starter(ray_angles=each) for each in angles]
        results = hold_race(config, world, grid, clients, config.laps or _RACE_LAPS, config.seed)
    board.begin([world])
    board.add([f"port {port}" for port in ports], results, angles, world.version)
    for client in (each for each in clients if each.missed_ticks):
        print(f"missed ticks on port {client.port}: {client.missed_ticks}")
    board.conclude()
    return 0


if __name__ == "__main__":
    run_command("serve", main)
