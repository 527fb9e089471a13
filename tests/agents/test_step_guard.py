import pytest
import torch

from torcs_rl.agents.step_guard import shorten


@pytest.mark.parametrize(
    ("step", "noise", "is_cut", "left"), [(0.1, 0, False, 0.1), (2, 0, True, 0.16), (2, 1, False, 2)]
)
def test_only_a_step_that_is_shown_to_be_too_long_is_cut(step, noise, is_cut, left):
    parameter = torch.tensor([float(step)])
    assert shorten([parameter], [torch.zeros(1)], lambda: parameter.item() ** 2 + noise, most=0.04) == is_cut
    assert parameter.item() == pytest.approx(left)
