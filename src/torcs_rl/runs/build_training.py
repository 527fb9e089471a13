"""Builds the env and the evaluator of a training run."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from torcs_rl.config.build_envs import build_env
from torcs_rl.config.build_races import build_race_env, build_traffic, opponent_makers, read_opponents
from torcs_rl.config.build_worlds import World, build_world
from torcs_rl.config.schema import TrainConfig
from torcs_rl.envs.opponents import PAST_SELF
from torcs_rl.envs.revisited import BufferFilter
from torcs_rl.envs.vector import TorcsVectorEnv
from torcs_rl.evaluation.evaluators import LapEvaluator, MultiTrackEvaluator
from torcs_rl.evaluation.perturbed import laps_at_once, laps_in_turn
from torcs_rl.evaluation.venue import Venue, build_venue
from torcs_rl.runs.gym_env import GymEnv, ReturnEvaluator, make_box_env
from torcs_rl.runs.multi_track_env import MultiTrackEnv
from torcs_rl.runs.racing_env import RacingEnv
from torcs_rl.training.interfaces import Evaluator, TrainingEnv
from torcs_rl.world.variants import variants
from torcs_rl.world.world_files import WorldFiles

_Held = Mapping[str, Mapping[str, Any]]


def build_training(
    config: TrainConfig, cleanup: ExitStack, files: WorldFiles | None = None, opponents: _Held | None = None
) -> tuple[TrainingEnv, Evaluator]:
    """`cleanup` closes both. Files and opponents that are not given are read."""
    if config.env_id:
        first, *others = (cleanup.enter_context(make_box_env(config.env_id)) for _ in range(config.num_envs + 1))
        return GymEnv(others), ReturnEvaluator(first)
    check_tracks(config)
    if config.tracks:
        return _on_many_tracks(config, files, cleanup)
    world = build_world(config, files)
    if config.field > 1:
        return _in_traffic(config, world, opponents or read_opponents(config))
    env = cleanup.enter_context(closing(build_env(config, world)))
    return _racing(config, env), _lap_evaluator(config, world, env, cleanup)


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


def _racing(config: TrainConfig, env: TorcsVectorEnv, tag: str = "") -> RacingEnv:
    buffer_filter = BufferFilter() if config.is_on_policy else config.buffer_filter
    return RacingEnv(env, buffer_filter, tag, self_play=PAST_SELF in config.seats)


def _lap_evaluator(
    config: TrainConfig, world: World, env: TorcsVectorEnv, cleanup: ExitStack, tag: str = ""
) -> Evaluator:
    shared = env.simulator if config.sim.name == "scr" else None  # there is only the one server
    angles, laps, venues = env.cockpit.ray_angles, config.eval_laps, list[Venue]()
    for version in world.by_version():
        venues.append(build_venue(config, version, angles, shared))
        cleanup.callback(venues[-1].simulator.close)
    perturbed = partial(laps_in_turn, venues[0], laps) if laps else None
    if laps and config.sim.name == "embedded":
        perturbed = partial(laps_at_once, build_venue(config, world, angles, cars=laps * len(venues)), laps)
    risk_cost = None if config.tracks else config.risk_cost
    return LapEvaluator(env.cockpit, venues, perturbed, tag, risk_cost=risk_cost, uses_env=shared is not None)


def _in_traffic(config: TrainConfig, world: World, opponents: _Held) -> tuple[TrainingEnv, Evaluator]:
    makers = opponent_makers(opponents, config, world)
    env = build_race_env(config, world, makers, for_training=True)
    venues, traffic = [build_venue(config, each, env.cockpit.ray_angles) for each in world.by_version()], None
    if races := -(-config.eval_laps // config.learners) * len(world.cars):
        traffic = replace(venues[0], simulator=build_traffic(config, world, races, makers), field=config.field)
    return _racing(config, env), LapEvaluator(env.cockpit, venues, traffic=traffic)


def _on_many_tracks(config: TrainConfig, files: WorldFiles | None, cleanup: ExitStack) -> tuple[TrainingEnv, Evaluator]:
    envs: dict[str, RacingEnv] = {}
    evaluators: dict[str, Evaluator] = {}
    for index, (track, world) in enumerate(_worlds(config, files)):
        name, cars = world.track.name, len(range(index, config.num_envs, _track_count(config)))
        if name in envs:
            raise ValueError(f'tracks= has two of the name "{name}". Leave one out, or rename its file.')
        steps = max(config.total_steps * cars // config.num_envs, 1)
        share = replace(config, track=track, num_envs=cars, total_steps=steps)
        env = cleanup.enter_context(closing(build_env(share, world)))
        envs[name] = _racing(share, env, f".{name}")
        if index % (1 + config.track_variants) == 0:  # variants are not evaluated
            evaluators[name] = _lap_evaluator(share, world, env, cleanup, f".{name}")
    return MultiTrackEnv(envs, judged=list(evaluators)), MultiTrackEvaluator(evaluators)


def _worlds(config: TrainConfig, files: WorldFiles | None) -> Iterator[tuple[str, World]]:
    """Each of `tracks`, followed by its variants."""
    rng = np.random.default_rng(config.seed)
    for track in config.all_tracks:
        world = build_world(replace(config, track=track), files)
        for each in (world.track, *variants(world.track, config.track_variants, rng)):
            yield track, replace(world, track=each)
