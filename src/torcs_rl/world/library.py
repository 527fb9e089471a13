"""Finds tracks and cars by name: bundled with the project, or in a TORCS install."""

import difflib
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path, PureWindowsPath

from torcs_rl.world.car import Car, read_car
from torcs_rl.world.generator import GENERATED, generate_track
from torcs_rl.world.install import find_install
from torcs_rl.world.params import Section, read_params
from torcs_rl.world.physics import DEFAULT_VERSION, PHYSICS
from torcs_rl.world.track import Track
from torcs_rl.world.track_file import read_track
from torcs_rl.world.track_sets import KIT_TRACKS, STOCK_TRACKS, is_set
from torcs_rl.world.track_writer import track_as_params
from torcs_rl.world.variants import variant

_PACKAGE = Path(__file__).resolve().parents[1]
# Holds configs/, tracks/, cars/ and policies/: inside the package in a wheel, at the top of a checkout.
BUNDLED = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]


def track_params(track: str, torcs_home: str | None = None) -> Section:
    """A generated track or a variant has no file, and gets the text of one."""
    if not has_file(track):
        return track_as_params(load_track(track, torcs_home))
    install = find_install(torcs_home)
    file = _locate("track", track, install.tracks if install else {}, prefer_install=bool(torcs_home))
    params = read_params(file, install.data_dir if install else None)
    return Section(params.element, file.with_stem(track)) if track in KIT_TRACKS else params


def car_params(car: str, torcs_home: str | None = None) -> Section:
    """The car's file laid over that of its category. Bundled cars come merged and name no category."""
    install = find_install(torcs_home)
    own = read_params(_locate("car", car, install.cars if install else {}, prefer_install=bool(torcs_home)))
    category = own["Car"].text("category")
    if not category:
        return own
    installed, near = install.categories.get(category) if install else None, _category_near(own.file, category)
    file = installed or near if torcs_home else near or installed
    if file is None:
        raise FileNotFoundError(
            f'{own.file} builds on the category "{category}". Put {category}.xml beside it, '
            "or name an install that has it with torcs_home=."
        )
    merged = read_params(file)
    merged.overlay(own)
    return Section(merged.element, own.file)


def has_car(name: str, torcs_home: str | None) -> bool:
    install = find_install(torcs_home)
    return bundled_file("car", name, DEFAULT_VERSION).is_file() or bool(install and name in install.cars)


def _category_near(car: Path, category: str) -> Path | None:
    """Beside the car, or where the install or the source tree that it lies in keeps it."""
    if not re.fullmatch(r"\w[\w .+-]*", category):  # a name, and no path
        return None
    name, folders = f"{category}.xml", list(car.absolute().parents)[:4]
    kept = [folder / place for folder in folders for place in ("categories", "cars/categories")]
    places = [folders[0], *kept]
    files = (file for place in places for file in (place / name, place / category / name))
    return next((file for file in files if file.is_file() and not file.samefile(car)), None)


def bundled_file(kind: str, name: str, version: str) -> Path:
    """Of a track or a car. Another version than the default has a track's file only where that differs."""
    return BUNDLED / f"{kind}s" / ("" if version == DEFAULT_VERSION else version) / f"{name}.xml"


def counterpart(params: Section, version: str) -> Section:
    """A bundled car, if unedited, as that version of TORCS ships it. Any other car has only the one file."""
    name = params.file.stem
    for other, physics in PHYSICS.items():
        file = bundled_file("car", name, other)
        if other != version and file.is_file() and read_car(read_params(file), physics) == read_car(params, physics):
            return read_params(bundled_file("car", name, version))
    return params


def load_track(track: str, torcs_home: str | None = None) -> Track:
    return track_named(track, lambda name: read_track(track_params(name, torcs_home)))


def track_named(name: str, read_file: Callable[[str], Track]) -> Track:
    """`read_file` gives the track of a file, by its name or its path."""
    base, number = split_variant(name)
    seed = _generated_seed(base)
    track = read_file(base) if seed is None else generate_track(seed)
    return variant(track, number) if number else track


def file_name_of_track(name: str) -> str:
    """g-track-1 for "CG Speedway number 1", its name in TORCS's menu. Any other name stays as it is."""
    if name in STOCK_TRACKS or is_path(name) or not has_file(name):
        return name
    return _menu_names().get(" ".join(name.lower().split()), name)


@cache
def _menu_names() -> dict[str, str]:
    texts = {name: bundled_file("track", name, DEFAULT_VERSION).read_bytes() for name in STOCK_TRACKS}
    titles = {name: re.search(rb'<attstr name="name" val="([^"]*)', text) for name, text in texts.items()}
    return {title[1].decode().lower(): name for name, title in titles.items() if title}


def split_variant(name: str) -> tuple[str, int]:
    """NAME~3 is NAME's variant 3. The track itself has the number 0."""
    found = re.fullmatch(r"(.+)~([1-9][0-9]{0,8})", name)
    return (found[1], int(found[2])) if found else (name, 0)


def is_generated(name: str) -> bool:
    """A variant of a generated track is too."""
    return _generated_seed(split_variant(name)[0]) is not None


def has_file(track: str) -> bool:
    return not is_generated(track) and not split_variant(track)[1]


def _generated_seed(name: str) -> int | None:
    found = re.fullmatch(rf"{GENERATED}(0|[1-9][0-9]{{0,17}})", name)
    return int(found[1]) if found else None


def car_params_on(version: str, car: str, torcs_home: str | None = None) -> Section:
    """A file given by its path serves every version as it is."""
    params = car_params(car, torcs_home)
    return params if is_path(car) else counterpart(params, version)


def load_car(car: str, torcs_home: str | None = None, physics: str | None = None) -> Car:
    """`physics` is a version of TORCS: by default that of `torcs_home`, or else 1.3.7."""
    install = find_install(torcs_home) if torcs_home else None
    version = physics or (install.version if install else DEFAULT_VERSION)
    return read_car(car_params_on(version, car, torcs_home), PHYSICS[version])


def is_path(name: str) -> bool:
    return split_variant(name)[0].lower().endswith(".xml") or Path(name).name != name


def name_of(name_or_path: str) -> str:
    """A checkpoint's path may be another system's."""
    base, number = split_variant(name_or_path)
    return PureWindowsPath(base).stem + f"~{number}" * bool(number)


def _locate(kind: str, name: str, installed: dict[str, Path], prefer_install: bool) -> Path:
    if kind == "track" and is_set(name):
        raise ValueError(f"track= takes one track, such as {GENERATED}3. For a set, write tracks={name}.")
    if is_path(name):
        file = Path(name).expanduser()
        if not file.is_file():
            raise FileNotFoundError(f"There is no {kind} file {file}.")
        return file
    bundled = {file.stem: file for file in (BUNDLED / f"{kind}s").glob("*.xml")}
    if kind == "track":
        bundled |= {each: bundled_file(kind, each.removesuffix("-kit"), "1.3.4") for each in KIT_TRACKS}
    known = bundled | installed if prefer_install else installed | bundled
    if name not in known:
        if "," in name and kind == "track":
            raise ValueError(f"track= takes one track. To train on several at once, write tracks={name}.")
        nearest = difflib.get_close_matches(name, known, n=1, cutoff=0)[0]
        more = "" if installed else f" Installing TORCS, or naming it with torcs_home=, adds its {kind}s."
        raise ValueError(f'Unknown {kind} "{name}". Did you mean "{nearest}"?{more}')
    return known[name]
