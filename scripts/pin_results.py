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

import gymnasium
import numpy as np
import torch

import torcs_rl

ROOT = Path(__file__).resolve().parents[1]
SHORT = "total_steps=24000 eval_every=12000 eval_laps=4 num_envs=32 cores=1"
PPO = "agent=ppo rollout_steps=2048"
SAC = "agent=sac agent.warmup_steps=500"
TRAFFIC = "learners=2 opponents=sprinter,past_self,racer-car1-ow1 noisy=true critic.noiseless=true +cost.contact={}"
ARTICLE = "agent.hidden=[16] buffer_filter.drop_share=0.5 action.warmup_brake.above_kmh=9 eval_laps=0"
CLONE = "demonstrations=starter.py demonstration_laps=3 cloning_updates=100"
TUNE = "tune driver=starter.py +space.BRAKING=[6,24] +space.TOP_SPEED=[150,260] trials=12 runs=2 cores=1"
COMMANDS = {
    "sac": f"train {SHORT} agent=sac run_dir=sac",
    "ppo": f"train {SHORT} {PPO} init=corkscrew-car1-ow1 eval_laps=16 noisy=true run_dir=ppo",
    "workers": f"train {SHORT} {PPO} init=corkscrew-car1-ow1 cores=3 run_dir=workers",
    "tracks": f"train {SHORT} {PPO} tracks=corkscrew track_variants=1 agent.overlap=false run_dir=tracks",
    "racer": f"train experiment=racer {SHORT} rollout_steps=2048 eval_laps=16 init=racer-car1-ow1 run_dir=racer",
    "traffic": f"train {SHORT} {PPO} {TRAFFIC} tracks=corkscrew,generated-4 total_steps=8000 run_dir=traffic",
    "article": f"train experiment=revisited {SHORT} {ARTICLE} total_steps=6000 run_dir=article",
    "clone": f"train {SHORT} agent=sac {CLONE} total_steps=6000 run_dir=clone",
    "branch": "train branch=sac spawn=adaptive reward.edge.weight=1 total_steps=30000 run_dir=branch",
    "pendulum": f"train env_id=Pendulum-v1 {SAC} total_steps=3000 num_envs=4 run_dir=pendulum",
    "lap": "evaluate checkpoint=corkscrew-car1-ow1 runs=2 laps=2 delay=0.5 noisy=true out=lap/out.json",
    "script": "evaluate driver=starter.py runs=2 delay=3.5 out=script/out.json",
    "crash": "evaluate checkpoint=corkscrew-car1-ow1 runs=3 delay=3.5 out=crash/out.json",
    "tuning": f"{TUNE} out=tuning/tuned.py",
    "race": "race drivers=starter.py,racer-car1-ow1,corkscrew-car1-ow1 laps=2 runs=2 noisy=true out=race/out.json",
    "audit": "audit physics=1.3.7 out=audit/out.json",
    "export": "export checkpoint=racer-car1-ow1 out=export/driver.py",
}
BUSY = {"noisy": True, "pose": True, "randomise": {"grip": 0.1}, "critic": {"factors": True}, "physics": "both"}
ENVS = {
    "one_car": lambda: gymnasium.make("Torcs-v0", tracks="generated:3", **BUSY),
    "vector": lambda: gymnasium.make_vec("Torcs-v0", 9, tracks="generated:3", opponents=["swerver"], **BUSY),
    "next_step": lambda: gymnasium.make_vec("Torcs-v0", 9, action="gears", autoreset_mode="next_step", **BUSY),
    "parallel": lambda: torcs_rl.parallel_env(3, opponents=["pacer", "corkscrew-car1-ow1"], **BUSY),
}


def _flat(value: Any) -> Iterator[bytes]:
    """Of a checkpoint, without its paths and what depends on the clock."""
    if isinstance(value, dict):
        for key in sorted(value.keys() - {"seconds", "table_sizes", "config", "ticks"}, key=str):
            is_masked = f"_{key}" in value and not isinstance(value[key], dict)  # in a vector env's info
            yield from _flat(value[key][value[f"_{key}"]] if is_masked else value[key])
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _flat(item)
    elif isinstance(value, np.ndarray):
        yield value.tobytes()
    elif value is not None:
        yield value.numpy().tobytes() if isinstance(value, torch.Tensor) else repr(value).encode()


def _answers(file: Path) -> Iterator[bytes]:
    """Of an exported file, to a recorded lap."""
    names = runpy.run_path(str(file))
    driver = names["Entrant"](names["ROSTER"])
    for row in np.load(ROOT / "tests/data/recordings.npz")["corkscrew.car1-ow1.fast-laps/states"][:, None]:
        yield driver.answer(names["Sensors"](row)).rows.tobytes()


def _steps(env: Any) -> Iterator[bytes]:
    """All that an env gives for random actions."""
    rng, is_race = np.random.default_rng(0), hasattr(env, "agents")
    yield from _flat(env.reset(seed=1))
    for _ in range(400):
        if is_race:
            step = env.step({agent: rng.uniform([-0.2, 0], [0.2, 1]) for agent in env.agents})
        else:
            step = env.step(rng.uniform(-0.3, 1, env.action_space.shape))
        yield from _flat(step)
        if not env.agents if is_race else step[2] is True or step[3] is True:
            yield from _flat(env.reset())


def _results(name: str) -> Iterator[bytes]:
    if name in ENVS:
        return _steps(ENVS[name]())
    command, *overrides = COMMANDS[name].split()
    with contextlib.redirect_stdout(io.StringIO()):
        importlib.import_module(f"torcs_rl.{command}").main(overrides)
    return (part for file in sorted(Path(name).iterdir()) for part in _contents(file))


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
    for name in names or [*COMMANDS, *ENVS]:
        print(f"{name:<9} {hashlib.sha256(b''.join(_results(name))).hexdigest()[:16]}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 1 else sys.exit(__doc__)
