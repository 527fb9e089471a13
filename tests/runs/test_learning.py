"""Whole runs that learn."""

import json
import runpy
from pathlib import Path

import numpy as np
import pytest
import torch
from helpers import DATA, ONE_LAP, ROOT, read_rows
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from torcs_rl import api, evaluate, train
from torcs_rl.analysis.run_data import read_run
from torcs_rl.checkpoints.storage import load_checkpoint

RECORD = str(ROOT / "policies/corkscrew-car1-ow1.pt")
SLOW, SAFE = (str(DATA / f"format2-policies/{name}-car1-ow1.pt") for name in ("corkscrew-asphalt", "corkscrew"))
# Each with an offset to its pedal. The record policy crashes with -1, and with -0.25 is fast but not always clean.
POLICIES_IN_TURN = [(RECORD, -1), (SLOW, 0), (SAFE, 0), (RECORD, -0.25), (SLOW, 0)]
AGENT_IN_TURN = """
from pathlib import Path
import numpy as np
from torcs_rl.agents.learner import Learner
from torcs_rl.terms import agent
from torcs_rl.checkpoints.storage import load_checkpoint

@agent
class InTurn(Learner):
    turn = 0
    def act(self, observation):
        return np.zeros((len(observation), 2), np.float32)
    def observe(self, transition):
        self.turn += 1
    def update(self, progress):
        return dict()
    def policy(self):
        file, offset = {policies!r}[self.turn]
        policy = load_checkpoint(Path(file))["policy"]
        policy["biases"][-1][1] += offset
        return policy
"""


@pytest.mark.slow
def test_sac_solves_pendulum():
    settings = "agent=sac agent.hidden=[64,64] agent.batch_size=128 agent.warmup_steps=800"
    settings += " agent.initial_alpha=0.2 agent.target_entropy=null"
    train.main(
        [
            "env_id=Pendulum-v1",
            "num_envs=4",
            "total_steps=16000",
            "eval_every=4000",
            "run_dir=run",
            "agent.lr=3e-3",
            *settings.split(),
        ]
    )
    returns = [float(row["return"]) for row in read_rows("run/evaluations.csv")]
    assert returns[0] < -900
    assert returns[-1] > -250


def assert_best_is_chosen(folder):
    best = torch.load(folder / "best.pt", weights_only=True)["evaluation"]["figures"]
    rows = read_rows(folder / "evaluations.csv")
    assert best["clean_share"] == max(float(row["clean_share"]) for row in rows)
    rivals = [row for row in rows if float(row["clean_share"]) == best["clean_share"]]
    if best["clean"]:
        assert best["mean_lap_time"] == min(float(row["mean_lap_time"]) for row in rivals if row["clean"] == "True")
    else:
        assert best["finished"] or best["distance"] == max(float(row["distance"]) for row in rivals)


def train_in_turn(policies, *keys):
    """A short run has no clean lap to choose by, so this agent shows policies that were trained before.

    Which laps are clean depends on how the processor rounds, so a share needs many laps.
    """
    Path("my_terms.py").write_text(AGENT_IN_TURN.format(policies=policies), encoding="utf-8")
    steps = ["num_envs=1", "eval_every=1", f"total_steps={len(policies) - 1}", "physics=1.3.7", *keys]
    train.main(["agent=InTurn", *steps, "eval_laps=255", "action.highest_shift=0.992", "run_dir=run"])


@pytest.mark.parametrize(("risk_cost", "chosen"), [(0.001, 2), (1, 1)])
def test_best_pt_takes_a_faster_policy_only_if_its_risk_costs_less_than_it_gains(risk_cost, chosen, capsys):
    train_in_turn([(RECORD, -1), (SLOW, 0), (RECORD, -0.25)], f"risk_cost={risk_cost}", "reward=bold")
    _, safe, fast = read_rows("run/evaluations.csv")
    share = float(fast["clean_share"])
    assert float(safe["clean_share"]) == 1 > share
    assert float(fast["score"]) == pytest.approx(
        float(fast["mean_lap_time"]) / share ** np.log2(1 + risk_cost), abs=0.01
    )
    assert load_checkpoint(Path("run/best.pt"))["step"] == read_run(Path("run")).best_evaluation["step"] == chosen
    assert "seldom clean" not in capsys.readouterr().out


def test_a_run_whose_laps_are_not_clean_says_so(capsys):
    train_in_turn([(RECORD, -1), (SAFE, 0)], "physics=1.3.4")  # that policy is for 1.3.7 alone
    assert "fastest policies are seldom clean" in capsys.readouterr().out


def test_a_run_with_no_lap_ends_by_saying_why_and_what_to_change(capsys):
    parked = ["agent=sac", "spawn=grid", "action.initial=[0,-0.99]"]
    train.main([*ONE_LAP, *parked, "num_envs=8", "total_steps=800", "run_dir=run"])
    none, why, remedy, command = capsys.readouterr().out.splitlines()[-4:]
    assert (none, remedy[:13]) == ("No policy finished a lap.", "Try agent=ppo")
    assert command.endswith("num_envs=8 total_steps=800 agent=ppo")
    assert "agent=sac" not in command
    assert "ended as stuck" in why


