"""The values that each key may take."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from torcs_rl.driver.signals import MAX_DELAY_TICKS
from torcs_rl.world.physics import BOTH, PHYSICS


class Rule(NamedTuple):
    wanted: str
    holds: Callable[[Any], bool]
    whole: bool = False


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and math.isfinite(value)


def _between(low: float, high: float) -> Rule:
    return Rule(f"a number from {low} to {high}", lambda value: _is_number(value) and low <= value <= high)


def _whole(low: int, high: float = math.inf) -> Rule:
    wanted = f"a whole number from {low} " + ("up" if high == math.inf else f"to {high}")
    return Rule(wanted, lambda value: _is_number(value) and value == int(value) and low <= value <= high, whole=True)


def _optional(rule: Rule) -> Rule:
    return Rule(f"{rule.wanted}, or null", lambda value: value is None or rule.holds(value), rule.whole)


def _list_of(rule: Rule) -> Rule:
    wanted = f"a list like [1,2], each {rule.wanted}"
    return Rule(wanted, lambda values: isinstance(values, list) and bool(values) and all(map(rule.holds, values)))


_NUMBER = Rule("a number", _is_number)
_POSITIVE = Rule("a number above 0", lambda value: _is_number(value) and value > 0)
_SWITCH = Rule("true or false", lambda value: isinstance(value, bool))
_SECTION = Rule("a section of named entries", lambda value: isinstance(value, dict))

_RULES = {
    **dict.fromkeys(
        ("reward", "termination", "spawn", "curriculum", "observation.features", "action.settings"), _SECTION
    ),
    **dict.fromkeys(("total_steps", "checkpoint_every", "rollout_steps", "runs", "threads", "action.ticks"), _whole(1)),
    **dict.fromkeys(
        ("agent.batch_size", "agent.buffer_size", "agent.updates_per_step", "agent.actor_every"), _whole(1)
    ),
    **dict.fromkeys(("agent.n_steps", "agent.k_epochs"), _whole(1, 1000)),
    **dict.fromkeys(("agent.warmup_steps", "agent.critic_head_start"), _whole(0)),
    **dict.fromkeys(("agent.lr", "agent.initial_alpha", "agent.clip_epsilon", "agent.reward_divisor"), _POSITIVE),
    **dict.fromkeys(("agent.max_grad_norm", "sim.timeout_s", "sim.connect_timeout_s"), _POSITIVE),
    **dict.fromkeys(("agent.gamma", "agent.tau", "agent.gae_lambda", "agent.pessimism"), _between(0, 1)),
    **dict.fromkeys(("agent.final_lr_share", "buffer_filter.drop_share", "init_lr_share"), _between(0, 1)),
    **dict.fromkeys(("agent.entropy_weight", "agent.value_weight", "agent.initial_log_std"), _NUMBER),
    **dict.fromkeys(("agent.log_std_min", "agent.log_std_max", "buffer_filter.before_m"), _NUMBER),
    **dict.fromkeys(("agent.target_entropy", "distance_to_start"), _optional(_NUMBER)),
    **dict.fromkeys(("agent.squash", "agent.normalize_reward", "agent.shared_layers", "sim.window"), _SWITCH),
    "noisy": _SWITCH,
    "physics": _optional(Rule(f"{', '.join(sorted(PHYSICS))} or {BOTH}", lambda value: value in (*PHYSICS, BOTH))),
    "eval_laps": _whole(0, 4096),
    "track_variants": _whole(0, 100),
    "tracks": _optional(_list_of(Rule("a name or a path", lambda value: isinstance(value, str)))),
    **dict.fromkeys(("eval_every", "laps"), _optional(_whole(1))),
    **dict.fromkeys(("port", "sim.port"), _whole(1, 65535)),
    **dict.fromkeys(("delay", "action.max_delay"), _between(0, MAX_DELAY_TICKS)),
    "seed": _whole(0, 2**32 - 1),
    "num_envs": _whole(1, 65536),
    "agent.hidden": _list_of(_whole(1, 8192)),
    "agent.activation": Rule("relu or tanh", lambda value: value in ("relu", "tanh")),
    "observation.ray_angles": _list_of(_between(-180, 180)),
    "action.initial": _list_of(_between(-0.99, 0.99)),
}


def check(config: dict[str, Any], prefix: str = "") -> None:
    """Also turns a count written as 1e6 into an integer."""
    for key, value in config.items():
        rule = _RULES.get(f"{prefix}{key}")
        if rule and not rule.holds(value):
            raise ValueError(f"{prefix}{key} must be {rule.wanted}, not {value!r}.")
        if rule and rule.whole and value is not None:
            config[key] = int(value)
        if isinstance(value, dict):
            check(value, f"{prefix}{key}.")
