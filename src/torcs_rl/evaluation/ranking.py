"""The one ranking: of laps, of a run's evaluations, and of `tune`'s candidates."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

_WITH_A_SCORE = 2.0
_SHARES = ("clean_share", "clean_laps")  # None or NaN where an evaluation has stopped early
_TIMES = ("mean_lap_time", "total_time", "lap_time")  # the first that is there counts


def risk_surcharge(risk_cost: float, clean_share: float) -> float:
    """A factor for a lap time: `risk_cost` more for each halving of the clean laps."""
    return (1 + risk_cost) ** -math.log2(clean_share)


def rank_of(figures: Mapping[str, Any]) -> list[float]:
    """Higher is better: more clean laps, then a clean lap, then a finish, then less time, or else more distance.

    `figures` are a lap's summary or a row of evaluations.csv. For several laps, `finished` may be a share.
    """
    if "return" in figures:  # of an env that is no race
        return [figures["return"]]
    if "race_time" in figures:
        return [-figures["race_time"]]
    if (figures.get("score") or 0) > 0:  # a clean lap's time with a cost for its risk, which beats any share
        return [_WITH_A_SCORE, -figures["score"]]
    if not figures["finished"]:
        rank = [0.0, figures["distance"]]
    else:
        rank = [float(figures["finished"]) + figures["clean"], -next(filter(None, map(figures.get, _TIMES)))]
    return [*(max(0, figures[key] or 0) for key in _SHARES if key in figures), *rank]


def score_in(rank: Sequence[float]) -> float | None:
    """Of an evaluation, if it has one."""
    return -rank[1] if len(rank) == 2 and rank[0] == _WITH_A_SCORE else None
