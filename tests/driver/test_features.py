from dataclasses import replace

import numpy as np
import pytest
from helpers import RAYS, RECORDINGS, load_car, load_track, sensors_with

from torcs_rl.driver import features
from torcs_rl.driver.features import View
from torcs_rl.driver.nearby import nearby_cars
from torcs_rl.driver.ray_features import felt_jumps, road_by_rays
from torcs_rl.driver.signals import Sensors
from torcs_rl.sim.noise import with_noise
from torcs_rl.task.brief import brief


@pytest.mark.parametrize(("place", "gap", "beside"), [(3500, 12, 3), (3500, 1, -3), (470, 14, 0), (3500, -20, 0)])
def test_a_car_takes_its_lane_on_a_straight_and_in_a_hairpin(place, gap, beside):
    track, lanes = load_track("corkscrew"), [-3, 0, 3]
    x, y, direction = track.pose(np.array([place, place + gap], float), np.array([0.0, beside]))
    bearing = np.arctan2(y[1] - y[0], x[1] - x[0]) - direction[0]
    now = sensors_with(opponents=200, distFromStart=place)
    now.opponents[0, int(np.degrees(np.pi - bearing) % 360 // 10)] = np.hypot(x[1] - x[0], y[1] - y[0])
    columns = nearby_cars(View(now, now, np.zeros((1, 2)), brief(track, load_car("car1-ow1"), "car1-ow1")), lanes=lanes)
    alongside, near, *_ = columns[0, 42:].reshape(4, 3)
    assert (alongside.max() > 1) == (gap == 1)
    assert lanes[near.argmax()] == beside if gap > 0 else not near.any()


def test_the_inputs_show_the_corkscrews_crest_and_dip_ahead():
    briefing = brief(load_track("corkscrew"), load_car("car1-ow1"), "car")

    def seen(function, place, **settings):
        sensors = sensors_with(distFromStart=place, speedX=72)
        return function(features.View(sensors, sensors, np.zeros((1, 2)), briefing), **settings)[0]

    steepest = load_track("corkscrew").starts[briefing.segment_slopes.argmin()]
    assert 2400 < steepest < 2560
    here, ahead = seen(features.slope_ahead, steepest + 1 - 200, seconds=[0, 10])
    assert ahead < -1 < here
    _, dip_after, crest_before, crest_after = seen(features.humps_ahead, steepest - 60, metres=[0, 60, 120])
    assert crest_before < min(crest_after, -0.5)
    assert dip_after > 0.5
    assert np.abs(seen(features.humps_ahead, 3600, metres=[0, 50])).max() < 0.3  # the start's straight, over the line


def test_overspeed_shows_a_chicane_in_time_to_brake():
    lengths, curvatures = np.array([2000.0, 20, 20, 2000]), np.array([0, 1 / 18, -1 / 18, 0])
    briefing = replace(
        brief(load_track("corkscrew"), load_car("car1-ow1"), "car"),
        segment_lengths=lengths,
        segment_curvatures=curvatures,
        segment_slopes=0.0,
        segment_frictions=1.0,
    )
    assert briefing.speed_limits[:, 0].min() == pytest.approx(18)  # v² = 18 m/s² times the radius

    def overspeed(place):
        sensors = sensors_with(distFromStart=place, speedX=3.6 * 63)  # 100 m of braking from 18 m/s
        return features.overspeed(features.View(sensors, sensors, np.zeros((1, 2)), briefing), seconds=[0])[0]

    assert overspeed(1880)[0] < 0 < overspeed(1920)[0]
    assert overspeed(2100).max() < -1


@pytest.mark.parametrize(("noisy", "tolerance"), [(False, 0.3), (True, 4.0)])
def test_a_closing_speed_is_tracked_from_sector_to_sector(noisy, tolerance):
    rng, before, columns = np.random.default_rng(0), None, None
    for decision in range(30):
        now = sensors_with(opponents=200, curLapTime=0.08 * decision)
        now.opponents[0, 17 + decision % 2] = 50 - 10 * 0.08 * decision
        now = with_noise(now, rng) if noisy else now
        columns, before = nearby_cars(View(now, before or now, np.zeros((1, 2)), None, columns)), now
    nearness, closing, _ = columns.reshape(3, 14)
    assert np.flatnonzero(nearness).tolist() == [7]
    assert 12 * closing[7] == pytest.approx(10, abs=tolerance)
    assert not nearby_cars(View(Sensors(1), Sensors(1), np.zeros((1, 2)), None, columns)).any()


def closing_speeds(distances, noisy=False, **settings):
    rng, before, columns, speeds = np.random.default_rng(0), None, None, []
    for decision, distance in enumerate(distances):
        now = sensors_with(opponents=200, curLapTime=0.08 * decision)
        now.opponents[0, 18] = distance
        now = with_noise(now, rng) if noisy else now
        columns, before = nearby_cars(View(now, before or now, np.zeros((1, 2)), None, columns), **settings), now
        speeds.append(12 * columns[0, 14 + 7])
    return speeds


def test_a_prompt_closing_speed_shows_braking_at_once_but_neither_noise_nor_another_car():
    braking = [50, 50, 49.6, 48.8, 47.6]
    assert closing_speeds(braking, prompt=True) == pytest.approx([0, 0, 5, 10, 15], abs=0.01)
    assert closing_speeds(braking)[-1] < 6
    assert closing_speeds(braking, noisy=True, prompt=True) == closing_speeds(braking, noisy=True)
    assert closing_speeds([50, 49.6, 45, 44.8], prompt=True) == pytest.approx([0, 5, 0, 2.5], abs=0.01)


def test_the_rays_alone_give_the_roads_width_and_how_it_turns():
    now = Sensors(RECORDINGS["corkscrew.car1-ow1.fast-laps/states"][20:])
    now = now.of(np.abs(now.trackPos) < 0.95)
    briefing = brief(load_track("corkscrew"), load_car("car1-ow1"), "car1-ow1")
    columns = road_by_rays(View(now, now, np.zeros((len(now), 2)), briefing), angles=RAYS, seconds=[0.5])
    assert np.median(4 * (columns[:, 0] + 3)) == pytest.approx(briefing.width, abs=0.3)
    turns = briefing.direction_at(now.distFromStart + now.speedX / 7.2) - briefing.direction_at(now.distFromStart)
    assert np.corrcoef(columns[:, 5], turns)[0, 1] > 0.85


def test_a_jump_is_remembered_until_it_fades_or_the_episode_ends():
    briefing = brief(load_track("corkscrew"), load_car("car1-ow1"), "car1-ow1")

    def felt(z, seconds, earlier=None):
        now, before = sensors_with(z=z, curLapTime=1 + seconds), sensors_with(z=0.25, curLapTime=1)
        return felt_jumps(View(now, before, np.zeros((1, 2)), briefing, earlier), fade_s=8)

    assert not felt(0.25, 0.08).any()
    flight = felt(1.0, 0.08)
    assert flight[0, 0] > 2
    assert felt(0.25, 0.08, flight) == pytest.approx(0.99 * flight, abs=1e-4)
    assert not felt(0.25, 0, flight).any()
