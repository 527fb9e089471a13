"""`car=[a,b]`."""

import shutil
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from helpers import ONE_LAP, ROOT, Page, read_rows

from torcs_rl import api, export, report, train
from torcs_rl.checkpoints.storage import load_checkpoint

ID, CARS = "torcs_rl:Torcs-v0", ["car1-ow1", "car1-trb1"]
TINY = [*ONE_LAP, "num_envs=8", "rollout_steps=64", "agent.hidden=[8]", "action.initial=[0.4,0.9]"]
TINY += ["agent.final_lr_share=1"]


def test_each_car_of_a_vector_env_drives_as_in_an_env_of_its_model_alone():
    def speeds(cars, **keys):
        envs = gymnasium.make_vec(ID, cars, spawn="grid", action={"name": "gears", "max_delay": 0}, **keys)
        envs.reset(seed=0)
        for _ in range(30):
            envs.step(np.tile([0, 0.4, -0.5], (cars, 1)))
        return envs.unwrapped.cars, envs.unwrapped.sensors.speedX.tolist()

    (names, together), (_, first), (_, second) = speeds(4, car=CARS), *(speeds(2, car=car) for car in CARS)
    assert names == ["car1-ow1", "car1-ow1", "car1-trb1", "car1-trb1"]
    assert together == first + second
    assert first != second


def test_the_env_of_one_car_draws_its_model():
    env = gymnasium.make(ID, car=CARS)
    assert {env.reset(seed=seed)[1]["car"] for seed in range(8)} == set(CARS)
    env.reset(options={"car": "car1-trb1"})
    assert env.step(np.float32([0, 1]))[4]["car"] == env.unwrapped.batch.cockpit.briefing.car_name == "car1-trb1"


@pytest.mark.slow
def test_a_run_learns_both_cars_stands_alone_and_is_reported_timed_and_exported_in_each(recwarn, capsys):
    shutil.copy(ROOT / "cars/car1-trb1.xml", "mine.xml")
    keys = [*TINY, "car=[car1-ow1,mine.xml]"]
    train.main([*keys, "total_steps=1280", "run_dir=whole"])
    train.main([*keys, "total_steps=640", "run_dir=run"])
    Path("mine.xml").unlink()
    train.main(["resume=run", "total_steps=1280"])
    assert (episodes := read_rows("run/episodes.csv")) == read_rows("whole/episodes.csv")
    assert {row["car"] for row in episodes} == {"car1-ow1", "mine"}
    assert {"lap_time/corkscrew.car1-ow1", "lap_time/corkscrew.mine"} < read_rows("run/evaluations.csv")[0].keys()

    report.main(["run_dir=run", "car=mine", "reference=none"])
    assert "They are in mine" in Page("run/report.html").text
    assert f"<td>{sum(row['car'] == 'mine' for row in episodes)}</td>" in Path("run/report.html").read_text("utf-8")
    fuels = [api.evaluate(checkpoint="run", **car)["runs"][0]["telemetry"]["fuel"][0] for car in ({}, {"car": "mine"})]
    assert fuels[0] != fuels[1]
    capsys.readouterr()
    export.main(["checkpoint=run"])
    assert [line.split()[1] for line in capsys.readouterr().out.splitlines() if line.startswith("run:")] == [
        "car1-ow1",
        "mine",
    ]
    assert not [each for each in recwarn if "trained" in str(each.message)]

    train.main(["branch=run", "run_dir=one", "car=car1-trb1", "total_steps=1344"])
    assert "more_cars" not in load_checkpoint(Path("one/last.pt"))["world"]
