import pickle

import pytest

from torcs_rl.utils.worker import Worker


def test_an_error_in_a_worker_is_raised_here_and_the_worker_goes_on():
    worker = Worker()
    worker.take_over(pickle.dumps([5, 6]))
    with pytest.raises(ValueError, match="7 is not in list"):
        worker.call("index", 7)
    assert worker.call("index", 6) == 1
    worker.close()
