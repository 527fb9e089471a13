"""Sweeps, their statistics, and domain randomisation."""

import shutil
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from helpers import ROOT, read_rows
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from tensorboard.plugins.hparams.metadata import parse_session_start_info_plugin_data

from torcs_rl import report, train
from torcs_rl.analysis.sweeps import estimate

ID = "torcs_rl:Torcs-v0"
SMALL = ["num_envs=16", "agent.hidden=[16]", "agent.batch_size=64", "eval_laps=0", "physics=1.3.7"]


def test_the_interval_of_a_median_holds_the_true_one_about_as_often_as_it_says():
    samples = np.random.default_rng(0).normal(3.0, 1.0, (15, 400))
    median, low, high = estimate(samples)
    assert median == pytest.approx(np.median(samples, axis=0))
    assert 0.9 < np.mean((low <= 3) & (high >= 3)) < 0.98


def test_failures_count_in_a_median_and_one_run_has_no_interval():
    assert tuple(estimate([64.0, np.inf, 66.0])) == (66, 64, np.inf)
    assert estimate([64.0, np.inf, np.inf]).median == np.inf
    assert np.isnan(estimate([64.0]).low)


@pytest.mark.filterwarnings("ignore:.*has no effect")
def test_a_sweep_is_reported_by_its_overrides_with_medians_over_seeds(capsys):
    shutil.copy(ROOT / "policies/corkscrew-car1-ow1.pt", "=fast &b.pt")
    train.main(["-m", *SMALL, "total_steps=64", "seed=0,1,2", "init=null,=fast &b.pt", "hydra.sweep.dir=my sweep (é)"])
    assert report.main(["run_dir=my sweep (é)"]) == 0
    assert "init=null" in capsys.readouterr().out
    runs, groups, curves = (read_rows(f"my sweep (é)/report.{name}.csv") for name in ("runs", "groups", "curves"))
    assert sorted((row["group"], row["seed"]) for row in runs) == [
        (group, seed) for group in ("init==fast &b.pt", "init=null") for seed in "012"
    ]
    laps = {row["group"]: float(row["median"]) for row in groups if row["figure"] == "lap of best.pt, s"}
    assert laps == {"init=null": np.inf, "init==fast &b.pt": pytest.approx(63, abs=0.5)}
    assert {(row["group"], row["step"]) for row in curves} >= {("init=null", "0"), ("init=null", "64")}
    page = Path("my sweep (é)/report.html").read_text(encoding="utf-8")
    assert "fast &amp;b" in page
    assert "fast &b" not in page

    train.main(["resume=my sweep (é)/0", "total_steps=128"])
    report.main(["run_dir=my sweep (é)", "out=again.html"])
    assert "init=null total_steps=128" in {row["group"] for row in read_rows("again.runs.csv")}


def test_tensorboard_has_the_hyperparameters_the_learning_rate_and_the_kl():
    train.main([*SMALL, "agent=ppo", "rollout_steps=256", "total_steps=1024", "agent.lr=0.002", "run_dir=run"])
    board = EventAccumulator("run").Reload()
    (content,) = board.PluginTagToContent("hparams").values()
    hparams = parse_session_start_info_plugin_data(content).hparams
    assert (hparams["agent.lr"].number_value, hparams["agent.hidden"].string_value) == (0.002, "[16]")
    rates = [event.value for event in board.Scalars("policy/learning_rate")]
    assert 0.002 > rates[0] > rates[-1] > 0
    assert all(0 < event.value < 1 for event in board.Scalars("policy/kl"))


def speeds_after(pedal, **randomise):
    """Of 64 cars that all start alike, on the first straight."""
    env = gymnasium.make_vec(ID, num_envs=64, randomise=randomise, action={"max_delay": 0})
    env.reset(seed=0, options={"distance": 3300, "speed": 45, "trackPos": 0})
    for _ in range(6):
        env.step(np.tile([0, pedal], (64, 1)))
    return env.sensors.speedX, env.factors


@pytest.mark.parametrize(("name", "pedal", "sign"), [("power", 0.6, 1), ("mass", 0.6, -1), ("grip", -1.0, -1)])
def test_each_car_gets_its_own_factor_and_feels_it(name, pedal, sign):
    speeds, factors = speeds_after(pedal, **{name: (0.5, 0.8) if name == "grip" else 0.2})
    low, high = (0.5, 0.8) if name == "grip" else (0.8, 1.2)
    assert low <= factors[name].min() < low + 0.05
    assert high - 0.05 < factors[name].max() <= high
    assert sign * np.corrcoef(factors[name], speeds)[0, 1] > 0.95
    assert np.array_equal(speeds_after(pedal, **{name: [1, 1]})[0], speeds_after(pedal)[0])


def test_training_logs_the_factors_resumes_with_them_and_refuses_them_on_real_torcs():
    steady = [*SMALL, "randomise.grip=0.1", "randomise.mass=[1,1.3]", "agent.final_lr_share=1", "eval_every=9999"]
    train.main([*steady, "total_steps=3000", "run_dir=alone"])
    train.main([*steady, "total_steps=1000", "run_dir=run"])
    train.main(["resume=run", "total_steps=3000"])
    rows = read_rows("run/episodes.csv")
    assert rows == read_rows("alone/episodes.csv")
    assert len({row["mass"] for row in rows}) == len(rows) > 20
    with pytest.raises(ValueError, match="randomise needs sim=embedded"):
        train.main(["sim=scr", "randomise.power=0.1"])
    with pytest.raises(ValueError, match=r"randomise\.mass must be a number or \[LOW,HIGH\]"):
        train.main(["randomise.mass=[1.2,1]"])
