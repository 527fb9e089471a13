import json
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from helpers import RAYS

from torcs_rl import audit, train
from torcs_rl.analysis.behaviours import NAMES, drive_behaviours
from torcs_rl.analysis.exploits import find_exploits
from torcs_rl.builders.cockpits import build_cockpit, build_task
from torcs_rl.builders.simulators import build_simulator
from torcs_rl.builders.worlds import build_world
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import AuditConfig
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.terms import reward_term


@reward_term
def odometer(step):
    return np.abs(step.now.speedX)


@reward_term
def forwards_only(step):
    return np.maximum(step.now.distRaced - step.before.distRaced, 0)


@reward_term
def flourish(step):
    return np.abs(step.now.trackPos - step.before.trackPos)


@cache
def recorded():
    config = read_config(AuditConfig)
    world = build_world(config)
    simulator = build_simulator(config, world, len(NAMES), RAYS, racing=False)
    return world, drive_behaviours(build_venue(config, world, RAYS, simulator), build_cockpit(config, world))


def found(*overrides):
    world, recording = recorded()
    task = build_task(read_config(AuditConfig, overrides), world, len(NAMES))
    return {
        name: each for name, each in find_exploits(recording, task, 0.08, 0.98)["exploits"].items() if each["found"]
    }


def test_the_default_reward_passes_and_the_scripted_lap_is_whole():
    assert audit.main(["out=audit.json"]) == 0
    result = json.loads(Path("audit.json").read_text())
    assert list(result["exploits"]) == ["reversing", "milestone", "parking", "farming", "early_crash", "crawling"]
    assert result["behaviours"]["a brisk lap"]["end"] == result["behaviours"]["a weaving lap"]["end"] == "lap"


@pytest.mark.slow
def test_the_first_attempt_is_caught():
    assert audit.main(["reward=first_attempt", "out=audit.json"]) == 1
    exploits = json.loads(Path("audit.json").read_text())["exploits"]
    assert (exploits["reversing"]["term"], exploits["milestone"]["term"]) == ("progress", "milestones")
    assert list(exploits["milestone"]["returns"].values()) == pytest.approx([50, 20], abs=1)


@pytest.mark.parametrize(
    ("exploit", "term", "overrides"),
    [
        ("reversing", "odometer", ["+reward.odometer.weight=0.01"]),
        ("milestone", "milestones", ["+reward.milestones={weight: 5.5, places: [700], measure: lap}"]),
        ("parking", "survival", ["+reward.survival.weight=0.25"]),
        ("farming", "forwards_only", ["+reward.forwards_only.weight=0.1", "termination.stuck=null"]),
        ("early_crash", "survival", ["+reward.survival.weight=-0.2"]),
        ("crawling", "low_speed", ["+reward.low_speed={weight: -0.01, below: 300}"]),
        ("crawling", "flourish", ["+reward.flourish.weight=3"]),
    ],
)
def test_each_check_is_tripped_and_names_the_term(exploit, term, overrides):
    assert found(*overrides)[exploit]["term"] == term


def test_a_milestone_below_the_penalty_and_a_finishing_bonus_are_fine():
    assert found("+reward.milestones={weight: 1.5, places: [700]}", "+reward.lap.weight=1") == {}


def test_an_exploit_that_only_a_curriculum_opens_is_found_at_its_end():
    assert found("+curriculum.late={start: 0, end: 0.25}", "+reward.survival.weight=late")["parking"]["stages"] == [
        "end"
    ]


@pytest.mark.slow
def test_the_audit_of_a_run_takes_that_runs_reward():
    train.main(["reward=first_attempt", "physics=1.3.7", "total_steps=1", "num_envs=1", "eval_laps=0", "run_dir=run"])
    assert audit.main(["resume=run", "out=audit.json"]) == 1
    assert json.loads(Path("audit.json").read_text())["exploits"]["reversing"]["found"]
