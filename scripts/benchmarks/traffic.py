"""Races in the embedded simulator, against real TORCS: hits, slipstream, `opponents`, and speed."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import gymnasium
import numpy as np

from benchmarks.yardsticks import compare
from torcs_rl.builders.worlds import build_world
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import RaceConfig
from torcs_rl.config.versions import with_physics
from torcs_rl.driver.gearbox import shift
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.hold_race import hold_race
from torcs_rl.sim.server import DEFAULT_RAY_ANGLES
from torcs_rl.sim.torcs.multi_car import Starter
from torcs_rl.task.brief import brief

_AFTER_HIT_TICKS = 10
_EIGHT_ROBOTS = ("olethros", "inferno", "bt", "damned", "berniw2", "berniw", "tita", "lliaw")

#: From the time to the wanted speed in m/s and offset to the left in m.
Plan = Callable[[float], tuple[float, float]]


class Hit(NamedTuple):
    name: str
    leader: Plan
    follower: Plan


def _nose_to_tail(speed: float, closing: float, beside: float = 0.3) -> Hit:
    name = f"{'nose to tail' if beside < 1 else 'corner to corner'}, {speed + closing:g} into {speed:g} m/s"
    return Hit(name, lambda t: (speed + 6 * (t < 7), 0.0), lambda t: (speed + closing * (t > 10), beside))


def _side(speed: float, aim: float) -> Hit:
    """The second car draws level, and then heads for a line beyond the first."""
    name = f"side to side at {speed:g} m/s, aiming {aim:g} m across"
    return Hit(name, lambda t: (speed, 2.0), lambda t: (speed + 1.5 * (7 < t < 13), aim - 2.0 if t > 15 else -2.0))


HITS = (
    *(_nose_to_tail(*each) for each in ((10, 3), (10, 8), (20, 5), (15, 12))),
    *(_nose_to_tail(*each, beside=1.5) for each in ((10, 4), (10, 9), (20, 6))),
    *(_side(*each) for each in ((12, 5), (12, 9), (20, 6))),
)
TOW = (lambda t: (99.0 if t > 6 else 15.0, 0.0), lambda t: (99.0 if t > 6.5 else 14.5, 0.0))


class _Over(Exception):
    pass


class _Stunt:
    """Follows a plan, and coasts from its first damage."""

    def __init__(self, plan: Plan, shift_points: np.ndarray, half_width: float, until_s: float) -> None:
        self._plan, self._shift_points, self._half_width, self._until_s = plan, shift_points, half_width, until_s
        self.rows: list[np.ndarray] = []

    def reset(self) -> None:
        self._ticks_since_hit = 0

    def answer(self, now: Sensors, missed_ticks: int = 0) -> Controls:
        self.rows.append(now.rows)
        self._ticks_since_hit += bool(now.damage[0])
        seconds, speed, controls = float(now.curLapTime[0]), float(now.speedX[0]) / 3.6, Controls(1)
        if seconds > self._until_s or self._ticks_since_hit > 2 * _AFTER_HIT_TICKS:
            raise _Over
        wanted, offset = self._plan(seconds)
        if not self._ticks_since_hit:
            heading = (offset - now.trackPos * self._half_width) / (12 + speed)
            controls.steer[:], controls.brake[:] = now.angle + heading, np.clip(0.1 * (speed - wanted), 0, 0.2)
            controls.accel[:] = np.clip(0.5 * (wanted - speed), 0, 0.25 + speed / 50)
            controls.gear[:] = shift(self._shift_points, now.gear[0], now.rpm[0], now.speedX[0])[0]
        return controls


def perform(plans: Sequence[Plan], until_s: float, overrides: Sequence[str]) -> Iterator[list[Sensors]]:
    """Each car's ticks on Forza's straight: on the embedded simulator, and then on TORCS."""
    real = with_physics(read_config(RaceConfig, ["track=forza", "sim=torcs", *overrides]), "1.3.7")
    embedded = read_config(RaceConfig, ["track=forza", f"physics={real.physics}", *overrides])
    world = build_world(real)
    for config in (embedded, real):
        stunts = [_Stunt(plan, brief(*world).shift_points, world.track.width / 2, until_s) for plan in plans]
        with suppress(_Over):
            hold_race(config, world, [Starter(ray_angles=DEFAULT_RAY_ANGLES)] * len(plans), stunts, 1, 0)
        yield [Sensors(np.concatenate(stunt.rows)) for stunt in stunts]


def after_the_hit(cars: Sequence[Sensors]) -> np.ndarray:
    """Rows of speed in km/h and of damage, a fifth of a second after the first."""
    tick = min(int(np.argmax(car.damage > 0)) for car in cars) + _AFTER_HIT_TICKS
    return np.array([[np.hypot(car.speedX[tick], car.speedY[tick]), car.damage[tick]] for car in cars]).T


def hits(*overrides: str) -> None:
    """Scripted hits and a tow between two cars. With torcs_home=KIT, `opponents` is scr_server's own."""
    errors_m, same = [], []
    for hit in HITS:
        runs = list(perform(hit[1:], 30, overrides))
        ours, theirs = map(after_the_hit, runs)
        errors = (np.abs(ours - theirs) / np.maximum(theirs, 1)).max(axis=1)
        print(f"{hit.name}: {ours[0].round(1)} against {theirs[0].round(1)} km/h ({errors[0]:.1%}),", end=" ")
        print(f"damage {ours[1]} against {theirs[1]} ({errors[1]:.1%})", flush=True)
        for own, real in zip(*runs, strict=True):
            ticks = min(int(np.argmax(each.damage > 0)) for each in (own, real))
            own_m, real_m = own.opponents[:ticks], real.opponents[:ticks]
            errors_m.append(np.abs(own_m.min(axis=1) - real_m.min(axis=1)).max())
            same += (own_m.argmin(axis=1) == real_m.argmin(axis=1))[real.distRaced[:ticks] > 2].tolist()
    print(f"until each hit, opponents is off by {max(errors_m):.3f} m at worst")
    print(f"once off the grid, where a car is on a sector's edge, the sector is the same in {np.mean(same):.2%}")
    alone = next(perform(TOW[1:], 15, overrides))[0].speedX[-2]
    ours, theirs = (cars[1].speedX[-2] for cars in perform(TOW, 15, overrides))
    print(f"in a tow: {ours:.2f} against {theirs:.2f} km/h, and {alone:.2f} alone")


def races() -> None:
    """Races of eight in the vector env, against stock TORCS with eight of its robots."""
    envs = gymnasium.make_vec("torcs_rl:Torcs-v0", 64, opponents=7, observation="racer", spawn="grid")
    config = with_physics(read_config(RaceConfig, ["sim=torcs", "car=car1-trb1"]), "1.3.7")
    world, rng = build_world(config), np.random.default_rng(0)
    envs.reset(seed=0)

    def eight_cars() -> float:
        before = time.process_time()
        for _ in range(200):
            envs.step(rng.normal([0, 0.5], 0.1, (envs.num_envs, 2)))
        return 200 * envs.num_envs * envs.unwrapped.dt / (time.process_time() - before)

    def eight_robots() -> float:
        before = sum(os.times()[2:4])
        results = hold_race(config, world, [Starter(name) for name in _EIGHT_ROBOTS], [None] * 8, 2, 0)
        return max(each.seconds or 0 for each in results) / (sum(os.times()[2:4]) - before)

    compare("simulated seconds of a race per CPU second", eight_cars, eight_robots)
