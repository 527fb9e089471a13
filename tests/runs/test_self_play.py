"""Training in traffic."""

import dataclasses
import shutil
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, read_rows

from torcs_rl import train
from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.config.compose import read_config
from torcs_rl.config.find import find_checkpoint
from torcs_rl.config.schema import TrainConfig
from torcs_rl.driver.policy_data import read_policy
from torcs_rl.evaluation.ranking import rank_of
from torcs_rl.runs.build_training import build_training

ID, BLIND = "torcs_rl:Torcs-v0", "corkscrew-car1-ow1"
TINY = ["experiment=racer", "num_envs=16", "rollout_steps=512", "agent.batch_size=256"]
TINY += ["eval_every=1024", "eval_laps=0", "agent.final_lr_share=1", "physics=1.3.7", "cores=1"]


def policy(name):
    return read_policy(find_checkpoint(name)["policy"])


@pytest.mark.slow
def test_a_run_in_traffic_resumes_exactly_without_its_opponents_files():
    shutil.copy(ROOT / f"policies/{BLIND}.pt", "rival.pt")
    settings = [*TINY, "opponents=past_self,rival.pt,pacer"]
    train.main([*settings, "total_steps=3072", "run_dir=whole"])
    train.main([*settings, "total_steps=2048", "run_dir=parts"])
    Path("rival.pt").unlink()
    train.main(["resume=parts", "total_steps=3072"])
    assert read_rows("parts/episodes.csv") == read_rows("whole/episodes.csv")
    assert {"race_over", "damaged"} <= {row["end"] for row in read_rows("whole/episodes.csv")}
    whole, parts = (load_checkpoint(Path(name, "last.pt")) for name in ("whole", "parts"))
    np.testing.assert_array_equal(whole["policy"]["weights"][0], parts["policy"]["weights"][0])
    assert len(whole["ranks"][0]["problem"]["env"]["simulator"]["opponents"][0]["selves"]) == 4


@pytest.mark.slow
def test_trial_races_rank_the_racer_above_a_policy_that_ignores_cars():
    _, evaluator = build_training(read_config(TrainConfig, [*TINY, "eval_laps=16"]), ExitStack())
    racer = policy("racer-car1-ow1")
    blinded = dataclasses.replace(racer, weights=[racer.weights[0] * (np.arange(98) < 56), *racer.weights[1:]])
    seeing, blind, again = (evaluator.evaluate(each).figures for each in (racer, blinded, racer))
    assert seeing == again
    assert seeing["race_damage"] < blind["race_damage"] / 2
    assert rank_of(seeing) > rank_of(blind)
