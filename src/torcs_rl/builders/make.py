"""Gymnasium's entry points. Keywords are keys of `train`, and `overrides` are written as on its command line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from numbers import Integral
from typing import Any

import gymnasium
from gymnasium.vector import AutoresetMode

from torcs_rl.builders.origins import origin_of
from torcs_rl.builders.rivals import Opponents
from torcs_rl.builders.shares import build_lineup, disturbances_of
from torcs_rl.builders.worlds import files_after_changes, read_files
from torcs_rl.config.checks import check_actions, check_env
from torcs_rl.config.compose import read_config
from torcs_rl.config.edited_files import held_files
from torcs_rl.config.find import find_checkpoint
from torcs_rl.config.overrides import Overrides
from torcs_rl.config.reader import read
from torcs_rl.config.saved_configs import env_config_of
from torcs_rl.config.schema import EnvConfig, Trained
from torcs_rl.config.versions import with_physics
from torcs_rl.envs.draw import Makers
from torcs_rl.envs.opponents import PAST_SELF
from torcs_rl.envs.single import TorcsEnv
from torcs_rl.envs.vector import TorcsVectorEnv
from torcs_rl.sim.embedded.races import MOST_CARS
from torcs_rl.utils.extras import require
from torcs_rl.world.library import name_of
from torcs_rl.world.physics import BOTH, DEFAULT_VERSION
from torcs_rl.world.world_files import WorldFiles

_FOR_RACES = ("observation=racer", "reward=racer", "termination=racer", "spawn=grid")


def make_env(overrides: Sequence[str] = (), render_mode: str | None = None, **keys: Any) -> Any:
    if render_mode == "human":
        require("window", 'render_mode="human"')
        return gymnasium.wrappers.HumanRendering(make_env(overrides, "rgb_array", **keys))
    if vector_only := {"num_envs", "autoreset_mode"} & keys.keys():
        raise ValueError(f"{min(vector_only)} is a keyword of gymnasium.make_vec, not of gymnasium.make.")
    return TorcsEnv(*_maker(keys, overrides, render_mode, AutoresetMode.SAME_STEP, num_envs=1).one_at_a_time())


def make_vector_env(
    num_envs: int = 1,
    overrides: Sequence[str] = (),
    render_mode: str | None = None,
    autoreset_mode: AutoresetMode | str = AutoresetMode.SAME_STEP,
    **keys: Any,
) -> Any:
    """A dictionary changes the entries of its section that it names: `reward={"crash": {"weight": 8}}`.

    With `checkpoint=` it is that policy's own env, as at the end of its training, and any other key changes that.
    """
    if render_mode == "human":
        require("window", 'render_mode="human"')
        envs = make_vector_env(num_envs, overrides, "rgb_array", autoreset_mode, **keys)
        return gymnasium.wrappers.vector.HumanRendering(envs)
    maker = _maker(keys, overrides, render_mode, _mode(autoreset_mode), num_envs=num_envs)
    return maker.build(maker.config)


def parallel_env(cars: int = 8, overrides: Sequence[str] = (), render_mode: str | None = None, **keys: Any) -> Any:
    """Makes one race of so many learning `cars`, and of any `opponents`, for PettingZoo.

    The keys are as for `Torcs-v0`. Unless told, the cars start on the grid, see each other, and survive a touch.
    """
    require("racing", "torcs_rl.parallel_env")
    from torcs_rl.envs.parallel import ParallelRace

    if isinstance(cars, bool) or not isinstance(cars, Integral) or not 1 <= cars <= MOST_CARS:
        raise ValueError(f"cars must be a whole number from 1 to {MOST_CARS}, not {cars!r}.")
    if counts := {"num_envs", "learners"} & keys.keys():
        raise ValueError(f"A parallel env is one race, so it takes cars= and not {min(counts)}=.")
    maker = _maker(keys, overrides, render_mode, AutoresetMode.DISABLED, _FOR_RACES, num_envs=cars, learners=cars)
    return ParallelRace(*maker.one_at_a_time())


def settle_env(overrides: Overrides, defaults: Sequence[str] = ()) -> tuple[EnvConfig, dict[str, Any] | None]:
    """Also the checkpoint, if it is a policy's own env. That takes the place of the `defaults`."""
    name, overrides = overrides.text("checkpoint"), overrides.without("checkpoint")
    checkpoint = find_checkpoint(name) if name else None
    if not checkpoint:
        config = with_physics(read_config(EnvConfig, [*defaults, *overrides]), DEFAULT_VERSION)
    elif env_id := checkpoint["config"]["env_id"]:
        raise ValueError(f"{name} was trained on {env_id}. Make that env with Gymnasium itself.")
    else:
        config = with_physics(env_config_of(checkpoint, overrides), BOTH)
    check_env(config)
    check_actions(config)
    if PAST_SELF in config.seats:
        raise ValueError(f"The opponent {PAST_SELF} is for train.")
    if len(config.track_names) * len(config.all_cars) > 1 and config.sim.name != "embedded":
        raise ValueError("An env with several tracks or cars needs sim=embedded.")
    return config, checkpoint


