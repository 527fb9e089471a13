"""Every track that a race may be drawn on."""

import warnings
from pathlib import Path

from torcs_rl.world.install import Install
from torcs_rl.world.library import BUNDLED
from torcs_rl.world.params import read_params
from torcs_rl.world.track import Track
from torcs_rl.world.track_file import read_track


def bundled_tracks() -> list[Track]:
    """TORCS's own, and then those that are different in another version."""
    files = [*sorted(BUNDLED.glob("tracks/*.xml")), *sorted(BUNDLED.glob("tracks/*/*.xml"))]
    return _readable(files, None)


def installed_tracks(install: Install | None) -> list[Track]:
    return _readable(list(install.tracks.values()), install.data_dir) if install else []


def _readable(files: list[Path], data_dir: Path | None) -> list[Track]:
    """The user has not named these files, so a broken one must not stop the work."""
    tracks = []
    for file in files:
        try:
            with warnings.catch_warnings(action="ignore"):
                tracks.append(read_track(read_params(file, data_dir)))
        except ValueError as error:
            warnings.warn(f"the driver gets no map of {file.stem}. {error}", stacklevel=1)
    return tracks
