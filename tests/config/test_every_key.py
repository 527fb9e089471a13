"""A good value of every key, of every command and of the env, changes a result. Or else the user is told."""

import contextlib
import importlib
import io
import json
import re
import shutil
import signal
import threading
import warnings
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, free_port, udp

from torcs_rl.builders.make import make_vector_env
from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.config.compose import read_config
from torcs_rl.config.reader import keys_of
from torcs_rl.config.schema import SCHEMAS, EnvConfig

pytestmark = pytest.mark.slow

CORKSCREW = (ROOT / "tracks/corkscrew.xml").read_text(encoding="utf-8")
WIDE = re.sub(r'(name="Main Track".*?name="width"[^>]*val=")12', r"\g<1>14", CORKSCREW, count=1, flags=re.S)
FILES = {
    "a.py": "GAIN = 0.5\ndef drive(s): return dict(accel=GAIN, steer=s['track'][0] / 40, meta=s['curLapTime'] > 2)",
    "b.py": "GAIN = 0.5\ndef drive(s): return dict(accel=2 * GAIN, meta=s['curLapTime'] > 2)",
    "rays.py": "GAIN = 0.5\ndef drive(s): return dict(accel=GAIN * (s['track'][0] % 1), meta=s['curLapTime'] > 2)",
    "wide.xml": WIDE,
    "own.xml": CORKSCREW,
    "light.xml": '<params name="x"><section name="Car"><attnum name="initial fuel" val="20"/></section></params>',
    "terms.py": "from torcs_rl.terms import reward_term\n@reward_term\ndef progress(step): return step.now.speedX",
    "home/tracks/road/corkscrew/corkscrew.xml": WIDE,
    "home/cars/car1-ow1/car1-ow1.xml": (ROOT / "cars/car1-ow1.xml").read_text(encoding="utf-8"),
    "home/categories/ow1.xml": "<params/>",
}
TRAIN = (
    "num_envs=8 agent.hidden=[8] rollout_steps=64 total_steps=640 eval_laps=2 physics=1.3.7 action.initial=[0.4,0.9]"
)
LAPS_TO_REPORT = ["driver=a.py physics=1.3.7 out=first.json", "driver=b.py physics=1.3.7 out=second.json"]
LAPS_TO_REPORT += ["driver=a.py out=both.json"]
BASES = {
    "env": "",
    "train": f"{TRAIN} run_dir=run",
    "evaluate": "driver=a.py physics=1.3.7 out=out.json",
    "race": "drivers=a.py,b.py out=out.json",
    "tune": "driver=a.py +space.GAIN=[0.1,1] trials=8 runs=2 physics=1.3.7 cores=1",
    "export": "checkpoint=corkscrew-car1-ow1",
    "report": "laps=first.json reference=none",
    "serve": "out=out.json laps=1 wait_s=null",
    "audit": "physics=1.3.7 out=out.json",
    "set_grid": "track=own.xml distance_to_start=50",
    "make_track": "track=corkscrew~1",
}
# The change, and after a bar what the key needs around it.
CHANGES = {
    **dict.fromkeys(("seed", "runs", "laps", "trials", "learners", "track_variants", "opponents", "race"), "3"),
    **{"track": "wide.xml", "car": "car1-trb1", "setup": "light.xml", "torcs_home": "home", "physics": "1.3.4"},
    **{"distance_to_start": "80", "noisy": "true", "terms_file": "terms.py", "tracks": "corkscrew,wide.xml"},
    **{"observation": "any_track", "action": "revisited", "reward": "revisited", "termination": "revisited"},
    **{
        "spawn": "grid",
        "agent": "sac",
        "env_id": "env_id=Pendulum-v1 physics=null",
        "num_envs": "4",
        "total_steps": "320",
    },
    **{"eval_every": "160", "eval_laps": "0", "rollout_steps": "128", "run_dir": "other", "resume": "other"},
    **{"init": "corkscrew-car1-ow1", "device": "meta", "checkpoint": "racer-car1-ow1", "driver": "b.py"},
    **{"drivers": "b.py,a.py", "delay": "2", "title": "x", "reference": "b.py", "video": "x.mp4", "sim": "scr"},
    **{"grid": "chase | runs=2", "out": "other.json"},
    **{"tune:out": "other.py", "export:out": "other.py", "report:out": "other.html", "make_track:out": "other.xml"},
    **{"livery": "x.png", "driver_args": "--top", "sampler": "cmaes | trials=4"},
    **{
        "branch": "other",
        "keep_buffer": "false",
        "demonstrations": "a.py | demonstration_laps=1 cloning_updates=9",
        "demonstration_laps": "2",
    },
    **{"next_stage": "record", "cloning_updates": "2", "dataset": "x-v0", "action_noise": "0.1"},
    **{"eval_tracks": "wide.xml", "driver_cars": "car1-trb1,car1-ow1", "make_track:track": "corkscrew~2"},
    "variants_follow_seed": "true | tracks=corkscrew track_variants=1",
    "env:variants_follow_seed": "true",
    "audit:variants_follow_seed": "true",
    "risk_cost": "null | init=corkscrew-car1-ow1 total_steps=8",
    "init_lr_share": "1 | init=corkscrew-car1-ow1 agent.critic_head_start=0 eval_laps=0",
    "noisy_share": "0 | noisy=true",
    "randomise": "randomise.power=0.3",
    "buffer_filter": "buffer_filter.drop_share=0.5",
    "curriculum": "curriculum.c.end=9 | +curriculum.c={start:0,end:1,over:99,unit:steps} reward.progress.weight=c",
    "cost": "+cost.edge.beyond=0",
    "critic": "critic.noiseless=true",
    **{"camera": "camera.jitter=1", "teacher": "teacher-car1-ow1", "anchor": "corkscrew-car1-ow1"},
    "space": "+space.GAIN=[0.6,0.7]",
    "tune:noisy": "true | driver=rays.py",
    "train:track_variants": "1 | tracks=corkscrew",
    "train:learners": "2",
    "env:tracks": "corkscrew,wide.xml",
    "make_track:seed": "seed=3 track=null",
    "set_grid:track": "wide.xml",
    "set_grid:torcs_home": "torcs_home=home track=corkscrew",
    "train:action": "action=gears action.initial=[0.4,0.9,0.5]",
    "evaluate:checkpoint": "checkpoint=racer-car1-ow1 driver=null",
    "report:physics": "1.3.4 | laps=both.json",
    "env:total_steps": "99 | +curriculum.c={start:0,end:1} reward.progress.weight=c",
    "audit:curriculum": "curriculum.c.end=9 | +curriculum.c={start:0,end:1} reward.progress.weight=c",
    "audit:agent": "agent.gamma=0.5",
    "report:laps": "second.json",
}
# Their effect is no result of these short runs. Each has its own test, in the file that is named here.
ELSEWHERE = {
    "training/test_cores.py": "cores checkpoint_every",
    "training/test_trainer.py": "threads",
    "commands/test_serve.py": "port host cars wait_s serve:laps",
    "commands/test_late_clients_and_wrecks.py": "serve:sim",
    "commands/test_export_of_an_entry.py": "style export:livery",
    "commands/test_export.py": "export:physics",
    "commands/test_export_of_own_code.py": "export:terms_file",
    "commands/test_race.py": "race:laps race:sim",
    "commands/test_bad_input.py": "train:device",
    "tuning/test_tune.py": "minutes tune:sim",
    "envs/test_learners_view.py": "pose env:cost env:critic env:laps train:laps",
    "envs/test_env.py": "env:num_envs",
    "envs/test_traffic.py": "env:learners",
    "camera/test_serving_pictures.py": "vision",
    "camera/test_learning_from_pictures.py": "train:teacher",
    "evaluation/test_scripts.py": "evaluate:laps",
    "evaluation/test_programs.py": "evaluate:driver_args race:driver_args tune:driver_args",
    "film/test_video.py": "video",
    "runs/test_demonstrations.py": "dataset",
    "runs/test_resuming.py": "train:resume",
    "runs/test_stages.py": "train:next_stage",
    "agents/test_anchor.py": "train:anchor",
    "runs/test_branching.py": "train:branch",
    "analysis/test_audit.py": "audit:resume",
    "analysis/test_report.py": "report:run_dir",
    "analysis/test_race_report.py": "report:race report:track report:torcs_home",
    "sim/torcs/test_real_torcs.py": "env:sim train:sim evaluate:sim",
}
SKIPPED = {
    "overrides",
    "lineage",
    "car_models",
    "spawns_on_moved_grid",
    *" ".join(ELSEWHERE.values()).split(),
}  # the first four are no keys
CASES = [
    (command, key)
    for command in BASES
    for key in keys_of(SCHEMAS.get(command, EnvConfig))
    if SKIPPED.isdisjoint({key, f"{command}:{key}"})
]


