"""`doctor`."""

import platform
import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

import numpy as np

from torcs_rl.builders.worlds import build_world
from torcs_rl.config.cli import run_command
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import DoctorConfig
from torcs_rl.config.versions import with_physics
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.sim.ports import bindable_port
from torcs_rl.sim.server import DEFAULT_RAY_ANGLES
from torcs_rl.sim.settings import SIMULATORS
from torcs_rl.sim.torcs.program import OWN_ROBOT, find_compiler, find_program
from torcs_rl.utils.console import wrapped
from torcs_rl.utils.torch_setup import how_to_get_cuda, how_to_mend_torch
from torcs_rl.world.install import require_install
from torcs_rl.world.library import BUNDLED, bundled_file, load_car, load_track
from torcs_rl.world.physics import BOTH, DEFAULT_VERSION
from torcs_rl.world.track_sets import STOCK_TRACKS

_INDENT = 18  # of what a check says


def main(overrides: list[str]) -> int:
    """Say what is installed and usable, and how to mend what is not. It fails only if training cannot run."""
    config = read_config(DoctorConfig, overrides)
    home = config.torcs_home
    needed = [
        _check("Python", lambda: f"{platform.python_version()} on {platform.system()} {platform.machine()}"),
        _check("torch", _torch),
        _check("sim=embedded", lambda: _start_race(config, "embedded")),
    ]
    _check("TORCS", lambda: _install(home))
    if _needs_own_robot(home):
        _check("compiler", find_compiler)
    real = replace(config, physics=None) if config.physics == BOTH else config
    _check("sim=torcs", lambda: f"{_start_race(real, 'torcs')},\nwith the robot {find_program(home).robot}")
    _check(f"port {config.port}", lambda: _port(config.port))
    print("\nTraining works." if all(needed) else "\nTraining will not work until the first three are mended.")
    return 0 if all(needed) else 1


def _check(name: str, probe: Callable[[], str]) -> bool:
    try:
        print(wrapped(f"ok  {name:<13} {probe()}".replace("\n", "\n" + " " * _INDENT), _INDENT))
    except (ValueError, OSError) as error:
        print(wrapped(f"NO  {name:<13} {error}", _INDENT))
        return False
    return True


def _torch() -> str:
    try:
        import torch
    except (ImportError, OSError) as error:
        raise OSError(f"It does not load ({error}). {how_to_mend_torch()}") from error
    cuda = "with CUDA" if torch.cuda.is_available() else f"no CUDA\n{how_to_get_cuda(torch.__version__)}".strip()
    return f"{torch.__version__}, {torch.get_num_threads()} threads, {cuda}"


def _start_race(config: DoctorConfig, sim: str) -> str:
    config = with_physics(replace(config, sim=SIMULATORS[sim]()), DEFAULT_VERSION)
    for world in build_world(config).by_version():
        venue = build_venue(config, world, DEFAULT_RAY_ANGLES)
        with closing(venue.simulator):
            sensors = venue.simulator.reset(np.arange(1), venue.spawn)
    return f"a race starts with physics={config.physics}, {sensors.distFromStart[0]:.0f} m into the lap"


def _needs_own_robot(home: str | None) -> bool:
    try:
        return find_program(home).robot == OWN_ROBOT
    except OSError:
        return sys.platform == "linux" and not home


def _install(home: str | None) -> str:
    install = require_install(home)
    version = (
        install.release
        if install.release == install.version
        else f"{install.release or 'unknown'} (nearest: {install.version})"
    )
    differing = [
        file.stem
        for file in sorted(BUNDLED.glob("cars/*.xml"))
        if load_car(file.stem, physics=install.version) != load_car(file.stem, str(install.home))
    ]
    for name in sorted(install.tracks.keys() & STOCK_TRACKS):
        own = bundled_file("track", name, install.version)
        if not load_track(str(own) if own.is_file() else name).same_as(load_track(name, str(install.home))):
            differing.append(name)
    if differing:
        raise ValueError(
            f"version {version}, in {install.data_dir}, differs from the bundled {' and '.join(differing)}. "
            f"To train for it, pass torcs_home={install.home}."
        )
    contents = f"{len(install.tracks)} tracks, {len(install.cars)} cars, none unlike the bundled ones"
    return f"version {version}, in {install.data_dir}:\n{contents}"


def _port(port: int) -> str:
    if not bindable_port(port):
        raise OSError("In use. That is right if your SCR server is waiting there; for serve, choose another port=.")
    return "free for serve; no SCR server is waiting there"


if __name__ == "__main__":
    run_command("doctor", main)
