"""`report`."""

import warnings
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from torcs_rl.analysis.report_page import report_page
from torcs_rl.analysis.run_data import Run, read_run
from torcs_rl.analysis.sweep_page import sweep_files
from torcs_rl.building.worlds import held_files
from torcs_rl.cli import output_path, run_command, write_output
from torcs_rl.config.compose import read_config, split_list
from torcs_rl.schema.commands import ReportConfig
from torcs_rl.training.checkpoint import load_checkpoint
from torcs_rl.world.library import is_path, load_track
from torcs_rl.world.track import Track


def main(overrides: list[str]) -> int:
    """Turn a run, finished or not, into one HTML page. Several runs are overlaid, and a sweep's are grouped."""
    config = read_config(ReportConfig, overrides)
    folders = [Path(name).expanduser() for name in split_list(config.run_dir or "[]")]
    if not folders:
        raise ValueError("Give run_dir=: the folder of a run, or several with commas between them.")
    out = output_path(config.out or str(folders[0] / "report.html"), ".html")
    if any(_runs_in(folder) not in ([], [folder]) for folder in folders):
        return _report_sweep(folders, out, config)
    runs = [read_run(folder, config.track, config.physics) for folder in folders]
    for run, folder in zip(runs, folders, strict=True):
        for lack in run.lacks:
            warnings.warn(lack, stacklevel=1)
        if len({each.resolve().name for each in folders}) < len(folders):
            run.name = str(folder)
        if not run.config["env_id"]:
            run.track = _track_of(run, folder, config)
    page = report_page(runs)
    write_output(out, page)
    print(f"wrote {out}")
    return 0


def _runs_in(folder: Path) -> list[Path]:
    if (folder / "config.yaml").is_file():
        return [folder]
    return sorted(file.parent for file in folder.rglob("config.yaml") if file.with_name("metrics.csv").is_file())


def _report_sweep(folders: list[Path], out: Path, config: ReportConfig) -> int:
    if config.track or config.physics or config.torcs_home:
        raise ValueError("track=, physics= and torcs_home= choose one run's lap, and a sweep's report shows none.")
    members = dict.fromkeys(run for folder in folders for run in _runs_in(folder) or [folder])
    runs = [replace(read_run(member), name=str(member)) for member in members]
    for lack in (lack for run in runs for lack in run.lacks):
        warnings.warn(lack, stacklevel=1)
    summary, files = sweep_files(", ".join(map(str, folders)), runs)
    print(summary)
    for suffix, text in files.items():
        write_output(file := out if suffix == ".html" else out.with_suffix(suffix), text)
        print(f"wrote {file}")
    return 0


def _track_of(run: Run, folder: Path, config: ReportConfig) -> Track:
    """The run's own copy, unless the user names another, or the run is of a format that holds none."""
    moved = config.track and (is_path(config.track) or not run.config["tracks"])
    for name in ("best.pt", "last.pt") if not moved and not config.torcs_home else ():
        with suppress(FileNotFoundError, ValueError):
            if held := held_files(load_checkpoint(folder / name)):
                return held.track(run.config["track"])
    return load_track(
        config.track if config.track and moved else run.config["track"], config.torcs_home or run.config["torcs_home"]
    )


if __name__ == "__main__":
    run_command("report", main)
