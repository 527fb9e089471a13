import math

import numpy as np
import pytest
import torch

from torcs_rl.agents.clone_hold import CloneHold


def holds_after(clones_cost, *reviews):
    (held := CloneHold()).keep(np.ones((4, 1)), np.zeros((4, 1)))
    held.review(clones_cost, 0)
    held.review(clones_cost, 0)  # the actor has not moved yet
    assert held.loss(torch.nn.Linear(1, 2), True, torch.Generator()) > 0
    return [(held.review(*each), held.share)[1] for each in reviews]


@pytest.mark.parametrize(
    ("clones_cost", "reviews", "holds"),
    [
        (
            60,
            [(60, 0.1), (60, 0.2), (60, 0.3), (60, 0.4), (61, 0.5), (60, 0.7)],
            [1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 2, 1],
        ),
        (90, [(80, 0.2), (80, 0.4), (math.inf, 0.7), (80, 0.9)], [1 / 4, 1 / 16, 1 / 2, 1 / 8]),
        (math.inf, [(math.inf, 0.1), (math.inf, 0.9)], [1 / 4, 1 / 16]),
    ],
)
def test_the_hold_follows_the_evaluations(clones_cost, reviews, holds):
    assert holds_after(clones_cost, *reviews) == holds
