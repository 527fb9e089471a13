"""Our verdict on a lap against TORCS's own."""

from contextlib import closing

import numpy as np
import pytest
from helpers import RAYS, load_car, load_track, sensors_with

from torcs_rl.analysis.line_follower import LineFollower
from torcs_rl.builders.simulators import build_simulator
from torcs_rl.builders.worlds import build_world
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import ServeConfig
from torcs_rl.driver.scr import read_field
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.commentary import Commentator
from torcs_rl.evaluation.judge import Judge
from torcs_rl.evaluation.venue import Venue
from torcs_rl.sim.base import Spawns
from torcs_rl.task.boundaries import cuts_corner
from torcs_rl.task.brief import brief

TRACK, CAR = load_track("corkscrew"), load_car("car1-ow1")


def scripted_offence(simulator, world, follower, rng, is_cut):
    """Drive a line that may just break a rule. Returns the ticks, and TORCS's verdict at each."""
    track, shift_points = world.track, follower._briefing.shift_points
    if is_cut:  # it deepens towards the end of a turn
        signs = np.sign(track.curvatures)
        segment = rng.choice(np.flatnonzero((signs != 0) & (np.roll(signs, -1) != signs)))
        side, place = signs[segment], track.starts[segment] + track.lengths[segment]
        reach = track.width / 2 + 0.7 * world.car.width + rng.uniform(-0.2, 0.5)
    else:
        side, place = rng.choice([-1, 1]), rng.uniform(0, track.length)
        barrier = track.barrier_offsets[track.segment_at(place), int(side > 0)].mean()
        reach = barrier - world.car.overall_width / 2 + rng.uniform(-0.3, 0.5)
    speed, slope, lead = rng.uniform(8, 25), rng.uniform(0.01, 0.15), 90.0
    spawns = Spawns(np.array([(place - lead) % track.length]), np.array([0.8 * side]), np.zeros(1))
    now, controls = simulator.reset(np.arange(1), spawns, shift_points), Controls(1)
    rows, verdicts = [now.rows], [True]
    while verdicts[-1] and now.distRaced[0] < lead + 15 and len(rows) < 700:
        offset = reach - slope * max(lead - now.distRaced[0] - 8, 0)
        pedal = follower.pedal(now, np.array([speed]))
        controls.steer[:] = follower.steer(now, np.array([2 * side * offset / track.width]), np.ones(1))
        controls.accel[:], controls.brake[:] = np.maximum(pedal, 0), np.maximum(-pedal, 0)
        now = simulator.advance(controls, 1, shift_points)
        rows.append(now.rows)
        verdicts.append(bool(read_field(simulator._cars[0].datagram, b"lapValid")))
    return Sensors(np.concatenate(rows)), verdicts[-1]


def verdicts_on(track, car, count, seed):
    """For each script: whether it is a cut, and whether the lap is valid for us and for TORCS."""
    config, rng = read_config(ServeConfig, ["sim=torcs", f"track={track}", f"car={car}"]), np.random.default_rng(seed)
    world = build_world(config)
    follower, results = LineFollower(world.track, world.car, brief(*world)), []
    with closing(build_simulator(config, world, 1, RAYS, racing=True)) as simulator:
        for index in range(count):
            ticks, theirs = scripted_offence(simulator, world, follower, rng, index % 2 == 0)
            judge = Judge(Venue(simulator, world.track, world.car, 0, patience_s=np.inf), Sensors(ticks.rows[:1]))
            for row in ticks.rows[1:, None]:
                judge.update(Controls(1), Sensors(row), np.zeros(1, bool))
            results.append((index % 2 == 0, judge.lap().valid, theirs))
    return np.array(results).T


@pytest.mark.parametrize(
    ("track", "car", "count"),
    [("corkscrew", "car1-ow1", 80), ("g-track-2", "car1-trb1", 40), ("alpine-2", "p406", 40)],
)
def test_our_verdict_is_never_kinder_than_torcss_and_seldom_harsher(track, car, count, torcs):
    _, ours, theirs = verdicts_on(track, car, count, seed=0)
    assert not (ours & ~theirs).any()
    assert 0.15 < theirs.mean() < 0.85
    assert (theirs & ~ours).mean() < 0.1


def test_a_cut_that_is_deepest_between_two_ticks_counts():
    signs = np.sign(TRACK.curvatures)
    turn = np.flatnonzero((signs != 0) & (np.roll(signs, -1) == 0) & (TRACK.pit_side == 0))[0]
    end, limit = TRACK.starts[turn + 1], 1 + 0.7 * CAR.width / (TRACK.width / 2)
    before = sensors_with(distFromStart=end - 0.9, trackPos=signs[turn] * (limit - 0.01))
    now = sensors_with(distFromStart=end + 0.1, trackPos=signs[turn] * (limit + 0.01))
    assert not cuts_corner(TRACK, CAR, before)[0]
    assert not cuts_corner(TRACK, CAR, now)[0]
    assert cuts_corner(TRACK, CAR, now, before)[0]


def test_the_commentator_says_where_a_lap_became_void_and_starts_the_next_afresh():
    turn = np.flatnonzero((TRACK.curvatures > 0) & (TRACK.pit_side == 0))[5]
    place, commentator = TRACK.starts[turn], Commentator(TRACK, CAR)
    cutting = sensors_with(distFromStart=place, trackPos=1.4, curLapTime=9, distRaced=place)
    late, over = sensors_with(curLapTime=70), sensors_with(lastLapTime=70.5, distRaced=9999)
    assert list(commentator.watch(cutting, cutting)) == []
    assert list(commentator.watch(late, over)) == [
        f"lap 1: 70.500 s, damage 0, void: it cut the corner at {place:.0f} m"
    ]
    assert list(commentator.watch(late, over)) == ["lap 2: 70.500 s, damage 0"]
