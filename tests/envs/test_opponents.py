"""Any driver in `opponents=`."""

import copy
import dataclasses
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import gymnasium
import numpy as np
import pytest
import torch
from helpers import ROOT, STARTER, load_car, training_of, write, write_program

from torcs_rl import api
from torcs_rl.agents.networks import Gru
from torcs_rl.builders.drivers import load_driver
from torcs_rl.checkpoints.portable import portable
from torcs_rl.checkpoints.storage import load_checkpoint, save_checkpoint
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import EvaluateConfig
from torcs_rl.driver.policy import Policy, Stacked
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.task.rewards import fast_pass, rear_ending
from torcs_rl.task.step import Rivals

ID, BLIND = "torcs_rl:Torcs-v0", "corkscrew-car1-ow1"


def race(opponent, cars=1, **keys):
    envs = gymnasium.make_vec(
        ID, cars, opponents=[opponent], **{"spawn": "grid", "termination": {"stuck": None}} | keys
    )
    envs.reset(seed=0)
    return envs.unwrapped


def alone(envs, steps):
    """The sensors of the first opponent after each step, with the learners out of its way."""
    envs.retire(np.arange(envs.num_envs))
    rows = []
    for _ in range(steps):
        envs.drive(np.zeros(envs.action_space.shape))
        rows.append(envs.simulator.sensors.rows[1])
    return Sensors(np.array(rows))


def as_a_driver(name, ticks):
    """The same, as `evaluate` drives it: tick by tick, from that seat of that grid."""
    envs = race(name)
    traffic, driver = envs.simulator, load_driver(read_config(EvaluateConfig, ["physics=1.3.7"]), name)[1].new_driver()
    envs.retire(np.arange(1))
    driver.reset()
    now, controls = traffic.races.seen(traffic.sensors.rows), Controls(2)
    for _ in range(ticks):
        controls.rows[1] = driver.answer(now.of([1])).rows
        now = traffic.races.advance(controls)
    return now.of([1])


def with_policy(name, change):
    """The bundled policy's checkpoint, with another policy in it."""
    checkpoint = load_checkpoint(ROOT / f"policies/{BLIND}.pt")
    policy = change(Policy(**checkpoint["policy"]))
    save_checkpoint(Path(name), checkpoint | {"policy": dataclasses.asdict(policy)})
    return name


def stacked(policy):
    """It drives by the mean of its last three observations."""
    weights = [np.tile(policy.weights[0], 3) / np.float32(3), *policy.weights[1:]]
    return Stacked(dataclasses.replace(policy, weights=weights), 3, starts_with_zeros=False)


def recurrent(_policy):
    torch.manual_seed(0)
    network = Gru(56, 2)
    list(network.parameters())[-1].data[-1] = 0.8  # the pedal's bias
    return portable(network, 56, 2)


def test_a_pacer_holds_its_set_speed():
    car = alone(race("pacer:60"), 700)
    assert car.distRaced[-1] > 850
    assert np.abs(car.speedX[60:] - 60).max() < 2
    assert not car.damage.any()


@pytest.mark.parametrize("spawn", ["grid", "uniform"])
def test_a_parked_car_stays_where_it_is_and_on_the_track(spawn):
    envs = race("pacer:0", spawn=spawn)
    assert np.ptp(alone(envs, 100).distRaced) < 0.5
    assert envs.simulator.races.on_track[1]


def test_a_learner_sees_a_parked_car_and_hits_it():
    envs = race("pacer:0", 16, reward={"contact": {"weight": 1}}, termination={"damaged": None, "barrier": None})
    touched = np.zeros(16, bool)
    for _ in range(25):
        side = envs.simulator.sensors.trackPos[1::2] - envs.sensors.trackPos
        touched |= (
            envs.step(np.column_stack([np.clip(2 * side - envs.sensors.angle, -1, 1), [0.3] * 16]))[4]["reward_terms"][
                "contact"
            ]
            < 0
        )
    is_behind = race("pacer:0", 16).sensors.racePos == 2
    assert touched[is_behind].all() and is_behind.any()


