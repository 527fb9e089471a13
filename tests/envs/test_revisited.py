"""`experiment=revisited` against values worked out by hand from the article's table."""

from functools import cache

import numpy as np
import pytest
from helpers import sensors_with, training_of

from torcs_rl.builders.cockpits import build_cockpit, build_task
from torcs_rl.builders.make import make_env
from torcs_rl.builders.worlds import build_world
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import TrainConfig
from torcs_rl.task.curricula import FINISHED, Progress

CRUISING = {"speedX": 100, "track": 150, "distFromStart": 2100, "distRaced": 92}


@cache
def configured(*overrides):
    config = read_config(TrainConfig, ["experiment=revisited", *overrides])
    return config, build_world(config)


def judge(*states, progress=None, overrides=()):
    """Drives through the states, and returns the last step's terms and ends by name."""
    task = build_task(*configured(*overrides), 1)
    task.courses[0].set_progress(progress or Progress())
    before, action = sensors_with(**CRUISING), np.zeros((1, 3))
    task.begin(np.arange(1), before)
    for state in states:
        now = sensors_with(**CRUISING | state)
        outcome, before = task.judge(before, now, action, action, np.zeros(1, bool)), now
    ends = {name for name, fired in zip(task.end_names, outcome.causes[:, 0], strict=True) if fired}
    return dict(zip(task.reward_names, outcome.terms[:, 0], strict=True)), ends


@pytest.mark.parametrize(
    ("term", "state", "expected"),
    [
        ("progress", {"angle": np.pi / 6, "speedY": 20}, 38.301),
        ("progress", {"speedX": -30}, 0),
        ("heading", {"angle": np.pi / 3}, 0.25),
        ("survival", {}, 1),
        ("centre_line", {"trackPos": -0.5}, -0.2),
        ("edge", {"trackPos": 0.8}, 0),
        ("edge", {"trackPos": -0.95}, -1.5),
        ("edge", {"trackPos": 1.5}, -5),
        ("clearance", {"track": [1.5] + [50] * 18}, -1.5),
        ("clearance", {"track": -1}, -5),
        ("clearance", {}, 0),
        ("drift_zone", {"distRaced": 2550, "trackPos": 0.7}, -2),
        ("drift_zone", {"distRaced": 2550, "trackPos": -0.7}, 0),
        ("drift_zone", {"distFromStart": 2550, "trackPos": 0.7}, 0),
        ("damage", {"damage": 30}, -8),
        ("damage", {}, 0),
        ("low_speed", {"speedX": 10}, 0),
        ("fast_approach", {"track": 60, "speedX": 85}, -0.8),
        ("fast_approach", {"track": 60, "speedX": 150}, -2),
        ("fast_approach", {"track": 71, "speedX": 150}, 0),
        ("careful_approach", {"track": 100, "speedX": 60}, 2),
        ("careful_approach", {"track": 100, "speedX": 76}, 0),
        ("careful_approach", {"track": 45, "speedX": 60}, 0),
        ("exploration", {"distFromStart": 2110}, 0.2),
        ("lap", {}, 0),
        ("crash", {"trackPos": 1.31}, -20),
    ],
)
def test_term_at_the_start_of_training(term, state, expected):
    assert judge(state)[0][term] == pytest.approx(expected, abs=1e-3)


def test_terms_with_a_history():
    assert judge(*[{"speedX": 10}] * 100)[0]["low_speed"] == 0
    assert judge(*[{"speedX": 10}] * 101)[0]["low_speed"] == pytest.approx(-7.5)
    there_and_back = [{"distFromStart": place} for place in (2110, 2104, 2113)]
    assert judge(*there_and_back)[0]["exploration"] == pytest.approx(0.06)
    terms, ends = judge({"distRaced": 3608.4, "curLapTime": 94}, {"distRaced": 3608.5, "curLapTime": 94.002})
    assert (terms["lap"], ends) == (pytest.approx(173, abs=0.01), {"lap"})


def test_terms_at_the_end_of_the_curricula():
    terms, _ = judge({"trackPos": 0.5}, progress=FINISHED)
    assert (terms["progress"], terms["heading"], terms["centre_line"]) == (100, 0, 0)
    assert judge({"trackPos": 0.5, "distRaced": 2501}, progress=FINISHED)[0]["centre_line"] == pytest.approx(-0.16)


def test_curricula():
    task = build_task(*configured(), 1)
    progress = Progress(episodes=298)
    progress.count_episode(True)
    progress.count_episode(False)
    task.courses[0].set_progress(progress)
    assert task.courses[0].curricula == pytest.approx(
        {"w_centre": 0.8, "w_heading": 0.4, "w_progress": 0.5 + 0.5 * 0.0475 / 0.7}
    )


