"""`sim=torcs` on a Windows kit. The real one cannot be shipped, so these run a stand-in."""

import json
import os
import shutil
import socket
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from helpers import BUNDLED_POLICY, DATA, ROOT, read_rows, running, wait_until
from mock_kit import make_kit, set_number

from torcs_rl import doctor, evaluate, train
from torcs_rl.builders.make import make_vector_env
from torcs_rl.sim.ports import bindable_port

REAL = ["sim=torcs", "sim.timeout_s=60"]


@pytest.fixture
def kit(monkeypatch):
    return make_kit("Zoë's kit/torcs", monkeypatch)


def contents(folder):
    return {file: file.is_file() and file.read_bytes() for file in folder.rglob("*")}


def lap(*overrides):
    evaluate.main([*overrides, "out=laps.json"])
    return json.loads(Path("laps.json").read_text())["runs"][0]


def test_a_lap_on_the_kit_is_of_its_version_and_leaves_it_untouched(kit):
    before = contents(kit)
    real = lap(BUNDLED_POLICY, *REAL, f"torcs_home={kit.parent}")
    assert (real["physics"], real["clean"], real["missed_ticks"]) == ("1.3.4", True, 0)
    assert real["lap_time"] == pytest.approx(lap(BUNDLED_POLICY, "physics=1.3.4")["lap_time"], abs=0.1)
    assert contents(kit) == before


@pytest.mark.slow
def test_training_on_the_kit_races_the_runs_own_car_once_its_file_has_gone(kit):
    set_number(shutil.copy(ROOT / "cars/1.3.4/car1-ow1.xml", "light.xml"), "initial fuel", 20)
    home = f"torcs_home={kit}"
    train.main([*REAL, home, "car=light.xml", "num_envs=2", "total_steps=20", "eval_laps=0", "run_dir=run"])
    Path("light.xml").unlink()
    telemetry = lap("checkpoint=run", *REAL, home)["telemetry"]
    assert float(read_rows(telemetry)[0]["fuel"]) == pytest.approx(20, abs=0.1)


@pytest.mark.slow
def test_a_dead_kit_is_replaced(kit):
    with closing(make_vector_env(1, REAL, torcs_home=kit)) as env:
        env.reset(seed=0)
        env.simulator.processes[0].process.kill()
        ends = [env.step(np.zeros((1, 2)))[4].get("final_info", {}).get("end") for _ in range(5)]
        assert [end[0] for end in ends if end is not None] == ["lost"]


@pytest.mark.slow
def test_neither_the_kit_nor_its_copy_outlives_a_killed_owner(kit):
    script = (
        "import gymnasium, sys, time\n"
        "env = gymnasium.make_vec('torcs_rl:Torcs-v0', 1, overrides=sys.argv[1:]); env.reset()\n"
        "print(env.simulator.processes[0]._clients[0]._address, env.simulator._keeper.folder, flush=True)\n"
        "time.sleep(100)"
    )
    with running([sys.executable, "-c", script, *REAL, f"torcs_home={kit}"]) as owner:
        address, folder = owner.stdout.readline().strip().split(" ", 1)
        port = int(address.split(":")[1])
        assert (bindable_port(port), Path(folder, "0/wtorcs.exe").exists()) == (None, True)
    wait_until(lambda: bindable_port(port) and not Path(folder).exists(), 30)


def test_the_kit_refuses_other_physics_and_warns_of_a_policy_from_1_3_7(kit):
    for physics, message in {"1.3.7": "which is 1.3.4", "both": "needs sim=embedded"}.items():
        with pytest.raises(ValueError, match=message):
            evaluate.main([BUNDLED_POLICY, "sim=torcs", f"torcs_home={kit}", f"physics={physics}"])
    with pytest.warns(match=r"trained on TORCS 1\.3\.7, not 1\.3\.4"):
        assert not lap(f"checkpoint={DATA / 'format2-policies/corkscrew-car1-ow1.pt'}", f"torcs_home={kit}")["clean"]


def test_doctor_names_the_version_and_wants_no_compiler(kit, capsys):
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as taken:
        taken.bind(("127.0.0.1", 0))
        assert doctor.main([f"torcs_home={kit}", f"port={taken.getsockname()[1]}"]) == 0
    out = capsys.readouterr().out
    assert "ok  TORCS         version 1.3.4" in out
    assert "In use" in out
    assert "compiler" not in out


def test_a_missing_wine_or_scr_server_is_named(kit, monkeypatch):
    if os.name != "nt":
        monkeypatch.setenv("PATH", "")
        with pytest.raises(FileNotFoundError, match="wine32"):
            evaluate.main([BUNDLED_POLICY, "sim=torcs", f"torcs_home={kit}"])
    (kit / "drivers/scr_server/scr_server.dll").unlink()
    with pytest.raises(FileNotFoundError, match="has no scr_server"):
        evaluate.main([BUNDLED_POLICY, "sim=torcs", f"torcs_home={kit}"])
