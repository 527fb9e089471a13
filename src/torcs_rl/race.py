"""`race`."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from torcs_rl.analysis.lap_files import source_of
from torcs_rl.analysis.race_files import Scoreboard
from torcs_rl.analysis.stops import how_it_stopped, never_shifts
from torcs_rl.builders.cameras import check_scenery
from torcs_rl.builders.drivers import driver_loader, is_program
from torcs_rl.builders.worlds import World, build_world
from torcs_rl.config.checks import on_each_track
from torcs_rl.config.cli import command_line, output_path, run_command, video_path
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import RaceConfig
from torcs_rl.config.versions import versions_of, with_physics
from torcs_rl.driver.pilot import Driver
from torcs_rl.evaluation.hold_race import check_race, hold_race
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.evaluation.referee import RaceResult
from torcs_rl.film.choice import video_view
from torcs_rl.sim.rendering.track_view import TrackView
from torcs_rl.sim.torcs.multi_car import Starter
from torcs_rl.snakeoil.script import is_script
from torcs_rl.utils.console import wrapped
from torcs_rl.utils.extras import require
from torcs_rl.world.physics import DEFAULT_VERSION

_ROBOT = "robot:"
_QUALIFYING_LAPS = 3


class _Entry(NamedTuple):
    name: str
    arguments: str
    robot: str | None
    car: str


class _Racer(NamedTuple):
    name: str
    starter: Starter
    new_driver: Callable[[], Driver | None]
    config: RaceConfig  # with its track and its car
    world: World

    def world_on(self, version: str) -> World:
        return next(world for world in self.world.by_version() if world.version == version)


def main(overrides: list[str]) -> int:
    """Race checkpoints, scripts and TORCS's own robots on one grid, which rotates from run to run."""
    config = read_config(RaceConfig, overrides)
    if not config.drivers:
        raise ValueError(f"Give drivers=, in the grid's order: checkpoints, FILE.py or {_ROBOT}NAME, with commas.")
    out = output_path(config.out, ".json") if config.out else None
    video = video_path(config.video) if config.video else None
    config = with_physics(config, DEFAULT_VERSION)
    robots = [name.removeprefix(_ROBOT) if name.startswith(_ROBOT) else None for name in config.drivers or ()]
    check_race(config, len(robots), [each for each in robots if each is not None])
    if video:
        require("video", "video=")
        if None not in robots:
            raise ValueError("video= follows a checkpoint or a script, and drivers= has none.")
        if config.tracks or config.driver_cars:
            raise ValueError("video= is for one track= and one car=. Leave out tracks= and driver_cars=.")
    entries = _entries(config, robots)
    places, loaders = on_each_track(config, config.tracks), _loaders(entries)
    rounds = [_load_racers(each, entries, loaders, in_traffic=len(entries) > 1) for each in places]
    view = video_view(rounds[0][0].config, rounds[0][0].world) if video else None
    board, filmed = Scoreboard(out, config), None
    board.cars = {each.name: each.world.car_name for each in rounds[0]} if config.driver_cars else {}
    for place, racers in zip(places, rounds, strict=True):
        for version in versions_of(config):
            order = racers
            if config.grid == "qualifying":
                alone = _load_racers(place, entries, loaders, in_traffic=False)
                order = [racers[seat] for seat in _qualify(alone, entries, version, board)]
            for run, grid in enumerate(_grids(order, config)):
                result = _hold(grid, version, config.seed + run, board)
                filmed = filmed or result
    board.conclude()
    if config.sim.name == "embedded":
        print("These races are the embedded simulator's, not confirmed on real TORCS.\nsim=torcs does that.")
    if out:
        print("For the replay and the lap chart:\n ", command_line("report", f"laps={out}"))
    if video and view and filmed:
        _film(video, view, config, next(each.name for each in rounds[0] if not each.starter.robot), *filmed)
    return 0


def _hold(grid: list[_Racer], version: str, seed: int, board: Scoreboard) -> tuple[World, dict[str, RaceResult]]:
    worlds = [each.world_on(version) for each in grid]
    config, track, names = grid[0].config, worlds[0].track, [each.name for each in grid]
    cars = " and ".join(dict.fromkeys(world.car_name for world in worlds))
    how = f"{track.name}, {cars}, sim={config.sim.name}, physics={version}"
    print(f"\nrace {len(board.races) + 1}: {config.laps} lap{'s' * (config.laps > 1)} of {how}")
    starters, drivers = [each.starter for each in grid], [each.new_driver() for each in grid]
    seats = [(each.config, world) for each, world in zip(grid, worlds, strict=True)]
    results = hold_race(config, worlds[0], starters, drivers, config.laps, seed, seats)
    board.begin(worlds)
    board.add(names, results, [each.ray_angles for each in starters], version)
    for name, result, world in zip(names, results, worlds, strict=True):
        if result.run and (advice := never_shifts(result.run.telemetry, world.car)):
            warnings.warn(f"{name} {advice}", stacklevel=1)
        if result.end == "stuck" and result.run:
            print(wrapped(f"{name} is stuck {how_it_stopped(result.run.telemetry, track)}"))
    return worlds[0], dict(zip(names, results, strict=True))


