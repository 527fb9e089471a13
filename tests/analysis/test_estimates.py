import numpy as np
import pytest

from torcs_rl.analysis.sweeps import estimate


def test_the_interval_of_a_median_holds_the_true_one_about_as_often_as_it_says():
    samples = np.random.default_rng(0).normal(3.0, 1.0, (15, 400))
    median, low, high = estimate(samples)
    assert median == pytest.approx(np.median(samples, axis=0))
    assert 0.9 < np.mean((low <= 3) & (high >= 3)) < 0.98


def test_failures_count_in_a_median_and_one_run_has_no_interval():
    assert tuple(estimate([64.0, np.inf, 66.0])) == (66, 64, np.inf)
    assert estimate([64.0, np.inf, np.inf]).median == np.inf
    assert np.isnan(estimate([64.0]).low)
