import ast
import re
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from helpers import BUNDLED_POLICY, RECORDINGS, ROOT, assert_export_drives_as_evaluate_does, entrant_of, serving

from torcs_rl import export
from torcs_rl.builders.drivers import load_pilot
from torcs_rl.builders.make import make_env
from torcs_rl.checkpoints.storage import load_checkpoint, save_checkpoint
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import ExportConfig
from torcs_rl.driver.pilot import Pilot
from torcs_rl.driver.signals import Sensors


def test_the_file_needs_only_numpy_and_gives_equal_controls_on_a_recorded_lap():
    export.main([BUNDLED_POLICY])
    tree = ast.parse(Path("driver.py").read_text(encoding="utf-8"), feature_version=(3, 10))
    imported = {
        getattr(node, "module", None) or node.names[0].name
        for node in ast.walk(tree)
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    assert {name.split(".")[0] for name in imported} - sys.stdlib_module_names == {"numpy"}

    file = runpy.run_path("driver.py")
    exported = entrant_of(file)
    own = Pilot(*load_pilot(read_config(ExportConfig), "corkscrew-car1-ow1")[1][1:])
    gears = set()
    for row in RECORDINGS["corkscrew.car1-ow1.fast-laps/states"][:, None]:
        controls = own.answer(Sensors(row))
        assert np.array_equal(exported.answer(file["Sensors"](row)).rows, controls.rows)
        gears.add(controls.gear[0])
    assert len(gears) >= 5


def test_a_race_sees_what_training_sees():
    _, cockpit, policy = load_pilot(read_config(ExportConfig), "corkscrew-car1-ow1")[1]
    env = make_env(spawn="grid", overrides=["action.max_delay=0"])
    observation, _ = env.reset(seed=0)
    pilot = Pilot(cockpit, policy)
    for _ in range(300):
        raced = pilot.answer(env.batch.sensors, missed_ticks=3)
        observation, *_ = env.step(policy(observation[None])[0])
        assert (raced.steer, raced.accel, raced.brake) == (
            env.batch.controls.steer,
            env.batch.controls.accel,
            env.batch.controls.brake,
        )


def test_the_file_drives_a_clean_lap(sim):
    export.main([BUNDLED_POLICY, "out=my driver.py"])
    with serving(f"sim={sim}", "laps=1") as (port, _):
        result = subprocess.run(
            [sys.executable, "my driver.py", "-p", str(port)], capture_output=True, text=True, timeout=120
        )
    assert (result.returncode, result.stderr) == (0, "")
    assert float(re.search(r"lap: ([\d.]+) s, damage 0\n", result.stdout)[1]) < 64.7


def test_names_in_a_checkpoint_stay_text():
    name = "\"\"\"\n'''\nopen('sprung', 'w') # {x}"
    checkpoint = load_checkpoint(ROOT / "policies/corkscrew-car1-ow1.pt")
    features = checkpoint["config"]["observation"]["features"]
    features[name] = features.pop("lap_phase") | {"use": "lap_phase"}
    save_checkpoint(Path("odd.pt"), checkpoint)
    export.main(["checkpoint=odd.pt"])
    assert name in runpy.run_path("driver.py")["ROSTER"].members[0].observation["features"]
    assert not Path("sprung").exists()


def test_only_an_earlier_export_is_overwritten():
    for _ in range(2):
        export.main([BUNDLED_POLICY])
    edited = Path("driver.py").read_bytes() + b"# a week of work"
    Path("driver.py").write_bytes(edited)
    with pytest.raises(FileExistsError):
        export.main([BUNDLED_POLICY])
    assert Path("driver.py").read_bytes() == edited


def test_the_racer_exports_like_any_other():
    assert assert_export_drives_as_evaluate_does("checkpoint=racer-car1-ow1").action["recovers"]


def test_it_says_when_its_physics_is_not_the_kits(capsys):
    export.main([BUNDLED_POLICY, "physics=1.3.7"])
    assert "Try evaluate physics=1.3.4" in capsys.readouterr().out
