"""Policies, judged on both versions of TORCS."""

import json
import warnings
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from helpers import BUNDLED_POLICY, DATA, ROOT

from torcs_rl import evaluate
from torcs_rl.builders.drivers import load_pilot
from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import EvaluateConfig
from torcs_rl.evaluation.perturbed import laps_at_once
from torcs_rl.evaluation.ranking import rank_of
from torcs_rl.evaluation.venue import build_venue

BUNDLED_POLICIES = [file.stem for file in sorted((ROOT / "policies").iterdir())]
# These cannot see a dip, or accept a few points in a race.
TOUCH_THE_FLOOR = ["no-map-car1-ow1", "no-map-car1-trb1", "stock-racer-car1-ow1", "any-track-racer-car1-trb1"]
OF_1_3_7 = [f"checkpoint={file}" for file in sorted((DATA / "format2-policies").iterdir())]


def laps(*overrides):
    evaluate.main([*overrides, "out=laps.json"])
    return json.loads(Path("laps.json").read_text())


@pytest.mark.slow
@pytest.mark.parametrize("policy", OF_1_3_7, ids=["asphalt", "record"])
def test_a_policy_from_1_3_7_is_clean_there_and_predicted_to_fail_on_the_kit_as_it_does(policy):
    assert [(run["physics"], run["clean"]) for run in laps(policy)["runs"]] == [("1.3.7", True)]
    with pytest.warns(match=r"trained on TORCS 1\.3\.7, not 1\.3\.4"):
        assert laps(policy, "physics=1.3.4", "runs=4", "delay=0.5")["clean_rate"] < 1


@pytest.mark.parametrize("name", BUNDLED_POLICIES)
def test_a_bundled_policy_holds_its_own_track_and_no_path(name):
    checkpoint = load_checkpoint(ROOT / f"policies/{name}.pt")
    assert checkpoint["config"]["track"] in checkpoint["world"]["tracks"]
    assert "/" not in json.dumps(checkpoint["config"])


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in BUNDLED_POLICIES if name not in TOUCH_THE_FLOOR])
def test_a_bundled_policy_is_shown_and_clean_on_both(name, recwarn):
    result = laps(f"checkpoint={name}", "track=corkscrew", "runs=2", "delay=0.5")
    assert [run["physics"] for run in result["runs"]] == ["1.3.7", "1.3.7", "1.3.4", "1.3.4"]
    assert [each["clean_rate"] for each in result["by_physics"].values()] == [1, 1]
    assert not recwarn.list


@pytest.mark.slow
@pytest.mark.parametrize("name", TOUCH_THE_FLOOR)
def test_the_others_take_only_the_few_points_of_a_touch_of_the_floor(name, recwarn):
    runs = laps(f"checkpoint={name}", "track=corkscrew", "runs=2", "delay=0.5")["runs"]
    assert [(run["finished"], run["valid"], run["damage"] < 20) for run in runs] == [(True, True, True)] * 4
    assert not recwarn.list


@pytest.mark.slow
def test_a_trial_tells_a_safe_policy_from_one_that_is_clean_on_1_3_7_alone():
    def shares(policy):
        config = read_config(EvaluateConfig, [policy, "physics=both"])
        with warnings.catch_warnings(action="ignore"):
            config, (world, cockpit, network) = load_pilot(config, config.checkpoint)
        trial = partial(laps_at_once, build_venue(config, world, cockpit.ray_angles, cars=32), 16)
        times = trial(cockpit, network).times
        assert np.array_equal(times, trial(cockpit, network).times, equal_nan=True)
        assert len(set(times[:16])) > 8
        return np.isfinite(times).reshape(2, 16).mean(axis=1)

    assert shares(BUNDLED_POLICY).min() >= 0.9
    on_1_3_7, on_1_3_4 = shares(OF_1_3_7[1])
    assert on_1_3_7 >= 0.8 > 0.3 >= on_1_3_4


def test_the_best_policy_is_the_most_often_clean_and_then_the_fastest_on_average():
    def rank(share, mean, lap):
        return rank_of({"finished": True, "clean": True, "lap_time": lap, "clean_share": share, "mean_lap_time": mean})

    assert rank(1, 64, 64) > rank(1, 64.1, 63.5) > rank(0.98, 63, 63)
