"""Composes the files in configs/, with Hydra. `group=name` chooses among them."""

import copy
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

import hydra
from hydra.core.global_hydra import GlobalHydra
from hydra.errors import HydraException
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from torcs_rl.config.overrides import Override, Overrides, split_list
from torcs_rl.config.own_agents import offer_own_agents
from torcs_rl.config.registries import unknown_agent
from torcs_rl.world.library import BUNDLED

CONFIG_DIR = BUNDLED / "configs"
HYDRAS_ERRORS = (HydraException, OmegaConfBaseException, ValueError, TypeError, AssertionError)

Config = dict[str, Any]


class UnknownKey(ValueError):
    """Its argument is the dotted key."""


def is_group(key: str) -> bool:
    return key.isidentifier() and key in {each.name for each in CONFIG_DIR.iterdir()}


def is_choice(override: Override) -> bool:
    return is_group(override.key) and override.sign != "~" and not (override.typed or "").startswith("{")


def choices_in(folder: Path) -> list[str]:
    return sorted(file.stem for file in folder.glob("*.yaml") if not file.stem.startswith("for_"))


def composed(command: str, overrides: Overrides) -> Config:
    """The values of a command's file and of the files that the overrides choose. No single key is applied yet."""
    chosen = {each.key: each._replace(sign=each.sign.strip("+")) for each in overrides if is_choice(each)}
    if offers_own_agents(overrides):
        return _composed.__wrapped__(command, tuple(chosen.values()))
    edited_at = tuple(file.stat().st_mtime_ns for file in CONFIG_DIR.rglob("*.yaml"))
    return copy.deepcopy(_composed(command, tuple(chosen.values()), edited_at))


def offers_own_agents(overrides: Overrides) -> bool:
    """Only if `agent=` names one does it run the user's file, and show Hydra the agents in it."""
    names = {
        name for each in overrides if each.key == "agent" and is_choice(each) for name in split_list(each.typed or "")
    }
    if is_own := not names <= set(choices_in(CONFIG_DIR / "agent")):
        offer_own_agents(overrides.text("terms_file"), CONFIG_DIR)
    return is_own


@contextmanager
def own_hydra() -> Iterator[None]:
    outer = GlobalHydra.instance().hydra  # the caller may be a Hydra app itself
    GlobalHydra.instance().clear()
    try:
        with hydra.initialize_config_dir(str(CONFIG_DIR), version_base="1.3"):
            yield
    finally:
        GlobalHydra.instance().hydra = outer


@lru_cache(maxsize=64)  # Hydra takes a fifth of a second
def _composed(command: str, choices: tuple[Override, ...], _edited_at: tuple[int, ...] = ()) -> Config:
    with own_hydra():
        try:
            return OmegaConf.to_container(hydra.compose(command, list(map(str, choices))))  # type: ignore[return-value]
        except HYDRAS_ERRORS as error:
            failure = error
    message = str(failure).strip().partition("\n")[0]
    if unknown := re.match(r"Could not override '([^']+)'", message):
        raise UnknownKey(unknown[1])
    for _, group, name in choices[-1:] if len(choices) == 1 else ():
        if name not in (known := choices_in(CONFIG_DIR / group)):
            message = f'Unknown {group} "{name}". Choose from: {", ".join(known)}.'
            raise ValueError(unknown_agent(name or "") if group == "agent" else message) from failure
    for choice in choices if len(choices) > 1 else ():  # Hydra does not always say which it was
        _composed.__wrapped__(command, (choice,))
    raise ValueError(f"Cannot apply {' '.join(map(str, choices)) or 'the files in configs/'}: {message}") from failure
