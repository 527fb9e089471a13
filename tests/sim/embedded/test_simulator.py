from pathlib import Path

import numpy as np
import pytest
from helpers import RAYS, ROOT, load_car, load_track, on_grid

from torcs_rl.builders.make import make_vector_env
from torcs_rl.driver.signals import Controls
from torcs_rl.sim.base import Spawns
from torcs_rl.sim.embedded.simulator import EmbeddedSimulator
from torcs_rl.task.brief import shift_points
from torcs_rl.world import library

TRACK, CAR = load_track("corkscrew"), load_car("car1-ow1")
SHIFTS = shift_points(CAR)


def started(distances, speed=20.0, track_pos=0.0):
    count = len(distances)
    simulator = EmbeddedSimulator(TRACK, CAR, count, RAYS)
    spawns = Spawns(np.array(distances, float), np.full(count, track_pos), np.full(count, speed))
    return simulator, simulator.reset(np.arange(count), spawns, SHIFTS)


def controls(count=1, **values):
    made = Controls(count)
    for name, value in values.items():
        getattr(made, name)[:] = value
    return made


def test_a_car_drives_the_same_whatever_the_others_do():
    crowd, alone = started(np.linspace(0, 3500, 21))[0], started([3500])[0]
    steering = np.append(np.linspace(-1, 1, 20), 0.05)
    together = crowd.advance(controls(21, accel=0.7, steer=steering), 300, SHIFTS)
    assert together.damage.max() > 0
    assert np.array_equal(together.rows[-1], alone.advance(controls(accel=0.7, steer=0.05), 300, SHIFTS).rows[0])


def test_a_saved_state_goes_on_identically():
    simulator, _ = started([100, 2400])
    simulator.advance(controls(2, accel=1), 30, SHIFTS, delay=1)
    other, _ = started([0, 0])
    other.load_state_dict(simulator.state_dict())
    first, second = (each.advance(controls(2, steer=0.2), 100, SHIFTS, delay=1).rows for each in (simulator, other))
    assert np.array_equal(first, second)


def test_a_reset_leaves_no_trace_and_touches_no_other_car():
    simulator, fresh = started([100, 700])
    crashed = simulator.advance(controls(2, accel=1, steer=0.3), 200, SHIFTS)
    after = simulator.reset(np.array([0]), Spawns(np.array([100.0]), np.zeros(1), np.array([20.0])), SHIFTS)
    assert np.array_equal(after.rows, [fresh.rows[0], crashed.rows[1]])


@pytest.mark.parametrize("car", ["car1-ow1", "car1-trb1"])
def test_rolling_starts_anywhere_land_softly(car):
    places = np.arange(0, 3600, 5.0)
    simulator = EmbeddedSimulator(TRACK, load_car(car), len(places), RAYS)
    first = simulator.reset(
        np.arange(len(places)), Spawns(places, np.full(len(places), -0.5), np.full(len(places), 30.0)), SHIFTS
    )
    assert first.distFromStart == pytest.approx(places, abs=0.02)
    later = simulator.advance(controls(len(places), accel=0.2), 5, shift_points(load_car(car)))
    assert later.damage.max() == 0
    assert later.speedX == pytest.approx(108, abs=3)


def test_editing_the_grid_moves_the_spawn_as_in_torcs():
    text = (ROOT / "tracks/corkscrew.xml").read_text(encoding="utf-8")
    text = text.replace('start" unit="m" val="10.0"', 'start" unit="m" val="1600"').replace(
        'side" val="left"', 'side" val="right"', 1
    )
    Path("edited.xml").write_text(text.replace('"rows" val="2"', '"rows" val="3"'), encoding="utf-8")
    track = library.load_track("edited.xml")
    sensors = EmbeddedSimulator(track, CAR, 1, RAYS).reset(np.arange(1), on_grid(track))
    assert (sensors.distFromStart[0], sensors.trackPos[0], sensors.distRaced[0]) == pytest.approx(
        (2008.45, -0.5, 0), abs=0.01
    )


def test_a_delay_holds_the_old_controls_for_that_many_ticks():
    late, prompt = started([100])[0], started([100])[0]
    for simulator in (late, prompt):
        simulator.advance(controls(accel=0.5, gear=1), 10)
    prompt.advance(controls(accel=0.5, gear=1), 2)
    assert np.array_equal(
        late.advance(controls(brake=1, gear=1), 5, delay=2).rows, prompt.advance(controls(brake=1, gear=1), 3).rows
    )


def test_the_focus_fires_once_a_second_around_its_angle():
    simulator, _ = started([100], speed=5)
    ticks = [simulator.advance(controls(gear=1, focus=-45)) for _ in range(120)]
    fired = [index for index, sensors in enumerate(ticks) if sensors.focus[0, 0] > 0]
    assert fired == [0, 50, 100]
    assert ticks[50].focus[0, 2] == pytest.approx(ticks[50].track[0, 0], abs=1e-3)


def test_rays_look_backwards_too_and_read_nothing_off_the_road():
    simulator = EmbeddedSimulator(TRACK, CAR, 2, [-90, 90, 150, -150, *[0] * 15])
    x, y, direction = TRACK.pose(np.array([100.0, 100.0]), np.array([2.0, 7.0]))  # on a straight
    sensors = simulator.place(x, y, direction, near=np.array([100.0, 100.0]))
    assert sensors.track[0, :4] == pytest.approx([4, 8, 16, 8], abs=0.01)
    assert np.all(sensors.track[1] == -1)


def test_no_controls_give_a_reading_that_is_not_finite():
    simulator, _ = started(np.linspace(0, 3500, 32), speed=60)
    rng = np.random.default_rng(0)
    for _ in range(150):
        wild = Controls(rng.choice([np.nan, np.inf, -np.inf, 1e30, -1, 0, 0.5, 1, 2, 7], (32, 6)).astype(np.float32))
        assert np.isfinite(simulator.advance(wild, 10).rows).all()


def test_a_resume_on_a_track_file_that_has_changed_is_refused():
    simulator = make_vector_env(16).simulator
    state = simulator.state_dict()
    state["cars"] += 1000
    with pytest.raises(ValueError, match="Has its file changed"):
        simulator.load_state_dict(state)


def test_the_drop_onto_a_banked_ovals_grid_does_no_damage_as_on_the_kit(torcs):
    env = make_vector_env(2, track="b-speedway", physics="1.3.4", spawn="grid")
    env.reset(seed=0)
    assert env.sensors.damage.tolist() == [0, 0]
