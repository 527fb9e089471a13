"""A checkpoint's config, with a user's changes: for a branch, and for a policy's own env."""

import copy
import json
from collections.abc import Mapping, Sequence
from typing import Any

from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException
from yaml import YAMLError

from torcs_rl.config.compose import CONFIG_DIR, Config, compose, text_values, with_texts
from torcs_rl.config.help import advice
from torcs_rl.config.reader import plain, read
from torcs_rl.config.schema import TrainConfig


def changed(saved: Config, overrides: Sequence[str], kind: type[TrainConfig] = TrainConfig) -> Config:
    """As on a command line, a group such as `spawn=grid` takes the place of its section before any single key."""
    texts, before = text_values(overrides), read(kind, saved)
    tree = copy.deepcopy(plain(before))
    groups = [each for each in overrides if (CONFIG_DIR / each.partition("=")[0]).is_dir()]
    for override in groups:
        tree |= _sections_of(override, tree)
    for override in (each for each in overrides if each not in groups):
        key, _, text = override.partition("=")
        *path, last = (name := key.lstrip("+~")).split(".")
        section = tree
        for part in path:
            section[part] = section.get(part) or {} if key[0] == "+" else section.get(part)
            if not isinstance(section := section[part], dict):
                break
        if not isinstance(section, dict) or (last not in section and key[0] != "+"):
            raise ValueError(f'Unknown key "{name}". {advice(name, before)}'.strip())
        if key[0] == "~":
            del section[last]
        elif name not in texts:
            value, old = _value_of(override, text), section.get(last)
            section[last] = old | value if isinstance(value, dict) and isinstance(old, dict) else value
    return with_texts(tree, texts)


def _sections_of(override: str, tree: Config) -> Config:
    group, _, name = override.partition("=")
    if group in ("experiment", "pace"):
        raise ValueError(
            f"{override} is a whole set of keys, and this starts from a checkpoint's. Give them one by one."
        )
    if group == "agent" and name == tree["agent"]["name"]:
        return {}
    composed = compose("train", [override])
    return {group: composed[group]} | (
        {"curriculum": tree["curriculum"] | composed["curriculum"]} if group == "reward" else {}
    )


def _value_of(override: str, text: str) -> Any:
    spaced = text.replace(":", ": ") if text.startswith("{") else text  # YAML needs the blank that Hydra does not
    try:
        return OmegaConf.to_container(OmegaConf.from_dotlist([f"value={spaced}"]))["value"]  # type: ignore[index,call-overload]
    except (YAMLError, OmegaConfBaseException):
        raise ValueError(f"Cannot apply {override}: its value does not parse.") from None


def differences(before: Any, after: Any, key: str = "") -> dict[str, list[Any]]:
    """By dotted key, the old value and the new one. A term that is not there counts as null."""
    if isinstance(before, Mapping) and isinstance(after, Mapping):
        parts = (
            differences(before.get(name), after.get(name), f"{key}.{name}".lstrip(".")) for name in {**before, **after}
        )
        return {name: pair for part in parts for name, pair in part.items()}
    return {} if before == after else {key: [before, after]}


def described(branch: Mapping[str, Any]) -> str:
    """An entry of a run's `lineage`."""
    lines = (
        f"\n  {key}: {json.dumps(old, ensure_ascii=False)} to {json.dumps(new, ensure_ascii=False)}"
        for key, (old, new) in branch["changes"].items()
    )
    return f"branched from {branch['parent']} at step {branch['step']:,}{''.join(lines)}"


def as_overrides(keys: Mapping[str, Any], prefix: str = "") -> list[str]:
    """Python's keywords as a command line. A dictionary changes the entries of its section that it names."""
    overrides = []
    for name, value in plain(keys).items():
        key = f"{prefix}{name}"
        if isinstance(value, Mapping) and (value or not prefix):
            chosen = [f"{key}={value['name']}"] if not prefix and "name" in value else []
            overrides += chosen + as_overrides({k: v for k, v in value.items() if not chosen or k != "name"}, f"{key}.")
        else:
            overrides.append(f"{'++' * bool(prefix)}{key}={_spelt(value)}")
    return overrides


def _spelt(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_spelt, value))}]"
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
