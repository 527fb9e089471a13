"""The two versions of TORCS: how they are mixed and saved."""

import gymnasium
import numpy as np
import pytest
from helpers import RAYS, load_car, load_track

from torcs_rl.builders.make import make_vector_env
from torcs_rl.driver.signals import Controls
from torcs_rl.sim.base import Spawns
from torcs_rl.sim.embedded.simulator import EmbeddedSimulator
from torcs_rl.task.brief import shift_points

TRACK = load_track("corkscrew")
NEW, OLD = (load_car("car1-ow1", physics=version) for version in ("1.3.7", "1.3.4"))


def cornered(cars, count):
    simulator, controls = EmbeddedSimulator(TRACK, cars, count, RAYS), Controls(count)
    speeds = np.where(np.arange(count) % 2, 0.0, 30.0)
    simulator.reset(np.arange(count), Spawns(np.full(count, 100.0), np.zeros(count), speeds), shift_points(NEW))
    controls.accel[:], controls.steer[:] = 0.3, 0.05
    return simulator.advance(controls, 50, shift_points(NEW)).rows, simulator.versions


@pytest.mark.parametrize("count", [2, 21, 64])
def test_cars_of_both_versions_drive_as_each_would_alone(count):
    rows, versions = cornered([NEW, OLD], count)
    alone = {car.physics.version: cornered(car, count)[0] for car in (NEW, OLD)}
    assert versions.count("1.3.4") == count // 2
    assert not np.allclose(*alone.values(), atol=0.01)
    assert np.array_equal(rows, [alone[version][index] for index, version in enumerate(versions)])


def test_the_env_stays_on_1_3_7_unless_told_and_a_lone_car_draws_its_version():
    def versions(**keys):
        env = gymnasium.make("torcs_rl:Torcs-v0", **keys)
        return [env.reset(seed=seed) and env.unwrapped.batch.simulator.versions[0] for seed in [*range(8), *range(8)]]

    drawn = versions(physics="both")
    assert (set(versions()), set(versions(physics="1.3.4")), set(drawn)) == ({"1.3.7"}, {"1.3.4"}, {"1.3.4", "1.3.7"})
    assert drawn[:8] == drawn[8:]


@pytest.mark.parametrize("count", [1, 20])
def test_a_saved_state_is_read_by_name_whatever_fields_it_had(count):
    first, second = (make_vector_env(count, physics="both") for _ in range(2))
    second.reset(seed=0)
    for seed in range(20):  # until a lone car has the other version
        first.reset(seed=seed)
        if first.simulator.versions != second.simulator.versions:
            break
    state = first.state_dict()
    saved = state["simulator"]
    kept = [index for index, name in enumerate(saved["fields"]) if name != "damage"][::-1]
    saved["fields"] = [*(saved["fields"][index] for index in kept), "since dropped"]
    saved["cars"] = saved["cars"][:, [*kept, 0]]
    second.load_state_dict(state)
    for _ in range(20):
        ours, theirs = (env.step(np.full((count, 2), 0.2))[0] for env in (first, second))
    assert np.array_equal(ours, theirs)
