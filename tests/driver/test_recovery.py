import numpy as np
import pytest

from torcs_rl.builders.drivers import load_driver
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import EvaluateConfig
from torcs_rl.driver.signals import Controls
from torcs_rl.evaluation.venue import build_venue

RACER = "racer-car1-ow1"


@pytest.mark.slow
@pytest.mark.parametrize("tick", [300, 1000, 2200])
def test_the_racer_gets_going_again_after_a_spin(tick):
    config, racer = load_driver(read_config(EvaluateConfig, ["physics=1.3.7"]), RACER)
    venue, driver = build_venue(config, racer.world, racer.ray_angles), racer.new_driver()
    now = venue.simulator.reset(np.arange(1), venue.spawn)
    for _ in range(tick):
        now = venue.simulator.advance(driver.answer(now))
    while now.speedX[0] > 60:
        controls = driver.answer(now)
        controls.accel[:], controls.brake[:] = 0, 0.3
        now = venue.simulator.advance(controls)
    while abs(now.angle[0]) < 2:
        now = venue.simulator.advance(Controls(np.array([[1, 0, 0, 1, 1, 0]], np.float32)))
    spun_at = now.distRaced[0]
    for _ in range(1500):
        now = venue.simulator.advance(driver.answer(now))
    assert now.distRaced[0] > spun_at + 400


@pytest.mark.parametrize(("track", "tick", "steer"), [("brondehach", 1000, -0.6), ("e-track-3", 600, -0.3)])
def test_a_car_that_idles_low_gets_out_of_the_sand(track, tick, steer):
    keys = ["physics=1.3.4", f"track={track}", "car=car1-trb1"]
    config, racer = load_driver(read_config(EvaluateConfig, keys), "league")
    venue, driver = build_venue(config, racer.world, racer.ray_angles), racer.new_driver()
    now = venue.start()
    for _ in range(tick):
        now = venue.simulator.advance(driver.answer(now))
    for _ in range(110):
        now = venue.simulator.advance(Controls(np.array([[0.3, 0, 0, now.gear[0], steer, 0]], np.float32)))
    left_at = now.distRaced[0]
    for _ in range(2000):
        now = venue.simulator.advance(driver.answer(now))
    assert now.distRaced[0] > left_at + 250
