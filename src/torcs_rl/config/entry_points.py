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
from torcs_rl.config.build_worlds import World, build_world, with_physics
from torcs_rl.config.compose import read_config
from torcs_rl.config.reader import plain
from torcs_rl.config.schema import EnvConfig
from torcs_rl.envs.joined import JoinedVectorEnv
from torcs_rl.envs.single import TorcsEnv
from torcs_rl.sim.embedded.races import MOST_CARS
from torcs_rl.utils.extras import require
from torcs_rl.world.physics import DEFAULT_VERSION
from torcs_rl.world.variants import variants

_FOR_RACES = ("observation=racer", "reward=racer", "termination=racer", "spawn=grid")


def make_vector_env(
    num_envs: int = 1,
    overrides: Sequence[str] = (),
    render_mode: str | None = None,
    autoreset_mode: AutoresetMode | str = AutoresetMode.SAME_STEP,
    **keys: Any,
) -> Any:
    """A dictionary changes the entries of its section that it names: `reward={"crash": {"weight": 5}}`."""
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


def _settle(
    keys: Mapping[str, Any], overrides: Sequence[str], defaults: Sequence[str] = (), **counts: int
) -> tuple[EnvConfig, World]:
    sections = {key: value for key, value in keys.items() if isinstance(value, Mapping)}
    flat = {key: value.get("name") if key in sections else value for key, value in keys.items()}
    if isinstance(opponents := flat.get("opponents"), list | tuple):
        flat["opponents"] = ",".join(map(str, opponents)) or None
    given = [f"{key}={plain(value)}" for key, value in flat.items() if value is not None]
    given += [overrides] if isinstance(overrides, str) else overrides
    named = {each.partition("=")[0] for each in given}
    defaults = [each for each in defaults if each.partition("=")[0] not in named]
    config = read_config(EnvConfig, [*defaults, *given, *(f"{key}={count}" for key, count in counts.items())], sections)
    if config.tracks:
        raise ValueError("An env has one track, so tracks= is for train only. Make an env for each track=.")
    check_actions(config)
    config = with_physics(config, DEFAULT_VERSION)
    return config, build_world(config)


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
