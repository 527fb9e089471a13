"""Slips in a user's own terms."""

from pathlib import Path

import gymnasium
import numpy as np
import pytest
from helpers import ONE_LAP

from torcs_rl import train

KEYS = {
    "reward_term": "+reward.slip.weight=0",
    "termination": "+termination.slip={}",
    "feature": "+observation.features.slip={}",
    "action_mapping": "action.mapping=slip",
    "spawn_strategy": "+spawn.slip.weight=1",
    "schedule": "+curriculum.c.use=slip",
}


@pytest.mark.parametrize(
    ("kind", "body", "message"),
    [
        ("reward_term", "speed = x.now.speedX; speed /= 3.6; return speed", r"line 4\) failed.*read-only.*copy"),
        ("reward_term", "x.action[:] = 0; return 0", "read-only"),
        ("reward_term", "x.count += 1; return 0", "read-only"),
        ("reward_term", "x.track.curvatures[:] = 0; return 0", "read-only"),
        ("reward_term", "return -np.abs(x.now.track)", r"of shape \(16,\), not shape \(16, 19\)"),
        ("reward_term", "return x.now.speedX[:, None]", r"not shape \(16, 1\)"),
        ("reward_term", "return -1 if x.now.speedY > 1 else 0", r"all cars at once, so write np\.where"),
        ("reward_term", "return float(x.now.speedY)", "all cars at once"),
        ("reward_term", "x.now.speedX * 2", "is its return missing"),
        ("reward_term", "return x.now.speedx", "has no speedx, only angle"),
        ("termination", "x.before.damage[:] = 0; return False", "read-only"),
        ("termination", "return 'no'", "one value for each car"),
        ("feature", "x.now.track.sort(); return x.now.track", "read-only"),
        ("feature", "x.briefing.shift_points[:] = 0; return x.now.z", "read-only"),
        ("feature", "return np.array([x.now.z, x.now.rpm])", r"\(16, columns\), not shape \(2, 16\)"),
        ("action_mapping", "x *= 2; return x[:, 0], 1, 0", "read-only"),
        ("action_mapping", "return x[:, 0], x[:, 1]", "steer, accel and brake"),
        ("spawn_strategy", "return np.nan, 0, 0", "each a finite number"),
        ("spawn_strategy", "return 100", "distance, track_pos and speed"),
        ("schedule", "return [1, 2]", "one finite number"),
    ],
)
def test_a_slip_is_named_with_its_term_and_file_before_a_folder_is_made(kind, body, message):
    Path("mine.py").write_text(f"import numpy as np\nfrom torcs_rl.terms import *\n@{kind}\ndef slip(x): {body}\n")
    with pytest.raises(ValueError, match=r'"slip" \(.*mine\.py.*' + message) as caught:
        train.main(["terms_file=mine.py", KEYS[kind], "num_envs=16", "total_steps=64", *ONE_LAP, "run_dir=run"])
    assert "\n" not in str(caught.value)
    assert not Path("run").exists()


@pytest.mark.parametrize(("code", "message"), [("x = (", "SyntaxError"), ("\nimport nowhere", "line 2.*nowhere")])
def test_a_terms_file_that_does_not_run_is_named(code, message):
    Path("my_terms.py").write_text(code)
    with pytest.raises(ValueError, match=rf"my_terms\.py.*{message}"):
        gymnasium.make("torcs_rl:Torcs-v0")


def test_a_terms_file_as_notepad_saves_it_imports_its_neighbour_and_keeps_its_memory():
    Path("elsewhere").mkdir()
    Path("elsewhere/neighbour_of_terms.py").write_text("STEP = 2.0")
    code = (
        "from neighbour_of_terms import STEP  # é\r\nfrom torcs_rl.terms import reward_term\r\n"
        "@reward_term\r\ndef tally(step):\r\n  total = step.memory('n')\r\n  total += STEP\r\n  return total\r\n"
    )
    Path("elsewhere/mine.py").write_bytes(code.encode("utf-8-sig"))
    env = gymnasium.make("torcs_rl:Torcs-v0", terms_file="elsewhere/mine.py", reward={"tally": {}})
    env.reset(seed=0)
    assert [env.step(np.zeros(2))[4]["reward_terms"]["tally"] for _ in range(3)] == [2, 4, 6]
