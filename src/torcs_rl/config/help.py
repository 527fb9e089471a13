"""What the schema tells a user: the text of --help, and advice on a key that it lacks."""

import dataclasses
import difflib
import json
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

from torcs_rl.agents.settings import BUILT_IN
from torcs_rl.config.config_files import CONFIG_DIR, choices_in, is_group
from torcs_rl.config.reader import help_of, keys_of, keys_with, plain, rule_of, unwrapped, walk
from torcs_rl.config.schema import SCHEMAS, GridConfig, Place, TrainConfig
from torcs_rl.sim.settings import SIMULATORS
from torcs_rl.utils.console import WIDTH
from torcs_rl.utils.marks import RECORD

_KINDS: dict[str, Mapping[str, type]] = {"agent": BUILT_IN, "sim": SIMULATORS}
# As Stable-Baselines3, CleanRL and papers name them.
_OUR_NAMES = {
    **{"learning_rate": "lr", "discount": "gamma", "n_epochs": "k_epochs", "epochs": "k_epochs"},
    **{"ent_coef": "entropy_weight", "vf_coef": "value_weight", "clip_range": "clip_epsilon", "net_arch": "hidden"},
    **{"total_timesteps": "total_steps", "steps": "total_steps", "n_envs": "num_envs", "frame_stack": "history"},
}
_COLUMN = 30  # at which a key's help starts


def help_text(config: Place) -> str:
    lines = []
    for key, kind, value in walk(config):
        if is_group(key):
            names = choices_in(CONFIG_DIR / key)
            if len(head := f"{key}={'|'.join(names)}") + 2 <= WIDTH:
                lines += _entry(head, help_of(kind))
            else:
                lines += _entry(f"{key}=", f"{help_of(kind)} {', '.join(names)}".strip())
        elif not dataclasses.is_dataclass(value) and RECORD not in unwrapped(kind)[1] and not key.endswith(".name"):
            lines += _entry(f"{key}={_shown(value)}", _meaning(kind))
    for section, kinds in _KINDS.items():
        others: dict[str, list[str]] = {}
        for name, other in kinds.items() if hasattr(config, section) else ():
            for key, kind in keys_of(other).items():
                if not hasattr(getattr(config, section), key):
                    others.setdefault(key, []).append(f"with {section}={name}: {_meaning(kind)}")
        lines += [line for key, meanings in others.items() for line in _entry(f"{section}.{key}=", "; ".join(meanings))]
    if not isinstance(config, GridConfig):
        names = choices_in(CONFIG_DIR / "experiment")
        meaning = "a set of values" if isinstance(config, TrainConfig) else "its place"
        lines += _entry("experiment=", f"{meaning}: {', '.join(names)}")
    return "\n".join(lines)


def advice(key: str, config: Place) -> str:
    section, _, name = key.rpartition(".")
    for owner, kind in _KINDS.get(section, {}).items():
        if name in keys_of(kind) and hasattr(config, section):
            chosen = getattr(config, section).name
            return f"It is a key of {section}={owner}, not of {section}={chosen}. Add {section}={owner}."
    known = [each for each in _keys(plain(config)) if each not in keys_with(RECORD, type(config))]
    nearest = _nearest(key, known)
    commands = [
        command for command, schema in SCHEMAS.items() if key in keys_of(schema).keys() - keys_with(RECORD, schema)
    ]
    open_sections = tuple(f"{each}." for each, _, value in walk(config) if isinstance(value, Mapping))
    hints = [f'Did you mean "{nearest[0]}"?'] if nearest and nearest[0] != key and not commands else []
    if key.startswith(open_sections) or key in known:
        hints.append("To add a term or a setting, put + before it.")
    elif commands:
        hints.append(f"It is a key of {', '.join(commands)}.")
    return " ".join(hints)


def _nearest(key: str, known: list[str]) -> list[str]:
    """The same name in another section, its usual other name, or a like spelling."""
    section, dot, name = key.rpartition(".")
    names = (key, section + dot + _OUR_NAMES.get(name, name), _OUR_NAMES.get(name, name))
    same = [each for wanted in names for each in known if f".{each}".endswith(f".{wanted}") and each != key]
    return same or difflib.get_close_matches(key, known, n=1)


def _keys(tree: Any, prefix: str = "") -> Iterator[str]:
    for key, value in tree.items() if isinstance(tree, Mapping) else ():
        yield from (f"{prefix}{key}", *_keys(value, f"{prefix}{key}."))


def _meaning(kind: Any) -> str:
    return help_of(kind) or rule_of(kind).wanted


def _shown(value: Any) -> str:
    text = value if isinstance(value, str) else json.dumps(plain(value), separators=(",", ":"))
    return text if len(text) < 20 else f"{text[0]}...{text[-1]}"


def _entry(setting: str, meaning: str) -> list[str]:
    lines = [f"  {setting}"]
    start = lines.pop() if len(lines[0]) < _COLUMN - 1 and meaning else ""  # a short one has its meaning beside it
    return lines + textwrap.wrap(meaning, WIDTH, initial_indent=start.ljust(_COLUMN), subsequent_indent=" " * _COLUMN)
