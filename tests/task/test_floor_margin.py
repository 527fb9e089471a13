"""The gap under a car's floor: in the simulator, in the reward, and in the choice of best.pt."""

import dataclasses

import numpy as np
import pytest
from helpers import sensors_with, task_with

from torcs_rl.builders.drivers import load_pilot
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import EvaluateConfig
from torcs_rl.evaluation.evaluators import LapEvaluator
from torcs_rl.evaluation.loop import drive_lap
from torcs_rl.evaluation.perturbed import Laps, laps_at_once
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.sim.watched import watched
from torcs_rl.world.car import WIDEST_FLOOR_GAP_M


def pilot(name, cars=1):
    config, (world, cockpit, policy) = load_pilot(read_config(EvaluateConfig, ["physics=1.3.7"]), name)
    return build_venue(config, world, cockpit.ray_angles, cars=cars), cockpit, policy


def test_the_gap_closes_in_the_dips_of_a_fast_lap_and_nowhere_else():
    venue, cockpit, policy = pilot("corkscrew-car1-ow1")
    gaps = []
    simulator = watched(venue.simulator, lambda *_: gaps.append(venue.simulator.floor_gap[0]))
    drive_lap(dataclasses.replace(venue, simulator=simulator), cockpit, policy)
    assert min(gaps) < 0.002
    assert np.median(gaps) == pytest.approx(WIDEST_FLOOR_GAP_M)
    venue.simulator.floor_gap[:] = 0
    venue.start()
    assert venue.simulator.floor_gap.tolist() == pytest.approx([WIDEST_FLOOR_GAP_M])


@pytest.mark.parametrize(
    ("gap", "damage", "expected"),
    [(0.02, 0, 0), (0.0025, 0, -0.75), (0, 0, -1), (0, 6, -4), (0.02, 6, 0)],  # the last is a wall's damage
)
def test_a_low_floor_costs_more_the_lower_it_is_and_the_harder_it_lands(gap, damage, expected):
    task, still = task_with("reward.low_floor={weight: 1, margin_m: 0.01, per_point: 0.5}"), np.zeros((1, 2))
    states = sensors_with(), sensors_with(damage=damage)
    outcome = task.judge(*states, still, still, np.zeros(1, bool), floor_gap=np.array([gap]))
    assert outcome.terms[task.reward_names.index("low_floor"), 0] == pytest.approx(expected)


def test_the_margin_of_the_choice_is_that_of_the_reward():
    keys = ["reward.low_floor.margin_m=0.012", "reward.low_floor.weight=0", "reward.low_floor=null", "reward=bold"]
    assert [task_with(each).courses[0].floor_margin_m for each in keys] == [0.012, 0, 0, 0]


def test_laps_that_all_but_touch_score_as_if_a_sixth_of_them_were_damaged():
    venue, cockpit, policy = pilot("corkscrew-quick-car1-ow1")

    def score(gap, margin):
        laps = Laps(np.full(999, 60.0), np.full(999, gap))
        evaluator = LapEvaluator(cockpit, [venue], lambda *_: laps, risk_cost=1.0, floor_margin_m=margin)
        return evaluator.evaluate(policy).figures["score"]

    assert [score(0.004, 0.004), score(0.0, 0.004), score(0.0, 0.0)] == pytest.approx([60, 72, 60], abs=0.03)


@pytest.mark.parametrize(("metres", "is_clean"), [(300, False), (900, True)])
def test_damage_early_in_the_second_lap_spoils_a_perturbed_lap(metres, is_clean):
    venue, cockpit, policy = pilot("corkscrew-asphalt-car1-ow1")

    def damage(_controls, now):
        now.damage[:] += now.distRaced > venue.track.length + metres

    laps = laps_at_once(dataclasses.replace(venue, simulator=watched(venue.simulator, damage)), 1, cockpit, policy)
    assert np.isfinite(laps.times).tolist() == [is_clean]


def test_the_pit_wall_ends_an_episode_unless_the_terminations_are_bold():
    beside_it, still = sensors_with(distFromStart=10, trackPos=0.82), np.zeros((1, 2))
    outcomes = [
        task_with(f"termination={name}").judge(beside_it, beside_it, still, still, np.zeros(1, bool))
        for name in ("default", "bold")
    ]
    assert [each.terminated[0] for each in outcomes] == [True, False]
