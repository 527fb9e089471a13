"""What scripts/run.py asks pip for, on each system."""

import ast
import importlib.util
import itertools
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from helpers import ROOT
from packaging.requirements import Requirement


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
        module.ctypes = SimpleNamespace(CDLL=lambda _name: None)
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


@pytest.mark.parametrize(
    ("version", "extras", "is_refused"),
    [
        ((3, 8), [], True),
        ((3, 10), [], True),
        ((3, 15), ["report"], False),
        ((3, 15), ["onnx"], True),
        ((3, 16), [], True),
    ],
)
def test_each_python_installs_or_gets_one_line(version, extras, is_refused, launcher):
    run = launcher("Windows", "AMD64")
    run.sys = SimpleNamespace(**vars(sys) | {"version_info": version})
    if is_refused:
        with pytest.raises(SystemExit, match=r"^Python 3\.\d+ [^\n]*Get Python 3\.14[^\n]*$"):
            run.install(extras)
    else:
        run.install(extras)
    assert Path("venv").exists() != is_refused


def test_python_3_8_can_read_it():
    tree = ast.parse((ROOT / "scripts/run.py").read_bytes(), feature_version=(3, 8))
    assert ast.unparse(tree.body[1]) == "from __future__ import annotations"


def test_each_python_and_system_has_one_pin_of_torch_and_windows_none_with_a_long_path():
    pins = [
        Requirement(line) for line in (ROOT / "constraints.txt").read_text().splitlines() if line.startswith("torch=")
    ]
    for minor, system in itertools.product(range(11, 16), ("win32", "linux")):
        (pin,) = [
            each for each in pins if each.marker.evaluate({"python_version": f"3.{minor}", "sys_platform": system})
        ]
        assert system != "win32" or "2.13.0" not in pin.specifier


def test_a_long_path_on_windows_gets_a_venv_with_a_short_one(launcher):
    run = launcher("Windows", "AMD64")
    run.ROOT = Path("/", "OneDrive - Université" * 5)
    assert run.venv_folder().parent == Path.home() / ".torcs_rl"
    run.ROOT = Path("/torcs_rl")
    assert run.venv_folder() == Path("/torcs_rl/.venv")


def test_a_path_with_an_accent_is_found_in_any_code_page(launcher):
    run = launcher("Windows", "AMD64")
    run.ROOT = Path("Zoë").absolute()
    (file := run.VENV / "Lib/site-packages/_editable_impl_torcs_rl.pth").parent.mkdir(parents=True)
    file.write_text(str(run.ROOT / "src"), encoding="utf-8")
    run.spell_the_path_in_ascii()
    exec(file.read_text(encoding="cp1252"))  # as Python 3.11 reads and runs it
    assert sys.path[-1] == str(run.ROOT / "src")


def test_windows_is_told_of_the_missing_runtime_and_of_cuda(launcher, capsys):
    run = launcher("Windows", "AMD64", nvidia=True)
    run.install([])
    assert "This torch has no CUDA" in capsys.readouterr().err
    run.ctypes = SimpleNamespace(CDLL=open)
    with pytest.raises(SystemExit, match=r"Visual C\+\+ runtime"):
        run.install(["report"])
