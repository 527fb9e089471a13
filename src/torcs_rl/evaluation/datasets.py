"""Recorded runs as a Minari dataset, and back."""

import os
import pickle
import re
import shutil
import warnings
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

from torcs_rl.builders.cockpits import build_cockpit
from torcs_rl.builders.drivers import LoadedDriver
from torcs_rl.builders.make import settle_env
from torcs_rl.builders.worlds import World
from torcs_rl.config.overrides import Overrides
from torcs_rl.config.schema import EvaluateConfig, TrainConfig
from torcs_rl.driver.cockpit import nearest_choices
from torcs_rl.envs.spaces import spaces_of
from torcs_rl.evaluation.demonstrations import DemonstratedEpisode, Demonstration, Demonstrator, episode_of
from torcs_rl.utils.extras import require
from torcs_rl.utils.worker import Worker

_ID = re.compile(r"([-\w]+/)*[-\w]+-v\d+", re.ASCII)


def is_dataset_id(name: str) -> bool:
    return bool(_ID.fullmatch(name)) and not Path(name).exists()


def _minari() -> Any:
    require("datasets", "A Minari dataset")
    import minari

    return minari


def _folder_of(dataset_id: str) -> Path:
    return Path(_minari().storage.get_dataset_path(dataset_id))


def _create_whole(dataset_id: str, create: Callable[[], int]) -> int:
    """Or leave nothing. HDF5 crashes on a full disk, so it gets a process of its own."""
    folder = _folder_of(dataset_id)
    if folder.exists():
        raise FileExistsError(f"The dataset {dataset_id} has appeared meanwhile, in {folder}.")
    first_new = next(each for each in reversed([folder, *folder.parents]) if not each.exists())
    try:
        with closing(Worker()) as worker:
            worker.take_over(pickle.dumps(create))
            return worker.call("__call__")
    except BaseException as error:
        shutil.rmtree(first_new, ignore_errors=True)
        if isinstance(error, OSError | RuntimeError):
            raise OSError(f"Could not write the dataset {folder}. Is the disk full?") from error
        raise


