"""Gymnasium's entry points. Keywords are keys of `train`, and `overrides` are written as on its command line."""

from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
from gymnasium.vector import AutoresetMode

from torcs_rl.building.envs import build_env, origin_of
from torcs_rl.building.worlds import build_world, with_physics
from torcs_rl.config.compose import read_config
from torcs_rl.env import TorcsEnv
from torcs_rl.extras import require
from torcs_rl.schema.commands import EnvConfig
from torcs_rl.schema.reader import plain
from torcs_rl.world.physics import DEFAULT_VERSION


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
    sections = {key: value for key, value in keys.items() if isinstance(value, Mapping)}
    flat = {key: value.get("name") if key in sections else value for key, value in keys.items()}
    given = [f"{key}={plain(value)}" for key, value in flat.items() if value is not None]
    overrides = [overrides] if isinstance(overrides, str) else overrides
    config = read_config(EnvConfig, [*given, *overrides, f"num_envs={num_envs}"], sections)
    if config.tracks:
        raise ValueError("An env has one track, so tracks= is for train only. Make an env for each track=.")
    config = with_physics(config, DEFAULT_VERSION)
    world = build_world(config)
    env = build_env(config, world, render_mode, _mode(autoreset_mode))
    env.origin = origin_of(config, world.files)
    env.first_seed = config.seed if any(each.startswith("seed=") for each in (*given, *overrides)) else None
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
