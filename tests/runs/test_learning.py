"""Whole runs that learn."""

import json
import runpy
from pathlib import Path

import torch
from helpers import ROOT, read_rows
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from torcs_rl import evaluate, train


def test_sac_solves_pendulum():
    settings = "agent.hidden=[64,64] agent.batch_size=128 agent.warmup_steps=800"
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


def test_a_short_default_run_learns_and_logs_it(capsys):
    assert train.main(["total_steps=200000", "eval_every=50000", "run_dir=my run (é), 1"]) == 0
    folder = Path("my run (é), 1")
    distances = [float(row["distance"]) for row in read_rows(folder / "episodes.csv")]
    assert sum(distances[-100:]) > 3 * sum(distances[:100])

    board = EventAccumulator(str(folder)).Reload().Tags()
    wanted = (
        "episode/return episode/distance episode/completion_rate reward/progress reward/crash end/off_track end/lap "
        "policy/alpha policy/entropy loss/actor loss/critic time/steps_per_second evaluation/distance"
    )
    assert set(wanted.split()) <= set(board["scalars"])
    assert board["images"] == ["track_map"]

    assert "evaluate " in capsys.readouterr().out
    evaluate.main([f"checkpoint={folder / 'best.pt'}", "out=laps.json"])
    best = torch.load(folder / "best.pt", weights_only=True)["evaluation"]["figures"]
    runs = json.loads(Path("laps.json").read_text())["runs"]
    assert {f"lap_time/{run['physics']}": run["lap_time"] for run in runs}.items() <= best.items()
    assert any(all(run[key] == best[key] for key in run.keys() & best.keys()) for run in runs)
    rows = read_rows(folder / "evaluations.csv")
    assert best["clean_share"] == max(float(row["clean_share"]) for row in rows)
    rivals = [row for row in rows if float(row["clean_share"]) == best["clean_share"]]
    if best["clean"]:
        assert best["mean_lap_time"] == min(float(row["mean_lap_time"]) for row in rivals if row["clean"] == "True")
    else:
        assert best["finished"] or best["distance"] == max(float(row["distance"]) for row in rivals)


def test_the_ring_road_example_learns_and_plots():
    example = runpy.run_path(str(ROOT / "examples/ring_road.py"))
    example["main"](["run_dir=run", "total_steps=50000", "eval_every=50000"])
    returns = [float(row["return"]) for row in read_rows("run/evaluations.csv")]
    assert returns[-1] > max(returns[0] + 200, 500)
    assert {row["end"] for row in read_rows("run/episodes.csv")} == {"terminated", "truncated"}
    assert Path("run/ring_road.png").read_bytes().startswith(b"\x89PNG")
