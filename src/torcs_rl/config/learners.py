"""Builds the problem and the agent of a training run."""

import dataclasses
from collections.abc import Iterator
from contextlib import ExitStack, closing
from typing import Any

import numpy as np
import torch

from torcs_rl.agents.base import Agent, Setting
from torcs_rl.agents.ppo import Ppo, PpoSettings
from torcs_rl.agents.sac import Sac, SacSettings
from torcs_rl.config.build import build_env, build_venue, typed
from torcs_rl.config.compose import Config
from torcs_rl.config.worlds import World, build_world
from torcs_rl.training.gym_problem import GymProblem
from torcs_rl.training.problem import Problem
from torcs_rl.training.racing import Racing
from torcs_rl.training.team import Team
from torcs_rl.training.tour import Tour
from torcs_rl.training.trials import EmbeddedTrial, Trial, trial_in_turn
from torcs_rl.world.files import WorldFiles
from torcs_rl.world.variants import variants


def build_problem(config: Config, files: WorldFiles | None = None) -> Problem:
    if config["env_id"]:
        return GymProblem(config["env_id"], config["num_envs"])
    check_tracks(config)
    return _build_tour(config, files) if config["tracks"] else _build_racing(config, build_world(config, files))


def check_tracks(config: Config) -> None:
    if config["track_variants"] and not (config["tracks"] and config["sim"]["name"] == "embedded"):
        raise ValueError("track_variants= needs tracks= and sim=embedded. Add those, or set track_variants=0.")
    if config["tracks"] and config["sim"]["name"] == "scr":
        raise ValueError("An SCR server has one track, so tracks= needs sim=embedded or sim=torcs.")
    if config["tracks"] and config["num_envs"] < _track_count(config):
        raise ValueError(f"num_envs must give each of the {_track_count(config)} tracks a car at least, on every rank.")


def _track_count(config: Config) -> int:
    return len(config["tracks"]) * (1 + config["track_variants"])


def _build_tour(config: Config, files: WorldFiles | None) -> Tour:
    count = _track_count(config)
    races: dict[str, Racing] = {}
    with ExitStack() as unless_all_are_built:
        for index, (track, world) in enumerate(_worlds(config, files)):
            name, cars = world.track.name, len(range(index, config["num_envs"], count))
            if name in races:
                raise ValueError(f'tracks= has two of the name "{name}". Leave one out, or rename its file.')
            share = {"track": track, "num_envs": cars, "total_steps": config["total_steps"] * cars / config["num_envs"]}
            race = _build_racing(config | share, world, f".{name}", judged=index % (1 + config["track_variants"]) == 0)
            races[name] = unless_all_are_built.enter_context(closing(race))
        unless_all_are_built.pop_all()
    return Tour(races, judged=list(races)[:: 1 + config["track_variants"]])


def _worlds(config: Config, files: WorldFiles | None) -> Iterator[tuple[str, World]]:
    """Each of `tracks`, followed by its variants."""
    rng = np.random.default_rng(config["seed"])
    for track in config["tracks"]:
        world = build_world(config | {"track": track}, files)
        for each in (world.track, *variants(world.track, config["track_variants"], rng)):
            yield track, dataclasses.replace(world, track=each)


def _build_racing(config: Config, world: World, tag: str = "", judged: bool = True) -> Racing:
    env = build_env(config, world)
    shared = env.simulator if config["sim"]["name"] == "scr" else None  # there is only the one server
    angles, laps = env.cockpit.ray_angles, config["eval_laps"]
    venue, *others = (build_venue(config, each, angles, shared) for each in world.by_version()[: None if judged else 1])
    trial: Trial | None = None
    if laps and judged:
        embedded = config["sim"]["name"] == "embedded"
        trial = EmbeddedTrial(venue, world.cars, angles, laps) if embedded else trial_in_turn(venue, laps)
    return Racing(env, venue, config["buffer_filter"], tag, others, trial)


def build_agent(config: Config, problem: Problem, team: Team) -> Agent:
    torch.set_num_threads(config["threads"])
    try:
        torch.zeros(1, device=config["device"]).cpu()
    except (RuntimeError, AssertionError, TypeError, ImportError) as error:
        raise ValueError(f"device={config['device']} is not usable here. Try device=cpu.") from error
    spaces = problem.observation_size, problem.initial_action, problem.num_envs
    setting = Setting(*spaces, config["seed"], config["device"], team.rank, team.size, team.average)
    settings = {key: value for key, value in config["agent"].items() if key != "name"}
    if config["init"]:
        settings["lr"] *= config["init_lr_share"]
    if config["agent"]["name"] == "ppo":
        return Ppo(typed(PpoSettings, settings | {"rollout_steps": config["rollout_steps"]}, "agent"), setting)
    return Sac(typed(SacSettings, settings, "agent"), setting)


def adopt_policy(config: Config, problem: Problem, checkpoint: dict[str, Any]) -> None:
    """Shape the config's network like that of `init=`, provided that inputs and outputs mean the same."""
    trained, policy = checkpoint["config"], checkpoint["policy"]
    sizes = (policy["weights"][0].shape[1], len(policy["biases"][-1]))
    wanted = (problem.observation_size, len(problem.initial_action))
    if sizes != wanted:
        raise ValueError(
            f"init= has {sizes[0]} inputs and {sizes[1]} outputs, but this run has {wanted[0]} and {wanted[1]}."
        )

    def meaning(of: Config) -> dict[str, Any]:
        features = [item for item in of["observation"]["features"].items() if item[1] is not None]
        return {
            "inputs": (of["observation"]["ray_angles"], features),
            "outputs": (of["action"]["mapping"], of["action"]["settings"]),
        }

    if trained["env_id"] != config["env_id"]:
        raise ValueError(f"init= was trained with env_id={trained['env_id']}, not {config['env_id']}.")
    for part, value in meaning(config).items():
        if value != meaning(trained)[part]:
            raise ValueError(
                f"The {part} of init= differ from this run's. Use the observation and action that it was trained with."
            )
    config["agent"] |= {"hidden": [len(bias) for bias in policy["biases"][:-1]], "activation": policy["activation"]}
