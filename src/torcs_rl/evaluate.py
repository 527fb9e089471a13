"""`evaluate`."""

import textwrap
import warnings
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, cast

from torcs_rl.analysis.championship import lap_cells
from torcs_rl.analysis.lap_files import LapFile, rates, record_of, source_of, verdict_of
from torcs_rl.analysis.references import reference_for
from torcs_rl.analysis.stops import how_it_stopped, how_it_was_wrecked, never_shifts
from torcs_rl.builders.cameras import check_scenery
from torcs_rl.builders.drivers import LoadedDriver, driver_loader
from torcs_rl.builders.simulators import build_simulator
from torcs_rl.builders.worlds import World
from torcs_rl.config.checks import on_each_track
from torcs_rl.config.cli import command_line, output_path, run_command, video_path
from torcs_rl.config.compose import read_config
from torcs_rl.config.find import refuse_script
from torcs_rl.config.schema import EvaluateConfig
from torcs_rl.evaluation.datasets import DatasetRecorder
from torcs_rl.evaluation.lap import Lap, NamedLap
from torcs_rl.evaluation.loop import judge_lap
from torcs_rl.evaluation.ranking import rank_of
from torcs_rl.evaluation.venue import Venue, build_venue
from torcs_rl.film.choice import shows_torcs, video_view
from torcs_rl.sim.base import Simulator
from torcs_rl.sim.rendering.track_view import TrackView
from torcs_rl.sim.settings import TorcsSettings
from torcs_rl.sim.torcs.simulator import TorcsSimulator
from torcs_rl.sim.watched import watched
from torcs_rl.snakeoil.script import require_script
from torcs_rl.task.rules import GRID_REACH_M
from torcs_rl.utils.console import WIDTH, table_text, wrapped
from torcs_rl.world.library import is_generated

_COLUMNS = "{:>3}  {:<8} {:>9} {:>8} {:>6} {:>5} {:>6} {:>6} {:>9}"


class _Run(NamedTuple):
    lap: Lap
    world: World
    seed: int


def main(overrides: list[str]) -> int:
    """Time laps of a policy or a script from a standing start, on each version of TORCS that it is for."""
    evaluate_runs(read_config(EvaluateConfig, overrides))
    return 0


def evaluate_runs(config: EvaluateConfig) -> list[dict[str, Any]]:
    """Each run as `out=` writes it, but with its telemetry as a table."""
    if config.driver and config.checkpoint:
        raise ValueError("Give either checkpoint= or driver=, not both. To compare the two, see report's reference=.")
    out = output_path(config.out, ".json") if config.out else None
    video = video_path(config.video) if config.video else None
    require_script(config.driver) if config.driver else refuse_script(config.checkpoint)
    if config.tracks and (video or config.dataset or config.sim.name == "scr"):
        raise ValueError("video=, dataset= and sim=scr are for one track=, not for tracks=.")
    loaded = _on_each_track(config)
    config, driver = first = next(loaded)
    in_torcs = bool(video) and shows_torcs(config, driver.world)
    view = video_view(config, driver.world) if video and not in_torcs else None
    check_scenery(config, driver.world.camera, in_torcs)
    if in_torcs and config.reference:
        warnings.warn("reference has no effect here: TORCS's own picture has no ghost.", stacklevel=1)
    results = LapFile(out, config) if out else None
    dataset = DatasetRecorder(config, driver) if config.dataset else None
    runs: list[_Run] = []
    for place, briefed in chain([first], loaded):
        for world in briefed.world.by_version():
            runs += _drive(place, briefed, world, results, len(runs), dataset)
    records = [
        {"track": run.world.track.name} | record_of(run.lap, run.world.version if config.physics else None)
        for run in runs
    ]
    if config.tracks:
        print(f"\n{table_text(*lap_cells({'': records}), name_column=0)}")
    if dataset:
        print(dataset.write([not run.lap.finished for run in runs]))
    if config.sim.name == "embedded":
        print("These times are the embedded simulator's, not confirmed on real TORCS.\nsim=torcs and sim=scr do that.")
    if out:
        print(f"wrote {out}, and each run's telemetry beside it.\nTo see where it loses time:")
        print(" ", command_line("report", f"laps={out}"))
    if video:
        best = max(runs, key=lambda run: rank_of(run.lap.summary() | {"total_time": run.lap.total_time}))
        print(f"filming run {[run is best for run in runs].index(True) + 1}, which takes a few minutes at most")
        _film_own_view(video, view, config, driver, best) if view else _film_in_torcs(video, config, driver, best)
        print(f"wrote {video}")
    return [record | {"telemetry": run.lap.telemetry} for record, run in zip(records, runs, strict=True)]


def _on_each_track(config: EvaluateConfig) -> Iterator[tuple[EvaluateConfig, LoadedDriver]]:
    """Files are read at once, so that a bad one is refused before any lap. A generated track waits for its turn."""
    places = on_each_track(config, config.tracks)
    load = driver_loader(config.driver or config.checkpoint, config.driver_args)
    of_files = {index: load(place) for index, place in enumerate(places) if not is_generated(place.track or "")}
    is_on_its_own = not (config.track or config.tracks or config.torcs_home) and config.sim.name != "scr"
    for index, asked in enumerate(places):
        place, driver = of_files.pop(index) if index in of_files else load(asked)
        if is_on_its_own and place.distance_to_start is None and driver.trained:  # part of its track, as a moved grid
            place = replace(place, distance_to_start=driver.trained.distance_to_start)
        yield place, driver


