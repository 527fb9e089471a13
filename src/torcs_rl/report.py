"""`report`."""

import warnings
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from torcs_rl.analysis.lap_files import read_results
from torcs_rl.analysis.references import reference_in_a_report
from torcs_rl.analysis.report_page import best_lap_of, report_page
from torcs_rl.analysis.result_reports import car_driven, results_page
from torcs_rl.analysis.run_data import Run, read_run
from torcs_rl.analysis.sweep_page import sweep_files
from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.config.cli import output_path, run_command
from torcs_rl.config.compose import read_config
from torcs_rl.config.edited_files import held_files
from torcs_rl.config.overrides import split_list
from torcs_rl.config.schema import ReportConfig
from torcs_rl.utils.extras import require
from torcs_rl.utils.outputs import write_output
from torcs_rl.world.car import Car
from torcs_rl.world.library import is_path, load_track, name_of
from torcs_rl.world.track import Track


def main(overrides: list[str]) -> int:
    """Turn a run, finished or not, into one HTML page, or any laps. Several are overlaid, and a sweep's grouped."""
    config = read_config(ReportConfig, overrides)
    if config.laps and config.run_dir:
        raise ValueError("Give either run_dir= or laps=, not both. To compare the two, add reference= to either.")
    require("report", "A report")
    if config.laps:
        return _report_results([Path(name).expanduser() for name in split_list(config.laps)], config)
    if config.race:
        raise ValueError("race= is for one file of laps= that holds races, with no reference=.")
    folders = [Path(name).expanduser() for name in split_list(config.run_dir or "[]")]
    if not folders:
        raise ValueError("Give run_dir=, the folder of a run, or laps=, a JSON file of laps; or several, with commas.")
    out = output_path(config.out or str(folders[0] / _page_name("report", folders[1:])), ".html")
    if any(_runs_in(folder) not in ([], [folder]) for folder in folders):
        return _report_sweep(folders, out, config)
    runs = [read_run(folder, config.track, config.physics, config.car) for folder in folders]
    for run, folder in zip(runs, folders, strict=True):
        for lack in run.lacks:
            warnings.warn(lack, stacklevel=1)
        if len({each.resolve().name for each in folders}) < len(folders):
            run.name = str(folder)
        if not run.config["env_id"]:
            run.track, run.car = _world_of(run, folder, config)
    reference = None
    if (first := next((run for run in runs if run.best_lap), None)) and first.track:
        reference = reference_in_a_report(best_lap_of(first), first.track, first.config, config)
    return _write(out, report_page(runs, reference))


def _page_name(stem: str, others: list[Path]) -> str:
    """A comparison leaves the first one's own page alone."""
    names = [each.resolve().name.removesuffix(".json")[:40] for each in others]
    return "-vs-".join([stem, *names[:3], *[f"{len(names) - 3}-more"] * (len(names) > 3)]) + ".html"


def _write(out: Path, text: str) -> int:
    write_output(out, text)
    print(f"wrote {out}")
    return 0


def _report_results(paths: list[Path], config: ReportConfig) -> int:
    """One track of a championship leaves the championship's page alone."""
    if not paths:
        raise ValueError("laps= names no file.")
    files = {path: read_results(path) for path in paths}
    track = f".{name_of(config.track)}" if config.track and "tracks" in files[paths[0]] else ""
    out = output_path(config.out or str(paths[0].with_name(_page_name(paths[0].stem + track, paths[1:]))), ".html")
    return _write(out, results_page(files, config))


def _runs_in(folder: Path) -> list[Path]:
    if (folder / "config.yaml").is_file():
        return [folder]
    return sorted(file.parent for file in folder.rglob("config.yaml") if file.with_name("metrics.csv").is_file())


def _report_sweep(folders: list[Path], out: Path, config: ReportConfig) -> int:
    if config.track or config.car or config.physics or config.torcs_home or config.reference:
        raise ValueError(
            "track=, car=, physics=, torcs_home= and reference= are for one run's lap, and a sweep shows none."
        )
    members = dict.fromkeys(run for folder in folders for run in _runs_in(folder) or [folder])
    runs = [replace(read_run(member), name=str(member)) for member in members]
    for lack in (lack for run in runs for lack in run.lacks):
        warnings.warn(lack, stacklevel=1)
    summary, files = sweep_files(", ".join(map(str, folders)), runs)
    print(summary)
    for suffix, text in files.items():
        _write(out if suffix == ".html" else out.with_suffix(suffix), text)
    return 0


def _world_of(run: Run, folder: Path, config: ReportConfig) -> tuple[Track, Car | None]:
    """The run's own copy, unless the user names another, or the run is of a format that holds none."""
    moved = config.track and (is_path(config.track) or not run.judged_tracks)
    for name in ("best.pt", "last.pt") if not moved and not config.torcs_home else ():
        with suppress(FileNotFoundError, ValueError):
            if held := held_files(load_checkpoint(folder / name)):
                return held.track(run.config["track"]), held.of_car(run.config["car"]).car(next(iter(held.cars)))
    track = config.track if config.track and moved else run.config["track"]
    return load_track(track, config.torcs_home or run.config["torcs_home"]), car_driven(run.config, config)


if __name__ == "__main__":
    run_command("report", main)
