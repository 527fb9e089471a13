import numpy as np
import pytest
from helpers import RAYS, load_car, load_track, read_json, write

from torcs_rl import race
from torcs_rl.driver.signals import Controls
from torcs_rl.sim.base import Spawns
from torcs_rl.sim.embedded.mixed_race import MixedRaceSimulator
from torcs_rl.sim.embedded.races import RaceSimulator

pytestmark = pytest.mark.slow  # it has a kernel of its own to compile

TRACK, LIGHT, HEAVY = load_track("corkscrew"), load_car("car1-ow1"), load_car("car1-trb1")


def launched(simulator, places, throttles, ticks):
    count = len(places)
    simulator.reset(np.arange(count), Spawns(np.array(places, float), np.zeros(count), np.zeros(count)))
    controls = Controls(count)
    controls.accel[:], controls.gear[:] = throttles, 1
    return [simulator.advance(controls) for _ in range(ticks)]


def test_each_car_drives_exactly_as_in_a_race_of_its_own_model():
    places = [3590, 3300]
    mixed = launched(MixedRaceSimulator(TRACK, [LIGHT, HEAVY], [RAYS] * 2), places, 0.4, 150)[-1]
    for seat, car in enumerate((LIGHT, HEAVY)):
        alike = launched(RaceSimulator(TRACK, car, 1, 2, RAYS, torcs_clock=True), places, 0.4, 150)[-1]
        assert mixed.speedX[seat] == pytest.approx(alike.speedX[seat], rel=1e-3)
    assert mixed.speedX[0] > 1.1 * mixed.speedX[1] > 5


def test_a_hit_keeps_the_momentum_of_two_masses():
    ticks = launched(MixedRaceSimulator(TRACK, [LIGHT, HEAVY], [RAYS] * 2), [3500, 3490], [0, 0.6], 300)
    hit = next(index for index, each in enumerate(ticks) if each.damage.any())
    assert ticks[hit].opponents[0].min() == pytest.approx((LIGHT.length + HEAVY.length) / 2, abs=0.25)
    earlier, before, after = (ticks[hit + step].speedX for step in (-3, -1, 1))
    gained, lost = (after - before) - (before - earlier)  # less what the throttle adds
    assert gained / -lost == pytest.approx(HEAVY.mass / LIGHT.mass, rel=0.12)


def test_a_race_of_two_models_is_as_in_torcs(torcs):
    write("go.py", "def drive(s): return dict(accel=0.5, gear=1, steer=s['angle'], meta=s['curLapTime'] > 5)")
    for sim in ("embedded", "torcs"):
        race.main(["drivers=go.py,go.py", "driver_cars=car1-ow1,car1-trb1", f"sim={sim}", f"out={sim}.json"])
    ours, theirs = (read_json(f"{sim}.json")["runs"] for sim in ("embedded", "torcs"))
    assert [run["car"] for run in theirs] == ["car1-ow1", "car1-trb1"]
    assert [run["distance"] for run in ours] == pytest.approx([run["distance"] for run in theirs], rel=0.02)
    assert theirs[0]["distance"] > 1.1 * theirs[1]["distance"]


def test_each_driver_needs_a_car():
    with pytest.raises(ValueError, match="has 1 cars, and drivers= has 2"):
        race.main(["drivers=racer-car1-ow1,racer-car1-ow1", "driver_cars=car1-ow1"])
