import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.slow
def test_the_kernels_compile_with_a_cut_cache_and_with_nowhere_to_keep_one():
    Path("tiny.py").write_text(
        "from torcs_rl.sim.embedded.kernel_cache import kernel\n@kernel\ndef twice(x): return 2 * x\nprint(twice(21))"
    )

    def run(**variables):
        return subprocess.check_output([sys.executable, "tiny.py"], env=os.environ | variables, text=True).strip()

    for pattern in (None, "*.nbc", "*.nbi"):
        for file in Path("cache").rglob(pattern) if pattern else ():
            file.write_bytes(file.read_bytes()[:40])
        assert run(NUMBA_CACHE_DIR="cache") == "42"
        assert all(file.stat().st_size > 40 for file in Path("cache").rglob("*.nbi"))
        assert list(Path("cache").rglob("*.nbi"))
    Path("__pycache__").write_text("a file, so that no folder can be made")
    blocked = str(Path("__pycache__/below").absolute())
    assert run(NUMBA_CACHE_DIR=blocked, HOME=blocked, XDG_CACHE_HOME=blocked) == "42"
