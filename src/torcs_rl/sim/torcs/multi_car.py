"""One race of many cars in one TORCS process: ours over SCR, and TORCS's own robots."""

import select
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import numpy as np

from torcs_rl.driver.scr import ScrClient
from torcs_rl.driver.scr_state import read_state
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.sim.torcs.folders import Folders
from torcs_rl.sim.torcs.keeper import Keeper
from torcs_rl.sim.torcs.kit import KitFolders, KitProcess
from torcs_rl.sim.torcs.process import SCR_SERVER_PORTS, TorcsProcess
from torcs_rl.sim.torcs.program import Program
from torcs_rl.sim.torcs.robots import seat_robots
from torcs_rl.world.params import Section, read_params
from torcs_rl.world.track import Track

_POLL_S = 0.05
_CONTROL_LIMITS = np.array([[0, 0, 0, -1, -1, 0], [1, 1, 1, 9, 1, 0]], np.float32)  # robots ask for more
_ROBOTS_ALONE_S = 600.0  # the longest wait for the end of a race in which none of our cars is left


class Starter(NamedTuple):
    """Either a `robot`'s name, or our own car's rays."""

    robot: str = ""
    ray_angles: Sequence[float] = ()
    car: str | Section | None = None  # in place of the race's


class Classified(NamedTuple):
    """By TORCS's own results."""

    position: int
    laps: int
    seconds: float  # at its last crossing of the line, with the penalty
    best_lap_s: float  # 0 without a valid one
    damage: int
    ticks: tuple[Sensors, Controls] | None  # of a robot, where our own robot is there to watch it


def race_in_torcs(
    program: Program,
    names: tuple[str | Section, str | Section],
    track: Track,
    grid: Sequence[Starter],
    laps: int,
    answer: Callable[[int, Sensors], Controls],
    timeout_s: float,
) -> list[Classified]:
    """`answer` is asked for each of our cars, by its place on the grid, at every tick. So are the results in order."""
    own = [index for index, each in enumerate(grid) if not each.robot]
    if len(own) > len(SCR_SERVER_PORTS):
        raise ValueError(f"TORCS has {len(SCR_SERVER_PORTS)} slots for checkpoints and scripts, not {len(own)}.")
    with closing(Keeper()) as keeper:
        layout = (keeper.folder / "race", program, *names, track.grid.drop_height)
        folders = KitFolders(*layout, False) if program.is_kit else Folders(*layout)
        log = folders.local / "field"
        process = (KitProcess if program.is_kit else TorcsProcess)(
            program, folders, keeper, False, {"TORCS_RL_FIELD": str(log)}
        )
        try:
            cars = [folders.car_name if each.car is None else folders.add_car(each.car) for each in grid]
            of_robots = [car for car, each in zip(cars, grid, strict=True) if each.robot]
            robots = iter(seat_robots(program, folders, [each.robot for each in grid if each.robot], of_robots))
            slots, ports = zip(*(process.claim_slot() for _ in own), strict=True) if own else ((), ())
            seats = [
                next(robots) if each.robot else (program.robot, slots[own.index(i)]) for i, each in enumerate(grid)
            ]
            folders.prepare_field(seats, track.grid.distance_to_start, track.grid.track_pos, laps, cars)
            clients = process.launch(ports, [grid[index].ray_angles for index in own])
            for client in clients:  # a port opens when the car before it has shaken hands
                client.connect(2 * timeout_s)
            _drive(dict(zip(clients, own, strict=True)), process, answer, timeout_s)
            return list(_classify(folders.local, seats, grid, log))
        except (ConnectionError, TimeoutError):
            raise ConnectionError(f"TORCS did not finish the race: {process.last_words()}") from None
        finally:
            process.stop()


def _drive(
    cars: dict[ScrClient, int], process: TorcsProcess, answer: Callable[[int, Sensors], Controls], timeout_s: float
) -> None:
    """TORCS asks its cars one by one, and a wreck no more."""
    heard = time.monotonic()
    while process.process and process.process.poll() is None:
        if time.monotonic() > heard + _ROBOTS_ALONE_S:
            raise TimeoutError
        if not cars:
            time.sleep(_POLL_S)
            continue
        for client in select.select(list(cars), [], [], _POLL_S)[0]:
            try:
                state = client.receive(timeout_s)
            except ConnectionError:  # the results will tell whether the race has ended well
                del cars[client]
                continue
            client.answer(answer(cars[client], read_state(state)).rows[0].tolist())
            heard = time.monotonic()


def _classify(local: Path, seats: list[tuple[str, int]], grid: Sequence[Starter], log: Path) -> Iterator[Classified]:
    files = local.glob("results/*/*.xml")
    ranks = [rank for file in files for track in read_params(file) for rank in track["Results"]["Quick Race"]["Rank"]]
    if not ranks:
        raise ConnectionError
    by_seat = {(each.text("module"), int(each.number("idx"))): each for each in ranks}
    width = Sensors(1).rows.size
    rows = np.fromfile(log, np.float32).reshape(-1, 1 + width + Controls(1).rows.size) if log.exists() else None
    for index, seat in enumerate(seats):
        rank, ticks = by_seat[seat], None
        if rows is not None and grid[index].robot:
            own = rows[rows[:, 0] == index]
            ticks = Sensors(own[:, 1 : 1 + width].copy()), Controls(own[:, 1 + width :].clip(*_CONTROL_LIMITS))
        seconds, best = (round(rank.number(name), 3) for name in ("time", "best lap time"))
        laps = max(int(rank.number("laps")), 0)  # on the grid it counts -1 laps
        damage = int(rank.number("dammages"))  # sic
        yield Classified(int(rank.name), laps, seconds, best, damage, ticks)
