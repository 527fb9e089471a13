"""Stable-Baselines3's DQN on action=discrete. It writes dqn.pt, which every command takes as checkpoint=.

python scripts/run.py install sb3
python examples/dqn.py
"""

import argparse
from pathlib import Path

import torch
from stable_baselines3 import DQN

from torcs_rl import api, sb3

STAGES = 10


def train(steps: int, seed: int, out: Path) -> float | None:
    """Keeps the policy of the stage with the fastest lap that is clean with late answers, and returns that time."""
    torch.set_num_threads(1)
    model = DQN(
        "MlpPolicy",
        sb3.make_vec_env(128, action="discrete", physics="both", termination={"off_track": {"limit": 1.0}}),
        learning_rate=lambda left: 1e-3 * (0.05 + left),
        buffer_size=500_000,
        learning_starts=10_000,
        batch_size=512,
        gamma=0.96,
        n_steps=3,
        train_freq=1,
        target_update_interval=128 * 50,
        exploration_fraction=0.15,
        exploration_final_eps=0.02,
        policy_kwargs={"net_arch": [128, 128]},
        seed=seed,
    )
    best, trial = None, out.with_suffix(".last.pt")

    def keep_the_best(*_context: object) -> bool:
        nonlocal best
        if (model.num_timesteps + model.n_envs) % (steps // STAGES) < model.n_envs:
            sb3.save_policy(model, trial)
            laps = api.evaluate(checkpoint=trial, runs=2, delay=0.5)
            if laps["clean_rate"] == 1 and laps["best_clean_lap"] < (best or float("inf")):
                best = laps["best_clean_lap"]
                sb3.save_policy(model, out)
        return True

    model.learn(steps, callback=keep_the_best)
    return best


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train DQN on Corkscrew.")
    parser.add_argument("--steps", type=int, default=1_500_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path("dqn.pt"))
    print("best clean lap:", train(**vars(parser.parse_args())))
