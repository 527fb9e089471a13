"""The embedded simulator against recordings of real TORCS."""

import numpy as np
import pytest
from helpers import RAYS, RECORDED_EVERY, RECORDINGS, assert_sensors_agree, load_car, load_track, replay

from torcs_rl.driver.signals import Sensors
from torcs_rl.sim.embedded.simulator import EmbeddedSimulator

NAMES = sorted({key.split("/")[0] for key in RECORDINGS})


@pytest.mark.parametrize("name", NAMES)
def test_sensors_from_recorded_poses(name, request):
    track, car, _ = name.split(".")
    if track != "corkscrew":
        request.getfixturevalue("torcs")
    recorded = Sensors(RECORDINGS[f"{name}/states"])
    poses = RECORDINGS[f"{name}/poses"]
    simulator = EmbeddedSimulator(load_track(track), load_car(car), len(poses), RECORDINGS[f"{name}/ray_angles"])
    assert_sensors_agree(simulator.place(*poses.T, near=recorded.distFromStart), recorded)


@pytest.mark.parametrize("name", [name for name in NAMES if "lap" not in name])
def test_replayed_manoeuvre(name):
    track, car = load_track("corkscrew"), load_car(name.split(".")[1])
    ours = replay(EmbeddedSimulator(track, car, 1, RAYS, torcs_clock=True), track, RECORDINGS[f"{name}/controls"])
    time, speed, from_start, damage = RECORDINGS[f"{name}/motion"].T
    # Not the server's own distRaced: that skips a tick that ends in the 13 mm gap at the line, as one here does.
    raced = np.unwrap(from_start, period=track.length) - from_start[0]
    assert ours.curLapTime == pytest.approx(time, abs=1e-4)

    contacts = [np.argmax(points > 0) if points.any() else len(points) for points in (damage, ours.damage)]
    free = slice(min(contacts))
    assert np.abs(ours.speedX - speed)[free].max() <= 1
    assert np.all((np.abs(ours.distRaced - raced) <= np.maximum(0.3, 0.005 * raced))[free])
    assert damage.any() == ours.damage.any()
    if damage.any():
        assert abs(time[contacts[0]] - time[contacts[1]]) <= 0.1
        expected, got = damage[contacts[0] + 5], ours.damage[contacts[1] + 5]
        assert abs(got - expected) <= max(5, 0.3 * expected)

    recorded, sampled = (Sensors(RECORDINGS[f"{name}/states"]), Sensors(ours.rows[free][::RECORDED_EVERY].copy()))
    for sensor, tolerance in {"gear": 0, "fuel": 0.002, "z": 0.01, "opponents": 0, "racePos": 0}.items():
        assert getattr(sampled, sensor) == pytest.approx(getattr(recorded, sensor)[: len(sampled)], abs=tolerance), (
            sensor
        )
    assert np.median(np.abs(sampled.rpm / recorded.rpm[: len(sampled)] - 1)) < 0.005