def drive_the_env(overrides):
    env = make_vector_env(4, overrides)
    steps = [env.reset(seed=None if "seed=3" in overrides else 0)[0]]
    for _ in range(60):
        steps += env.step(np.full(env.action_space.shape, 0.4))[:4]
    Path("steps.csv").write_bytes(b"".join(each.tobytes() for each in steps))


def be_served(main, overrides):
    """A client drives for three seconds, and then stops the server."""
    port, stop = free_port(), threading.Event()

    def client():
        with udp() as link, contextlib.suppress(OSError):
            link.settimeout(0.1)
            ticks = 0
            while not stop.is_set() and ticks < 150:
                try:
                    edge = re.search(rb"\(track (\S+)", link.recv(4096))
                    link.sendto(b"(accel 1)(steer %f)" % (float(edge[1]) / 40 if edge else 0), ("127.0.0.1", port))
                    ticks += 1
                except (TimeoutError, ConnectionError):
                    link.sendto(b"SCR" * (not ticks), ("127.0.0.1", port))
            if not stop.is_set():
                signal.raise_signal(signal.SIGINT)

    (thread := threading.Thread(target=client)).start()
    handler = signal.getsignal(signal.SIGTERM)
    try:
        with contextlib.suppress(KeyboardInterrupt):
            main([*overrides, f"port={port}"])
    finally:
        stop.set(), thread.join(), signal.signal(signal.SIGTERM, handler)


