"""Without --all, pytest runs the quick suite: each test that is not marked `slow` and needs no other program."""

import gc
import os
import signal
import sys

# Before NumPy and torch load. Their threads would only take the cores of other workers.
os.environ.update(dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"))
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of hundreds of processes would compile our source again

import pytest
from hypothesis import settings

import torcs_rl.runs.build_agent  # noqa: F401  it registers the built-in agents
from torcs_rl import terms
from torcs_rl.sim.torcs.program import find_compiler, find_program

OTHER_PROGRAMS = {"torcs", "browser", "powershell"}  # fixtures
MOST_WORKERS = 6  # each takes about 1 GB

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure():
    """A shell starts a job in the background with Ctrl-C ignored. Every child would inherit that, and never stop."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the slow tests, and those on TORCS or in a browser")


def pytest_report_header(config):
    return "suite: all" if config.getoption("all") else "suite: quick (--all adds the slow tests, and those on TORCS)"


def is_quick(item):
    return not item.get_closest_marker("slow") and OTHER_PROGRAMS.isdisjoint(item.fixturenames)


def pytest_collection_modifyitems(config, items):
    """A test that is asked for as FILE::NAME runs in any case."""
    if not config.getoption("all"):
        named = {argument.partition("::")[2].partition("[")[0] for argument in config.args}
        left_out = {item for item in items if not is_quick(item) and item.originalname not in named}
        config.hook.pytest_deselected(items=list(left_out))
        items[:] = [item for item in items if item not in left_out]


def pytest_collection_finish():
    gc.freeze()  # or each full collection walks through all of torch's objects


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """xdist's own count is of the machine's cores, also in a container that may use only two."""
    return min(len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1, MOST_WORKERS)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("TORCS_RL_REQUIRE_TORCS"):
        report.outcome = "failed"
    return report


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def without_earlier_tests_terms(monkeypatch):
    for name in terms.__all__:
        registry = getattr(terms, name)
        monkeypatch.setattr(registry, "functions", dict(registry.functions))


@pytest.fixture(autouse=True)
def without_earlier_scripts_folders(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.fixture(scope="session")
def torcs():
    """Stock TORCS 1.3.7 on Linux."""
    if sys.platform != "linux":
        pytest.skip("Our own robot needs Linux.")
    try:
        find_compiler()
        return find_program(None)
    except OSError as error:
        pytest.skip(str(error))


@pytest.fixture(params=["embedded", pytest.param("torcs", marks=pytest.mark.slow)])
def sim(request):
    """The name of each simulator in turn."""
    if request.param == "torcs":
        request.getfixturevalue("torcs")
    return request.param
