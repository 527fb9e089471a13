"""Reads the tracks and cars that a command works with, or takes them from a checkpoint."""

import dataclasses
import warnings
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from torcs_rl.config.schema import Place, Shared, Trained
from torcs_rl.config.versions import versions_of, with_physics
from torcs_rl.sim.settings import CameraSettings
from torcs_rl.world.car import Car
from torcs_rl.world.install import find_install
from torcs_rl.world.library import car_params, counterpart, has_car, is_path, name_of, split_variant
from torcs_rl.world.params import Section
from torcs_rl.world.physics import DEFAULT_VERSION
from torcs_rl.world.track import Track
from torcs_rl.world.world_files import WorldFiles, files_behind, read_cars, read_tracks, set_up

_TRACK_KEYS = {"track", "tracks", "eval_tracks"}


@dataclass(frozen=True)
class World:
    """It unpacks as its track, car and the car's name."""

    track: Track
    car: Car
    car_name: str
    other_cars: tuple[Car, ...] = ()  # the same car on further versions of TORCS
    files: WorldFiles | None = None  # from which these were read
    camera: CameraSettings | None = None  # where its cars have one

    def __iter__(self) -> Iterator[Any]:
        return iter((self.track, self.car, self.car_name))

    @property
    def cars(self) -> tuple[Car, ...]:
        return (self.car, *self.other_cars)

    @property
    def picture_size(self) -> Sequence[int] | None:
        return self.camera.size if self.camera else None

    @property
    def version(self) -> str:
        return self.car.physics.version

    def by_version(self) -> list["World"]:
        return [dataclasses.replace(self, car=car, other_cars=()) for car in self.cars]


def read_files(config: Place, tracks: Sequence[str] = ()) -> WorldFiles:
    """As they are now, on this machine. By default it reads all of the config's tracks."""
    if not config.track or not config.car:
        raise ValueError("track= and car= each need a name or a path.")
    return _with_cars(read_tracks(tracks or config.needed_tracks, config.torcs_home), config)


def _with_cars(tracks: dict[str, Section], config: Place) -> WorldFiles:
    versions = versions_of(config)
    cars = {name_of(car): read_cars(car, config.torcs_home, versions, config.setup) for car in config.all_cars}
    return WorldFiles(tracks, cars.pop(next(iter(cars))), cars)


def build_world(config: Shared, files: WorldFiles | None = None) -> World:
    """Without `files` it reads them, and settles `physics` if that is still open."""
    track = config.track or ""
    if files is None:
        config = with_physics(config, DEFAULT_VERSION)
        files = read_files(config, [track])
    files = files.of_car(config.car)
    car, *others = map(files.car, versions_of(config))
    camera = config.camera if isinstance(config, Trained) and config.observation.camera else None
    return World(files.track(track), car, name_of(config.car or ""), tuple(others), files, camera)


def files_to_resume(config: Place, held: WorldFiles | None) -> WorldFiles:
    """The run's own, with a warning for each that has changed on the disk since."""
    home, car = config.torcs_home, config.car or ""
    if held is None:
        return WorldFiles(read_tracks(config.all_tracks, home), {versions_of(config)[0]: car_params(car, home)})
    changed = []
    for track in config.needed_tracks:
        with suppress(OSError, ValueError):  # a file that has gone is no loss
            changed += _differing(WorldFiles(read_tracks([track], home), {}), held)
    for car in config.all_cars:
        with suppress(OSError, ValueError):
            changed += _differing(WorldFiles({}, read_cars(car, home, held.cars, config.setup)), held.of_car(car))
    for file in dict.fromkeys(changed):
        warnings.warn(f"{file} differs from what this run trained on. It goes on with its own copy.", stacklevel=1)
    return held


