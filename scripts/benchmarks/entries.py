"""An exported file that is told nothing: what it finds out, how fast it drives, and how soon it answers."""

import itertools
import runpy
import select
import socket
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np

from torcs_rl.builders.simulators import build_simulator
from torcs_rl.builders.worlds import World, build_world
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import EvaluateConfig
from torcs_rl.driver.scr import IDENTIFIED, SHUTDOWN
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.loop import judge_lap
from torcs_rl.evaluation.venue import Venue, build_venue
from torcs_rl.sim.noise import with_noise
from torcs_rl.sim.server import read_controls, read_ray_angles, write_state
from torcs_rl.task.rules import PATIENCE_FOR_OTHERS_S

_CARS = ("car1-ow1", "car1-trb1")
_DRIVING_S = 6.0


class Untold:
    """The file's driver, in this process. It gets the text that a server would send."""

    def __init__(self, file: str) -> None:
        names = runpy.run_path(file)
        self._entrant = names["Entrant"](names["ROSTER"])
        self.ray_angles = self._entrant.ray_angles

    def reset(self) -> None:
        self._entrant.reset()
        self.said: list[tuple[float, str]] = []

    def answer(self, sensors: Sensors, missed_ticks: int = 0) -> Controls:
        row = self._entrant.respond(write_state(sensors), missed_ticks)
        while self._entrant.news:
            self.said.append((float(sensors.curLapTime[0]), self._entrant.news.pop(0)))
        return Controls(np.array([row], np.float32))


def _places(overrides: tuple[str, ...]) -> Iterator[tuple[EvaluateConfig, World]]:
    config = read_config(EvaluateConfig, overrides)
    for track, car in itertools.product(config.tracks or [config.track], [config.car] if config.car else _CARS):
        place = replace(config, track=track, car=car)
        for world in build_world(place).by_version():
            yield replace(place, physics=world.version), world  # type: ignore[arg-type]


def _start_and_drive(config: EvaluateConfig, world: World, drivers: list[Untold], rng: np.random.Generator) -> None:
    """On real TORCS each has a race of its own, from its place on the grid."""
    field, angles = len(drivers), drivers[0].ray_angles
    if config.sim.name == "embedded":
        simulator = build_simulator(config, world, field, [angles] * field, True, field)
    else:
        simulator = build_simulator(config, world, field, angles, True)
    with closing(simulator):
        start = config.distance_to_start or world.track.grid.distance_to_start
        now = Venue(simulator, world.track, world.car, start, field=field).start()
        for driver in drivers:
            driver.reset()
        while now.curLapTime.max() < _DRIVING_S:
            seen = with_noise(now, rng) if config.noisy else now
            rows = [driver.answer(seen.of([seat])).rows for seat, driver in enumerate(drivers)]
            now = simulator.advance(Controls(np.concatenate(rows)))


def recognition(file: str, places: str, *overrides: str) -> None:
    """What copies on so many grid places say in the countdown, and after 6 s. It takes evaluate's keys."""
    drivers, counts, rng = [Untold(file) for _ in range(int(places))], Counter[str](), np.random.default_rng(0)
    for config, world in _places(overrides):
        _start_and_drive(config, world, drivers, rng)
        right = f"track {world.track.name}, car {world.car_name},"
        for seat, driver in enumerate(drivers, 1):
            first, last = driver.said[0][1], driver.said[-1][1]
            counts["starts"] += 1
            counts["sure and right in the countdown"] += first.startswith(right)
            counts["sure and right after 6 s"] += last.startswith(right)
            if not first.startswith(right) or len(driver.said) > 1:
                said = " | ".join(f"{time:.1f} s {text.partition(', car')[0]}" for time, text in driver.said)
                print(f"{world.track.name} {world.car_name} {world.version} place {seat}: {said}", flush=True)
    print(dict(counts))


def qualifying(file: str, *overrides: str) -> None:
    """The file's laps, alone and told nothing, as CSV. It takes evaluate's keys, such as laps=3."""
    untold = Untold(file)
    print("track,car,sim,physics,policy,end,first_lap_s,best_lap_s,total_s,damage,clean")
    for config, world in _places(overrides):
        venue = replace(build_venue(config, world, untold.ray_angles), laps=config.laps)
        with closing(venue.simulator):
            lap = judge_lap(replace(venue, patience_s=PATIENCE_FOR_OTHERS_S), untold)
        place = world.track.name, world.car_name, config.sim.name, world.version, untold.said[-1][1].split()[-1]
        times = next(iter(lap.lap_times), ""), min(lap.lap_times, default=""), lap.total_time or ""
        print(*place, lap.end, *times, lap.damage, lap.clean, sep=",", flush=True)


def answers(file: str, *overrides: str) -> None:
    """A file's size, its start-up time, and its answers in one lap with 20 ms between ticks, timed at the server."""
    config, world = next(_places(overrides or ("track=corkscrew",)))
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as server:
        server.bind(("127.0.0.1", 0))
        server.settimeout(60)
        began = time.perf_counter()
        with subprocess.Popen([sys.executable, file, "-p", str(server.getsockname()[1])]):
            handshake, client = server.recvfrom(1024)
            print(f"{Path(file).stat().st_size / 1e6:.2f} MB, start-up {time.perf_counter() - began:.2f} s")
            venue = build_venue(config, world, read_ray_angles(handshake))
            server.connect(client)
            server.send(IDENTIFIED)
            sensors, waits = venue.start(), []
            while not sensors.lastLapTime[0] and len(waits) < 10_000:
                state = write_state(sensors)
                time.sleep(0.02)
                while select.select([server], [], [], 0)[0]:  # a repeated handshake
                    server.recv(1024)
                start = time.perf_counter()
                server.send(state)
                while not select.select([server], [], [], 0)[0] and time.perf_counter() < start + 30:
                    pass  # so that the server's own waking is not counted
                answer = server.recv(1024)
                waits.append(1000 * (time.perf_counter() - start))
                sensors = venue.simulator.advance(read_controls(answer)[0])
            server.send(SHUTDOWN)
    median, p99, worst = np.percentile(waits, [50, 99, 100])
    print(f"{len(waits)} answers: first {waits[0]:.2f}, median {median:.2f}, p99 {p99:.2f}, worst {worst:.2f} ms")
