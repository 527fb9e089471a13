"""A user's script: how fast it is tuned, and whether it drives in process as it does over the wire."""

import json
import re
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from torcs_rl.driver.scr import IDENTIFIED, SHUTDOWN, read_numbers, split_groups
from torcs_rl.sim.ports import bindable_port
from torcs_rl.snakeoil.driver import ScriptDriver
from torcs_rl.snakeoil.habits import habits_of
from torcs_rl.snakeoil.script import read_script

_REAL_LAPS = 5


def _command(name: str, *overrides: str) -> list[str]:
    return [sys.executable, "-m", f"torcs_rl.{name}", *overrides]


def tuning(driver: str, *overrides: str) -> None:
    """The laps a minute of a whole `tune` command, against those of the same script on stock TORCS, on each core."""
    began = time.perf_counter()
    printed = subprocess.check_output(_command("tune", f"driver={driver}", *overrides), text=True)
    seconds, laps = time.perf_counter() - began, int(re.findall(r"(\d+) laps in", printed)[-1])
    print(printed)
    began = time.perf_counter()
    real = _command("evaluate", f"driver={driver}", "sim=torcs", f"runs={_REAL_LAPS}")
    for process in [subprocess.Popen(real, stdout=subprocess.DEVNULL) for _ in range(2)]:
        process.wait()
    ours, theirs = 60 * laps / seconds, 60 * 2 * _REAL_LAPS / (time.perf_counter() - began)
    print(f"{laps} laps in {seconds:.0f} s, with the final uncounted: {ours:.0f} a minute")
    print(f"two TORCS side by side: {theirs:.1f} a minute, ratio {ours / theirs:.1f}")


def over_the_wire(driver: str, *overrides: str) -> None:
    """A script's lap from `evaluate`, and from `serve` with a client that calls the same function."""
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("evaluate.json", "serve.json")]
        subprocess.check_output(_command("evaluate", f"driver={driver}", f"out={files[0]}", *overrides))
        serve = _command("serve", f"port={bindable_port()}", "laps=1", f"out={files[1]}", *overrides)
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout
            _be_the_client(driver, int(server.stdout.readline().rpartition(":")[2]))
            server.communicate()
        for file in files:
            run = json.loads(file.read_bytes())["runs"][0]
            print(file.stem, {key: run[key] for key in ("end", "lap_time", "damage", "distance")})
        same = len({file.with_suffix(".run1.csv").read_bytes() for file in files}) == 1
        print(f"their telemetry is {'the same, byte for byte' if same else 'different'}")


def _be_the_client(name: str, port: int) -> None:
    script = read_script(name)
    driver = ScriptDriver(script, habits := habits_of(script))
    driver.reset()
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as client:
        client.connect(("127.0.0.1", port))
        client.settimeout(60)
        client.send(f"SCR(init {' '.join(map(str, habits.ray_angles))})".encode())
        while not (state := client.recv(4096)).startswith(SHUTDOWN):
            if not state.startswith(IDENTIFIED):
                groups = {key.decode(): read_numbers(text) for key, text in split_groups(state).items()}
                row = driver.respond({key: each if len(each) > 1 else each[0] for key, each in groups.items()})
                client.send("(accel {})(brake {})(clutch {})(gear {})(steer {})(focus {})".format(*row).encode())