def test_with_no_risk_cost_best_pt_is_the_fastest_of_the_policies_that_are_most_often_clean():
    train_in_turn(POLICIES_IN_TURN, "risk_cost=null")
    assert_best_is_chosen(Path("run"))

    best, rows = load_checkpoint(Path("run/best.pt")), read_rows("run/evaluations.csv")
    shares, times = ([float(row[key] or "inf") for row in rows] for key in ("clean_share", "mean_lap_time"))
    assert 0 == shares[0] < shares[np.argmin(times)] < max(shares)  # so the fastest is not the answer
    assert best["step"] == min(range(len(rows)), key=lambda step: (-shares[step], times[step]))
    shown = load_checkpoint(Path(POLICIES_IN_TURN[best["step"]][0]))
    np.testing.assert_equal(best["policy"]["weights"], shown["policy"]["weights"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("agent", "own_figure"), [([], "policy/kl"), (["agent=sac", "total_steps=300000"], "policy/alpha")]
)
def test_a_short_default_run_learns_and_logs_it(capsys, agent, own_figure):
    assert (
        train.main(["total_steps=200000", *agent, "eval_every=50000", "risk_cost=null", "run_dir=my run (é), 1"]) == 0
    )
    folder = Path("my run (é), 1")
    distances = [float(row["distance"]) for row in read_rows(folder / "episodes.csv")]
    assert sum(distances[-100:]) > 3 * sum(distances[:100])

    board = EventAccumulator(str(folder)).Reload().Tags()
    wanted = (
        "episode/return episode/distance episode/completion_rate reward/progress reward/crash end/off_track end/lap "
        f"{own_figure} policy/entropy loss/actor loss/critic time/steps_per_second evaluation/distance"
    )
    assert set(wanted.split()) <= set(board["scalars"])
    assert board["images"] == ["track_map"]

    assert "evaluate " in capsys.readouterr().out
    evaluate.main([f"checkpoint={folder / 'best.pt'}", "out=laps.json"])
    best = torch.load(folder / "best.pt", weights_only=True)["evaluation"]["figures"]
    runs = json.loads(Path("laps.json").read_text())["runs"]
    assert {f"lap_time/{run['physics']}": run["lap_time"] for run in runs}.items() <= best.items()
    assert any(all(run[key] == best[key] for key in run.keys() & best.keys()) for run in runs)
    assert_best_is_chosen(folder)


@pytest.mark.slow
def test_the_ring_road_example_learns_and_plots():
    example = runpy.run_path(str(ROOT / "examples/ring_road.py"))
    example["main"](["run_dir=run", "total_steps=36000", "eval_every=36000"])
    returns = [float(row["return"]) for row in read_rows("run/evaluations.csv")]
    assert returns[-1] > max(returns[0] + 200, 500)
    assert {row["end"] for row in read_rows("run/episodes.csv")} == {"terminated", "truncated"}
    assert Path("run/ring_road.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.slow
def test_a_rate_that_would_destroy_a_policy_is_held_back_and_named(capsys):
    keys = ["init=corkscrew-quick-car1-ow1", "init_lr_share=1", "agent.lr=0.1", "agent.critic_head_start=0", *ONE_LAP]
    keys += ["total_steps=33000", "eval_every=33000"]
    largest = {}
    for folder, own in {"guarded": [], "free": ["agent.max_kl=null"]}.items():
        train.main([*keys, *own, f"run_dir={folder}"])
        largest[folder] = read_run(Path(folder)).metrics["policy/kl"][1].max()
        assert ("agent.lr is too high" in capsys.readouterr().out) == (not own)
    assert largest["free"] > 10 * largest["guarded"]


def test_a_reward_that_pays_nothing_for_progress_is_named(capsys):
    train.main([*ONE_LAP, "reward.progress=null", "num_envs=8", "total_steps=800", "run_dir=run"])
    assert "pays nothing for progress" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize(("track", "keeps_a_lap"), [("corkscrew", True), ("generated-1", False)])
def test_sac_holds_a_policy_from_ppo_if_it_finishes_a_lap(track, keeps_a_lap):
    keys = [
        "init=corkscrew-quick-car1-ow1",
        "agent=sac",
        f"track={track}",
        "num_envs=128",
        "agent.critic_head_start=50",
    ]
    run = api.train(overrides=[*keys, "total_steps=64000", "eval_every=64000", "cores=1", *ONE_LAP])
    assert ("policy/hold" in run.metrics) == keeps_a_lap
    assert (run.evaluations["lap_time"] > 0).tolist() == [keeps_a_lap] * 2
