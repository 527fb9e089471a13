"""Starts a run from demonstrations: its policy clones them, and its replay buffer holds them."""

import warnings
from contextlib import closing
from dataclasses import replace

import numpy as np

from torcs_rl.agents.base import Agent, Transition
from torcs_rl.agents.cloning import clone_into
from torcs_rl.agents.replay import ReplayBuffer
from torcs_rl.config.build_envs import build_cockpit
from torcs_rl.config.build_worlds import World
from torcs_rl.config.schema import TrainConfig
from torcs_rl.evaluation.datasets import is_dataset_id, read_dataset
from torcs_rl.evaluation.demonstrations import DemonstratedEpisode, Demonstrator, episode_of
from torcs_rl.evaluation.drivers import load_driver
from torcs_rl.evaluation.loop import judge_lap
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.sim.settings import SimSettings

_NOISE, _DELAY = 0.03, 0.5  # for a driver that is recorded now


def check_demonstrations(config: TrainConfig) -> None:
    conflicts = {
        "init=": config.init,
        "env_id=": config.env_id,
        "tracks=": config.tracks,
        "opponents= or learners=": config.field > 1,
        "action=discrete": config.action.grid,
        "observation=camera, which learns from teacher=": config.observation.camera,
        "features for the critic alone": config.critic != type(config.critic)(),
    }
    for name in (name for name, is_used in conflicts.items() if is_used and config.demonstrations):
        raise ValueError(f"demonstrations= does not go with {name}. Leave one of them out.")


def learn_from_demonstrations(agent: Agent, config: TrainConfig, world: World) -> None:
    name = config.demonstrations or ""
    episodes = read_dataset(name, config, world) if is_dataset_id(name) else _recorded(name, config, world)
    if not episodes:
        raise ValueError(f"demonstrations={name} has no step.")
    observations = np.concatenate([each.observations[:-1] for each in episodes])
    actions = np.concatenate([each.intended for each in episodes])
    if failing := sum(each.terminated.any() for each in episodes):
        warnings.warn(
            f"this run's terminations would end {failing} of the {len(episodes)} demonstrated runs, so training will "
            "unlearn what those do there. To keep it, loosen termination.",
            stacklevel=1,
        )
    error = clone_into(agent, observations, actions, config.cloning_updates, config.seed)
    print(f"cloned {len(actions):,} steps of {name}, with a mean error of {error:.3f} in an action")
    for buffer in (each for each in vars(agent).values() if isinstance(each, ReplayBuffer)):
        _fill(buffer, episodes, config.num_envs)


def _recorded(name: str, config: TrainConfig, world: World) -> list[DemonstratedEpisode]:
    embedded, cockpit, runs = replace(config, sim=SimSettings()), build_cockpit(config, world), []
    driver = load_driver(embedded, name, world.track)[1]
    print(f"recording {config.demonstration_laps} laps of {driver.name}")
    versions = world.by_version()
    for index, version in enumerate(versions):
        venue = replace(build_venue(embedded, version, driver.ray_angles), patience_s=driver.patience_s)
        with closing(venue.simulator):
            for lap in range(index, config.demonstration_laps, len(versions)):
                demonstrator = Demonstrator(driver.new_driver(), cockpit, _NOISE, config.seed + lap)
                judge_lap(venue, demonstrator, _DELAY, config.seed + lap)
                runs.append(demonstrator.demonstration(tuple(driver.ray_angles)))
    return [episode_of(run, config, world) for run in runs if run]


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
