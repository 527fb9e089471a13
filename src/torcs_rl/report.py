"""`report`."""

from pathlib import Path

from torcs_rl.analysis.report_page import report_page
from torcs_rl.analysis.run_data import read_run
from torcs_rl.cli import output_path, run_command
from torcs_rl.config.compose import compose
from torcs_rl.world.library import load_track


def main(overrides: list[str]) -> int:
    """Turn a run, finished or not, into one HTML page. Several runs are overlaid."""
    config = compose("report", overrides)
    if not config["run_dir"]:
        raise ValueError("Give run_dir=: the folder of a run, or several with commas between them.")
    folders = _folders(config["run_dir"])
    out = output_path(config["out"] or str(folders[0] / "report.html"), ".html")
    runs = [read_run(folder) for folder in folders]
    for run, folder in zip(runs, folders, strict=True):
        if len({each.resolve().name for each in folders}) < len(folders):
            run.name = str(folder)
        if not run.config["env_id"]:
            run.track = load_track(
                config["track"] or run.config["track"], config["torcs_home"] or run.config["torcs_home"]
            )
    page = report_page(runs)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(page, encoding="utf-8")
    print(f"wrote {out}")
    return 0


def _folders(text: str) -> list[Path]:
    """A folder's own name may have commas and brackets in it."""
    names = [text] if Path(text).expanduser().is_dir() else text.removeprefix("[").removesuffix("]").split(",")
    return [Path(name if len(names) == 1 else name.strip(" '\"")).expanduser() for name in names]


if __name__ == "__main__":
    run_command("report", main)
