"""Many laps or races of a policy, each a little off, to tell a safe policy from one that had a lucky lap.

Every policy gets the same random numbers, so that scores can be compared.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, cast

import numpy as np

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.pilot import Decision, decide
from torcs_rl.driver.policy import AnyPolicy, Policy
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.envs.traffic import Traffic
from torcs_rl.evaluation.judge import Judge
from torcs_rl.evaluation.loop import drive, drive_lap
from torcs_rl.evaluation.venue import Venue
from torcs_rl.world.car import WIDEST_FLOOR_GAP_M

GRID_SPREAD = 0.03  # of trackPos, to either side
_ACTION_NOISE = 0.01  # standard deviation, on actions in [-1, 1]
_S_FOR_DAMAGE = 0.005  # for each point
_S_FOR_A_STOP, _AFTER_A_STOP = 15.0, 50.0  # and the m/s at which the rest of the lap then counts
_RUN_ON_M = 600.0  # into the second lap, where a car is far faster than it was from the grid


class Laps(NamedTuple):
    times: np.ndarray  # NaN for a lap that is not clean
    floor_gaps: np.ndarray  # the least of each lap, m


PerturbedLaps = Callable[[Cockpit, AnyPolicy], Laps]


def laps_at_once(venue: Venue, laps: int, cockpit: Cockpit, policy: AnyPolicy) -> Laps:
    """The embedded venue has so many cars on each version. They start beside the grid's place, and steer unsteadily.

    A lap is clean only if the start of the next one is clean too.
    """
    venue = replace(venue, laps=2)
    count, rng, shift_points = len(venue.simulator.lost), np.random.default_rng(0), cockpit.briefing.shift_points
    beside = rng.choice(np.linspace(-GRID_SPREAD, GRID_SPREAD, 17), count)  # few, so that their starts are cached
    judge, last = Judge(venue, venue.start(shift_points, beside), records=False), Decision.none(cockpit, count)
    late_shares, gaps = np.resize(_late_shares(laps), count), np.full(count, WIDEST_FLOOR_GAP_M)
    far_enough = judge.timer.goal + min(_RUN_ON_M, venue.track.length / 2)

    def answer(sensors: Sensors) -> Controls:
        nonlocal last
        for car in np.flatnonzero(judge.racing & (sensors.damage > 0)).tolist():  # it can no longer be clean
            judge.stop(car, "damaged")
        for car in np.flatnonzero(judge.racing & (sensors.distRaced > far_enough)).tolist():
            if judge.finishes[car]:
                judge.stop(car, "lap")
        np.minimum(gaps, venue.simulator.floor_gap, out=gaps, where=judge.racing)
        last = decide(cockpit, policy, sensors, last, action_noise=rng.normal(0, _ACTION_NOISE, last.action.shape))
        return last.controls

    drive(
        venue,
        judge,
        answer,
        rng,
        lambda: (rng.random(count) < late_shares).astype(int),
        cockpit.ticks,
        cockpit.shift_points,
    )
    return Laps(np.where(judge.clean, judge.times, np.nan), gaps)


def laps_in_turn(venue: Venue, laps: int, cockpit: Cockpit, policy: AnyPolicy) -> Laps:
    """For real TORCS, which has one car and its own grid: the laps differ only in their late answers."""
    driven = [drive_lap(venue, cockpit, policy, share, seed) for seed, share in enumerate(_late_shares(laps))]
    return Laps(np.array([lap.lap_time if lap.clean else np.nan for lap in driven]), np.full(laps, WIDEST_FLOOR_GAP_M))


def _late_shares(laps: int) -> np.ndarray:
    """From never late to always a tick late."""
    return (np.arange(laps) + 0.5) / laps


def races_at_once(venue: Venue, cockpit: Cockpit, policy: AnyPolicy) -> dict[str, float]:
    """One lap from shuffled grids. The venue's simulator is a `Traffic`, and the policy drives all of its learners.

    `race_time` weighs pace against trouble. A share of clean laps would choose the policy that never attacks.
    """
    traffic, rng = cast(Traffic, venue.simulator), np.random.default_rng(0)
    if isinstance(policy, Policy):
        traffic.meet(policy, forget_the_others=True)
    first = venue.start(rng=rng)
    judge, last = Judge(venue, first, records=False), Decision.none(cockpit, len(first))

    def answer(sensors: Sensors) -> Controls:
        nonlocal last
        traffic.races.remove(traffic.own[[end not in ("", "lap") for end in judge.ends]])
        last = decide(cockpit, policy, sensors, last)
        return last.controls

    drive(venue, judge, answer, rng, lambda: rng.integers(2, size=len(first)), cockpit.ticks, cockpit.shift_points)
    made_up = judge.headway.seconds + _S_FOR_A_STOP + (judge.timer.goal - judge.headway.metres) / _AFTER_A_STOP
    finished = judge.times > 0
    return {
        "race_time": round(float(np.mean(np.where(finished, judge.times, made_up) + _S_FOR_DAMAGE * judge.damage)), 3),
        "race_finish_share": round(float(finished.mean()), 6),
        "race_damage": float(np.median(judge.damage)),
    }
