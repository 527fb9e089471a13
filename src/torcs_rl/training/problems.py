"""Builds the problem of a training run."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import Any

import numpy as np

from torcs_rl.config.build_envs import build_env, build_venue
from torcs_rl.config.build_races import build_race_env, build_traffic
from torcs_rl.config.build_worlds import World, build_world
from torcs_rl.config.schema import TrainConfig
from torcs_rl.envs.revisited import BufferFilter
from torcs_rl.training.gym_problem import GymProblem
from torcs_rl.training.problem import Problem
from torcs_rl.training.racing import Racing
from torcs_rl.training.sparring import RaceExaminer, RaceTrial, opponent_makers, read_opponents
from torcs_rl.training.tour import Tour
from torcs_rl.training.trials import EmbeddedTrial, Trial, trial_in_turn
from torcs_rl.world.variants import variants
from torcs_rl.world.world_files import WorldFiles

_Held = Mapping[str, Mapping[str, Any]]


def build_problem(config: TrainConfig, files: WorldFiles | None = None, opponents: _Held | None = None) -> Problem:
    """Files and opponents that are not given are read."""
    if config.env_id:
        return GymProblem(config.env_id, config.num_envs)
    check_tracks(config)
    if config.field > 1:
        return _build_sparring(config, build_world(config, files), opponents or read_opponents(config))
    return _build_tour(config, files) if config.tracks else _build_racing(config, build_world(config, files))


def check_tracks(config: TrainConfig) -> None:
    if config.track_variants and not (config.tracks and config.sim.name == "embedded"):
        raise ValueError("track_variants= needs tracks= and sim=embedded. Add those, or set track_variants=0.")
    if config.tracks and config.field > 1:
        raise ValueError("A run with opponents= or learners= has one track=, and no tracks=.")
    if config.tracks and config.sim.name == "scr":
        raise ValueError("An SCR server has one track, so tracks= needs sim=embedded or sim=torcs.")
    if config.num_envs < _track_count(config):
        raise ValueError(f"num_envs must give each of the {_track_count(config)} tracks a car at least, on every rank.")


def _track_count(config: TrainConfig) -> int:
    return len(config.all_tracks) * (1 + config.track_variants)


def _build_tour(config: TrainConfig, files: WorldFiles | None) -> Tour:
    count = _track_count(config)
    races: dict[str, Racing] = {}
    with ExitStack() as unless_all_are_built:
        for index, (track, world) in enumerate(_worlds(config, files)):
            name, cars = world.track.name, len(range(index, config.num_envs, count))
            if name in races:
                raise ValueError(f'tracks= has two of the name "{name}". Leave one out, or rename its file.')
            steps = max(config.total_steps * cars // config.num_envs, 1)
            share = replace(config, track=track, num_envs=cars, total_steps=steps)
            race = _build_racing(share, world, f".{name}", judged=index % (1 + config.track_variants) == 0)
            races[name] = unless_all_are_built.enter_context(closing(race))
        unless_all_are_built.pop_all()
    return Tour(races, judged=list(races)[:: 1 + config.track_variants])


def _worlds(config: TrainConfig, files: WorldFiles | None) -> Iterator[tuple[str, World]]:
    """Each of `tracks`, followed by its variants."""
    rng = np.random.default_rng(config.seed)
    for track in config.all_tracks:
        world = build_world(replace(config, track=track), files)
        for each in (world.track, *variants(world.track, config.track_variants, rng)):
            yield track, replace(world, track=each)


def _build_racing(config: TrainConfig, world: World, tag: str = "", judged: bool = True) -> Racing:
    env = build_env(config, world)
    shared = env.simulator if config.sim.name == "scr" else None  # there is only the one server
    angles, laps = env.cockpit.ray_angles, config.eval_laps
    venue, *others = (build_venue(config, each, angles, shared) for each in world.by_version()[: None if judged else 1])
    trial: Trial | None = None
    if laps and judged:
        embedded = config.sim.name == "embedded"
        trial = EmbeddedTrial(venue, world.cars, angles, laps) if embedded else trial_in_turn(venue, laps)
    return Racing(env, venue, BufferFilter() if config.is_on_policy else config.buffer_filter, tag, others, trial)


def _build_sparring(config: TrainConfig, world: World, opponents: _Held) -> Racing:
    makers = opponent_makers(opponents, config, world)
    env = build_race_env(config, world, makers, for_training=True)
    venues = [build_venue(config, each, env.cockpit.ray_angles) for each in world.by_version()]
    problem = Racing(env, venues[0], BufferFilter() if config.is_on_policy else config.buffer_filter, "", venues[1:])
    if races := -(-config.eval_laps // config.learners) * len(world.cars):
        traffic = build_traffic(config, world, races, makers)
        trial = RaceTrial(traffic, world.track, venues[0].distance_to_start, config.noisy)
        problem.examiner = RaceExaminer(env.cockpit, venues, trial)
    return problem
