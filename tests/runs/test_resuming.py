from pathlib import Path

import pytest
from helpers import ONE_LAP, command, logged_step, read_rows, running, wait_until

from torcs_rl import train
from torcs_rl.checkpoints.storage import load_checkpoint

SMALL = ["num_envs=32", "agent.hidden=[16]", "agent.batch_size=64", "rollout_steps=1024"]
SMALL += ["eval_every=1000000", *ONE_LAP]
TINY = [*SMALL, "total_steps=640", "run_dir=run"]


@pytest.mark.slow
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
        "total_steps=16000",
        "checkpoint_every=3500",
        "eval_every=2500",
        "spawn=adaptive",
        *ramp,
    ]
    with running(command("train", *settings, "run_dir=killed")):
        wait_until(lambda: logged_step("killed") > 4500)
    assert 0 < load_checkpoint(Path("killed/last.pt"))["step"] < 16000
    train.main(["resume=killed"])
    assert "resumed at step " in capsys.readouterr().out
    train.main([*settings, "run_dir=alone"])
    assert Path("killed/episodes.csv").read_text() == Path("alone/episodes.csv").read_text()
    assert Path("killed/best_lap.csv").read_text() == Path("alone/best_lap.csv").read_text()


def test_a_larger_total_extends_a_run_and_stretches_its_schedules():
    train.main([*TINY, "+curriculum.share={start: 0, end: 1}"])
    train.main(["resume=run", "total_steps=1280", "eval_every=320", "num_envs=32"])
    shares = {
        int(row["step"]): float(row["value"])
        for row in read_rows("run/metrics.csv")
        if row["name"] == "curriculum/share"
    }
    assert (shares[640], shares[960], shares[1280]) == (1, 0.75, 1)


@pytest.mark.slow
def test_a_run_is_never_overwritten_or_changed_by_a_resume():
    train.main(TINY)
    before = Path("run/last.pt").read_bytes()
    for overrides, message in [
        (TINY, "already holds a run"),
        (["resume=run", "agent.lr=0.1"], "would change the run"),
        (["resume=run", "agent=sac"], "would change the run"),
        (["resume=run", "total_steps=10"], "less than the 640 steps"),
    ]:
        with pytest.raises((ValueError, OSError), match=message):
            train.main(overrides)
    assert Path("run/last.pt").read_bytes() == before
    for _ in range(2):
        train.main(TINY[:-1])
    assert len(list(Path("runs").iterdir())) == 2


@pytest.mark.slow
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
