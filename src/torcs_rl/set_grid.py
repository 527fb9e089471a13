"""`set_grid`."""

import itertools
import shutil
import tempfile
from pathlib import Path

from torcs_rl.config.cli import run_command
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import GridConfig
from torcs_rl.task.grids import distance_to_start, grid_in
from torcs_rl.utils.files import replacing, why_unwritable
from torcs_rl.world.grid_editor import with_distance_to_start
from torcs_rl.world.library import has_file, track_params
from torcs_rl.world.track_file import read_track


def main(overrides: list[str]) -> int:
    """Set "distance to start" in a track file, such as that of your own SCR server. The old file is kept."""
    config = read_config(GridConfig, overrides)
    if not config.track or config.distance_to_start is None:
        raise ValueError("Give both track= (the XML file to change) and distance_to_start= (metres before the line).")
    if not has_file(config.track):
        raise ValueError(f"{config.track} has no file to change. make_track writes one.")
    params = track_params(config.track, config.torcs_home)
    was = grid_in(params)
    params.add("Starting Grid").put("distance to start", 0)  # the old value may be the very fault to mend
    track, file = read_track(params), params.file.resolve()
    distance = distance_to_start(track, config.distance_to_start)
    edited = with_distance_to_start(file.read_bytes(), distance)
    if reason := why_unwritable(file.parent):
        raise PermissionError(f"{file} cannot be changed, as {reason}. Copy TORCS to a folder of your own.")
    with tempfile.NamedTemporaryFile(suffix=".xml", dir=file.parent, delete=False) as trial:
        trial.write(edited)
    try:
        moved = read_track(track_params(trial.name, config.torcs_home)).grid.distance_to_start
    finally:
        Path(trial.name).unlink()
    if abs(moved - distance) > 1e-3:
        raise ValueError(f"{file} takes its Starting Grid from a file that it includes. Change it there.")
    names = (f"{file.name}.bak{number or ''}" for number in itertools.count())
    backup = next(path for path in map(file.with_name, names) if not path.exists())
    shutil.copy2(file, backup)
    with replacing(file) as new:
        new.write(edited)
    shutil.copymode(backup, file)
    print(f"{file}:\ndistance to start was {was:g} m and is now {distance:g} m.")
    print(f"The car will start {track.length - distance:.0f} m into the lap.\nThe old file is {backup.name}.")
    return 0


if __name__ == "__main__":
    run_command("set_grid", main)
