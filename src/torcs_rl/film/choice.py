"""Whose picture a video has. All that it needs is checked before a lap is driven."""

import sys
import warnings

from torcs_rl.config.build_simulators import as_torcs_finds_them
from torcs_rl.config.build_worlds import World
from torcs_rl.config.schema import Shared
from torcs_rl.sim.torcs.camera import find_screen
from torcs_rl.sim.torcs.kit_window import find_keyboard
from torcs_rl.sim.torcs.program import find_compiler, find_program
from torcs_rl.utils.extras import require


def shows_torcs(config: Shared, world: World) -> bool:
    require("video", "video=")
    if config.sim.name != "torcs":
        return False
    program = find_program(config.torcs_home)
    track, car = as_torcs_finds_them(config, world, program)
    if track not in list(program.install.tracks) or car not in list(program.install.cars):
        warnings.warn("TORCS has no model of this track or car, so the video has our own view.", stacklevel=1)
        return False
    if sys.platform != "win32":
        find_screen()
        (find_keyboard if program.is_kit else find_compiler)()
    return True
