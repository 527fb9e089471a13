from dataclasses import replace

import numpy as np
import pytest

from torcs_rl.analysis.advice import next_steps, problems_of
from torcs_rl.analysis.run_data import Run
from torcs_rl.config.compose import compose

KEYS = ["agent=ppo", "total_steps=100", "agent.lr=0.001", "run_dir=used"]
CONFIG = compose("train", KEYS) | {"overrides": KEYS}


def run_with(laps, clean, end="lap", kl=0.03, first_damage=0):
    count, laps = len(laps), np.array(laps, float)
    steps, flags = np.arange(count) * 50.0, {"finished": laps > 0, "clean": np.array(clean, bool)}
    evaluations = {"step": steps, "lap_time": laps, "distance": steps, "clean_share": 1.0 * flags["clean"]}
    evaluations |= flags
    episodes = {"step": steps, "end": np.array([end] * count)}
    metrics = {"policy/kl": (steps, np.where(steps == 50, kl, 0.03))}
    return Run("run", CONFIG, episodes, evaluations, metrics, {"damage": np.array([first_damage])}, {})


@pytest.mark.parametrize(
    ("run", "advice"),
    [
        (run_with([70, 64], [1, 1], kl=4), None),
        (run_with([70, 64], [1, 0], "damaged"), "termination.damaged=null"),
        (run_with([np.nan], [0], "off_track"), "resume=RUN_DIR total_steps=300"),
        (run_with([64, np.nan, np.nan], [1, 0, 0], "stuck", kl=4), "train agent=ppo total_steps=100 agent.lr=0.0006"),
        (run_with([64], [0], first_damage=6), "initial height"),
    ],
)
def test_the_advice_fits_what_went_wrong(run, advice):
    lines = problems_of(run)
    assert advice in lines[-1] if advice else lines == []


@pytest.mark.parametrize(
    "run",
    [run_with([np.nan], [0], "off_track"), run_with([70, 64], [1, 0], "damaged"), run_with([70, 66, 64], [1, 1, 1])],
    ids=["resume", "after a branch", "confirm"],
)
def test_a_command_that_goes_on_from_a_run_names_its_terms_file_again(run):
    config = CONFIG | {
        "terms_file": "mine.py",
        "lineage": [{"step": 0}],
        "total_steps": run.evaluations["step"][-1],
    }
    commands = [line for line in next_steps(replace(run, config=config)) if "=RUN_DIR" in line]
    assert commands
    assert all("terms_file=mine.py" in line for line in commands)
