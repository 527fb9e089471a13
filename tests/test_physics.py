"""The two versions of TORCS: how they are chosen, mixed and saved."""

import json
import shutil
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pytest
import yaml
from helpers import BUNDLED_POLICY, DATA, RAYS, ROOT, load_car, load_track, read_rows
from mock_kit import make_kit, set_number

from torcs_rl import evaluate, report, serve, train
from torcs_rl.config.build import build_venue, make_vector_env
from torcs_rl.config.compose import compose
from torcs_rl.config.policies import load_entrant
from torcs_rl.driver.signals import Controls
from torcs_rl.sim.base import Spawns
from torcs_rl.sim.embedded.simulator import EmbeddedSimulator
from torcs_rl.task.briefing import shift_points
from torcs_rl.training.checkpoint import load_checkpoint
from torcs_rl.training.problem import rank_of
from torcs_rl.training.trials import EmbeddedTrial
from torcs_rl.world import library
from torcs_rl.world.install import find_install

TRACK = load_track("corkscrew")
NEW, OLD = (load_car("car1-ow1", physics=version) for version in ("1.3.7", "1.3.4"))
TINY = ["num_envs=32", "agent.hidden=[16]", "agent.batch_size=64", "total_steps=640", "eval_every=1000000"]
OF_1_3_7 = [f"checkpoint={file}" for file in sorted((DATA / "format2-policies").iterdir())]


def laps(*overrides):
    evaluate.main([*overrides, "out=laps.json"])
    return json.loads(Path("laps.json").read_text())


def cornered(cars, count):
    simulator, controls = EmbeddedSimulator(TRACK, cars, count, RAYS), Controls(count)
    speeds = np.where(np.arange(count) % 2, 0.0, 30.0)
    simulator.reset(np.arange(count), Spawns(np.full(count, 100.0), np.zeros(count), speeds), shift_points(NEW))
    controls.accel[:], controls.steer[:] = 0.3, 0.05
    return simulator.advance(controls, 50, shift_points(NEW)).rows, simulator.versions


def test_the_kits_car_has_its_own_figures_and_defaults():
    def figures(car):
        gear = car.differentials[1]
        return car.wheels[0].spring.max_length, gear.lock_torque, car.gears[0].ratio / gear.ratio

    assert (figures(NEW), figures(OLD)) == (pytest.approx((0.25, 5000, -4)), pytest.approx((0.2, 300, -2)))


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


@pytest.mark.parametrize("policy", OF_1_3_7, ids=["asphalt", "record"])
def test_a_policy_from_1_3_7_is_clean_there_and_predicted_to_fail_on_the_kit_as_it_does(policy):
    assert [(run["physics"], run["clean"]) for run in laps(policy)["runs"]] == [("1.3.7", True)]
    with pytest.warns(match=r"trained on TORCS 1\.3\.7, not 1\.3\.4"):
        assert laps(policy, "physics=1.3.4", "runs=4", "delay=0.5")["clean_rate"] < 1


@pytest.mark.parametrize("name", [file.stem for file in sorted((ROOT / "policies").iterdir())])
def test_a_bundled_policy_is_shown_and_clean_on_both(name, recwarn):
    result = laps(f"checkpoint={name}", "track=corkscrew", "runs=2", "delay=0.5")
    assert [run["physics"] for run in result["runs"]] == ["1.3.7", "1.3.7", "1.3.4", "1.3.4"]
    assert [each["clean_rate"] for each in result["by_physics"].values()] == [1, 1]
    assert not recwarn.list


def test_training_takes_both_or_else_the_version_of_torcs_home(monkeypatch):
    def physics(folder, *overrides):
        train.main([*TINY, f"run_dir={folder}", *overrides])
        return yaml.safe_load(Path(folder, "config.yaml").read_text(encoding="utf-8"))["physics"]

    assert physics("default") == "both"
    assert physics("kit", f"torcs_home={make_kit('kit/torcs', monkeypatch)}") == "1.3.4"
    with pytest.warns(match=r"is TORCS 1\.3\.1\. The nearest physics is 1\.3\.4"):
        assert physics("older", f"torcs_home={make_kit('gym/torcs', monkeypatch, '1.3.1')}") == "1.3.4"
    report.main(["run_dir=default", "physics=1.3.4"])
    with pytest.raises(ValueError, match=r"no laps with physics=1\.3\.7"):
        report.main(["run_dir=kit", "physics=1.3.7"])
    with pytest.raises(ValueError, match="would change the run"):
        train.main(["resume=kit", "physics=both"])
    with pytest.raises(ValueError, match="one TORCS at a time"):
        serve.main(["physics=both"])


def test_an_install_tells_its_version_from_its_program_or_else_its_cars(torcs):
    assert (torcs.install.release, torcs.install.version) == ("1.3.7", "1.3.7")
    data = find_install(str(torcs.install.data_dir))
    assert (data.release, data.version) == (None, "1.3.7")


def test_an_edited_car_of_an_install_serves_both_versions_and_an_unedited_one_gives_way(monkeypatch):
    kit = make_kit("kit/torcs", monkeypatch)
    assert library.load_car("car1-ow1", str(kit), "1.3.7") == NEW
    set_number(kit / "cars/car1-ow1/car1-ow1.xml", "initial fuel", 20)
    assert [library.load_car("car1-ow1", str(kit), version).fuel for version in ("1.3.4", "1.3.7")] == [20, 20]


def test_an_old_run_resumes_on_1_3_7_with_the_columns_that_it_had():
    shutil.copytree(DATA / "format2-tracks", "run")
    train.main(["resume=run", "total_steps=1200"])
    assert load_checkpoint(Path("run/last.pt"))["config"]["physics"] == "1.3.7"
    rows = read_rows("run/evaluations.csv")
    assert rows[-1]["step"] >= "1200"
    assert None not in rows[-1]


def test_a_trial_tells_a_safe_policy_from_one_that_is_clean_on_1_3_7_alone():
    def shares(policy):
        config = compose("evaluate", [policy, "physics=both"])
        with warnings.catch_warnings(action="ignore"):
            world, cockpit, network = load_entrant(config)
        trial = EmbeddedTrial(build_venue(config, world, cockpit.ray_angles), world.cars, cockpit.ray_angles, 16)
        times = trial(cockpit, network)
        assert np.array_equal(times, trial(cockpit, network), equal_nan=True)
        assert len(set(times[:16])) > 8
        return np.isfinite(times).reshape(2, 16).mean(axis=1)

    assert shares(BUNDLED_POLICY).min() >= 0.9
    on_1_3_7, on_1_3_4 = shares(OF_1_3_7[1])
    assert on_1_3_7 >= 0.8 > 0.3 >= on_1_3_4


def test_the_best_policy_is_the_most_often_clean_and_then_the_fastest_on_average():
    def rank(share, mean, lap):
        return rank_of({"finished": True, "clean": True, "lap_time": lap, "clean_share": share, "mean_lap_time": mean})

    assert rank(1, 64, 64) > rank(1, 64.1, 63.5) > rank(0.98, 63, 63)
