from types import SimpleNamespace

import numpy as np
import pytest
from helpers import load_car, load_track, sensors_with, task_with

from torcs_rl.builders.make import make_vector_env
from torcs_rl.task.boundaries import cuts_corner, touches_barrier
from torcs_rl.task.curricula import Progress, linear
from torcs_rl.task.formations import line_up
from torcs_rl.task.rewards import crash, ground_gained
from torcs_rl.task.rules import LapTimer
from torcs_rl.task.step import Rivals, Step

TRACK, CAR = load_track("corkscrew"), load_car("car1-ow1")


def spawns_of(task, count):
    rng = np.random.default_rng(0)
    return np.hstack([task.courses[0].spawn_together(1, rng) for _ in range(count)])


def test_a_lap_from_the_grid_ends_at_the_line_with_torcs_own_time():
    timer = LapTimer([TRACK])
    timer.start(np.arange(1), sensors_with(distFromStart=TRACK.length - 10))
    one_length = sensors_with(distRaced=TRACK.length + 9.5, curLapTime=69.99)
    assert np.isnan(timer.update(sensors_with(distRaced=TRACK.length - 1, curLapTime=69.8), one_length)[1][0])
    time, lap_time = timer.update(
        one_length, sensors_with(distRaced=TRACK.length + 9.7, curLapTime=0.008, lastLapTime=70.002)
    )
    assert (time[0], lap_time[0]) == pytest.approx((70.01, 70.002))


def test_a_lap_from_elsewhere_is_one_track_length():
    timer = LapTimer([TRACK])
    timer.start(np.arange(1), sensors_with(distFromStart=2008.0))
    before = sensors_with(distRaced=TRACK.length - 1, curLapTime=80)
    assert timer.update(before, sensors_with(distRaced=TRACK.length + 3, curLapTime=80.08))[1][0] == pytest.approx(
        80.02, abs=1e-3
    )


def test_cutting_is_being_well_off_the_inside_of_a_turn_away_from_the_pits():
    def place(pits, sign):
        return TRACK.starts[np.argmax((TRACK.pit_side == pits) & (np.sign(TRACK.curvatures) == sign))] + 1

    def cuts(distance, track_pos):
        return cuts_corner(TRACK, CAR, sensors_with(distFromStart=distance, trackPos=track_pos))[0]

    # 0.7 of the car's 1.8 m is 0.21 of the road's half width.
    assert [cuts(place(0, 1), track_pos) for track_pos in (1.2, 1.22, -2)] == [False, True, False]
    assert cuts(place(0, -1), -1.22)
    assert not cuts(place(1, 1), 2)


def test_touching_a_barrier_is_told_from_the_place_and_the_damage():
    def touches(gap_m, damage):  # at 100 m the left barrier is 15 m from the centre line, and the car 2.4 m wide
        sensors = sensors_with(distFromStart=100, trackPos=(15 - 1.2 - gap_m) / 6)
        return touches_barrier(TRACK, CAR, sensors, np.array([damage]))[0]

    assert [touches(0, 0), touches(0.3, 0), touches(0.3, 4), touches(8, 12)] == [True, False, True, False]


@pytest.mark.parametrize(
    ("schedule", "expected"),
    [
        ("{use: constant, value: 3}", 3),
        ("{start: 1, end: 0, over: 200, unit: episodes}", 0.75),
        ("{start: 1, end: 3, over: 500, unit: steps}", 3),
        ("{start: 0, end: 1, over: 0.5, unit: run}", 0.2),
        ("{use: completion, start: 0.5, end: 1, target: 0.8}", 0.625),
    ],
)
def test_a_curriculum_drives_a_weight(schedule, expected):
    task = task_with(f"+curriculum.c={schedule}", "reward.progress.weight=c")
    task.courses[0].set_progress(Progress(steps=1000, episodes=50, completion=0.2, share_of_run=0.1))
    outcome = task.judge(
        sensors_with(), sensors_with(distRaced=1), np.zeros((1, 2)), np.zeros((1, 2)), np.zeros(1, bool)
    )
    assert outcome.reward[0] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("term", "sensors", "expected"),
    [
        ("sideslip={weight: 1, above_kmh: 10}", {"speedY": -14}, -4),
        ("sideslip={weight: 1, above_kmh: 10}", {"speedY": 9}, 0),
        ("low_ride={weight: 1, below_m: 0.24}", {"z": 0.22}, -0.02),
        ("low_ride={weight: 1, below_m: 0.24}", {"z": 0.3}, 0),
        ("high_ride={weight: 1, above_m: 0.34}", {"z": 0.4}, -0.06),
        ("high_ride={weight: 1, above_m: 0.34}", {"z": 0.3}, 0),
    ],
)
def test_sliding_and_riding_low_cost_only_past_their_limits(term, sensors, expected):
    still = np.zeros((1, 2))
    outcome = task_with(f"+reward.{term}").judge(
        sensors_with(), sensors_with(**sensors), still, still, np.zeros(1, bool)
    )
    assert outcome.reward[0] == pytest.approx(expected)


