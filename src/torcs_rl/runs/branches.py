"""What a branch takes over from its parent run."""

import copy
import json
from collections.abc import Mapping
from typing import Any

import numpy as np
import torch

from torcs_rl.agents.base import Agent
from torcs_rl.config.edited_files import GRID_OF
from torcs_rl.config.overrides import among
from torcs_rl.config.schema import TrainConfig
from torcs_rl.training.interfaces import TrainingEnv
from torcs_rl.training.trainer import restore, restore_agent

# With changes to these alone, the episodes go on.
_OF_THE_LEARNING = (
    *("total_steps", "checkpoint_every", "eval_every", "eval_laps", "risk_cost", "device", "threads", "cores"),
    *("agent.lr", "agent.final_lr_share", "init_lr_share", "keep_buffer"),
)
# With changes to these alone, a stored step is still one that this run could have taken, and for that reward.
_BESIDE_STORED_STEPS = (
    *(*_OF_THE_LEARNING, "agent", "seed", "num_envs", "rollout_steps", "buffer_filter"),
    *("spawn", "distance_to_start", "eval_tracks"),
)
_OF_THE_RETURN = ("agent.gamma", "agent.n_steps")


def changes_of(config: TrainConfig) -> dict[str, list[Any]]:
    return config.lineage[-1]["changes"]


def described(branch: Mapping[str, Any]) -> str:
    """An entry of a run's `lineage`."""
    lines = (
        f"\n  {key}: {json.dumps(old, ensure_ascii=False)} to {json.dumps(new, ensure_ascii=False)}"
        for key, (old, new) in branch["changes"].items()
    )
    return f"branched from {branch['parent']} at step {branch['step']:,}{''.join(lines)}"


def take_over(
    agent: Agent, env: TrainingEnv, config: TrainConfig, parent: dict[str, Any], rank: int, is_same_world: bool
) -> np.ndarray:
    """The whole learner. If the task has changed, its episodes start afresh, while its curricula go on.

    Returns the observation to act on.
    """
    changes, own = changes_of(config), parent["ranks"][rank]
    if is_same_world and len(among(changes, _OF_THE_LEARNING)) == len(changes):
        observation = restore(agent, env, own)
    else:
        observation = env.reset(config.seed + (rank << 32) + (parent["step"] << 40))
        env.take_progress(own["problem"], parent["step"] // len(parent["ranks"]))
        restore_agent(agent, own | {"agent": _between_episodes(own["agent"], agent)})
    harmless = set(among(changes, _BESIDE_STORED_STEPS)) - set(_OF_THE_RETURN)
    stale = [key for key in changes if key not in harmless and not key.startswith(GRID_OF)]
    if config.keep_buffer is False or (stale and config.keep_buffer is None):
        dropped = getattr(agent, "forget_steps", int)()
        if dropped and stale:
            print(f"{stale[0]} has changed, so the {dropped:,} steps in the replay buffer are dropped.")
    parts = vars(agent).values()
    if "agent.lr" in changes:  # torch's own optimisers have just loaded their old rate
        old, new = changes["agent.lr"]
        for group in (
            group for each in parts if isinstance(each, torch.optim.Optimizer) for group in each.param_groups
        ):
            group["lr"] *= new / old
    return observation


def _between_episodes(state: dict[str, Any], agent: Agent) -> dict[str, Any]:
    """Without the steps that are under way, whose episodes will not go on, and whose cars may be more or fewer."""
    state, fresh = copy.copy(state), agent.state_dict()
    for name, part in state.items():
        if name in ("rollout", "lesson", "memory", "drawn"):  # PPO's
            state[name] = fresh[name]
        elif name == "normaliser" and isinstance(part, dict) and "returns" in part:
            state[name] = part | {"returns": 0.0}
        elif isinstance(part, dict) and "is_waiting" in part:
            state[name] = part | {key: fresh[name][key] for key in ("waiting", "is_waiting")}
    return state
