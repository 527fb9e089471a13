"""The one loop and the one judge."""

import dataclasses

import numpy as np
import pytest

from torcs_rl.builders.drivers import load_pilot
from torcs_rl.builders.rivals import Opponents, build_traffic
from torcs_rl.builders.simulators import build_simulator
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import EvaluateConfig, TrainConfig
from torcs_rl.driver.pilot import Pilot
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.judge import Judge
from torcs_rl.evaluation.loop import drive, judge_lap
from torcs_rl.evaluation.perturbed import laps_at_once, races_at_once
from torcs_rl.evaluation.ranking import rank_of
from torcs_rl.evaluation.referee import Referee
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.sim.watched import watched


@pytest.fixture
def record():
    config, loaded = load_pilot(read_config(EvaluateConfig, ["physics=1.3.7"]), "corkscrew-car1-ow1")
    return config, *loaded


def test_cars_in_a_batch_get_the_verdicts_that_each_gets_alone(record):
    config, world, cockpit, policy = record
    delays = np.arange(6)
    alone = [judge_lap(build_venue(config, world, cockpit.ray_angles), Pilot(cockpit, policy), each) for each in delays]
    venue, pilots = build_venue(config, world, cockpit.ray_angles, cars=6), [Pilot(cockpit, policy) for _ in delays]
    judge = Judge(venue, venue.start())

    def answer(now):
        return Controls(np.vstack([each.answer(Sensors(now.rows[[car]])).rows for car, each in enumerate(pilots)]))

    drive(venue, judge, answer, np.random.default_rng(0), lambda: delays)
    assert [judge.lap(car).summary() for car in range(6)] == [lap.summary() for lap in alone]
    assert judge.clean.tolist() == [lap.clean for lap in alone]
    assert judge.distances.tolist() == [lap.distance for lap in alone]
    assert {(lap.end, lap.valid) for lap in alone} >= {("lap", True), ("stuck", False)}


def losing_its_first_car(simulator):
    """As a broken track does: the car's sensors stand still."""
    steps = []

    def lose(_controls, now):
        steps.append(now.rows[0].copy())
        assert len(steps) < 5000, "the loop waits for a lost car"
        if len(steps) > 100:
            simulator.lost[0], now.rows[0] = True, steps[99]

    return watched(simulator, lose)


def test_a_lost_car_ends_its_perturbed_lap(record):
    config, world, cockpit, policy = record
    venue = build_venue(config, world, cockpit.ray_angles, cars=2)
    times, _ = laps_at_once(
        dataclasses.replace(venue, simulator=losing_its_first_car(venue.simulator)), 2, cockpit, policy
    )
    assert np.isnan(times).tolist() == [True, False]


def test_a_lost_car_ends_its_race(record):
    config, world, cockpit, policy = record
    simulator = losing_its_first_car(build_simulator(config, world, 1, cockpit.ray_angles, True, field=1))
    venue = build_venue(config, world, cockpit.ray_angles, simulator)
    assert [each.end for each in Referee(venue, [Pilot(cockpit, policy)], 0).run(simulator)] == ["lost"]
    traffic = build_traffic(read_config(TrainConfig, ["opponents=1"]), world, cockpit, Opponents(()), 1)
    venue = dataclasses.replace(venue, simulator=losing_its_first_car(traffic), field=2)
    assert races_at_once(venue, cockpit, policy)["race_finish_share"] == 0


def test_of_as_many_clean_laps_more_finishes_rank_first_and_then_the_time():
    def laps(finished, seconds):
        return {"clean_share": 0.5, "clean": False, "finished": finished, "mean_lap_time": seconds, "distance": 3000}

    assert rank_of(laps(1, 90)) > rank_of(laps(1, 91)) > rank_of(laps(0.75, 70)) > rank_of(laps(0.5, 60))
