"""Measure speed, each figure beside its yardstick in the same run. Use an idle machine.

python scripts/benchmark.py simulator            the vector env against `torcs -r`
python scripts/benchmark.py ticks PATCHED_HOME   the env on stock TORCS against a bare client on the patched build
python scripts/benchmark.py answers CHECKPOINT [PAUSE_MS]   how long an exported driver takes to answer
python scripts/benchmark.py resets               1,000 resets, with TORCS killed 50 times
"""

import os
import re
import select
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import numpy as np

from torcs_rl.config.build import build_venue, make_env, make_vector_env
from torcs_rl.config.compose import compose
from torcs_rl.config.policies import load_entrant
from torcs_rl.driver.signals import Sensors
from torcs_rl.sim.server import read_controls, write_state
from torcs_rl.sim.torcs.folders import Folders, race_description, write_params
from torcs_rl.sim.torcs.process import Keeper, TorcsProcess
from torcs_rl.sim.torcs.program import find_program
from torcs_rl.standalone import standalone_driver

ROUNDS = 5


def compare(unit: str, ours: Callable[[], float], theirs: Callable[[], float]) -> None:
    """Alternate, so that the machine's moods touch both alike."""
    pairs = [(ours(), theirs()) for _ in range(ROUNDS)]
    ratios = sorted(a / b for a, b in pairs)
    ours_median, theirs_median = (statistics.median(column) for column in zip(*pairs, strict=True))
    print(f"{ours_median:,.0f} against {theirs_median:,.0f} {unit}")
    print(f"ratio {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f} over {ROUNDS} rounds)")


def follow_road(sensors: Sensors) -> np.ndarray:
    return np.column_stack([3 * sensors.angle - 0.5 * sensors.trackPos, np.where(sensors.speedX < 110, 0.5, -0.2)])


def simulator() -> None:
    env = make_vector_env(256)
    env.reset(seed=0)

    def embedded() -> float:
        start = time.process_time()
        for _ in range(500):  # too fast for the hairpins, so that cars crash and are reset
            env.step(follow_road(env.sensors))
        return 500 * env.num_envs * env.dt / (time.process_time() - start)

    def torcs() -> float:
        program = find_program(None)
        with tempfile.TemporaryDirectory() as folder:
            local, data = Path(folder), program.install.data_dir
            write_params(local / "config/raceengine.xml", {"Modules": {"track": "track", "simu": "simuv2"}})
            write_params(local / "race.xml", race_description("corkscrew", "bt", 2, laps=10))
            before = os.times()
            command = [program.binary, "-l", local, "-L", program.lib_dir, "-D", data, "-r", local / "race.xml"]
            output = subprocess.run(
                command, cwd=data, env=program.environment(local), capture_output=True, text=True, check=True
            )
            cpu_seconds = sum(os.times()[2:4]) - sum(before[2:4])
        return float(re.findall(r"Sim Time:\s*([\d.]+)", output.stdout)[-1]) / cpu_seconds

    compare("simulated seconds per CPU second", embedded, torcs)
    print(f"{env.task.progress.episodes:.0f} resets")


def ticks(patched_home: str) -> None:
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


def answers(checkpoint: str, pause_ms: str = "20") -> None:
    """Timed at the server, from sending a state to hearing the answer, with a pause between ticks as in a race."""
    config = compose("evaluate", [f"checkpoint={checkpoint}"])
    world, cockpit, policy = load_entrant(config)
    venue = build_venue(config, world, cockpit.ray_angles)
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as server:
        server.bind(("127.0.0.1", 0))
        server.settimeout(30)
        driver = Path(folder, "driver.py")
        driver.write_text(standalone_driver(cockpit, policy), encoding="utf-8")
        with subprocess.Popen([sys.executable, driver, "-p", str(server.getsockname()[1])]):
            server.connect(server.recvfrom(1024)[1])
            server.send(b"***identified***\0")
            sensors, waits = venue.simulator.reset(np.arange(1), venue.spawn), []
            while not sensors.lastLapTime[0] and len(waits) < 10_000:
                state = write_state(sensors)
                time.sleep(float(pause_ms) / 1000)
                start = time.perf_counter()
                server.send(state)
                while not select.select([server], [], [], 0)[0] and time.perf_counter() < start + 30:
                    pass  # so that the server's own waking is not counted
                answer = server.recv(1024)
                waits.append(1000 * (time.perf_counter() - start))
                sensors = venue.simulator.advance(read_controls(answer)[0])
            server.send(b"***shutdown***\0")
    median, p90, p99, worst = np.percentile(waits, [50, 90, 99, 100])
    print(f"{len(waits)} answers: median {median:.2f}, p90 {p90:.2f}, p99 {p99:.2f}, worst {worst:.2f} ms")


def resets() -> None:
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


if __name__ == "__main__":
    benchmarks = {function.__name__: function for function in (simulator, ticks, answers, resets)}
    if len(sys.argv) < 2 or sys.argv[1] not in benchmarks:
        sys.exit(__doc__)
    benchmarks[sys.argv[1]](*sys.argv[2:])  # type: ignore[operator]
