"""An evaluation stops once its policy cannot be the best."""

import numpy as np
import pytest

from torcs_rl.builders.drivers import load_pilot
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import EvaluateConfig
from torcs_rl.evaluation.evaluators import LapEvaluator
from torcs_rl.evaluation.perturbed import Laps
from torcs_rl.evaluation.ranking import rank_of
from torcs_rl.evaluation.venue import build_venue


@pytest.fixture
def judged():
    """Gives the record's policy, a way to evaluate one against a score, and a list of the perturbed drives."""
    config, (world, cockpit, record) = load_pilot(read_config(EvaluateConfig, ["physics=both"]), "corkscrew-car1-ow1")
    venues, drives = [build_venue(config, each, cockpit.ray_angles) for each in world.by_version()], []

    def perturbed(*_):
        drives.append(Laps(np.full(4, 62.3), np.ones(4)))
        return drives[-1]

    evaluator = LapEvaluator(cockpit, venues, perturbed, risk_cost=0.1)
    return record, lambda policy, score: evaluator.evaluate(policy, rank_of({"score": score})), drives


def test_a_lap_far_slower_than_the_best_score_gets_no_perturbed_ones(judged):
    record, evaluate, drives = judged
    near, far = evaluate(record, 62.0), evaluate(record, 60.0)
    assert len(drives) == 1
    assert list(near.figures) == list(far.figures)
    assert (near.figures["clean_share"], far.figures["clean_share"]) == (1, None)
    assert far.rank < rank_of({"score": 60.0})


def test_a_lap_that_is_not_clean_ends_the_evaluation(judged):
    _, evaluate, drives = judged
    result = evaluate(lambda observation: np.float32([[0, 1]]), 99.0)
    assert not drives
    assert not result.figures["clean"]
    assert sum(name.startswith("best_lap-") for name in result.files) == 1


def test_a_row_without_a_share_never_ranks_above_one_with_it():
    lap = {"finished": True, "clean": True, "lap_time": 60.0, "score": np.nan, "mean_lap_time": np.nan}
    assert rank_of(lap | {"clean_share": np.nan}) < rank_of(lap | {"clean_share": 0.1, "mean_lap_time": 70.0})
