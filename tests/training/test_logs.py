import numpy as np
from helpers import sensors_with
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from tensorboard.plugins.hparams.metadata import parse_session_start_info_plugin_data

from torcs_rl import train
from torcs_rl.driver.signals import Controls
from torcs_rl.envs.traces import Traces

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