def contents_of(file):
    """Without what only repeats the config, and without the clock."""
    if file.suffix == ".pt":
        return repr(load_checkpoint(file)["policy"])
    if file.suffix == ".json":
        data = json.loads(file.read_bytes())
        return repr([data.get(key) for key in ("trials", "exploits", "behaviours")])
    if file.name == "evaluations.csv":
        return re.sub(rb"(?m)^(\d+),[\d.]+", rb"\1", file.read_bytes())
    return file.read_bytes() if file.suffix in (".csv", ".py", ".html", ".xml") and file.stem != "metrics" else None


@cache
def results_of(command, overrides):
    """Its files."""
    Path("here").mkdir()
    with (
        contextlib.chdir("here"),
        warnings.catch_warnings(action="ignore"),
        contextlib.redirect_stdout(io.StringIO()),
    ):
        for name, text in FILES.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text, encoding="utf-8")
        for keys in LAPS_TO_REPORT if command == "report" else ():
            importlib.import_module("torcs_rl.evaluate").main(keys.split())
        main = drive_the_env if command == "env" else importlib.import_module(f"torcs_rl.{command}").main
        be_served(main, list(overrides)) if command == "serve" else main(list(overrides))
        files = {
            str(file): hash(each) for file in Path().rglob("*.*") if file.is_file() and (each := contents_of(file))
        }
    shutil.rmtree("here")
    return files


def is_said_to_be_idle(command, key, overrides):
    Path("terms.py").touch()
    with warnings.catch_warnings(record=True, action="always") as told:
        read_config(SCHEMAS.get(command, EnvConfig), overrides)
    return any(re.match(rf"{key}\S* has no effect", str(each.message)) for each in told)


@pytest.mark.parametrize(("command", "key"), CASES)
def test_a_key_has_an_effect_or_is_named(command, key):
    change, _, around = (CHANGES.get(f"{command}:{key}") or CHANGES[key]).partition(" | ")
    base = (*BASES[command].split(), *around.split())
    changed = (*base, *(change if "=" in change else f"{key}={change}").split())
    assert is_said_to_be_idle(command, key, changed) or results_of(command, changed) != results_of(command, base)


@pytest.mark.parametrize("file", ELSEWHERE)
def test_the_other_keys_are_given_where_this_file_says(file):
    text = (ROOT / "tests" / file).read_text(encoding="utf-8")
    keys = [each.rpartition(":")[2] for each in ELSEWHERE[file].split()]
    assert [key for key in keys if not re.search(rf"""\b{key}(=|":)""", text)] == []
