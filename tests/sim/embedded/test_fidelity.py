"""The embedded simulator against recordings of real TORCS."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import (
    KIT_RECORDINGS,
    RAYS,
    RECORDED_EVERY,
    RECORDINGS,
    assert_sensors_agree,
    load_car,
    load_track,
    on_grid,
    replay,
)

from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.sim.embedded.simulator import EmbeddedSimulator

NAMES = sorted({key.split("/")[0] for key in RECORDINGS})
BY_VERSION = {"1.3.7": RECORDINGS, "1.3.4": KIT_RECORDINGS}
# Under braking this car fishtails, and there real TORCS drifts from its own recording too.
KIT_TICKS = {"corkscrew.car1-ow1.launch-and-brake": 180}
# On the kit this car happened to settle in the mirror image of car1-ow1's cycle, to which our rule is fitted.
KIT_STANDSTILL_RANK_OF_TRB1 = 0.6

HALF_A_SECOND = 24  # ticks


@pytest.mark.parametrize(
    "name", [name if name.startswith("corkscrew.") else pytest.param(name, marks=pytest.mark.slow) for name in NAMES]
)
def test_sensors_from_recorded_poses(name, request):
    track, car, _ = name.split(".")
    if track != "corkscrew":
        request.getfixturevalue("torcs")
    recorded = Sensors(RECORDINGS[f"{name}/states"])
    poses = RECORDINGS[f"{name}/poses"]
    simulator = EmbeddedSimulator(load_track(track), load_car(car), len(poses), RECORDINGS[f"{name}/ray_angles"])
    assert_sensors_agree(simulator.place(*poses.T, near=recorded.distFromStart), recorded)


@pytest.mark.parametrize("version", BY_VERSION)
@pytest.mark.parametrize("name", [name for name in NAMES if "lap" not in name])
def test_replayed_manoeuvre(name, version):
    track, car = load_track("corkscrew"), load_car(name.split(".")[1], physics=version)
    recordings, ticks = BY_VERSION[version], slice(KIT_TICKS.get(name) if version == "1.3.4" else None)
    if version == "1.3.4" and "trb1" in name:
        car = replace(car, physics=replace(car.physics, standstill_rank=KIT_STANDSTILL_RANK_OF_TRB1))
    simulator = EmbeddedSimulator(track, car, 1, RAYS, torcs_clock=True)
    ours = replay(simulator, track, recordings[f"{name}/controls"][ticks])
    time, speed, from_start, damage = recordings[f"{name}/motion"][ticks].T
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

        after = slice(contacts[0], contacts[0] + HALF_A_SECOND)
        assert np.abs(ours.speedX - speed)[after].max() <= 8
        assert np.abs(ours.distRaced - raced)[after].max() <= 0.3
        assert ours.damage[after][-1] == pytest.approx(damage[after][-1], rel=0.1, abs=2)

    recorded, sampled = (Sensors(recordings[f"{name}/states"]), Sensors(ours.rows[free][::RECORDED_EVERY].copy()))
    for sensor, tolerance in {"gear": 0, "fuel": 0.002, "z": 0.01, "opponents": 0, "racePos": 0}.items():
        assert getattr(sampled, sensor) == pytest.approx(getattr(recorded, sensor)[: len(sampled)], abs=tolerance), (
            sensor
        )
    assert np.median(np.abs(sampled.rpm / recorded.rpm[: len(sampled)] - 1)) < 0.005


@pytest.mark.parametrize(("recorded_on", "name"), [("1.3.7", "fast-laps"), ("1.3.4", "fast-lap")])
def test_a_lap_at_the_limit_can_be_followed_with_its_own_physics_and_not_with_the_other(recorded_on, name):
    """No replay holds for a lap by itself, so small corrections keep the car near the recorded one."""
    controls, motion, line = (
        BY_VERSION[recorded_on][f"corkscrew.car1-ow1.{name}/{part}"] for part in ("controls", "motion", "line")
    )
    track, versions = load_track("corkscrew"), sorted(BY_VERSION, key=recorded_on.__ne__)
    simulator = EmbeddedSimulator(track, [load_car("car1-ow1", physics=each) for each in versions], 2, RAYS, True)
    now, errors = simulator.reset(np.arange(2), on_grid(track, 2)), []
    for row, speed, (angle, track_pos, raced, _) in zip(controls[:-1], motion[:, 1], line, strict=False):
        errors.append(np.abs(now.speedX - speed))
        answer, behind = Controls(np.array([row, row])), raced - now.distRaced + (speed - now.speedX) / 3.6
        answer.steer[:] += 3 * (now.angle - angle) - (now.trackPos - track_pos)
        if answer.brake[0]:
            answer.brake[:] -= 0.07 * behind
        else:
            answer.accel[:] += 0.2 * behind
        now = simulator.advance(answer)
    assert now.lastLapTime[0] == pytest.approx(line[-1, 3], abs=0.05)
    assert now.damage[0] == motion[-1, 3]
    assert np.median(errors, axis=0)[0] < 0.2
    assert np.max(errors, axis=0)[1] > 30
