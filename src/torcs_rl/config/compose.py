"""Composes a command's config, as plain data, from configs/ and the user's overrides."""

import difflib
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import hydra
import yaml
from hydra.core.global_hydra import GlobalHydra
from hydra.errors import HydraException, MissingConfigException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from torcs_rl.config.checks import check
from torcs_rl.world.library import BUNDLED, is_path

CONFIG_DIR = BUNDLED / "configs"
# These take the user's text as it is. Hydra's grammar would trip over accents, commas and brackets in a path.
_TEXT_KEYS = {
    "track",
    "tracks",
    "car",
    "torcs_home",
    "run_dir",
    "resume",
    "init",
    "checkpoint",
    "out",
    "terms_file",
    "env_id",
    "sim.host",
}
_CHANGEABLE_ON_RESUME = {
    "resume", "run_dir", "total_steps", "checkpoint_every", "eval_every", "device", "threads", "terms_file",
    "torcs_home", "sim.host", "sim.port", "sim.timeout_s", "sim.connect_timeout_s",
}  # fmt: skip

Config = dict[str, Any]


def compose(command: str, overrides: Sequence[str] = ()) -> Config:
    if command not in ("train", "audit"):
        overrides = _with_experiment_as_its_world(overrides)
    texts = text_values(overrides)
    # Hydra still sees the keys, to say whether the command has them.
    tree = _compose(
        command, [f"{key}=null" if (key := each.partition("=")[0]) in texts else each for each in overrides]
    )
    try:
        config: Config = OmegaConf.to_container(tree, resolve=True)  # type: ignore[assignment]
    except OmegaConfBaseException as error:
        raise ValueError(str(error).splitlines()[0]) from error
    for key, text in texts.items():
        _put(config, key, split_list(text) if text and key == "tracks" else text)
    check(config)
    if config.get("tracks"):
        config["tracks"] = [_anchored(track) for track in config["tracks"]]
        if "track" in texts and "tracks" in texts:
            raise ValueError("Give either track= or tracks=, not both.")
        config |= {"tracks": None} if "track" in texts else {"track": config["tracks"][0]}
    return config | {key: _anchored(config[key]) for key in ("track", "car") if config.get(key)}


def text_values(overrides: Sequence[str]) -> dict[str, str | None]:
    """Of the keys that take names and paths."""
    texts = {}
    for override in overrides:
        key, equals, value = override.partition("=")
        if not equals and not key.startswith("~"):
            raise ValueError(f'"{override}" is not of the form key=value. Try --help.')
        if key in _TEXT_KEYS:
            quoted = re.fullmatch(r"""(['"])(.*)\1""", value)  # cmd.exe passes single quotes on
            texts[key] = quoted[2] if quoted else None if value in ("null", "") else value
    return texts


def split_list(text: str) -> list[str]:
    """Names or paths, written as a,b or as [a, b]. One that exists may have commas and brackets of its own."""
    if Path(text).expanduser().exists():
        return [text]
    names = [name.strip(" '\"") for name in text.removeprefix("[").removesuffix("]").split(",")]
    return [name for name in names if name]


def _anchored(name: str) -> str:
    """So that a run finds a file from anywhere."""
    return str(Path(name).expanduser().absolute()) if is_path(name) else name


def resumed(saved: Config, overrides: Sequence[str]) -> Config:
    """A run's own config, with those overrides that leave it the same run."""
    for override in overrides:
        key, _, value = override.partition("=")
        if key in _CHANGEABLE_ON_RESUME:
            if key.startswith("sim.") and key[4:] not in saved["sim"]:
                raise ValueError(f"{override} does not fit this run, which has sim={saved['sim']['name']}.")
            _put(saved, key, _get(compose("train", [f"sim={saved['sim']['name']}", override]), key))
        elif override not in saved["overrides"] and not _already_holds(saved, key, value):
            raise ValueError(
                f"{override} would change the run. Leave it out, or start a new run from this one with init=."
            )
    repeated = {override.partition("=")[0] for override in overrides}
    if "terms_file" not in repeated:
        saved["terms_file"] = None
    for key in set(keys_naming_code(saved)) - repeated:
        raise ValueError(f"A checkpoint may not choose code to run. If you trust it, add {key}={saved[key]} again.")
    return saved


