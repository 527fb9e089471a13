from contextlib import closing

import numpy as np
from helpers import RAYS, load_car, load_track, on_grid

from torcs_rl.builders.simulators import build_simulator
from torcs_rl.builders.worlds import build_world
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import ServeConfig
from torcs_rl.driver.signals import Controls

TRACK, CAR = load_track("corkscrew"), load_car("car1-ow1")


def test_the_focus_is_off_beyond_90_degrees(sim):
    config, readings = read_config(ServeConfig, [f"sim={sim}"]), {}
    with closing(build_simulator(config, build_world(config), 1, RAYS, racing=True)) as simulator:
        for angle in (-91, -90, 90, 91, 360):
            simulator.reset(np.arange(1), on_grid(TRACK))
            controls = Controls(np.float32([[0, 1, 0, 0, 0, angle]]))
            readings[angle] = max(simulator.advance(controls).focus.max() for _ in range(160))
    assert [angle for angle, reading in readings.items() if reading > 0] == [-90, 90]
