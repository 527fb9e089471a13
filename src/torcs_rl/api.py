"""These functions train, evaluate and load a policy from Python, in a script or a notebook.

Keywords are the commands' keys. A dictionary changes the entries of its section that it names, as in
`agent={"lr": 1e-3}`. `overrides` are written as on the command line: `overrides=["agent.lr=1e-3"]`.
"""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import numpy as np

from torcs_rl.analysis.lap_files import rates, rates_by_track
from torcs_rl.analysis.run_data import read_run
from torcs_rl.config.compose import read_config
from torcs_rl.config.find import find_checkpoint
from torcs_rl.config.overrides import Overrides
from torcs_rl.config.reader import read
from torcs_rl.config.schema import EvaluateConfig, TrainConfig, Trained
from torcs_rl.driver.cockpit import choices_of, nearest_choices
from torcs_rl.driver.policy_data import needs_onnx, read_policy
from torcs_rl.envs.spaces import as_rows
from torcs_rl.evaluate import evaluate_runs
from torcs_rl.runs.stages import run_stages
from torcs_rl.training.logger import Callback, TrainingEvent
from torcs_rl.utils.extras import require
from torcs_rl.utils.tables import Table, read_table

__all__ = ["TrainedPolicy", "TrainingEvent", "TrainingResult", "evaluate", "load_policy", "train"]


@dataclass(frozen=True)
class TrainingResult:
    """This is what a run has left in its folder. A table is a dictionary of columns, as pandas takes one."""

    run_dir: Path
    checkpoint: Path  # This is the path of best.pt.
    step: int
    stopped: bool  # This says whether a callback has stopped the run.
    best: dict[str, Any]  # This has the figures of best.pt's evaluation, and its step.
    config: dict[str, Any]
    evaluations: Table
    episodes: Table
    metrics: dict[str, tuple[np.ndarray, np.ndarray]]  # Each name has its steps and its values.


def train(callbacks: Callback | Sequence[Callback] = (), overrides: Sequence[str] = (), **keys: Any) -> TrainingResult:
    """Runs `train`. Each callback is called with every `TrainingEvent`.

    If a callback raises an error, or at Ctrl-C, the run is saved first, and then the error goes on.
    """
    if "callback" in keys:
        raise ValueError('Unknown key "callback". Did you mean "callbacks"?')
    trainer = run_stages(Overrides.from_python(keys, overrides), [callbacks] if callable(callbacks) else callbacks)
    folder = (
        trainer.logger.path if trainer.logger else Path(cast(TrainConfig, trainer.settings).run_dir or "")
    ).absolute()
    run, kept = read_run(folder), trainer.logger.best if trainer.logger else None
    best = kept["figures"] | {"step": kept["step"]} if kept else {}
    stopped = trainer.step < trainer.settings.total_steps
    episodes = read_table(folder / "episodes.csv") if run.judged_tracks else run.episodes  # of all tracks and cars
    logs = run.evaluations, episodes, run.metrics
    return TrainingResult(folder, folder / "best.pt", trainer.step, stopped, best, run.config, *logs)


def evaluate(overrides: Sequence[str] = (), **keys: Any) -> dict[str, Any]:
    """Runs `evaluate`. Returns `finish_rate`, `clean_rate`, `best_clean_lap` and `runs`, as `out=` writes them.

    Each run's `telemetry` is a table, with a row for each tick. `by_track` has the three figures for each track.
    """
    runs = evaluate_runs(read_config(EvaluateConfig, Overrides.from_python(keys, overrides)))
    return rates(runs) | {"by_track": rates_by_track(runs), "runs": runs}


def load_policy(checkpoint: str | os.PathLike) -> "TrainedPolicy":
    """Loads a .pt file, a run's folder or a bundled policy. `make("Torcs-v0", checkpoint=)` gives its env."""
    return TrainedPolicy(find_checkpoint(os.fspath(checkpoint)))


class TrainedPolicy:
    """Call it with one observation or a batch, for actions with no noise. `config` is that of its run."""

    def __init__(self, checkpoint: dict[str, Any]) -> None:
        self.config, self._policy, self._memory = checkpoint["config"], read_policy(checkpoint["policy"]), None
        trained = read(Trained, self.config)
        self._choices = None if trained.env_id else choices_of(trained.action)
        if needs_onnx(self._policy):
            require("onnx", "A policy that is no plain perceptron", "onnxruntime")

    def __call__(self, observation: np.ndarray | Mapping[str, np.ndarray]) -> Any:
        observation = as_rows(observation) if isinstance(observation, Mapping) else observation
        batch, inputs = np.atleast_2d(np.asarray(observation, np.float32)), self._policy.sizes[0]
        if batch.shape[1:] != (inputs,):
            raise ValueError(
                f"This policy takes {inputs} numbers for each car, not the shape {np.shape(observation)}. "
                'Make its env with gymnasium.make("torcs_rl:Torcs-v0", checkpoint=...).'
            )
        actions, self._memory = self._policy.step(batch, self._memory)
        if self._choices is not None:
            actions = nearest_choices(self._choices, actions)
        return actions if np.ndim(observation) > 1 else actions[0]

    def reset(self) -> None:
        """Tells a policy with a memory that all of its cars start a new episode."""
        self._memory = None
