"""The compiled features and terms against the NumPy functions that they are traced from."""

import copy
from functools import cache

import numpy as np
import pytest
from helpers import RAYS, RECORDINGS, load_car, load_track, write

from torcs_rl.builders.make import make_vector_env
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.features import feature
from torcs_rl.driver.settings import ActionSettings, ObservationSettings
from torcs_rl.driver.signals import Sensors
from torcs_rl.envs.fused.fused_cockpit import FusedCockpit
from torcs_rl.envs.fused.fused_terms import FusedTerms
from torcs_rl.task.brief import brief
from torcs_rl.task.rewards import reward_term
from torcs_rl.task.step import Rivals, Step
from torcs_rl.task.term import read_terms
from torcs_rl.task.term_groups import TermGroup
from torcs_rl.task.terminations import termination

IN_NUMPY = {
    *("nearby_cars", "grip_ahead", "banking_ahead", "slope_ahead", "humps_ahead", "overspeed"),
    *("ground_gained", "close_call", "fast_pass", "rear_ending", "milestones", "corner_cut", "barrier"),
}
NEEDED = {"seconds": [0.0, 0.4, 3], "metres": [0, 15, 60], "harmonics": [1, 16], "name": "rpm", "below_m": 0.3}
NEEDED |= {"start": 100, "end": 2000, "places": [500.0], "above_m": 0.3, "margin_m": 0.01}
NEEDED |= {"angles": RAYS}
LAPS = RECORDINGS["corkscrew.car1-ow1.fast-laps/states"]


def settings_for(registry, name):
    function = registry.functions[name]
    keywords = function.__code__.co_varnames[1 : 1 + function.__code__.co_kwonlyargcount]
    return {key: NEEDED[key] for key in keywords if key not in (function.__kwdefaults__ or {})}


@cache
def states():
    """Two laps in real TORCS, with every other state disturbed so far that each term has something to say."""
    rng, now = np.random.default_rng(0), Sensors(LAPS[1:].copy())
    count = len(now.rows[::2])
    now.trackPos[::2], now.angle[::2] = rng.uniform(-3, 3, (2, count))
    now.speedX[::2], now.z[::2] = rng.uniform(-20, 120, count), rng.uniform(0.1, 0.5, count)
    now.damage[::2], now.track[::4] = rng.integers(0, 3, count), -1
    return now, Sensors(LAPS[:-1].copy()), rng.uniform(-1, 1, (2, len(now), 3)).astype(np.float32)


def cockpits(features, mapping="steer_accel_brake", history=1):
    briefing = brief(load_track("corkscrew"), load_car("car1-ow1"), "car1-ow1")
    observation = ObservationSettings(ray_angles=range(19), history=history, features=features)
    action = ActionSettings(mapping=mapping, settings={}, initial=[0, 0, 0], ticks=4, max_delay=0)
    return FusedCockpit(observation, action, briefing), Cockpit(observation, action, briefing)


def built_in(registry):
    return [name for name in registry.functions if not registry.is_own(name)]


@pytest.mark.parametrize("name", built_in(feature))
def test_a_fused_feature_gives_numpys_numbers(name):
    now, before, (action, _) = states()
    fused, plain = cockpits({name: settings_for(feature, name)})
    assert bool(fused.in_numpy) == (name in IN_NUMPY)
    np.testing.assert_allclose(fused.observe(now, before, action), plain.observe(now, before, action), atol=3e-5)


