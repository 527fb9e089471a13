import json
import os
import runpy
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from helpers import DATA, ROOT, command, read_rows, running, wait_until
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from torcs_rl import evaluate, report, train
from torcs_rl.agents.sac import Sac
from torcs_rl.training.checkpoint import load_checkpoint, save_checkpoint

SMALL = ["num_envs=32", "agent.hidden=[16]", "agent.batch_size=64", "rollout_steps=1024", "eval_every=1000000"]
TINY = [*SMALL, "total_steps=640", "run_dir=run"]


def logged_step(folder):
    lines = (Path(folder, "episodes.csv").read_text() if Path(folder, "episodes.csv").exists() else "").split("\n")[
        1:-1
    ]
    return int(lines[-1].split(",")[0]) if lines else 0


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


@pytest.mark.parametrize("agent", ["sac", "ppo"])
def test_a_killed_run_resumes_to_the_same_episodes(agent, capsys):
    ramp = [
        "+curriculum.ramp={use: completion, start: 1, end: 2}",
        "+curriculum.fade={start: 0.1, end: 0}",
        "reward.edge.weight=fade",
    ]
    settings = [
        f"agent={agent}",
        *SMALL,
        "total_steps=30000",
        "checkpoint_every=7000",
        "eval_every=5000",
        "spawn=adaptive",
        *ramp,
    ]
    with running(command("train", *settings, "run_dir=killed")):
        wait_until(lambda: logged_step("killed") > 9000)
    assert 0 < load_checkpoint(Path("killed/last.pt"))["step"] < 30000
    train.main(["resume=killed"])
    assert "resumed at step " in capsys.readouterr().out
    train.main([*settings, "run_dir=alone"])
    assert Path("killed/episodes.csv").read_text() == Path("alone/episodes.csv").read_text()
    assert Path("killed/best_lap.csv").read_text() == Path("alone/best_lap.csv").read_text()


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these signals to one process")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_saves_the_run_and_a_live_run_is_locked(number):
    with running(command("train", *SMALL, "eval_every=5000", "run_dir=run")) as process:
        wait_until(lambda: logged_step("run") > 0)
        with pytest.raises(OSError, match="A live run is using"):
            train.main(["resume=run"])
        report.main(["run_dir=run"])
        process.send_signal(number)
        assert "resume=run" in process.communicate(timeout=60)[0]
    assert load_checkpoint(Path("run/last.pt"))["step"] >= logged_step("run") > 0


def test_a_larger_total_extends_a_run_and_stretches_its_schedules():
    train.main([*TINY, "+curriculum.share={start: 0, end: 1}"])
    train.main(["resume=run", "total_steps=1280", "eval_every=320", "num_envs=32"])
    shares = {
        int(row["step"]): float(row["value"])
        for row in read_rows("run/metrics.csv")
        if row["name"] == "curriculum/share"
    }
    assert (shares[640], shares[960], shares[1280]) == (1, 0.75, 1)


def test_a_run_is_never_overwritten_or_changed_by_a_resume():
    train.main(TINY)
    before = Path("run/last.pt").read_bytes()
    for overrides, message in [
        (TINY, "already holds a run"),
        (["resume=run", "agent.lr=0.1"], "would change the run"),
        (["resume=run", "agent=ppo"], "would change the run"),
        (["resume=run", "total_steps=10"], "less than the 640 steps"),
    ]:
        with pytest.raises((ValueError, OSError), match=message):
            train.main(overrides)
    assert Path("run/last.pt").read_bytes() == before
    for _ in range(2):
        train.main(TINY[:-1])
    assert len(list(Path("runs").iterdir())) == 2


@pytest.mark.parametrize("agent", ["sac", "ppo"])
def test_init_starts_from_the_policy_and_refuses_other_inputs(agent):
    train.main([f"agent={agent}", *TINY, "init=corkscrew-car1-ow1"])
    assert [row["clean"] for row in read_rows("run/evaluations.csv")] == ["True", "True"]
    for override, message in [
        ("observation.features.rays=null", "has 56 inputs"),
        ("observation.features.angle.divisor=1", "inputs of init= differ"),
    ]:
        with pytest.raises(ValueError, match=message):
            train.main(["init=run", override, "run_dir=other"])
    assert not Path("other").exists()


