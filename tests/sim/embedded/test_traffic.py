"""Cars that touch, tow and see each other."""

import sys

import numpy as np
import pytest
from helpers import RAYS, ROOT, load_car, load_track

from torcs_rl.driver.signals import Controls
from torcs_rl.sim.base import Spawns
from torcs_rl.sim.embedded.races import RaceSimulator
from torcs_rl.sim.embedded.simulator import EmbeddedSimulator

TRACK, CAR = load_track("corkscrew"), load_car("car1-ow1")
STRAIGHT = 3400.0  # m


@pytest.fixture
def stunts(torcs, monkeypatch):
    monkeypatch.setattr(sys, "path", [str(ROOT / "scripts"), *sys.path])
    return pytest.importorskip("benchmarks.traffic")


def started(starts, field=None, car=CAR):
    """Each start is metres past STRAIGHT, trackPos and m/s."""
    count, (distance, track_pos, speed) = len(starts), np.transpose(starts).astype(float)
    field = field or count
    simulator = RaceSimulator(TRACK, car, count // field, field, RAYS)
    return simulator, simulator.reset(np.arange(count), Spawns((STRAIGHT + distance) % TRACK.length, track_pos, speed))


def coast(simulator, ticks):
    return simulator.advance(Controls(len(simulator.lost)), ticks)


def test_opponents_has_the_nearest_car_of_each_sector_and_race_pos_counts_across_the_line():
    _, sensors = started([(0, 0, 9), (30, -0.3, 9), (60, -0.3, 9), (0.3, 0.6, 9), (-20, -0.1, 9), (230, 0, 9)])
    seen = {sector: metres for sector, metres in enumerate(sensors.opponents[0]) if metres < 200}
    assert seen == pytest.approx({18: np.hypot(30, 1.8), 9: np.hypot(0.3, 3.6), 35: np.hypot(20, 0.6)}, abs=0.02)
    assert sensors.racePos.tolist() == [5, 3, 2, 4, 6, 1]


def test_a_hit_from_behind_shares_the_speed_and_hurts_the_nose_more():
    simulator, _ = started([(6, 0, 20), (0, 0.02, 26)])
    after = coast(simulator, 25)
    alone = coast(started([(6, 0, 20), (0, 0.02, 26)], field=1)[0], 25)
    assert after.speedX[0] == pytest.approx(after.speedX[1], abs=2)
    assert after.speedX.sum() == pytest.approx(alone.speedX.sum(), abs=0.5)
    assert after.damage[1] == pytest.approx(1.5 * after.damage[0], rel=0.05)
    assert after.damage[0] > 100
    assert simulator.contacts.all()


def test_races_and_removed_cars_leave_each_other_alone():
    starts = [(6, 0, 20), (-300, 0, 20), (-600, 0, 20), (0, 0, 26), (-900, 0, 20), (-1200, 0, 20)] * 3
    alone = EmbeddedSimulator(TRACK, CAR, 6, RAYS)
    alone.reset(np.arange(6), Spawns(*(np.transpose(starts[:6]) + np.array([[STRAIGHT], [0], [0]]))))
    expected = np.tile(coast(alone, 25).speedX, 3)
    np.testing.assert_allclose(coast(started(starts, field=3)[0], 25).speedX, expected, atol=1e-3)
    together = started(starts[:6])[0]
    together.remove(np.array([0]))
    after = coast(together, 25)
    assert not after.damage.any()
    assert after.opponents[3].min() > 100


def test_a_slipstream_takes_drag_from_the_follower_only_within_its_cone():
    def slowing(track_pos):
        return 70 * 3.6 - coast(started([(15, 0, 70), (0, track_pos, 70)])[0], 25).speedX[1]

    alone = 70 * 3.6 - coast(started([(0, 0, 70)])[0], 25).speedX[0]
    assert slowing(0.8) == pytest.approx(alone, abs=0.1)
    assert slowing(0.0) < alone - 3


@pytest.mark.parametrize("hit", [1, 5, 8], ids=["nose to tail", "corner", "side"])
def test_a_hit_is_as_in_torcs(stunts, hit):
    runs = list(stunts.perform(stunts.HITS[hit][1:], 30, []))
    ours, theirs = map(stunts.after_the_hit, runs)
    assert theirs[1].min() > 50
    np.testing.assert_allclose(ours, theirs, rtol=0.1)
    for own, real in zip(*runs, strict=True):
        np.testing.assert_allclose(own.opponents[:450].min(axis=1), real.opponents[:450].min(axis=1), atol=0.1)
        assert np.mean(own.opponents[100:450].argmin(axis=1) == real.opponents[100:450].argmin(axis=1)) > 0.97


def test_a_tow_is_as_in_torcs(stunts):
    ours, theirs = (cars[1].speedX[-2] for cars in stunts.perform(stunts.TOW, 15, []))
    assert ours == pytest.approx(theirs, rel=0.01)
    assert theirs > 1.03 * next(stunts.perform(stunts.TOW[1:], 15, []))[0].speedX[-2]
