"""Every key of every command and of the env changes a result, or else the user is told."""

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

from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.config.entry_points import make_vector_env
from torcs_rl.config.reader import keys_of
from torcs_rl.config.schema import SCHEMAS, EnvConfig

pytestmark = pytest.mark.slow

CORKSCREW = (ROOT / "tracks/corkscrew.xml").read_text(encoding="utf-8")
FILES = {
    "a.py": "GAIN = 0.5\ndef drive(s): return dict(accel=GAIN, steer=s['track'][0] / 40, meta=s['curLapTime'] > 2)",
    "b.py": "GAIN = 0.5\ndef drive(s): return dict(accel=2 * GAIN, meta=s['curLapTime'] > 2)",
    "rays.py": "GAIN = 0.5\ndef drive(s): return dict(accel=GAIN * (s['track'][0] % 1), meta=s['curLapTime'] > 2)",
    "wide.xml": re.sub(r'(name="Main Track".*?name="width"[^>]*val=")12', r"\g<1>14", CORKSCREW, count=1, flags=re.S),
    "own.xml": CORKSCREW,
    "light.xml": '<params name="x"><section name="Car"><attnum name="initial fuel" val="20"/></section></params>',
    "broken.py": "raise ValueError('terms_file is read')",
}
TRAIN = (
    "num_envs=8 agent.hidden=[8] rollout_steps=64 total_steps=640 eval_laps=2 physics=1.3.7 action.initial=[0.4,0.9]"
)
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
    **{"track": "wide.xml", "car": "car1-trb1", "setup": "light.xml", "torcs_home": "nowhere", "physics": "1.3.4"},
    **{"distance_to_start": "80", "noisy": "true", "terms_file": "broken.py", "tracks": "corkscrew,wide.xml"},
    **{"observation": "any_track", "action": "revisited", "reward": "revisited", "termination": "revisited"},
    **{"spawn": "grid", "agent": "sac", "env_id": "Pendulum-v1", "num_envs": "4", "total_steps": "320"},
    **{"eval_every": "160", "eval_laps": "0", "rollout_steps": "128", "run_dir": "other", "resume": "nowhere"},
    **{"init": "corkscrew-car1-ow1", "device": "nothing", "checkpoint": "racer-car1-ow1", "driver": "b.py"},
    **{"drivers": "b.py,a.py", "delay": "2", "title": "x", "reference": "b.py", "video": "x.txt", "sim": "scr"},
    **{"grid": "chase | runs=2", "out": "other.txt/"},
    **{"livery": "nowhere.png", "driver_args": "--top", "sampler": "cmaes | trials=4"},
    **{"branch": "nowhere", "keep_buffer": "false", "demonstrations": "nowhere", "demonstration_laps": "2"},
    **{"cloning_updates": "2", "dataset": "no version", "action_noise": "0.1"},
    **{"eval_tracks": "wide.xml", "driver_cars": "car1-trb1,car1-ow1", "make_track:track": "corkscrew~2"},
    "variants_follow_seed": "true | tracks=corkscrew track_variants=1",
    "env:variants_follow_seed": "true",
    "audit:variants_follow_seed": "true",
    "risk_cost": "null | init=corkscrew-car1-ow1 total_steps=8",
    "init_lr_share": "1 | init=corkscrew-car1-ow1 agent.critic_head_start=0 eval_laps=0",
    "randomise": "randomise.power=0.3",
    "buffer_filter": "buffer_filter.drop_share=0.5",
    "curriculum": "curriculum.c.end=9 | +curriculum.c={start:0,end:1,over:99,unit:steps} reward.progress.weight=c",
    "cost": "+cost.edge.beyond=0",
    "critic": "critic.noiseless=true",
    **{"camera": "camera.jitter=1", "teacher": "nowhere"},
    "space": "+space.GAIN=[0.6,0.7]",
    "tune:noisy": "true | driver=rays.py",
    "report:terms_file": "broken.py | reference=corkscrew-car1-ow1",
    "env:total_steps": "99 | +curriculum.c={start:0,end:1} reward.progress.weight=c",
    "audit:curriculum": "curriculum.c.end=9 | +curriculum.c={start:0,end:1} reward.progress.weight=c",
    "audit:agent": "agent.gamma=0.5",
    "report:laps": "second.json",
    "report:run_dir": "nowhere",
}
# Their effect is no result, or it takes whole laps. Each has a test of its own.
ELSEWHERE = {"cores", "threads", "checkpoint_every", "port", "overrides", "env:num_envs", "serve:host", "serve:cars"}
ELSEWHERE |= {"export:physics", "style", "wait_s", "minutes", "lineage", "pose", "env:cost", "env:critic", "vision"}
ELSEWHERE |= {f"{command}:laps" for command in ("env", "train", "evaluate", "race", "serve")}
ELSEWHERE |= {f"{command}:sim" for command in ("env", "train", "evaluate")}
CASES = [
    (command, key)
    for command in BASES
    for key in keys_of(SCHEMAS.get(command, EnvConfig))
    if ELSEWHERE.isdisjoint({key, f"{command}:{key}"})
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
    """Its files, and what it complains of."""
    Path("here").mkdir()
    with (
        contextlib.chdir("here"),
        warnings.catch_warnings(record=True) as told,
        contextlib.redirect_stdout(io.StringIO()),
    ):
        warnings.simplefilter("always")
        for name, text in FILES.items():
            Path(name).write_text(text, encoding="utf-8")
        for name, script in {"first": "a", "second": "b"}.items() if command == "report" else ():
            importlib.import_module("torcs_rl.evaluate").main(
                [f"driver={script}.py", "physics=1.3.7", f"out={name}.json"]
            )
        main = drive_the_env if command == "env" else importlib.import_module(f"torcs_rl.{command}").main
        try:
            be_served(main, list(overrides)) if command == "serve" else main(list(overrides))
            error = ""
        except (ValueError, OSError) as refusal:
            error = str(refusal)
        files = {
            str(file): hash(each) for file in Path().rglob("*.*") if file.is_file() and (each := contents_of(file))
        }
    shutil.rmtree("here")
    return files, error, " ".join(str(each.message) for each in told)


@pytest.mark.parametrize(("command", "key"), CASES)
def test_a_key_has_an_effect_or_is_named(command, key):
    change, _, around = CHANGES.get(f"{command}:{key}", CHANGES[key]).partition(" | ")
    change = change if "=" in change else f"{key}={change}"
    base = (*BASES[command].split(), *around.split())
    before, error, _ = results_of(command, base)
    assert not error
    after, error, told = results_of(command, (*base, change))
    if error:
        assert re.search(f"{key}|{re.escape(change.partition('=')[2].strip('/'))}", error)
    else:
        assert after != before or re.search(rf"{key}\S* has no effect", told)
