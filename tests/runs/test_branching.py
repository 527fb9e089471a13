from pathlib import Path

import numpy as np
import pytest
import torch
from helpers import ROOT, Page
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from torcs_rl import api, report
from torcs_rl.analysis.run_data import read_run
from torcs_rl.checkpoints.storage import load_checkpoint

pytestmark = pytest.mark.slow

TINY = ["num_envs=8", "total_steps=1600", "eval_every=800", "eval_laps=2", "physics=1.3.7", "agent.hidden=[8]"]
TINY += ["action.initial=[0.4,0.9]", "+curriculum.c={start:1,end:2,over:1000,unit:episodes}"]
OWN = {"sac": ["agent.warmup_steps=80", "agent.batch_size=8"], "ppo": ["rollout_steps=96"]}


def parent(agent="sac"):
    return api.train(overrides=[f"agent={agent}", *TINY, *OWN[agent], "run_dir=parent"])


def stop_at_once(event):
    event.stop()


def learner_of(folder):
    return load_checkpoint(Path(folder, "last.pt"))["ranks"][0]["agent"]


def files_of(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in Path(folder).rglob("*.*")}


@pytest.mark.parametrize("agent", ["sac", "ppo"])
def test_with_no_change_it_is_the_resumed_run_and_the_parent_is_untouched(agent):
    before = files_of(parent(agent).run_dir)
    api.train(branch="parent", run_dir="branch", total_steps=2400)
    assert files_of("parent") == before
    api.train(resume="parent", total_steps=2400)
    assert files_of("branch")["episodes.csv"] == files_of("parent")["episodes.csv"]
    assert torch.equal(learner_of("branch")["actor"]["vector"], learner_of("parent")["actor"]["vector"])


def test_it_keeps_the_learner_and_the_curricula_and_takes_a_new_spawn_and_rate():
    first = parent()
    keys = {"spawn": "grid", "distance_to_start": 1600, "agent": {"lr": 1e-9}, "num_envs": 4}
    second = api.train(branch="parent", run_dir="branch", **keys)
    old, new = learner_of("parent"), learner_of("branch")
    assert (second.step, new["steps"]) == (3200, 3200)
    assert np.array_equal(new["buffer"]["rows"][: len(old["buffer"]["rows"])], old["buffer"]["rows"])
    assert new["log_alpha"].item() == pytest.approx(old["log_alpha"].item(), abs=1e-5)
    assert second.episodes["spawned_at"][second.episodes["step"] > 1600] == pytest.approx(2008, abs=1)
    assert second.metrics["curriculum/c"][1][-1] == pytest.approx(1 + len(second.episodes["step"]) / 1000)
    assert np.array_equal(second.episodes["return"][: len(first.episodes["return"])], first.episodes["return"])


def test_stale_rewards_are_dropped_and_the_report_shows_the_change(capsys):
    first = parent()
    changes = ["reward.progress.weight=1", "+reward.sideslip.weight=0.1", "reward.edge=null"]
    api.train(branch="parent", run_dir="kept", overrides=changes, keep_buffer=True)
    assert len(learner_of("kept")["buffer"]["rows"]) > 3000
    for folder, keys in {"dropped": changes, "slippery": ["randomise.grip=0.1"]}.items():
        api.train(stop_at_once, branch="parent", run_dir=folder, overrides=keys)
        assert len(learner_of(folder)["buffer"]["rows"]) < 20
    assert "randomise.grip has changed, so the 1," in capsys.readouterr().out
    assert api.train(resume="dropped", total_steps=2000).step == 2000
    report.main(["run_dir=kept"])
    assert ["reward.progress.weight", "0.03125", "1"] in Page("kept/report.html").tables["changes"]
    board = EventAccumulator("kept").Reload()
    steps = [each.step for each in board.Scalars("loss/critic")]
    assert steps[: len(first.metrics["loss/critic"][0])] == first.metrics["loss/critic"][0].tolist()
    assert steps[-1] == 3200
    assert b"reward.progress.weight" in board.Tensors("branch/text_summary")[0].tensor_proto.string_val[0]


def test_it_moves_to_another_track_and_on_to_several_and_chooses_its_own_best():
    parent("ppo")
    Path("own.xml").write_bytes((ROOT / "tracks/corkscrew.xml").read_bytes())
    for source, name, keys in (
        ("parent", "one", {"track": "own.xml"}),
        ("one", "two", {"tracks": "corkscrew,own.xml"}),
    ):
        result = api.train(branch=source, run_dir=name, **keys)
        assert read_run(result.run_dir).best_evaluation["step"] == result.best["step"] >= result.step // 2
        report.main([f"run_dir={name}"])
    assert [each["step"] for each in result.config["lineage"]] == [1600, 3200]


@pytest.mark.parametrize("folder", ["format1-sac", "format2-tracks", "format3-ppo"])
def test_a_released_run_can_be_branched(folder):
    step = load_checkpoint(ROOT / "tests/data" / folder / "last.pt")["step"]
    keys = {"total_steps": step + 64, "spawn": "grid", "eval_laps": 0}
    assert api.train(branch=ROOT / "tests/data" / folder, run_dir="branch", **keys).step >= step + 64


def test_what_cannot_change_is_refused_before_a_folder_is_made():
    parent()
    refusals = {
        "observation=any_track": "observation",
        "agent=ppo": r"agent\.name",
        "action.ticks=2": r"action\.ticks",
        "total_steps=1000": "counts the parent's",
        "agent.lrr=1": "Did you mean",
        "run_dir=parent": "already holds",
    }
    for override, message in refusals.items():
        with pytest.raises((ValueError, OSError), match=message):
            api.train(overrides=["branch=parent", "run_dir=branch", override])
    assert not Path("branch").exists()
