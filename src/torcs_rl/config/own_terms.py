"""The user's own terms. A checkpoint holds no code, so it names them, and asks for their file when it is missing."""

import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from torcs_rl.config.registries import agent, network
from torcs_rl.driver.actions import action_mapping
from torcs_rl.driver.cockpit import feature
from torcs_rl.driver.guard import whereabouts
from torcs_rl.driver.registry import Registry
from torcs_rl.task.curricula import schedule
from torcs_rl.task.rewards import reward_term
from torcs_rl.task.spawns import spawn_strategy
from torcs_rl.task.terminations import termination

DEFAULT_TERMS_FILE = Path("my_terms.py")
OWN_MODULE = "torcs_rl_own_terms"
FOR_RACING = (feature, action_mapping)
FOR_AUDITS = (*FOR_RACING, reward_term, termination, spawn_strategy, schedule, agent)
FOR_TRAINING = (*FOR_AUDITS, network)


def require_terms_file(name: str) -> Path:
    if not (file := Path(name).expanduser().absolute()).is_file():
        raise FileNotFoundError(f"There is no terms_file {name}.")
    return file


def load_own_terms(terms_file: str | None) -> None:
    """Run the user's file, whose decorators register its terms. It can import the files beside it."""
    file = require_terms_file(terms_file) if terms_file else Path(DEFAULT_TERMS_FILE).absolute()
    if not file.is_file():
        return
    module = sys.modules[OWN_MODULE] = ModuleType(OWN_MODULE)
    module.__file__ = str(file)
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))  # last, so that a user's random.py cannot hide the real one
    try:
        exec(compile(file.read_bytes(), file, "exec"), vars(module))
    except Exception as error:
        raise ValueError(f"{whereabouts(error, str(file))} does not run. {type(error).__name__}: {error}") from error


def own_terms_in(config: Mapping[str, Any]) -> dict[str, list[str]]:
    """By kind, the functions that a checkpoint's config uses and that are not built in."""
    return {
        registry.kind: [name for name in _used(config, registry) if registry.is_own(name)] for registry in FOR_TRAINING
    }


def check_own_terms(checkpoint: Mapping[str, Any], registries: tuple[Registry, ...]) -> None:
    """Refuse a built-in term in place of the user's own of that name, and the other way round."""
    if "own_terms" not in checkpoint:
        return
    for registry in registries:
        for name in _used(checkpoint["config"], registry, in_training=registries != FOR_RACING):
            was_own, term = name in checkpoint["own_terms"].get(registry.kind, ()), f'{registry.kind} "{name}"'
            if was_own and not registry.is_own(name):
                raise ValueError(f"This run was trained with your own {term}. Name its file with terms_file=.")
            if registry.is_own(name) and not was_own:
                raise ValueError(
                    f"This run was trained with the built-in {term}, which {DEFAULT_TERMS_FILE} or terms_file= now "
                    "replaces. Rename yours, or work from another folder."
                )


def require_own_terms(checkpoint: Mapping[str, Any], config: Mapping[str, Any]) -> None:
    """For a new run with a checkpoint's task. A built-in term must not stand in for the user's own of that name."""
    for registry in (each for each in FOR_AUDITS if each is not agent):
        for name in set(_used(config, registry)) & set(checkpoint.get("own_terms", {}).get(registry.kind, ())):
            if not registry.is_own(name):
                raise ValueError(f'init= has your own {registry.kind} "{name}". Name its file with terms_file=.')


def _used(config: Mapping[str, Any], registry: Registry, in_training: bool = True) -> Iterator[str]:
    named = {
        action_mapping: config["action"]["mapping"],
        agent: config["agent"]["name"],
        network: config["agent"]["network"],
    }
    if registry in named:
        yield named[registry]
        return
    sections = {
        feature: [config["observation"]["features"], config["critic"]["features"] if in_training else {}],
        reward_term: [config["reward"], config["cost"]],
        termination: [config["termination"]],
        spawn_strategy: [config["spawn"]],
        schedule: [config["curriculum"]],
    }[registry]
    for name, entry in (item for section in sections for item in section.items()):
        if isinstance(entry, dict):
            yield entry.get("use", "linear" if registry is schedule else name)
