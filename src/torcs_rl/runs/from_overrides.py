"""From the overrides of `train` to a run, new or resumed."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from torcs_rl.config.compose import read_config, resumed, text_values
from torcs_rl.config.own_terms import FOR_TRAINING, check_own_terms, load_own_terms
from torcs_rl.config.reader import read
from torcs_rl.config.schema import TrainConfig
from torcs_rl.runs.start import resume, train
from torcs_rl.training.loop import Trainer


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
