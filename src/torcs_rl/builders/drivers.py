"""Loads any kind of driver by its name, with the world that it races in."""

import re
import shlex
import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple, Protocol, TypeVar

from torcs_rl.builders.cockpits import build_cockpit
from torcs_rl.builders.worlds import World, build_world, files_to_race
from torcs_rl.config.edited_files import held_files
from torcs_rl.config.find import find_checkpoint, policy_names, title_of
from torcs_rl.config.own_terms import FOR_RACING, check_own_terms, load_own_terms
from torcs_rl.config.reader import read
from torcs_rl.config.schema import Shared, Trained
from torcs_rl.config.versions import with_physics
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.pilot import Driver, Pilot
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.driver.policy_data import needs_onnx, read_policy
from torcs_rl.driver.scope import best_policy
from torcs_rl.envs.fused.fused_cockpit import FusedCockpit
from torcs_rl.envs.opponents import PACER, Opponent, PolicyOpponent
from torcs_rl.envs.pacer import Cruiser, CruiserDriver
from torcs_rl.envs.script_opponents import ScriptHost, ScriptOpponent
from torcs_rl.exporting.scoping import scope_of
from torcs_rl.sim.server import DEFAULT_RAY_ANGLES
from torcs_rl.snakeoil.driver import ScriptDriver
from torcs_rl.snakeoil.habits import Habits, habits_of
from torcs_rl.snakeoil.programs import Handshake, ProgramDriver, handshake_of
from torcs_rl.snakeoil.script import MISSING_PACKAGE, Script, ScriptError, is_script, read_script, split_name
from torcs_rl.task.brief import brief
from torcs_rl.task.rules import PATIENCE_FOR_OTHERS_S, PATIENCE_S
from torcs_rl.utils.extras import require
from torcs_rl.world.library import name_of
from torcs_rl.world.physics import BOTH, versions_in
from torcs_rl.world.track import Track

LEAGUES_TRACK, LEAGUES_CAR = "corkscrew", "car1-ow1"
_PACER_TICKS = 4  # for each decision in an env, as a policy takes
_Config = TypeVar("_Config", bound=Shared)
_Find = Callable[[str], dict[str, Any]]  # gives a checkpoint by its name


class LoadedDriver(NamedTuple):
    name: str
    world: World
    ray_angles: Sequence[float]
    new_driver: Callable[[], Driver]
    new_opponent: Callable[[int], Opponent]  # the same driver in so many cars of an env
    patience_s: float  # without gaining ground, after which it is stuck
    chosen: str = ""  # the policy, where the name is that of several
    trained: Trained | None = None  # a policy's config


class LoadedPolicy(NamedTuple):
    world: World
    cockpit: Cockpit
    policy: AnyPolicy


class Loader(Protocol):
    def __call__(
        self, config: _Config, track: Track | None = None, in_traffic: bool = False, world: World | None = None
    ) -> tuple[_Config, LoadedDriver]:
        """As `load_driver`. In a given `world`, the driver's own track, car and physics do not count."""


def load_driver(
    config: _Config,
    name: str | None,
    track: Track | None = None,
    arguments: str | None = None,
    in_traffic: bool = False,
) -> tuple[_Config, LoadedDriver]:
    """A script, a checkpoint, a run's folder, a bundled policy, a set, or `pacer:KMH`.

    The config returns with its world settled. A `track` takes the place of the one that a policy would race on.
    `arguments` are a program's command line.
    """
    return driver_loader(name, arguments)(config, track, in_traffic)


def driver_loader(name: str | None, arguments: str | None = None, find: _Find = find_checkpoint) -> Loader:
    """`load_driver` for several tracks. A program is tried only once, as it may take seconds to start."""
    if name and is_script(name):
        script, habits = load_script(name, arguments)
        host = ScriptHost(script, partial(script_driver, script, habits, trial=True))
        return partial(_with_script, script, habits, host)
    if (speed_kmh := speed_in(name or "")) is not None:
        return partial(_with_pacer, speed_kmh)
    return partial(_with_policy, name, cache(find))


def speed_in(name: str) -> float | None:
    """Of `pacer:KMH`, in km/h."""
    if not name.startswith(f"{PACER}:"):
        return None
    if not (speed := re.fullmatch(rf"{PACER}: *(\d{{1,3}}(\.\d*)?)", name, re.ASCII)):
        raise ValueError(f"{name} must end in a speed from 0 to 999 km/h, as in {PACER}:60.")
    return float(speed[1])


