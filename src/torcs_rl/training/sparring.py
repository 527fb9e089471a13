"""What a run in traffic needs beside its env: the policies that it races against, and trial races."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from torcs_rl.config.build_envs import build_batch_cockpit
from torcs_rl.config.build_worlds import World
from torcs_rl.config.reader import read
from torcs_rl.config.schema import TrainConfig, Trained
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.pilot import step_of
from torcs_rl.driver.policy import AnyPolicy, Policy
from torcs_rl.driver.policy_data import read_policy
from torcs_rl.envs.opponents import PACER, PAST_SELF, Opponent, PolicyOpponent
from torcs_rl.envs.traffic import Traffic
from torcs_rl.evaluation.lap import Venue
from torcs_rl.sim.base import Spawns
from torcs_rl.sim.noise import with_noise
from torcs_rl.task.formations import line_up
from torcs_rl.task.rules import PATIENCE_S, Headway, LapTimer, time_limit
from torcs_rl.training.examiners import Examiner
from torcs_rl.training.problem import Verdict
from torcs_rl.world.track import Track

_S_FOR_DAMAGE = 0.005  # for each point
_S_FOR_A_STOP, _AFTER_A_STOP = 15.0, 50.0  # and the m/s at which the rest of the lap then counts


def read_opponents(config: TrainConfig) -> dict[str, dict[str, Any]]:
    """Those of `opponents=` that are checkpoints, as plain data. A run keeps them, so that it stands alone."""
    names = [name for name in dict.fromkeys(config.seats) if name not in (PACER, PAST_SELF)]
    if not names:
        return {}
    from torcs_rl.training.entrants import find_checkpoint  # a worker needs no torch

    try:
        checkpoints = {name: find_checkpoint(name) for name in names}
    except (ValueError, FileNotFoundError) as error:
        raise ValueError(f"opponents= takes {PACER}, {PAST_SELF} and checkpoints. {error}") from None
    return {name: {key: each[key] for key in ("config", "policy")} for name, each in checkpoints.items()}


def opponent_makers(
    held: Mapping[str, Mapping[str, Any]], config: TrainConfig, world: World
) -> dict[str, Callable[[int], Opponent]]:
    makers: dict[str, Callable[[int], Opponent]] = {}
    for name, checkpoint in held.items():
        trained, policy = read(Trained, checkpoint["config"]), read_policy(checkpoint["policy"])
        if trained.env_id or trained.action.ticks != config.action.ticks:
            raise ValueError(f"The opponent {name} must be a racing policy with action.ticks={config.action.ticks}.")
        cockpit = build_batch_cockpit(trained, world)
        if cockpit.ray_angles != list(config.observation.ray_angles):
            raise ValueError(f"The opponent {name} needs its own observation.ray_angles, and all cars share those.")
        if policy.step(np.zeros((1, cockpit.observation_size), np.float32), None)[1] is not None:
            raise ValueError(f"The opponent {name} has a memory or stacks frames, so it can only drive in `race`.")
        makers[name] = partial(PolicyOpponent, cockpit, policy)
    return makers


class RaceTrial:
    """One lap from the grid, where the policy has every seat but those of other opponents, on the same grids each time.

    `race_time` weighs pace against trouble. A share of clean laps would choose the policy that never attacks.
    """

    def __init__(self, traffic: Traffic, track: Track, distance_to_start: float, noisy: bool) -> None:
        self._traffic, self._track, self._noisy = traffic, track, noisy
        self._grid = line_up(np.tile([[track.length - distance_to_start], [0], [0]], traffic.field), track)

    def __call__(self, cockpit: Cockpit, policy: AnyPolicy) -> dict[str, float]:
        traffic, track, rng, count = self._traffic, self._track, np.random.default_rng(0), len(self._traffic.own)
        if isinstance(policy, Policy):
            traffic.meet(policy, forget_the_others=True)
        starts = np.hstack([rng.permutation(self._grid, axis=1) for _ in traffic.cars])
        shift_points, timer = cockpit.briefing.shift_points, LapTimer(track, count, field=traffic.field)
        now = traffic.start(traffic.cars.ravel(), Spawns(*starts), [rng] * traffic.cars.size, shift_points)
        timer.start(np.arange(count), now)
        seen_before = observation = memory = None
        action = np.zeros((count, cockpit.action_size), np.float32)
        racing, stopped = np.ones(count, bool), np.zeros(count, bool)
        times, damage, headway = np.zeros(count), np.zeros(count), Headway(count)
        while racing.any():
            seen = with_noise(now, rng) if self._noisy else now
            observation, seen_before = cockpit.observe(seen, seen_before or seen, action, observation), seen
            action, memory = step_of(policy)(observation, memory)
            late = rng.integers(2, size=count)
            before, now = now, traffic.advance(cockpit.controls(action), cockpit.ticks, shift_points, late)
            time, finish = timer.update(before, now)
            headway.update(now, time)
            is_out = traffic.lost | (time > np.minimum(headway.seconds + PATIENCE_S, time_limit(track)))
            traffic.races.remove(traffic.own[is_out])
            made_up = headway.seconds + _S_FOR_A_STOP + (timer.goal - headway.metres) / _AFTER_A_STOP
            times[racing], damage[racing] = np.where(finish > 0, finish, made_up)[racing], now.damage[racing]
            stopped |= racing & is_out
            racing &= ~is_out & ~(finish > 0)
        return {
            "race_time": round(float(np.mean(times + _S_FOR_DAMAGE * damage)), 3),
            "race_finish_share": round(1 - float(stopped.mean()), 6),
            "race_damage": float(np.median(damage)),
        }


class RaceExaminer(Examiner):
    """Adds trial races to the lap alone."""

    def __init__(self, cockpit: Cockpit, venues: Sequence[Venue], races: RaceTrial) -> None:
        super().__init__(cockpit, venues, None, "")
        self._races = races

    def evaluate(self, policy: AnyPolicy) -> Verdict:
        (text, figures, files), races = super().evaluate(policy), self._races(self._cockpit, policy)
        return Verdict(f"{text}, {races['race_time']:.1f} s in traffic", figures | races, files)
