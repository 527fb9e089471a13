"""A checkpoint's config as the base: of a resumed run, of a branch, and of a policy's own env."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from torcs_rl.config.compose import compose, differences, read_config
from torcs_rl.config.config_files import Config
from torcs_rl.config.overrides import Overrides, among
from torcs_rl.config.own_terms import FOR_AUDITS, FOR_RACING, check_own_terms, load_own_terms
from torcs_rl.config.reader import keys_with, plain, read
from torcs_rl.config.registries import agent
from torcs_rl.config.schema import EnvConfig, TrainConfig, Trained
from torcs_rl.driver.registry import Registry
from torcs_rl.envs.opponents import PACER, PAST_SELF
from torcs_rl.sim.settings import SIMULATORS
from torcs_rl.snakeoil.script import is_script
from torcs_rl.task.curricula import FINISHED, schedule
from torcs_rl.task.term import read_terms
from torcs_rl.utils.marks import RESUME
from torcs_rl.world.physics import BOTH

_Run = TypeVar("_Run", bound=TrainConfig)


def resumed_config(
    kind: type[_Run], checkpoint: Mapping[str, Any], overrides: Overrides, needed: tuple[Registry, ...]
) -> _Run:
    """The run's own, with those overrides that leave it the same run. It needs its own terms of those kinds."""
    saved = _with_its_terms(checkpoint, overrides, needed)
    free = [*keys_with(RESUME, kind), *keys_with(RESUME, *SIMULATORS.values(), prefix="sim.")]
    # The command that has started a run may be repeated, though init= or an experiment has set some keys otherwise.
    news = [each for each in overrides if each.key in free or str(each) not in saved["overrides"]]
    config = without_code_of_its_own(read_config(kind, news, saved), overrides)
    config = replace(config, spawns_on_moved_grid=saved["spawns_on_moved_grid"])
    for key, (old, new) in differences(plain(read(TrainConfig, saved)), plain(config)).items():
        if not among([key], free):
            raise ValueError(
                f"{key}={new} would change the run, which has {old}. Leave it out, or use branch= in place of resume=."
            )
    return config


def branched_config(checkpoint: Mapping[str, Any], overrides: Overrides) -> TrainConfig:
    saved = _with_its_terms(checkpoint, overrides, FOR_RACING) | {"run_dir": None, "keep_buffer": None}
    return without_code_of_its_own(read_config(TrainConfig, overrides, saved), overrides)


def env_config_of(checkpoint: Mapping[str, Any], overrides: Overrides) -> EnvConfig:
    """As at the end of its training. It needs neither the TORCS that it was trained with, nor its agent's code."""
    saved = _with_its_terms(checkpoint, overrides, tuple(each for each in FOR_AUDITS if each is not agent))
    usual = compose("train")
    for key in ("tracks", "eval_tracks", "track_variants", "car_models", "learners", "torcs_home", "sim", "agent"):
        saved[key] = usual[key]
    saved |= {
        "curriculum": last_curricula(saved),
        "physics": saved["physics"] or BOTH,
        "teacher": None,
        "anchor": None,
        "camera": plain(read(Trained, saved).camera.to_race()),
        "opponents": [PACER if seat == PAST_SELF else seat for seat in saved["opponents"] or ()] or None,
    }
    return without_code_of_its_own(read_config(EnvConfig, overrides, saved), overrides)


def last_curricula(saved: Config) -> Config:
    """Each as a constant, with the value that it has at the end of a run."""
    schedules = read_terms(schedule, saved["curriculum"], {}, "linear")
    return {each.name: {"use": "constant", "value": float(each(FINISHED))} for each in schedules}


def keys_naming_code(config: Config) -> dict[str, str]:
    """Those whose value has a file run, a module imported or a program started, as they are typed."""
    module, seats = (config["env_id"] or "").rpartition(":")[0], config["opponents"] or ()
    named = {
        "terms_file": config["terms_file"],
        "env_id": config["env_id"] if module not in ("", "torcs_rl") else None,
        "torcs_home": config["torcs_home"] if config["sim"]["name"] == "torcs" else None,
        "opponents": ",".join(seats) if any(map(is_script, seats)) else None,
    }
    return {key: text for key, text in named.items() if text}


def keys_to_resume(folder: Path, config: Config) -> list[str]:
    """As a command that goes on with that run must have them."""
    return [f"resume={folder}", *(f"{key}={text}" for key, text in keys_naming_code(config).items())]


def _with_its_terms(checkpoint: Mapping[str, Any], overrides: Overrides, needed: tuple[Registry, ...]) -> Config:
    """Only the user chooses what code runs, so the terms file is the one that they name now."""
    load_own_terms(overrides.text("terms_file"))
    check_own_terms(checkpoint, needed)
    return checkpoint["config"] | {"terms_file": None}


def without_code_of_its_own(config: _Run, overrides: Overrides) -> _Run:
    for key, text in keys_naming_code(plain(config)).items():
        if key not in overrides.keys:
            raise ValueError(f"A checkpoint may not choose code to run. If you trust it, add {key}={text} again.")
    return config
