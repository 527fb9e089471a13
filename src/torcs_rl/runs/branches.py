"""What a branch takes over from its parent run, and what it may change."""

import copy
import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import torch

from torcs_rl.agents.replay import ReplayBuffer
from torcs_rl.config.changes import changed, differences
from torcs_rl.config.compose import checked_config, is_within, without_code_of_its_own
from torcs_rl.config.own_terms import FOR_RACING, check_own_terms
from torcs_rl.config.reader import plain, read
from torcs_rl.config.schema import TrainConfig
from torcs_rl.training.trainer import Trainer

_FIXED = (
    *("observation", "action.mapping", "action.settings", "action.initial", "action.ticks", "action.grid"),
    *("action.shifts", "critic", "env_id", "init", "demonstrations", "agent.name", "agent.network"),
    *("agent.network_settings", "agent.hidden", "agent.activation", "agent.shared_layers", "agent.optimiser"),
    *("agent.squash", "camera.size", "teacher"),
)
_OF_THE_FOLDER = ("run_dir", "resume", "branch", "overrides", "lineage", "terms_file")
# With changes to these alone, the episodes go on.
_OF_THE_LEARNING = (
    *("total_steps", "checkpoint_every", "eval_every", "eval_laps", "risk_cost", "device", "threads", "cores"),
    *("agent.lr", "agent.final_lr_share", "init_lr_share", "keep_buffer"),
)
_OF_STORED_STEPS = (
    *("reward", "termination", "curriculum", "agent.gamma", "agent.n_steps", "laps"),
    *("track", "tracks", "car", "setup", "physics", "camera.scenery"),
)


def branch_config(parent: dict[str, Any], overrides: Sequence[str], name: str) -> TrainConfig:
    """Its `lineage` ends with this branch: the parent, the step, and each change as the old value and the new."""
    before, step = plain(read(TrainConfig, parent["config"])), parent["step"]
    saved = without_code_of_its_own(before | {"run_dir": None, "keep_buffer": None}, overrides)
    config = checked_config(TrainConfig, changed(saved, overrides), overrides)
    check_own_terms(parent, FOR_RACING)
    if config.total_steps <= step:
        if any(each.startswith("total_steps=") for each in overrides):
            raise ValueError(f"total_steps={config.total_steps} counts the parent's {step} steps too. Give more.")
        config = replace(config, total_steps=2 * step)
    changes = {key: pair for key, pair in differences(before, plain(config)).items() if key not in _OF_THE_FOLDER}
    if fixed := _among(changes, _FIXED):
        raise ValueError(f"A branch keeps its parent's learner, so {fixed[0]} cannot change. Start a new run for that.")
    lineage = [*before["lineage"], {"parent": name, "step": step, "changes": changes}]
    return replace(config, lineage=lineage, overrides=(*before["overrides"], *overrides), branch=None)


def changes_of(config: TrainConfig) -> dict[str, list[Any]]:
    return config.lineage[-1]["changes"]


def take_over(trainer: Trainer, config: TrainConfig, parent: dict[str, Any], rank: int, is_same_world: bool) -> None:
    """The whole learner. If the task has changed, its episodes start afresh, while its curricula go on."""
    changes, own = changes_of(config), parent["ranks"][rank]
    if is_same_world and len(_among(changes, _OF_THE_LEARNING)) == len(changes):
        trainer.resume(parent)
    else:
        observation = trainer.env.reset(config.seed + (rank << 32) + (parent["step"] << 40))
        trainer.env.take_progress(own["problem"], parent["step"] // len(parent["ranks"]))
        trainer.resume(
            parent | {"ranks": {rank: own | {"agent": _between_episodes(own["agent"], trainer)}}}, observation
        )
    parts = vars(trainer.agent).values()
    for buffer in (each for each in parts if isinstance(each, ReplayBuffer)):
        if config.keep_buffer is False:
            buffer.clear()
        elif config.keep_buffer is None and len(buffer) and (stale := _among(changes, _OF_STORED_STEPS)):
            warnings.warn(
                f"{stale[0]} has changed, so the {len(buffer):,} steps in the replay buffer are stale: they keep their "
                "old rewards until new steps replace them. keep_buffer=false drops them, and true accepts them.",
                stacklevel=1,
            )
    if "agent.lr" in changes:  # torch's own optimisers have just loaded their old rate
        old, new = changes["agent.lr"]
        for group in (
            group for each in parts if isinstance(each, torch.optim.Optimizer) for group in each.param_groups
        ):
            group["lr"] *= new / old


def _between_episodes(state: dict[str, Any], trainer: Trainer) -> dict[str, Any]:
    """Without the steps that are under way, whose episodes will not go on, and whose cars may be more or fewer."""
    state, fresh = copy.copy(state), trainer.agent.state_dict()
    for name, part in state.items():
        if name in ("rollout", "lesson", "memory", "drawn"):  # PPO's
            state[name] = fresh[name]
        elif isinstance(part, dict) and "is_waiting" in part:
            state[name] = part | {key: fresh[name][key] for key in ("waiting", "is_waiting")}
    return state


def _among(changes: dict[str, Any], sections: Sequence[str]) -> list[str]:
    return [key for key in changes if any(is_within(key, section) for section in sections)]
