"""Print a digest of each of some seeded results. A change that keeps the behaviour keeps every line.

python scripts/pin_results.py NEW_FOLDER [NAME ...]

Digests differ between processors, so compare two checkouts on one machine. PYTHONPATH=CHECKOUT/src chooses one.
"""

import contextlib
import csv
import hashlib
import importlib
import io
import os
import runpy
import shutil
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch

ROOT = Path(__file__).resolve().parents[1]
SHORT = "total_steps=24000 eval_every=12000 eval_laps=4 num_envs=32 cores=1"
PPO = "agent=ppo rollout_steps=2048"
TUNE = "tune driver=starter.py +space.BRAKING=[6,24] +space.TOP_SPEED=[150,260] trials=12 runs=2 cores=1"
COMMANDS = {
    "sac": f"train {SHORT} run_dir=sac",
    "ppo": f"train {SHORT} {PPO} init=corkscrew-car1-ow1 eval_laps=16 noisy=true run_dir=ppo",
    "workers": f"train {SHORT} {PPO} init=corkscrew-car1-ow1 cores=3 run_dir=workers",
    "tracks": f"train {SHORT} {PPO} tracks=corkscrew track_variants=1 agent.overlap=false run_dir=tracks",
    "racer": f"train experiment=racer {SHORT} rollout_steps=2048 eval_laps=16 init=racer-car1-ow1 run_dir=racer",
    "pendulum": "train env_id=Pendulum-v1 total_steps=3000 num_envs=4 agent.warmup_steps=500 run_dir=pendulum",
    "lap": "evaluate checkpoint=corkscrew-car1-ow1 runs=2 laps=2 delay=0.5 noisy=true out=lap/out.json",
    "script": "evaluate driver=starter.py runs=2 delay=3.5 out=script/out.json",
    "crash": "evaluate checkpoint=corkscrew-car1-ow1 runs=3 delay=3.5 out=crash/out.json",
    "tuning": f"{TUNE} out=tuning/tuned.py",
    "race": "race drivers=starter.py,racer-car1-ow1,corkscrew-car1-ow1 laps=2 runs=2 noisy=true out=race/out.json",
    "audit": "audit physics=1.3.7 out=audit/out.json",
    "export": "export checkpoint=racer-car1-ow1 out=export/driver.py",
}


def _flat(value: Any) -> Iterator[bytes]:
    """Of a checkpoint, without its paths and what depends on the clock."""
    if isinstance(value, dict):
        for key in sorted(value.keys() - {"seconds", "table_sizes", "config", "ticks"}, key=str):
            yield from _flat(value[key])
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _flat(item)
    elif value is not None:
        yield value.numpy().tobytes() if isinstance(value, torch.Tensor) else repr(value).encode()


def _answers(file: Path) -> Iterator[bytes]:
    """Of an exported file, to a recorded lap."""
    names = runpy.run_path(str(file))
    pilot = names["Pilot"](names["Cockpit"](names["OBSERVATION"], names["ACTION"], names["BRIEFING"]), names["POLICY"])
    for row in np.load(ROOT / "tests/data/recordings.npz")["corkscrew.car1-ow1.fast-laps/states"][:, None]:
        yield pilot.answer(names["Sensors"](row)).rows.tobytes()


def _contents(file: Path) -> Iterator[bytes]:
    if file.suffix == ".pt":
        yield from _flat(torch.load(file))
    elif file.name == "driver.py":
        yield from _answers(file)
    elif file.suffix == ".csv":
        rows = csv.DictReader(file.read_text(encoding="utf-8").splitlines())
        kept = [repr(row | {"seconds": 0}).encode() for row in rows if not row.get("name", "").startswith("time/")]
        yield from sorted(kept) if file.name == "metrics.csv" else kept  # a worker's evaluation comes when it is ready
    elif file.suffix in (".json", ".py"):
        yield file.read_bytes()


def main(folder: str, *names: str) -> None:
    Path(folder).mkdir(parents=True)
    os.chdir(folder)
    shutil.copy(ROOT / "examples/starter.py", ".")
    warnings.simplefilter("ignore")
    for name in names or COMMANDS:
        command, *overrides = COMMANDS[name].split()
        with contextlib.redirect_stdout(io.StringIO()):
            importlib.import_module(f"torcs_rl.{command}").main(overrides)
        parts = (part for file in sorted(Path(name).iterdir()) for part in _contents(file))
        print(f"{name:<9} {hashlib.sha256(b''.join(parts)).hexdigest()[:16]}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 1 else sys.exit(__doc__)