def _qualify(racers: list[_Racer], entries: Sequence[_Entry], version: str, board: Scoreboard) -> list[int]:
    """Their indices, from the pole down. A driver that comes twice qualifies once."""
    print(f"\nqualifying: {_QUALIFYING_LAPS} laps alone of {racers[0].world.track.name}, physics={version}")
    results: dict[_Entry, RaceResult] = {}
    for entry, racer in zip(entries, racers, strict=True):
        if entry not in results:
            alone = [racer.starter], [racer.new_driver()]
            (results[entry],) = hold_race(
                racer.config, racer.world_on(version), *alone, _QUALIFYING_LAPS, racer.config.seed
            )
    order = sorted(range(len(entries)), key=lambda seat: results[entries[seat]].standing)
    board.add_qualifying([racers[seat].name for seat in order], [results[entries[seat]] for seat in order])
    return order


def _entries(config: RaceConfig, robots: Sequence[str | None]) -> list[_Entry]:
    names = config.drivers or ()
    if config.driver_cars and len(config.driver_cars) != len(names):
        raise ValueError(f"driver_cars= has {len(config.driver_cars)} cars, and drivers= has {len(names)}.")
    if config.driver_cars and config.setup:
        raise ValueError("setup= is for one car=. With driver_cars=, give the files of whole cars.")
    cars = config.driver_cars or [config.car or ""] * len(names)
    return [_Entry(*each) for each in zip(names, _arguments(config), robots, cars, strict=True)]


def _loaders(entries: Sequence[_Entry]) -> dict[_Entry, Callable]:
    for entry in entries:
        if entry.arguments and not is_script(entry.name):
            raise ValueError(f"driver_args= is for a whole program, and {entry.name} is none.")
    return {each: driver_loader(each.name, each.arguments) for each in dict.fromkeys(entries) if not each.robot}


def _load_racers(
    config: RaceConfig, entries: Sequence[_Entry], loaders: Mapping[_Entry, Callable], in_traffic: bool
) -> list[_Racer]:
    """On the config's track. Two files of one name keep their paths, and a driver that comes twice gets a number."""
    known, worlds = {}, {car: build_world(replace(config, car=car)) for car in {each.car for each in entries}}
    camera = None  # all cars see one scenery
    for entry in dict.fromkeys(entries):
        name, _, robot, car = entry
        place = replace(config, car=car), worlds[car]
        if robot:
            known[entry] = _Racer(name, Starter(robot), lambda: None, *place)
        else:
            driver = loaders[entry](place[0], None, in_traffic)[1]
            known[entry] = _Racer(driver.name, Starter(ray_angles=driver.ray_angles), driver.new_driver, *place)
            camera = camera or driver.world.camera
    check_race(config, len(entries), [each.robot for each in entries if each.robot], bool(camera))
    check_scenery(config, camera)
    known = {key: each._replace(world=replace(each.world, camera=camera)) for key, each in known.items()}
    titles = Counter({entry.name: each.name for entry, each in known.items()}.values())
    known = {key: each._replace(name=key.name) if titles[each.name] > 1 else each for key, each in known.items()}
    racers = [known[entry] for entry in entries]
    counts, seen = Counter(each.name for each in racers), Counter[str]()
    for index, each in enumerate(racers):
        seen[each.name] += 1
        racers[index] = each._replace(name=f"{each.name} #{seen[each.name]}") if counts[each.name] > 1 else each
    return racers


def _arguments(config: RaceConfig) -> list[str]:
    """For each driver. A single command line goes to every whole program."""
    names, given = config.drivers or (), [each.strip() for each in (config.driver_args or "").split("|")]
    if len(given) == len(names):
        return given
    if len(given) > 1:
        raise ValueError(f"driver_args= has {len(given)} parts between its | signs, and drivers= has {len(names)}.")
    takers = [bool(given[0]) and is_program(name, given[0]) for name in names]
    return [given[0] * (takes or not any(takers)) for takes in takers]  # with no taker, loading says why


def _grids(racers: list[_Racer], config: RaceConfig) -> Iterator[list[_Racer]]:
    rng = np.random.default_rng(config.seed)
    for run in range(config.runs):
        if config.grid == "qualifying":
            yield racers
        elif config.grid == "rotate":
            yield racers[run % len(racers) :] + racers[: run % len(racers)]
        else:
            yield [*(racers[index] for index in rng.permutation(len(racers) - 1)), racers[-1]]


def _film(
    video: Path, view: TrackView, config: RaceConfig, followed: str, world: World, results: dict[str, RaceResult]
) -> None:
    from torcs_rl.film.videos import film_telemetry  # matplotlib takes a second to import

    source = source_of(config.sim.name, world.version)
    cars = [NamedLap(name, result.run.telemetry, source=source) for name, result in results.items() if result.run]
    if len(cars) < len(results):
        warnings.warn("this TORCS does not tell where its own robots are, so the video lacks them.", stacklevel=1)
    cars.sort(key=lambda car: car.name != followed)
    run = results[followed].run
    print(f"filming {followed} in race 1, which takes a few minutes at most")
    film_telemetry(video, config.title or followed, cars, None, world.track, run.total_time if run else None, view)
    print(f"wrote {video}")


if __name__ == "__main__":
    run_command("race", main)
