"""Builds the env and the evaluator of a training run."""

from collections.abc import Mapping
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from typing import Any

from torcs_rl.config.build_envs import build_batch_cockpit, build_env
from torcs_rl.config.build_races import build_race_env, build_traffic, opponent_makers, read_opponents
from torcs_rl.config.build_worlds import World, build_world
from torcs_rl.config.schema import TrainConfig
from torcs_rl.config.track_shares import check_shares, shares_of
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
from torcs_rl.world.library import name_of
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
    opponents = opponents or read_opponents(config)
    parts = {world.track.name: _part(share, world, opponents, cleanup) for share, world in shares_of(config, files)}
    is_tagged = bool(config.tracks or config.eval_tracks)
    envs = {name: _racing(config, env, f".{name}" * is_tagged) for name, env in parts.items()}
    evaluators = {}
    for track in config.judged_tracks:
        world = build_world(share := replace(config, track=track), files)
        name = world.track.name
        evaluators[name] = _lap_evaluator(share, world, parts.get(name), opponents, cleanup, f".{name}" * is_tagged)
    if not is_tagged:
        return next(iter(envs.values())), next(iter(evaluators.values()))
    return MultiTrackEnv(envs, [name_of(track) for track in config.drawn_tracks]), MultiTrackEvaluator(evaluators)


def check_tracks(config: TrainConfig) -> None:
    if config.track_variants and not (config.tracks and config.sim.name == "embedded"):
        raise ValueError("track_variants= needs tracks= and sim=embedded. Add those, or set track_variants=0.")
    if (config.tracks or config.eval_tracks) and config.sim.name == "scr":
        raise ValueError("An SCR server has one track, so tracks= needs sim=embedded or sim=torcs.")
    check_shares(config)


def _part(config: TrainConfig, world: World, opponents: _Held, cleanup: ExitStack) -> TorcsVectorEnv:
    """The env of one track."""
    if config.field > 1:
        return build_race_env(config, world, opponent_makers(opponents, config, world), for_training=True)
    return cleanup.enter_context(closing(build_env(config, world)))


def _racing(config: TrainConfig, env: TorcsVectorEnv, tag: str) -> RacingEnv:
    buffer_filter = BufferFilter() if config.is_on_policy else config.buffer_filter
    return RacingEnv(env, buffer_filter, tag, self_play=PAST_SELF in config.seats)


def _lap_evaluator(
    config: TrainConfig, world: World, env: TorcsVectorEnv | None, opponents: _Held, cleanup: ExitStack, tag: str
) -> Evaluator:
    """A held-out track has no `env`."""
    shared = env.simulator if env and config.sim.name == "scr" else None  # there is only the one server
    cockpit = env.cockpit if env else build_batch_cockpit(config, world)
    angles, laps, venues = cockpit.ray_angles, config.eval_laps, list[Venue]()
    for version in world.by_version():
        venues.append(build_venue(config, version, angles, shared))
        cleanup.callback(venues[-1].simulator.close)
    if config.field > 1:
        races, makers = -(-laps // config.learners) * len(venues), opponent_makers(opponents, config, world)
        traffic = None
        if races:
            traffic = replace(venues[0], simulator=build_traffic(config, world, races, makers), field=config.field)
        return LapEvaluator(cockpit, venues, tag=tag, traffic=traffic)
    perturbed = partial(laps_in_turn, venues[0], laps) if laps else None
    if laps and config.sim.name == "embedded":
        perturbed = partial(laps_at_once, build_venue(config, world, angles, cars=laps * len(venues)), laps)
    risk_cost = None if tag else config.risk_cost
    return LapEvaluator(cockpit, venues, perturbed, tag, risk_cost=risk_cost, uses_env=shared is not None)
