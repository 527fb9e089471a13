"""`report`."""

from pathlib import Path

from torcs_rl.analysis.report_page import report_page
from torcs_rl.analysis.run_data import read_run
from torcs_rl.cli import output_path, run_command, write_output
from torcs_rl.config.compose import compose, split_list
from torcs_rl.world.library import is_path, load_track


def main(overrides: list[str]) -> int:
    """Turn a run, finished or not, into one HTML page. Several runs are overlaid."""
    config = compose("report", overrides)
    folders = [Path(name).expanduser() for name in split_list(config["run_dir"] or "[]")]
    if not folders:
        raise ValueError("Give run_dir=: the folder of a run, or several with commas between them.")
    out = output_path(config["out"] or str(folders[0] / "report.html"), ".html")
    runs = [read_run(folder, config["track"]) for folder in folders]
    for run, folder in zip(runs, folders, strict=True):
        if len({each.resolve().name for each in folders}) < len(folders):
            run.name = str(folder)
        if not run.config["env_id"]:
            moved = config["track"] and (is_path(config["track"]) or not run.config["tracks"])
            track = config["track"] if moved else run.config["track"]
            run.track = load_track(track, config["torcs_home"] or run.config["torcs_home"])
    page = report_page(runs)
    write_output(out, page)
    print(f"wrote {out}")
    return 0


if __name__ == "__main__":
    run_command("report", main)
