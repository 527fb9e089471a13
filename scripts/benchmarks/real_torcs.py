"""The speed and the endurance of our side of SCR."""

import os
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path

import numpy as np

from benchmarks.yardsticks import compare
from torcs_rl.builders.make import make_env
from torcs_rl.sim.torcs.folders import Folders
from torcs_rl.sim.torcs.keeper import Keeper
from torcs_rl.sim.torcs.process import TorcsProcess
from torcs_rl.sim.torcs.program import find_program


def ticks(patched_home: str) -> None:
    """The env on stock TORCS against a bare client on the patched build."""
    count = 4000
    env = make_env(sim="torcs", spawn="grid")
    program, keeper = find_program(patched_home), Keeper()
    patched = TorcsProcess(program, Folders(keeper.folder, program, "corkscrew", "car1-ow1", 0.2), keeper, window=False)

    def through_env() -> float:
        env.reset()
        start = time.perf_counter()
        for _ in range(count // env.batch.cockpit.ticks):
            sensors = env.batch.sensors
            steer = 3 * sensors.angle.item() - 0.5 * sensors.trackPos.item()
            _, _, terminated, _, _ = env.step(np.array([steer, 0.3 * (sensors.speedX.item() < 50)]))
            assert not terminated
        return count / (time.perf_counter() - start)

    def bare_client() -> float:
        client = patched.start(10, 1 / 3, env.batch.cockpit.ray_angles)
        client.connect(10)
        link = client._socket
        start = time.perf_counter()
        for _ in range(count):
            groups = (group.split() for group in link.recv(1024).decode()[1:-2].split(")("))
            state = {name: [float(value) for value in values] for name, *values in groups}
            steer = state["angle"][0] - 0.2 * state["trackPos"][0]
            link.send(f"(accel {0.3 * (state['speedX'][0] < 50)})(gear 1)(steer {steer})".encode())
        return count / (time.perf_counter() - start)

    with closing(env), closing(keeper):
        compare("ticks per second", through_env, bare_client)
        patched.stop()


def resets() -> None:
    """1,000 resets, with TORCS killed 50 times."""
    rng = np.random.default_rng(0)
    doomed = set(rng.choice(1000, 50, replace=False).tolist())
    seconds, lost = [], 0
    with closing(make_env(sim="torcs")) as env:
        torcs = env.batch.simulator.processes[0]  # type: ignore[attr-defined]

        def kill() -> None:
            if process := torcs.process:
                process.kill()

        for index in range(1000):
            killer = threading.Timer(rng.uniform(0, 0.12), kill)  # in the start-up, the countdown or the episode
            if index in doomed:
                killer.start()
            start = time.perf_counter()
            env.reset()
            seconds.append(time.perf_counter() - start)
            for _ in range(3):
                env.step(np.array([0.0, 0.5]))
            if index in doomed:
                killer.join()
                lost += env.step(np.array([0.0, 0.5]))[4].get("end") == "lost"
            if index in (19, 999):
                env.reset()
                children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
                memory_mb = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
                files = sum(
                    len(names)
                    for folder in Path(tempfile.gettempdir()).glob("torcs_rl-*")
                    for *_, names in os.walk(folder)
                )
                handles = len(list(Path("/proc/self/fd").iterdir()))
                print(f"after {index + 1}: {len(children)} processes, {handles} open files,", end=" ")
                print(f"{files} private files, {memory_mb:.1f} MB")
    median, p99, worst = np.percentile(seconds, [50, 99, 100])
    print(f"reset: median {median:.3f} s, 99th percentile {p99:.3f} s, worst {worst:.3f} s")
    print(f"{lost} of the 50 kills hit an episode")
