"""Where a track's grid is, and whether a user has moved it."""

from torcs_rl.task.rules import GRID_REACH_M
from torcs_rl.world.library import bundled_file, name_of
from torcs_rl.world.params import Section, read_params
from torcs_rl.world.physics import PHYSICS
from torcs_rl.world.track import Track
from torcs_rl.world.track_file import USUAL_GRID_M


def distance_to_start(track: Track, asked: float | None) -> float:
    """The config's value, or else the track file's."""
    if asked is not None and not 0 <= asked <= track.length:
        raise ValueError(
            f"distance_to_start={asked} must be between 0 and {track.length:.2f}, the length of {track.name}."
        )
    return track.grid.distance_to_start if asked is None else asked


def grid_in(params: Section) -> float:
    """In m before the line."""
    return params["Starting Grid"].number("distance to start", USUAL_GRID_M)


def is_moved_in(params: Section) -> bool:
    """It is not where TORCS's own track of that name has it. For any other track: it is too far back for a race."""
    if (distance := grid_in(params)) == USUAL_GRID_M:
        return False
    files = (bundled_file("track", name_of(str(params.file)).lower(), version) for version in PHYSICS)
    stock = [grid_in(read_params(file)) for file in files if file.is_file()]
    return distance not in stock if stock else distance > GRID_REACH_M
