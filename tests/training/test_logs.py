import json
import re
import shutil
import sys
import urllib.request
from contextlib import closing
from itertools import groupby
from pathlib import Path

import numpy as np
import pytest
from helpers import ONE_LAP, ROOT, running, sensors_with, wait_until
from tensorboard.backend.event_processing import plugin_event_accumulator
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from tensorboard.plugins.hparams.metadata import parse_session_start_info_plugin_data

from torcs_rl import train
from torcs_rl.analysis.run_data import read_run
from torcs_rl.driver.signals import Controls
from torcs_rl.envs.traces import Traces
from torcs_rl.training.run_folder import RunFolder

SMALL = ["num_envs=16", "agent.hidden=[16]", "agent.batch_size=64", "eval_laps=0", "physics=1.3.7"]


def test_tensorboard_has_the_hyperparameters_the_learning_rate_and_the_kl():
    train.main([*SMALL, "agent=ppo", "rollout_steps=256", "total_steps=1024", "agent.lr=0.002", "run_dir=run"])
    board = EventAccumulator("run").Reload()
    (content,) = board.PluginTagToContent("hparams").values()
    hparams = parse_session_start_info_plugin_data(content).hparams
    assert (hparams["agent.lr"].number_value, hparams["agent.hidden"].string_value) == (0.002, "[16]")
    rates = [event.value for event in board.Scalars("policy/learning_rate")]
    assert 0.002 > rates[0] > rates[-1] > 0
    assert all(0 < event.value < 1 for event in board.Scalars("policy/kl"))
    assert all(board.SummaryMetadata(name).summary_description for name in board.Tags()["scalars"])


def test_a_crash_is_kept_with_its_approach_and_counts_as_a_pass_further_back():
    traces = Traces(1000, 1)
    for place in range(5, 660, 10):
        last = np.array([place == 655])
        traces.record(sensors_with(distFromStart=place, speedX=place), Controls(1), last, last)
    assert np.array_equal(traces.crashes[6, 0, :, 0], [*range(405, 660, 10), *[np.nan] * 4], equal_nan=True)
    assert np.flatnonzero(np.isfinite(traces.passes[:, 0, -1, 0])).tolist() == [2, 3, 4, 5]


def killed_and_resumed():
    """A curve that had got to step 9, and goes on from a checkpoint at 4."""
    Path("run").mkdir()
    with closing(RunFolder(Path("run"))) as folder:
        for step in range(10):
            folder.add_metrics(step, {"policy/kl": 1.0})
        sizes = folder.flush()
    with closing(RunFolder(Path("run"), 4, dict.fromkeys(sizes, 0))) as folder:
        for step in range(5, 8):
            folder.add_metrics(step, {"policy/kl": 2.0})


def test_curves_do_not_fold_back_on_tensorboards_python_server():
    killed_and_resumed()
    steps = [event.step for event in plugin_event_accumulator.EventAccumulator("run").Reload().Tensors("policy/kl")]
    assert (steps == sorted(steps), set(steps)) == (True, set(range(8)))


@pytest.mark.slow
@pytest.mark.parametrize("is_fast", ["true", "false"][sys.platform != "linux" :])
def test_a_running_tensorboard_has_a_resumed_runs_curves_and_their_descriptions(is_fast):
    keys = ["num_envs=8", "rollout_steps=64", "agent.batch_size=64", "eval_every=640", *ONE_LAP]
    train.main([*keys, "total_steps=640", "run_dir=runs/mine"])
    shutil.copy("runs/mine/last.pt", "saved.pt")
    train.main(["resume=runs/mine", "total_steps=1280"])
    shutil.copy("saved.pt", "runs/mine/last.pt")  # as if it had been killed before its next save
    train.main(["resume=runs/mine", "total_steps=1280"])
    manual = re.search(r"python (-m tensorboard[^`]*)`", (ROOT / "docs/training.md").read_text(encoding="utf-8"))
    start = [sys.executable, *manual[1].split(), "--host=127.0.0.1", "--port=0"]
    with running([*start, f"--load_fast={is_fast}"]) as server:
        address = next(found[0] for line in server.stdout if (found := re.search(r"http://127\S+/", line)))

        def ask(path):
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address + path) as answer:
                return json.load(answer)

        def curve(name):
            points = [point[1:] for point in ask(f"data/plugin/scalars/scalars?run=mine&tag={name}")]
            return [point for point, _ in groupby(points)]  # the first comes twice, for the sake of its description

        logged = read_run(Path("runs/mine")).metrics
        wait_until(lambda: ask("data/plugin/scalars/tags").get("mine", {}).keys() == logged.keys())
        for name in ("policy/kl", "evaluation/distance"):
            wait_until(lambda name=name: curve(name)[-1][0] == 1280, 20)
            np.testing.assert_allclose(curve(name), np.transpose(logged[name]), rtol=1e-5)
        assert all(each["description"] for each in ask("data/plugin/scalars/tags")["mine"].values())