def files_after_changes(config: Place, trained: Trained, held: WorldFiles | None, given: Collection[str]) -> WorldFiles:
    """Those that a checkpoint holds, where the config has its track or car. A path that is `given` is read again."""
    if held is None or "torcs_home" in given:
        return read_files(config)
    tracks, theirs = dict[str, Section](), files_behind(trained.needed_tracks)
    for track in files_behind(config.needed_tracks):
        is_own = track in theirs and name_of(track) in held.tracks and not (is_path(track) and _TRACK_KEYS & set(given))
        tracks |= {name_of(track): held.tracks[name_of(track)]} if is_own else read_tracks([track], config.torcs_home)
    is_own = (list(config.all_cars), config.setup) == (list(trained.all_cars), trained.setup)
    if not is_own or {"car", "setup"} & set(given) or not held.cars.keys() >= set(versions_of(config)):
        return _with_cars(tracks, config)
    cars = {
        name_of(car): {each: held.of_car(car).cars[each] for each in versions_of(config)} for car in config.all_cars
    }
    return WorldFiles(tracks, cars.pop(next(iter(cars))), cars)


def files_to_race(config: Place, trained: Trained, held: WorldFiles | None) -> WorldFiles:
    """The policy's own track and car, unless the user has named other ones, or an install that has them."""
    home, asked_car = config.torcs_home, name_of(config.car or "")
    trained_car = next((each for each in trained.all_cars if name_of(each) == asked_car), trained.all_cars[0])
    held = held and held.of_car(trained_car)
    install = find_install(home) if home else None
    track, car = config.track or trained.track or "", config.car or trained_car
    if car == name_of(trained_car) and trained.car_models and not has_car(car, home):
        car, config = trained_car, dataclasses.replace(config, car=None)  # one of several files, by its name

    def is_own(kind: str, asked: str | None, name: str, own_names: Sequence[str]) -> bool:
        own = next((each for each in own_names if name_of(each) == name_of(name)), None)
        installed = install is not None and name in getattr(install, f"{kind}s")
        # A name means the policy's own, unless that was a file: the name of a file is often a stock one's too.
        return not installed and (not asked or (asked == own and not is_path(asked)))

    if not trained.is_for_any_track:
        _warn_if_other("track", track, trained.all_tracks)
    _warn_if_other("car", car, trained.all_cars)
    track = split_variant(track)[0]
    own_track = is_own("track", config.track and track, track, files_behind(trained.needed_tracks))
    own_car = is_own("car", config.car, car, [trained_car])
    held = held or _named_by(trained.torcs_home, [track] if own_track else [], trained_car if own_car else None)
    versions, name = versions_of(config), name_of(track)
    if own_car and held.cars:
        any_car = next(iter(held.cars.values()))
        stand_in = (lambda _version: any_car) if is_path(trained_car) else lambda each: counterpart(any_car, each)
        cars = {version: held.cars.get(version) or stand_in(version) for version in versions}
    else:
        cars = read_cars(car, home, versions, None)
    tracks = {name: held.tracks[name]} if own_track and name in held.tracks else read_tracks([track], home)
    files = WorldFiles(tracks, set_up(cars, config.setup))
    same_car = name_of(car) == name_of(trained_car)  # or else there has been a warning
    for file in _differing(files, held if same_car else WorldFiles(held.tracks, {})):
        warnings.warn(f"{file} differs from what this policy trained on.", stacklevel=1)
    return files


def _warn_if_other(kind: str, name: str, own_names: Sequence[str]) -> None:
    if name_of(name) not in map(name_of, own_names):
        known = f"{kind}={own_names[0]}" if len(own_names) == 1 else f"{len(own_names)} other {kind}s"
        warnings.warn(f"this policy was trained with {known}, not {name}.", stacklevel=3)


def _named_by(home: str | None, tracks: list[str], car: str | None) -> WorldFiles:
    """Formats 1 and 2 hold only the names of their files, and of the install that those came from."""
    try:
        if home:
            return WorldFiles(read_tracks(tracks, home), {DEFAULT_VERSION: car_params(car, home)} if car else {})
    except FileNotFoundError as error:
        warnings.warn(
            f"this policy's own track and car are gone, so others of their names stand in. {error}", stacklevel=1
        )
    return WorldFiles({}, {})


def _differing(files: WorldFiles, held: WorldFiles) -> list[str]:
    found = [*map(files.tracks.get, files.tracks_unlike(held)), *map(files.cars.get, files.cars_unlike(held))]
    return list(dict.fromkeys(str(params.file) for params in found if params))
