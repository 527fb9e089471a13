"""Laps of an exported file, in a process of its own, judged from the server's side."""

import socket
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np

from torcs_rl.builders.drivers import load_pilot
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import EvaluateConfig, ExportConfig
from torcs_rl.driver.scr import IDENTIFIED, RESTART, SHUTDOWN
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.loop import judge_lap
from torcs_rl.evaluation.rosters import build_roster
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.exporting.standalone import standalone_driver
from torcs_rl.sim.server import read_controls, write_state


class RemoteDriver:
    """A `Driver` at the other end of a server's socket."""

    def __init__(self, server: socket.socket) -> None:
        self._server = server

    def reset(self) -> None:
        self._server.connect(self._server.recvfrom(1024)[1])
        self._server.send(IDENTIFIED)

    def answer(self, sensors: Sensors, missed_ticks: int = 0) -> Controls:
        self._server.send(write_state(sensors))
        while (answer := self._server.recv(1024)).startswith(b"SCR"):  # a repeated handshake
            pass
        return read_controls(answer)[0]


def exported(*overrides: str) -> None:
    """As `evaluate`, with its keys, but the exported file drives."""
    config = read_config(EvaluateConfig, overrides)
    config, (world, cockpit, _) = load_pilot(config, config.checkpoint)
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as server:
        server.bind(("127.0.0.1", 0))
        server.settimeout(60)
        driver = Path(folder, "driver.py")
        roster = build_roster(read_config(ExportConfig, [f"checkpoint={config.checkpoint}"]))[0]
        driver.write_text(standalone_driver(roster), encoding="utf-8")

        command = [sys.executable, driver, "-p", str(server.getsockname()[1])]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL):
            for each in world.by_version():
                venue, laps = build_venue(config, each, cockpit.ray_angles), []
                with closing(venue.simulator):
                    for run in range(config.runs):
                        laps.append(judge_lap(venue, RemoteDriver(server), config.delay, config.seed + run).summary())
                        server.send(RESTART)
                times = [lap["lap_time"] or np.inf for lap in laps]
                print(
                    f"{each.version}: {sum(lap['clean'] for lap in laps)} of {len(laps)} clean,",
                    f"{min(times):.3f} to {max(times):.3f} s, most damage {max(lap['damage'] for lap in laps)},",
                    f"widest trackPos {max(lap['widest_track_pos'] for lap in laps):.3f}",
                    flush=True,
                )
            server.recv(1024)
            server.send(IDENTIFIED)
            server.send(SHUTDOWN)
