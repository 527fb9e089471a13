import os
import sys

import pytest
from hypothesis import settings

import torcs_rl.training.learners  # noqa: F401  it registers the built-in agents
from torcs_rl import terms
from torcs_rl.sim.torcs.program import find_compiler, find_program

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("TORCS_RL_REQUIRE_TORCS"):
        report.outcome = "failed"
    return report
