"""The one config engine: a base plus overrides. The base is configs/, or the config that a checkpoint has saved."""

import inspect
import re
import warnings
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from omegaconf import DictConfig, OmegaConf, open_dict
from omegaconf.errors import ConfigAttributeError, ConfigKeyError, OmegaConfBaseException

from torcs_rl.config.config_files import HYDRAS_ERRORS, Config, UnknownKey, composed, is_choice
from torcs_rl.config.help import advice, help_text
from torcs_rl.config.overrides import Override, Overrides, split_list
from torcs_rl.config.own_terms import load_own_terms, require_terms_file
from torcs_rl.config.reader import keys_of, keys_of_type, keys_with, plain, read
from torcs_rl.config.schema import SCHEMAS, EnvConfig, Place, TrainConfig
from torcs_rl.driver.actions import action_mapping
from torcs_rl.sim.settings import SIMULATORS
from torcs_rl.task.grids import is_moved_in
from torcs_rl.utils.marks import RECORD, TEXT
from torcs_rl.world.library import file_name_of_track, has_file, is_path, track_params
from torcs_rl.world.track_sets import expanded

_FILES = {schema: command for command, schema in SCHEMAS.items()} | {EnvConfig: "env"}
_PLACE_OF_AN_EXPERIMENT = ("track", "car", "distance_to_start")  # all that counts of it outside training

Arguments = Iterable[str | Override]
_Typed = TypeVar("_Typed", bound=Place)


def read_config(
    kind: type[_Typed], arguments: Arguments = (), saved: Config | None = None, inherited: Config | None = None
) -> _Typed:
    """A command's config, checked and frozen, with a warning for each given key that has no effect.

    For a new run or env it runs the terms file. With a `saved` config, the caller has done that.
    `inherited` keys take the place of those in configs/, unless the user chooses a file for them.
    """
    overrides = Overrides(arguments)
    config = _settled(kind, overrides, saved, inherited, loads_terms=saved is None)
    if terms_file := getattr(config, "terms_file", None):
        require_terms_file(terms_file)
    for key, reason in config.unread().items():
        if overrides.touches(key):
            warnings.warn(f"{key} has no effect here: {reason}.", stacklevel=2)
    return config


def compose(command: str, arguments: Arguments = ()) -> Config:
    """As plain data, and with no warnings."""
    return plain(_settled(SCHEMAS[command], Overrides(arguments)))


def describe(command: str) -> str:
    """The choices of each group, and every key with its default and its meaning."""
    return help_text(_settled(SCHEMAS[command], Overrides()))


def text_keys(kind: type[Place]) -> set[str]:
    """Those that take names and paths, just as they are typed."""
    of_simulators = keys_with(TEXT, *SIMULATORS.values(), prefix="sim.")
    return {*keys_of_type(str | None, kind), *_list_keys(kind), *keys_with(TEXT, kind), *of_simulators}


def differences(before: Any, after: Any, key: str = "") -> dict[str, list[Any]]:
    """By dotted key, the old value and the new one. A term that is not there counts as null."""
    if isinstance(before, Mapping) and isinstance(after, Mapping):
        parts = (
            differences(before.get(name), after.get(name), f"{key}.{name}".lstrip(".")) for name in {**before, **after}
        )
        return {name: pair for part in parts for name, pair in part.items()}
    return {} if before == after else {key: [before, after]}


def _settled(
    kind: type[_Typed],
    overrides: Overrides,
    saved: Config | None = None,
    inherited: Config | None = None,
    loads_terms: bool = False,
) -> _Typed:
    base: Config = {}
    try:
        base = _from_files(kind, overrides) if saved is None else _from_saved(kind, overrides, saved)
        base = _with_inherited(base, inherited or {}, overrides)
        tree = _applied(base, [each for each in overrides if not is_choice(each)], kind)
        from_files = tree.keys() - (inherited or {}).keys() if saved is None else ()
        tree = _with_names(tree, kind, overrides, [*from_files, *overrides.keys])
        if saved is None and _yields_to_the_file(tree, overrides):
            tree["distance_to_start"] = None
        if issubclass(kind, TrainConfig):
            tree |= {"spawns_on_moved_grid": False} if overrides.touches("spawn") else {}
            if loads_terms and isinstance(tree.get("terms_file"), str | None):
                load_own_terms(tree.get("terms_file"))
            tree = _without_foreign_settings(tree, overrides)
        unknown: list[str] = []
        config = read(kind, tree, unknown=unknown)
        if unknown:
            raise UnknownKey(unknown[0])
    except UnknownKey as key:
        known = read(kind, _applied(base or _from_files(kind, Overrides()), [], kind))
        raise ValueError(f'Unknown key "{key}". {advice(str(key), known)}'.strip()) from None
    return config


def _from_files(kind: type[Place], overrides: Overrides) -> Config:
    if issubclass(kind, TrainConfig):
        return composed(_FILES[kind], overrides)
    base = composed(_FILES[kind], overrides.without("experiment"))
    if name := overrides.text("experiment"):
        usual, experiment = compose("train"), compose("train", [f"experiment={name}"])
        base |= {key: _escaped(experiment[key]) for key in _PLACE_OF_AN_EXPERIMENT if experiment[key] != usual[key]}
    return base