def _with_policy(
    name: str | None,
    find: _Find,
    config: _Config,
    track: Track | None = None,
    in_traffic: bool = False,
    world: World | None = None,
) -> tuple[_Config, LoadedDriver]:
    config, chosen = _best_of(config, name, in_traffic, find)
    if world:
        world, cockpit, policy = _pilot_in(world, config, chosen, find(chosen))
    else:
        config, (world, cockpit, policy) = load_pilot(config, chosen, track, find)
    patience_s = PATIENCE_FOR_OTHERS_S if cockpit.outputs.recovers else PATIENCE_S
    forms = partial(Pilot, cockpit, policy), partial(_policy_opponent, cockpit, policy)
    parts = world, cockpit.ray_angles, *forms, patience_s
    trained = read(Trained, find(chosen)["config"])
    if chosen == name:
        return config, LoadedDriver(title_of(chosen), *parts, "", trained)
    return config, LoadedDriver(name or "", *parts, title_of(chosen), trained)


def _policy_opponent(plain: Cockpit, policy: AnyPolicy, cars: int) -> Opponent:
    return PolicyOpponent(FusedCockpit.like(plain), policy, cars)


def _with_script(
    script: Script,
    habits: Habits | Handshake,
    host: ScriptHost,
    config: _Config,
    track: Track | None = None,
    in_traffic: bool = False,
    world: World | None = None,
) -> tuple[_Config, LoadedDriver]:
    config, world = (config, world) if world else _leagues_world(config)
    title = f"{script.file.name}:{script.function}".rstrip(":")
    forms = partial(script_driver, script, habits), partial(ScriptOpponent, host)
    return config, LoadedDriver(title, world, habits.ray_angles, *forms, PATIENCE_FOR_OTHERS_S)


def _with_pacer(
    speed_kmh: float, config: _Config, track: Track | None = None, in_traffic: bool = False, world: World | None = None
) -> tuple[_Config, LoadedDriver]:
    config, world = (config, world) if world else _leagues_world(config)
    briefed = speed_kmh, world.car, brief(track or world.track, world.car, world.car_name)
    forms = partial(CruiserDriver, *briefed), partial(Cruiser, *briefed, _PACER_TICKS)
    return config, LoadedDriver(f"{PACER}:{speed_kmh:g}", world, DEFAULT_RAY_ANGLES, *forms, PATIENCE_FOR_OTHERS_S)


def _leagues_world(config: _Config) -> tuple[_Config, World]:
    """For a driver that has no track and no car of its own."""
    config = with_physics(replace(config, track=config.track or LEAGUES_TRACK, car=config.car or LEAGUES_CAR), BOTH)
    return config, build_world(config)


def _best_of(config: _Config, text: str | None, in_traffic: bool, find: _Find) -> tuple[_Config, str]:
    """Of several policies, the one that an exported driver would choose. The config returns with that track."""
    if len(names := policy_names(text, config.car)) == 1:
        return config, names[0]
    config, scopes, own, cars = replace(config, track=config.track or LEAGUES_TRACK), [], [], []
    for name in names:
        with warnings.catch_warnings(action="ignore"):  # the chosen one is loaded again
            cockpit = load_pilot(replace(config, track=None, car=None, setup=None), name, find=find)[1].cockpit
        trained = read(Trained, find(name)["config"])
        scopes.append(scope := scope_of(cockpit, len(trained.all_tracks)))
        own.append(not scope.is_general and name_of(config.track or "") in map(name_of, trained.all_tracks))
        cars.append(list(map(name_of, trained.all_cars)))
    car = name_of(config.car or scopes[0].car)
    if (chosen := best_policy(scopes, [car in each for each in cars], own, True, in_traffic)) is None:
        raise ValueError(f"No policy of {text} drives {car} on {config.track}. Add league to the list.")
    return replace(config, car=config.car or (car if car != cars[chosen][0] else None)), names[chosen]


