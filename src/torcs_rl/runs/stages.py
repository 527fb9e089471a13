"""A run in stages. Each is a run of its own, in a folder inside that of the stage before."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import cast

from torcs_rl.config.compose import Arguments, read_config
from torcs_rl.config.find import NEXT_STAGE
from torcs_rl.config.overrides import Overrides
from torcs_rl.config.saved_configs import without_code_of_its_own
from torcs_rl.config.schema import TrainConfig
from torcs_rl.runs.start import start
from torcs_rl.training.logger import Callback
from torcs_rl.training.trainer import Trainer

_OF_ONE_STAGE = ("experiment", "next_stage", "run_dir", "resume", "branch", "init")


def run_stages(arguments: Arguments, callbacks: Sequence[Callback] = ()) -> Trainer:
    """Returns the last stage that has run. The user's keys hold for every stage."""
    given = Overrides(arguments)
    trainer = start(given, callbacks)
    while (config := cast(TrainConfig, trainer.settings)).next_stage and trainer.logger and not trainer.stopped_by:
        folder = trainer.logger.path
        del trainer  # with its cars, before the next ones are built
        print(f"\nThe next stage is {config.next_stage}.")
        trainer = start(_next_keys(config, folder, given), callbacks)
    return trainer


def _next_keys(config: TrainConfig, folder: Path, given: Overrides) -> Overrides:
    typed_now = given.without(*_OF_ONE_STAGE)
    if (folder / NEXT_STAGE / "last.pt").is_file():
        return Overrides([*typed_now, f"resume={folder / NEXT_STAGE}"])
    typed_before = Overrides(config.overrides).without(*_OF_ONE_STAGE, "terms_file", *typed_now.keys)
    own = f"experiment={config.next_stage}", f"init={folder / 'best.pt'}", f"run_dir={folder / NEXT_STAGE}"
    keys = Overrides([*own, *typed_before, *typed_now])
    with warnings.catch_warnings(action="ignore"):  # `start` gives them
        without_code_of_its_own(replace(read_config(TrainConfig, keys), terms_file=None), given)
    return keys
