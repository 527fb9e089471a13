"""`train`."""

import sys
from typing import Any, cast

from torcs_rl.analysis.advice import problems_of
from torcs_rl.analysis.run_data import read_run
from torcs_rl.config.cli import command_line, run_command
from torcs_rl.config.find import NEXT_STAGE
from torcs_rl.config.reader import plain
from torcs_rl.config.saved_configs import keys_to_resume
from torcs_rl.config.schema import TrainConfig
from torcs_rl.config.sweep import job_overrides, multirun
from torcs_rl.runs.stages import run_stages
from torcs_rl.runs.start import Interrupted
from torcs_rl.training.logger import Logger
from torcs_rl.training.trainer import Trainer
from torcs_rl.world.install import find_install

_NO_CLEAN_LAP_S = 100_000.0  # above any lap time
_MULTIRUN = ("-m", "--multirun")


def main(overrides: list[str]) -> int:
    """Train a policy, or go on with a run. With --multirun, sweep over values such as seed=0,1,2."""
    if any(flag in overrides for flag in _MULTIRUN):
        multirun([each for each in overrides if each not in _MULTIRUN], run_job)
        return 0
    trainer = _until_stopped(overrides)
    if trainer.logger:
        _summarise(trainer, trainer.logger)
    return 128 + trainer.stopped_by if trainer.stopped_by else 0


def run_job(_config: Any) -> float:
    """Lower is better: the best clean lap; without one, a large number less the metres driven; or minus the return."""
    overrides, folder = job_overrides()
    trainer = _until_stopped([*overrides, f"run_dir={folder}"])
    if trainer.stopped_by:
        print(f"The sweep stops. Go on with this run by resume={folder}")
        raise SystemExit(128 + trainer.stopped_by)  # Hydra would go on after a mere exception
    best = trainer.logger.best["figures"] if trainer.logger and trainer.logger.best else {}
    if "return" in best:
        return -best["return"]
    return best["lap_time"] if best.get("clean") else _NO_CLEAN_LAP_S - best.get("distance", 0.0)


def _until_stopped(overrides: list[str]) -> Trainer:
    try:
        return run_stages(overrides)
    except Interrupted as stop:
        return stop.trainer


def _summarise(trainer: Trainer, logger: Logger) -> None:
    config = cast(TrainConfig, trainer.settings)
    racing = not config.env_id
    path, outcome = logger.path, "Stopped" if trainer.stopped_by else "Finished"
    print(f"\n{outcome} at step {trainer.step:,}, after {logger.seconds:.0f} s.")
    if logger.best:
        print(f"Best: {logger.best['text']} at step {logger.best['step']:,}.")
        if racing and config.sim.name == "embedded":
            print(f"That is on the embedded simulator, with physics={config.physics}.")
    whole = next(folder for folder in (path, *path.parents) if folder.name != NEXT_STAGE)  # all stages of the run
    checkpoint = path / "best.pt" if whole == path else whole
    best = [f"checkpoint={checkpoint}", *([f"terms_file={config.terms_file}"] if config.terms_file else [])]
    home = config.torcs_home or (None if sys.platform == "linux" or find_install() else "FOLDER_OF_WTORCS.EXE")
    real = ["sim=torcs", *([f"torcs_home={home}"] if home else [])]
    longer = [] if trainer.step < config.total_steps else [f"total_steps={2 * config.total_steps}"]
    for_racing = {
        "time it": command_line("evaluate", *best),
        "confirm it on TORCS": command_line("evaluate", *best, *real),
        "make a driver to race": command_line("export", *best, "out=driver.py"),
    }
    suggestions = (for_racing if racing else {}) | {
        "see why it is no better": command_line("report", f"run_dir={path}"),
        "train on": command_line("train", *keys_to_resume(path, plain(config)), *longer),
    }
    print(*(f"\nTo {purpose}:\n  {line}" for purpose, line in suggestions.items()), sep="")
    if not trainer.stopped_by and (problems := problems_of(read_run(path))):
        print("", *problems, sep="\n")


if __name__ == "__main__":
    run_command("train", main)
