"""What scripts/run.py asks pip for, on each system."""

import importlib.util
from pathlib import Path
from types import SimpleNamespace

import pytest
from helpers import ROOT


@pytest.fixture
def launcher():
    spec = importlib.util.spec_from_file_location("run", ROOT / "scripts/run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.VENV, module.calls, module.failing = Path("venv").absolute(), [], ()

    def call(command, **_):
        module.calls.append(" ".join(command))
        return any(word in module.calls[-1] for word in module.failing)

    def pretend(system, machine, release="", build="other", nvidia=False):
        module.platform = SimpleNamespace(system=lambda: system, machine=lambda: machine, mac_ver=lambda: (release,))
        module.sysconfig = SimpleNamespace(get_platform=lambda: build)
        module.shutil = SimpleNamespace(which=lambda _name: nvidia)
        return module

    module.subprocess = SimpleNamespace(call=call)
    module.venv = SimpleNamespace(create=lambda folder, **_: folder.mkdir())
    return pretend


@pytest.mark.parametrize(
    ("system", "nvidia", "for_cpus"), [("Linux", False, True), ("Linux", True, False), ("Windows", False, False)]
)
def test_linux_without_an_nvidia_gpu_gets_the_cpu_build_once_and_pip_shows_its_progress(
    system, nvidia, for_cpus, launcher
):
    run = launcher(system, "x86_64", nvidia=nvidia)
    for _ in range(2):
        run.install([])
    assert ["/whl/cpu" in call for call in run.calls] == [True] * for_cpus + [False]
    assert not any(" -q" in call for call in run.calls)
    run.install(["onnx"])
    assert run.calls[-1].endswith("-e .[onnx]")


def test_the_usual_build_is_announced_where_the_small_one_is_out_of_reach(launcher, capsys):
    run = launcher("Linux", "x86_64")
    run.failing = ["/whl/cpu"]
    run.install([])
    assert "about 3 GB" in capsys.readouterr().err
    assert run.calls[-1].endswith("-e .")


@pytest.mark.parametrize(("release", "is_pinned"), [("13.6", False), ("14.0", True), ("26.1", True)])
def test_an_older_macos_may_take_an_older_torch(release, is_pinned, launcher):
    launcher("Darwin", "arm64", release).install([])
    pins = Path("venv/constraints.txt").read_text()
    assert ("torch==" in pins, "numba==" in pins) == (is_pinned, True)


@pytest.mark.parametrize(
    ("system", "message"),
    [(("Darwin", "x86_64", "14.0"), "Intel Macs"), (("Windows", "ARM64", "", "win-arm64"), "x64")],
)
def test_a_system_with_no_torch_gets_one_line_and_no_venv(system, message, launcher):
    with pytest.raises(SystemExit, match=message):
        launcher(*system).install([])
    assert not Path("venv").exists()
