"""Lets `agent=NAME` choose the user's own, as if it had a file in configs/agent/."""

import dataclasses
from pathlib import Path
from typing import Any

from hydra.core.config_store import ConfigStore
from omegaconf import OmegaConf

from torcs_rl.agents.settings import BUILT_IN
from torcs_rl.config.own_terms import load_own_terms
from torcs_rl.config.reader import keys_of, plain
from torcs_rl.config.registries import agent, agent_settings


def offer_own_agents(terms_file: str | None, config_dir: Path) -> None:
    load_own_terms(terms_file)
    for name in agent.functions.keys() - BUILT_IN.keys():
        ConfigStore.instance().store(name, _values(name, config_dir), group="agent", package="_global_")


def _values(name: str, config_dir: Path) -> dict[str, Any]:
    """One that builds on SAC's or PPO's settings starts from our tuned values, save those that it declares itself."""
    kind = agent_settings(name)
    values: Any = {"agent": {}}
    declared = set(keys_of(kind))
    for built_in, base in BUILT_IN.items():
        if issubclass(kind, base):
            values = OmegaConf.to_container(OmegaConf.load(config_dir / f"agent/{built_in}.yaml"))
            own_classes = kind.__mro__[: kind.__mro__.index(base)]
            declared = {key for each in own_classes for key in each.__annotations__}
    for field in dataclasses.fields(kind):
        if field.name in declared:
            default = field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
            values["agent"][field.name] = None if default is dataclasses.MISSING else plain(default)
    values["agent"]["name"] = name
    return values
