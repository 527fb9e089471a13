"""Builds the env and the evaluator of a training run."""

from contextlib import ExitStack
from dataclasses import replace
from functools import partial

from torcs_rl.builders.cockpits import build_cockpit, cockpit_of_an_env
from torcs_rl.builders.rivals import Opponents, build_traffic
from torcs_rl.builders.shares import build_lineup, disturbances_of
from torcs_rl.builders.worlds import World, build_world
from torcs_rl.config.schema import TrainConfig
from torcs_rl.envs.core import EnvCore
from torcs_rl.envs.parts import Part
from torcs_rl.evaluation.evaluators import LapEvaluator, MultiTrackEvaluator
from torcs_rl.evaluation.perturbed import laps_at_once, laps_in_turn
from torcs_rl.evaluation.venue import Venue, build_venue
from torcs_rl.runs.gym_env import GymEnv, ReturnEvaluator, make_box_env
from torcs_rl.runs.racing_env import RacingEnv
from torcs_rl.sim.base import Simulator
from torcs_rl.training.interfaces import Evaluator, TrainingEnv
from torcs_rl.world.world_files import WorldFiles


def build_training(
    config: TrainConfig, files: WorldFiles | None, opponents: Opponents, cleanup: ExitStack, cores: int = 1
) -> tuple[TrainingEnv, Evaluator]:
    """`cleanup` closes both. The cars may keep so many `cores` busy. Only a run with `env_id=` has no `files`."""
    if files is None:
        first, *others = (cleanup.enter_context(make_box_env(config.env_id or "")) for _ in range(config.num_envs + 1))
        return GymEnv(others), ReturnEvaluator(first)
    lineup = build_lineup(config, files, opponents, cores=cores)
    for fleet in lineup.fleets:
        cleanup.callback(fleet.simulator.close)
    core, evaluators = EnvCore(lineup, disturbances_of(config)), {}
    trained = {(part.track_name, part.car_name): part for part in core.parts}
    shared = core.simulator if config.sim.name == "scr" else None  # there is only the one server
    judged = replace(config, noisy=config.noisy and config.noisy_share >= 0.5)  # as most of its cars drive
    for place in (replace(judged, track=track, car=car) for track in config.judged_tracks for car in config.all_cars):
        world = build_world(place, files)
        names = world.track.name, world.car_name
        label = ".".join(config.labels(*names).values())
        part, tag = trained.get(names), label and f".{label}"
        evaluators[label] = _lap_evaluator(place, world, part, shared if part else None, opponents, cleanup, tag)
    env = RacingEnv(core, config)
    return env, MultiTrackEvaluator(evaluators) if config.names_its_tracks else evaluators[""]


def _lap_evaluator(
    config: TrainConfig,
    world: World,
    part: Part | None,
    shared: Simulator | None,
    opponents: Opponents,
    cleanup: ExitStack,
    tag: str,
) -> Evaluator:
    """A held-out track has no `part`."""
    cockpit = cockpit_of_an_env(config, part.cockpit if part else build_cockpit(config, world))
    angles, laps, venues = cockpit.ray_angles, config.eval_laps, list[Venue]()
    for version in world.by_version():
        venues.append(build_venue(config, version, angles, shared))
        cleanup.callback(venues[-1].simulator.close)
    if config.field > 1:
        races, traffic = -(-laps // config.learners) * len(venues), None
        if races:
            simulator = build_traffic(config, world, cockpit, opponents, races)
            cleanup.callback(simulator.close)
            traffic = replace(venues[0], simulator=simulator, field=config.field)
        return LapEvaluator(cockpit, venues, tag=tag, traffic=traffic)
    perturbed = partial(laps_in_turn, venues[0], laps) if laps else None
    if laps and config.sim.name == "embedded":
        perturbed = partial(laps_at_once, build_venue(config, world, angles, cars=laps * len(venues)), laps)
    risk_cost = None if tag else config.risk_cost
    margin = part.course.floor_margin_m / 2 if part else 0.0  # a good policy gives up some of what the reward asks
    return LapEvaluator(cockpit, venues, perturbed, tag, None, risk_cost, margin, uses_env=shared is not None)