def load_script(name: str, arguments: str | None = None) -> tuple[Script, Habits | Handshake]:
    """A file that asks a server for a car drives as a whole program. Of any other, one function drives."""
    if program := _as_program(name, arguments):
        return program
    if arguments:
        raise ValueError(f"driver_args= is for a whole program, and {name} does not ask a server for a car.")
    return (script := read_script(name)), habits_of(script)


def is_program(name: str, arguments: str | None = None) -> bool:
    return is_script(name) and bool(_as_program(name, arguments))


def _as_program(name: str, arguments: str | None) -> tuple[Script, Handshake] | None:
    if split_name(name)[1]:
        return None
    script = read_script(name)
    program = replace(script, function="", arguments=_words(arguments or ""))
    try:
        handshake = handshake_of(program)
    except ScriptError as error:
        hint = f"\nTo call only its function, write {script.file.name}:{script.function}"
        may_help = bool(script.function) and MISSING_PACKAGE not in str(error)
        raise ScriptError(f"{error}{hint * may_help}") from None
    return (program, handshake) if handshake else None


def script_driver(script: Script, habits: Habits | Handshake, trial: bool = False) -> ScriptDriver | ProgramDriver:
    return ScriptDriver(script, habits) if isinstance(habits, Habits) else ProgramDriver(script, trial)


def _words(command_line: str) -> tuple[str, ...]:
    """Quotes join words, as in any shell. A backslash stays, for paths on Windows."""
    words = shlex.shlex(command_line, posix=True)
    words.whitespace_split, words.commenters, words.escape = True, "", ""
    try:
        return tuple(words)
    except ValueError as error:
        raise ValueError(f"driver_args={command_line} cannot be split into words: {error}.") from None


def load_pilot(
    config: _Config, name: str | None, track: Track | None = None, find: _Find = find_checkpoint
) -> tuple[_Config, LoadedPolicy]:
    """The parts of a `Pilot`. It has its own track, car and physics, unless the user has named others."""
    config, name = _best_of(config, name, False, find)
    checkpoint = find(name)
    trained = _racing(name, checkpoint)
    config = with_physics(config, trained.physics or BOTH)
    _warn_of_other_versions(config, name, trained.physics or BOTH)
    # An SCR server does not tell its version. The car is then briefed as in training.
    physics: Any = config.physics or versions_in(trained.physics or BOTH)[0]
    files = files_to_race(replace(config, physics=physics), trained, held_files(checkpoint))
    config = replace(config, track=config.track or trained.track, car=config.car or trained.car)
    load_own_terms(config.terms_file)
    world = build_world(replace(config, physics=physics), files)
    return config, _pilot_in(replace(world, track=track or world.track), config, name, checkpoint)


def _racing(name: str, checkpoint: dict[str, Any]) -> Trained:
    trained: Trained = read(Trained, checkpoint["config"])
    if trained.env_id:
        raise ValueError(f"{name} was trained on {trained.env_id}, so it cannot drive a car.")
    return trained


def _pilot_in(world: World, config: Shared, name: str, checkpoint: dict[str, Any]) -> LoadedPolicy:
    trained = _racing(name, checkpoint)
    check_own_terms(checkpoint, FOR_RACING)
    asked = None if isinstance(config, Trained) else getattr(config, "camera", None)  # a run's is for its learner
    world = replace(world, camera=trained.camera.to_race(asked) if trained.observation.camera else None)
    cockpit, policy = build_cockpit(trained, world), read_policy(checkpoint["policy"])
    if policy.sizes[0] != cockpit.observation_size:
        raise ValueError(
            f"The policy has {policy.sizes[0]} inputs, but its features now give {cockpit.observation_size}. "
            "Has one of your own changed since it was trained?"
        )
    if needs_onnx(policy):
        require("onnx", "A policy that is no plain perceptron", "onnxruntime")
    return LoadedPolicy(world, cockpit, policy)


def _warn_of_other_versions(config: Shared, name: str | None, own: str) -> None:
    if config.physics and own not in (BOTH, config.physics):
        other = next(each for each in versions_in(config.physics) if each != own)
        warnings.warn(
            f"this policy was trained on TORCS {own}, not {other}, and may crash there. "
            f"To adapt it: train init={name} physics=both",
            stacklevel=3,
        )
    elif not config.physics and own != BOTH:
        warnings.warn(f"this policy was trained on TORCS {own} alone, and may crash on another.", stacklevel=3)
