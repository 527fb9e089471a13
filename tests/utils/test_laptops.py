"""Faults of Windows laptops that Wine hides. Each test sets the cause up by hand."""

import ctypes
import os
import pickle
import shutil
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np
import torch

from torcs_rl.checkpoints.portable import portable
from torcs_rl.utils import console, torch_setup
from torcs_rl.utils.worker import Worker


def test_no_thread_of_a_worker_waits_on_the_standard_input():
    """On Windows, SciPy's libraries would not load until that wait has ended."""
    with closing(Worker()) as worker:
        worker.take_over(pickle.dumps(partial(os.fstat, 0)))
        assert worker.call("__call__").st_mode == Path(os.devnull).stat().st_mode


def test_numba_never_probes_a_folder_that_may_not_be_written():
    code = (
        "import torcs_rl.utils.files as files; files.why_unwritable = lambda _: 'denied'\n"
        "import numba, torcs_rl.utils.compiling; print(numba.config.CACHE_DIR)"
    )
    variables = {key: value for key, value in os.environ.items() if key != "NUMBA_CACHE_DIR"}
    assert (
        Path(subprocess.check_output([sys.executable, "-c", code], env=variables, text=True).strip()).name == "torcs_rl"
    )


def test_a_missing_runtime_and_a_missing_cuda_each_get_their_own_advice(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: name)
    assert "torch==2.14.1 --index-url" in torch_setup.how_to_get_cuda("2.14.1+cpu")
    monkeypatch.setattr(ctypes, "CDLL", open)
    monkeypatch.setattr(sys, "platform", "win32")
    assert "Visual C++" in torch_setup.how_to_mend_torch()


def test_a_suggested_command_is_quoted_for_powershell_too(monkeypatch):
    monkeypatch.setattr(console, "os", type("Windows", (), {"name": "nt"}))
    assert console.shell_line([r"out=C:\a\b.json", "+x={}", "a=1,2"]) == r'out=C:\a\b.json "+x={}" "a=1,2"'


def test_a_policy_on_a_gpu_is_exported_from_a_copy_on_the_cpu():
    class OnGpu(torch.Tensor):
        is_cpu = False

    class Network(torch.nn.Linear):
        def forward(self, observation):
            assert self.mark.is_cpu, "traced on the GPU"
            return super().forward(observation)

        def cpu(self):
            self.mark = torch.zeros(1)
            return self

    network = Network(3, 2)
    network.register_buffer("mark", torch.zeros(1).as_subclass(OnGpu))
    OnGpu.__deepcopy__ = lambda self, _memo: self
    np.testing.assert_array_equal(portable(network, 3, 2).weights[0], network.weight.detach())
    assert not network.mark.is_cpu
