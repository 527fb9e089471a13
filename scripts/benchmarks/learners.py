"""Our learners beside Stable-Baselines3's."""

import csv
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from matplotlib.figure import Figure

from benchmarks.peer import build_peer, policy_of
from benchmarks.yardsticks import compare
from torcs_rl.agents.base import falling_rate
from torcs_rl.builders.rivals import Opponents
from torcs_rl.builders.shares import build_lineup, disturbances_of
from torcs_rl.builders.worlds import build_world, read_files
from torcs_rl.config.compose import read_config
from torcs_rl.config.reader import plain
from torcs_rl.config.schema import TrainConfig
from torcs_rl.config.versions import with_physics
from torcs_rl.envs.vector import TorcsVectorEnv
from torcs_rl.evaluation.loop import drive_lap
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.runs.build_agent import build_agent
from torcs_rl.runs.racing_env import RacingEnv
from torcs_rl.training.process_group import ProcessGroup
from torcs_rl.utils.tables import read_table
from torcs_rl.world.physics import DEFAULT_VERSION

_EVALUATIONS = 25  # as in our own runs


def _env(config: TrainConfig) -> TorcsVectorEnv:
    config = with_physics(config, DEFAULT_VERSION)
    return TorcsVectorEnv(
        build_lineup(config, read_files(config), Opponents(config.seats)), disturbances_of(config), {}
    )


def _rate(count: int, work: Callable[[], object]) -> float:
    before = time.perf_counter()
    for _ in range(count):
        work()
    return count / (time.perf_counter() - before)


def update(*overrides: str) -> None:
    """SAC's update against Stable-Baselines3's, and against the machine's matrix multiplication.

    Both use Adam, take one-step returns and the lower of their twin critics, and train the actor at every update.
    """
    config = read_config(
        TrainConfig,
        [
            "agent=sac",
            "agent.actor_every=1",
            "agent.pessimism=1",
            "agent.n_steps=1",
            "agent.optimiser=adam",
            *overrides,
        ],
    )
    env, batch = RacingEnv(_env(config), config), config.agent.batch_size
    agent, observation = build_agent(config, env, ProcessGroup()), env.reset(0)
    for _ in range(config.agent.warmup_steps // env.num_envs + 1):
        transition, observation, _ = env.step(observation, agent.act(observation))
        agent.observe(transition)
    peer = build_peer(plain(config), _env(config), lambda _: config.agent.lr)
    peer.learn(config.agent.warmup_steps)

    inputs, actions, hidden = env.observation_size, len(env.initial_action), config.agent.hidden
    actor = [a * b for a, b in pairwise([inputs, *hidden, 2 * actions])]
    critic = [a * b for a, b in pairwise([inputs + actions, *hidden, 1])]
    # The actor: twice forwards, once back. Each critic: thrice forwards, back to its weights and to the action.
    products = 3 * sum(actor) + sum(actor[1:]) + 2 * (4 * sum(critic) + 2 * sum(critic[1:]) + actions * hidden[0])
    square, out = torch.rand(1024, 1024), torch.empty(1024, 1024)

    def ours() -> float:
        return _rate(60, lambda: agent.update(0.0))

    def stable_baselines() -> float:
        return 30 * _rate(1, lambda: peer.train(30, batch))

    def at_matmul_peak() -> float:
        return _rate(8, lambda: torch.mm(square, square, out=out)) * 1024**3 / (batch * products)

    print(f"{2 * batch * products / 1e6:.0f} MFLOP in the matrix products of an update")
    compare("updates per second", ours, stable_baselines, at_matmul_peak)


def learning(folder: str, seconds: str, *overrides: str) -> None:
    """Train Stable-Baselines3 for so long, and write its evaluations.csv as `train` would."""
    config, limit = read_config(TrainConfig, overrides), float(seconds)
    torch.set_num_threads(config.threads)
    world, agent = build_world(config), config.agent
    env = _env(config)
    venue, rows, began = build_venue(config, world, env.cockpit.ray_angles), [], time.monotonic()

    def progress() -> float:
        return min((time.monotonic() - began) / limit, 1.0)

    def go_on(*_: object) -> bool:
        if progress() >= len(rows) / _EVALUATIONS:
            lap = drive_lap(venue, env.cockpit, policy_of(peer)).summary()
            rows.append({"step": peer.num_timesteps, "seconds": round(time.monotonic() - began, 1)})
            rows[-1] |= {key: lap[key] for key in ("clean", "lap_time", "distance")}
            print(rows[-1], flush=True)
        return len(rows) <= _EVALUATIONS

    peer = build_peer(plain(config), env, lambda _: falling_rate(agent.lr, agent.final_lr_share, progress()))
    Path(folder).mkdir(parents=True)
    peer.learn(10**12, go_on)
    with Path(folder, "evaluations.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def plot_learning(out: str, *curves: str) -> None:
    """The best clean lap against the clock. Each curve is LABEL=FOLDER,FOLDER."""
    figure = Figure((8, 4.2), layout="constrained")
    axes = figure.add_subplot(xlabel="seconds of training", ylabel="best clean lap so far, s (embedded simulator)")
    for index, (label, _, folders) in enumerate(curve.partition("=") for curve in curves):
        for number, folder in enumerate(folders.split(",")):
            table = read_table(Path(folder, "evaluations.csv"))
            best = np.fmin.accumulate(np.where(table["clean"], table["lap_time"], np.nan))
            axes.step(table["seconds"], best, where="post", color=f"C{index}", label=None if number else label)
    axes.set(xlim=(0, None), ylim=(63, 90))
    axes.grid(alpha=0.25)
    axes.legend()
    figure.savefig(out, dpi=100)
