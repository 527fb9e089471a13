"""Brings a checkpoint of an earlier format up to today's. docs/architecture.md lists the formats."""

from typing import Any

_KEYS_SINCE_FORMAT_2 = {"tracks": None, "track_variants": 0, "noisy": False}
_KEYS_SINCE_FORMAT_3 = {"physics": "1.3.7", "eval_laps": 0}  # so that an old run goes on as it began


def migrated(config: dict[str, Any]) -> dict[str, Any]:
    """A config of any format, with today's keys. The schema has defaults for the others that were added."""
    added = _KEYS_SINCE_FORMAT_2 | _KEYS_SINCE_FORMAT_3
    return config | {key: value for key, value in added.items() if key not in config}


def migrated_checkpoint(contents: dict[str, Any]) -> dict[str, Any]:
    contents = contents | {"config": migrated(contents["config"])}
    if contents["format_version"] < 3 and "ranks" in contents:
        contents["ranks"] = [rank | {"agent": _by_attribute(rank["agent"])} for rank in contents["ranks"]]
    return contents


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
