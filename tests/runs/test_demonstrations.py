"""`evaluate dataset=`, and `train demonstrations=`."""

from pathlib import Path

import gymnasium
import minari
import numpy as np
import pytest
from helpers import ROOT, STARTER, write_program

from torcs_rl import api
from torcs_rl.checkpoints.storage import load_checkpoint

pytestmark = pytest.mark.slow

RECORD, QUICK = "corkscrew-car1-ow1", {"physics": "1.3.7", "eval_laps": 0, "num_envs": 8, "total_steps": 8}


@pytest.fixture(autouse=True)
def own_datasets(monkeypatch, in_scratch_folder):
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(Path("datasets").absolute()))


def test_a_dataset_holds_the_policys_own_steps_and_its_env():
    laps = api.evaluate(checkpoint=RECORD, dataset="torcs/record-v0", physics="1.3.7")
    assert laps["best_clean_lap"] == api.evaluate(checkpoint=RECORD, physics="1.3.7")["best_clean_lap"]
    (episode,) = dataset = minari.load_dataset("torcs/record-v0")
    assert episode.actions == pytest.approx(api.load_policy(RECORD)(episode.observations[:-1]), abs=1e-4)
    assert (episode.truncations[-1], episode.terminations.any()) == (True, False)
    assert episode.rewards.sum() == pytest.approx(3619 * 0.03125, rel=0.02)
    assert dataset.recover_environment().observation_space == dataset.observation_space
    with pytest.raises(FileExistsError, match="another name"):
        api.evaluate(checkpoint=RECORD, dataset="torcs/record-v0")


def test_a_program_with_other_rays_is_recorded_as_the_env_would_see_it():
    write_program("my.py", "race(lambda s: cruise(s, 60, until_s=8))")
    api.evaluate(driver="my.py", dataset="my-v0", physics="1.3.7", action_noise=0.05)
    (episode,) = minari.load_dataset("my-v0")
    env = gymnasium.make("torcs_rl:Torcs-v0", spawn="grid", action={"max_delay": 0})
    assert episode.observations[0, :19] == pytest.approx(env.reset(seed=0)[0][:19], abs=0.02)  # the rays
    controls = env.unwrapped.batch.cockpit.controls(episode.actions)
    assert controls.steer == pytest.approx(episode.infos["controls"][:-1, 4], abs=0.005)
    assert 0.005 < np.std(episode.infos["controls"][:, 4] - episode.infos["intended"][:, 4]) < 0.05
    assert episode.terminations[-1]


def test_a_clone_of_a_dataset_laps_and_sac_has_its_steps():
    api.evaluate(checkpoint=RECORD, dataset="torcs/record-v0", physics="1.3.7", runs=8, action_noise=0.05)
    keys = QUICK | {"agent": "sac", "demonstrations": "torcs/record-v0", "cloning_updates": 1000}
    with pytest.warns(match="terminations would end 8 of the 8"):
        result = api.train(**keys)
    assert result.best["lap_time"] < 66
    steps = minari.load_dataset("torcs/record-v0").total_steps
    assert 0.7 * steps < len(load_checkpoint(result.run_dir / "last.pt")["ranks"][0]["agent"]["buffer"]["rows"]) < steps


@pytest.mark.parametrize("agent", ["ppo", "sac"])
def test_a_clone_is_held_to_its_demonstrations(agent):
    keys = {"agent": agent, "demonstrations": RECORD, "track": "corkscrew", "demonstration_laps": 1}
    keys |= QUICK | {"num_envs": 64, "total_steps": 12_800, "eval_every": 12_800, "cloning_updates": 100}
    own = ["agent.critic_head_start=0", "init_lr_share=1", "rollout_steps=512", "agent.warmup_steps=0"]
    own.pop(3 if agent == "ppo" else 2)

    def error(*more):
        with pytest.warns(match="terminations would end"):
            last = api.train(**keys, overrides=[*own, *more]).run_dir / "last.pt"
        held = load_checkpoint(last)["ranks"][0]["agent"]["hold"]
        return np.abs(api.load_policy(last)(held["observations"].numpy()) - held["actions"].numpy()).mean()

    assert error() < error("agent.clone_weight=0") / 1.5


@pytest.mark.parametrize("agent", [{}, {"agent": "td3", "terms_file": ROOT / "examples/td3.py"}])
def test_a_script_teaches_any_agent(agent):
    keys = {"demonstrations": STARTER, "demonstration_laps": 3, "cloning_updates": 600}
    assert api.train(**QUICK | keys | agent).best["distance"] > 1000


def test_a_missing_dataset_is_named():
    with pytest.raises(FileNotFoundError, match="no dataset torcs/none-v0"):
        api.train(demonstrations="torcs/none-v0", run_dir="run")
    assert not Path("run").exists()


def test_a_driver_is_recorded_on_each_track_and_a_dataset_finds_its_own():
    keys = QUICK | {"tracks": "e-track-5,generated-4", "observation": "line", "cloning_updates": 500}
    result = api.train(**keys, demonstrations="any-track-car1-ow1", demonstration_laps=6)
    assert result.best["finished"]
    api.evaluate(
        checkpoint="any-track-car1-ow1",
        track="generated-4",
        dataset="fourth-v0",
        physics="1.3.7",
        runs=3,
        action_noise=0.05,
    )
    assert api.train(**keys, demonstrations="fourth-v0").best["lap_time/generated-4"] > 0
    with pytest.raises(ValueError, match="on which this run does not train"):
        api.train(**keys | {"tracks": "e-track-5,eroad"}, demonstrations="fourth-v0")


def test_a_driver_is_recorded_among_the_opponents_and_paid_for_what_it_does_to_them():
    keys = {"agent": "sac", "observation": "racer", "opponents": ["pacer:0"] * 3, "learners": 2, "cloning_updates": 1}
    rewards = ["~reward.progress", "~reward.steering_change", "~reward.pedal_change", "~reward.edge", "~reward.crash"]
    overrides = [*rewards, "+reward.ground_gained.weight=1", "agent.n_steps=1", "termination=racer"]
    result = api.train(**QUICK | keys, demonstrations="racer-car1-ow1", demonstration_laps=2, overrides=overrides)
    rows = load_checkpoint(result.run_dir / "last.pt")["ranks"][0]["agent"]["buffer"]["rows"]
    sees_cars, rewards = rows[:, 56:98].any(axis=1), rows[:, 100]
    assert 0 < sees_cars.mean() < 1
    assert rewards[sees_cars].sum() > 20  # metres gained on them


def test_a_dataset_of_the_release_still_finds_its_env():
    spec = gymnasium.envs.registration.EnvSpec("Torcs-v0", "torcs_rl.config.entry_points:make_env", kwargs={"laps": 2})
    assert gymnasium.make(spec).unwrapped.batch.task.laps == 2
