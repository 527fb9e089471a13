"""`train --multirun`: Hydra's launchers and sweepers over training runs."""

import sys
from pathlib import Path

import hydra
from hydra.core.hydra_config import HydraConfig
from omegaconf import DictConfig

from torcs_rl.config.compose import CONFIG_DIR
from torcs_rl.config.runs import run_training

_NO_CLEAN_LAP_S = 100_000.0  # above any lap time


def run_job(_config: DictConfig) -> float:
    """Lower is better: the best clean lap; without one, a large number less the metres driven; or minus the return."""
    job = HydraConfig.get()
    trainer = run_training([*job.overrides.task, f"run_dir={Path(job.runtime.output_dir)}"])
    best = trainer.journal.best["figures"] if trainer.journal and trainer.journal.best else {}
    if "return" in best:
        return -best["return"]
    return best["lap_time"] if best.get("clean") else _NO_CLEAN_LAP_S - best.get("distance", 0.0)


def sweep(arguments: list[str]) -> None:
    if any(each.startswith(("run_dir=", "resume=")) for each in arguments):
        raise ValueError("A sweep makes a folder for each run. Name their parent with hydra.sweep.dir=.")
    defaults = ["hydra.sweep.dir=runs/${now:%Y-%m-%d_%H-%M-%S}_sweep", "hydra/job_logging=none"]
    own, sys.argv[1:] = sys.argv[1:], ["--multirun", *defaults, *arguments]  # Hydra reads only the command line
    try:
        hydra.main(str(CONFIG_DIR), "train", version_base="1.3")(run_job)()
    finally:
        sys.argv[1:] = own
