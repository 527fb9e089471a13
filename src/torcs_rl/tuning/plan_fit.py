"""Turns a policy into a plan, and eases the plan's turns until its follower is clean."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np

from torcs_rl.builders.drivers import LoadedPolicy
from torcs_rl.config.schema import Shared
from torcs_rl.evaluation.loop import drive_lap
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.exporting.plan import PlanTurn, plan_driver, plan_of
from torcs_rl.sim.settings import SimSettings
from torcs_rl.snakeoil.habits import habits_of
from torcs_rl.snakeoil.script import Script
from torcs_rl.task.rules import PATIENCE_S
from torcs_rl.tuning.candidates import CandidateLaps, Round, ScriptEvaluator
from torcs_rl.utils.tables import Table
from torcs_rl.world.track import Track

_RECORDED_RUNS = 3  # on each version
_LAPS, _CLEAN_ROUNDS, _MOST_ROUNDS = 12, 2, 40  # laps on each version in a round
_SLOWER, _AWAY_M = 0.006, 0.1  # for a turn's speed and line, after a fault
_CAUSE_M = 20.0  # before a fault


def fit_plan(
    config: Shared, loaded: LoadedPolicy, turns: Sequence[PlanTurn], say: Callable[[str], None]
) -> tuple[str, CandidateLaps]:
    """The driver's source, and its laps: those of the cleanest round."""
    config, world = replace(config, sim=SimSettings(), distance_to_start=None, noisy=False), loaded.world
    plan, track = plan_of(_flying_laps(config, loaded), world.track.length), world.track
    clean_rounds, tried, evaluator = 0, [], None
    for seed in range(_MOST_ROUNDS):
        text = plan_driver(plan, turns, loaded.cockpit.briefing, world.car.steer_lock)
        script = Script(Path("driver.py").absolute(), text, "utf-8", "drive")
        terms = Round(_LAPS, seed, PATIENCE_S, stops_at_a_fault=True)
        evaluator = evaluator or ScriptEvaluator(config, world, habits_of(script))
        (laps,) = evaluator.drive([script], terms)  # the follower is our own code, so it needs no trial
        tried.append((text, laps))
        say(f"round {seed + 1}: {laps}")
        if (clean_rounds := (clean_rounds + 1) * all(laps.clean)) == _CLEAN_ROUNDS:
            break
        turns = _eased(turns, np.array(laps.faults), track) if laps.faults else turns
    return max(reversed(tried), key=lambda each: sum(each[1].clean))


def _eased(turns: Sequence[PlanTurn], faults: np.ndarray, track: Track) -> list[PlanTurn]:
    """The turns on both sides of each fault move their line away from that side of the road.

    They also get slower, but not for a fault on the inside: a slower car would turn in even sooner.
    """
    places = [each.place for each in turns]
    causes = (faults[:, 0] - _CAUSE_M) % track.length
    sides = np.sign(faults[:, 1])
    is_inside = (sides * track.curvatures[track.segment_at(causes)] > 0) & (np.abs(faults[:, 1]) > 0.8)
    eased = []
    for turn, own in zip(turns, np.eye(len(turns)), strict=True):
        blame = np.interp(causes, places, own, period=track.length)
        blame /= np.sqrt(blame.sum()) or 1  # many laps with one fault are a sign of a large one
        share, offset = 1 - _SLOWER * float(blame @ ~is_inside), -_AWAY_M * float(blame @ sides)
        eased.append(turn._replace(speed_share=turn.speed_share * share, offset=turn.offset + offset))
    return eased


def _flying_laps(config: Shared, loaded: LoadedPolicy) -> list[Table]:
    """Second laps, as the plan must hold after the first too. Clean ones, if there are any."""
    runs = []
    for world in loaded.world.by_version():
        venue = replace(build_venue(config, world, loaded.cockpit.ray_angles), laps=2)
        with closing(venue.simulator):
            runs += [drive_lap(venue, loaded.cockpit, loaded.policy, 0.5, seed) for seed in range(_RECORDED_RUNS)]
    if not (good := [each for each in runs if each.clean] or [each for each in runs if each.finished]):
        raise ValueError(
            f"A plan is made from the policy's laps, and it gets only {max(each.distance for each in runs):.0f} m "
            f"into two laps of {loaded.world.track.name}. Train it further, or on this track."
        )
    second = [each.telemetry["time"] > each.lap_times[0] for each in good]
    return [
        {name: column[own] for name, column in run.telemetry.items()} for run, own in zip(good, second, strict=True)
    ]