@dataclass(frozen=True)
class _Maker:
    config: EnvConfig
    files: WorldFiles
    opponents: Opponents
    origin: Mapping[str, Any]
    first_seed: int | None
    render_mode: str | None
    mode: AutoresetMode

    def build(self, config: EnvConfig) -> TorcsVectorEnv:
        lineup = build_lineup(config, self.files, self.opponents, bool(self.render_mode), config.cores or 1)
        seen = self.render_mode, self.mode, config.pose
        return TorcsVectorEnv(lineup, disturbances_of(config), self.origin, self.first_seed, *seen)

    def one_at_a_time(self) -> tuple[TorcsVectorEnv, Makers]:
        """The env of the first track and car, and what makes that of each."""
        places = ((track, car) for track in self.config.track_names for car in self.config.all_cars)
        makers = {(track, name_of(car)): partial(self._build_on, track, car) for track, car in places}
        return (next(iter(makers.values()))() if len(makers) > 1 else self.build(self.config)), makers

    def _build_on(self, track: str, car: str) -> TorcsVectorEnv:
        return self.build(replace(self.config, track=track, tracks=None, track_variants=0, car=car, car_models=None))


def _maker(
    keys: Mapping[str, Any],
    arguments: Sequence[str],
    render_mode: str | None,
    mode: AutoresetMode,
    defaults: Sequence[str] = (),
    **counts: int,
) -> _Maker:
    if render_mode not in (None, "rgb_array"):
        raise ValueError(f'render_mode is "rgb_array", "human" or None, not {render_mode!r}.')
    given = {key: value for key, value in keys.items() if value is not None or key == "opponents"}
    overrides = Overrides([*Overrides.from_python(given, arguments), *Overrides.from_python(counts)])
    config, checkpoint = settle_env(overrides, defaults)
    if config.learners > 1 and "learners" not in counts:
        raise ValueError("learners= is for train. For several learning cars in one race, use torcs_rl.parallel_env.")
    if checkpoint:
        files = files_after_changes(config, read(Trained, checkpoint["config"]), held_files(checkpoint), overrides.keys)
    else:
        files = read_files(config)
    opponents = Opponents(
        config.seats, checkpoint.get("opponents") if checkpoint and "opponents" not in overrides.keys else None
    )
    first_seed = config.seed if "seed" in overrides.keys else None
    return _Maker(config, files, opponents, origin_of(config, files, opponents), first_seed, render_mode, mode)


def _mode(mode: AutoresetMode | str) -> AutoresetMode:
    for each in AutoresetMode:
        if mode in (each, each.value, each.name, each.name.lower()):
            return each
    raise ValueError(f"autoreset_mode must be one of {', '.join(each.value for each in AutoresetMode)}, not {mode!r}.")


# Gymnasium looks here for the render modes, before it makes an env.
make_env.metadata = {"render_modes": ["rgb_array", "human"]}  # type: ignore[attr-defined]
