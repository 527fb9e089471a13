"""Divides a command among its tracks: the rounds of a championship, or the cars of a run or an env."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from torcs_rl.config.build_races import check_learners
from torcs_rl.config.build_worlds import World, build_world
from torcs_rl.config.schema import Place, TrainConfig
from torcs_rl.world.library import name_of
from torcs_rl.world.variants import variant, variants
from torcs_rl.world.world_files import WorldFiles

_Place = TypeVar("_Place", bound=Place)
_Config = TypeVar("_Config", bound=TrainConfig)


def check_names(tracks: Sequence[str], key: str = "tracks") -> None:
    for name, count in Counter(map(name_of, tracks)).items():
        if count > 1:
            raise ValueError(f'{key}= has two of the name "{name}". Leave one out, or rename its file.')


def on_each_track(config: _Place, tracks: Sequence[str] | None) -> list[_Place]:
    """A config for each track of a championship. With none, the config itself."""
    check_names(tracks or ())
    return [replace(config, track=track) for track in tracks] if tracks else [config]


def track_names(config: TrainConfig) -> list[str]:
    """Each track, followed by its variants."""
    endings = ["", *(f"~{number + 1}" for number in range(config.track_variants))]
    return [name_of(track) + ending for track in config.all_tracks for ending in endings]


def check_shares(config: TrainConfig) -> None:
    check_names(names := track_names(config))
    check_names(config.eval_tracks or (), "eval_tracks")
    check_names(list(dict.fromkeys(config.needed_tracks)), "eval_tracks= with tracks")
    if len(names) > 1 and config.num_envs < len(names) * config.learners:
        cars = "a car" if config.learners == 1 else f"learners={config.learners} cars"
        raise ValueError(f"num_envs must give each of the {len(names)} tracks {cars} at least, on every rank.")
    check_learners(config)


def shares_of(config: _Config, files: WorldFiles | None) -> Iterator[tuple[_Config, World]]:
    """For each of `track_names`, a config with its part of the cars and of the steps, and its world."""
    count, races = len(track_names(config)), config.num_envs // config.learners
    for index, (track, world) in enumerate(worlds_of(config, files)):
        cars = len(range(index, races, count)) * config.learners
        steps = max(config.total_steps * cars // config.num_envs, 1)
        yield replace(config, track=track, num_envs=cars, total_steps=steps), world


def worlds_of(config: TrainConfig, files: WorldFiles | None) -> Iterator[tuple[str, World]]:
    rng, count = np.random.default_rng(config.seed), config.track_variants
    for track in config.all_tracks:
        world = build_world(replace(config, track=track), files)
        if config.variants_follow_seed:
            copies = variants(world.track, count, rng)
        else:
            copies = [variant(world.track, number + 1) for number in range(count)]
        for each in (world.track, *copies):
            yield track, replace(world, track=each)
