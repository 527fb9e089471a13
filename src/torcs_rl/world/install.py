"""A TORCS on this machine: where its files are, and which version it is."""

import re
import sys
import warnings
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from torcs_rl.world.physics import PHYSICS, TORCS_1_3_4, TORCS_1_3_7, nearest_version

_USUAL_HOMES = (
    *("/usr", "/usr/local"),
    "C:/RaceYourCode/torcs",  # where the league's kit unpacks
    *("C:/Program Files (x86)/torcs", "C:/Program Files/torcs", "C:/torcs"),
)
# The library that prints the version on the title screen, or else a source tree's build script.
_VERSIONED_FILES = ("lib*/torcs/lib/libclient.so", "lib/*/torcs/lib/libclient.so", "client.dll", "configure.in")
_RELEASE = re.compile(rb"(?:\0|\(torcs, )1\.3\.(\d+)")
_ENTRY_SINCE_1_3_7 = b"locking brake input torque"


@dataclass(frozen=True)
class Install:
    """A Unix prefix such as /usr, the one folder of a Windows kit, or a source tree."""

    home: Path
    data_dir: Path

    @property
    def tracks(self) -> dict[str, Path]:
        return self._named_after_folder("tracks/*/*/*.xml")

    @property
    def cars(self) -> dict[str, Path]:
        return self._named_after_folder("cars/*/*.xml") | self._named_after_folder("cars/models/*/*.xml")

    @property
    def categories(self) -> dict[str, Path]:
        installed = {file.stem: file for file in self.data_dir.glob("categories/*.xml")}
        return (
            self._named_after_folder("categories/*/*.xml")
            | installed
            | self._named_after_folder("cars/categories/*/*.xml")
        )

    @cached_property
    def release(self) -> str | None:
        """Such as 1.3.4. Data without a program has none."""
        folders = dict.fromkeys([self.home, self.data_dir])
        files = (file for folder in folders for pattern in _VERSIONED_FILES for file in folder.glob(pattern))
        found = [int(level) for file in files for level in _RELEASE.findall(file.read_bytes())]
        return f"1.3.{max(found)}" if found else None  # a Windows build has zlib's lower version in it too

    @cached_property
    def version(self) -> str:
        """That of our physics which fits it best."""
        if self.release:
            return nearest_version(self.release)
        newer = any(_ENTRY_SINCE_1_3_7 in file.read_bytes() for file in self.categories.values())
        return (TORCS_1_3_7 if newer else TORCS_1_3_4).version

    def warn_of_inexact_version(self) -> None:
        if self.release not in PHYSICS:
            what = f"is TORCS {self.release}" if self.release else "has no program that tells its version"
            warnings.warn(
                f"{self.home} {what}. The nearest physics is {self.version}, so confirm your laps on that TORCS.",
                stacklevel=1,
            )

    def _named_after_folder(self, pattern: str) -> dict[str, Path]:
        return {file.stem: file for file in sorted(self.data_dir.glob(pattern)) if file.stem == file.parent.name}


def find_install(torcs_home: str | None = None) -> Install | None:
    """The install at `torcs_home`, which must exist; or else the first one in a usual place, if any."""
    for home in map(Path, [torcs_home] if torcs_home else _USUAL_HOMES):
        home = home.expanduser().absolute()
        for data_dir in (home / "share/games/torcs", home, home / "torcs", home / "data"):
            has_categories = (data_dir / "categories").is_dir() or (data_dir / "cars/categories").is_dir()
            if has_categories and (data_dir / "tracks").is_dir():
                return Install(home, data_dir)
    if torcs_home:
        raise FileNotFoundError(
            f"torcs_home={torcs_home} holds no TORCS. Name the folder that has tracks and categories in it, "
            "or the prefix above share/games/torcs."
        )
    return None


def require_install(torcs_home: str | None) -> Install:
    if install := find_install(torcs_home):
        return install
    advice = (
        "Run `sudo apt-get install torcs`, or name yours"
        if sys.platform == "linux"
        else "Name the folder of wtorcs.exe"
    )
    raise FileNotFoundError(f"TORCS is not installed in a usual place. {advice} with torcs_home=.")
