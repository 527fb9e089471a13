"""Gymnasium's entry points. Keywords are keys of `train`, and `overrides` are written as on its command line."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from numbers import Integral
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode

from torcs_rl.config.build_envs import build_env, check_actions, origin_of
from torcs_rl.config.build_races import build_race_env, opponent_makers, read_opponents
from torcs_rl.config.build_worlds import World, build_world, files_after_changes, held_files, with_physics
from torcs_rl.config.changes import changed
from torcs_rl.config.compose import checked_config, compose, read_config, text_values
from torcs_rl.config.find import find_checkpoint
from torcs_rl.config.own_terms import FOR_AUDITS, check_own_terms, load_own_terms
from torcs_rl.config.reader import plain, read
from torcs_rl.config.registries import agent
from torcs_rl.config.schema import EnvConfig
from torcs_rl.envs.joined import JoinedVectorEnv
from torcs_rl.envs.opponents import PACER, PAST_SELF
from torcs_rl.envs.single import TorcsEnv
from torcs_rl.sim.embedded.races import MOST_CARS
from torcs_rl.task.curricula import FINISHED, schedule
from torcs_rl.task.term import read_terms
from torcs_rl.utils.extras import require
from torcs_rl.world.physics import BOTH, DEFAULT_VERSION
from torcs_rl.world.variants import variants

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
    if config.learners > 1:
        raise ValueError("learners= is for train. For several learning cars in one race, use torcs_rl.parallel_env.")
    env = _build(config, world, render_mode, _mode(autoreset_mode), config.field > 1)
    env.origin = origin_of(config, world.files)
    return _seeded(env, config, keys, overrides)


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
    return config, build_world(config)


def _check(config: EnvConfig) -> None:
    if config.tracks:
        raise ValueError("An env has one track, so tracks= is for train only. Make an env for each track=.")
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
    alone = {"tracks": None, "track_variants": 0, "learners": 1, "terms_file": None, "torcs_home": None}
    # It needs neither the TORCS nor the files that the policy was trained with, nor its agent's code.
    saved |= (
        alone
        | {"curriculum": last, "physics": saved["physics"] or BOTH}
        | {key: compose("train")[key] for key in ("sim", "agent")}
    )
    seats = [PACER if seat == PAST_SELF else seat for seat in saved["opponents"] or ()]
    config = checked_config(
        EnvConfig, changed(saved | {"opponents": seats or None}, overrides, EnvConfig), overrides, sections
    )
    _check(config)
    config = with_physics(config, BOTH)
    given = [each.partition("=")[0] for each in overrides]
    return config, build_world(config, files_after_changes(config, held_files(checkpoint), given))


def _build(config: EnvConfig, world: World, render_mode: str | None, mode: AutoresetMode, is_race: bool) -> Any:
    if config.track_variants:
        return _with_variants(config, world, render_mode, mode, is_race)
    if not is_race:
        return build_env(config, world, render_mode, mode)
    return build_race_env(config, world, opponent_makers(read_opponents(config), config, world), render_mode, mode)


def _with_variants(config: EnvConfig, world: World, render_mode: str | None, mode: AutoresetMode, is_race: bool) -> Any:
    tracks = [world.track, *variants(world.track, config.track_variants, np.random.default_rng(config.seed))]
    if is_race or config.sim.name != "embedded" or config.num_envs < len(tracks):
        raise ValueError(
            f"track_variants={config.track_variants} needs a vector env of {len(tracks)} cars or more, "
            "on sim=embedded and with no opponents."
        )
    parts = []
    for index, track in enumerate(tracks):
        cars = len(range(index, config.num_envs, len(tracks)))
        share = replace(config, num_envs=cars, total_steps=max(config.total_steps * cars // config.num_envs, 1))
        parts.append(build_env(share, replace(world, track=track), render_mode, mode))
    return JoinedVectorEnv(parts)


def _seeded(env: Any, config: EnvConfig, keys: Mapping[str, Any], overrides: Sequence[str]) -> Any:
    overrides = [overrides] if isinstance(overrides, str) else overrides
    is_given = keys.get("seed") is not None or any(each.startswith("seed=") for each in overrides)
    env.first_seed = config.seed if is_given else None
    return env


def make_env(**keys: Any) -> Any:
    if keys.get("render_mode") == "human":
        require("window", 'render_mode="human"')
        return gymnasium.wrappers.HumanRendering(make_env(**keys | {"render_mode": "rgb_array"}))
    if vector_only := {"num_envs", "autoreset_mode"} & keys.keys():
        raise ValueError(f"{min(vector_only)} is a keyword of gymnasium.make_vec, not of gymnasium.make.")
    return TorcsEnv(make_vector_env(1, **keys))


def _mode(mode: AutoresetMode | str) -> AutoresetMode:
    for each in AutoresetMode:
        if mode in (each, each.value, each.name, each.name.lower()):
            return each
    raise ValueError(f"autoreset_mode must be one of {', '.join(each.value for each in AutoresetMode)}, not {mode!r}.")


# Gymnasium looks here for the render modes, before it makes an env.
make_env.metadata = {"render_modes": ["rgb_array", "human"]}  # type: ignore[attr-defined]
