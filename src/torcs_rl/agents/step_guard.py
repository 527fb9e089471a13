"""Shortens a gradient step that would change a policy too much."""

import math
from collections.abc import Callable, Sequence

import torch
from torch import Tensor

_TRIES, _SHORTEST, _MARGIN = 8, 0.05, 0.8  # the last two are shares of a step, for each try


@torch.no_grad()
def shorten(
    parameters: Sequence[Tensor], before: Sequence[Tensor], divergence: Callable[[], float], most: float
) -> bool:
    """After a step: cuts it until its KL `divergence` is small enough, or else undoes it. Says whether it had to."""
    if not (kl := divergence()) > most:  # NaN too, which the trainer reports
        return False
    after = [each.detach().clone() for each in parameters]

    def take(share: float) -> float:
        for parameter, old, new in zip(parameters, before, after, strict=True):
            parameter.copy_(old.lerp(new, share))
        return divergence()

    if take(0.0) > most / 4:  # the measure is only noise, as with dropout
        take(1.0)
        return False
    share = 1.0
    for _ in range(_TRIES):
        share *= max(_MARGIN * math.sqrt(most / kl), _SHORTEST)  # the divergence grows with the step's square
        if (kl := take(share)) <= most:
            return True
    take(0.0)
    return True
