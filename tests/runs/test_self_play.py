"""Training in traffic."""

import dataclasses
import shutil
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from helpers import ROOT, read_rows, training_of

from torcs_rl import train
from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.config.find import find_checkpoint
from torcs_rl.driver.policy_data import read_policy
from torcs_rl.evaluation.ranking import rank_of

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
    _, evaluator = training_of(*TINY, "eval_laps=16")
    racer = policy("racer-car1-ow1")
    blinded = dataclasses.replace(racer, weights=[racer.weights[0] * (np.arange(98) < 56), *racer.weights[1:]])
    seeing, blind, again = (evaluator.evaluate(each).figures for each in (racer, blinded, racer))
    assert seeing == again
    assert seeing["race_damage"] < blind["race_damage"] / 2
    assert rank_of(seeing) > rank_of(blind)


@pytest.mark.slow
@pytest.mark.parametrize("action", ["discrete", "gears"])
def test_other_actions_train_in_traffic_and_their_policy_is_an_opponent(action):
    train.main([*TINY, f"action={action}", "eval_laps=4", "total_steps=1024", "run_dir=run"])
    assert float(read_rows("run/evaluations.csv")[-1]["race_time"]) > 0
    envs = gymnasium.make_vec(ID, 1, opponents=["run"], spawn="grid").unwrapped
    envs.reset(seed=0)
    for _ in range(20):
        envs.drive(np.float32([[0, -1]]))
    rival = envs.simulator.sensors.of([1])
    assert rival.gear[0] > 0 and rival.speedX[0] != 0
