"""A new run, a resume, a branch, the env and the API read a key in the same way."""

import shutil
from pathlib import Path

import gymnasium
import pytest
import yaml
from helpers import DATA, ONE_LAP

from torcs_rl import api, train
from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.config import config_files
from torcs_rl.config.compose import compose, read_config
from torcs_rl.config.overrides import Overrides
from torcs_rl.config.run_configs import settle_run
from torcs_rl.config.schema import TrainConfig

ID, RUN = "torcs_rl:Torcs-v0", DATA / "format3-ppo"
WAYS = {
    "new": lambda word: settle_run(Overrides([word]), None).config,
    "branch": lambda word: settle_run(Overrides([f"branch={RUN}", word]), load_checkpoint(RUN / "last.pt")).config,
    "resume": lambda word: settle_run(Overrides([f"resume={RUN}", word]), load_checkpoint(RUN / "last.pt")).config,
    "env": lambda word: gymnasium.make(ID, overrides=[word]),
    "policy's env": lambda word: gymnasium.make(ID, checkpoint=RUN, overrides=[word]),
    "api": lambda word: api.train(overrides=[word]),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("seed=010", "seed must be a whole number"),
        ("noisy=yes", "noisy must be true or false"),
        ("total_steps=1:30", "total_steps must be a whole number"),
        ("action.tick=2", r'Unknown key "action\.tick"\. Did you mean "action\.ticks"'),
        ("+frame_stack=4", 'Unknown key "frame_stack"'),
        ("action={tick:2}", r'Unknown key "action\.tick"'),
    ],
)
def test_every_way_in_refuses_the_same_words(way, word, message):
    with pytest.raises(ValueError, match=message):
        WAYS[way](word)


@pytest.mark.parametrize("way", ["new", "branch", "resume"])
@pytest.mark.parametrize("text", ["1e6", "1_000_000", "${checkpoint_every}"])
def test_every_run_reads_a_number_alike(way, text):
    config = WAYS[way](f"total_steps={text}")
    assert config.total_steps == (config.checkpoint_every if "$" in text else 10**6)


@pytest.mark.parametrize("make", [lambda **keys: gymnasium.make(ID, **keys), api.train, api.evaluate])
@pytest.mark.parametrize("keys", [{"frame_stack": 4}, {"sim": {"prot": 3001}}, {"camera": {"sise": [8, 8]}}])
def test_a_keyword_that_does_not_exist_is_an_error(make, keys):
    with pytest.raises(ValueError, match="Unknown key"):
        make(**keys)


def test_keywords_keep_their_python_values():
    settings = {"text": "a b, [c]", "digits": "010", "word": "null", "rate": 1e-9, "rows": [{"a": 1}, {"b": "2"}]}
    overrides = Overrides.from_python({"reward": {"mine": settings, "edge": None}, "tracks": ["forza", "eroad"]})
    config = read_config(TrainConfig, map(str, overrides))
    assert (config.reward["mine"], config.reward["edge"], config.tracks) == (settings, None, ("forza", "eroad"))


@pytest.mark.parametrize("overrides", [[], ["sim=torcs"], ["env_id=Pendulum-v1"], [f"init={DATA / 'format3-sac'}"]])
def test_no_key_but_agent_and_experiment_chooses_the_algorithm(overrides):
    assert compose("train", overrides)["agent"]["name"] == "ppo"


def test_an_edited_config_file_counts_at_once(monkeypatch):
    monkeypatch.setattr(config_files, "CONFIG_DIR", Path(shutil.copytree(config_files.CONFIG_DIR, "own")).absolute())
    assert compose("train")["laps"] == 1
    Path("own/train.yaml").write_text(Path("own/train.yaml").read_text().replace("\nlaps: 1", "\nlaps: 2"))
    assert compose("train")["laps"] == 2


def test_a_checkpoints_text_is_never_taken_for_a_reference():
    saved = load_checkpoint(RUN / "last.pt")["config"] | {"init": "${oc.env:PATH}"}
    assert read_config(TrainConfig, ["seed=${num_envs}"], saved).init == "${oc.env:PATH}"


def test_a_run_and_a_sweep_record_their_agent_and_a_run_resumes_with_the_same_command():
    tiny = [*ONE_LAP, "num_envs=16", "total_steps=32", "init=corkscrew-car1-ow1", "agent.hidden=[8]"]
    with pytest.warns(match=r"agent\.hidden has no effect"):
        train.main([*tiny, "run_dir=run"])
    train.main([*tiny, "resume=run"])
    train.main([*tiny[:-2], "-m", "agent=sac", "agent.tau=0.01,0.02", "hydra.sweep.dir=sweep"])
    configs = [yaml.safe_load(Path(folder, "config.yaml").read_bytes()) for folder in ("run", "sweep/0", "sweep/1")]
    assert [each["agent"]["name"] for each in configs] == ["ppo", "sac", "sac"]


@pytest.mark.parametrize(
    ("keys", "nearest"),
    [
        ({"agent": {"learning_rate": 0.1}}, "agent.lr"),
        ({"randomize": {"grip": 0.2}}, "randomise.grip"),
        ({"total_timesteps": 9}, "total_steps"),
        ({"callback": print}, "callbacks"),
    ],
)
def test_an_unknown_key_is_answered_with_the_nearest(keys, nearest):
    with pytest.raises(ValueError, match=f'Did you mean "{nearest}"'):
        api.train(**keys)