def test_fused_features_recall_their_own_last_columns():
    now, before, action = Sensors(LAPS[1:].copy()), Sensors(LAPS[:-1].copy()), np.zeros((len(LAPS) - 1, 3))
    features = {"speed": {}, "felt_grip": {"seconds": [1, 5]}, "road_by_rays": {"angles": RAYS, "seconds": [1]}}
    fused, plain = cockpits(features, history=2)
    earlier = np.random.default_rng(0).normal(size=(len(now), plain.observation_size)).astype(np.float32)
    recalling = plain.observe(now, before, action, earlier)
    assert not fused.in_numpy
    assert np.abs(recalling - plain.observe(now, before, action))[:, plain.observation_size // 2 :].max() > 1
    np.testing.assert_allclose(fused.observe(now, before, action, earlier), recalling, atol=2e-3)


@pytest.mark.parametrize("prompt", [False, True])
def test_the_compiled_nearby_cars_gives_numpys_numbers(prompt):
    rng, now, before = np.random.default_rng(0), Sensors(LAPS[1:].copy()), Sensors(LAPS[:-1].copy())
    now.opponents[:] = rng.uniform(0, 900, now.opponents.shape).clip(max=200)
    before.opponents[:] = np.roll(now.opponents, 1, axis=1) + rng.normal(0, 0.3, now.opponents.shape)
    now.opponents[::3, 0] = 203  # as with -noisy
    pair = cockpits({"nearby_cars": {"lanes": [-3, 0, 2], "sight_m": 170, "prompt": prompt}})
    earlier, action = rng.normal(size=(len(now), pair[0].observation_size)).astype(np.float32), np.zeros((len(now), 3))
    earlier[::2] = 0
    ours, theirs = (each.observe(now, before, action, earlier) for each in pair)
    assert theirs.any(axis=0).all()
    np.testing.assert_allclose(ours, theirs, atol=1e-3)


@pytest.mark.parametrize("mapping", ["steer_pedal", "steer_accel_brake"])
def test_a_fused_action_mapping_gives_numpys_numbers(mapping):
    fused, plain = cockpits({"speed": {}}, mapping)
    action = states()[2][0]
    np.testing.assert_allclose(fused.controls(action).rows, plain.controls(action).rows, atol=2e-7)


def test_fused_and_numpy_features_keep_their_columns_in_a_history():
    now, before, (action, _) = states()
    pair = cockpits({"speed": {}, "overspeed": {"seconds": [0, 1]}, "rays": {}, "nearby_cars": {}}, history=3)
    ours, theirs = (each.observe(now, before, action, each.observe(before, before, action)) for each in pair)
    np.testing.assert_allclose(ours, theirs, atol=1e-6)


def test_a_value_that_is_not_finite_is_held_at_the_limit_as_in_numpy():
    sensors = Sensors(LAPS[:4].copy())
    sensors.speedX[:] = np.nan, np.inf, -np.inf, 1e30
    for cockpit in cockpits({"speed": {}}):
        assert cockpit.observe(sensors, sensors, np.zeros((4, 3))).ravel().tolist() == [-10, 10, -10, 10]


def test_sensors_of_other_cars_than_the_actions_are_refused():
    now, before, (action, _) = states()
    fused = cockpits({"yaw_rate": {}, "previous_action": {}})[0]
    for arguments in ((now, Sensors(3), action), (now, before, action[:3]), (now, before, action[:, :1])):
        with pytest.raises(ValueError, match="Expected whole sensors and actions"):
            fused.observe(*arguments)


@pytest.mark.parametrize(
    ("registry", "name"), [(each, name) for each in (reward_term, termination) for name in built_in(each)]
)
def test_a_fused_term_gives_numpys_numbers_and_memories(registry, name):
    (now, before, actions), rng = states(), np.random.default_rng(1)
    cars = len(now)
    lap_time = np.where(rng.random(cars) < 0.5, rng.uniform(60, 300, cars), np.nan)
    rivals = Rivals(*rng.uniform(-3, 3, (3, cars, 2)), rng.random(cars) < 0.5)
    world = load_track("corkscrew"), load_car("car1-ow1"), 0.08
    step = Step(*world, now, before, *actions, rng.integers(1, 200, cars), now.curLapTime, lap_time, {}, rivals)
    step.terminated, step.floor_gap = rng.random(cars) < 0.5, rng.uniform(-0.01, 0.02, cars).clip(0)
    terms = read_terms(registry, {name: settings_for(registry, name)}, {})
    fused, plain, twin = FusedTerms(terms), TermGroup(terms), copy.copy(step)
    twin.memories = {}
    first = plain(twin)
    assert first.any()
    np.testing.assert_allclose(fused(step), first, rtol=1e-5, atol=2e-5)
    np.testing.assert_allclose(fused(step), plain(twin), rtol=1e-5, atol=2e-5)
    assert bool(fused.in_numpy) == (name in IN_NUMPY)
    assert {key: each.tolist() for key, each in step.memories.items()} == {
        key: each.tolist() for key, each in twin.memories.items()
    }


def test_own_terms_and_terms_that_follow_a_curriculum_run_at_every_step_beside_the_fused_ones():
    write(
        "my_terms.py",
        """
        from itertools import count
        from torcs_rl.terms import reward_term

        calls = count()

        @reward_term
        def tally(step):
            return 0 * step.now.speedX + next(calls)
        """,
    )
    curriculum = {"limit": {"start": 0, "end": -8, "over": 16, "unit": "steps"}}
    reward = {"tally": {}, "edge": {"weight": 1, "beyond": "limit"}}
    env = make_vector_env(2, reward=reward, curriculum=curriculum, spawn="grid")
    env.reset(seed=0)
    terms = [env.step(np.float32([[0, 1]] * 2))[4]["reward_terms"] for _ in range(4)]
    assert np.diff([each["tally"][0] for each in terms]).tolist() == [1, 1, 1]
    np.testing.assert_allclose(np.diff([each["edge"][0] for each in terms]), -1, atol=0.01)
    assert [env.task.reward_names[index] for index in env.task.rewards_of.in_numpy] == ["edge", "tally"]