def test_spawns_mix_by_weight_and_follow_curricula():
    task = task_with(
        "+curriculum.fast={start: 10, end: 40}",
        "spawn.anywhere={min_speed: fast, max_speed: fast}",
        "spawn.grid.weight=0.3",
    )
    task.courses[0].set_progress(Progress(share_of_run=0.5))
    distance, _, speed = spawns_of(task, 4000)
    assert set(speed) == {0, 25}
    assert np.mean(speed == 0) == pytest.approx(0.25, abs=0.03)
    assert distance[speed == 0] == pytest.approx(3598.45, abs=0.01)
    assert np.histogram(distance[speed > 0], 6, (0, TRACK.length))[0].min() > 400


def test_fixed_spawns_use_their_places():
    task = task_with("spawn=fixed", "spawn.grid=null", "spawn.fixed.places=[500,2200]")
    assert set(spawns_of(task, 50)[0]) == {500, 2200}


def test_a_crash_can_cost_more_for_the_speed_before_it():
    step = SimpleNamespace(before=SimpleNamespace(speedX=np.array([200, -50, 200])), terminated=np.arange(3) < 2)
    assert crash(step).tolist() == [-1, -1, 0]
    assert crash(step, per_kmh=0.01).tolist() == [-3, -1.5, 0]


def test_adaptive_spawns_come_before_the_latest_crashes():
    env = make_vector_env(1, ["spawn=adaptive", "spawn.grid=null", "spawn.anywhere=null"])
    env.reset(seed=0)
    while "final_info" not in (info := env.step(np.array([[0.6, 0.5]]))[4]):
        pass
    leads = (info["final_info"]["ended_at"][0] - spawns_of(env.task, 200)[0]) % TRACK.length
    assert 100 <= leads.min() < 110
    assert 190 < leads.max() <= 200


def test_ground_gained_cannot_be_farmed():
    def gained(gaps):
        step = Step(load_track("corkscrew"), load_car("car1-ow1"), *[None] * 9)
        step.rivals = Rivals(np.array(gaps[1:])[:, None], np.array(gaps[:-1])[:, None], None, None)
        return ground_gained(step).sum()

    assert gained([100, 30, 5, -10, -50]) == 60
    assert gained([10, 39, 200, 41, 10]) == gained([-1800, 1800, np.nan]) == 0


def test_a_field_lines_up_on_the_tracks_grid_or_else_with_room():
    grid = line_up(np.tile([[TRACK.length - 10], [0], [0]], 4), TRACK)
    np.testing.assert_allclose([TRACK.length - grid[0], 3 * grid[1]], [[10, 17, 25, 32], [1, -1, 1, -1]])
    pack = line_up(np.array([[5.0, 5, 3, 5], [0, 0, 0, 0], [20, 20, 20, 30]]), TRACK)
    assert TRACK.ahead_of(5, pack[0]).tolist() == pytest.approx([0, -6.5, -13, -34.5])


@pytest.mark.parametrize(("gap_m", "ends"), [(0.0, True), (0.12, True), (0.3, False)])
def test_a_car_that_grazes_a_barrier_fails_though_it_has_no_damage(gap_m, ends):
    task, place = task_with("termination.off_track=null"), 100.0
    side = TRACK.barrier_offsets[TRACK.segment_at(place), 1].mean() - task.car.overall_width / 2 - gap_m
    now = sensors_with(distFromStart=place, trackPos=side / (TRACK.width / 2), speedX=100)
    task.begin(np.arange(1), now)
    outcome = task.judge(now, now, np.zeros((1, 2)), np.zeros((1, 2)), np.zeros(1, bool))
    assert [name for name, cause in zip(task.end_names, outcome.causes, strict=True) if cause[0]] == ["barrier"] * ends


def test_a_linear_curriculum_waits_for_its_after():
    values = [linear(Progress(share_of_run=share), start=1, end=3, after=0.5, over=0.25) for share in (0.4, 0.625, 0.9)]
    assert values == [1, 2, 3]
