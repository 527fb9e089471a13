"""Runs compiled jobs on several cores. Such a job gives up Python's global lock."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache


def side_by_side(jobs: Sequence[Callable[[], object]], cores: int) -> None:
    """No job may write what another one reads, so the results are the same on any number of `cores`."""
    here, others = (jobs[:1], jobs[1:]) if cores > 1 else (jobs, ())
    futures = [_helpers(cores - 1, os.getpid()).submit(job) for job in others]
    try:
        for job in here:
            job()
    finally:
        if futures:
            wait(futures)
    for future in futures:
        future.result()


@cache
def _helpers(count: int, _process: int) -> ThreadPoolExecutor:
    """Each process has its own, as a forked one inherits no threads."""
    return ThreadPoolExecutor(count)
