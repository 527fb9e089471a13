"""The track and car files of a run, which its checkpoints hold as text."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from torcs_rl.world.car import Car, read_car
from torcs_rl.world.library import car_params_on, is_generated, name_of, split_variant, track_named, track_params
from torcs_rl.world.params import Section
from torcs_rl.world.physics import PHYSICS
from torcs_rl.world.setup import with_setup
from torcs_rl.world.track import Track
from torcs_rl.world.track_file import read_track
from torcs_rl.world.track_writer import track_as_params

_SCENERY = {"Graphic", "Objects", "Cameras"}  # of a track: no use without the models and textures beside its file


@dataclass(frozen=True)
class WorldFiles:
    tracks: dict[str, Section]  # by name. Generated tracks and variants are made again from their names
    cars: dict[str, Section]  # one car, by version of TORCS
    more_cars: dict[str, dict[str, Section]] = field(default_factory=dict)  # by name, where a run has several

    def of_car(self, name: str | None) -> "WorldFiles":
        """With that car alone. Any name that is not among the `more_cars` stands for the first."""
        return WorldFiles(self.tracks, self.more_cars.get(name_of(name or ""), self.cars))

    def only(self, track: str) -> "WorldFiles":
        """With only the file behind that track, and the first car."""
        names = track, split_variant(track)[0]
        return WorldFiles({name: self.tracks[name] for name in names if name in self.tracks}, self.cars)

    def track(self, name: str) -> Track:
        if name_of(name) in self.tracks:
            return read_track(self.tracks[name_of(name)])
        return track_named(name, lambda base: read_track(self.tracks[name_of(base)]))

    def track_params(self, name: str) -> Section:
        return self.tracks[name] if name in self.tracks else track_as_params(self.track(name))

    def car(self, version: str) -> Car:
        return _car_in(self.cars[version], version)

    def tracks_unlike(self, other: "WorldFiles") -> list[str]:
        """The names of those that both have, and that are not the same to a car."""
        shared = (name for name, params in self.tracks.items() if other.tracks.get(name, params) is not params)
        return [name for name in shared if not self.track(name).same_as(other.track(name))]

    def cars_unlike(self, other: "WorldFiles") -> list[str]:
        """The same, as versions of TORCS."""
        shared = (version for version, params in self.cars.items() if other.cars.get(version, params) is not params)
        return [version for version in shared if self.car(version) != other.car(version)]

    def as_text(self) -> dict[str, Any]:
        more_cars = {name: _texts(versions) for name, versions in self.more_cars.items()}
        return {"tracks": _texts(self.tracks), "cars": _texts(self.cars)} | (
            {"more_cars": more_cars} if more_cars else {}
        )

    @classmethod
    def from_text(cls, texts: Mapping[str, Any], car: str) -> "WorldFiles":
        try:
            return cls(
                {name: _params(text, name) for name, text in texts["tracks"].items()},
                {version: _params(text, car) for version, text in texts["cars"].items()},
                {
                    name: {version: _params(text, name) for version, text in versions.items()}
                    for name, versions in texts.get("more_cars", {}).items()
                },
            )
        except (ElementTree.ParseError, KeyError, TypeError, AttributeError) as error:
            raise ValueError(f"The checkpoint's track or car is damaged ({error}). Copy it again.") from None


@lru_cache(maxsize=16)  # a run asks for it on each of its tracks
def _car_in(params: Section, version: str) -> Car:
    return read_car(params, PHYSICS[version])


def read_tracks(tracks: Iterable[str], torcs_home: str | None) -> dict[str, Section]:
    return {name_of(track): track_params(track, torcs_home) for track in files_behind(tracks)}


def files_behind(tracks: Iterable[str]) -> list[str]:
    """The names or paths of the files from which these tracks are made."""
    return list(dict.fromkeys(split_variant(track)[0] for track in tracks if not is_generated(track)))


def read_cars(car: str, torcs_home: str | None, versions: Iterable[str], setup: str | None) -> dict[str, Section]:
    return set_up({version: car_params_on(version, car, torcs_home) for version in versions}, setup)


def set_up(cars: dict[str, Section], setup: str | None) -> dict[str, Section]:
    return {version: with_setup(car, setup) for version, car in cars.items()} if setup else cars


def _texts(files: Mapping[str, Section]) -> dict[str, str]:
    return {key: _text(params) for key, params in files.items()}


def _text(params: Section) -> str:
    root = Element("params", params.element.attrib)
    root.extend(child for child in params.element if child.get("name") not in _SCENERY)
    return ElementTree.tostring(root, "unicode")


def _params(text: str, name: str) -> Section:
    return Section(ElementTree.fromstring(text), Path(f"{name_of(name)}.xml"))