def _create(dataset_id: str, buffers: list[Any], description: dict[str, Any], facts: dict[str, Any]) -> int:
    """Returns its steps, as read back."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # HDF5's pages of errors, and Minari's wish for an author
    dataset = _minari().create_dataset_from_buffers(dataset_id, buffers, **description)
    dataset.storage.update_metadata({"torcs_rl": facts})
    return sum(map(len, dataset))


class DatasetRecorder:
    """The dataset's env is a policy's own, or the default one for a script. Its id is checked before any lap."""

    def __init__(self, config: EvaluateConfig, driver: LoadedDriver) -> None:
        self._id, self._config, self._driver = config.dataset or "", config, driver
        if not _ID.fullmatch(self._id):
            raise ValueError(f"dataset={self._id} must be a name with a version, such as torcs/my-laps-v0.")
        if (folder := _folder_of(self._id)).exists():
            raise FileExistsError(f"The dataset {self._id} exists, in {folder}. Choose another name or version.")
        if driver.world.camera:
            raise ValueError("dataset= cannot hold pictures. Record a policy that has no camera.")
        keys = {key: getattr(config, key) for key in ("track", "car", "setup", "torcs_home", "physics", "terms_file")}
        is_file = config.checkpoint and Path(config.checkpoint).expanduser().exists()
        policy = str(Path(config.checkpoint or "").expanduser().resolve()) if is_file else config.checkpoint
        self._env_keys = {key: value for key, value in (keys | {"checkpoint": policy}).items() if value}
        alone = settle_env(Overrides.from_python(self._env_keys | {"opponents": None}))[0]
        self._env = replace(alone, termination={})  # a run goes on where training would end it
        self._runs: list[tuple[Demonstrator, World]] = []

    def new_driver(self, world: World) -> Demonstrator:
        cockpit, seed = build_cockpit(self._env, world), self._config.seed + len(self._runs)
        own = Demonstrator(self._driver.new_driver(), cockpit, self._config.action_noise, seed, not self._config.driver)
        self._runs.append((own, world))
        return own

    def write(self, failures: Sequence[bool]) -> str:
        """Given whether each run has failed. Returns a line about the result."""
        world, angles = self._driver.world, tuple(self._driver.ray_angles)
        runs = [
            (each.demonstration(angles), own, failed) for (each, own), failed in zip(self._runs, failures, strict=True)
        ]
        if not (buffers := [self._buffer(run, own, failed) for run, own, failed in runs if run]):
            raise ValueError(f"No run got past the countdown, so there is no dataset {self._id}.")
        observation_space, action_space = spaces_of(build_cockpit(self._env, world))
        description = {
            "env": replace(gymnasium.spec("Torcs-v0"), kwargs=self._env_keys),
            "algorithm_name": self._driver.name,
            "description": f"Runs from the grid: {world.car_name} on {world.track.name}, recorded by torcs_rl.",
            "observation_space": observation_space,
            "action_space": action_space,
        }
        facts = {
            "track": world.track.name,
            "car": world.car_name,
            "ticks": self._env.action.ticks,
            "ray_angles": list(angles),
        }
        steps = _create_whole(self._id, partial(_create, self._id, buffers, description, facts))
        return f"wrote {self._id}: {steps:,} steps, in {_folder_of(self._id)}"

    def _buffer(self, run: Demonstration, world: World, has_failed: bool) -> Any:
        episode, cockpit = episode_of(run, self._env, world), build_cockpit(self._env, world)
        is_last = np.arange(len(episode.actions)) == len(episode.actions) - 1
        controls = {"controls": run.controls, "intended": run.intended}
        return _minari().data_collector.EpisodeBuffer(
            observations=episode.observations,
            actions=episode.actions if cockpit.choices is None else nearest_choices(cockpit.choices, episode.actions),
            rewards=episode.rewards,
            terminations=is_last & has_failed,
            truncations=is_last & (not has_failed),
            infos={"sensors": run.sensors} | {name: np.vstack([each, each[-1:]]) for name, each in controls.items()},
        )


def read_dataset(dataset_id: str, config: TrainConfig, worlds: Sequence[World]) -> list[DemonstratedEpisode]:
    """One of ours is seen and paid anew, in its own of the run's `worlds`. Any other must fit the spaces as it is."""
    minari, cockpit = _minari(), build_cockpit(config, worlds[0])
    if not (folder := _folder_of(dataset_id)).exists():
        raise FileNotFoundError(f"There is no dataset {dataset_id} in {folder}. evaluate dataset= records one.")
    dataset = minari.load_dataset(dataset_id)
    if not (facts := dataset.storage.metadata.get("torcs_rl")):
        if (theirs := (dataset.observation_space, dataset.action_space)) != spaces_of(cockpit):
            raise ValueError(f"{dataset_id} has the spaces {theirs}, and this run has {spaces_of(cockpit)}.")
        warnings.warn(f"{dataset_id} is not from evaluate, so its rewards count as they are.", stacklevel=1)
        return [
            DemonstratedEpisode(each.observations, each.actions, each.actions, each.rewards, each.terminations)
            for each in dataset
        ]
    if facts["ticks"] != cockpit.ticks:
        raise ValueError(f"{dataset_id} has the ticks {facts['ticks']}, and this run has {cockpit.ticks}.")
    if not (on_its_track := [each for each in worlds if each.track.name == facts["track"]]):
        raise ValueError(f"{dataset_id} has the track {facts['track']}, on which this run does not train.")
    world = next((each for each in on_its_track if each.car_name == facts.get("car")), on_its_track[0])
    runs = (
        Demonstration(
            each.infos["sensors"], each.infos["controls"][:-1], each.infos["intended"][:-1], tuple(facts["ray_angles"])
        )
        for each in dataset
    )
    return [episode_of(run, config, world) for run in runs]