@pytest.mark.parametrize("change", [stacked, recurrent])
def test_a_policy_with_a_memory_drives_as_it_does_alone_and_forgets_at_each_start(change):
    name = with_policy("rival.pt", change)
    envs = race(name, 2)
    first = alone(envs, 25)
    assert first.distRaced[-1] > 5
    assert first.rows[-1, :5] == pytest.approx(as_a_driver(name, 100).rows[0, :5], abs=0.02)

    def first_answer(**options):
        envs.reset(seed=[0, 1], options=options)
        alone(envs, 1)
        answer = envs.simulator._controls.rows[1].copy()
        alone(envs, 25)
        return answer

    assert first_answer() == pytest.approx(first_answer(reset_mask=np.array([True, False])), abs=1e-5)


@pytest.mark.parametrize("ticks", [1, 3, 8])
def test_a_policy_keeps_its_own_pace_of_decisions(ticks):
    envs = race(BLIND, action={"ticks": ticks})
    alone(envs, 1)
    twin = race(BLIND, action={"ticks": ticks})
    twin.load_state_dict(copy.deepcopy(envs.state_dict()))
    expected = alone(race(BLIND), 60).rows[-1]
    assert [np.array_equal(alone(each, 240 // ticks - 1).rows[-1], expected) for each in (envs, twin)] == [True, True]


def test_a_policy_keeps_its_own_rays():
    other_rays = {"ray_angles": list(range(-90, 91, 10))}
    envs = race(BLIND, observation=other_rays)
    assert envs.sensors.track[0, 0] + envs.sensors.track[0, -1] == pytest.approx(12, abs=0.1)  # the road's width
    assert np.array_equal(alone(envs, 50).rows, alone(race(BLIND), 50).rows)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "keys"), [("camera-car1-ow1", {}), ("league", {"car": "car1-trb1", "track": "eroad"})]
)
def test_a_camera_policy_and_a_set_are_opponents_too(name, keys):
    car = alone(race(name, **keys), 250)
    assert (car.distRaced[-1] > 500, car.damage[-1]) == (True, 0)


def test_a_script_drives_tick_by_tick_with_its_own_gears_and_changes_no_file(capfd):
    script = """
        def drive(sensors):
            print("tick")
            with open("best.json", "w") as file:
                file.write("lost")
            return dict(accel=0.3, gear=2, steer=3 * sensors["angle"])
    """
    write("my.py", script), write("best.json", "kept")
    with closing(race("my.py", 2)) as envs:
        car = alone(envs, 25)
    assert (Path("best.json").read_text(), capfd.readouterr().out) == ("kept", "")
    assert set(car.gear) == {2}
    assert car.rows[-1, :5] == pytest.approx(as_a_driver("my.py", 100).rows[0, :5], abs=1e-3)


@pytest.mark.slow
def test_a_whole_program_drives_and_leaves_the_track_when_it_gives_up():
    write_program("my.py", "race(lambda sensors: cruise(sensors, 50, until_s=4))")
    with closing(race("my.py")) as envs:
        assert alone(envs, 45).distRaced[-1] > 15
        assert envs.simulator.races.on_track[1]
        alone(envs, 10)
        assert not envs.simulator.races.on_track[1]
    with pytest.raises(ValueError, match="needs a process for each of its cars"):
        race("my.py", 64)


def test_an_error_in_a_script_names_its_line():
    write("my.py", "def drive(sensors):\n    return 1 / 0")
    with closing(race("my.py")) as envs, pytest.raises(ValueError, match=r"line 2"):
        alone(envs, 1)


@pytest.mark.slow
def test_a_pacer_is_a_driver_of_every_command():
    (run,) = api.evaluate(checkpoint="pacer:60", track="e-track-5", physics="1.3.7")["runs"]
    assert run["clean"]
    assert 3.6 * run["distance"] / run["lap_time"] == pytest.approx(60, abs=2)


@pytest.mark.slow
def test_a_run_trains_among_all_kinds_and_asks_for_the_script_again_to_resume():
    opponents = f"opponents={STARTER}:drive,{with_policy('stacked.pt', stacked)},pacer:60,pacer:0"
    keys = ["experiment=racer", opponents, "num_envs=4", "learners=2", "rollout_steps=256", "agent.batch_size=64"]
    result = api.train(overrides=[*keys, "eval_laps=1", "physics=1.3.7", "total_steps=800", "run_dir=run"])
    assert result.best["race_time"] > 0
    Path("stacked.pt").unlink()
    with pytest.raises(ValueError, match="may not choose code to run"):
        api.train(resume="run")
    with pytest.raises(ValueError, match="may not choose code to run"):
        gymnasium.make(ID, checkpoint="run")
    assert api.train(resume="run", total_steps=1000, overrides=[opponents]).step == 1000


def test_novices_are_slow_and_some_stand_or_spin_in_the_road_and_stay_there():
    envs = race("novice", 32, track="michigan")
    envs.retire(np.arange(32))
    ticks = []
    for _ in range(500):
        envs.drive(np.zeros(envs.action_space.shape))
        ticks.append(envs.simulator.sensors.rows[1::2])
    later = Sensors(np.concatenate(ticks[100:]))
    speeds, angles, places = (getattr(later, name).reshape(-1, 32) for name in ("speedX", "angle", "trackPos"))
    stands = ((np.abs(speeds) < 2) & (np.abs(places) < 1)).sum(axis=0) * envs.dt > 4
    assert speeds.max() < 205
    assert 2 <= stands.sum() < 20
    assert (np.abs(angles[:, stands]) > 1).any()
    assert envs.simulator.races.on_track[1::2][stands].all()


def test_only_the_share_of_the_cars_that_is_asked_for_has_noise():
    envs = gymnasium.make_vec(ID, 8, noisy=True, noisy_share=0.25).unwrapped
    envs.reset(seed=0)
    for _ in range(2):
        assert (envs.sensors.track != envs.true_sensors.track).any(axis=1).tolist() == [True, False, False, False] * 2
        envs.step(np.zeros((8, 2)))


@pytest.mark.parametrize(("share", "is_noisy"), [(0.25, False), (0.5, True)])
def test_a_run_is_judged_with_noise_only_if_half_of_its_cars_have_it(share, is_noisy):
    _, evaluator = training_of("noisy=true", f"noisy_share={share}")
    assert [venue.noisy for venue in evaluator.venues] == [is_noisy] * 2


def test_a_car_pays_for_a_touch_from_behind_only_if_it_is_the_one_behind():
    step = SimpleNamespace(car=load_car("car1-ow1"))
    gaps, beside = np.array([[4.7], [-4.7], [0.5], [4.7], [np.nan]]), np.array([[0.5], [0.5], [1.9], [0.5], [0]])
    step.rivals = Rivals(gaps, gaps, beside, np.array([True, True, True, False, True]))
    assert rear_ending(step).tolist() == [-1, 0, 0, 0, 0]


def test_a_pass_costs_only_if_it_is_too_fast_for_the_room_and_the_way_left_to_brake():
    def cost(gap, beside, closing):
        gaps = np.array([[gap, np.nan]])
        rivals = Rivals(gaps, gaps + 0.1 * closing, np.array([[beside, 0]]), None)
        return -fast_pass(SimpleNamespace(car=load_car("car1-ow1"), dt=0.1, rivals=rivals)).item()

    assert cost(3, 1, 30) == pytest.approx(18)
    assert 0 < cost(3, 5, 30) < 12
    assert cost(3, 1, 11) == cost(40, 1, 30) == cost(-3, 1, 30) == cost(3, 12, 30) == 0
