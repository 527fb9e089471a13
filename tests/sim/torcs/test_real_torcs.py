import json
import os
import signal
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from helpers import (
    BUNDLED_POLICY,
    RAYS,
    RECORDED_EVERY,
    RECORDINGS,
    ROOT,
    assert_sensors_agree,
    load_track,
    on_grid,
    read_rows,
    replay,
    running,
    wait_until,
)

from torcs_rl import evaluate, train
from torcs_rl.analysis.line_follower import follow_lap
from torcs_rl.builders.make import make_env, make_vector_env
from torcs_rl.builders.simulators import build_simulator
from torcs_rl.builders.worlds import build_world
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import EvaluateConfig, ServeConfig
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.venue import build_venue
from torcs_rl.sim.remote import RemoteCar
from torcs_rl.sim.torcs import program
from torcs_rl.task.brief import brief, shift_points

pytestmark = pytest.mark.usefixtures("torcs")
TRACK = load_track("corkscrew")


def simulator_with(*overrides):
    config = read_config(ServeConfig, overrides)
    return closing(build_simulator(config, build_world(config), 1, RAYS, racing=True))


def test_our_robot_senses_what_the_recorded_server_sensed():
    name = "corkscrew.car1-ow1.fast-laps"
    with simulator_with("sim=torcs") as simulator:
        ours = Sensors(replay(simulator, TRACK, RECORDINGS[f"{name}/controls"]).rows[::RECORDED_EVERY].copy())
    recorded = Sensors(RECORDINGS[f"{name}/states"][: len(ours)])
    assert_sensors_agree(ours, recorded)
    for sensor in (
        "curLapTime",
        "damage",
        "distRaced",
        "fuel",
        "gear",
        "rpm",
        "speedX",
        "speedY",
        "speedZ",
        "wheelSpinVel",
        "z",
        "focus",
        "opponents",
    ):
        assert getattr(ours, sensor) == pytest.approx(getattr(recorded, sensor), rel=0.005, abs=0.01), sensor


