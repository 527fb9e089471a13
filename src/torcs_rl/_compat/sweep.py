"""A sweep from before it was given its job."""

from collections.abc import Sequence

from torcs_rl.config.sweep import multirun
from torcs_rl.train import run_job


def sweep(arguments: Sequence[str]) -> None:
    multirun(arguments, run_job)
