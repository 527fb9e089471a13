import pytest
import yaml
from helpers import DATA, ONE_LAP

from torcs_rl import train
from torcs_rl.config.compose import compose
from torcs_rl.config.default_agent import with_default_agent


@pytest.mark.parametrize(
    ("overrides", "agent"),
    [
        ([], "ppo"),
        (["track=corkscrew", "agent.lr=0.001", "sim=embedded"], "ppo"),
        (["agent.k_epochs=3"], "ppo"),
        ([f"init={DATA / 'format3-ppo'}"], "ppo"),
        (["experiment=record"], "ppo"),
        (["agent=sac"], "sac"),
        (["agent.lr=0.001", "agent.tau=0.01"], "sac"),
        (["++agent.buffer_size=1000"], "sac"),
        (["buffer_filter.drop_share=0.5"], "sac"),
        (["sim=torcs"], "sac"),
        (["sim=scr", f"init={DATA / 'format3-ppo'}"], "sac"),
        (["env_id=Pendulum-v1"], "sac"),
        ([f"init={DATA / 'format3-sac'}"], "sac"),
        (["experiment=revisited"], "sac"),
    ],
)
def test_train_uses_ppo_unless_the_command_calls_for_sac(overrides, agent):
    assert compose("train", with_default_agent(overrides))["agent"]["name"] == agent


def test_a_run_and_a_sweep_record_the_agent_that_they_chose_and_resume_with_the_same_command(tmp_path):
    tiny = [*ONE_LAP, "num_envs=16", "total_steps=32", "agent.hidden=[8]"]
    train.main([*tiny, "run_dir=run"])
    train.main([*tiny, "resume=run"])
    train.main([*tiny, "-m", "agent.tau=0.01,0.02", "hydra.sweep.dir=sweep"])
    configs = [
        yaml.safe_load((tmp_path / folder / "config.yaml").read_bytes()) for folder in ("run", "sweep/0", "sweep/1")
    ]
    assert [each["agent"]["name"] for each in configs] == ["ppo", "sac", "sac"]
