"""Many laps of a policy, each a little off, to tell a safe policy from one that had a lucky lap."""

from collections.abc import Callable, Sequence

import numpy as np

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.pilot import step_of
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.evaluation.lap import Venue, drive_lap
from torcs_rl.sim.base import Spawns
from torcs_rl.sim.embedded.simulator import EmbeddedSimulator
from torcs_rl.sim.noise import with_noise
from torcs_rl.task.rules import PATIENCE_S, Headway, LapTimer, breaks_rules, nearest_breach, time_limit
from torcs_rl.world.car import Car

#: Gives the time of each lap, or NaN for one that is not clean.
Trial = Callable[[Cockpit, AnyPolicy], np.ndarray]

_GRID_SPREAD = 0.03  # of trackPos, to either side
_ACTION_NOISE = 0.01  # standard deviation, on actions in [-1, 1]


class EmbeddedTrial:
    """So many laps on each version, all at once.

    They range from never late to always a tick late, start a little beside the grid's place, and have slightly
    unsteady hands. Every policy meets the same chances.
    """

    def __init__(self, venue: Venue, cars: Sequence[Car], ray_angles: Sequence[float], laps: int) -> None:
        self._venue, self._count = venue, laps * len(cars)
        self._simulator = EmbeddedSimulator(venue.track, cars, self._count, ray_angles, torcs_clock=True)
        self._late_shares = np.tile(_late_shares(laps), len(cars))

    def __call__(self, cockpit: Cockpit, policy: AnyPolicy) -> np.ndarray:
        venue, count, rng = self._venue, self._count, np.random.default_rng(0)
        cars, timer, shift_points = np.arange(count), LapTimer(venue.track, count), cockpit.briefing.shift_points
        beside = rng.choice(np.linspace(-_GRID_SPREAD, _GRID_SPREAD, 17), count)  # few, so that their starts are cached
        spawns = Spawns(venue.spawn.distance.repeat(count), venue.spawn.track_pos + beside, np.zeros(count))
        now = self._simulator.reset(cars, spawns, shift_points)
        timer.start(cars, now)
        seen_before = observation = memory = None
        action = np.zeros((count, cockpit.action_size), np.float32)
        lap_times, racing = np.full(count, np.nan), np.ones(count, bool)
        headway = Headway(count)
        safe_within = nearest_breach(venue.track, venue.car)
        while racing.any():
            seen = with_noise(now, rng) if venue.noisy else now
            observation, seen_before = cockpit.observe(seen, seen_before or seen, action, observation), seen
            action, memory = step_of(policy)(observation, memory)
            controls = cockpit.controls(np.clip(action + rng.normal(0, _ACTION_NOISE, action.shape), -1, 1))
            delay = (rng.random(count) < self._late_shares).astype(int)
            before, now = now, self._simulator.advance(controls, cockpit.ticks, shift_points, delay)
            time, finish = timer.update(before, now)
            headway.update(now, time)
            racing &= ~self._simulator.lost & (now.damage == 0)
            racing &= time <= np.minimum(headway.seconds + PATIENCE_S, time_limit(venue.track))
            if (np.abs([before.trackPos[racing], now.trackPos[racing]]) > safe_within).any():
                racing &= ~breaks_rules(venue.track, venue.car, now, now.damage, before)
            finished = racing & (finish > 0)
            lap_times[finished] = finish[finished]
            racing &= ~finished
        return lap_times


def trial_in_turn(venue: Venue, laps: int) -> Trial:
    """For real TORCS, which has one car and its own grid: the laps differ only in their late answers."""

    def trial(cockpit: Cockpit, policy: AnyPolicy) -> np.ndarray:
        driven = [drive_lap(venue, cockpit, policy, share, seed) for seed, share in enumerate(_late_shares(laps))]
        return np.array([lap.lap_time if lap.clean else np.nan for lap in driven])

    return trial


def _late_shares(laps: int) -> np.ndarray:
    return (np.arange(laps) + 0.5) / laps
