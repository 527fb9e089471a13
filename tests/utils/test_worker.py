import pickle
import subprocess
from contextlib import closing

import pytest

from torcs_rl.utils.worker import Worker


def test_an_error_in_a_worker_is_raised_here_and_the_worker_goes_on():
    worker = Worker()
    worker.take_over(pickle.dumps([5, 6]))
    with pytest.raises(ValueError, match="7 is not in list"):
        worker.call("index", 7)
    assert worker.call("index", 6) == 1
    worker.close()


def test_a_worker_starts_when_the_quota_for_large_pipes_is_used_up(monkeypatch):
    def start(*arguments, pipesize=None, popen=subprocess.Popen, **options):
        if pipesize:
            raise PermissionError
        return popen(*arguments, **options)

    monkeypatch.setattr(subprocess, "Popen", start)
    with closing(Worker()) as worker:
        worker.take_over(pickle.dumps(b"x" * 300_000))
        assert worker.call("upper") == b"X" * 300_000