def _from_saved(kind: type[Place], overrides: Overrides, saved: Config) -> Config:
    """As in a new run, a group such as `spawn=grid` takes the place of its section before any single key."""
    own_keys = keys_of(kind).keys() - keys_of(TrainConfig).keys()
    base = _escaped(plain(read(TrainConfig, saved)))
    base |= {key: composed(_FILES[kind], Overrides())[key] for key in own_keys}
    for choice in filter(is_choice, overrides):
        if choice.key not in base:
            raise ValueError(
                f"{choice} is a whole set of keys, and this starts from a checkpoint's. Give them one by one."
            )
        if choice.key not in ("agent", "sim") or choice.typed != base[choice.key]["name"]:
            chosen = composed("train", Overrides([choice, *(each for each in overrides if each.key == "terms_file")]))
            base[choice.key] = chosen[choice.key]
            base["curriculum"] |= chosen["curriculum"]  # a reward's file may bring the schedules that it follows
    return base


def _with_inherited(base: Config, inherited: Config, overrides: Overrides) -> Config:
    chosen = {each.key for each in overrides if is_choice(each)}
    kept = {key: _escaped(value) for key, value in inherited.items() if key not in chosen}
    return base | kept | ({"curriculum": kept["curriculum"] | base["curriculum"]} if "curriculum" in kept else {})


def _yields_to_the_file(tree: Config, overrides: Overrides) -> bool:
    """An experiment's grid does, if the user has moved the one in the track's file."""
    if tree.get("distance_to_start") is None or overrides.touches("distance_to_start"):
        return False
    track, home = tree.get("track"), tree.get("torcs_home")
    is_own = isinstance(track, str) and has_file(track) and bool(home or is_path(track))
    return is_own and overrides.touches("experiment") and is_moved_in(track_params(str(track), home))


def _applied(base: Config, overrides: Sequence[Override], kind: type[Place]) -> Config:
    tree, texts, lists = OmegaConf.create(base), text_keys(kind), _list_keys(kind)
    OmegaConf.set_struct(tree, True)
    for override in overrides:
        sign, key, _ = override
        if key in keys_with(RECORD, kind) or re.split(r"[.\[]", key)[0] not in base.keys() | keys_of(kind).keys():
            raise UnknownKey(key)
        if sign == "~":
            _delete(tree, key)
            continue
        if key not in texts:
            value = override.value
        elif key in lists and override.text:
            value = _escaped(split_list(override.text) or None)
        else:
            value = _escaped(override.text)
        try:
            OmegaConf.update(tree, key, value, force_add=bool(sign))
        except (ConfigAttributeError, ConfigKeyError) as error:
            raise UnknownKey(error.full_key if str(error.full_key).startswith(key) else key) from None
        except HYDRAS_ERRORS as error:
            raise ValueError(f"Cannot apply {override}: {str(error).splitlines()[0]}") from error
    try:
        return OmegaConf.to_container(tree, resolve=True)  # type: ignore[return-value]
    except OmegaConfBaseException as error:
        raise ValueError(f"{error.full_key}: {str(error).splitlines()[0]}") from error


def _delete(tree: DictConfig, key: str) -> None:
    parent, _, name = key.rpartition(".")
    if not isinstance(section := OmegaConf.select(tree, parent), DictConfig) or name not in section:
        raise UnknownKey(key)
    with open_dict(section):
        del section[name]


def _escaped(value: Any) -> Any:
    """So that OmegaConf takes no ${...} in a path or in a checkpoint for a reference."""
    if isinstance(value, dict):
        return {key: _escaped(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_escaped, value))
    return re.sub(r"(\\*)\$\{", r"\1\1\\${", value) if isinstance(value, str) else value


def _list_keys(kind: type[Place]) -> set[str]:
    return keys_of_type(Sequence[str] | None, kind)


def _with_names(tree: Config, kind: type[Place], overrides: Overrides, fresh: Iterable[str]) -> Config:
    """The `fresh` keys name tracks and cars as a user does, and get the names that a run keeps."""
    tree, given = dict(tree), {key: tree[key] for key in fresh if tree.get(key)}
    for key in ("tracks", "eval_tracks"):
        if isinstance(given.get(key), list):
            tree[key] = list(map(_track, expanded(given[key])))
    if isinstance(given.get("driver_cars"), list):
        tree["driver_cars"] = list(map(_anchored, given["driver_cars"]))
    tree |= {key: named(given[key]) for key, named in (("track", _track), ("setup", _anchored)) if key in given}
    if "car" in given:
        tree |= _cars(given["car"]) if issubclass(kind, TrainConfig) else {"car": _anchored(given["car"])}
    if tree.get("tracks") and isinstance(tree["tracks"], list):
        if "track" in overrides.keys and "tracks" in overrides.keys:
            raise ValueError("Give either track= or tracks=, not both.")
        tree |= {"tracks": None} if "track" in overrides.keys else {"track": tree["tracks"][0]}
    return tree


def _cars(given: Any) -> Config:
    names = split_list(given) if isinstance(given, str) and ("," in given or given.startswith("[")) else given
    first, *others = map(_anchored, names if names and isinstance(names, list) else [given])
    return {"car": first, "car_models": [first, *others] if others else None}


def _track(name: Any) -> Any:
    return _anchored(file_name_of_track(name)) if isinstance(name, str) else name


def _anchored(name: Any) -> Any:
    """So that a run finds a file from anywhere."""
    return str(Path(name).expanduser().absolute()) if isinstance(name, str) and is_path(name) else name


def _without_foreign_settings(tree: Config, overrides: Overrides) -> Config:
    """The file's `action.settings` are for the file's mapping. Another one gets only those that it has too."""
    if "action.mapping" not in overrides.keys or not isinstance(action := tree.get("action"), dict):
        return tree
    mapping, settings = action_mapping.functions.get(str(action.get("mapping"))), action.get("settings")
    if not mapping or not isinstance(settings, dict):
        return tree
    takes = inspect.signature(mapping).parameters
    kept = {
        key: value for key, value in settings.items() if key in takes or overrides.touches(f"action.settings.{key}")
    }
    return tree | {"action": action | {"settings": kept}}
