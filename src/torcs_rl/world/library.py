"""Finds tracks and cars by name: bundled with the project, or in a TORCS install."""

import difflib
from dataclasses import dataclass
from pathlib import Path

from torcs_rl.world.car import Car, read_car
from torcs_rl.world.params import Section, read_params
from torcs_rl.world.track import Track
from torcs_rl.world.track_file import read_track

_PACKAGE = Path(__file__).resolve().parents[1]
# Holds configs/, tracks/, cars/ and policies/: inside the package in a wheel, at the top of a checkout.
BUNDLED = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]

_USUAL_HOMES = ("/usr", "/usr/local", "C:/Program Files (x86)/torcs", "C:/Program Files/torcs", "C:/torcs")


@dataclass(frozen=True)
class Install:
    """A TORCS install: a Unix prefix such as /usr, or the one folder of a Windows kit."""

    home: Path
    data_dir: Path

    @property
    def tracks(self) -> dict[str, Path]:
        return _named_after_folder(self.data_dir, "tracks/*/*/*.xml")

    @property
    def cars(self) -> dict[str, Path]:
        return _named_after_folder(self.data_dir, "cars/*/*.xml")


def find_install(torcs_home: str | None = None) -> Install | None:
    """The install at `torcs_home`, which must exist; or else the first one in a usual place, if any."""
    for home in map(Path, [torcs_home] if torcs_home else _USUAL_HOMES):
        home = home.expanduser().absolute()
        for data_dir in (home / "share/games/torcs", home, home / "torcs"):
            if (data_dir / "categories").is_dir() and (data_dir / "tracks").is_dir():
                return Install(home, data_dir)
    if torcs_home:
        raise FileNotFoundError(
            f"torcs_home={torcs_home} holds no TORCS. Name the folder that has tracks and categories in it, "
            "or the prefix above share/games/torcs."
        )
    return None


def track_params(track: str, torcs_home: str | None = None) -> Section:
    install = find_install(torcs_home)
    file = _locate("track", track, install.tracks if install else {}, prefer_install=bool(torcs_home))
    return read_params(file, install.data_dir if install else None)


def car_params(car: str, torcs_home: str | None = None) -> Section:
    """The car's file laid over that of its category. Bundled cars come merged and name no category."""
    install = find_install(torcs_home)
    own = read_params(_locate("car", car, install.cars if install else {}, prefer_install=bool(torcs_home)))
    category = own["Car"].text("category")
    if not category:
        return own
    file = install.data_dir / "categories" / f"{category}.xml" if install else None
    if file is None or not file.is_file():
        raise FileNotFoundError(
            f'{own.file} builds on the category "{category}". Name an install that has it with torcs_home=.'
        )
    merged = read_params(file)
    merged.overlay(own)
    return Section(merged.element, own.file)


def load_track(track: str, torcs_home: str | None = None) -> Track:
    return read_track(track_params(track, torcs_home))


def load_car(car: str, torcs_home: str | None = None) -> Car:
    return read_car(car_params(car, torcs_home))


def is_path(name: str) -> bool:
    return name.lower().endswith(".xml") or Path(name).name != name


def _named_after_folder(root: Path, pattern: str) -> dict[str, Path]:
    return {file.stem: file for file in sorted(root.glob(pattern)) if file.stem == file.parent.name}


def _locate(kind: str, name: str, installed: dict[str, Path], prefer_install: bool) -> Path:
    if is_path(name):
        file = Path(name).expanduser()
        if not file.is_file():
            raise FileNotFoundError(f"There is no {kind} file {file}.")
        return file
    bundled = {file.stem: file for file in (BUNDLED / f"{kind}s").glob("*.xml")}
    known = bundled | installed if prefer_install else installed | bundled
    if name not in known:
        if "," in name and kind == "track":
            raise ValueError(f"track= takes one track. To train on several at once, write tracks={name}.")
        nearest = difflib.get_close_matches(name, known, n=1, cutoff=0)[0]
        more = "" if installed else f" Installing TORCS, or naming it with torcs_home=, adds its {kind}s."
        raise ValueError(f'Unknown {kind} "{name}". Did you mean "{nearest}"?{more}')
    return known[name]
