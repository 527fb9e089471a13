"""From the overrides of `train` to a run, new or resumed, or to a sweep of runs."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from torcs_rl.config.compose import read_config, resumed, text_values
from torcs_rl.config.own_terms import FOR_TRAINING, check_own_terms, load_own_terms
from torcs_rl.config.reader import read
from torcs_rl.config.schema import TrainConfig
from torcs_rl.config.sweep import job_overrides, multirun
from torcs_rl.runs.start import resume, train
from torcs_rl.training.trainer import Trainer

_NO_CLEAN_LAP_S = 100_000.0  # above any lap time


def run_training(overrides: Sequence[str]) -> Trainer:
    texts = text_values(overrides)
    if not texts.get("resume"):
        return train(replace(read_config(TrainConfig, overrides), overrides=tuple(overrides)))
    path = run_folder(texts["resume"] or "")
    if (run_dir := texts.get("run_dir")) and Path(run_dir).expanduser().resolve() != path.resolve():
        raise ValueError("A run is resumed in its own folder. Leave run_dir out, or copy the folder first.")

    def config_of(checkpoint: dict[str, Any]) -> TrainConfig:
        keys = resumed(checkpoint["config"], overrides)
        load_own_terms(keys["terms_file"])
        check_own_terms(checkpoint, FOR_TRAINING)
        return read(TrainConfig, keys)

    return resume(path, config_of)


def run_folder(resume: str) -> Path:
    path = Path(resume).expanduser()
    return path.parent if path.name == "last.pt" else path


def sweep(arguments: Sequence[str]) -> None:
    multirun(arguments, run_job)


def run_job(_config: Any) -> float:
    """Lower is better: the best clean lap; without one, a large number less the metres driven; or minus the return."""
    overrides, folder = job_overrides()
    trainer = run_training([*overrides, f"run_dir={folder}"])
    if trainer.stopped_by:
        print(f"The sweep stops. Go on with this run by resume={folder}")
        raise SystemExit(128 + trainer.stopped_by)  # Hydra would go on after a mere exception
    best = trainer.logger.best["figures"] if trainer.logger and trainer.logger.best else {}
    if "return" in best:
        return -best["return"]
    return best["lap_time"] if best.get("clean") else _NO_CLEAN_LAP_S - best.get("distance", 0.0)
