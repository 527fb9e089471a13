"""TORCS's own robots, put into our car."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from torcs_rl.sim.torcs.folders import Folders
from torcs_rl.sim.torcs.program import Program
from torcs_rl.world.params import read_params

_NOT_ROBOTS = {"human", "scr_server"}


def robots_of(program: Program) -> dict[str, Path]:
    """Each one's library."""
    files = sorted(program.lib_dir.glob("drivers/*/*.dll" if program.is_kit else "drivers/*/*.so"))
    return {file.stem: file for file in files if file.stem == file.parent.name and file.stem not in _NOT_ROBOTS}


def check_robots(program: Program, names: Sequence[str]) -> None:
    known = robots_of(program)
    for name, count in Counter(names).items():
        if name not in known:
            raise ValueError(f'This TORCS has no robot "{name}". It has: {", ".join(known)}.')
        if count > len(slots := _cars_by_slot(program, name)):
            raise ValueError(f"robot:{name} can drive {len(slots)} of a race's cars, not {count}.")


def seat_robots(
    program: Program, folders: Folders, names: Sequence[str], cars: Sequence[str] = ()
) -> list[tuple[str, int]]:
    """Each one's module and slot. A slot's set-up is for its usual car, so it gets one made for the car it drives."""
    check_robots(program, names)
    libraries, drivers = robots_of(program), program.install.data_dir / "drivers"
    set_ups = {
        (robot, car): file
        for robot in libraries
        for slot, car in _cars_by_slot(program, robot).items()
        if (file := drivers / robot / str(slot) / "default.xml").is_file()
    }
    free = {name: list(_cars_by_slot(program, name)) for name in names}
    seats = [(name, free[name].pop(0)) for name in names]
    for (name, slot), car in zip(seats, cars or [folders.car_name] * len(seats), strict=True):
        folders.add_robot(libraries[name], [slot], set_ups.get((name, car)) or set_ups.get(("inferno", car)))
    return seats


def _cars_by_slot(program: Program, robot: str) -> dict[int, str]:
    file = program.install.data_dir / "drivers" / robot / f"{robot}.xml"
    slots = read_params(file)["Robots"]["index"] if file.is_file() else ()
    return {int(slot.name): slot.text("car name") for slot in slots}
