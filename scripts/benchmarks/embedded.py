"""The speed of the embedded simulator."""

import os
import re
import subprocess
import sys
import tempfile
import time
import timeit
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache

import numba
import numpy as np

from benchmarks.yardsticks import compare, headless_torcs
from torcs_rl.builders.make import make_vector_env
from torcs_rl.envs.vector import TorcsVectorEnv
from torcs_rl.sim.embedded import kernels


@cache
def _env(physics: str = "both") -> TorcsVectorEnv:
    env = make_vector_env(256, physics=physics)
    env.reset(seed=0)
    return env


def _drive(physics: str = "both") -> float:
    """Returns the simulated seconds. The cars are too fast for the hairpins, so that they crash and are reset."""
    env, steps = _env(physics), 500
    for _ in range(steps):
        now = env.sensors
        env.step(np.column_stack([3 * now.angle - 0.5 * now.trackPos, np.where(now.speedX < 110, 0.5, -0.2)]))
    return steps * env.num_envs * env.dt


def one_core(physics: str = "both") -> float:
    before = time.process_time()
    return _drive(physics) / (time.process_time() - before)


def simulator() -> None:
    """The vector env against `torcs -r`."""
    _drive()
    compare("simulated seconds per CPU second", one_core, headless_torcs)


def versions() -> None:
    """The vector env on both versions of TORCS against each alone."""

    def on_1_3_7() -> float:
        return one_core("1.3.7")

    def on_1_3_4() -> float:
        return one_core("1.3.4")

    for physics in ("both", "1.3.7", "1.3.4"):
        _drive(physics)
    compare("simulated seconds per CPU second", one_core, on_1_3_7, on_1_3_4)


def cores() -> None:
    """Two processes with 256 cars each, as under torchrun, against one and against `torcs -r`."""
    with ProcessPoolExecutor(2) as pool:

        def two_cores() -> float:
            before = time.perf_counter()
            jobs = [pool.submit(_drive) for _ in range(2)]
            return sum(job.result() for job in jobs) / (time.perf_counter() - before)

        two_cores()
        _drive()
        compare("simulated seconds per second", two_cores, one_core, headless_torcs)


def assembly() -> None:
    """The arithmetic in the x86 code of the physics and of the rays, by the width of its operands."""
    _env()
    for kernel, function in ((kernels.run_ticks, "run_ticks"), (kernels.read_sensors, "cast")):
        uncached = numba.jit(**kernel.targetoptions)(kernel.py_func)  # numba cannot show code from its cache
        uncached.compile(signature := kernel.signatures[0])
        pattern = rf"^_ZN8torcs_rl\w+\d{function}\w+:$(.*?)^\.Lfunc_end"
        code = re.search(pattern, uncached.inspect_asm(signature), re.DOTALL | re.MULTILINE)[1]
        arithmetic = re.findall(r"\tv?(?:fn?m|add|sub|mul|div|sqrt|min|max|cmp)\w*([ps])[sd]\t.*%([xyz]mm)", code)
        print(function, dict(Counter("scalar" if kind == "s" else register for kind, register in arithmetic)))


def start() -> None:
    """A new Python, up to the env's first step: once with nothing compiled, and then three times more."""
    code = "import gymnasium; e = gymnasium.make('torcs_rl:Torcs-v0'); e.reset(); e.step(e.action_space.sample())"
    with tempfile.TemporaryDirectory() as empty:
        for _ in range(4):
            before = time.perf_counter()
            subprocess.run([sys.executable, "-c", code], env=os.environ | {"NUMBA_CACHE_DIR": empty}, check=True)
            print(f"{time.perf_counter() - before:.1f} s")


def planning() -> None:
    """The time to copy one car's state into 256 cars, beside that of a step of those."""
    envs = make_vector_env(256)
    envs.reset(seed=0)
    jobs = {
        "get_state and set_state": lambda: envs.set_state(envs.get_state([0]), range(256)),
        "step": lambda: envs.step(np.zeros((256, 2))),
    }
    for name, job in jobs.items():
        print(f"{name}: {1000 * np.median(timeit.repeat(job, number=1, repeat=500)):.3f} ms")
