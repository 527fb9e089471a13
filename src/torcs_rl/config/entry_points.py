"""Gymnasium's entry points. Keywords are keys of `train`, and `overrides` are written as on its command line."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from numbers import Integral
from typing import Any

import gymnasium
from gymnasium.vector import AutoresetMode

from torcs_rl.config.build_cameras import camera_to_race
from torcs_rl.config.build_envs import build_env, check_actions, origin_of
from torcs_rl.config.build_races import build_race_env, opponent_makers, read_opponents
from torcs_rl.config.build_worlds import World, build_world, files_after_changes, held_files, read_files, with_physics
from torcs_rl.config.changes import changed
from torcs_rl.config.compose import checked_config, compose, read_config, text_values
from torcs_rl.config.find import find_checkpoint
from torcs_rl.config.own_terms import FOR_AUDITS, check_own_terms, load_own_terms
from torcs_rl.config.reader import plain, read
from torcs_rl.config.registries import agent
from torcs_rl.config.schema import EnvConfig
from torcs_rl.config.track_shares import check_names, shares_of, track_names
from torcs_rl.envs.any_track import AnyTrackEnv
from torcs_rl.envs.joined import JoinedVectorEnv
from torcs_rl.envs.opponents import PACER, PAST_SELF
from torcs_rl.envs.single import TorcsEnv
from torcs_rl.sim.embedded.races import MOST_CARS
from torcs_rl.task.curricula import FINISHED, schedule
from torcs_rl.task.term import read_terms
from torcs_rl.utils.extras import require
from torcs_rl.world.physics import BOTH, DEFAULT_VERSION

_FOR_RACES = ("observation=racer", "reward=racer", "termination=racer", "spawn=grid")


def make_vector_env(
    num_envs: int = 1,
    overrides: Sequence[str] = (),
    render_mode: str | None = None,
    autoreset_mode: AutoresetMode | str = AutoresetMode.SAME_STEP,
    **keys: Any,
) -> Any:
    """A dictionary changes the entries of its section that it names: `reward={"crash": {"weight": 5}}`.

    With `checkpoint=` it is that policy's own env, as at the end of its training, and any other key changes that.
    """
    if render_mode == "human":
        require("window", 'render_mode="human"')
        envs = make_vector_env(num_envs, overrides, "rgb_array", autoreset_mode, **keys)
        return gymnasium.wrappers.vector.HumanRendering(envs)
    config, world = _settle(keys, overrides, num_envs=num_envs)
    return _seeded(_vector_env(config, world, render_mode, _mode(autoreset_mode)), config, keys, overrides)


def _vector_env(config: EnvConfig, world: World, render_mode: str | None, mode: AutoresetMode) -> Any:
    if config.learners > 1:
        raise ValueError("learners= is for train. For several learning cars in one race, use torcs_rl.parallel_env.")
    env = _build(config, world, render_mode, mode, config.field > 1)
    env.origin = origin_of(config, world.files)
    return env


def parallel_env(cars: int = 8, overrides: Sequence[str] = (), render_mode: str | None = None, **keys: Any) -> Any:
    """One race of so many learning `cars`, and of any `opponents`, for PettingZoo. The keys are as for `Torcs-v0`.

    Unless told, the cars start on the grid, see each other, and survive a touch.
    """
    require("racing", "torcs_rl.parallel_env")
    from torcs_rl.envs.parallel import ParallelRace

    if isinstance(cars, bool) or not isinstance(cars, Integral) or not 1 <= cars <= MOST_CARS:
        raise ValueError(f"cars must be a whole number from 1 to {MOST_CARS}, not {cars!r}.")
    if counts := {"num_envs", "learners"} & keys.keys():
        raise ValueError(f"A parallel env is one race, so it takes cars= and not {min(counts)}=.")
    config, world = _settle(keys, overrides, _FOR_RACES, num_envs=cars, learners=cars)
    return ParallelRace(
        _seeded(_build(config, world, render_mode, AutoresetMode.DISABLED, True), config, keys, overrides)
    )


def env_config(keys: Mapping[str, Any]) -> EnvConfig:
    """Of the env that these keywords make."""
    return _settle(keys, (), num_envs=1)[0]


def _settle(
    keys: Mapping[str, Any], overrides: Sequence[str], defaults: Sequence[str] = (), **counts: int
) -> tuple[EnvConfig, World]:
    sections = {key: value for key, value in keys.items() if isinstance(value, Mapping)}
    flat = {key: value.get("name") if key in sections else value for key, value in keys.items()}
    if isinstance(opponents := flat.get("opponents"), list | tuple):
        flat["opponents"] = ",".join(map(str, opponents)) or None
    given = [f"{key}={plain(value)}" for key, value in flat.items() if value is not None]
    given += [overrides] if isinstance(overrides, str) else overrides
    given = [f"++{each}" if each.startswith("pose=") else each for each in given]  # train.yaml has no such key
    named = {each.partition("=")[0] for each in given}
    defaults = [each for each in defaults if each.partition("=")[0] not in named]
    given, counted = [*defaults, *given], [f"{key}={count}" for key, count in counts.items()]
    names = [each.partition("=")[2] for each in given if each.startswith("checkpoint=")]
    if names:
        given = [each for each in given if not each.startswith("checkpoint=") and each not in defaults]
        return _of_a_policy(names[-1], [*given, *counted], sections)
    config = read_config(EnvConfig, [*given, *counted], sections)
    _check(config)
    config = with_physics(config, DEFAULT_VERSION)
    return config, build_world(config, read_files(config))


def _check(config: EnvConfig) -> None:
    check_names(track_names(config))
    check_actions(config)


def _of_a_policy(name: str, overrides: Sequence[str], sections: Mapping[str, Any]) -> tuple[EnvConfig, World]:
    checkpoint = find_checkpoint(name)
    saved = plain(read(EnvConfig, checkpoint["config"]))
    if saved["env_id"]:
        raise ValueError(f"{name} was trained on {saved['env_id']}. Make that env with Gymnasium itself.")
    load_own_terms(text_values(overrides).get("terms_file"))
    check_own_terms(checkpoint, tuple(each for each in FOR_AUDITS if each is not agent))
    last = {
        each.name: {"use": "constant", "value": float(each(FINISHED))}
        for each in read_terms(schedule, saved["curriculum"], {}, "linear")
    }
    alone = {
        "tracks": None,
        "eval_tracks": None,
        "track_variants": 0,
        "learners": 1,
        "terms_file": None,
        "torcs_home": None,
    }
    # It needs neither the TORCS nor the files that the policy was trained with, nor its agent's code.
    usual = compose("train")
    saved |= alone | {
        "curriculum": last,
        "physics": saved["physics"] or BOTH,
        "sim": usual["sim"],
        "agent": usual["agent"],
        "teacher": None,
        "camera": plain(camera_to_race(read(EnvConfig, saved).camera)),
    }
    seats = [PACER if seat == PAST_SELF else seat for seat in saved["opponents"] or ()]
    config = checked_config(
        EnvConfig, changed(saved | {"opponents": seats or None}, overrides, EnvConfig), overrides, sections
    )
    _check(config)
    config = with_physics(config, BOTH)
    given = [each.partition("=")[0] for each in overrides]
    return config, build_world(config, files_after_changes(config, held_files(checkpoint), given))


def _build(config: EnvConfig, world: World, render_mode: str | None, mode: AutoresetMode, is_race: bool) -> Any:
    names, config = track_names(config), replace(config, variants_follow_seed=False)
    if len(names) == 1:
        return _on_one_track(config, world, render_mode, mode, is_race)
    if config.learners > 1 or config.sim.name != "embedded" or config.num_envs < len(names):
        raise ValueError(
            f"With tracks= and track_variants= this env has {len(names)} tracks. That needs sim=embedded, and "
            f"gymnasium.make or a vector env of {len(names)} cars or more."
        )
    return JoinedVectorEnv(
        [_on_one_track(*each, render_mode, mode, is_race) for each in shares_of(config, world.files)]
    )


def _on_one_track(config: EnvConfig, world: World, render_mode: str | None, mode: AutoresetMode, is_race: bool) -> Any:
    if not is_race:
        return build_env(config, world, render_mode, mode)
    return build_race_env(config, world, opponent_makers(read_opponents(config), config, world), render_mode, mode)


def _seeded(env: Any, config: EnvConfig, keys: Mapping[str, Any], overrides: Sequence[str]) -> Any:
    overrides = [overrides] if isinstance(overrides, str) else overrides
    is_given = keys.get("seed") is not None or any(each.startswith("seed=") for each in overrides)
    env.first_seed = config.seed if is_given else None
    return env


def make_env(overrides: Sequence[str] = (), render_mode: str | None = None, **keys: Any) -> Any:
    if render_mode == "human":
        require("window", 'render_mode="human"')
        return gymnasium.wrappers.HumanRendering(make_env(overrides, "rgb_array", **keys))
    if vector_only := {"num_envs", "autoreset_mode"} & keys.keys():
        raise ValueError(f"{min(vector_only)} is a keyword of gymnasium.make_vec, not of gymnasium.make.")
    config, world = _settle(keys, overrides, num_envs=1)
    if len(track_names(config)) == 1:
        return TorcsEnv(
            _seeded(_vector_env(config, world, render_mode, AutoresetMode.SAME_STEP), config, keys, overrides)
        )
    if config.sim.name != "embedded":
        raise ValueError("An env with tracks= or track_variants= needs sim=embedded.")

    def env_on(name: str) -> TorcsEnv:
        alone = replace(config, track=name, tracks=None, track_variants=0)
        return TorcsEnv(_vector_env(alone, build_world(alone, world.files), render_mode, AutoresetMode.SAME_STEP))

    env = AnyTrackEnv({name: partial(env_on, name) for name in track_names(config)})
    env.origin = origin_of(config, world.files)
    return _seeded(env, config, keys, overrides)


def _mode(mode: AutoresetMode | str) -> AutoresetMode:
    for each in AutoresetMode:
        if mode in (each, each.value, each.name, each.name.lower()):
            return each
    raise ValueError(f"autoreset_mode must be one of {', '.join(each.value for each in AutoresetMode)}, not {mode!r}.")


# Gymnasium looks here for the render modes, before it makes an env.
make_env.metadata = {"render_modes": ["rgb_array", "human"]}  # type: ignore[attr-defined]
