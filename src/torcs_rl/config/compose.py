"""Composes a command's config from configs/ and the user's overrides."""

import copy
import inspect
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import hydra
import yaml
from hydra.core.global_hydra import GlobalHydra
from hydra.errors import HydraException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from torcs_rl.config.help import advice, choices_of, help_text
from torcs_rl.config.own_agents import offer_own_agents
from torcs_rl.config.own_terms import check_own_terms, load_own_terms, require_terms_file
from torcs_rl.config.reader import keys_of_type, keys_with, plain, read
from torcs_rl.config.registries import unknown_agent
from torcs_rl.config.schema import SCHEMAS, AuditConfig, Place, TrainConfig
from torcs_rl.driver.actions import action_mapping
from torcs_rl.driver.registry import Registry
from torcs_rl.sim.settings import SIMULATORS
from torcs_rl.utils.marks import RESUME, TEXT
from torcs_rl.world.library import BUNDLED, file_name_of_track, is_path
from torcs_rl.world.track_sets import expanded

CONFIG_DIR = BUNDLED / "configs"
_SIMS = SIMULATORS.values()
_LIST_KEYS = keys_of_type(Sequence[str] | None, *SCHEMAS.values())
# These take the user's text as it is. Hydra's grammar would trip over accents, commas and brackets in a path.
_TEXT_KEYS = {*_LIST_KEYS, *keys_of_type(str | None, *SCHEMAS.values()), *keys_with(TEXT, *_SIMS, prefix="sim.")}
_TEXT_KEYS |= {*keys_with(TEXT, *SCHEMAS.values())}
_CHANGEABLE_ON_RESUME = {*keys_with(RESUME, TrainConfig), *keys_with(RESUME, *_SIMS, prefix="sim.")}
_HYDRAS_ERRORS = (HydraException, OmegaConfBaseException, ValueError, TypeError, AssertionError)

Config = dict[str, Any]
_Typed = TypeVar("_Typed", bound=Place)


def read_config(kind: type[_Typed], overrides: Sequence[str] = (), sections: Mapping[str, Any] = {}) -> _Typed:
    """A command's config, with a warning for each given key that nothing reads. For training it runs the terms file.

    `sections` are nested values, to lay over the result of the overrides.
    """
    command = next(name for base in kind.__mro__ for name, schema in SCHEMAS.items() if schema is base)
    return checked_config(kind, _tree(command, overrides), overrides, sections)


def checked_config(
    kind: type[_Typed], tree: Config, overrides: Sequence[str], sections: Mapping[str, Any] = {}
) -> _Typed:
    """The rest of `read_config`, for a tree in which the overrides are applied."""
    tree = _merged(tree, plain(sections))
    given = [each.partition("=")[0].lstrip("+~") for each in overrides] + _dotted(sections)
    if issubclass(kind, TrainConfig) and isinstance(tree.get("terms_file"), str | None):
        load_own_terms(tree.get("terms_file"))
        tree = _without_foreign_settings(tree, given)
    unknown: list[str] = []
    config = read(kind, tree, unknown=unknown)
    if terms_file := getattr(config, "terms_file", None):
        require_terms_file(terms_file)
    for key in unknown:
        warnings.warn(f"nothing reads {key}, so it has no effect. {advice(key, config)}".strip(), stacklevel=2)
    unread = {key: reason for key, reason in config.unread().items() for each in given if is_within(each, key)}
    for key, reason in unread.items():
        warnings.warn(f"{key} has no effect here: {reason}.", stacklevel=2)
    return config


def compose(command: str, overrides: Sequence[str] = ()) -> Config:
    """As plain data, checked, and with no warnings."""
    tree = _tree(command, overrides)
    return _merged(tree, {key: value for key, value in plain(read(SCHEMAS[command], tree)).items() if key in tree})


def describe(command: str, overrides: Sequence[str] = ()) -> str:
    """The choices of each group, and every key with its default and its meaning."""
    return help_text(command, read(SCHEMAS[command], _tree(command, overrides)), CONFIG_DIR)


def _tree(command: str, overrides: Sequence[str]) -> Config:
    texts = text_values(overrides)
    if SCHEMAS[command] not in (TrainConfig, AuditConfig):
        overrides = _with_experiment_as_its_world(overrides)
        texts = text_values(overrides, *keys_of_type(str | None, SCHEMAS[command]))
    elif names_own_agent(overrides):
        offer_own_agents(texts.get("terms_file"), CONFIG_DIR)
    # Hydra still sees the keys, to say whether the command has them.
    blanked = [f"{key}=null" if (key := each.partition("=")[0]).lstrip("+") in texts else each for each in overrides]
    try:
        config: Config = OmegaConf.to_container(_compose(command, blanked), resolve=True)  # type: ignore[assignment]
    except OmegaConfBaseException as error:
        raise ValueError(f"{error.full_key}: {str(error).splitlines()[0]}") from error
    return with_texts(config, texts)