def test_a_zone_can_be_measured_along_the_lap():
    terms, _ = judge({"distFromStart": 2550, "trackPos": 0.7}, overrides=("reward.drift_zone.measure=lap",))
    assert terms["drift_zone"] == pytest.approx(-2)


def test_terminations():
    slow = [{"speedX": 4}]
    assert judge({"trackPos": -1.29, "angle": 1.87, "damage": 500})[1] == set()
    assert judge({"trackPos": -1.31})[1] == {"off_track"}
    assert judge({"angle": 1.89})[1] == {"backwards"}
    assert judge(*slow * 150)[1] == {"stuck"}
    assert judge(*slow * 100, {}, *slow * 149)[1] == set()


def test_the_first_attempt_pays_for_reversing_and_once_at_each_milestone():
    first = ("reward=first_attempt",)
    assert judge({"speedX": -30}, overrides=first)[0]["progress"] == 15
    passes = [{"distRaced": distance} for distance in (999, 1001, 998, 1002)]
    assert [judge(*passes[:count], overrides=first)[0]["milestones"] for count in (1, 2, 4)] == [0, 50, 0]


def test_spaces_spawn_and_warm_up_brake():
    env = make_env(experiment="revisited", overrides=["action.warmup_brake.steps=200"])
    observation, _ = env.reset(seed=0)
    assert (observation.shape, env.action_space.shape, env.dt) == ((34,), (3,), 0.02)
    assert env.batch.sensors.distFromStart[0] == pytest.approx(2008.45, abs=0.05)
    seen = set()
    for step in range(220):
        sensors = env.batch.sensors
        applied = env.step(np.array([2 * sensors.angle[0], 0.75, -1]))[4]["action"][1:].tolist()
        assert applied == ([-1, 1] if step < 200 and sensors.speedX[0] > 80 else [0.75, -1])
        seen.add((step < 200, sensors.speedX[0] > 80))
    assert {(True, True), (False, True)} <= seen


def command(*overrides, **readings):
    """What reaches the car when the policy steers, releases the throttle and brakes by half."""
    cockpit = build_cockpit(*configured(*overrides))
    return cockpit.command(np.array([[0.25, -1, 0.5]]), sensors_with(**readings))


@pytest.mark.parametrize(
    ("readings", "is_forced"),
    [
        ({"curLapTime": 7.9, "speedX": 200}, True),
        ({"curLapTime": 8.1, "speedX": 91}, False),
        ({"curLapTime": 68, "speedX": 89}, True),
        ({"curLapTime": 70, "speedX": 10}, False),
        ({"curLapTime": 1, "speedX": 89, "lastLapTime": 100}, False),
    ],
)
def test_the_throttle_is_forced_early_in_the_first_lap(readings, is_forced):
    given = command(**readings)
    assert [given.steer[0], given.accel[0], given.brake[0]] == ([0.25, 1, 0] if is_forced else [0.25, 0, 0.5])


def test_gears_go_by_speed_as_far_as_the_car_has_gears():
    assert [command(speedX=speed).gear[0] for speed in (-5, 50, 51, 129, 171, 300)] == [1, 1, 2, 3, 5, 6]
    assert command("action.gear_speeds=[1,2,3,4,5,6,7,8]", speedX=100).gear[0] == 7


def test_a_pedal_can_use_the_whole_range_of_its_action():
    given = command("+action.settings.whole_range=true", curLapTime=80)
    assert [given.accel[0], given.brake[0]] == [0, 0.75]


@pytest.mark.parametrize(
    ("key", "error"), [("action.gear_speeds=[90,50]", "must rise"), ("action.shifts=true", "both choose the gear")]
)
def test_gear_speeds_that_cannot_work_are_refused(key, error):
    with pytest.raises(ValueError, match=error):
        make_env(experiment="revisited", overrides=[key])


def test_a_car_that_only_brakes_gets_away_and_shifts_in_the_env():
    env = make_env(experiment="revisited")
    env.reset(seed=0)
    for _ in range(100):
        speed = env.batch.sensors.speedX[0]
        env.step(np.array([2 * env.batch.sensors.angle[0], -1, 1]))
        assert (env.batch.controls.gear[0], env.batch.controls.clutch[0]) == (1 + (speed > 50) + (speed > 90), 0)
    assert speed > 50


@pytest.mark.slow
@pytest.mark.parametrize(
    ("overrides", "kept"),
    [
        ((), 1.0),
        (("buffer_filter.drop_share=0.7",), 0.3),
        (("buffer_filter.drop_share=0.7", "distance_to_start=1000"), 1.0),
    ],
)
def test_the_buffer_filter_is_off_unless_asked_for(overrides, kept):
    env, _ = training_of("experiment=revisited", "num_envs=200", *overrides)
    step = env.step(env.reset(0), np.zeros((200, 3)))
    assert step.transition.keep.mean() == pytest.approx(kept, abs=0.08)
