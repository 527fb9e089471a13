"""`race`."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from torcs_rl.analysis.lap_files import source_of
from torcs_rl.analysis.race_files import Scoreboard
from torcs_rl.analysis.stops import how_it_stopped
from torcs_rl.config.build_worlds import World, build_world, with_physics
from torcs_rl.config.cli import command_line, output_path, run_command, video_path
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import RaceConfig
from torcs_rl.driver.pilot import Driver
from torcs_rl.evaluation.drivers import is_program, load_driver
from torcs_rl.evaluation.hold_race import check_race, hold_race
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.evaluation.referee import RaceResult
from torcs_rl.sim.torcs.multi_car import Starter
from torcs_rl.snakeoil.script import is_script
from torcs_rl.utils.console import wrapped
from torcs_rl.utils.extras import require
from torcs_rl.world.physics import DEFAULT_VERSION

_ROBOT = "robot:"


class _Racer(NamedTuple):
    name: str
    starter: Starter
    new_driver: Callable[[], Driver | None]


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
    world, racers, board = build_world(config), _load_racers(config, robots), Scoreboard(out, config)
    filmed = None
    for version in world.by_version():
        for run, grid in enumerate(_grids(racers, config)):
            how = f"{world.track.name}, {world.car_name}, sim={config.sim.name}, physics={version.version}"
            print(f"\nrace {len(board.races) + 1}: {config.laps} lap{'s' * (config.laps > 1)} of {how}")
            starters, drivers = [each.starter for each in grid], [each.new_driver() for each in grid]
            results = hold_race(config, version, starters, drivers, config.laps, config.seed + run)
            board.add([each.name for each in grid], results, [each.ray_angles for each in starters], version.version)
            for racer, result in zip(grid, results, strict=True):
                if result.end == "stuck" and result.run:
                    print(wrapped(f"{racer.name} is stuck {how_it_stopped(result.run.telemetry, world.track)}"))
            filmed = filmed or (version, dict(zip((each.name for each in grid), results, strict=True)))
    board.conclude()
    if config.sim.name == "embedded":
        print("These races are the embedded simulator's, not confirmed on real TORCS.\nsim=torcs does that.")
    if out:
        print("For the replay and the lap chart:\n ", command_line("report", f"laps={out}"))
    if video and filmed:
        _film(video, config, next(each.name for each in racers if not each.starter.robot), *filmed)
    return 0


def _load_racers(config: RaceConfig, robots: Sequence[str | None]) -> list[_Racer]:
    """Two files of one name keep their paths, and a driver that comes twice gets a number."""
    known, entries = {}, list(zip(config.drivers or (), _arguments(config), strict=True))
    for (name, arguments), robot in dict(zip(entries, robots, strict=True)).items():
        if arguments and not is_script(name):
            raise ValueError(f"driver_args= is for a whole program, and {name} is none.")
        if robot:
            known[name, arguments] = _Racer(name, Starter(robot), lambda: None)
        else:
            driver = load_driver(config, name, arguments=arguments)[1]
            known[name, arguments] = _Racer(driver.name, Starter(ray_angles=driver.ray_angles), driver.new_driver)
    titles = Counter({name: each.name for (name, _), each in known.items()}.values())
    known = {key: each._replace(name=key[0]) if titles[each.name] > 1 else each for key, each in known.items()}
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
        if config.grid == "rotate":
            yield racers[run % len(racers) :] + racers[: run % len(racers)]
        else:
            yield [*(racers[index] for index in rng.permutation(len(racers) - 1)), racers[-1]]


def _film(video: Path, config: RaceConfig, followed: str, world: World, results: dict[str, RaceResult]) -> None:
    from torcs_rl.film.videos import film_telemetry  # matplotlib takes a second to import

    source = source_of(config.sim.name, world.version)
    cars = [NamedLap(name, result.run.telemetry, source=source) for name, result in results.items() if result.run]
    if len(cars) < len(results):
        warnings.warn("this TORCS does not tell where its own robots are, so the video lacks them.", stacklevel=1)
    cars.sort(key=lambda car: car.name != followed)
    run = results[followed].run
    print(f"filming {followed} in race 1, which takes a few minutes at most")
    film_telemetry(video, config.title or followed, cars, None, world.track, world.car, run.total_time if run else None)
    print(f"wrote {video}")


if __name__ == "__main__":
    run_command("race", main)
