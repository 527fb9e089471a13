"""A run in stages. Each is a run of its own, in a folder inside that of the stage before."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import cast

from torcs_rl.config.checks import check_num_envs, check_run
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
    check = partial(_check_later_stages, given=given)
    trainer = start(given, callbacks, check)
    while (config := cast(TrainConfig, trainer.settings)).next_stage and trainer.logger and not trainer.stopped_by:
        folder = trainer.logger.path
        del trainer  # with its cars, before the next ones are built
        print(f"\nThe next stage is {config.next_stage}.")
        if (folder / NEXT_STAGE / "last.pt").is_file():
            keys = Overrides([*given.without(*_OF_ONE_STAGE), f"resume={folder / NEXT_STAGE}"])
        else:
            keys, _ = _next_stage(config, folder, given)
        trainer = start(keys, callbacks, check)
    return trainer


def _check_later_stages(config: TrainConfig, given: Overrides) -> None:
    """Before this stage, which may take an hour."""
    names = list[str]()
    while name := config.next_stage:
        if name in names:
            raise ValueError(f"The stages would never end, because {names[-1]} has next_stage={name}.")
        names.append(name)
        try:
            keys, following = _next_stage(config, Path(), given)
            without_code_of_its_own(replace(following, terms_file=None), given)
            check_run(following)
            check_num_envs(following)
        except ValueError as error:
            raise ValueError(f"The later stage {name} could not start. {error}") from None
        config = replace(following, overrides=tuple(map(str, keys)))


def _next_stage(config: TrainConfig, folder: Path, given: Overrides) -> tuple[Overrides, TrainConfig]:
    """The keys that start it after the stage in `folder`, and what they ask for."""
    typed_now = given.without(*_OF_ONE_STAGE)
    typed_before = Overrides(config.overrides).without(*_OF_ONE_STAGE, "terms_file", *typed_now.keys)
    own = f"experiment={config.next_stage}", f"init={folder / 'best.pt'}", f"run_dir={folder / NEXT_STAGE}"
    keys = Overrides([*own, *typed_before, *typed_now])
    with warnings.catch_warnings(action="ignore"):  # `start` gives them
        asked = read_config(TrainConfig, keys)
    if asked.anchor and not keys.touches("anchor"):
        began_from = folder.parent / "best.pt" if folder.name == NEXT_STAGE else config.init  # the run may have moved
        keys = Overrides([*keys, f"anchor={began_from or folder / 'best.pt'}"])
    return keys, asked