def test_our_robot_holds_delays_and_shifts_as_the_driver_does():
    rule, speeds = shift_points(build_world(read_config(ServeConfig)).car), []
    for plain_scr in (False, True):
        with simulator_with("sim=torcs", "distance_to_start=150") as simulator:
            if plain_scr:
                simulator._car_class = RemoteCar
            rows = [simulator.reset(np.arange(1), on_grid(TRACK), rule).rows]
            for step in range(110):
                now = Sensors(rows[-1])
                pedals = [0.6 + step / 50, 0] if step < 80 else [0, 0.4]
                controls = Controls(np.float32([[*pedals, 0, 0, round(now.angle[0] - 0.1 * now.trackPos[0], 2), 0]]))
                rows.append(simulator.advance(controls, 4, rule, delay=step // 7 % 2).rows)
            speeds.append(Sensors(np.concatenate(rows)))
    assert speeds[0].gear.max() >= 4 > speeds[0].gear[-1]
    assert speeds[0].rows == pytest.approx(speeds[1].rows, rel=1e-5, abs=1e-4)  # text has six digits


@pytest.mark.parametrize(("policy", "limit"), [(BUNDLED_POLICY, 64.7), ("checkpoint=corkscrew-car1-trb1", 80)])
def test_a_bundled_policy_laps_as_on_the_embedded_simulator(policy, limit):
    def lap(*overrides):
        evaluate.main([policy, *overrides, "out=laps.json"])
        return json.loads(Path("laps.json").read_text())["runs"][0]

    real = lap("sim=torcs")
    assert real["clean"]
    assert real["lap_time"] < limit
    assert real["lap_time"] == pytest.approx(lap()["lap_time"], abs=0.3)
    assert lap("sim=torcs", "delay=1")["clean"]


def test_an_edited_grid_moves_the_car_in_both_simulators_alike():
    text = (
        (ROOT / "tracks/corkscrew.xml").read_text(encoding="utf-8").replace('side" val="left"', 'side" val="right"', 1)
    )
    Path("my é track.xml").write_text(
        text.replace('start" unit="m" val="10.0"', 'start" unit="m" val="1600"'), encoding="utf-8"
    )
    for sim in ("embedded", "torcs"):
        with closing(make_env(sim=sim, spawn="grid", track="my é track.xml", car=ROOT / "cars/car1-trb1.xml")) as env:
            env.reset(seed=0)
            sensors = env.batch.sensors
            assert (sensors.distFromStart[0], sensors.trackPos[0], sensors.fuel[0]) == pytest.approx(
                (2008.45, -1 / 3, 93.98), abs=0.02
            )


@pytest.mark.parametrize("distance", [0, 3608.44])
def test_the_ends_of_the_range_of_grids_start(distance):
    with closing(make_env(sim="torcs", spawn="grid", distance_to_start=distance)) as env:
        env.reset(seed=0)
        assert (env.batch.sensors.distFromStart[0] + 1) % TRACK.length == pytest.approx(1, abs=0.15)


@pytest.mark.parametrize("mishap", ["SIGKILL", "SIGSTOP"])
def test_a_dead_or_hung_torcs_truncates_its_own_episode_and_is_replaced(mishap):
    with closing(make_vector_env(2, ["sim=torcs", "sim.timeout_s=3"])) as env:
        env.reset(seed=0)
        throttle = np.array([[0, 0.3]] * 2)
        for _ in range(5):
            env.step(throttle)
        victim = env.simulator.processes[0].process
        victim.send_signal(getattr(signal, mishap))
        _, reward, terminated, truncated, info = env.step(throttle)
        assert (truncated.tolist(), terminated.any(), reward[0], info["final_info"]["end"][0]) == (
            [True, False],
            False,
            0,
            "lost",
        )
        assert victim.poll() is not None
        assert not env.step(throttle)[3].any()
        assert env.sensors.curLapTime == pytest.approx([0.098, 0.578], abs=0.03)


def test_nothing_outlives_a_killed_owner_and_the_home_folder_stays_untouched(tmp_path):
    script = (
        "import gymnasium, time\n"
        "env = gymnasium.make_vec('torcs_rl:Torcs-v0', num_envs=2, sim='torcs'); env.reset()\n"
        "keeper, processes = env.simulator._keeper, env.simulator.processes\n"
        "print(keeper.folder, keeper.group, *(each.process.pid for each in processes), flush=True)\n"
        "time.sleep(100)"
    )

    def alive(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
        except OSError:
            return False

    (tmp_path / "home").mkdir()
    with running([sys.executable, "-c", script], env=os.environ | {"HOME": str(tmp_path / "home")}) as owner:
        folder, *pids = owner.stdout.readline().split()
        assert len(pids) == 3
        assert all(map(alive, pids))
    wait_until(lambda: not any(map(alive, pids)), 20)
    assert not Path(folder).exists()
    assert not list((tmp_path / "home").iterdir())


def test_training_runs_on_it_and_refuses_rolling_spawns():
    train.main(["sim=torcs", "agent=sac", "total_steps=800", "agent.warmup_steps=400", "run_dir=run"])
    assert len({row["spawned_at"] for row in read_rows("run/episodes.csv")}) > 3
    with pytest.raises(ValueError, match="no rolling spawns"):
        train.main(["sim=torcs", "spawn=uniform", "run_dir=other"])


def test_a_robot_built_for_another_layout_stops_the_race(monkeypatch):
    source = program.ROBOT_SOURCE.read_text(encoding="utf-8")
    Path("robot.c").write_text(source.replace("AT(2656,", "AT(2648,"), encoding="utf-8")
    library = program.build_robot(Path("robot.c"))
    monkeypatch.setattr(program, "build_robot", lambda: library)
    with (
        simulator_with("sim=torcs") as simulator,
        pytest.raises(ConnectionError, match="does not have the memory layout"),
    ):
        simulator.reset(np.arange(1), on_grid(TRACK))
    library.unlink()


@pytest.mark.parametrize(
    "world",
    [
        "track=dirt-5 car=car1-ow1",
        "track=g-track-1 car=155-DTM",  # four-wheel drive
        "track=e-track-5 car=p406",  # front-wheel drive
        "track=michigan car=acura-nsx-sz",  # its torque curve has other revs than its category's
    ],
)
def test_a_rule_based_lap_takes_as_long_as_on_torcs(torcs, world):
    times = []
    for sim in ("embedded", "torcs"):
        config = read_config(EvaluateConfig, [*world.split(), f"sim={sim}"])
        venue = build_venue(config, build_world(config), RAYS)
        with closing(venue.simulator):
            times.append(follow_lap(venue, brief(venue.track, venue.car, "car"))[0])
    assert times[0] == pytest.approx(times[1], rel=0.005)
    assert times[0] > 30
