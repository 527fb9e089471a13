from pathlib import Path

import numpy as np
import pytest
import torch

from torcs_rl import api
from torcs_rl.agents.base import RunInfo, Transition
from torcs_rl.agents.replay import ReplayBuffer
from torcs_rl.checkpoints.storage import load_checkpoint

TEACHER = "corkscrew-quick-car1-ow1"
TINY = {"num_envs": 4, "eval_laps": 0, "physics": "1.3.7", "eval_every": 10**6, "cores": 1}
AGENTS = {
    "sac": ["agent=sac", "agent.warmup_steps=40", "agent.buffer_size=60"],
    "ppo": ["agent=ppo", "rollout_steps=32"],
    "dagger": ["agent=dagger", f"teacher={TEACHER}", "agent.warmup_steps=40", "agent.buffer_size=60"],
}


def filled_buffer(steps, capacity, episode_steps):
    """Each picture is filled with the observation's one feature, which counts up, and jumps at a new episode."""
    buffer, value = ReplayBuffer(RunInfo(13, [0.0], 1, picture_shape=(2, 2, 3)), capacity, 1, 1.0), 0
    for step in range(1, steps + 1):
        now, following = (np.float32([[*[each / np.float32(255)] * 12, each]]) for each in (value, value + 1))
        ends, never = np.array([step % episode_steps == 0]), np.array([False])
        buffer.add(Transition(now, np.zeros((1, 1)), np.zeros(1), following, ends, never, never))
        value += 1 + ends.item()
    return buffer


def test_a_picture_is_stored_once_as_bytes():
    state = filled_buffer(20, 100, episode_steps=10).state_dict()
    assert (state["frames"]["frames"].shape, state["frames"]["frames"].dtype) == ((22, 12), np.uint8)
    assert state["rows"].shape == (20, 7)


@pytest.mark.parametrize("capacity", [8, 16, 40])
def test_every_step_that_is_drawn_has_its_own_pictures(capacity):
    buffer = filled_buffer(0, capacity, 2)
    buffer.load_state_dict(filled_buffer(100, 16, episode_steps=2).state_dict())
    batch = buffer.sample(500, torch.Generator().manual_seed(0))
    for rows in (batch.observation, batch.next_observation):
        assert torch.equal((rows[:, :12] * 255).round(), rows[:, 12:].expand(-1, 12))
    assert torch.equal(batch.next_observation[:, 12], batch.observation[:, 12] + 1)
    assert len(batch.observation[:, 12].unique()) >= 7


@pytest.mark.parametrize(("key", "agent"), [("agent.buffer_size", "sac"), ("rollout_steps", "ppo")])
def test_pictures_that_would_not_fit_are_refused_before_the_run_starts(key, agent, tmp_path):
    with pytest.raises(ValueError, match=f"GB.* Lower {key}"):
        api.train(overrides=[f"{key}=100000000"], observation="camera", agent=agent, run_dir="run", **TINY)
    assert not (tmp_path / "run").exists()


@pytest.mark.slow
@pytest.mark.parametrize("agent", AGENTS)
def test_a_run_from_pictures_moves_its_convolutions_and_resumes_exactly(agent):
    keys = ["observation=camera", "camera.size=[16,16]", "camera.jitter=1", "agent.batch_size=16", *AGENTS[agent]]
    keys += ["agent.hidden=[16]", "agent.final_lr_share=1"]
    api.train(overrides=keys, total_steps=160, run_dir="whole", **TINY)
    api.train(overrides=keys, total_steps=88, run_dir="parts", **TINY)
    name = {"sac": "sac_actor", "ppo": "ppo_actor", "dagger": "student"}[agent]
    halfway = load_checkpoint(Path("parts/last.pt"))["networks"][name]
    api.train(resume="parts", total_steps=160)
    whole, parts = (load_checkpoint(Path(each, "last.pt"))["networks"][name] for each in ("whole", "parts"))
    assert torch.equal(whole, parts)
    assert not torch.equal(whole[:48], halfway[:48])


@pytest.mark.slow
def test_a_student_learns_a_lap_from_its_teacher():
    keys = TINY | {"num_envs": 64, "total_steps": 60_000, "agent": {"hidden": [64, 64]}}
    assert api.train(overrides=["agent=dagger"], teacher=TEACHER, **keys).best["lap_time"] < 70


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"agent": "dagger"}, "need each other"),
        ({"agent": "ppo", "teacher": TEACHER}, "need each other"),
        ({"agent": "dagger", "teacher": TEACHER, "action": "gears"}, "action.shifts=False"),
        ({"observation": "camera", "demonstrations": TEACHER}, "learns from teacher="),
    ],
)
def test_a_teacher_that_does_not_fit_is_refused(keys, words):
    with pytest.raises(ValueError, match=words):
        api.train(**keys)