def with_texts(config: Config, texts: Mapping[str, str | None]) -> Config:
    """Puts in what `text_values` has found."""
    for key, text in texts.items():
        _put(config, key, split_list(text) if text and key in _LIST_KEYS else text)
    for key in (key for key in ("tracks", "eval_tracks") if isinstance(config.get(key), list)):
        config[key] = [_anchored(_by_file_name(track)) for track in expanded(config[key])]
    if isinstance(config.get("driver_cars"), list):
        config["driver_cars"] = [_anchored(car) for car in config["driver_cars"]]
    if config.get("tracks") and isinstance(config["tracks"], list):
        if "track" in texts and "tracks" in texts:
            raise ValueError("Give either track= or tracks=, not both.")
        config |= {"tracks": None} if "track" in texts else {"track": config["tracks"][0]}
    if config.get("track"):
        config["track"] = _by_file_name(config["track"])
    return config | {key: _anchored(config[key]) for key in ("track", "car", "setup") if config.get(key)}


def _without_foreign_settings(tree: Config, given: list[str]) -> Config:
    """The file's `action.settings` are for the file's mapping. Another one gets only those that it has too."""
    name, settings = _get(tree, "action.mapping"), _get(tree, "action.settings")
    if "action.mapping" not in given or str(name) not in action_mapping.functions or not isinstance(settings, dict):
        return tree
    takes = inspect.signature(action_mapping.functions[name]).parameters
    kept = {key: value for key, value in settings.items() if key in takes or f"action.settings.{key}" in given}
    return tree | {"action": tree["action"] | {"settings": kept}}


def names_own_agent(overrides: Sequence[str]) -> bool:
    names = [name for each in overrides if each.startswith("agent=") for name in each.partition("=")[2].split(",")]
    return any(name not in {file.stem for file in CONFIG_DIR.glob("agent/*.yaml")} for name in names)


def _merged(base: Any, changes: Any) -> Any:
    if not (isinstance(base, Mapping) and isinstance(changes, Mapping)):
        return changes
    return {**base, **{key: _merged(base.get(key), value) for key, value in changes.items()}}


def is_within(key: str, section: str) -> bool:
    return key == section or key.startswith(f"{section}.")


def text_values(overrides: Sequence[str], *more_keys: str) -> dict[str, str | None]:
    """Of the keys that take names and paths."""
    texts = {}
    for override in overrides:
        key, equals, value = override.partition("=")
        if key.startswith("-"):
            raise ValueError(
                f'"{override}" is no flag here. Write {key.lstrip("-")}={value or "VALUE"}, or try --help.'
            )
        if not equals and not key.startswith("~"):
            raise ValueError(f'"{override}" is not of the form key=value. Try --help.')
        if (key := key.lstrip("+")) in _TEXT_KEYS or key in more_keys:
            quoted = re.fullmatch(r"""(['"])(.*)\1""", value)  # cmd.exe passes single quotes on
            texts[key] = quoted[2] if quoted else None if value in ("null", "") else value
    return texts


def split_list(text: str) -> list[str]:
    """Names or paths, written as a,b or as [a, b]. One that exists may have commas and brackets of its own."""
    with suppress(OSError):  # a long list is too long for a file's name
        if Path(text).expanduser().exists():
            return [text]
    names = [name.strip(" '\"") for name in text.removeprefix("[").removesuffix("]").split(",")]
    return [name for name in names if name]


def _by_file_name(track: Any) -> Any:
    return file_name_of_track(track) if isinstance(track, str) else track


def _anchored(name: Any) -> Any:
    """So that a run finds a file from anywhere."""
    return str(Path(name).expanduser().absolute()) if isinstance(name, str) and is_path(name) else name


def resumed(saved: Config, overrides: Sequence[str]) -> Config:
    """A run's own config, with those overrides that leave it the same run."""
    saved = copy.deepcopy(saved)
    for override in overrides:
        key, _, value = override.partition("=")
        if key in _CHANGEABLE_ON_RESUME:
            if key.startswith("sim.") and key[4:] not in saved["sim"]:
                raise ValueError(f"{override} does not fit this run, which has sim={saved['sim']['name']}.")
            _put(saved, key, _get(compose("train", [f"sim={saved['sim']['name']}", override]), key))
        elif override not in saved["overrides"] and not _already_holds(saved, key, value):
            raise ValueError(f"{override} would change the run. Leave it out, or use branch= in place of resume=.")
    return without_code_of_its_own(saved, overrides)


