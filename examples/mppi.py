"""Model predictive path integral control (Williams et al., 2017). It drives by planning alone, and learns nothing.

    python examples/mppi.py

At each decision, the car's state goes to many cars of a second env. Each tries other actions for the next seconds, and
the car takes a mean of the best.
"""

import argparse

import gymnasium
import numpy as np

STEPS, KNOTS = 36, 9  # of a plan, and of the smooth noise on it. A step is 80 ms
NOISE = np.array([0.6, 0.8])  # the most, on steering and pedal. Most cars get far less
TEMPERATURE = 0.08  # in units of reward
AFTER_THE_LINE = 0.5  # for each step of a plan that has finished the lap
KEYS = {"physics": "1.3.7", "spawn": "grid", "action": {"max_delay": 0}}
# The planner keeps a margin, and is paid for a tidy car, as it cannot see beyond its plan.
PLANNER_KEYS = {
    "termination": {"off_track": {"limit": 1.05}},
    "reward": {
        "crash": {"weight": 10},
        "edge": {"weight": 0.4, "beyond": 0.6},
        "sideslip": {"weight": 0.02},
        "heading": {"weight": 0.3},
    },
}


def smooth_noise(rng: np.random.Generator, cars: int) -> np.ndarray:
    """(steps, cars, actions). The first car tries the plan as it is."""
    between = np.array([np.interp(np.linspace(0, KNOTS - 1, STEPS), range(KNOTS), knot) for knot in np.eye(KNOTS)])
    sizes = np.linspace(0, 1, cars)[:, None] ** 2 * NOISE
    return np.einsum("ks,kca->sca", between, rng.standard_normal((KNOTS, cars, 2)) * sizes)


def improved(
    plan: np.ndarray, state: object, planners: gymnasium.vector.VectorEnv, rng: np.random.Generator
) -> np.ndarray:
    planners.unwrapped.set_state(state)
    tried = np.clip(plan[:, None] + smooth_noise(rng, planners.num_envs), -1, 1).astype(np.float32)
    returns, drives = np.zeros(planners.num_envs), np.ones(planners.num_envs, bool)
    finished = ~drives
    for actions in tried:
        _, rewards, terminated, truncated, _ = planners.step(actions)
        returns += np.where(drives, rewards, AFTER_THE_LINE * finished)
        finished |= drives & truncated
        drives &= ~(terminated | truncated)
    weights = np.exp((returns - returns.max()) / TEMPERATURE)
    return np.einsum("c,sca->sa", weights / weights.sum(), tried)


def drive(cars: int, seed: int, most_steps: int = 10_000) -> dict:
    """Returns the last step's info."""
    env = gymnasium.make("torcs_rl:Torcs-v0", **KEYS)
    planners = gymnasium.make_vec("torcs_rl:Torcs-v0", cars, **KEYS | PLANNER_KEYS)
    env.reset(seed=seed)
    planners.reset(seed=seed)
    plan, rng = np.tile([0.0, 0.4], (STEPS, 1)), np.random.default_rng(seed)
    for _ in range(most_steps):
        plan = improved(plan, env.unwrapped.get_state(), planners, rng)
        *_, terminated, truncated, info = env.step(plan[0].astype(np.float32))
        if terminated or truncated:
            break
        plan = np.vstack([plan[1:], plan[-1:] * [1, 0]])
    return info


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Drive a lap of Corkscrew by planning.")
    parser.add_argument("--cars", type=int, default=128, help="plans that are tried at each decision")
    parser.add_argument("--seed", type=int, default=0)
    result = drive(**vars(parser.parse_args()))
    print({key: result[key] for key in ("end", "lap_time", "distance", "damage")})