def test_a_loss_that_is_not_finite_stops_the_run_before_it_saves(monkeypatch):
    monkeypatch.setattr(Sac, "update", lambda _self, progress: {"loss/critic": float("nan") if progress > 0.6 else 0.0})
    with pytest.raises(ValueError, match="loss/critic is nan"):
        train.main([*TINY, "checkpoint_every=320"])
    assert load_checkpoint(Path("run/last.pt"))["step"] == 320


def test_a_failed_save_leaves_the_old_checkpoint(monkeypatch):
    save_checkpoint(Path("last.pt"), {"config": {"old": 1}, "policy": {}})

    def fill_disk(_contents, file):
        file.write(b"half")
        raise RuntimeError("file write failed")

    monkeypatch.setattr(torch, "save", fill_disk)
    with pytest.raises(OSError, match="is the disk full"):
        save_checkpoint(Path("last.pt"), {"config": 3, "policy": 4})
    assert load_checkpoint(Path("last.pt"))["config"]["old"] == 1
    assert list(Path().iterdir()) == [Path("last.pt")]


def test_many_episodes_stuck_at_one_place_bring_a_warning(capsys):
    train.main([*SMALL, "total_steps=4000", "spawn=grid", "action.initial=[0,-0.99]", "run_dir=run"])
    assert "episodes ended stuck near 359" in capsys.readouterr().out


@pytest.mark.parametrize("folder", ["format1-sac", "format1-ppo", "format2-tracks"])
def test_a_run_folder_of_each_released_format_opens_whole(folder):
    shutil.copytree(DATA / folder, "run")
    report.main(["run_dir=run"])
    evaluate.main(["checkpoint=run", "out=laps.json"])
    recorded = load_checkpoint(Path("run/best.pt"))["evaluation"]["figures"]["distance"]
    assert json.loads(Path("laps.json").read_text())["runs"][0]["distance"] == pytest.approx(recorded, rel=0.2)
    episodes = Path("run/episodes.csv").read_text()
    train.main(["resume=run", "total_steps=1200"])
    assert Path("run/episodes.csv").read_text().startswith(episodes)
    assert logged_step("run") > 600


def test_the_ring_road_example_learns_and_plots():
    example = runpy.run_path(str(ROOT / "examples/ring_road.py"))
    example["main"](["run_dir=run", "total_steps=50000", "eval_every=50000"])
    returns = [float(row["return"]) for row in read_rows("run/evaluations.csv")]
    assert returns[-1] > max(returns[0] + 200, 500)
    assert {row["end"] for row in read_rows("run/episodes.csv")} == {"terminated", "truncated"}
    assert Path("run/ring_road.png").read_bytes().startswith(b"\x89PNG")


def test_an_error_is_one_line_with_no_traceback():
    result = subprocess.run(
        [sys.executable, "-m", "torcs_rl", "train", "track=corkscrow"], capture_output=True, text=True
    )
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert 'Did you mean "corkscrew"' in result.stderr


def test_a_kill_in_the_middle_of_a_save_leaves_the_old_checkpoint():
    save_checkpoint(Path("last.pt"), {"config": {"old": 1}, "policy": {}})
    writer = (
        "import pathlib, time, torch; from torcs_rl.training.checkpoint import save_checkpoint\n"
        "torch.save = lambda _, file: (file.write(b'half'), file.flush(), print(flush=True), time.sleep(99))\n"
        "save_checkpoint(pathlib.Path('last.pt'), {})"
    )
    with running([sys.executable, "-c", writer]) as process:
        process.stdout.readline()
    assert Path("last.pt.partial").read_bytes() == b"half"
    assert load_checkpoint(Path("last.pt"))["config"]["old"] == 1


def test_a_save_waits_for_a_reader_as_windows_demands(monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def reluctant(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", reluctant)
    save_checkpoint(Path("last.pt"), {"config": {"new": 1}, "policy": {}})
    assert load_checkpoint(Path("last.pt"))["config"]["new"] == 1
