"""The private folders of one TORCS process: links to the install, and the few files that we write."""

import copy
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from torcs_rl.sim.torcs.program import Program
from torcs_rl.world.library import car_params_on, is_path, track_params
from torcs_rl.world.params import Section, params_from

_PRIVATE = "private"  # the name of our copies, so that no name of the user's reaches TORCS's fixed buffers
_MOST_ROWS = 99
_DISTANCE, _ROWS, _SIDE = "@distance@", "@rows@", "@side@"


def write_params(file: Path, contents: dict[str, Any]) -> None:
    _write(file, params_from(file, contents).to_xml())


def field_description(track: str, seats: Sequence[tuple[str, int]], laps: int) -> dict[str, Any]:
    """`seats` are each car's module and slot, from the pole back."""
    grid = {"rows": 2, "distance to start": 25, "initial speed": 0, "initial height": 0.2}
    grid |= {"distance between columns": 20, "offset within a column": 10}
    race = {"laps": laps, "type": "race", "starting order": "drivers list", "restart": "no", "Starting Grid": grid}
    return {
        "Header": {"name": "Quick Race", "priority": 10, "menu image": "data/img/splash-qr.png"},
        "Tracks": {"maximum number": 1, "1": {"name": track, "category": "road"}},
        "Races": {"1": {"name": "Quick Race"}},
        "Quick Race": race,
        "Drivers": {
            "maximum number": len(seats),
            "focused module": seats[0][0],
            "focused idx": seats[0][1],
            **{str(place): {"idx": slot, "module": robot} for place, (robot, slot) in enumerate(seats, 1)},
        },
    }


class Folders:
    """TORCS races its own copy of a named track or car. Either may also be a path, or a file's contents."""

    def __init__(
        self, root: Path, program: Program, track: str | Section, car: str | Section, drop_height: float
    ) -> None:
        self._program = program
        self.local, self.lib, self.data = self._lay_out(root)
        self.race = self.local / "config/raceman/race.xml"
        installed = program.install.data_dir
        (self.local / "config").mkdir(parents=True)
        for name in ("raceengine.xml", "screen.xml", "graph.xml"):
            shutil.copyfile(installed / "config" / name, self.local / "config" / name)
        write_params(
            self.local / "config/sound.xml",
            {"Sound Settings": {"state": "disabled"}, "Menu Music": {"enable": "disabled"}},
        )
        self.car_names: dict[str | Section, str] = {}  # as TORCS knows each
        self.car_name = self.add_car(car)
        self._track_file = self.data / f"tracks/road/{_PRIVATE}/{_PRIVATE}.xml"
        self._track_text = self._add_track(track, drop_height)

    def prepare_race(self, slot: int, distance_to_start: float, track_pos: float) -> None:
        """For one car, and with no end."""
        self.prepare_field([(self._program.robot, slot)], distance_to_start, track_pos, laps=10_000)

    def prepare_field(
        self,
        seats: Sequence[tuple[str, int]],
        distance_to_start: float,
        track_pos: float,
        laps: int,
        cars: Sequence[str] = (),
    ) -> None:
        """The pole stands at 1 / (rows + 1) of the width, so `trackPos` is the nearest of 0, ±1/3, ±1/2, ±3/5, ...

        `cars` has each seat's, as `add_car` has named it.
        """
        rows = min(range(1, _MOST_ROWS + 1), key=lambda rows: abs(1 - 2 / (rows + 1) - abs(track_pos)))
        text = self._track_text.replace(_DISTANCE, f"{distance_to_start:.4f}").replace(_ROWS, str(rows))
        _write(self._track_file, text.replace(_SIDE, "left" if track_pos > 0 else "right"))
        write_params(self.race, field_description(_PRIVATE, seats, laps))
        (self.local / "results" / self.race.stem).mkdir(parents=True, exist_ok=True)
        driver = {"name": "torcs_rl", "team": "torcs_rl", "race number": 1, "red": 1}
        seated = dict(zip(seats, cars or [self.car_name] * len(seats), strict=True))
        for robot in dict(seats):
            slots = {str(slot): driver | {"car name": car} for (name, slot), car in seated.items() if name == robot}
            write_params(self.local / f"drivers/{robot}/{robot}.xml", {"Robots": {"index": slots}})

    def add_robot(self, library: Path, slots: Sequence[int], set_up: Path | None) -> None:
        """One of TORCS's own."""
        if (drivers := self.data / "drivers").is_symlink():
            drivers.unlink()
        self._share(self.lib / "drivers" / library.stem / library.name, library)
        for file in (drivers / library.stem / str(slot) / "default.xml" for slot in slots):
            if set_up:
                self._share(file, set_up)
            else:
                write_params(file, {"Car": {}})

    def _lay_out(self, root: Path) -> tuple[Path, Path, Path]:
        """Make the program runnable. Returns its folders for what it writes, for libraries and for data."""
        program, local, lib, data = self._program, root / "local", root / "lib", root / "data"
        for name in ("data", "menu", "wheels", "drivers"):
            self._share(data / name, program.install.data_dir / name)
        self._share(data / "config", local / "config")  # the menu lists races in one, and reads them in the other
        self._share(lib / "modules", program.lib_dir / "modules")
        self._share(lib / f"drivers/{program.robot}/{program.robot}.so", program.robot_library())
        return local, lib, data

    def _share(self, place: Path, original: Path) -> None:
        """A file or a folder that TORCS only reads."""
        place.parent.mkdir(parents=True, exist_ok=True)
        if not place.is_symlink():
            place.symlink_to(original)

    def add_car(self, car: str | Section) -> str:
        """Returns its name in this TORCS."""
        if car not in self.car_names:
            self.car_names[car] = self._add_car(car, f"{_PRIVATE}{len(self.car_names) or ''}")
        return self.car_names[car]

    def _add_car(self, car: str | Section, private: str) -> str:
        install = self._program.install
        if isinstance(car, str) and not is_path(car) and car in install.cars:
            # Each category by itself, since a private car's goes beside them.
            for original in (install.data_dir / "cars" / car, *install.data_dir.glob("categories/*")):
                self._share(self.data / original.relative_to(install.data_dir), original)
            return car
        params = (
            copy.deepcopy(car) if isinstance(car, Section) else car_params_on(install.version, car, str(install.home))
        )
        params["Car"].put("category", _PRIVATE)
        _write(self.data / f"cars/{private}/{private}.xml", params.to_xml())
        write_params(self.data / f"categories/{_PRIVATE}.xml", {"Car": {"category": _PRIVATE}})
        return private

    def _add_track(self, track: str | Section, drop_height: float) -> str:
        home = str(self._program.install.home)
        params = copy.deepcopy(track) if isinstance(track, Section) else track_params(track, home)
        if isinstance(track, str) and params.has("Graphic"):  # the window needs the model and the textures
            for file in params.file.parent.iterdir():
                if file.name != self._track_file.name and file.is_file():
                    self._share(self._track_file.with_name(file.name), file.absolute())
        params.add("Header").put("category", "road")
        grid = params.add("Starting Grid")
        grid.put("pole position side", _SIDE)
        grid.put("initial height", drop_height)
        for name, mark in (("distance to start", _DISTANCE), ("rows", _ROWS)):
            grid.put(name, 0)
            grid.element[0].set("val", mark)
        return params.to_xml()


def _write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")
