import shutil
from pathlib import Path

import pytest
import torch
from helpers import BUNDLED_POLICY, DATA, ROOT, free_port

from torcs_rl import evaluate, train
from torcs_rl.__main__ import COMMANDS
from torcs_rl.config.build import make_vector_env
from torcs_rl.config.compose import compose, describe
from torcs_rl.training.checkpoint import load_checkpoint, save_checkpoint


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ("car=car1-owl", 'Did you mean "car1-ow1"'),
        ("total_step=5", 'Did you mean "total_steps"'),
        ("agent=dqn", 'Unknown agent "dqn". Choose from: ppo, sac'),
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
        ("tracks=a,b,c num_envs=2", "each of the 3 tracks a car"),
        ("tracks=corkscrew sim=scr sim.port=PORT", "has one track"),
        ("track_variants=2", "needs tracks= and sim=embedded"),
        ("+reward.low_ride.weight=1", "below_m"),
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


class Trap:
    def __reduce__(self):
        return Path.touch, (Path("sprung"),)


def test_a_broken_foreign_newer_or_hostile_checkpoint_is_refused():
    Path("cut.pt").write_bytes((ROOT / "policies/corkscrew-car1-ow1.pt").read_bytes()[:9000])
    torch.save({"weights": torch.zeros(3)}, "foreign.pt")
    torch.save({"format_version": 99}, "newer.pt")
    torch.save({"format_version": 1, "config": Trap(), "policy": 0}, "hostile.pt")
    for name, message in {
        "cut": "cut short",
        "foreign": "not a torcs_rl",
        "newer": "has format 99",
        "hostile": "not a torcs_rl",
    }.items():
        with pytest.raises(ValueError, match=message):
            evaluate.main([f"checkpoint={name}.pt"])
    assert not Path("sprung").exists()


def test_out_does_not_overwrite_another_kind_of_file():
    Path("best.pt").write_text("precious")
    with pytest.raises(FileExistsError):
        evaluate.main([BUNDLED_POLICY, "out=best.pt"])
    assert Path("best.pt").read_text() == "precious"


@pytest.mark.parametrize("text", [r"C:\Users\Zoë\runs (old), 2", "${oc.env:HOME}", "2024", "a=b"])
def test_a_path_is_taken_as_typed(text):
    assert compose("train", [f"run_dir={text}"])["run_dir"] == text


def test_counts_may_be_written_in_any_usual_way():
    assert {compose("train", [f"total_steps={text}"])["total_steps"] for text in ("1e6", "1_000_000", "1000000")} == {
        10**6
    }


@pytest.mark.parametrize("name", COMMANDS)
def test_help_lists_every_key(name):
    text = describe(name)
    assert [key for key in compose(name) if key not in text] == []


@pytest.mark.parametrize("name", [name for name in COMMANDS if name != "set_grid"])
def test_commands_share_their_keys(name):
    shared = [
        "track=corkscrew",
        "car=car1-trb1",
        "torcs_home=null",
        "sim=torcs",
        "physics=1.3.4",
        "seed=3",
        "experiment=revisited",
    ]
    assert compose(name, shared)["distance_to_start"] == 1600
    assert compose(name, [*shared, "distance_to_start=5"])["distance_to_start"] == 5


@pytest.mark.parametrize(
    ("planted", "message"),
    [
        ({"env_id": "trap:Env-v0"}, "add env_id=trap:Env-v0 again"),
        ({"sim": {"name": "torcs"}, "torcs_home": "run"}, "add torcs_home=run again"),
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


def test_a_resume_on_a_track_file_that_has_changed_is_refused():
    simulator = make_vector_env(16).simulator
    state = simulator.state_dict()
    state["cars"] += 1000
    with pytest.raises(ValueError, match="Has its file changed"):
        simulator.load_state_dict(state)
