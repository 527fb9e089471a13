"""Starts a run from demonstrations: its policy clones them, and its replay buffer holds them."""

import warnings
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

import numpy as np

from torcs_rl.agents.base import Agent, Transition
from torcs_rl.agents.cloning import clone_into
from torcs_rl.agents.replay import ReplayBuffer
from torcs_rl.builders.cockpits import build_cockpit
from torcs_rl.builders.drivers import LoadedDriver, driver_loader
from torcs_rl.builders.rivals import Opponents, build_traffic
from torcs_rl.builders.shares import places_of
from torcs_rl.builders.worlds import World
from torcs_rl.config.schema import TrainConfig
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.envs.opponents import PACER, PAST_SELF
from torcs_rl.evaluation.datasets import is_dataset_id, read_dataset
from torcs_rl.evaluation.demonstrations import DemonstratedEpisode, Demonstration, Demonstrator, episode_of
from torcs_rl.evaluation.loop import judge_lap
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.runs.hold_reviews import hold_of
from torcs_rl.sim.settings import SimSettings
from torcs_rl.world.world_files import WorldFiles

_NOISE, _DELAY = 0.03, 0.5  # for a driver that is recorded now


def learn_from_demonstrations(agent: Agent, config: TrainConfig, files: WorldFiles, opponents: Opponents) -> None:
    name, places = config.demonstrations or "", list(places_of(config, files))
    if is_dataset_id(name):
        episodes = read_dataset(name, config, [world for _, world in places])
    else:
        episodes = _recorded(name, places, opponents)
    if not episodes:
        raise ValueError(f"demonstrations={name} has no step.")
    observations = np.concatenate([each.observations[:-1] for each in episodes])
    actions = np.concatenate([each.intended for each in episodes])
    if failing := sum(each.terminated.any() for each in episodes):
        warnings.warn(
            f"this run's terminations would end {failing} of the {len(episodes)} demonstrated runs, so training "
            "cannot improve on them there. To let it, loosen termination.",
            stacklevel=1,
        )
    error = clone_into(agent, observations, actions, config.cloning_updates, config.seed)
    print(f"cloned {len(actions):,} steps of {name}, with a mean error of {error:.3f} in an action")
    if (held := hold_of(agent)) is not None:
        held.keep(observations, actions)
    for buffer in (each for each in vars(agent).values() if isinstance(each, ReplayBuffer)):
        _fill(buffer, episodes, config.num_envs)


def _recorded(
    name: str, places: Sequence[tuple[TrainConfig, World]], opponents: Opponents
) -> list[DemonstratedEpisode]:
    """The laps are dealt out to the tracks, the cars and the versions of TORCS. Each place gets one at least."""
    load, laps, episodes = driver_loader(name), max(places[0][0].demonstration_laps, len(places)), []
    print(f"recording {laps} laps of {name}")
    for index, (config, world) in enumerate(places):
        alone = replace(config, sim=SimSettings(), learners=1, opponents=_seats_beside_one(config))
        driver, cockpit = load(alone, world.track, config.field > 1)[1], build_cockpit(config, world)
        seeds, versions = range(config.seed + index, config.seed + laps, len(places)), world.by_version()
        for turn, version in enumerate(versions[: len(seeds)]):
            runs = _laps(alone, version, driver, cockpit, opponents, seeds[turn :: len(versions)])
            episodes += [episode_of(run, config, world) for run in runs if run]
    return episodes


def _seats_beside_one(config: TrainConfig) -> list[str] | None:
    """Pacers stand in for the other learners and for their past selves, since nothing has been learnt yet."""
    return [PACER] * (config.learners - 1) + [PACER if seat == PAST_SELF else seat for seat in config.seats] or None


def _laps(
    config: TrainConfig, world: World, driver: LoadedDriver, cockpit: Cockpit, opponents: Opponents, seeds: range
) -> list[Demonstration | None]:
    traffic = build_traffic(config, world, cockpit, opponents, 1, rays=driver.ray_angles) if config.seats else None
    venue = build_venue(config, world, driver.ray_angles, traffic)
    venue, runs = replace(venue, patience_s=driver.patience_s, field=config.field), []
    with closing(venue.simulator):
        for seed in seeds:
            demonstrator = Demonstrator(driver.new_driver(), cockpit, _NOISE, seed, traffic=traffic)
            judge_lap(venue, demonstrator, _DELAY, seed)
            runs.append(demonstrator.demonstration(tuple(driver.ray_angles)))
    return runs


def _fill(buffer: ReplayBuffer, episodes: list[DemonstratedEpisode], cars: int) -> None:
    """The steps are dealt out to the run's cars, each of which gets one unbroken stretch."""

    def columns(episode: DemonstratedEpisode) -> tuple[np.ndarray, ...]:
        observations, actions, _, rewards, terminated = episode
        is_last = np.arange(len(actions)) == len(actions) - 1
        has_ended = np.concatenate([[False], terminated[:-1]])  # the env would never act from there
        return observations[:-1], actions, rewards, observations[1:], terminated, is_last | has_ended, has_ended

    joined = [np.concatenate(each) for each in zip(*map(columns, episodes), strict=True)]
    places = np.arange(-(-len(joined[0]) // cars) * cars).reshape(cars, -1).T
    for index, row in enumerate(places):
        step = Transition(*(each.take(row, axis=0, mode="clip") for each in joined))
        step = step._replace(truncated=step.truncated | (index == len(places) - 1))
        buffer.add(step.without(row >= len(joined[0])))
