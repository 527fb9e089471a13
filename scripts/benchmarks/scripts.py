"""A user's script: how fast it is tuned, and whether it drives in `evaluate` as it does over the wire."""

import json
import re
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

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


def over_the_wire(program: str, arguments: str = "", *overrides: str) -> None:
    """A program's lap from `evaluate`, and from `serve` on port 3001 with the program run by plain Python.

    Nothing holds the program back there, so read it first.
    """
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("evaluate.json", "serve.json")]
        evaluate = _command("evaluate", f"driver={program}", f"driver_args={arguments}", f"out={files[0]}", *overrides)
        subprocess.check_output(evaluate)
        serve = _command("serve", "laps=1", "wait_s=null", f"out={files[1]}", *overrides)
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout
            server.stdout.readline()
            client = subprocess.Popen([sys.executable, program, *shlex.split(arguments)], stdout=subprocess.DEVNULL)
            server.communicate()
            client.kill()
            client.wait()
        for file in files:
            run = json.loads(file.read_bytes())["runs"][0]
            print(file.stem, {key: run[key] for key in ("end", "lap_time", "damage", "distance")})
        same = len({file.with_suffix(".run1.csv").read_bytes() for file in files}) == 1
        print(f"their telemetry is {'the same, byte for byte' if same else 'different'}")