def keys_naming_code(config: Config) -> list[str]:
    """Those whose value has a file run, a module imported or a program started. A resume takes them from the user."""
    module = (config["env_id"] or "").rpartition(":")[0]
    named = {
        "terms_file": config["terms_file"],
        "env_id": module not in ("", "torcs_rl"),
        "torcs_home": config["torcs_home"] and config["sim"]["name"] == "torcs",
    }
    return [key for key, names_code in named.items() if names_code]


def to_yaml(config: Config) -> str:
    return yaml.safe_dump(config, sort_keys=False, allow_unicode=True)


def describe(command: str) -> str:
    """The command's keys with their comments, and the choices of each group."""
    text = (CONFIG_DIR / f"{command}.yaml").read_text(encoding="utf-8")
    if "- train" in text:
        text = (CONFIG_DIR / "train.yaml").read_text(encoding="utf-8") + text
    groups = [
        f"  {folder.name}={'|'.join(sorted(file.stem for file in folder.glob('*.yaml')))}"
        for folder in sorted(CONFIG_DIR.iterdir())
        if folder.is_dir() and re.search(rf"- {folder.name}: (?!\$)", text)
    ]
    shared = (CONFIG_DIR / "shared.yaml").read_text(encoding="utf-8") if "- shared" in text else ""
    return "\n".join([*groups, re.sub(r"defaults:\n(  .*\n)+", "", text), shared])


def _with_experiment_as_its_world(overrides: Sequence[str]) -> list[str]:
    """Outside training, all that counts of an experiment is where it races."""
    chosen = [each for each in overrides if each.startswith("experiment=")]
    if not chosen:
        return list(overrides)
    plain, experiment = compose("train"), compose("train", chosen)
    world = [
        f"{key}={experiment[key]}" for key in ("track", "car", "distance_to_start") if experiment[key] != plain[key]
    ]
    return world + [each for each in overrides if each not in chosen]


def _already_holds(config: Config, key: str, value: str) -> bool:
    current = _get(config, key)
    current = current.get("name") if isinstance(current, dict) else current
    return current is not None and OmegaConf.from_dotlist([f"value={value}"]).value == current


def _get(config: Config, key: str) -> Any:
    value: Any = config
    for part in key.split("."):
        value = value.get(part) if isinstance(value, dict) else None
    return value


def _put(config: Config, key: str, value: Any) -> None:
    parent, _, last = key.rpartition(".")
    (_get(config, parent) if parent else config)[last] = value


def _compose(command: str, overrides: list[str]) -> DictConfig:
    outer = GlobalHydra.instance().hydra  # the caller may be a Hydra app itself
    GlobalHydra.instance().clear()
    try:
        with hydra.initialize_config_dir(str(CONFIG_DIR), version_base="1.3"):
            try:
                return hydra.compose(command, overrides)
            except (HydraException, OmegaConfBaseException) as error:
                raise ValueError(_explain(error, hydra.compose(command))) from error
    finally:
        GlobalHydra.instance().hydra = outer


def _explain(error: Exception, defaults: DictConfig) -> str:
    message = str(error).strip()
    if isinstance(error, MissingConfigException) and error.options:
        group, _, name = (error.missing_cfg_file or "").rpartition("/")
        return f'Unknown {group} "{name}". Choose from: {", ".join(error.options)}.'
    if unknown := re.match(r"Could not override '([^']+)'", message):
        nearest = difflib.get_close_matches(unknown[1], _keys(OmegaConf.to_container(defaults)), n=1)
        hint = f' Did you mean "{nearest[0]}"?' if nearest else ""
        return f'Unknown key "{unknown[1]}".{hint} To add a term or a setting of one, put + before it.'
    return " ".join(message.splitlines()[:2])


def _keys(tree: Any, prefix: str = "") -> list[str]:
    if not isinstance(tree, dict):
        return []
    return [name for key, value in tree.items() for name in (f"{prefix}{key}", *_keys(value, f"{prefix}{key}."))]
