"""`torcs_rl.building`, for a config that is a dictionary."""

import dataclasses
from typing import Any, TypeVar

from torcs_rl._compat.config_dictionaries import from_dictionary
from torcs_rl.config import build_envs as envs
from torcs_rl.config import build_simulators, own_terms
from torcs_rl.config import build_worlds as worlds
from torcs_rl.config.build_worlds import World
from torcs_rl.config.compose import Config
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.evaluation import venue
from torcs_rl.task.brief import HIGHEST_SHIFT, brief

_Settings = TypeVar("_Settings")

build_world = from_dictionary(worlds.build_world)
build_simulator = from_dictionary(build_simulators.build_simulator)
build_venue = from_dictionary(venue.build_venue)
build_task = from_dictionary(envs.build_task)
build_env = from_dictionary(envs.build_env)


def build_cockpit(config: Config, world: World) -> Cockpit:
    briefing = brief(world.track, world.car, world.car_name, config["action"].get("highest_shift", HIGHEST_SHIFT))
    return Cockpit(config["observation"], config["action"], briefing)


def load_own_terms(config: Config) -> None:
    own_terms.load_own_terms(config["terms_file"])


def typed(kind: type[_Settings], settings: dict[str, Any], section: str) -> _Settings:
    known = [field.name for field in dataclasses.fields(kind)]  # type: ignore[arg-type]
    for key in settings:
        if key not in known:
            raise ValueError(f"{section}.{key} does not apply here. The keys are: {', '.join(known)}.")
    return kind(**settings)
