"""Each evaluation tells an agent how hard to hold its policy to demonstrations, or to its first actions."""

import math
from collections.abc import Mapping
from typing import Any

from torcs_rl.agents.base import Agent
from torcs_rl.agents.clone_hold import CloneHold
from torcs_rl.evaluation.ranking import risk_surcharge
from torcs_rl.training.trainer import Review

_RISK_COST = 0.03


def hold_of(agent: Agent) -> CloneHold | None:
    return next((each for each in vars(agent).values() if isinstance(each, CloneHold)), None)


def reviewer_of(agent: Agent) -> Review | None:
    if (held := hold_of(agent)) is None or not (held or held.is_wanted):
        return None
    return lambda figures, progress: held.review(_cost_of(figures), progress)


def _cost_of(figures: Mapping[str, Any]) -> float:
    """Seconds, with the surcharge for laps that are not clean."""
    if not figures.get("finished"):
        return math.inf
    share = figures.get("clean_share", 1) / (1 if figures["clean"] else 2)
    seconds = figures.get("race_time") or figures.get("mean_lap_time") or figures["lap_time"]
    return seconds * risk_surcharge(_RISK_COST, max(share, 0.01))
