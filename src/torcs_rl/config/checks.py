"""Refuses keys that do not go together, before anything is built."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

import numpy as np

from torcs_rl.agents.settings import PpoSettings
from torcs_rl.config.config_files import CONFIG_DIR, choices_in
from torcs_rl.config.schema import Place, TrainConfig, Trained
from torcs_rl.driver.actions import action_mapping
from torcs_rl.envs.opponents import PAST_SELF
from torcs_rl.sim.embedded.races import MOST_CARS
from torcs_rl.world.library import has_file, name_of

_Place = TypeVar("_Place", bound=Place)


def check_names(names: Sequence[str], key: str = "tracks") -> None:
    for name, count in Counter(map(name_of, names)).items():
        if count > 1:
            raise ValueError(f'{key}= has two of the name "{name}". Leave one out, or rename its file.')


def on_each_track(config: _Place, tracks: Sequence[str] | None) -> list[_Place]:
    """A config for each track of a championship. With none, the config itself."""
    check_names(tracks or ())
    return [replace(config, track=track) for track in tracks] if tracks else [config]


def check_env(config: TrainConfig) -> None:
    """For a run's env, and for a user's own."""
    check_names(config.track_names)
    check_names(config.all_cars, "car")
    if config.setup and config.car_models:
        raise ValueError("setup= is for one car. With several in car=, give the files of whole cars.")
    if config.field > MOST_CARS:
        raise ValueError(f"A race has {MOST_CARS} cars at most, and the learners and opponents= make {config.field}.")
    if (sim := config.sim.name) == "embedded":
        return
    if config.field > 1:
        raise ValueError("opponents= and learners= need sim=embedded. On real TORCS, the command race has other cars.")
    if config.randomise.ranges:
        raise ValueError(f"randomise needs sim=embedded. With sim={sim} the car is as its file says.")
    if sim == "scr" and (config.tracks or config.eval_tracks or config.car_models):
        raise ValueError("An SCR server has one track and one car, so several need sim=embedded or sim=torcs.")


def check_num_envs(config: TrainConfig) -> None:
    """Of one rank's share."""
    if config.num_envs % config.learners:
        raise ValueError(f"num_envs counts the learners, so it must be a multiple of learners={config.learners}.")
    if config.num_envs < (count := len(config.track_names) * len(config.all_cars)) * config.learners:
        raise ValueError(
            f"Each of the {count} tracks{' and car models' * bool(config.car_models)} needs its own cars, "
            f"so num_envs must be {count * config.learners} or more{', on every rank' * config.is_for_training}."
        )


def check_run(config: TrainConfig) -> None:
    if config.next_stage and config.next_stage not in (known := choices_in(CONFIG_DIR / "experiment")):
        raise ValueError(f'Unknown experiment "{config.next_stage}" in next_stage=. Choose from: {", ".join(known)}.')
    if config.anchor and not isinstance(config.agent, PpoSettings):
        raise ValueError("anchor= needs agent=ppo.")
    if config.env_id:
        return
    if config.takes_notes:
        _check_notes(config)
    if config.track_variants and not (config.tracks and config.sim.name == "embedded"):
        raise ValueError("track_variants= needs tracks= and sim=embedded. Add those, or set track_variants=0.")
    check_env(config)
    check_names(config.eval_tracks or (), "eval_tracks")
    check_names(list(dict.fromkeys(config.needed_tracks)), "eval_tracks= with tracks")
    if PAST_SELF in config.seats and (config.agent.network != "perceptron" or config.observation.camera):
        raise ValueError(f"The opponent {PAST_SELF} needs agent.network=perceptron and no camera.")


def _check_notes(config: TrainConfig) -> None:
    seen, agent = config.observation, config.agent
    first = next(name for name, entry in seen.features.items() if entry is not None)
    if first != "lap_notes" or seen.history > 1 or seen.camera:
        raise ValueError("lap_notes must be the first feature, with no history and no camera, as in observation=notes.")
    if not isinstance(agent, PpoSettings) or agent.network != "perceptron" or config.demonstrations:
        raise ValueError("The feature lap_notes needs agent=ppo, with its perceptron and no demonstrations=.")
    if not any(map(has_file, config.all_tracks)):
        raise ValueError("Generated tracks and variants get no lap_notes. Add another track, or use observation=line.")


def check_actions(config: Trained) -> None:
    """For a new run or env. A released checkpoint may have such an action, and must still open."""
    action, mapping = config.action, action_mapping.functions.get(config.action.mapping)
    if action.gear_speeds and action.shifts:
        raise ValueError("action.gear_speeds and action.shifts both choose the gear. Give only one.")
    if action.gear_speeds and list(action.gear_speeds) != sorted(action.gear_speeds):
        raise ValueError(f"action.gear_speeds must rise, but it is {list(action.gear_speeds)}.")
    if action.grid and action.warmup_brake:
        raise ValueError("action.warmup_brake needs continuous actions. Set it to null.")
    if action.warmup_brake and len(action.warmup_brake.pedals) not in (1, len(action.initial) - 1):
        raise ValueError(f"action.warmup_brake.pedals needs {len(action.initial) - 1} numbers.")
    if mapping and not action_mapping.is_own(action.mapping):
        with suppress(IndexError):  # it reads the last one
            mapping(np.zeros((1, len(action.initial) - action.shifts))[:, :-1])
            raise ValueError(f"action.initial has more numbers than the mapping {action.mapping} reads.")
        try:
            mapping(np.zeros((1, len(action.initial) - action.shifts)))
        except IndexError:
            raise ValueError(
                f"action.initial has too few numbers for the mapping {action.mapping}{' and a gear' * action.shifts}."
            ) from None


def check_demonstrations(config: TrainConfig) -> None:
    conflicts = {
        "init=": config.init,
        "env_id=": config.env_id,
        "action=discrete": config.action.grid,
        "observation=camera, which learns from teacher=": config.observation.camera,
        "features for the critic alone": config.critic != type(config.critic)(),
    }
    for name in (name for name, is_used in conflicts.items() if is_used and config.demonstrations):
        raise ValueError(f"demonstrations= does not go with {name}. Leave one of them out.")
