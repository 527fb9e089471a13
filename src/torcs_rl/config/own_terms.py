"""The user's own terms. A checkpoint holds no code, so it names them, and asks for their file when it is missing."""

import runpy
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from torcs_rl.config.compose import Config
from torcs_rl.driver.registry import Registry
from torcs_rl.terms import action_mapping, feature, reward_term, schedule, spawn_strategy, termination

DEFAULT_TERMS_FILE = Path("my_terms.py")
FOR_RACING = (feature, action_mapping)
FOR_TRAINING = (*FOR_RACING, reward_term, termination, spawn_strategy, schedule)


def load_own_terms(config: Config) -> None:
    """Run the user's file, whose decorators register its terms."""
    file = Path(config["terms_file"] or DEFAULT_TERMS_FILE)
    if file.is_file():
        runpy.run_path(str(file))
    elif config["terms_file"]:
        raise FileNotFoundError(f"There is no terms_file {file}.")


def own_terms_in(config: Config) -> dict[str, list[str]]:
    """By kind, the functions that the config uses and that are not built in."""
    return {
        registry.kind: [name for name in _used(config, registry) if _is_own(registry, name)]
        for registry in FOR_TRAINING
    }


def check_own_terms(checkpoint: dict[str, Any], registries: tuple[Registry, ...]) -> None:
    """Refuse a built-in term in place of the user's own of that name, and the other way round."""
    if "own_terms" not in checkpoint:
        return
    for registry in registries:
        for name in _used(checkpoint["config"], registry):
            was_own, term = name in checkpoint["own_terms"].get(registry.kind, ()), f'{registry.kind} "{name}"'
            if was_own and not _is_own(registry, name):
                raise ValueError(f"This run was trained with your own {term}. Name its file with terms_file=.")
            if _is_own(registry, name) and not was_own:
                raise ValueError(
                    f"This run was trained with the built-in {term}, which {DEFAULT_TERMS_FILE} or terms_file= now "
                    "replaces. Rename yours, or work from another folder."
                )


def _is_own(registry: Registry, name: str) -> bool:
    return name in registry.functions and not registry.functions[name].__module__.startswith("torcs_rl.")


def _used(config: Config, registry: Registry) -> Iterator[str]:
    if registry is action_mapping:
        yield config["action"]["mapping"]
        return
    section = {
        feature: config["observation"]["features"],
        reward_term: config["reward"],
        termination: config["termination"],
        spawn_strategy: config["spawn"],
        schedule: config["curriculum"],
    }[registry]
    for name, entry in section.items():
        if isinstance(entry, dict):
            yield entry.get("use", "linear" if registry is schedule else name)
