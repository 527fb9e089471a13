import random
import threading
from collections import deque, namedtuple
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
from helpers import ONE_LAP, write

from torcs_rl import train
from torcs_rl.agents.base import RunInfo
from torcs_rl.agents.learner import Learner
from torcs_rl.agents.saving import Unsaved
from torcs_rl.agents.settings import AgentSettings
from torcs_rl.checkpoints.storage import load_checkpoint, save_checkpoint
from torcs_rl.config.compose import compose

Step = namedtuple("Step", "observation reward")


@dataclass(frozen=True)
class Priority:
    value: float


class Buffer:
    def __init__(self, owner):
        self.owner, self.steps, self.rng, self.seen = owner, deque(maxlen=3), random.Random(0), set()

    def __call__(self):
        return self.rng.choice(self.steps)


class Own(Learner):
    def __init__(self):
        super().__init__(AgentSettings(), RunInfo(1, [0.0], 1))
        self.buffer = Buffer(self)


def test_a_buffer_of_the_users_own_class_comes_back_whole():
    old, new = Own(), Own()
    old.buffer.steps.extend((Step(np.full(2, index), index), Priority(index / 2)) for index in range(5))
    old.buffer.seen.add(7), old.buffer()
    save_checkpoint(Path("a.pt"), {"config": compose("train"), "policy": {}, "agent": old.state_dict()})
    buffer = new.buffer
    new.load_state_dict(load_checkpoint(Path("a.pt"))["agent"])
    assert (new.buffer, buffer.owner, buffer.steps.maxlen, buffer.seen) == (buffer, new, 3, {7})
    assert [(step.reward, step.observation[1], rank) for step, rank in buffer.steps] == [
        (index, index, Priority(index / 2)) for index in (2, 3, 4)
    ]
    assert [buffer()[0].reward for _ in range(9)] == [old.buffer()[0].reward for _ in range(9)]


def test_a_checkpoint_cannot_name_a_librarys_class():
    with pytest.raises(ValueError, match="no longer has that class"):
        Own().load_state_dict({"extra": {"__class__": "subprocess.Popen", "__fields__": {}}})


def test_what_cannot_be_saved_refuses_a_new_run_and_only_warns_later():
    code = """
        import threading
        from torcs_rl.agents.sac import Sac
        from torcs_rl.terms import agent
        @agent
        class Locked(Sac):
            def __init__(self, *arguments):
                super().__init__(*arguments)
                self.lock = threading.Lock()
    """
    write("my_terms.py", code)
    with pytest.raises(ValueError, match="could not be resumed: the agent's lock has a lock"):
        train.main(["agent=Locked", "num_envs=2", *ONE_LAP, "run_dir=run"])
    assert not Path("run").exists()
    (agent := Own()).buffer.lock = threading.Lock()
    with pytest.warns(Unsaved, match="the agent's buffer"):
        agent.state_dict()
