"""Brings a checkpoint of an earlier format up to today's. docs/architecture.md lists the formats."""

import copy
from typing import Any

# What a run did before each of these keys existed, so that it goes on as it began. configs/ has today's values.
_BEFORE_THE_KEY: dict[str, Any] = {
    **dict.fromkeys(("tracks", "eval_tracks", "setup", "opponents", "risk_cost", "cores", "branch", "keep_buffer")),
    **dict.fromkeys(("demonstrations", "teacher", "anchor", "next_stage")),
    **{"physics": "1.3.7", "noisy": False, "track_variants": 0, "variants_follow_seed": True, "eval_laps": 0},
    **{"laps": 1, "learners": 1, "demonstration_laps": 40, "cloning_updates": 4000, "init_lr_share": 0.1},
    **{"cost": {}, "overrides": [], "spawns_on_moved_grid": False, "noisy_share": 1.0},
    "observation": {"history": 1, "camera": False},
    "action": {
        **{"highest_shift": 0.975, "recovers": False, "shifts": False},
        **dict.fromkeys(("grid", "forced_throttle", "gear_speeds")),
    },
    "camera": {"size": [64, 64], "scenery": None, "view": None, "jitter": 0.0},
    "randomise": {"grip": 0.0, "mass": 0.0, "power": 0.0},
    "critic": {"noiseless": False, "factors": False, "features": {}, "rivals": False},
    "agent": {"network": "perceptron", "network_settings": {}},
}
_SAC = {"optimiser": "adam", "overlap": False, "huber_share": None, "clone_weight": 0.0}
_PPO = {
    **{"sequence_steps": 8, "actor_share": 1.0, "anchor_weight": 0.03},
    **dict.fromkeys(("target_kl", "max_kl", "final_log_std_min", "log_std_min_offsets")),
}
_OF_AN_AGENT = {"sac": _SAC, "ppo": _SAC | _PPO}


def migrated(config: dict[str, Any]) -> dict[str, Any]:
    """A config of any format, with today's keys."""
    config = _filled(config, _BEFORE_THE_KEY)
    config |= {key: _unweighted(config[key]) for key in ("termination", "curriculum") if config.get(key)}
    return _filled(config, {"agent": _OF_AN_AGENT.get(config["agent"].get("name"), {})})


def _unweighted(section: dict[str, Any]) -> dict[str, Any]:
    """Up to format 3 these could have a weight, which did nothing."""
    return {name: entry and {key: entry[key] for key in entry if key != "weight"} for name, entry in section.items()}


def _filled(section: Any, old_values: Any) -> Any:
    if not (isinstance(section, dict) and isinstance(old_values, dict)):
        return section
    return section | {key: _filled(section.get(key, copy.deepcopy(old)), old) for key, old in old_values.items()}


def migrated_checkpoint(contents: dict[str, Any]) -> dict[str, Any]:
    contents = contents | {"config": migrated(contents["config"])}
    if "opponents" in contents:
        held = contents["opponents"].items()
        contents["opponents"] = {name: each | {"config": migrated(each["config"])} for name, each in held}
    if contents["format_version"] < 3 and "ranks" in contents:
        contents["ranks"] = [rank | {"agent": _by_attribute(rank["agent"])} for rank in contents["ranks"]]
    for rank in contents.get("ranks", ()):
        match rank["agent"]:
            case {"normaliser": {"sums": sums}, "rollout": _}:
                rank["agent"]["normaliser"] = _dividing(*sums)
    return contents


def _dividing(count: float, total: float, squares: float) -> dict[str, Any]:
    """Up to format 3, PPO standardised each reward. Its normaliser goes on from the spread that it had found."""
    variance = max(squares / count - (total / count) ** 2, 0.0) if count else 1.0
    return {"moments": [count or 1e-4, 0.0, variance], "returns": 0.0}


def _by_attribute(agent: dict[str, Any]) -> dict[str, Any]:
    """Up to format 2, SAC and PPO each had a layout of their own. Their networks are in their optimisers' states."""
    if "optimisers" not in agent:  # it has been loaded and saved again
        return agent
    optimisers, generator = agent["optimisers"], agent["generator"]
    if "rollout" in agent:
        kept = {key: agent[key] for key in ("rollout", "updates_for_critic_alone")}
        return kept | {"generator": generator, "optimiser": optimisers, "normaliser": {"sums": agent["reward_sums"]}}
    return {
        "generator": generator,
        "buffer": agent["buffer"],
        "actor_optimiser": [optimisers["actor"], optimisers["alpha"]],
        "critic_optimiser": [optimisers["critic0"], optimisers["critic1"]],
        "targets": {f"{index}.vector": vector for index, vector in enumerate(agent["targets"])},
        **dict(zip(("steps", "updates", "first_actor_update"), agent["counters"], strict=True)),
    }
