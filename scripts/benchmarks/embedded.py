"""The speed of the embedded simulator."""

import os
import re
import subprocess
import sys
import tempfile
import time
import timeit
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import starmap
from typing import Any
from unittest.mock import patch

import numba
import numpy as np

from benchmarks.yardsticks import compare, headless_torcs
from torcs_rl.builders import cockpits
from torcs_rl.builders.make import make_vector_env
from torcs_rl.envs.fused.fused_cockpit import FusedCockpit
from torcs_rl.envs.vector import TorcsVectorEnv
from torcs_rl.sim.embedded import kernels
from torcs_rl.task.term_groups import TermGroup


@cache
def _env(cars: int = 256, **keys: Any) -> TorcsVectorEnv:
    env = make_vector_env(cars, **{"physics": "both"} | keys)
    env.reset(seed=0)
    return env


def _drive(env: TorcsVectorEnv | None = None, decisions: int = 128_000) -> float:
    """Returns the simulated seconds. The cars are too fast for the hairpins, so that they crash and are reset."""
    env = env or _env()
    for _ in range(steps := decisions // env.num_envs):
        now = env.sensors
        env.step(np.column_stack([3 * now.angle - 0.5 * now.trackPos, np.where(now.speedX < 110, 0.5, -0.2)]))
    return steps * env.num_envs * env.dt


def _pace(name: str, env: TorcsVectorEnv, clock: Callable[[], float] = time.process_time) -> Callable[[], float]:
    """What measures its simulated seconds for each second. Its first episodes are over by then."""

    def measure() -> float:
        before = clock()
        return _drive(env) / (clock() - before)

    _drive(env, 250 * env.num_envs)
    measure.__name__ = name
    return measure


def simulator(cars: str = "256") -> None:
    """The vector env against `torcs -r`."""
    compare("simulated seconds per CPU second", _pace("one_core", _env(int(cars))), headless_torcs)


def versions() -> None:
    """The vector env on both versions of TORCS against each alone."""
    compare(
        "simulated seconds per CPU second", *(_pace(each, _env(physics=each)) for each in ("both", "1.3.7", "1.3.4"))
    )


def many_tracks() -> None:
    """The env of `experiment=any_track` on one track, against the same cars on its 129."""
    keys = {"cars": 8256, "observation": "line", "reward": "bold", "termination": "bold"}
    envs = {"one_track": _env(**keys), "all_tracks": _env(tracks="corkscrew,generated:train", **keys)}
    compare("simulated seconds per CPU second", *starmap(_pace, envs.items()))


def fused(cars: str = "512") -> None:
    """The vector env against one whose features and terms all stay in NumPy."""
    with patch.object(cockpits, "FusedTerms", TermGroup), patch.object(FusedCockpit, "like", lambda plain, _: plain):
        in_numpy = _env(int(cars), seed=0)
    compare("simulated seconds per CPU second", _pace("fused", _env(int(cars))), _pace("in_numpy", in_numpy))


def threads(cars: str = "2048", count: str = "2") -> None:
    """The vector env with `cores=`, against one thread."""
    paces = (_pace(f"cores={each}", _env(int(cars), cores=each), time.perf_counter) for each in (int(count), 1))
    compare("simulated seconds per second", *paces)


def cores() -> None:
    """Two processes with 256 cars each, as under torchrun, against one and against `torcs -r`."""
    with ProcessPoolExecutor(2) as pool:

        def two_cores() -> float:
            before = time.perf_counter()
            jobs = [pool.submit(_drive) for _ in range(2)]
            return sum(job.result() for job in jobs) / (time.perf_counter() - before)

        two_cores()
        compare("simulated seconds per second", two_cores, _pace("one_core", _env()), headless_torcs)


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
