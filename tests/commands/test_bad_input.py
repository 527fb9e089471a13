import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import BUNDLED_POLICY, DATA, free_port

from torcs_rl import evaluate, train
from torcs_rl.checkpoints.storage import load_checkpoint, save_checkpoint


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ("car=car1-owl", 'Did you mean "car1-ow1"'),
        ("total_step=5", 'Did you mean "total_steps"'),
        ("agent=dqn", 'Unknown agent "dqn". Choose from: dagger, ppo, sac'),
        ("physics=1.3.5", "physics must be 1.3.4, 1.3.7 or both"),
        ("physics=1.3", "physics must be"),
        ("physics=both sim=scr", "needs sim=embedded"),
        ("physics=1.3.4 env_id=Pendulum-v1", "physics= is for racing"),
        ("eval_laps=-1", "eval_laps must be a whole number"),
        ("sim=real", 'Unknown sim "real"'),
        ("+reward.progres.weight=1", 'Did you mean "progress"'),
        ("+reward.edge.limit=1", 'no setting "limit"'),
        ("reward.edge.beyond=far", "must be a number"),
        ("reward.progress.weight=w_typo", "a number or the name of a curriculum"),
        ("reward.progress=3", "takes settings"),
        ("agent.lr=-1", "agent.lr must be a number above 0"),
        ("agent.lr=0,001", "0,001"),
        ("total_steps=many", "total_steps must be a whole number"),
        ("distance_to_start=9999", "between 0 and 3608.45"),
        ("spawn.anywhere.min_speed=40", "min_speed <= max_speed"),
        ("action.initial=[0]", "action.initial"),
        ("+curriculum.c={start:1,end:0,unit:laps}", "unit of episodes, steps, run"),
        ("device=abacus", "device=abacus is not usable"),
        ("torcs_home=nowhere", "holds no TORCS"),
        ("init=nothing.pt", "no checkpoint nothing.pt"),
        ("resume=run", "has no last.pt"),
        ("terms_file=missing.py", "no terms_file"),
        ("env_id=CartPole-v1", "needs Box spaces"),
        ("track=[corkscrew,forza]", "write tracks="),
        ("tracks=corkscrew,corkscrow", 'Did you mean "corkscrew"'),
        ("tracks=corkscrew,corkscrew", "two of the name"),
        ("tracks=corkscrew track=corkscrew", "not both"),
        ("tracks=generated:3 num_envs=2", "Each of the 3 tracks needs its own cars"),
        ("tracks=corkscrew sim=scr sim.port=PORT", "has one track"),
        ("track_variants=2", "needs tracks= and sim=embedded"),
        ("+reward.low_ride.weight=1", "below_m"),
        ("agent.tau=0.1", "Add agent=sac"),
        ("teacher=corkscrew-car1-ow1", "agent=dagger need each other"),
        ("car=car1-ow1,car1-ow1", "two of the name"),
        ("car=car1-ow1,car1-trb1 setup=wing.xml", "setup= is for one car"),
        ("opponents=pacer:fast", "speed from 0 to 999"),
        ("fast", "not of the form key=value"),
        ("sim=scr sim.port=PORT spawn=uniform", "Use spawn=grid"),
        ("sim=scr sim.port=PORT num_envs=2", "needs num_envs=1"),
        ("sim=scr sim.port=PORT sim.connect_timeout_s=0.2", "No SCR server answered"),
    ],
)
def test_training_refuses_with_the_cause_and_makes_no_folder(overrides, message):
    with pytest.raises((ValueError, OSError), match=message):
        train.main([*overrides.replace("PORT", str(free_port())).split(), "run_dir=run"])
    assert not list(Path().iterdir())


def test_out_does_not_overwrite_another_kind_of_file():
    Path("best.pt").write_text("precious")
    with pytest.raises(FileExistsError):
        evaluate.main([BUNDLED_POLICY, "out=best.pt"])
    assert Path("best.pt").read_text() == "precious"


@pytest.mark.parametrize(
    ("planted", "message"),
    [
        ({"env_id": "trap:Env-v0"}, "add env_id=trap:Env-v0 again"),
        ({"sim": {"name": "torcs"}, "torcs_home": "run"}, "add torcs_home=run again"),
        ({"opponents": ["pacer", "trap.py"]}, "add opponents=pacer,trap.py again"),
    ],
)
def test_a_resume_runs_no_code_that_the_checkpoint_names(planted, message, monkeypatch):
    shutil.copytree(DATA / "format1-ppo", "run")
    Path("trap.py").write_text("open('sprung', 'w')")
    monkeypatch.syspath_prepend(Path.cwd())
    checkpoint = load_checkpoint(Path("run/last.pt"))
    checkpoint["config"] |= planted | {"terms_file": "trap.py"}
    save_checkpoint(Path("run/last.pt"), checkpoint)
    with pytest.raises(ValueError, match=message):
        train.main(["resume=run"])
    assert not Path("sprung").exists()


@pytest.mark.slow
def test_an_error_is_one_line_with_no_traceback():
    result = subprocess.run(
        [sys.executable, "-m", "torcs_rl", "train", "track=corkscrow"], capture_output=True, text=True
    )
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert 'Did you mean "corkscrew"' in result.stderr
