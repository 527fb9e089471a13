"""Whose picture a video has. All that it needs is checked before a lap is driven."""

import warnings

from torcs_rl.builders.cameras import build_view, can_show, find_torcs_screen
from torcs_rl.builders.simulators import as_torcs_finds_them
from torcs_rl.builders.worlds import World
from torcs_rl.config.schema import EvaluateConfig, RaceConfig, Shared
from torcs_rl.sim.rendering.track_view import TrackView
from torcs_rl.sim.torcs.program import find_program
from torcs_rl.utils.extras import require


def shows_torcs(config: Shared, world: World) -> bool:
    require("video", "video=")
    if config.sim.name != "torcs" or world.camera:  # TORCS has one window, and such a policy needs it
        return False
    program = find_program(config.torcs_home)
    if not can_show(program, as_torcs_finds_them(config, world, program)):
        warnings.warn("TORCS has no model of this track or car, so the video has our own view.", stacklevel=1)
        return False
    find_torcs_screen(program)
    return True


def video_view(config: EvaluateConfig | RaceConfig, world: World) -> TrackView:
    """Our own, for where it is not TORCS's."""
    from torcs_rl.film.overlay import HEIGHT, WIDTH  # matplotlib takes a second to import

    return build_view(config, world, world.camera or config.camera, (WIDTH, HEIGHT), config.camera.view or "chase")