def _venue(config: EvaluateConfig, driver: LoadedDriver, world: World, simulator: Simulator | None = None) -> Venue:
    venue = build_venue(config, world, driver.ray_angles, simulator)
    return replace(venue, laps=config.laps, patience_s=driver.patience_s)


def _drive(
    config: EvaluateConfig,
    driver: LoadedDriver,
    world: World,
    out: LapFile | None,
    earlier: int,
    dataset: DatasetRecorder | None,
) -> list[_Run]:
    version = world.version if config.physics else None  # an SCR server does not tell its own
    venue, runs = _venue(config, driver, world), []
    with closing(venue.simulator):
        who = f"{driver.name}: " if config.driver else f"{driver.chosen}: " * bool(driver.chosen)
        physics = f", physics={version}" * bool(version)
        how = f"sim={config.sim.name}{physics}, delay={config.delay}{', noisy' * config.noisy}"
        start = f", from {venue.distance_to_start:g} m before the line" * (venue.distance_to_start > GRID_REACH_M)
        print(f"{who}{world.track.name}, {world.car_name}, {how}{start}")
        print(_COLUMNS.format("run", "end", "lap time", "distance", "damage", "valid", "widest", "missed", "off road"))
        for seed in range(config.seed, config.seed + config.runs):
            racer = dataset.new_driver(world) if dataset else driver.new_driver()
            runs.append(_Run(lap := judge_lap(venue, racer, config.delay, seed), world, seed))
            print(_row(earlier + len(runs), lap, config.laps))
            if lap.end == "wrecked":
                print(wrapped(f"     wrecked {how_it_was_wrecked(lap.telemetry, world.track)}", indent=5))
            elif lap.end in ("stuck", "timeout"):
                print(wrapped(f"     {lap.end} {how_it_stopped(lap.telemetry, world.track)}", indent=5))
            if advice := never_shifts(lap.telemetry, world.car):
                warnings.warn(f"{driver.name} {advice}", stacklevel=1)
            if out:
                out.ray_angles = driver.ray_angles
                out.begin(world, venue.distance_to_start)
                out.write(lap, version)
    print(_tally([run.lap for run in runs]))
    return runs


def _film_own_view(video: Path, view: TrackView, config: EvaluateConfig, driver: LoadedDriver, run: _Run) -> None:
    from torcs_rl.film.videos import film_telemetry  # matplotlib takes a second to import

    track, version = run.world.track, run.world.version if config.physics else None
    lap = NamedLap(driver.name, run.lap.telemetry, source=source_of(config.sim.name, version), version=version)
    ghost = reference_for(replace(lap, car=run.world.car), track, config, config.reference)
    film_telemetry(video, config.title or driver.name, [lap], ghost, track, run.lap.total_time, view)


def _film_in_torcs(video: Path, config: EvaluateConfig, driver: LoadedDriver, run: _Run) -> None:
    """The run is driven again, with the same random numbers."""
    from torcs_rl.film.encoder import video_writer
    from torcs_rl.film.videos import PICTURE, TorcsVideo

    world, headless = run.world, replace(config, sim=TorcsSettings())
    picture = PICTURE._replace(view=config.camera.view or "chase")
    simulator = cast(TorcsSimulator, build_simulator(headless, world, 1, driver.ray_angles, True, picture=picture))
    with closing(simulator), video_writer(video) as add:
        assert simulator.camera
        film = TorcsVideo(simulator.camera, add, config.title or driver.name, f"TORCS {world.version}", world.track)
        venue = _venue(config, driver, world, watched(simulator, film.watch))
        lap = judge_lap(venue, driver.new_driver(), config.delay, run.seed)
        film.finish(lap.total_time)
    print(f"on film: {verdict_of(lap.summary())}")


def _tally(laps: list[Lap]) -> str:
    seconds = rates([lap.summary() for lap in laps])["best_clean_lap"]
    best = f", best clean lap {seconds:.3f} s" if seconds else ""
    return f"finished {sum(lap.finished for lap in laps)} of {len(laps)}, clean {sum(lap.clean for lap in laps)}{best}"


def _row(run: int, lap: Lap, laps: int) -> str:
    parts = [f"{each:.2f}" for each in lap.sector_times] if laps == 1 else [f"{each:.3f}" for each in lap.lap_times]
    time, widest = f"{lap.lap_time:.3f}" if lap.finished else "-", f"{lap.summary()['widest_track_pos']:.2f}"
    cells = (
        run,
        lap.end,
        time,
        f"{lap.distance:.0f}",
        lap.damage,
        "yes" if lap.valid else "no",
        widest,
        lap.missed_ticks,
        f"{lap.off_road_s:.2f} s",
    )
    label = "     500 m sectors: " if laps == 1 else "     laps: "
    below = textwrap.wrap(" ".join(parts), WIDTH, initial_indent=label, subsequent_indent=" " * len(label))
    return "\n".join([_COLUMNS.format(*cells), *below])


if __name__ == "__main__":
    run_command("evaluate", main)