def without_code_of_its_own(saved: Config, overrides: Sequence[str]) -> Config:
    """Only the user chooses what code runs, by giving those keys again."""
    repeated = {override.partition("=")[0] for override in overrides}
    if "terms_file" not in repeated:
        saved["terms_file"] = None
    for key in set(keys_naming_code(saved)) - repeated:
        raise ValueError(f"A checkpoint may not choose code to run. If you trust it, add {key}={saved[key]} again.")
    return saved


def resumed_with_terms(checkpoint: Config, overrides: Sequence[str], needed: tuple[Registry, ...]) -> Config:
    """As `resumed`. It also runs the terms file, which must have the run's own terms of these kinds."""
    keys = resumed(checkpoint["config"], overrides)
    load_own_terms(keys["terms_file"])
    check_own_terms(checkpoint, needed)
    return keys


def keys_naming_code(config: Mapping[str, Any]) -> list[str]:
    """Those whose value has a file run, a module imported or a program started. A resume takes them from the user."""
    module = (config["env_id"] or "").rpartition(":")[0]
    named = {
        "terms_file": config["terms_file"],
        "env_id": module not in ("", "torcs_rl"),
        "torcs_home": config["torcs_home"] and config["sim"]["name"] == "torcs",
    }
    return [key for key, names_code in named.items() if names_code]


def _with_experiment_as_its_world(overrides: Sequence[str]) -> list[str]:
    """Outside training, all that counts of an experiment is where it races."""
    chosen = [each for each in overrides if each.startswith("experiment=")]
    if not chosen:
        return list(overrides)
    usual, experiment = compose("train"), compose("train", chosen)
    world = [
        f"{key}={experiment[key]}" for key in ("track", "car", "distance_to_start") if experiment[key] != usual[key]
    ]
    return world + [each for each in overrides if each not in chosen]


def _already_holds(config: Config, key: str, value: str) -> bool:
    current = _get(config, key)
    current = current.get("name") if isinstance(current, dict) else current
    with suppress(yaml.YAMLError, OmegaConfBaseException):
        return current is not None and OmegaConf.from_dotlist([f"value={value}"]).value == current
    return False


def _get(config: Config, key: str) -> Any:
    value: Any = config
    for part in key.split("."):
        value = value.get(part) if isinstance(value, dict) else None
    return value


def _put(config: Config, key: str, value: Any) -> None:
    parent, _, last = key.rpartition(".")
    if isinstance(section := _get(config, parent) if parent else config, dict):
        section[last] = value


@contextmanager
def own_hydra() -> Iterator[None]:
    outer = GlobalHydra.instance().hydra  # the caller may be a Hydra app itself
    GlobalHydra.instance().clear()
    try:
        with hydra.initialize_config_dir(str(CONFIG_DIR), version_base="1.3"):
            yield
    finally:
        GlobalHydra.instance().hydra = outer


def _compose(command: str, overrides: list[str]) -> DictConfig:
    with own_hydra():
        try:
            return hydra.compose(command, overrides)
        except _HYDRAS_ERRORS as error:
            failure = error
        # Hydra does not always say which it was.
        groups = [each for each in overrides if (CONFIG_DIR / each.partition("=")[0]).is_dir()]
        chosen = [each for each in groups if _composes(command, [each])]
        culprit = next((each for each in overrides if not _composes(command, [*chosen, each])), "")
        context = OmegaConf.to_container(hydra.compose(command, chosen))
    raise ValueError(_explain(failure, culprit, command, context)) from failure


def _composes(command: str, overrides: list[str]) -> bool:
    try:
        hydra.compose(command, list(dict.fromkeys(overrides)))
    except _HYDRAS_ERRORS:
        return False
    return True


def _explain(error: Exception, culprit: str, command: str, context: Any) -> str:
    message = str(error).strip()
    group, _, name = culprit.partition("=")
    if group.isidentifier() and (CONFIG_DIR / group).is_dir() and name not in choices_of(CONFIG_DIR / group):
        choices = ", ".join(choices_of(CONFIG_DIR / group))
        return unknown_agent(name) if group == "agent" else f'Unknown {group} "{name}". Choose from: {choices}.'
    if unknown := re.match(r"Could not override '([^']+)'", message):
        return f'Unknown key "{unknown[1]}". {advice(unknown[1], read(SCHEMAS[command], context))}'.strip()
    return f"Cannot apply {culprit or 'the overrides'}: {' '.join(message.splitlines()[:1])}"


def _dotted(tree: Any, prefix: str = "") -> list[str]:
    if not isinstance(tree, Mapping):
        return []
    return [name for key, value in tree.items() for name in (f"{prefix}{key}", *_dotted(value, f"{prefix}{key}."))]
